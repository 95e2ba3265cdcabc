#include "coach/pages/learn/achievements.h"
#include "coach/pages/pages.h"
#include "home/menus/pages.h"
#include "home/pages/sitting.h"
#include "support/catch.h"

namespace sternhalma {
namespace {

void typeSolution(Keyboard& sitting, const Exercise& exercise) {
  for (const Move& move : solutionOf(exercise)) sitting.keys(toText(move) + "\n");
}

/// As the next visit would find it.
template <typename Question>
auto remembered(Sitting& sitting, Question question) {
  UserData userData(sitting.store, "");
  return question(Achievements(userData));
}

int puzzlesRemembered(Sitting& sitting) {
  return remembered(sitting, [](const Achievements& done) { return done.puzzlesSolved(); });
}

bool offersLessons(const Keyboard& sitting) {
  return sitting.menu().introduction.back().text.starts_with("New to the game?");
}

}  // namespace

TEST_CASE("every lesson can be played through, one after another, and is remembered") {
  Sitting sitting;
  sitting.open(openStartPage);
  CHECK(offersLessons(sitting));
  sitting.keys("learn\n\n");
  int learned = 0;
  for (const Lesson& lesson : allLessons()) {
    for (const LessonStep& step : lesson.steps) {
      CHECK_THAT(sitting.view().title, says(lesson.title));
      typeSolution(sitting, step.exercise);
      CHECK_THAT(sitting.message(), says("Right. ") && says(step.right));
      sitting.keys("\n");
    }
    CHECK(remembered(sitting, [](const Achievements& done) { return done.lessonsLearned(); }) == ++learned);
  }
  CHECK(sitting.view().title == "Lessons");
  CHECK_FALSE(offersLessons(sitting.keys("<Esc>")));
}

TEST_CASE("a wrong try in a lesson is not made, and gets a reason") {
  Sitting sitting;
  sitting.open(openLesson, 2);
  const Position start = sitting.star().position;
  CHECK(sitting.keys("m11-k13\n").message() == "That gains 2 steps, not 4. From k13 there is another hop.");
  CHECK_THAT(sitting.keys("l12-k11\n").message(), says("is orange"));
  CHECK(sitting.keys("\n<Right>\n").cursor() == "m11");
  CHECK(sitting.star().position == start);
  CHECK_THAT(sitting.keys("pieces\n").message(), says("Orange: j14 l12"));
}

TEST_CASE("what a lesson says of a later move is true of the board") {
  Sitting sitting;
  sitting.open(openLesson, 5);
  CHECK_THAT(sitting.keys("j16-j14\nm11-g13\n").message(),
             says("The piece on m11 can go further") && !says("needs a piece"));
}

TEST_CASE("Esc puts a piece down or closes the menu, and otherwise leaves a lesson or a puzzle") {
  Sitting sitting;
  sitting.open(openLessonList);
  sitting.open(openLesson, 0);
  CHECK_THAT(sitting.keys("\n<Esc>/<Esc>").view().title, says("Lesson 1 of"));
  CHECK(sitting.keys("<Esc>").view().title == "Lessons");
  sitting.open(openPuzzle, *puzzleNamed("easy-2"));
  CHECK(sitting.keys("<Esc>").view().title == "Lessons");
}

TEST_CASE("the lesson on typing wants its moves typed") {
  Sitting sitting;
  sitting.open(openLesson, 4);
  CHECK_THAT(sitting.keys("\n").at("j12").keys("\n").message(), says("That is k11-j12. Now type"));
  CHECK_THAT(sitting.keys("K11 J12\n").message(), says("Right."));
}

TEST_CASE("a lesson with a skipped part is not done") {
  Sitting sitting;
  sitting.open(openLesson, 0);
  CHECK_THAT(sitting.keys("next\nnext\ne13-d12\n").message(), says("once you have played every part"));
  CHECK_FALSE(Achievements(sitting.session.userData()).hasLearned(0));
}

TEST_CASE("every puzzle can be solved on its page") {
  Sitting sitting;
  sitting.open(openStartPage);
  sitting.keys("puzzles\n\n");
  for (const Puzzle& puzzle : allPuzzles()) {
    typeSolution(sitting, puzzle.exercise);
    CHECK_THAT(sitting.message(), says("Solved!"));
    CHECK(sitting.board().notes.size() == 1);
    sitting.keys("\n");
  }
  CHECK(puzzlesRemembered(sitting) == std::ssize(allPuzzles()));
  CHECK(Achievements(sitting.session.userData()).hasSolvedToday());
}

TEST_CASE("a puzzle lets a wrong beginning be played, and counts unless its solution was shown") {
  Sitting sitting;
  sitting.open(openPuzzle, *puzzleNamed("easy-2"));
  const Exercise& finishInTwo = puzzleNamed("easy-2")->exercise;
  CHECK_THAT(sitting.keys("f10-g9\nhint\n").message(), says("cannot be done from here"));
  CHECK_THAT(sitting.keys("g9-h8\n").message(), says("does not fill the goal"));
  CHECK(sitting.star().position == finishInTwo.setup.start);
  CHECK(sitting.keys("solution\n").star().suggestion == solutionOf(finishInTwo).front());
  typeSolution(sitting, finishInTwo);
  CHECK(puzzlesRemembered(sitting) == 0);
  sitting.open(openPuzzle, *puzzleNamed("easy-2"));
  typeSolution(sitting.keys("hint\n"), finishInTwo);
  CHECK(puzzlesRemembered(sitting) == 1);
}

TEST_CASE("a solution is played out on the board, and then its idea is said") {
  Sitting sitting;
  sitting.open(openPuzzle, *puzzleNamed("easy-31"));
  const Exercise& ladder = puzzleNamed("easy-31")->exercise;
  Game solved(ladder.setup);
  for (const Move& move : solutionOf(ladder)) solved.play(move);
  sitting.keys("solution\n");
  CHECK(sitting.session.page().deadline().has_value());
  CHECK(sitting.keys("\n").star().position == solved.position());
  CHECK_THAT(sitting.board().notes.at(0).text, says("Build, then climb"));
  CHECK(puzzlesRemembered(sitting) == 0);
}

TEST_CASE("a solved puzzle is known by its name, whatever has been left out before it") {
  Sitting sitting;
  for (const char* name : {"puzzle.easy-1", "puzzle.easy-7"})
    sitting.session.userData().set(name, "2026-01-01");
  sitting.open(openPuzzleList);
  CHECK(puzzlesRemembered(sitting) == 1);
  const View view = sitting.keys("easy\n7\n").view();
  CHECK_THAT(view.title, says("Easy 7"));
  CHECK(view.corner.text == "Solved");
}

TEST_CASE("capture puzzles have their own list, and the next puzzle is of the same game") {
  Sitting sitting;
  sitting.open(openPuzzleList);
  for (const MenuRow& row : sitting.keys("easy\n").menu().rows) CHECK_THAT(row.label, !says("Capture"));
  CHECK_THAT(sitting.keys("2\nnext\n").view().title, says("Easy 5 - Finish"));
  CHECK(sitting.keys("back\n<Esc>captures\n").menu().rows.at(0).label == "Easy 6");
  CHECK_THAT(sitting.keys("easy 6\nnext\n").view().title, says("Easy 9 - Capture"));
}

TEST_CASE("the solitaire challenge keeps an unfinished try, and the best result") {
  const Game game = readRecord(testFile("vectors/games/classic-g.txt")).game;
  Sitting sitting;
  const auto cross = [&] {
    for (const Game::Ply& ply : game.history()) {
      sitting.keys(toText(ply.move) + "\n");
      if (ply.round == 5) sitting.open(openSolitaire);
    }
  };
  sitting.open(openSolitaire);
  cross();
  CHECK_THAT(sitting.message(), says(std::to_string(game.plies() - 27) + " over par. That is your best!"));
  sitting.keys("restart\nn10-m9\nm9-n10\n");
  cross();
  CHECK_THAT(sitting.message(), says("Your best is " + std::to_string(game.plies())));
  CHECK(remembered(sitting, [](const Achievements& done) { return done.bestSolitaire(); }) == game.plies());
}

}  // namespace sternhalma
