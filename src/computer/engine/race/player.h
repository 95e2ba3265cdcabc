#pragma once
// Chooses the computer's move in a race.

#include "computer/engine/budget.h"
#include "computer/engine/race/race.h"
#include "computer/engine/race/search.h"
#include "computer/engine/race/tables.h"

namespace sternhalma::computer {

/// Returns the moves that the computer may choose from, at least one. Normally these come from
/// Race::listCandidates, minus those that trap another player's piece in the mover's goal or block a partner.
/// A finishing move is returned alone. After idle turns, or with a piece parked in the mover's goal, only
/// moves that close in on the goal are returned.
Candidates rootMoves(const Race& race);

/// Plays races at one level. It makes the deliberate mistakes of that level, and picks the search algorithm
/// that suits the position.
class RacePlayer {
 public:
  explicit RacePlayer(const ComputerOptions& options) : options_(options) {}

  Move choose(const Game& game, const SearchLimits& limits, const SearchListener& listener);

  /// Searches the given moves within the budget, and returns the best line.
  SearchResult examine(const Race& race, Candidates roots, Budget& budget,
                       const ResultListener& listener = {});

  /// Returns how many moves the opponent needs to finish, or nothing if a short search cannot tell. The
  /// search uses only a small share of `limits`. The result for the last position is cached.
  std::optional<int> rivalMoves(const Race& race, const SearchLimits& limits);

 private:
  std::optional<SearchResult> solve(const Race& race, const Candidates& roots, Budget& budget,
                                    const ResultListener& listener);

  ComputerOptions options_;
  Level level_ = options_.level;  ///< The level for the current move, which copying may have raised.
  // Only the top level remembers anything from one move to the next.
  std::optional<PositionTable> table_;
  std::optional<Setup> tableSetup_;
  std::array<Candidates, kColourCount> plans_;  ///< The remaining moves of each seat's plan to finish.
  bool needsScores_ = true;
  /// The position's key and the node limit for which `rivalMoves_` was found.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> rivalSolvedFor_;
  std::optional<int> rivalMoves_;
};

}  // namespace sternhalma::computer
