#pragma once
// Exercises, their solver, and lessons, which are sequences of exercises.

#include <string>

#include "game/rules/game.h"
#include "game/rules/moves.h"

namespace sternhalma::coach {

/// What an exercise asks for. `Ladder` asks for a last move that gains `Exercise::amount` steps by itself.
/// `Block` asks for a move after which the next player can gain at most `amount` steps. `Middle` is `Gain`
/// with a move that ends in the middle of the board, and `Rear` is `Gain` with the player's last piece.
enum class Aim { Reach, Gain, Finish, Capture, Ladder, Block, Middle, Rear };
/// The names of the aims in the files of data/.
inline constexpr std::array<std::string_view, 8> kAimNames{"reach",  "gain",  "finish", "capture",
                                                           "ladder", "block", "middle", "rear"};

/// A position with something to achieve in it. Only one player moves, and all other pieces stand still.
struct Exercise {
  Setup setup;
  Aim aim = Aim::Reach;
  int moves = 1;
  int amount = 0;                     ///< The steps to gain, or the pieces to capture.
  Bitboard targets;                   ///< With `Aim::Reach`, the holes on which the last move may end.
  Bitboard movers = Bitboard::all();  ///< The holes on which a move may start.

  /// Whether a move of a race starts and ends where the exercise allows.
  bool allows(RaceMove move) const;
  /// Returns the value to compare with `amount`: the steps gained or pieces captured so far in `game`. For
  /// `Ladder` only the last move counts. For `Block` it is the most steps that the next player can gain.
  int achieved(const Game& game) const;
  /// Whether `game`, which must have started from `setup`, has met the aim.
  bool isMetBy(const Game& game) const;
  /// Returns the task in words, such as "Gain 8 steps in one move."
  std::string task() const;
  /// Returns why `game` can no longer meet the aim, such as "That gains 4 steps, not 8."
  std::string shortfallOf(const Game& game) const;
};

/// Finds moves that continue `game` to the exercise's aim. The search is exhaustive, so an empty result
/// proves that there is no solution.
std::vector<Move> solutionOf(const Exercise& exercise, Game game);
inline std::vector<Move> solutionOf(const Exercise& exercise) {
  return solutionOf(exercise, Game(exercise.setup));
}

/// Returns a slightly harder copy of `exercise`. `Finish` allows one move less, `Block` allows the rival one
/// step less, and the other aims ask for one step or piece more.
Exercise harderThan(Exercise exercise);

struct LessonStep {
  Exercise exercise;
  std::string text;
  std::string keys;    ///< Instructions for the screen.
  std::string typing;  ///< Instructions for the plain mode.
  std::string wrong;   ///< The message after a legal move that misses the aim.
  std::string right;
  bool mustBeTyped = false;
};

struct Lesson {
  std::string name;  ///< Identifies the lesson on the command line and in stored progress.
  std::string title;
  std::string about;
  std::vector<LessonStep> steps;
};

/// The lessons' texts are in English, as in data/lessons.json.
const std::vector<Lesson>& allLessons();
/// Returns one of those texts in the reader's language.
std::string lessonText(const std::string& english);

/// Returns why the last move of `game` is wrong for `step`, or "" if the aim can still be met.
std::string faultIn(const LessonStep& step, const Game& game);

}  // namespace sternhalma::coach
