#include "rules/perft.h"

#include <algorithm>

#include "rules/capture_moves.h"
#include "rules/race_board.h"

namespace sternhalma {
namespace {

int countRaceMoves(const RaceBoard& board, const Seats::Colours& colours) {
  int count = 0;
  for (const Colour colour : colours) count += board.countMoves(colour);
  return std::max(1, count);
}

std::uint64_t countRace(RaceBoard& board, const Seats& seats, int player, int depth) {
  if (depth == 1) return countRaceMoves(board, seats.coloursOf(player));
  const int next = (player + 1) % seats.count();
  std::uint64_t count = 0;
  RaceMoves moves;
  for (const Colour colour : seats.coloursOf(player)) {
    moves.clear();
    board.addMoves(colour, moves);
    for (const RaceMove move : moves) {
      board.carry(colour, move.from, move.to);
      count += depth == 2 ? countRaceMoves(board, seats.coloursOf(next))
                          : countRace(board, seats, next, depth - 1);
      board.carry(colour, move.to, move.from);
    }
  }
  return count > 0 ? count : countRace(board, seats, next, depth - 1);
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

std::uint64_t perft(const Setup& setup, int depth, CpuPath path) {
  if (depth == 0) return 1;
  if (setup.rules.isCapture()) return countCaptures(setup.rules, setup.start.occupied, depth);
  RaceBoard board(setup.rules, setup.start, path);
  return countRace(board, setup.seats, setup.start.player, depth);
}

}  // namespace sternhalma
