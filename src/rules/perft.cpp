#include "rules/perft.h"

#include <algorithm>

#include "rules/capture_moves.h"
#include "rules/race_moves.h"

namespace sternhalma {
namespace {

std::uint64_t countRace(const Setup& setup, Position position, int depth) {
  const RaceMoves moves = raceMoves(setup.rules, setup.seats, position);
  if (depth == 1) return std::max(1, moves.size());
  position.player = (position.player + 1) % setup.seats.count();
  if (moves.empty()) return countRace(setup, position, depth - 1);
  std::uint64_t count = 0;
  for (const RaceMove move : moves) {
    position.carry(move.from, move.to);
    count += countRace(setup, position, depth - 1);
    position.carry(move.to, move.from);
  }
  return count;
}

std::uint64_t countCaptures(const Rules& rules, Bitboard pieces, int depth) {
  // Counting first refuses a position that is past the limit before any time goes into its moves.
  const int moves = forEachCapture(rules, pieces, nullptr);
  if (depth == 1) return moves;
  std::uint64_t count = 0;
  forEachCapture(rules, pieces,
                 [&](const Move&, Bitboard after) { count += countCaptures(rules, after, depth - 1); });
  return count;
}

}  // namespace

std::uint64_t perft(const Setup& setup, int depth) {
  if (depth == 0) return 1;
  return setup.rules.isCapture() ? countCaptures(setup.rules, setup.start.occupied, depth)
                                 : countRace(setup, setup.start, depth);
}

}  // namespace sternhalma
