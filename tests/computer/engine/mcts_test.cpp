#include "computer/engine/analysis.h"
#include "computer/engine/race/expected_places.h"
#include "computer/engine/race/player.h"
#include "computer/engine/race/search.h"
#include "computer/engine/races.h"

namespace sternhalma {

TEST_CASE("a player's utility rises when they gain a move, and less when one rival loses one") {
  const Game game(setupOf("classic", "G,B,P"));
  const Race race(game, fastestCpuPath());
  const ExpectedPlaces places(race, kTuned);
  const auto gainOfFirst = [&](int seat, int delay) {
    SeatScores finishTimes{};
    finishTimes[seat] += delay;
    return places.utility(race, finishTimes)[0] - places.utility(race, {})[0];
  };
  CHECK(std::abs(gainOfFirst(0, -kOneMove) - kOneMove) < kOneMove / 4);
  CHECK(std::abs(gainOfFirst(1, kOneMove) - kOneMove / 2) < kOneMove / 4);
}

TEST_CASE("delaying a close rival is worth more than delaying one who is far behind") {
  const Game game(setupOf("classic", "G,B,P"));
  const Race race(game, fastestCpuPath());
  const ExpectedPlaces places(race, kTuned);
  const auto worthWith = [&](int second, int third) {
    return places.utility(race, {10 * kOneMove, second * kOneMove, third * kOneMove})[0];
  };
  CHECK(worthWith(11, 30) - worthWith(10, 30) > 10 * (worthWith(10, 31) - worthWith(10, 30)));
}

TEST_CASE("of two moves that gain the same, it plays the one that stops a rival from finishing first") {
  // Green has two steps left, from e9 and e17. Red can finish by a hop over the one, or yellow over the
  // other.
  const auto [position, piece] =
      GENERATE(table<std::string, std::string>({{"1/2/3/4/4G2RG4/12/11/10/9/10/11/12/12Y/4/3/2/1 1", "e17"},
                                                {"1/2/3/4/4GY2G4/12/11/10/9/10/11/12/R12/4/3/2/1 1", "e9"}}));
  const Game game = after("classic", "G,R,Y", "", position);
  CHECK(Computer({.threads = GENERATE(1, 3), .hashMiB = 1}).choose(game, {.nodes = 2000}).from() ==
        readHole(piece));
  CHECK(LineFinder().find(game, 4, 8000).at(0).moves.front().from() == readHole(piece));
}

TEST_CASE("the trio's network serves three players with two neighbouring colours each, wherever they sit") {
  const auto kindOf = [](std::string_view rules, std::string_view seats) {
    const Game game(setupOf(rules, seats));
    return networkKindOf(Race(game, fastestCpuPath()));
  };
  CHECK(kindOf("classic", "GR,BO,PY") == NetworkKind::TwoSetTrio);
  CHECK(kindOf("classic", "GY,RB,OP") == NetworkKind::TwoSetTrio);
  CHECK(kindOf("classic", "G,B,P") == NetworkKind::Pace);
  CHECK(kindOf("classic", "GR,BP,OY") == NetworkKind::Pace);
  CHECK(kindOf("hop-across", "GR,BO,PY") == NetworkKind::Pace);
}

TEST_CASE("a trio's search chooses with its own network, and still scores by the moves that are needed") {
  Game game(setupOf("classic", "GR,BO,PY"));
  const Tuning byPace{.trioPercent = 0};
  const std::uint64_t nodes = GENERATE(2, 200);
  int differences = 0;
  while (game.round() <= 20) {
    const int needed = outlookOf(game, 0).at(game.player());
    int score = 0;
    const Move move =
        Computer({.hashMiB = 1}).choose(game, {.nodes = nodes}, [&](const SearchReport& report) {
          score = report.score;
        });
    CHECK(std::abs(score + needed) < 500);
    differences += move != Computer({.hashMiB = 1, .tuning = &byPace}).choose(game, {.nodes = nodes}) ? 1 : 0;
    game.play(move);
  }
  CHECK(differences > 0);
}

TEST_CASE("a tree that is full ends the search with a legal line") {
  const Game game = middleGame({"classic", "G,R,O,P"});
  Race race(game, fastestCpuPath());
  Candidates roots;
  race.listCandidates(roots);
  RaceEvaluator(race).rate(race, roots);
  sortByScore(roots);
  PositionTable table(0);
  Budget endless({});
  const SearchResult found = searchMcts(race, roots, table, 100, {.threads = GENERATE(1, 4)}, endless, {});
  Game ahead = game;
  for (const Candidate& move : found.line) CHECK_FALSE(ahead.play(endsOf(move)));
  CHECK(found.line.size() > 1);
}

TEST_CASE("a search whose every line ends the game stops by itself, with the right place") {
  const Game game = after("classic", "G,R,Y", "", "1/2/3/4/4G2RG4/12/11/10/9/10/11/12/12Y/4/3/2/1 2");
  const Race race(game, fastestCpuPath());
  const Candidates roots = rootMoves(race);
  REQUIRE(race.finishesWith(roots.front()));
  PositionTable table(0);
  Budget endless({});
  CHECK(searchMcts(race, roots, table, 100, {.threads = GENERATE(1, 4)}, endless, {}).utility > 0);
}

}  // namespace sternhalma
