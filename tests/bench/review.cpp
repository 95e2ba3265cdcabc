// Measures a review's processor time, and how many of its mistakes a far deeper search confirms.
// `bench_review [MISTAKES [PLAYERS]]`. The games are seeded and the searches are bounded by nodes, so only
// the times differ between machines.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

#include "coach/teach/findings.h"
#include "computer/engine/analysis.h"
#include "computer/engine/computer.h"
#include "computer/engine/random.h"
#include "game/notation/rules_text.h"
#include "support/parts.h"

namespace sternhalma {
namespace {

constexpr int kDeeper = 60;

/// Levels 2, 3 and 4 stand in for people and take the seats in turn, unless `everybody` has one level.
Game playedGame(const Setup& setup, int number, std::optional<Level> everybody = {}) {
  Game game(setup);
  while (!game.isOver()) {
    const Level level = everybody.value_or(2 + (number + game.player()) % 3);
    game.play(
        Computer({.level = level, .hashMiB = 1, .seed = static_cast<std::uint64_t>(number)}).choose(game));
  }
  return game;
}

void timeReviews(std::string_view rules, int players) {
  fmt::print("  {:<11}for {}", rules, players);
  for (const Level level : {1, 3}) {
    const Record record{playedGame(settle({.rules = readRules(rules), .players = players}), 1, level)};
    const std::clock_t start = std::clock();
    for (int position = 0; position <= record.game.plies(); ++position) examinePosition(record, position);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fmt::print("   level {}: {:.1f} s", level.whole(), 100 * seconds / record.game.plies());
  }
  fmt::print("\n");
}

void measure(int players, int wanted) {
  // Moves are drawn from the whole of many games, so that every phase has its share.
  constexpr int kMovesOfAGame = 10;
  int analysed = 0, called = 0, confirmed = 0;
  for (int number = 1; called < wanted; ++number) {
    const Game game = playedGame(settle({.players = players}), number);
    SplitMix random(number);
    for (int part = 0; part < kMovesOfAGame && called < wanted; ++part, ++analysed) {
      const int ply = (part * game.plies() + random.below(game.plies())) / kMovesOfAGame;
      Game before = game;
      before.rewind(ply);
      const Move& move = game.history()[ply].move;
      const int cost = analyseMove(before, move).cost;
      if (cost < leastMistake(game.rules())) continue;
      ++called;
      const int deepCost = analyseMove(before, move, nullptr, kDeeper).cost;
      if (2 * deepCost >= cost) {
        ++confirmed;
        continue;
      }
      fmt::print("    game {}, move {} of {}: {} hundredths of a move, but {} when searched deeper\n", number,
                 ply + 1, game.plies(), cost, deepCost);
      std::fflush(stdout);
    }
  }
  fmt::print("  {} players: {} of {} ({:.1f}%), among {} moves; the target is 90%\n", players, confirmed,
             called, 100.0 * confirmed / called, analysed);
  std::fflush(stdout);
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** arguments) try {
  const int mistakes = count > 1 ? std::stoi(arguments[1]) : 40;
  if (count <= 2) {
    fmt::print("The processor time of a review, for each 100 moves; the target is 3 s\n");
    for (const int players : {2, 3, 4, 6}) sternhalma::timeReviews("classic", players);
    for (const char* rules : {"hop-across", "capture"}) sternhalma::timeReviews(rules, 2);
  }
  if (mistakes < 1) return 0;
  fmt::print("A review's mistakes that cost half as much or more at {} times the nodes\n",
             sternhalma::kDeeper);
  for (const int players : {2, 3, 4}) {
    if (count <= 2 || std::stoi(arguments[2]) == players) sternhalma::measure(players, mistakes);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_review: %s\n", error.what());
  return 1;
}
