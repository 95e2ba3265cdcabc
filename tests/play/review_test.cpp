#include <algorithm>

#include "os/files.h"
#include "play/menus/games_page.h"
#include "play/review/review_page.h"
#include "play/sitting.h"
#include "support/catch.h"

namespace sternhalma {
namespace {

/// Green's second move goes back where it came from.
Record gameWithAMistake() {
  return {after("classic", "G,O", "n10-m11 d10-e11 m11-n10 b12-d10-f12"),
          {Player::human("Ada"), Player::computer(1)}};
}

class Reviewing : public Sitting {
 public:
  explicit Reviewing(const Record& record = gameWithAMistake()) {
    open<ReviewPage>(record, localStarter(session));
  }

  std::string where() const { return view().corner.text; }
};

}  // namespace

TEST_CASE("the arrows step through a review") {
  Reviewing review;
  CHECK(review.view().status.text == "Ada (green) plays n10-m11.");
  review.keys("<Right><Down>");
  CHECK(review.where() == "Round 2 - move 4 of 4");
  CHECK(review.keys("<Left>").star().position == after("classic", "G,O", "n10-m11 d10-e11").position());
  CHECK_THAT(review.keys("<Up><Left>").message(), says("start of the game"));
  CHECK(review.keys("end\n").star().position == gameWithAMistake().game.position());
  CHECK_THAT(review.keys("99\n").message(), says("has 4 moves"));
}

TEST_CASE("a mistake has its cost and a better move, and can be tried again") {
  Reviewing review;
  CHECK_THAT(review.keys("<Tab>").settle().message(), says("A mistake that costs"));
  CHECK(review.where() == "Round 2 - move 3 of 4");
  const Move better = review.star().suggestion;
  CHECK(better.to().row() < better.from().row());
  CHECK(review.board().graph.points.at(2).isMistake);
  CHECK(review.keys("\n").star().suggestion.isPass());
  CHECK_THAT(review.keys("m11-n10\n").settle().message(), says("no better than the game"));
  CHECK_THAT(review.keys("m11-a13\n").message(), says("a13 is occupied"));
  CHECK_THAT(review.keys(toText(better) + "\n").settle().message(), says("You found the best move"));
  CHECK_THAT(review.keys("<Esc><Tab>").settle().message(), says("no later mistake"));
}

TEST_CASE("playing on from a review makes a new game") {
  Reviewing review;
  review.keys("3\nplay\n");
  CHECK(review.moves() == "n10-m11 d10-e11");
  CHECK(review.stored().players == gameWithAMistake().players);
}

TEST_CASE("a saved review has its comments once, and keeps those of people") {
  Record record = gameWithAMistake();
  record.comments = {{1, "Ada's favourite"},
                     {2, "A mistake that costs me the game"},
                     {3, "A mistake that costs 99 moves; better is n12-m13."}};
  Reviewing review(record);
  CHECK_THAT(review.message(), says("Ada's favourite"));
  review.keys("save " + review.data / "out.txt" + "\n").settle();
  const Record saved = readRecord(readFile(review.data / "out.txt", kLargestRecord));
  CHECK(saved.game == record.game);
  CHECK(saved.comments.find(1)->second == "Ada's favourite");
  CHECK(saved.comments.find(2)->second == "A mistake that costs me the game");
  REQUIRE(saved.comments.count(3) == 1);
  CHECK_THAT(saved.comments.find(3)->second, says("A mistake that costs") && !says("99"));
}

TEST_CASE("a visitor's review names no file") {
  Sitting sitting;
  Session visit(sitting.store, {.visitor = true});
  visit.open<ReviewPage>(gameWithAMistake(), nullptr).enter("save " + sitting.data / "out.txt");
  CHECK_THAT(visit.page().view().message.text, says("neither a move"));
}

TEST_CASE("a review works for every rule set and number of players") {
  const auto [rules, seats] = GENERATE(table<std::string, std::string>({{"classic", "G"},
                                                                        {"hop-across", "GR,BO,PY"},
                                                                        {"xt", "G,R,B,O,P,Y"},
                                                                        {"classic,pieces=15", "G,O"},
                                                                        {"capture", "1"},
                                                                        {"capture", "2"},
                                                                        {"capture,chain=no", "12"}}));
  Game game = after(rules, seats, "");
  std::mt19937 random(1);
  for (int plies = GENERATE(0, 2); plies > 0; --plies) game.play(randomMove(game, random));
  Reviewing review(Record{game});
  CHECK(std::holds_alternative<SheetView>(review.keys("summary\n").settle().view().body));
  CHECK(std::holds_alternative<SheetView>(review.keys("graph\n").settle().view().body));
  const std::vector<GraphPoint> points = review.keys("<Esc>").board().graph.points;
  CHECK(std::count_if(points.begin(), points.end(),
                      [](const auto& point) { return point.hundredths.has_value(); }) == game.plies() + 1);
}

TEST_CASE("a review opens from the end screen and from the stored games") {
  Sitting sitting(gameWithAMistake().game);
  CHECK(sitting.keys("resign\nyes\n<Down>\n").view().title == "Review - classic");
  CHECK_THAT(sitting.keys("end\n").view().status.text, says("Orange wins"));
  CHECK_THAT(sitting.keys("play\n").message(), says("game is over here"));
  CHECK(sitting.keys("<Esc>").view().corner.text == "Game over");
  sitting.open<GamesPage>();
  CHECK_THAT(sitting.keys("review 2\n").message(), says("no such game"));
  CHECK(sitting.keys("review\n").view().title == "Review - classic");
}

}  // namespace sternhalma
