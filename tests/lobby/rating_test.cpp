#include "support/club.h"

namespace sternhalma {
namespace {

bool isNear(double value, double wanted) { return std::abs(value - wanted) < 1e-6; }

TEST_CASE("ratings agree with the published method") {
  // What the openskill libraries test for two and for three newcomers, on a scale 60 times smaller.
  const std::vector<Rating> after = ratingsAfter({{}, {}}, {1, 2});
  CHECK(isNear(after[0].mean, 60 * 27.63523138347365));
  CHECK(isNear(after[1].mean, 60 * 22.36476861652635));
  CHECK(isNear(after[0].deviation, 60 * 8.065506316323548));
  const std::vector<Rating> three = ratingsAfter({{}, {}, {}}, {2, 3, 1});
  CHECK(isNear(three[0].mean, 60 * 25));
  CHECK(isNear(three[2].mean, 60 * 30.2704627669473));
  CHECK(isNear(three[1].deviation, 60 * 7.788474807872566));
}

TEST_CASE("an upset moves a rating more than an expected win, and a tie pulls two together") {
  const std::vector<Rating> before{{1800, 200}, {1400, 200}};
  CHECK(ratingsAfter(before, {2, 1})[1].mean - 1400 > ratingsAfter(before, {1, 2})[0].mean - 1800);
  CHECK(ratingsAfter(before, {1, 1})[0].mean < 1800);
  CHECK(ratingsAfter(before, {1, 1})[1].mean > 1400);
}

TEST_CASE("at a table of twelve, ratings follow the places and stay finite") {
  std::vector<int> places(12);
  for (int seat = 0; seat < 12; ++seat) places[seat] = seat + 1;
  const std::vector<Rating> after = ratingsAfter(std::vector<Rating>(12), places);
  for (int seat = 1; seat < 12; ++seat) CHECK(after[seat].mean < after[seat - 1].mean);
  CHECK(isNear(after[0].mean + after[11].mean, 3000));
  CHECK(after[5].deviation > 0);
}

TEST_CASE_METHOD(Club, "a rated game is between players with keys, from the standard start") {
  const Terms rated{.rated = true};
  CHECK_THROWS_WITH(open("human,computer", rated), says("no computer"));
  CHECK_THROWS_WITH(open("human", rated), says("two or more"));
  Setup moved = settle({});
  moved.start = after("classic", "G,O", "n12-m13").position();
  CHECK_THROWS_WITH(open("human,human", rated, moved), says("standard start"));

  SharedTable table = open("human,human", rated);
  CHECK_THROWS_WITH(table.join(addGuest(lobby, "gil")), says("with a key"));
  table.join(bob);
  table.submit(ada, PlayMove{readMove("n12-m13")});
  CHECK_THROWS_WITH(table.submit(ada, AskToUndo{}), says("no undo"));
  CHECK_THROWS_WITH(table.submit(bob, TakeHint{}), says("no hints"));
  CHECK_THROWS_WITH(table.say(cy, "d12-e13!"), says("keep quiet"));
}

TEST_CASE_METHOD(Club,
                 "a game is rated once, and only if it was rated, everybody moved, and it was played out") {
  adaAgainstBob().submit(ada, Resign{0});
  open("human,human", {.rated = true}).submit(ada, Resign{0});
  adaAgainstBob({.rated = true}).close();
  adaAgainstBob({.rated = true}).submit(bob, Resign{1});
  SharedTable unanswered = adaAgainstBob({.rated = true, .clock = TimeControl{1, 0}});
  unanswered.submit(ada, PlayMove{readMove("n12-m13")});
  wait(std::chrono::minutes(1));
  unanswered.checkClock();
  CHECK(unanswered.state().stage == Stage::Closed);
  CHECK(ladders(lobby).empty());

  SharedTable table = adaAgainstBob({.rated = true});
  moveOnceEach(table);
  table.submit(ada, Resign{0});
  table.say(bob, "thanks");
  CHECK(ladders(lobby).at(0).name == "bob");
  CHECK(ladders(lobby).at(0).standing.games == 1);
}

TEST_CASE_METHOD(Club, "whoever gives up a rated seat is last, however the computer does with it") {
  SharedTable table = open("human,human,human", {.rated = true}, setupOf("capture", "3"));
  table.join(bob);
  table.join(cy);
  std::mt19937 random(1);
  for (const Person& person : {ada, bob, cy})
    table.submit(person, PlayMove{randomMove(table.state().game(), random)});
  table.submit(bob, Resign{1});
  table.submit(ada, Resign{0});
  while (!table.state().game().isOver()) {
    const Move move = randomMove(table.state().game(), random);
    table.state().awaitsComputer() ? table.moveForComputer(move) : table.submit(cy, PlayMove{move});
  }
  const std::vector<Rung> ranking = ladders(lobby);
  CHECK(std::vector{ranking.at(0).name, ranking.at(1).name, ranking.at(2).name} ==
        std::vector<std::string>{"cy", "ada", "bob"});
}

}  // namespace
}  // namespace sternhalma
