#pragma once
// Finds the shortest way for one player to finish while all other pieces stand still, by beam search.

#include "computer/engine/budget.h"
#include "computer/engine/race/race.h"
#include "computer/engine/race/search.h"

namespace sternhalma::computer {

struct Plan {
  Candidates moves;  ///< Empty if no way to finish was found.
  int depth;         ///< The number of the last beam search that completed, counted from 1.
};

using PlanListener = std::function<void(const Plan&)>;

/// Returns the shortest plan to finish that ever wider beam searches find within the budget. The plan starts
/// with one of `roots`. The earlier plan `known` is reused if it still works and no shorter plan is found.
/// `listener` is called only on the calling thread.
Plan solveRace(const Race& race, const Candidates& roots, const Candidates& known, int threads,
               Budget& budget, const PlanListener& listener);

/// Returns how many moves the current player's opponent needs to finish. Returns nothing unless there are two
/// players and a plan is found within `limits`.
std::optional<int> movesOfRival(const Race& given, const SearchLimits& limits);

/// Converts a plan to a SearchResult, scored on the same scale as the other searches. `rivalMoves` is how
/// many moves the opponent needs to finish. With `rivalMoves`, the sign of the score says who wins. Without
/// `rivalMoves`, the score rests on the network's estimate for the opponent.
SearchResult resultOfPlan(const Race& race, const Candidates& plan, int depth, std::optional<int> rivalMoves);

/// Says whether a move is ruled out in a position.
using MoveBan = std::function<bool(const Race&, const Candidate&)>;

/// Returns the fewest moves that lower the current player's distance by `gain` or more, even by going
/// backwards first. Uses a small beam search, and returns no moves if that search fails.
Candidates findProgress(const Race& race, int gain, const MoveBan& isBanned);

}  // namespace sternhalma::computer
