#include "teach/lessons.h"

#include <fmt/core.h>

#include "teach/built_in_data.h"
#include "teach/exercise_json.h"

namespace sternhalma {
namespace {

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

}  // namespace

const std::vector<Lesson>& allLessons() {
  static const std::vector<Lesson> lessons = readLessons();
  return lessons;
}

std::string faultIn(const LessonStep& step, const Game& game) {
  const Exercise& exercise = step.exercise;
  if (!exercise.movers.has(game.history().back().move.from()))
    return "That is the wrong piece. " + step.wrong;
  if (exercise.isMetBy(game) || !solutionOf(exercise, game).empty()) return "";
  return fmt::format("{} {}", exercise.shortfallOf(game), step.wrong);
}

}  // namespace sternhalma
