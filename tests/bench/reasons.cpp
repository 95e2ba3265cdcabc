// How many mistakes get a reason, among those of levels 1 to 3 and of a player who always takes the longest
// move. `bench_reasons [GAMES [PLAYERS]]`. Everything is seeded and bounded by nodes.

#include "coach/teach/reasons.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "coach/teach/gains.h"
#include "computer/engine/random.h"
#include "support/parts.h"

namespace sternhalma {
namespace {

/// Level 0 stands for the player who takes the longest move, and settles ties by chance.
Move moveOfLevel(int level, const Game& game, std::uint64_t seed) {
  if (level > 0) return Computer({.level = level, .hashMiB = 1, .seed = seed}).choose(game);
  const std::vector<Move> moves = movesByGain(game);
  const auto equals = std::ranges::count_if(moves, [&](const Move& move) {
    return gainOf(game.position(), move) == gainOf(game.position(), moves.front());
  });
  return moves[SplitMix(seed * 1000 + game.plies()).below(static_cast<int>(equals))];
}

void measure(int level, int games, int players) {
  constexpr int kOpponent = 2;
  int mistakes = 0, explained = 0;
  for (int number = 1; number <= games; ++number) {
    for (Game game({Rules(), *Seats::standard(players, 1)}); !game.isOver();) {
      const bool isStudied = game.player() == number % players;
      const Move move = moveOfLevel(isStudied ? level : kOpponent, game, 2 * number + (isStudied ? 1 : 0));
      const MoveAnalysis analysis = isStudied ? analyseMove(game, move) : MoveAnalysis();
      if (analysis.cost >= leastMistake(game.rules())) {
        ++mistakes;
        explained += reasonFor(game, analysis) ? 1 : 0;
      }
      game.play(move);
    }
  }
  fmt::print("  {}: {} of {} ({:.1f}%); the target is 85%\n",
             level > 0 ? fmt::format("level {}", level) : "longest move", explained, mistakes,
             100.0 * explained / mistakes);
  std::fflush(stdout);
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** arguments) try {
  fmt::print("Mistakes that get a reason\n");
  for (const int level : {1, 2, 3, 0})
    sternhalma::measure(level, count > 1 ? std::stoi(arguments[1]) : 20,
                        count > 2 ? std::clamp(std::stoi(arguments[2]), 2, 6) : 2);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_reasons: %s\n", error.what());
  return 1;
}
