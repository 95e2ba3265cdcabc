#pragma once
// Generates the puzzles, for `make puzzles`.

#include <cstdint>
#include <functional>
#include <string>

#include "coach/teach/exercise.h"

namespace sternhalma::coach {

/// Returns the text of data/puzzles.json. Makes `each` puzzles of every kind and grade, numbers them, and
/// then drops the dull ones (see `isDull`) and those that `keeps` rejects. A seed gives the same puzzles on
/// every machine.
std::string makePuzzles(std::uint64_t seed, int each, const std::function<bool(const Exercise&)>& keeps);

/// Reviews every move of every solution of an exercise, and returns the highest cost. If the other colours
/// have all their pieces, each move is reviewed as a move of a real game against those colours.
int costOfSolutions(const Exercise& exercise);

/// Whether a puzzle is not worth keeping. A chain or capture puzzle is dull if its answer is a straight line,
/// or if no other piece can hop twice. A finish puzzle is dull if always playing a move with the largest gain
/// is sure to solve it. Any puzzle is dull if it is the mirror image of a puzzle in `earlier`.
bool isDull(const Exercise& exercise, const std::vector<Exercise>& earlier);

}  // namespace sternhalma::coach
