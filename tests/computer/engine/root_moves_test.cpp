#include "bench/opponents.h"
#include "computer/engine/race/race.h"
#include "computer/engine/races.h"
#include "game/notation/rules_text.h"
#include "game/notation/setup_choice.h"

namespace sternhalma {

TEST_CASE("every level finishes the race in every rule set and seating") {
  for (const RaceKind& kind : kRaceKinds) {
    for (int level = 1; level <= kTopLevel.whole(); ++level) {
      INFO(kind.rules << " " << kind.seats << " at level " << level);
      const Game game = raceOn(Game(setupOf(kind.rules, kind.seats)), {computerAt(level, level, 20)});
      CHECK(game.ending() == Ending::Finished);
    }
  }
}

TEST_CASE("weak and strong levels finish with any handicap, and against it") {
  const auto [rules, handicap] =
      GENERATE(table<std::string, Handicap>({{"classic", {3, 0}},
                                             {"classic", {9, 9}},
                                             {"hop-across", {0, 6}},
                                             {"xt", {1, 4, 0}},
                                             {"classic,goal=filled,leave=never", {2, 0, 5, 0}},
                                             {"classic,pieces=15", {2, 8}},
                                             {"classic", {4, 0, 2}}}));
  SetupChoice choice{.rules = readRules(rules), .players = handicap.size(), .handicap = handicap};
  choice.rules->finish = Finish::Places;
  for (const Level level : {kLowestLevel, Level::ofTenths(15), Level(3), kTopLevel}) {
    INFO(rules << " at " << level.tenths() << " tenths");
    CHECK(raceOn(Game(settle(choice)), {computerAt(level, 1, 20)}).ending() == Ending::Finished);
  }
}

TEST_CASE("the weakest levels never go back while the pieces are still crossing") {
  for (int tenths = 1; tenths <= 10; ++tenths) {
    const Game game =
        raceOn(Game(setupOf("classic", "G,O")), {computerAt(Level::ofTenths(tenths), tenths)}, 50);
    int sideways = 0;
    for (const Game::Ply& ply : game.history()) {
      const int gain =
          Candidate{ply.move.from(), ply.move.to(), game.seats().coloursOf(ply.player)[0]}.gain();
      CHECK(gain >= 0);
      sideways += gain == 0 ? 1 : 0;
    }
    CHECK(sideways <= 2);
  }
}

TEST_CASE("every level takes a move that finishes, however long it is") {
  const Game game = after("classic", "G,O", "", "G/GG/GGG/GGG1/7O5/12/5O5/10/3O5/3G6/11/12/13/3O/OOO/OO/O 1");
  for (int level = 1; level <= kTopLevel.whole(); ++level) {
    CHECK(toText(computerAt(level)(game)) == "j10-h12-f14-d16");
  }
}

TEST_CASE("every level beats a player who parks in its goal") {
  for (const std::string_view rules : {"classic", "classic,goal=filled", "hop-across", "xt,leave=no"}) {
    for (const std::string_view parked : {"a13", "c13", "d10 d12", "d10 d12 d14 d16"}) {
      for (int level = 1; level <= kTopLevel.whole(); ++level) {
        INFO(rules << ", parked on " << parked << ", level " << level);
        const Game game =
            raceOn(Game(setupOf(rules, "G,O")), {computerAt(level, 1, 20), parkedOn(holes(parked))});
        CHECK(game.places() == std::vector{1, 2});
      }
    }
  }
}

TEST_CASE("every level ends as near as it can get to a goal with a parked piece") {
  // Orange is parked on a13, so green can get to a distance of 4. Red and purple are parked as well.
  const std::string_view rules = GENERATE("classic,stall=8", "hop-across,stall=8");
  Setup setup = setupOf(rules, "G,R,O,P");
  setup.start = {};
  for (const Hole hole : holes("b12 c13 c15 d10 d12 d16 e11 e15 f14 g11"))
    setup.start.put(hole, Colour::Green);
  for (const Hole hole : holes("a13 n10")) setup.start.put(hole, Colour::Orange);
  for (const Hole hole : holes("e1 e25")) setup.start.put(hole, Colour::Red);
  for (const Hole hole : holes("m25 m1")) setup.start.put(hole, Colour::Purple);
  const RaceChooser others = parkedOn(holes("a13 e1 m25"));
  for (const Level level : {kLowestLevel, Level(1), Level(3), Level(5), kTopLevel}) {
    INFO(rules << " at " << level.tenths() << " tenths");
    CHECK(raceOn(Game(setup), {computerAt(level), others, others, others}).distance(0) == 4);
  }
}

TEST_CASE("a piece in the goal keeps its way out until an opponent is about to finish") {
  // Only a move to c11 makes progress, and it traps the orange piece on a13.
  const auto moveWithRedOn = [](std::string_view red, Level level) {
    Setup setup = setupOf("classic", "G,R,O");
    setup.start = {};
    for (const Hole hole : holes("b12 b14 c13 c15 d10 d12 d14 d16 e9 e15"))
      setup.start.put(hole, Colour::Green);
    setup.start.put(readHole("a13"), Colour::Orange);
    setup.start.put(readHole(red), Colour::Red);
    return computerAt(level)(Game(setup));
  };
  for (const Level level : {Level(1), Level(5), kTopLevel}) {
    CHECK(moveWithRedOn("m1", level).to() != readHole("c11"));
    CHECK(moveWithRedOn("g17", level).to() == readHole("c11"));
  }
}

TEST_CASE("under goal=filled it fills the goal round a parked piece, and does not wait for the stall") {
  for (int level = 1; level <= kTopLevel.whole(); ++level) {
    const Game start(setupOf("classic,goal=filled", "G,O"));
    CHECK(raceOn(start, {computerAt(level), parkedOn(holes("b12"))}).standing().hasFinished(0));
  }
}

TEST_CASE("a last piece leaves home before it is walled in, even in a lost race") {
  const Game game =
      after("classic", "G,O", "", "1/2/3/4/13/12/3GGGGG3/3GGGG3/9/10/11/3OOOOOO3/6O6/1OO1/O2/2/G 1");
  for (int level = 1; level <= kTopLevel.whole(); ++level)
    CHECK(computerAt(level)(game).from() == readHole("q13"));
}

TEST_CASE("it lets a straggler out of its goal, since without the stall rule the game could not end") {
  const Game walledIn =
      after("classic,stall=0", "G,O", "", "O/GG/GGG/GGGG/6G6/12/11/10/9/10/11/12/13/1OOO/OOO/OO/O 1");
  for (int level = 1; level <= kTopLevel.whole(); ++level) {
    const Game game = raceOn(walledIn, {computerAt(level), computerAt(4)}, 200);
    CHECK(game.standing().hasFinished(0));
  }
}

TEST_CASE("after three idle turns only moves that make progress are considered") {
  const auto leastGain = [](const Game& game) {
    Candidates moves;
    Race(game, fastestCpuPath()).listCandidates(moves);
    return std::min_element(moves.begin(), moves.end(), [](auto& a, auto& b) { return a.gain() < b.gain(); })
        ->gain();
  };
  const std::string idling = "n10-m9 d10-e9 m9-m11 e9-e11 m11-m9 e11-e9";
  CHECK(leastGain(after("classic", "G,O", idling)) == 0);
  CHECK(leastGain(after("classic", "G,O", idling + " m9-m11 e9-e11")) == 1);
  CHECK(leastGain(after("classic,stall=1", "G,O", "n10-m9 d10-e9")) == 1);
}

TEST_CASE("a player with no move passes") {
  const Game game =
      after("xt", "G,B,P", "", "1/2/3/4/13/12/11/10/9/1BP7/2PBPBPBP2/3PBPBPB3/4BPBPB4/GGGG/GGG/GG/G 1");
  for (int level = 1; level <= kTopLevel.whole(); ++level) CHECK(computerAt(level)(game).isPass());
}

}  // namespace sternhalma
