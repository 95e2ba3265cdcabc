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
