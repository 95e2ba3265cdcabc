// Parses the lessons and puzzles in data/, which are embedded in the program. Their JSON fields are described
// in docs/programming/storage.md.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/os/platform.h"
#include "base/text/words.h"
#include "coach/teach/exercise.h"
#include "coach/teach/puzzles.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "game/notation/setup_choice.h"

extern "C" const char kSternhalmaLessons[], kSternhalmaPuzzles[];
STERNHALMA_EMBED(kSternhalmaLessons, ".incbin \"" STERNHALMA_TEACHING "/lessons.json\"\n");
STERNHALMA_EMBED(kSternhalmaPuzzles, ".incbin \"" STERNHALMA_TEACHING "/puzzles.json\"\n");

namespace sternhalma::coach {
namespace {

Bitboard readHoles(const std::string& names) {
  Bitboard holes;
  for (const std::string& name : wordsOf(names)) holes.add(readHole(name));
  return holes;
}

Setup readExerciseSetup(const nlohmann::json& fields) {
  const Rules rules = readRules(fields.value("rules", "classic"));
  if (fields.contains("position")) {
    return settle({.rules = rules, .position = readPosition(fields["position"].get<std::string>())});
  }
  // Build the setup without the usual checks of `settle`. A lesson places too few pieces to pass them.
  Setup setup{rules, rules.isCapture() ? Seats::forCapture(1) : Seats({{Colour::Green}}), {}};
  for (const auto& pieces : fields.at("pieces").items()) {
    for (const Hole hole : readHoles(pieces.value()))
      setup.start.put(hole, colourOfLetter(pieces.key().at(0)));
  }
  return setup;
}

Exercise readExercise(const nlohmann::json& fields) {
  const std::string aim = fields.at("aim");
  const auto* const known = std::ranges::find(kAimNames, aim);
  if (known == kAimNames.end()) throw std::logic_error(aim + " is not an aim");
  return {readExerciseSetup(fields),
          static_cast<Aim>(known - kAimNames.begin()),
          fields.value("moves", 1),
          fields.value("amount", 0),
          readHoles(fields.value("targets", "")),
          fields.contains("movers") ? readHoles(fields["movers"]) : Bitboard::all()};
}

std::vector<Lesson> readLessons() {
  std::vector<Lesson> lessons;
  for (const auto& fields : nlohmann::json::parse(kSternhalmaLessons)) {
    Lesson lesson{fields.at("name"), fields.at("title"), fields.at("about")};
    for (const auto& step : fields.at("steps")) {
      lesson.steps.push_back({readExercise(step), step.at("text"), step.value("keys", ""),
                              step.value("typing", ""), step.at("wrong"), step.at("right"),
                              step.value("typed", false)});
    }
    lessons.push_back(std::move(lesson));
  }
  return lessons;
}

std::vector<Puzzle> readPuzzles() {
  const auto grades = nlohmann::json::parse(kSternhalmaPuzzles);
  std::vector<Puzzle> puzzles;
  for (int grade = 0; grade < std::ssize(kGrades); ++grade) {
    for (const auto& fields : grades.at(std::string(kGrades[grade])))
      puzzles.push_back({grade, fields.at("number"), readExercise(fields)});
  }
  std::ranges::stable_sort(puzzles, {}, &Puzzle::list);
  return puzzles;
}

}  // namespace

const std::vector<Lesson>& allLessons() {
  static const std::vector<Lesson> lessons = readLessons();
  return lessons;
}

const std::vector<Puzzle>& allPuzzles() {
  static const std::vector<Puzzle> puzzles = readPuzzles();
  return puzzles;
}
}  // namespace sternhalma::coach
