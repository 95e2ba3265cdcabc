#include "game/rules/race_board.h"

#include <algorithm>

namespace sternhalma::inline game {
namespace {

constexpr int kFurthest = 16;

/// `kNearGoal[colour][steps]` has the holes that are at most `steps` from the tip of the colour's goal.
constexpr auto kNearGoal = [] {
  std::array<std::array<Zone, kFurthest + 1>, kColourCount> zones{};
  for (const Colour colour : kColours) {
    for (int steps = 0; steps <= kFurthest; ++steps) {
      zones[indexOf(colour)][steps] = Zone(holesWithin(steps, goalTip(colour)));
    }
  }
  return zones;
}();

constexpr Zone kWholeBoard(Bitboard::all());

constexpr auto kNotForeign = [] {
  std::array<Zone, kColourCount> zones{};
  for (const Colour colour : kColours) zones[indexOf(colour)] = Zone(~foreignPoints(colour));
  return zones;
}();

/// Writes a move for each of the `bits` at `next`, and returns the end. It always writes `Usual` moves, and
/// counts only the real ones, because the length of a loop would be hard to predict.
template <int Usual, typename HoleOf>
RaceMove* append(RaceMove* next, Hole from, std::uint64_t bits, HoleOf holeOf) {
#pragma GCC unroll 4
  for (int written = 0; written < Usual; ++written, bits &= bits - 1) {
    *next = {from, holeOf(std::countr_zero(bits | std::uint64_t{1} << 63))};
    next += bits != 0 ? 1 : 0;
  }
  for (; bits != 0; bits &= bits - 1) *next++ = {from, holeOf(std::countr_zero(bits))};
  return next;
}

}  // namespace

RaceBoard::RaceBoard(const Rules& rules, const Position& position, CpuPath path)
    : occupied_(position.occupied), rules_(rules), kernels_(floodKernels(path)) {
  for (const Hole hole : occupied_) toggle(map_, hole);
  for (const Colour colour : kColours) {
    Troop& troop = troops_[indexOf(colour)];
    troop.landable = rules.corners == Corners::Closed ? kNotForeign[indexOf(colour)] : kWholeBoard;
    for (const Hole hole : position.pieces(colour)) {
      pieceOn_[indexOf(colour)][hole.index()] = troop.size;
      troop.place(troop.size++, hole);
    }
  }
}

void RaceBoard::addMoves(Colour colour, RaceMoves& moves, int loss) const {
  const Troop& troop = troops_[indexOf(colour)];
  alignas(64) TroopWords reached;
  flood(troop, reached);
  const int goalDepth = rules_.pieces == 15 ? 4 : 3;
  if (rules_.leave == Leave::Never) keepInGoal(colour, kNearGoal[indexOf(colour)][goalDepth], reached);
  const Zone& endable = rules_.corners == Corners::Open ? kWholeBoard : kNotForeign[indexOf(colour)];
  const Bitboard open = endable.holes - occupied_;
  RaceMove* next = moves.end();
  for (int piece = 0; piece < troop.size; ++piece) {
    const Hole from = kSlotHoles[troop.slots[piece]];
    const int steps = stepsToGo(colour, from);
    if (steps + loss < 0) continue;
    const int furthest = rules_.leave != Leave::Yes && steps <= goalDepth ? goalDepth : kFurthest;
    const Zone& allowed = kNearGoal[indexOf(colour)][std::min(steps + loss, furthest)];
    const int lattice = latticeOf(troop.slots[piece]);
    const std::uint64_t wanted = allowed.lattices.words[lattice] & endable.lattices.words[lattice];
    next =
        append<3>(next, from, reached[piece] & wanted, [lattice](int bit) { return holeIn(lattice, bit); });
    // A hole's neighbours have indexes less than 32 from its own, so they fit one word.
    const Bitboard stepped = neighbours(from) & open & allowed.holes;
    const int first = from.index() - 32;
    next = append<4>(next, from, std::rotr(stepped.low() | stepped.high(), first),
                     [first](int bit) { return Hole(first + bit); });
  }
  moves.endAt(next);
}

void RaceBoard::keepInGoal(Colour colour, const Zone& goal, TroopWords& reached) const {
  Troop barred = troops_[indexOf(colour)];
  for (int lattice = 0; lattice < kLatticeCount; ++lattice) {
    barred.landable.lattices.words[lattice] &= ~goal.lattices.words[lattice];
  }
  alignas(64) TroopWords outside;
  flood(barred, outside);
  for (int piece = 0; piece < barred.size; ++piece) {
    const Hole from = kSlotHoles[barred.slots[piece]];
    const int lattice = latticeOf(barred.slots[piece]);
    // Skip the slow `floodHops` for a piece that reaches all its destinations without hopping out of the
    // goal. Nearly every piece does.
    const std::uint64_t allowed = goal.holes.has(from) ? 0 : outside[piece];
    if ((reached[piece] & ~goal.lattices.words[lattice]) == allowed) continue;
    const HopField field{occupied_ - Bitboard(from), rules_.landable(colour), rules_.hop, goal.holes};
    reached[piece] = Zone(floodHops(field, from)).lattices.words[lattice];
  }
}

int RaceBoard::countByListing(Colour colour) const {
  RaceMoves moves;
  addMoves(colour, moves);
  return moves.size();
}

}  // namespace sternhalma::inline game
