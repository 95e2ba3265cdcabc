#include "base/os/files.h"
#include "support/catch.h"
#include "support/program.h"

namespace sternhalma {
namespace {

const std::string kGameWithAMistake = "[Player1 \"human:Ada\"]\n1. n10-m11 d10-e11\n2. m11-n10 b12-d10-f12\n";

std::string plainly(const std::string& words, const std::string& input, const Scratch& data) {
  const Outcome outcome = runSternhalma(wordsOf(words + " --data " + data.path()), input);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

}  // namespace

TEST_CASE("a newcomer does the first lesson with the keys that it names") {
  Program program("learn --no-animation");
  program.send(keys::kEnter);
  program.expect("Part 1 of 3");
  program.send(keys::kEnter + keys::kRight + keys::kEnter);
  program.expect("The goal is at the top, so step upwards.");
  program.send(keys::kEnter + keys::kUp + keys::kEnter + keys::kEnter);
  program.expect("Part 2 of 3");
  program.send(keys::kEnter + keys::kLeft + keys::kEnter + keys::kEnter + keys::kEnter + keys::kUp +
               keys::kEnter);
  program.expect("Lesson complete!");
  CHECK_THAT(runSternhalma({"learn", "--data", program.path()}).out, says("1. Steps: done."));
}

TEST_CASE("a puzzle of the capture game is solved on the screen") {
  Program program("puzzles easy-6 --no-animation");
  program.expect("Capture 3 pieces in one");
  program.enter("solution");
  program.expect("Play ");
  const std::string line = program.line(21);
  program.enter(line.substr(6, line.find('.') - 6));
  program.expect("Next puzzle");
}

TEST_CASE("a review draws its graph and the better move, at any size") {
  const Scratch files;
  writeFileAtomically(files / "game.txt", kGameWithAMistake);
  Program program("review " + files / "game.txt");
  program.send(keys::kTab);
  program.expect("A mistake that costs");
  program.expect("Ada's chances fall");
  CHECK_THAT(program.screen(), says("1. G n10-m11") && says("2. G m11-n10?") && !says("}"));
  program.send("!");
  program.expect("The best move is");
  CHECK_THAT(program.screen(), says(" 50% ") && says("^") && says("/!") && says("(G)"));
  for (const auto& [columns, rows] : {std::pair{40, 22}, {60, 20}, {200, 60}}) {
    program.resize(columns, rows);
    program.send(keys::kLeft);
    program.expect("plays d10-e11");
    program.send(keys::kRight);
    program.expect("mistake that costs");
  }
  program.enter("quit");
  CHECK(program.waitForExit() == 0);
}

TEST_CASE("lessons, puzzles and progress have a plain form") {
  const Scratch data;
  CHECK_THAT(plainly("learn hops", "l12-k11\nl12-j14\nl14-j12\nk13-i15\n", data),
             says("Green: l12.\nOrange: k13.\nReach j14 in one move.") && says("That ends on k11.") &&
                 says("Lesson complete!"));
  CHECK_THAT(plainly("puzzles daily", "hint\n", data),
             says("Puzzle of the day") && says("Hint: move the piece on"));
  CHECK_THAT(plainly("puzzles solitaire", "n10-m9\n", data), says("Par is 27."));
  CHECK_THAT(plainly("puzzles solitaire", "", data), says("1 move made"));
  CHECK_THAT(plainly("progress", "", data), says("Lessons: 1 of 14.") && says("Play level 0.5 next"));
  CHECK(runSternhalma({"learn", "15"}).status == 2);
  CHECK(runSternhalma({"puzzles", "easy-99"}).status == 2);
}

TEST_CASE("a plain review keeps in step with a script, and exports its comments") {
  const Scratch data;
  writeFileAtomically(data / "game.txt", kGameWithAMistake);
  const std::string said = plainly("review " + data / "game.txt", "next\nmistake\nhint\ngraph\nend\n", data);
  CHECK_THAT(
      said, says("Round 1 of 2.") && says("Round 2 of 2. Ada (green) plays m11-n10. A mistake that costs") &&
                says("The best move is") && says("Ada's chances of winning:\nRound 1: ") && says("The end."));
  CHECK_THAT(plainly("review --export " + data / "game.txt", "", data),
             says("m11-n10 {A mistake that costs"));
  CHECK_THAT(plainly("review --json " + data / "game.txt", "", data), says(R"("decisive":{"1":[3],"2":[)"));
  CHECK(runSternhalma({"review", "--json", "--export", data / "game.txt"}).status == 2);
  CHECK(runSternhalma({"review", "--data", data.path()}).status == 1);
}

}  // namespace sternhalma
