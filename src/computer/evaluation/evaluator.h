#pragma once

#include "computer/evaluation/network_kernels.h"
#include "rules/position.h"

namespace sternhalma {

/// Runs a network for one colour. It remembers the hidden sums of the position that it saw last, and
/// updates them by the pieces that have moved since.
class Evaluator {
 public:
  Evaluator(const Network& network, Colour colour, CpuPath path);

  /// Every position that one evaluator sees must have the same pieces.
  void see(const Position& position);

  int score() const { return scoreAfter(Hole(), Hole()); }

  /// The score once one of the colour's own pieces has moved.
  int scoreAfter(Hole from, Hole to) const {
    const int leaving = ownFeature(colour_, from), coming = ownFeature(colour_, to);
    const int hidden =
        kernels_.output(sums_, network_->input[leaving], network_->input[coming], network_->output);
    return (hidden >> kOutputShift) + direct_ - network_->direct[leaving] + network_->direct[coming];
  }

 private:
  void follow(Bitboard& known, Bitboard now, int firstFeature);

  alignas(64) HiddenRow sums_;
  Bitboard own_, others_;
  const Network* network_;
  NetworkKernels kernels_;
  int direct_;
  Colour colour_;
};

}  // namespace sternhalma
