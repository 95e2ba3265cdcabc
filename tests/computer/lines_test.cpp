#include <set>

#include "computer/lines.h"
#include "notation/move_text.h"
#include "notation/record.h"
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

}  // namespace sternhalma
