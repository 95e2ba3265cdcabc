#include "computer/engine/analysis.h"

#include "computer/engine/race/rating.h"
#include "computer/engine/races.h"
#include "game/rules/moves.h"

namespace sternhalma {
namespace {

int gainOf(const Game& game, const Move& move) {
  const Colour colour = *game.position().colourAt(move.from());
  return stepsToGo(colour, move.from()) - stepsToGo(colour, move.to());
}

Move longestRetreat(const Game& game) {
  return std::ranges::min(legalMoves(game.rules(), game.seats(), game.position()), {},
                          [&](const Move& move) { return gainOf(game, move); });
}

Game playedOn(Game game, const std::vector<Move>& line) {
  for (const Move& move : line) REQUIRE_FALSE(game.play(move));
  return game;
}

}  // namespace

TEST_CASE("running backwards is a mistake of at most a few moves, and the better line gets further") {
  int stepsAhead = 0;
  for (const RaceKind kind :
       {RaceKind{"classic", "G,O"}, {"xt", "G,R,B,O,P,Y"}, {"hop-across", "GR,BO,PY"}, {"classic", "G"}}) {
    INFO(kind.rules << " " << kind.seats);
    const Game game = middleGame(kind, 8);
    const Move played = longestRetreat(game);
    const MoveAnalysis blunder = analyseMove(game, played);
    CHECK(blunder.cost >= leastMistake(game.rules()));
    CHECK(blunder.cost <= 350);
    CHECK(gainOf(game, blunder.best) >= 0);
    CHECK(blunder.betterLine.at(0) == blunder.best);
    CHECK(blunder.playedLine.at(0) == played);
    const Game better = playedOn(game, blunder.betterLine), worse = playedOn(game, blunder.playedLine);
    CHECK(std::min(better.round(), worse.round()) >= game.round() + 2);
    stepsAhead += worse.distance(game.player()) - better.distance(game.player());

    const MoveAnalysis best = analyseMove(game, blunder.best);
    CHECK(best.cost == 0);
    CHECK(best.best == blunder.best);
    CHECK(best.betterLine.empty());
  }
  CHECK(stepsAhead >= 4);
}

TEST_CASE("missing a chain that wins is a mistake, and the chain is the better move") {
  const Game game = after("classic", "G,O", "", "G/GG/GGG/GGG1/7O5/12/5O5/10/3O5/3G6/11/12/13/3O/OOO/OO/O 1");
  const MoveAnalysis step = analyseMove(game, readMove("j10-j12"));
  CHECK(toText(step.best) == "j10-h12-f14-d16");
  CHECK(step.cost >= 100);
  CHECK(step.betterLine == std::vector{step.best});
  CHECK(bestMoveIn(game) == step.best);
}

TEST_CASE("each other player replies once, and takes a win if there is one") {
  Game game = middleGame({"classic", "G,B,P"});
  const std::vector<Move> replies = repliesIn(game);
  REQUIRE(replies.size() == 2);
  for (const Move& reply : replies) {
    CHECK(gainOf(game, reply) > 0);
    REQUIRE_FALSE(game.play(reply));
  }
  const Game lost =
      after("classic", "G,O", "n12-m11", "G/GG/GGG/GGG1/7O5/12/5O5/10/3O5/3G6/11/12/13/1O1O/OOO/OO/1 2");
  CHECK(repliesIn(lost) == std::vector{readMove("j10-h12-f14-d16")});
}

TEST_CASE("at the end of a race the cost is a whole number of moves") {
  const Game game = after("classic", "G", "", "G/GG/GGG/GGG1/8G4/12/11/10/9/10/11/12/13/4/3/2/1 1");
  CHECK(analyseMove(game, readMove("e17-d16")).cost == 0);
  const MoveAnalysis sideways = analyseMove(game, readMove("e17-e15"));
  CHECK(toText(sideways.best) == "e17-d16");
  CHECK(sideways.cost == 100);
}

TEST_CASE("in the capture game the cost is in pieces") {
  const Game game = after("capture", "2", "", "1/2/3/4/13/12/11/10/XX1X5/10/11/12/13/4/3/2/1 1 0,0");
  const MoveAnalysis stopped = analyseMove(game, readMove("i5-i9"));
  CHECK(toText(stopped.best) == "i5-i9-i13");
  CHECK(stopped.cost == 200);
  CHECK(outlookOf(after("capture", "2", "i9-i13")) == std::vector{100, 0});
}

TEST_CASE("the outlook counts down the moves to go, and favours whoever is ahead") {
  const Game start(setupOf("classic", "G,O"));
  for (const int toGo : outlookOf(start)) CHECK((toGo > 2600 && toGo < 3500));
  const std::vector<RaceChooser> players{computerAt(1), computerAt(4)};
  const std::vector<int> halfway = outlookOf(raceOn(start, players, 40));
  // After twenty moves each, level 4 has about seventeen to go, and level 1 has fallen well behind.
  CHECK((halfway[1] > 1200 && halfway[1] < 2000));
  CHECK(halfway[0] > halfway[1] + 400);
  const std::vector<int> end = outlookOf(raceOn(start, players));
  CHECK(end[0] > 100);
  CHECK(end[1] == 0);
}

TEST_CASE("the outlook of a stalled game goes by distance, as its places do") {
  // Each goal has a parked piece, so neither player can finish.
  const Game start(setupOf("classic,stall=8", "G,O"));
  const Game game = raceOn(start, {parkedOn(holes("q13")), parkedOn(holes("a13 b12"))});
  REQUIRE(game.standing().ending() == Ending::Stalled);
  const std::vector<int> outlook = outlookOf(game);
  CHECK(game.places() == std::vector{1, 2});
  CHECK(outlook[0] < outlook[1]);
  for (int seat = 0; seat < 2; ++seat) CHECK(outlook[seat] == hundredths(movesFor(game.distance(seat))));
}

}  // namespace sternhalma
