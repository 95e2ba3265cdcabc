#include "computer/engine/analysis.h"
#include "computer/engine/races.h"

namespace sternhalma {
namespace {

/// A game for four with teams, in which red and purple each have one piece far from the goal.
Game greenAndOrange(std::string_view green, std::string_view orange,
                    std::string_view rules = "classic,teams=yes") {
  Setup setup = setupOf(rules, "G,R,O,P");
  setup.start = {};
  for (const Hole hole : holes(green)) setup.start.put(hole, Colour::Green);
  for (const Hole hole : holes(orange)) setup.start.put(hole, Colour::Orange);
  for (const Hole hole : holes("e25 e23 f24 e21 f22 g23 f20 g21 h22 e1")) setup.start.put(hole, Colour::Red);
  for (const Hole hole : holes("m1 m3 l2 m5 l4 k3 l6 k5 j4 m25")) setup.start.put(hole, Colour::Purple);
  return Game(setup);
}

/// The same game, as a computer that knows nothing of teams would see it.
Game withoutTeams(const Game& game) {
  Setup setup{game.rules(), game.seats(), game.position()};
  setup.rules.teams = false;
  setup.rules.finish = Finish::Places;
  return Game(setup);
}

const std::vector<Level> kLevels{kLowestLevel, 1, 2, 3, 4, 5, kTopLevel};

}  // namespace

TEST_CASE("the weakest level finishes with teams, in both seatings") {
  for (const std::string_view seats : {"G,R,O,P", "G,R,B,O,P,Y"}) {
    const Game start(setupOf("classic,finish=places,teams=yes", seats));
    CHECK(raceOn(start, {computerAt(kLowestLevel)}).ending() == Ending::Finished);
  }
}

TEST_CASE("every level leaves its partner's goal, though it has longer moves") {
  const Game game =
      greenAndOrange("p12 k11 j12 h12 g11 g13 f12 e13 h14 i15", "n12 n14 n16 m15 m17 l16 l18 k17 k19 j18");
  for (const Level level : kLevels) CHECK(computerAt(level)(game).from() == readHole("p12"));
}

TEST_CASE("no level finishes in a way that keeps its partner from ever finishing") {
  // The hop to c11 would finish, and shut in the orange piece on a13.
  const Game walling = greenAndOrange("b12 b14 c15 e9", "a13 d10");
  for (const Level level : kLevels) CHECK(computerAt(level)(walling).to() != readHole("c11"));

  // The step to d16 would fill green's goal, and leave green's piece on q13 for good.
  Setup filled =
      greenAndOrange("b12 b14 c11 c13 c15 d10 d12 d14 e17 q13", "i13", "classic,goal=filled,teams=yes")
          .setup();
  filled.start.carry(readHole("e1"), readHole("a13"));
  for (const Level level : kLevels)
    CHECK_FALSE(raceOn(Game(filled), {computerAt(level)}, 1).standing().hasFinished(0));
}

TEST_CASE("two partners beat two of their level who each play alone") {
  int wins = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const RaceChooser partner = computerAt(5, seed, 300);
    const RaceChooser loner = [&](const Game& game) { return partner(withoutTeams(game)); };
    const Game start(setupOf("classic,teams=yes", "G,R,O,P"));
    const Game game =
        raceOn(start, seed % 2 == 0 ? std::vector{partner, loner} : std::vector{loner, partner});
    wins += game.places()[seed % 2] == 1 ? 1 : 0;
  }
  CHECK(wins >= 8);
}

TEST_CASE("a player who is ahead builds a ladder for the partner, and analysis judges by the team") {
  // A green piece on g13 would let orange's straggler hop from f12 all the way to n12.
  const Game game =
      greenAndOrange("a13 b12 b14 c11 c13 c15 d10 d12 g11 i15", "f12 k15 m13 q13 p12 p14 o11 o13 o15 n16");
  for (const Level level : {Level(5), kTopLevel})
    CHECK(toText(computerAt(level, 1, 5000)(game)) == "g11-g13");
  const auto laddersBuilt = [](const Game& seen, Level level) {
    int built = 0;
    for (int seed = 0; seed < 100; ++seed)
      built += computerAt(level, seed)(seen).to() == readHole("g13") ? 1 : 0;
    return built;
  };
  for (const Level level : {kLowestLevel, Level(1), Level(2), Level(3), Level(4)})
    CHECK(laddersBuilt(game, level) > laddersBuilt(withoutTeams(game), level));
  const Move selfish = bestMoveIn(withoutTeams(game));
  CHECK(analyseMove(game, selfish).cost >= leastMistake(game.rules()) / 2);
  CHECK(analyseMove(game, readMove("g11-g13")).cost == 0);
}

}  // namespace sternhalma
