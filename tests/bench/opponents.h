#pragma once
// Simple opponents that never look ahead, for benchmarks and tests.

#include <random>

#include "computer/engine/evaluation/network.h"
#include "game/rules/game.h"
#include "game/rules/moves.h"
#include "support/parts.h"

namespace sternhalma {

/// Returns the move of a race that lowers the distance most, with the rearmost piece on a tie. In the capture
/// game, returns the longest chain. `seed` settles any other tie. Pieces on `parked` move only if they must.
inline Move greediestMove(const Game& game, std::uint64_t seed, Bitboard parked = {}) {
  const auto greedOf = [&](const Move& move) {
    const auto colour = move.isPass() ? std::nullopt : game.position().colourAt(move.from());
    if (!colour) return std::tuple(true, move.length(), 0);
    const int toGo = stepsToGo(*colour, move.from());
    return std::tuple(!parked.has(move.from()), toGo - stepsToGo(*colour, move.to()), toGo);
  };
  std::mt19937_64 random(seed + game.plies());
  Move best;
  int equals = 0;
  const auto consider = [&](const Move& move) {
    if (equals > 0 && greedOf(move) < greedOf(best)) return;
    equals = equals > 0 && greedOf(move) == greedOf(best) ? equals + 1 : 1;
    if (random() % equals == 0) best = move;
  };
  if (!game.rules().isCapture()) {
    forEachLegalMove(game.rules(), game.seats(), game.position(), consider);
    return best;
  }
  try {
    forEachCapture(game.rules(), game.position().occupied,
                   [&](const Move& move, Bitboard) { consider(move); });
  } catch (const TooManyMoves&) {
    // The longest of the first million will do.
  }
  return best;
}

/// How a move of green's is copied for orange, and the reverse.
enum class Copy : std::uint8_t { HalfTurn, Mirror };

/// Returns the copy of the last move of a race. If the copy is illegal, returns the greediest move.
inline Move copiedMove(const Game& game, Copy copy, std::uint64_t seed) {
  if (game.plies() > 0 && !game.history().back().move.isPass()) {
    const auto imageOf = [&](Hole hole) { return (copy == Copy::Mirror ? mirrorOf(hole) : hole).opposite(); };
    const Move& last = game.history().back().move;
    Move move{{imageOf(last.from()), imageOf(last.to())}};
    if (!game.check(move)) return move;
  }
  return greediestMove(game, seed);
}

}  // namespace sternhalma
