#include "rules/race_moves.h"

namespace sternhalma {

RaceMoves raceMoves(const Rules& rules, const Seats& seats, const Position& position) {
  RaceMoves moves;
  for (const Colour colour : seats.coloursOf(position.player)) {
    for (const Hole from : position.pieces(colour)) {
      const HopField field{position.occupied - Bitboard(from), rules.landable(colour), rules.hop};
      const Bitboard reached = (neighbours(from) - position.occupied) | floodHops(field, from);
      for (const Hole to : reached& rules.endable(colour, from)) moves.add({from, to});
    }
  }
  return moves;
}

}  // namespace sternhalma
