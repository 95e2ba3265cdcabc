#pragma once
// Exact answers about the end of a race: the shortest finish, and who wins by force.

#include "computer/engine/budget.h"
#include "computer/engine/race/race.h"

namespace sternhalma::computer {

/// Returns a provably shortest way for the player to move to finish, if all other pieces stand still. Returns
/// no moves if the budget is spent first.
Candidates provenFinish(const Race& race, Budget& budget);

struct ForcedWin {
  int winner;
  int moves;                       ///< The winner needs at most this many moves.
  std::optional<Candidate> first;  ///< The move that wins, if it is the winner's turn.
};

/// Proves that one player takes first place alone, against all replies that do not go backwards. Returns
/// nothing if the budget is spent first, and in a solitaire or a race that somebody has already won.
std::optional<ForcedWin> forcedWin(const Race& race, Budget& budget);

}  // namespace sternhalma::computer
