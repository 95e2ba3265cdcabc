#pragma once
// Produces training samples from games that the networks play against themselves.

#include <vector>

#include "computer/engine/evaluation/network.h"
#include "computer/engine/random.h"
#include "game/rules/position.h"

namespace sternhalma::computer {

/// A training sample: a position just after a colour has moved, and a target score that is computed from the
/// rest of the game.
struct Sample {
  std::array<Bitboard, kColourCount> pieces;
  Viewpoint viewpoint;  ///< The mover's viewpoint before the move.
  float target;         ///< The score to learn, in moves.
};

/// How training games are played, and what the paces learn from them.
enum class Policy : std::uint8_t {
  Quick,  ///< No search. A pace learns what its fastest move would have scored.
  /// A pace learns from the move that is chosen, which may also slow a rival down. A trio cares more about
  /// its rivals.
  Blocking,
  /// Games for two are more frequent, and each of their moves is searched. Other games are as for Blocking.
  /// Without such games a pace relies on hops that a searching opponent would take away.
  Searched,
};

/// Picks a training game's rules, seats and starting position at random, from the variants that people play.
Setup drawSetup(NetworkKind kind, Hop hop, Policy policy, SplitMix& random);

/// Plays one game from `setup`, and appends its samples. The moves are rated by `series`, which is of that
/// `kind`. A trio's games also use the built-in pace.
void playForSamples(NetworkKind kind, const Series& series, const Setup& setup, Policy policy,
                    SplitMix& random, std::vector<Sample>& samples);

}  // namespace sternhalma::computer
