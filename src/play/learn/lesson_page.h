#pragma once

#include "play/learn/exercise_page.h"
#include "teach/lessons.h"

namespace sternhalma {

/// One lesson, step by step. A move that misses the aim is not made, and gets a reason.
class LessonPage : public ExercisePage {
 public:
  /// `lesson` is an index into `allLessons`.
  LessonPage(Session& session, int lesson);

  void arrive() override { speakStep(); }

 protected:
  void onMove(const Move& move) override;
  void onKey(const Key& key) override;
  void onLine(const std::string& line) override;
  std::vector<Choice> choices() const override;
  View content() const override;
  std::vector<Word> words() override;

 private:
  const Lesson& lesson() const { return allLessons()[lesson_]; }
  const LessonStep& step() const { return lesson().steps[step_]; }
  bool isLastStep() const { return step_ + 1 == std::ssize(lesson().steps); }
  std::vector<Text> explanation() const;
  void speakStep() const;
  void next();

  int lesson_;
  int step_ = 0;
  bool hasSkipped_ = false;
  bool isTyping_ = false;  ///< Whether the latest input was a line, and not a key.
};

}  // namespace sternhalma
