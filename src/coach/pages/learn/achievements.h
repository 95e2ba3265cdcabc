#pragma once

#include "coach/teach/puzzles.h"
#include "store/user_data.h"

namespace sternhalma::coach {

const Puzzle& todaysPuzzle();

/// A person's progress through the lessons and puzzles. A lesson is given by its index in `allLessons`.
class Achievements {
 public:
  explicit Achievements(store::UserData& userData) : userData_(userData) {}

  bool hasLearned(int lesson) const { return !userData_.get(keyOf(allLessons()[lesson])).empty(); }
  void noteLearned(int lesson) { userData_.set(keyOf(allLessons()[lesson]), "done"); }
  int lessonsLearned() const;
  /// Returns the first lesson that is not done.
  std::optional<int> nextLesson() const;

  bool hasSolved(const Puzzle& puzzle) const { return !userData_.get(keyOf(puzzle)).empty(); }
  bool hasSolvedToday() const;
  void noteSolved(const Puzzle& puzzle);
  /// Counts the solved puzzles of one list, or of all lists.
  int puzzlesSolved(std::optional<int> list = {}) const;
  /// Returns the first unsolved puzzle, or null if there is none.
  const Puzzle* nextPuzzle() const;
  /// Returns the next unsolved puzzle of one kind or of any, wrapping at the end. If all of those are solved,
  /// returns the next of them.
  const Puzzle& puzzleAfter(const Puzzle& puzzle, std::optional<Aim> kind = {}) const;

  /// Returns the fewest moves in which the solitaire challenge has been finished.
  std::optional<int> bestSolitaire() const { return userData_.all().bestSolitaire(); }
  /// Records a finished solitaire challenge. Returns whether `moves` is a new best.
  bool noteSolitaire(int moves);
  /// Returns, for example, "Par is 27. Your best is 35."
  std::string solitaireRecord() const;

 private:
  static std::string keyOf(const Lesson& lesson) { return "lesson." + lesson.name; }
  static std::string keyOf(const Puzzle& puzzle) { return "puzzle." + puzzle.name(); }

  store::UserData& userData_;
};

}  // namespace sternhalma::coach
