#pragma once
// The puzzles that come with the program.

#include <array>

#include "base/text/language.h"
#include "coach/teach/exercise.h"

namespace sternhalma::coach {

/// The grades, as they are typed and stored.
inline constexpr std::array<std::string_view, 4> kGrades{"easy", "medium", "hard", "expert"};
inline constexpr std::array kGradeTitles{Phrase("puzzles", "Easy"), Phrase("puzzles", "Medium"),
                                         Phrase("puzzles", "Hard"), Phrase("puzzles", "Expert")};
/// Each grade has a list of its race puzzles. The capture puzzles of all grades share one more list.
inline constexpr int kCaptureList = kGrades.size();

/// The fewest moves in which ten pieces can cross the board alone.
inline constexpr int kSolitairePar = 27;

/// An exercise whose aim is the best result that is possible in its position. The review calls none of its
/// solutions a mistake.
struct Puzzle {
  int grade = 0;
  int number = 0;  ///< The number within the grade. Numbers have gaps, and are never reused.
  Exercise exercise;

  int list() const { return exercise.aim == Aim::Capture ? kCaptureList : grade; }
  /// Such as "easy-7". Identifies the puzzle on the command line and in stored progress.
  std::string name() const;
  /// Such as "Easy 7".
  std::string title() const;
  /// Such as "Longest chain".
  std::string kind() const;
};

/// Returns the race puzzles from the easiest to the hardest, and then the capture puzzles in that order.
const std::vector<Puzzle>& allPuzzles();
/// Returns null if no puzzle has that name.
const Puzzle* puzzleNamed(std::string_view name);

/// Returns the puzzle for a date such as `2026-12-25`. No puzzle repeats until all have been used.
const Puzzle& puzzleOfTheDay(const std::string& date);

/// Returns a sentence or two that explain why the moves of `solved` solve the puzzle.
std::string ideaOf(const Exercise& exercise, const Game& solved);

}  // namespace sternhalma::coach
