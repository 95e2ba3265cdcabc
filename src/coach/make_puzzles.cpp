// The program behind `make puzzles`. It prints src/coach/teach/data/puzzles.json.

#include <cstdio>

#include "coach/teach/puzzle_maker.h"
#include "computer/engine/analysis.h"

int main() {
  using namespace sternhalma;
  // A solution must be far from a mistake, so that it stays sound when the networks are trained again.
  const auto isSound = [](const coach::Exercise& exercise) {
    return 2 * coach::costOfSolutions(exercise) < computer::leastMistake(exercise.setup.rules);
  };
  return std::fputs(coach::makePuzzles(1, 10, isSound).c_str(), stdout) < 0 ? 1 : 0;
}
