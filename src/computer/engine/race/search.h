#pragma once
// The tree searches of a race: alpha-beta for two players, and MCTS for more.

#include <cstddef>
#include <functional>

#include "computer/engine/budget.h"
#include "computer/engine/race/race.h"
#include "computer/engine/race/tables.h"

namespace sternhalma::computer {

/// What a search of a race has found: the moves that it expects, starting with the one to play.
struct SearchResult {
  Candidates line;
  int score = 0;  ///< The score of the first move, on the scale of RaceEvaluator::rate.
  int depth = 1;
  std::uint64_t helperNodes = 0;  ///< The nodes that helper threads have searched.
  /// With three or more players, a score for the finishing place that the line is expected to give. Only the
  /// difference between two utilities is meaningful.
  std::optional<int> utility;
};

using ResultListener = std::function<void(const SearchResult&)>;

/// Searches a two-player race by alpha-beta with iterative deepening, until the budget is spent. It chooses
/// among `roots`, which must be rated and sorted. Helper threads search the same tree and share `table`.
SearchResult searchAlphaBeta(const Race& race, const Candidates& roots, PositionTable& table,
                             const ComputerOptions& options, Budget& budget, const ResultListener& listener);

/// The memory that each playout adds to the tree.
inline constexpr std::size_t kBytesPerPlayout = 32;

/// Searches a race of three or more players by MCTS. Each player is assumed to aim for the best
/// finishing place for their team. The move is chosen from `roots`, which must be rated and sorted.
SearchResult searchMcts(const Race& race, Candidates roots, PositionTable& table, std::size_t mostPlayouts,
                        const ComputerOptions& options, Budget& budget, const ResultListener& listener);

}  // namespace sternhalma::computer
