#pragma once
// Gradient descent on one network.

#include <span>

#include "computer/engine/random.h"
#include "computer/trainer/self_play.h"
#include "game/board/cpu.h"

namespace sternhalma::computer {

/// Improves a network with the Adam optimiser. Gradients come from the integer network, and are applied to a
/// copy in floating point, which is then rounded. IEEE 754 rounds every operation here exactly, and their
/// order is fixed, so a seed gives the same weights on every machine.
class Optimiser {
 public:
  static constexpr int kBatch = 1024;

  /// `network` is one network of a series of that shape. It must outlive the optimiser.
  Optimiser(std::span<Plane> network, const Shape& shape, CpuPath path = fastestCpuPath());

  /// Takes one gradient step on a batch. Returns the mean squared error. Errors are measured in moves, and
  /// each is clipped to one move.
  float step(std::span<const Sample> batch, float rate);

  /// The figures for one input's hidden weights, or for one plane's direct weights.
  struct alignas(64) Row {
    std::array<float, kHiddenCount> weights{}, gradient{}, momentum{}, variance{};
  };

 private:
  std::vector<Row> rows_;  ///< For each plane, a row for each input and then the row of direct weights.
  std::span<Plane> network_;
  Shape shape_;
  CpuPath path_;
};

}  // namespace sternhalma::computer
