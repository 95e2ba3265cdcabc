#pragma once
// Runs the networks on positions, updating them incrementally.

#include <memory>

#include "computer/engine/evaluation/network.h"
#include "game/rules/position.h"

namespace sternhalma::computer {

/// Runs a network from one viewpoint. The hidden layer's sums (the accumulator) are kept between calls to
/// `see`, and are updated only for the pieces that moved.
class Evaluator {
 public:
  Evaluator(const Series& series, Viewpoint viewpoint, CpuPath path);

  /// Updates the sums for `position`. Every call must pass a position with the same number of pieces.
  void see(const Position& position);

  int score() const { return scoreAfter(Colour{}, Hole(), Hole()); }

  /// The score once a piece of `colour` has moved.
  int scoreAfter(Colour colour, Hole from, Hole to) const {
    const Plane& plane = *planes_[indexOf(colour)];
    const int leaving = features_[from.index()], coming = features_[to.index()];
    const int hidden = kernels_.output(units_, plane.hidden[leaving], plane.hidden[coming]);
    return (hidden >> kOutputShift) + direct_ - plane.direct[leaving] + plane.direct[coming];
  }

 private:
  void follow(const Plane& plane, Bitboard left, Bitboard arrived);

  alignas(64) HiddenSums sums_{};
  alignas(64) HiddenRow units_{};
  std::array<Bitboard, kColourCount> seen_{};
  std::array<const Plane*, kColourCount> planes_{};  ///< The plane for each colour's pieces.
  const std::array<std::uint8_t, kHoleCount>& features_;
  NetworkKernels kernels_;
  int direct_;
};

/// Holds one colour's or one player's Evaluators for a series of networks, and creates each on first use.
class StagedEvaluator {
 public:
  StagedEvaluator(const Series& series, CpuPath path) : series_(series), path_(path) {}

  /// Returns the evaluator for a viewpoint, updated for the position.
  const Evaluator& at(Viewpoint viewpoint, const Position& position);

 private:
  std::array<std::array<std::unique_ptr<Evaluator>, 2>, kStageCount> evaluators_;
  const Series& series_;
  CpuPath path_;
};

}  // namespace sternhalma::computer
