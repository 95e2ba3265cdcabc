#pragma once
// The flood fill of adjacent hops, for all the pieces of a colour at once: one piece to a vector lane.

#include "board/cpu.h"
#include "board/lattice.h"

namespace sternhalma {

inline constexpr int kLongestTroop = 16;

/// The pieces of one colour, and where the rules let them go.
struct Troop {
  Zone landable, endable;
  std::array<Slot, kLongestTroop> slots{};  ///< Those past `size` are 0.
  std::array<Hole, kLongestTroop> holes{};
  int size = 0;
};

/// For each piece of a troop, a word of its lattice.
using TroopWords = std::array<std::uint64_t, kLongestTroop>;

/// The flood fill and its helpers, compiled for one instruction set.
struct FloodKernels {
  /// Moves a piece on the map.
  void (*carry)(HopMap& map, Hole from, Hole to);
  /// Finds the landable holes, other than its own, that each piece's chains reach.
  void (*flood)(const HopMap& map, const Troop& troop, TroopWords& reached);
  /// Counts the steps and chains that end on an endable hole.
  int (*count)(const HopMap& map, const Troop& troop, const Bitboard& occupied);
};

FloodKernels floodKernels(CpuPath path);

/// What `FloodKernels::flood` does, for `hop=long`.
void floodLongHops(Bitboard occupied, const Troop& troop, TroopWords& reached);

}  // namespace sternhalma
