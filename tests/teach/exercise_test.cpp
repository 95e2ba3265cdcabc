#include <algorithm>
#include <set>

#include "notation/position_text.h"
#include "rules/legal_moves.h"
#include "support/catch.h"
#include "support/games.h"
#include "teach/built_in_data.h"
#include "teach/lessons.h"
#include "teach/puzzle_maker.h"
#include "teach/puzzles.h"
#include "text/words.h"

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

TEST_CASE("the solver agrees with trying every move") {
  for (const Puzzle& puzzle : allPuzzles()) {
    if (puzzle.exercise.moves > 3) continue;
    INFO(puzzle.name());
    Game game(puzzle.exercise.setup);
    CHECK_FALSE(canBeMet(harderThan(puzzle.exercise), game));
  }
}

TEST_CASE("the generator makes the puzzles that are built in") {
  const std::vector<std::string> lines = split(makePuzzles(1, 1), '\n');
  CHECK(std::count_if(lines.begin(), lines.end(),
                      [](const auto& line) { return line.starts_with("{\"aim\""); }) == 12);
  for (const std::string& line : lines)
    CHECK(std::string_view(kSternhalmaPuzzles).find(line) != std::string_view::npos);
}

TEST_CASE("any solution that meets the aim counts") {
  const Exercise finish{setupOf("classic", "G", "G/GG/G1G/GGGG/6G6/12/11/10/9/10/11/12/13/4/3/2/1 1"),
                        Aim::Finish, 2};
  CHECK(solves(finish, {readMove("d12-c13"), readMove("e13-d12")}));
  CHECK(solves(finish, {readMove("e13-e15"), readMove("e15-c13")}));
  CHECK_FALSE(solves(finish, {readMove("e13-f14"), readMove("f14-e15"), readMove("e15-c13")}));
}

TEST_CASE("each puzzle has its day before any comes again") {
  std::set<int> seen;
  int days = 0;
  for (const auto& [month, length] : {std::pair{"01", 31}, {"02", 28}, {"03", 31}, {"04", 30}}) {
    for (int day = 1; day <= length; ++day, ++days) {
      seen.insert(puzzleOfTheDay(std::string("2027-") + month + "-" + std::to_string(day)));
    }
  }
  CHECK(std::ssize(seen) == days);
  CHECK(*seen.rbegin() < std::ssize(allPuzzles()));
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
