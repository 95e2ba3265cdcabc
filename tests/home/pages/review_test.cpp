#include <algorithm>
#include <set>

#include "base/os/files.h"
#include "coach/pages/pages.h"
#include "coach/pages/review/mistake_book.h"
#include "coach/pages/review/review_text.h"
#include "home/menus/pages.h"
#include "home/pages/sitting.h"
#include "support/catch.h"

namespace sternhalma {
namespace {

/// Green's second move goes back where it came from.
Record gameWithAMistake() {
  return {after("classic", "G,O", "n10-m11 d10-e11 m11-n10 b12-d10-f12"),
          {Player::human("Ada"), Player::computer(1)}};
}

Game beforeTheMistake() { return after("classic", "G,O", "n10-m11 d10-e11"); }

const Move& betterMove() {
  static const Move kBest = analyseMove(beforeTheMistake(), readMove("m11-n10")).best;
  return kBest;
}

class Reviewing : public Sitting {
 public:
  explicit Reviewing(const Record& record = gameWithAMistake()) {
    open(openReview, record, localStarter(session), ReviewOptions());
  }

  std::string where() const { return view().corner.text + ": " + view().status.text; }
  std::string notes() const {
    std::string all;
    for (const Text& note : board().notes) all += note.text + '\n';
    return all;
  }
};

}  // namespace

TEST_CASE("the arrows step through a review") {
  Reviewing review;
  CHECK(review.view().status.text == "Ada (green) plays n10-m11.");
  review.keys("<Right><Down>");
  CHECK(review.where() == "Round 2 of 2: Computer 1 (orange) plays b12-d10-f12.");
  CHECK(review.keys("<Left>").star().position == after("classic", "G,O", "n10-m11 d10-e11").position());
  CHECK_THAT(review.keys("<Up><Left>").message(), says("start of the game"));
  CHECK(review.keys("end\n").star().position == gameWithAMistake().game.position());
  CHECK_THAT(review.keys("99\n").message(), says("has 2 rounds"));
}

TEST_CASE("a review names a habit, marks its mistakes on the board, and leads to its lesson and puzzles") {
  Reviewing review(Record{after("classic", "G,O", "n10-m11 d10-e11 m11-n10 d16-e15 n10-m11 e15-d16 m11-n10"),
                          gameWithAMistake().players});
  review.until([&] { return review.notes().find("habit") != std::string::npos; });
  CHECK_THAT(review.notes(), says("Ada's habit: moving sideways or backwards"));
  CHECK(review.keys("2\n").star().aim == holes("n10"));
  CHECK_THAT(review.keys("habit\n").settle().menu().introduction.at(0).text, says("backwards. 2 mistakes"));
  CHECK_THAT(review.keys("\n").view().title, says("The middle"));
  CHECK_THAT(review.keys("back\npuzzles\n").view().title, says("Longest chain"));
  CHECK_THAT(review.keys("next\n").view().title, says("Longest chain"));
}

TEST_CASE("Progress finds a habit in games that were never reviewed") {
  Sitting sitting(after("classic", "G,O", ""), {Player::human("Ada"), Player::human("Bob")});
  sitting.keys("n10-m11\nd10-e11\nm11-n10\nb12-f12\nn10-m11\nc15-g11\nm11-n10\nresign\nyes\n").settle();
  sitting.open(openProgress, kKeyboard, localStarter(sitting.session));
  const auto line = [&] { return sitting.menu().introduction.back().text; };
  sitting.keys("ada\n").until([&] { return !line().starts_with("Looking"); });
  CHECK(line() == "Ada's costliest habit in the last game: moving sideways or backwards.");
  CHECK(sitting.keys("habit\n").menu().rows.at(0).label == "Lesson: The middle");
  sitting.keys("<Esc>bob\n").until([&] { return !line().starts_with("Looking"); });
  CHECK(line() == "No bad habit shows in the last game.");
}

TEST_CASE("the moves round the present one are numbered by round as in the game, and a click goes there") {
  Reviewing review;
  const BoardView board = review.press({.kind = Key::Kind::ClickMove, .item = 1}).board();
  CHECK(review.where() == "Round 1 of 2: Computer 1 (orange) plays d10-e11.");
  REQUIRE(board.moves.size() == 4);
  CHECK(board.currentMove == 1);
  CHECK(board.moves[2].round == 2);
  CHECK(board.moves[3].round == 0);
  CHECK(review.keys("2\n").board().currentMove == 2);
  CHECK(review.keys("goto 2 orange\n").board().currentMove == 3);
}

TEST_CASE("a review's bar offers only the keys that do something") {
  Reviewing review;
  review.keys("summary\n").settle().keys("<Esc>");
  CHECK(review.offered() == "* Right Tab / ?");
  CHECK(review.keys("2\n").offered() == "Left Right Enter ! / ?");
  CHECK(review.keys("<End>").offered() == "Left Enter / ?");
  CHECK_THAT(review.keys("2\n\n").offered(), says("!") && !says(" - "));
}

TEST_CASE("a review opens with what decided the game") {
  Reviewing review;
  review.until([&] { return review.notes().starts_with("What decided"); });
  CHECK_THAT(review.notes(),
             says("Round 2: ") && says("% to ") && says("Ada's lost moves: opening") && !says("Computer"));
  CHECK(review.keys("*").settle().board().currentMove == 2);
}

TEST_CASE("the computer's mistakes are left out unless they are asked for") {
  Reviewing review(
      Record{after("classic", "G,O", "n10-m11 d10-e11 p12-n10-l12 e11-d10"), gameWithAMistake().players});
  const auto summary = [&] {
    std::string all;
    const View view = review.keys("summary\n").settle().view();
    for (const Text& line : std::get<SheetView>(view.body).paragraphs) all += line.text + '\n';
    review.keys("<Esc>");
    return all;
  };
  CHECK_THAT(summary(), says("Ada (green): ") && !says("Computer"));
  CHECK(review.keys("2 orange\n").message().empty());
  CHECK(review.board().moves.at(3).mark.empty());
  CHECK_FALSE(review.board().graph.points.at(3).isMistake);
  CHECK_THAT(review.keys("!").settle().message(), says("The best move is"));

  review.keys("everybody\n");
  CHECK_THAT(summary(), says("Computer 1 plays e11-d10. A mistake"));
  CHECK_THAT(review.keys("2\n<Tab>").settle().message(), says("A mistake that costs"));
  CHECK(review.board().moves.at(3).mark == "?");
}

TEST_CASE("a move that is neither good nor a mistake gets no comment") {
  Findings findings(gameWithAMistake());
  const auto verdictOnCost = [&](int cost) {
    findings.add({0, Phase::Opening, {}, MoveAnalysis{{}, cost}});
    return verdictAt(findings, 0);
  };
  CHECK(verdictOnCost(10) == "A good move.");
  CHECK(verdictOnCost(30).empty());
  CHECK(verdictOnCost(60) == "A mistake that costs 0.6 moves.");
}

TEST_CASE("the better move is hidden until it is asked for, and then has a reason") {
  Reviewing review;
  const std::string better = toText(betterMove());
  CHECK_THAT(review.keys("<Tab>").settle().message(),
             says("A mistake that costs") && says(". It ") && !says(better));
  CHECK(review.where() == "Round 2 of 2: Ada (green) plays m11-n10.");
  CHECK(review.star().suggestion.isPass());
  CHECK(review.notes().empty());
  CHECK(review.board().graph.points.at(2).isMistake);
  CHECK(review.keys("!").settle().star().suggestion == betterMove());
  CHECK_THAT(review.notes(), says(better));
  CHECK(review.keys("<Left><Right>").star().suggestion.isPass());
  CHECK_THAT(review.keys("<Tab>").settle().message(), says("no later mistake"));
}

TEST_CASE("the better line plays itself out, can be stepped through, and leaves the game as it was") {
  Reviewing review;
  Game line = beforeTheMistake();
  line.play(betterMove());
  CHECK(review.keys("2\nwhy\n").settle().board().moves.at(2).move == betterMove());
  review.until([&] { return review.board().currentMove > 2; });
  CHECK(review.keys("<Up><Up><Up><Up><Up><Right>").star().position == line.position());
  CHECK(review.keys("<Esc>").star().position == beforeTheMistake().position());
  CHECK(review.keys("end\n").star().position == gameWithAMistake().game.position());
}

TEST_CASE("the computer replies to a try; after a poor one the next begins afresh") {
  Reviewing review;
  review.keys("<Tab>").settle().keys("\n");
  CHECK_THAT(review.keys("m11-n10\n").settle().message(),
             says("no better than the game") && !says(toText(betterMove())));
  CHECK_THAT(review.view().status.text, says("Computer 1 (orange) plays"));
  CHECK(review.star().suggestion.isPass());
  CHECK(review.keys("\n").star().position == beforeTheMistake().position());
  CHECK_THAT(review.keys("m11-n10\n").settle().keys("m11-a13\n").message(), says("a13 is occupied"));
  CHECK_THAT(review.keys(toText(betterMove()) + "\n").settle().message(), says("You found the best move"));
  CHECK(review.board().moves.size() == 4);

  // After a good one the game goes on, with hints and undo.
  const Move hinted = review.keys("!").settle().star().suggestion;
  CHECK(review.keys("\n").settle().board().moves.at(4).move == hinted);
  CHECK(review.keys("-").board().moves.size() == 4);
  CHECK(review.keys("<Esc>").star().position == beforeTheMistake().position());
}

TEST_CASE("the plain mode is told all that the screen shows") {
  Sitting sitting({.plain = true});
  sitting.open(openReview, gameWithAMistake(), nullptr, ReviewOptions());
  const auto said = [&](const std::string& line) { return sitting.keys(line).settle().session.takeSpeech(); };
  const std::string better = toText(betterMove());
  CHECK_THAT(said(""), says("What decided the game:\nRound 2: Ada plays m11-n10. A mistake") &&
                           says("Ada's chances fall from ") && says(" in the opening.") &&
                           says("Round 1 of 2.") && !says(better));
  CHECK_THAT(said("mistake\n") + said("summary\n"),
             says("Round 2 of 2. Ada") && says("1 mistake") && !says(better));
  CHECK_THAT(said("m11-n10\n"), says("That costs") && says("Computer 1 (orange) plays") && !says(better));
  CHECK_THAT(said("why\n"), says("The better line:\nAda (green) plays " + better));
}

TEST_CASE("a word can be cut to any beginning that no other word has") {
  Reviewing review;
  CHECK(review.keys("he\n").view().title == "Help");
  Sitting sitting{Game(settle({}))};
  CHECK_THAT(sitting.keys("se\n").message(), says("could be seat or settings"));
  CHECK(sitting.keys("set\n").view().title == "Settings");
}

TEST_CASE("one's mistake comes back as a puzzle until it is put right without help") {
  Reviewing review;
  review.keys("<Tab>").settle().open(openPuzzleList);
  CHECK(review.menu().rows.back().value == "1 to do");
  CHECK(review.click("Your mistakes").star().position == beforeTheMistake().position());
  CHECK_THAT(review.keys("m11-n10\n").settle().message(), says("the move of the game"));
  CHECK_THAT(review.keys("m11-m9\n").settle().message(), says("That costs"));
  CHECK_THAT(review.keys("solution\n\n").settle().message(), says("until you find it yourself"));
  CHECK(review.click("All puzzles").menu().rows.back().value == "1 to do");

  review.click("Your mistakes").keys(toText(betterMove()) + "\n");
  CHECK_THAT(review.settle().message(), says("Put right!"));
  CHECK_THAT(review.notes(), says("m11-n10") && says(toText(betterMove())));
  CHECK_THAT(review.click("All puzzles").click("Your mistakes").message(), says("No mistake of yours"));

  review.open(openReview, gameWithAMistake(), nullptr, ReviewOptions());
  review.keys("<Tab>").settle();
  CHECK(waitingMistakes(UserData(review.store, "")).empty());
  review.keys("keep\n").settle();
  CHECK(waitingMistakes(UserData(review.store, "")).size() == 1);
}

TEST_CASE("only a person's own mistakes are kept, and only for them") {
  Sitting sitting;
  Record record = gameWithAMistake();
  record.players[1] = Player::human("Bob");
  const auto keptBy = [&](const std::string& owner, const ReviewOptions& options) {
    Session session(sitting.store, {.visitor = !owner.empty(), .owner = owner});
    Keyboard keyboard(session);
    keyboard.open(openReview, record, nullptr, options);
    keyboard.keys("summary\n").settle();
    const std::vector<OwnMistake> waiting = waitingMistakes(UserData(sitting.store, owner));
    return std::any_of(waiting.begin(), waiting.end(), [](const OwnMistake& one) {
      return one.setup.start == beforeTheMistake().position();
    });
  };
  CHECK(keptBy("ada", {0}));
  CHECK_FALSE(keptBy("bob", {1}));
  CHECK_FALSE(keptBy("watcher", {}));
  CHECK_FALSE(keptBy("", {.isImported = true}));
  CHECK(keptBy("", {}));
}

TEST_CASE("playing on from a review makes a new game") {
  Reviewing review;
  review.keys("2\nplay\n");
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
  openReview(visit, gameWithAMistake(), nullptr, {});
  visit.page().enter("save " + sitting.data / "out.txt");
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
  CHECK(std::count_if(points.begin(), points.end(), [](const auto& point) {
          return point.hundredths.has_value();
        }) == (game.seats().count() > 1 ? game.plies() + 1 : 0));
  if (game.plies() == 0) return;
  review.keys("why\n").settle().keys("retry\n" + toText(game.history()[0].move) + "\n").settle();
  CHECK(std::ssize(review.board().moves) == game.seats().count());
}

TEST_CASE("whatever is pressed in a review, the game is still there afterwards") {
  const auto [name, pliesShort] = GENERATE(table<std::string, int>(
      {{"resigned", 0}, {"classic-finish-places-g-r-o-p", 0}, {"capture-7", 1}, {"classic-g", 2}}));
  const Record record{vectorGame(name, pliesShort)};
  Reviewing review(record);
  const std::vector<std::string> presses{"<Left>", "<Right>",     "<Up>",  "<Esc>",      "\n",
                                         "11\n",   "retry\n11\n", "!",     "-",          "why\n",
                                         "keep\n", "pass\n",      "end\n", "end\n<Left>"};
  std::mt19937 random(1);
  for (int press = 0; press < 60; ++press) {
    review.keys(presses[random() % presses.size()]);
    if (random() % 8 == 0)
      review.press(
          {.kind = Key::Kind::ClickMove, .item = record.game.plies() - static_cast<int>(random() % 6)});
    if (random() % 3 == 0) review.until([&] { return !review.session.page().isBusy(); });
    REQUIRE_THAT(review.message(), !says("went wrong"));
  }
  CHECK(review.keys("<Esc><Esc>end\n").star().position == record.game.position());
}

TEST_CASE("a review opens from the end screen and from the stored games") {
  Sitting sitting(gameWithAMistake().game);
  CHECK(sitting.keys("resign\nyes\n<Down>\n").view().title == "Review - Classic");
  CHECK_THAT(sitting.keys("end\n").view().status.text, says("Orange wins"));
  CHECK_THAT(sitting.keys("play\n").message(), says("game is over here"));
  CHECK(sitting.keys("<Esc>").view().corner.text == "Game over");
  sitting.open(openStoredGames);
  CHECK_THAT(sitting.keys("review 2\n").message(), says("no such game"));
  CHECK(sitting.keys("review\n").view().title == "Review - Classic");
}

TEST_CASE("a review in one window keeps the mistakes that another has found") {
  Sitting first;
  Store store(first.data.path());
  Session other(store, {});
  Keyboard second(other);
  second.open(openReview, gameWithAMistake(), nullptr, ReviewOptions());
  second.keys("summary\n").settle();
  first.open(openReview,
             Record{after("classic", "G,O", "n12-m13 d10-e11 m13-n12"), gameWithAMistake().players}, nullptr,
             ReviewOptions());
  first.keys("summary\n").settle();

  std::set<std::string> played;
  for (const OwnMistake& mistake : waitingMistakes(UserData(store, "")))
    played.insert(toText(mistake.played));
  CHECK((played.contains("m11-n10") && played.contains("m13-n12")));
}

TEST_CASE("mistakes wait in a queue, from which a damaged one is left out") {
  const Game capture = after("capture", "3", "i9-i13");
  std::mt19937 random(1);
  const OwnMistake other{{capture.rules(), capture.seats(), capture.position()},
                         randomMove(capture, random),
                         {200, randomMove(capture, random)}};
  const OwnMistake back{{Rules(), beforeTheMistake().seats(), beforeTheMistake().position()},
                        readMove("m11-n10"),
                        {160, betterMove()}};
  Sitting sitting;
  UserData& data = sitting.session.userData();
  const auto stored = [&] { return waitingMistakes(UserData(sitting.store, "")); };
  data.change([](Remembered& all) { all.mistakes.push_back({"classic", "G,O", "nonsense"}); });
  for (const OwnMistake& mistake : {back, back, other}) CHECK(keepMistake(data, mistake));
  postponeMistake(data, back);
  CHECK(stored() == std::vector{other, back});
  strikeOutMistake(data, other);
  CHECK_FALSE(keepMistake(data, other));
  CHECK(stored() == std::vector{back});
}

}  // namespace sternhalma
