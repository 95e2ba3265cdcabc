#pragma once
// Finds a person's costliest habit, and leads them to the lesson and the puzzles for it.

#include "base/os/background.h"
#include "coach/teach/reasons.h"
#include "coach/teach/strengths.h"
#include "terminal/page/session.h"

namespace sternhalma::coach {

/// Opens a menu with each habit's lesson and puzzles. `introduction` says whose habits they are.
void openHabits(terminal::Session& session, std::vector<terminal::Text> introduction,
                std::vector<const Habit*> habits);

/// Reviews a person's latest games on a background thread, so that nothing needs to be stored.
class HabitSearch {
 public:
  explicit HabitSearch(terminal::Session& session) : session_(session), work_(session.waker()) {}

  /// Begins afresh with the games of one kind that count for `person`. `results` must be oldest first.
  void start(const std::vector<ScoreSheet>& results, const std::string& person, GameKind kind);
  /// Collects the thread's result. Returns whether the search has just ended.
  bool update();
  bool isRunning() const { return work_.isRunning(); }
  /// Returns the costliest habit, or null if there is none yet.
  const Habit* habit() const { return habit_; }
  /// Says what the search has found, or returns "" if it had no game to review.
  std::string inWords() const;

 private:
  terminal::Session& session_;
  int games_ = 0;
  const Habit* habit_ = nullptr;
  std::string person_;
  Background<HabitTally> work_;
};

}  // namespace sternhalma::coach
