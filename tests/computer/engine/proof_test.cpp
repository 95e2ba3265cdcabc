#include "computer/engine/race/proof.h"

#include <set>

#include "computer/engine/races.h"

namespace sternhalma {
namespace {

/// By trying every move of the first player, breadth first, while nobody else moves.
int fewestMovesByListing(const Game& game) {
  const Colour colour = game.seats().coloursOf(0).front();
  std::set<std::pair<std::uint64_t, std::uint64_t>> seen;
  std::vector<Position> layer{game.position()};
  for (int moves = 1;; ++moves) {
    std::vector<Position> next;
    for (const Position& position : layer) {
      for (const RaceMove move : raceMoves(game.rules(), game.seats(), position)) {
        Position moved = position;
        moved.carry(move.from, move.to);
        if (!seen.emplace(moved.pieces(colour).low(), moved.pieces(colour).high()).second) continue;
        next.push_back(moved);
        if (Standing(game.rules(), game.seats(), moved).hasFinished(0)) return moves;
      }
    }
    layer = std::move(next);
  }
}

/// By trying every move, except the loser's retreats: whether `winner` wins alone within `moves` moves.
bool winsByListing(Game& game, int winner, int moves) {
  if (game.isOver()) return game.places()[1 - winner] == 2 && game.ending() == Ending::Finished;
  const bool isWinners = game.player() == winner;
  if (moves == 0 && !game.standing().hasFinished(winner)) return false;
  for (const Move& move : legalMoves(game.rules(), game.seats(), game.position())) {
    const Colour colour = game.seats().coloursOf(game.player()).front();
    if (!isWinners && stepsToGo(colour, move.to()) > stepsToGo(colour, move.from())) continue;
    game.play(move);
    const bool wins = winsByListing(game, winner, moves - (isWinners ? 1 : 0));
    game.undo();
    if (wins == isWinners) return wins;
  }
  return !isWinners;
}

/// The forced win as "1 in 3", with the winner counted from 1, or "none".
std::string winIn(const Game& game) {
  Budget budget({.nodes = 20'000});
  const std::optional<ForcedWin> win = forcedWin(Race(game, fastestCpuPath()), budget);
  return win ? std::to_string(win->winner + 1) + " in " + std::to_string(win->moves) : "none";
}

Game gameWith(std::string_view rules, std::string_view seats, const std::vector<std::string_view>& pieces) {
  Setup setup = setupOf(rules, seats);
  setup.start = {};
  for (int seat = 0; seat < setup.seats.count(); ++seat) {
    for (const Hole hole : holes(pieces[seat])) setup.start.put(hole, setup.seats.coloursOf(seat).front());
  }
  return Game(setup);
}

}  // namespace

TEST_CASE("a forced win holds when every move of both players is listed") {
  const std::string rules = GENERATE("classic", "hop-across", "xt", "classic,goal=filled,leave=never");
  std::mt19937 random(3);
  int proved = 0;
  for (int trial = 0; trial < 40; ++trial) {
    // Green and red race to neighbouring points, so their last pieces can get in each other's way.
    Setup setup = setupOf(rules, "G,R");
    setup.start = {.player = trial % 2};
    while (setup.start.occupied.count() < 4) {
      const Hole hole(static_cast<int>(random() % kHoleCount));
      const Colour colour = setup.start.occupied.count() < 2 ? Colour::Green : Colour::Red;
      if (kHexagon.has(hole) && stepsToGo(colour, hole) <= 5 && !setup.start.occupied.has(hole))
        setup.start.put(hole, colour);
    }
    Game game(setup);
    Budget budget({.nodes = 300});
    const std::optional<ForcedWin> win = forcedWin(Race(game, fastestCpuPath()), budget);
    if (!win || win->moves > 3) continue;
    ++proved;
    CHECK(winsByListing(game, win->winner, win->moves));
    CHECK_FALSE(winsByListing(game, win->winner, win->moves - 1));
  }
  CHECK(proved >= 5);
}

TEST_CASE("a forced win counts the turn, the round, the stall and every opponent") {
  CHECK(winIn(gameWith("classic", "G,O", {"g13", "k13"})) == "1 in 3");
  CHECK(winIn(gameWith("classic", "G,O", {"g13", "l12"})) == "2 in 2");
  CHECK(winIn(gameWith("classic,finish=round", "G,O", {"g13", "k13"})) == "none");
  CHECK(winIn(gameWith("classic,finish=round", "G,O", {"f12", "k13"})) == "1 in 2");
  CHECK(winIn(gameWith("classic,stall=1", "G,O", {"g13", "k13"})) == "none");
  CHECK(winIn(gameWith("classic", "G,B,P", {"g13", "k7", "l8"})) == "3 in 1");
  CHECK(winIn(gameWith("classic", "G", {"g13"})) == "none");
}

TEST_CASE("when both need six moves, the player to move wins in six") {
  const std::string position = "G/GG/1GG/1G2/7G5/12/6GG3/10/5G3/4O5/6O4/5O6/7O5/OO2/2O/OO/O 1";
  CHECK(winIn(after("classic", "G,O", "", position)) == "1 in 6");
}

TEST_CASE("a proven finish is legal, and as short as listing every move finds") {
  const std::string rules = GENERATE("classic", "hop-across", "xt,leave=never");
  std::mt19937 random(2);
  for (int trial = 0; trial < 4; ++trial) {
    Setup setup = setupOf(rules, "G");
    setup.start = {};
    while (setup.start.occupied.count() < 3) {
      const Hole hole(static_cast<int>(random() % kHoleCount));
      if (stepsBetween(hole, readHole("f12")) <= 1) setup.start.put(hole, Colour::Green);
    }
    Game game(setup);
    Budget endless({});
    const Candidates plan = provenFinish(Race(game, fastestCpuPath()), endless);
    CHECK(std::ssize(plan) == fewestMovesByListing(game));
    for (const Candidate& move : plan) REQUIRE_FALSE(game.play(endsOf(move)));
    CHECK(game.isOver());
  }
}

TEST_CASE("under goal=filled a proof counts the holes to fill, not the pieces outside") {
  const Game game =
      after("classic,goal=filled", "G,O", "", "O/GG/GGG/GGG1/13/7G4/11/10/9/10/11/12/13/4/3/2/G 1");
  Budget endless({});
  CHECK(provenFinish(Race(game, fastestCpuPath()), endless).size() == 2);
}

TEST_CASE("nothing is proved once the budget is spent") {
  const Game game = after("classic", "G", "", "G/GG/GGG/GG2/13/4G7/5G5/10/9/10/11/12/13/4/3/2/1 1");
  Budget small({.nodes = 3});
  CHECK(provenFinish(Race(game, fastestCpuPath()), small).empty());
}

}  // namespace sternhalma
