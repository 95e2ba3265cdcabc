#pragma once

#include "board/flood.h"
#include "rules/race_moves.h"

namespace sternhalma {

/// The pieces of a race, kept up to date move by move in the form that the generator wants.
/// Nothing here allocates.
class RaceBoard {
 public:
  /// No move loses this many steps.
  static constexpr int kAnyLoss = 16;

  RaceBoard(const Rules& rules, const Position& position, CpuPath path = fastestCpuPath());

  /// Carries a piece. Two colours may share a hole for a while, as long as no moves are asked for.
  void carry(Colour colour, Hole from, Hole to) {
    Troop& troop = troops_[indexOf(colour)];
    const std::uint8_t piece = pieceOn_[indexOf(colour)][from.index()];
    pieceOn_[indexOf(colour)][to.index()] = piece;
    troop.holes[piece] = to;
    troop.slots[piece] = slotOf(to);
    occupied_ ^= Bitboard(from) ^ Bitboard(to);
    kernels_.carry(map_, from, to);
  }

  /// Adds the moves of a colour that take a piece at most `loss` steps further from its goal's tip.
  void addMoves(Colour colour, RaceMoves& moves, int loss = kAnyLoss) const;

  int countMoves(Colour colour) const {
    if (rules_.hop == Hop::Long || !rules_.leave) return countByListing(colour);
    return kernels_.count(map_, troops_[indexOf(colour)], occupied_);
  }

 private:
  int countByListing(Colour colour) const;

  HopMap map_;
  std::array<Troop, kColourCount> troops_;
  Bitboard occupied_;
  std::array<std::array<std::uint8_t, kHoleCount>, kColourCount>
      pieceOn_{};  ///< A piece's place in its troop.
  Rules rules_;
  FloodKernels kernels_;
};

}  // namespace sternhalma
