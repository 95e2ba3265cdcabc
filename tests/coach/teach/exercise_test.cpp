#include "coach/teach/exercise.h"

#include <algorithm>
#include <set>

#include "base/text/words.h"
#include "coach/teach/puzzle_maker.h"
#include "coach/teach/puzzles.h"
#include "computer/engine/analysis.h"
#include "game/notation/position_text.h"
#include "game/rules/moves.h"
#include "support/catch.h"
#include "support/games.h"

namespace sternhalma {
namespace {

bool solves(const Exercise& exercise, const std::vector<Move>& moves) {
  Game game(exercise.setup);
  return std::none_of(moves.begin(), moves.end(),
                      [&](const Move& move) { return game.play(move).has_value(); }) &&
         exercise.isMetBy(game);
}

/// With no pruning, and through nothing but the rules.
bool canBeMet(const Exercise& exercise, Game& game) {
  if (exercise.isMetBy(game)) return true;
  if (game.plies() == exercise.moves) return false;
  for (const Move& move : legalMoves(game.rules(), game.seats(), game.position())) {
    game.play(move);
    const bool met = canBeMet(exercise, game);
    game.undo();
    if (met) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("every puzzle can be solved, and no better") {
  std::set<std::string> positions;
  for (const Puzzle& puzzle : allPuzzles()) {
    INFO(puzzle.name());
    CHECK(solves(puzzle.exercise, solutionOf(puzzle.exercise)));
    CHECK(solutionOf(harderThan(puzzle.exercise)).empty());
    positions.insert(toText(puzzle.exercise.setup.start, puzzle.exercise.setup.seats));
  }
  CHECK(positions.size() == allPuzzles().size());
  CHECK(positions.size() >= 100);
}

TEST_CASE("the review calls no move a mistake that a lesson or a puzzle praises") {
  const auto check = [](const std::string& name, const Exercise& exercise) {
    INFO(name);
    CHECK(costOfSolutions(exercise) < leastMistake(exercise.setup.rules));
  };
  for (const Lesson& lesson : allLessons()) {
    for (const LessonStep& step : lesson.steps) check(step.text, step.exercise);
  }
  for (const Puzzle& puzzle : allPuzzles()) check(puzzle.name(), puzzle.exercise);
  const Exercise retreat{
      .setup = {Rules(), *Seats::standard(2, 1), after("classic", "G,O", "n10-m11 d10-e11").position()},
      .targets = holes("n10"),
      .movers = holes("m11")};
  CHECK(costOfSolutions(retreat) >= leastMistake(Rules()));
}

TEST_CASE("the solver agrees with trying every move") {
  for (const Puzzle& puzzle : allPuzzles()) {
    if (puzzle.exercise.moves > 3) continue;
    INFO(puzzle.name());
    Game game(puzzle.exercise.setup);
    CHECK_FALSE(canBeMet(harderThan(puzzle.exercise), game));
  }
}

TEST_CASE("the generator makes the puzzles that are built in") {
  const std::string builtIn = testFile("../src/coach/teach/data/puzzles.json");
  int made = 0;
  // Other puzzles may be missing because of the engine's verdict. A shortest finish is always sound.
  const auto isFinish = [](const Exercise& exercise) { return exercise.aim == Aim::Finish; };
  for (const std::string& line : split(makePuzzles(1, 1, isFinish), '\n')) {
    // The numbers depend on how many puzzles are made, so they are not compared.
    const std::size_t aim = line.find("\"aim\"");
    if (aim == std::string::npos) continue;
    CHECK(builtIn.find(line.substr(aim)) != std::string::npos);
    ++made;
  }
  CHECK(made == 3);  // One of the four is dull.
}

TEST_CASE("a puzzle keeps the name that release 1.0 gave it") {
  CHECK(puzzleNamed("easy-7")->exercise.setup ==
        setupOf("classic", "G,O", "1/2/2O/OOO1/3OO1O1O4/3O4O3/11/10/9/4G5/11/5G2G3/3GG3G4/GG2/G2/1G/1 1"));
  CHECK(puzzleNamed("expert-30")->exercise.aim == Aim::Capture);
  CHECK(puzzleNamed("easy-31")->exercise.aim == Aim::Ladder);
  CHECK(puzzleNamed("easy-1") == nullptr);
}

TEST_CASE("no puzzle is dull") {
  std::vector<Exercise> earlier;
  for (const Puzzle& puzzle : allPuzzles()) {
    INFO(puzzle.name());
    CHECK_FALSE(isDull(puzzle.exercise, earlier));
    earlier.push_back(puzzle.exercise);
  }
  const auto finishFrom = [](const std::string& rows) {
    return Exercise{setupOf("classic", "G", rows + "/11/10/9/10/11/12/13/4/3/2/1 1"), Aim::Finish, 2};
  };
  const Exercise left = finishFrom("G/GG/G1G/GGGG/13/4G7"), right = finishFrom("G/GG/G1G/GGGG/13/7G4");
  CHECK_FALSE(isDull(left, {}));
  CHECK(isDull(left, {right}));
  CHECK(isDull(finishFrom("G/GG/GGG/1GG1/4G3G4/12"), {}));
}

TEST_CASE("a solved puzzle says what the idea was, of the moves that were played") {
  const auto idea = [](const char* seats, const char* position, Aim aim, int amount, const char* moves) {
    const Game game = after("classic", seats, moves, position);
    const Exercise exercise{game.setup(), aim, game.plies(), amount};
    REQUIRE(exercise.isMetBy(game));
    return ideaOf(exercise, game);
  };
  CHECK(idea("G", "G/GG/G1G/GGGG/6G6/12/11/10/9/10/11/12/13/4/3/2/1 1", Aim::Finish, 0, "d12-c13 e13-d12") ==
        "Prepare first: d12-c13 brings no piece in, but clears d12 for e13-d12.");
  CHECK(
      idea("G", "1/2/3/4/13/12/11/10/9/6G3/11/5G6/5G7/4/3/2/1 1", Aim::Ladder, 4, "j16-j14 m11-i15") ==
      "Build, then climb: j16-j14 gives m11-k13-i15 a piece to hop over. That gains 4 steps, where the best "
      "move at the start gained 2.");
  const char* const threatened = "1/2/3/4/6O6/6O5/11/6G3/9/7G2/11/12/13/4/3/2/1 1";
  CHECK(idea("G,O", threatened, Aim::Block, 2, "h16-g15") ==
        "Orange threatened e13-g15-i17-k19, for 6 steps. Your piece fills the landing on g15, so the most is "
        "now 2.");
  CHECK_THAT(idea("G,O", threatened, Aim::Block, 2, "h16-g17"), says("You took away its rung on h16"));
}

TEST_CASE("any solution that meets the aim counts") {
  const Exercise finish{setupOf("classic", "G", "G/GG/G1G/GGGG/6G6/12/11/10/9/10/11/12/13/4/3/2/1 1"),
                        Aim::Finish, 2};
  CHECK(solves(finish, {readMove("d12-c13"), readMove("e13-d12")}));
  CHECK(solves(finish, {readMove("e13-e15"), readMove("e15-c13")}));
  CHECK_FALSE(solves(finish, {readMove("e13-f14"), readMove("f14-e15"), readMove("e15-c13")}));
}

TEST_CASE("each puzzle has its day before any comes again") {
  std::set<std::string> seen;
  int days = 0;
  for (const auto& [month, length] : {std::pair{"01", 31}, {"02", 28}, {"03", 31}, {"04", 30}}) {
    for (int day = 1; day <= length; ++day, ++days) {
      seen.insert(puzzleOfTheDay(std::string("2027-") + month + "-" + std::to_string(day)).name());
    }
  }
  CHECK(std::ssize(seen) == days);
}

TEST_CASE("in every lesson the right moves pass, and each other move gets a reason") {
  for (const Lesson& lesson : allLessons()) {
    for (const LessonStep& step : lesson.steps) {
      INFO(lesson.name << ": " << step.text);
      const Exercise& exercise = step.exercise;
      CHECK(solves(exercise, solutionOf(exercise)));
      if (exercise.aim != Aim::Reach) CHECK(solutionOf(harderThan(exercise)).empty());
      for (const Move& move : legalMoves(exercise.setup.rules, exercise.setup.seats, exercise.setup.start)) {
        Game game(exercise.setup);
        game.play(move);
        const std::string fault = faultIn(step, game);
        CHECK(fault.empty() == canBeMet(exercise, game));
        CHECK((fault.empty() || fault.ends_with(step.wrong)));
      }
    }
  }
}

}  // namespace sternhalma
