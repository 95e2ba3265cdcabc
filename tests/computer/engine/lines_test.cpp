#include <set>

#include "computer/engine/analysis.h"
#include "game/notation/move_text.h"
#include "game/notation/record.h"
#include "support/catch.h"
#include "support/games.h"

namespace sternhalma {

TEST_CASE("the best lines are legal, begin with different moves and come best first, in every game") {
  const auto [rules, seats] = GENERATE(table<std::string, std::string>({{"classic", "G"},
                                                                        {"classic", "G,O"},
                                                                        {"hop-across", "GR,BO,PY"},
                                                                        {"xt", "G,R,B,O,P,Y"},
                                                                        {"capture", "1"},
                                                                        {"capture", "2"},
                                                                        {"capture,chain=no", "12"}}));
  Game game = after(rules, seats, "");
  std::mt19937 random(5);
  for (int plies = 0; plies < 4; ++plies) game.play(randomMove(game, random));
  const std::vector<ScoredLine> lines = LineFinder().find(game, 4, 4000);
  REQUIRE(lines.size() == 4);
  std::set<std::string> firsts;
  for (const ScoredLine& line : lines) {
    firsts.insert(toText(line.moves.front()));
    Game ahead = game;
    for (const Move& move : line.moves) REQUIRE_FALSE(ahead.play(move));
    CHECK((line.moves.size() >= 6 || ahead.isOver()));
  }
  CHECK(firsts.size() == 4);
  CHECK(std::is_sorted(lines.begin(), lines.end(),
                       [](const auto& a, const auto& b) { return a.score > b.score; }));
  CHECK(LineFinder().find(game, 4, 4000).front().moves == lines.front().moves);
}

TEST_CASE("a short finish is proved, and a long one is not") {
  const Game ending = after("classic", "G", "", "G/GG/GGG/GG2/13/4G7/5G5/10/9/10/11/12/13/4/3/2/1 1");
  const std::vector<ScoredLine> lines = LineFinder().find(ending, 2, 20'000);
  REQUIRE(lines.at(0).provedFinish);
  CHECK(std::ssize(lines[0].moves) == *lines[0].provedFinish);
  CHECK_FALSE(lines.at(1).provedFinish);
  CHECK(lines[1].moves.front() != lines[0].moves.front());
  CHECK_FALSE(LineFinder().find(after("classic", "G", ""), 1, 5000).at(0).provedFinish);
}

TEST_CASE("a forced win is on the winner's best line, and on every line of the loser") {
  const std::string pieces = "G/GG/GGG/GG2/13/4G7/5G5/10/9/10/5O5/4O7/13/OO2/OOO/OO/O";
  const Game game = after("classic", "G,O", "", pieces + " 1");
  const ScoredLine best = LineFinder().find(game, 3, 30'000).at(0);
  REQUIRE(best.proved);
  CHECK(best.proved->winner == 0);
  CHECK(best.proved->moves == best.provedFinish);
  Game next = game;
  next.play(best.moves.front());
  for (const ScoredLine& line : LineFinder().find(next, 3, 30'000)) {
    REQUIRE(line.proved);
    CHECK(line.proved->winner == 0);
    CHECK(line.proved->moves == best.proved->moves - 1);
  }
  CHECK_FALSE(LineFinder().find(after("classic", "G,O", ""), 1, 1000).at(0).proved);
}

TEST_CASE("there are as many lines as moves at most, and a win comes first") {
  CHECK(LineFinder().find(after("classic", "G,O", ""), kMostLines, 1000).size() == 14);
  Game game = readRecord(testFile("vectors/games/classic-g-o.txt")).game;
  CHECK(LineFinder().find(game, 3, 1000).empty());
  const Move win = game.history().back().move;
  game.undo();
  const std::vector<ScoredLine> lines = LineFinder().find(game, 3, 3000);
  CHECK(lines.at(0).moves == std::vector{win});
  CHECK(lines.at(0).score > lines.at(1).score);
}

TEST_CASE("in a solved ending for two, the score says who wins") {
  const std::string pieces = "G/GG/1GG/1G2/7G5/12/6GG3/10/5G3/4O5/6O4/5O6/7O5/OO2/2O/OO/O";
  const auto bestLine = [](const Game& game) { return LineFinder().find(game, 1, 300'000).at(0); };
  // Both need six moves.
  CHECK(bestLine(after("classic", "G,O", "", pieces + " 1")).score == 50);
  CHECK(bestLine(after("classic", "G,O", "", pieces + " 2")).score == 50);
  CHECK(bestLine(after("classic,finish=round", "G,O", "", pieces + " 1")).score == 0);
  CHECK(bestLine(after("classic,finish=round", "G,O", "", pieces + " 2")).score == 100);

  // Along a line of best moves, each position has the same winner and margin.
  Game game = after("classic", "G,O", "", pieces + " 1");
  while (!game.isOver()) {
    const ScoredLine line = bestLine(game);
    CHECK(line.score == (game.player() == 0 ? 50 : -50));
    game.play(line.moves.front());
  }
  CHECK(game.places() == std::vector{1, 2});
}

}  // namespace sternhalma
