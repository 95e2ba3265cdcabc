#pragma once

#include "computer/race/race.h"

namespace sternhalma {

/// For each seat, the chance in per cent that its next move is simply one that gains the most steps,
/// judged by its last few moves. Many people play so.
using Habits = std::array<int, kColourCount>;

Habits habitsIn(const Game& game);

/// The move that gains most, by the rearmost piece on a tie; `seed` settles further ties. `moves` is
/// scratch space.
Candidate greediestMove(Race& race, Candidates& moves, std::uint64_t seed);

}  // namespace sternhalma
