#pragma once
// The levels of play: how much each searches, and what it overlooks.

#include <span>

#include "computer/engine/random.h"
#include "game/board/hops.h"
#include "game/rules/level.h"

namespace sternhalma::computer {

/// The chances, in per cent, that a level notices each kind of hop. A level considers a chain only if it
/// notices every hop in the chain.
struct HopChances {
  int first = 100;     ///< The first hop of a move.
  int straight = 100;  ///< A later hop that goes straight on.
  int turning = 100;   ///< A later hop that turns, and any hop over a distant piece.
};

/// How a level plays a race.
struct RaceSkill {
  HopChances hopChances;
  int forgets = 0;  ///< The chance in a thousand that it forgets a piece that has fallen behind.
  /// The network's share of a move's rating, in per cent. The rest comes from how far the move advances.
  int evaluationWeight = 100;
  int noise = 0;                ///< The largest random bonus for a forward move, in hundredths of a move.
  int searches = 0;             ///< The chance in per cent that it searches instead of only rating moves.
  int multiplayerSearches = 0;  ///< Replaces `searches` when there are three or more players.
  int nodes = 0;                ///< The most nodes in one search.
  int playouts = 0;             ///< The most playouts in one MCTS search for four players.
  /// These replace `nodes` where a node is worth far more: with the duel networks, and in any race for two
  /// with one set each and adjacent hops. `longDuelNodes` is for long hops.
  int duelNodes = 0, longDuelNodes = 0;
};

/// How a level plays the capture game.
struct CaptureSkill {
  HopChances hopChances;
  int noise = 0;  ///< The largest random bonus that is added to a move's score, in hundredths of a piece.
  /// The average search depth, in hundredths of a turn. 130 means depth 2 on 30% of turns, and otherwise 1.
  int depth = 100;
};

// These return how a level plays. The top level makes no deliberate mistakes, and only the caller's
// SearchLimits bound its searches.
RaceSkill raceSkill(Level level);
CaptureSkill captureSkill(Level level);

/// Decides which hops a level notices. With the same seed it always notices the same hops.
class Perception {
 public:
  Perception(const HopChances& hopChances, std::uint64_t seed) : hopChances_(hopChances), seed_(seed) {}

  /// The holes that the piece on `from` can reach by hops that are noticed.
  Bitboard landingsOf(Hole from, const HopField& field) const;
  /// Whether the level notices every hop of `route`.
  bool follows(std::span<const Hole> route) const;

 private:
  /// `before` is the hole that the piece came from, or `from` itself for a first hop.
  bool notices(Hole before, Hole from, Hole to) const;

  HopChances hopChances_;
  std::uint64_t seed_;
};

}  // namespace sternhalma::computer
