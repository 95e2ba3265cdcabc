#pragma once

#include "base/text/language.h"
#include "coach/teach/exercise.h"
#include "game/rules/move_tree.h"
#include "terminal/page/board/board.h"

namespace sternhalma::coach {

/// Whether `key` is an Esc that should close the page, since the board has no piece to put down and no menu
/// to close. `offers` are the page's own choices.
bool leavesExercise(const terminal::Key& key, const terminal::Board& board,
                    const std::vector<terminal::Choice>& offers);

/// A page at which one person works at an exercise, with no opponent. Lessons, puzzles and the solitaire
/// challenge derive from it.
class ExercisePage : public terminal::Page {
 public:
  void update() override { board_.update(); }
  Deadline deadline() const override { return board_.deadline(); }

 protected:
  ExercisePage(terminal::Session& session, const Exercise& exercise,
               const terminal::Button& button = terminal::Button::of("hint", tr("hint")));

  bool onKey(const terminal::Key& key) override;
  void onLine(const std::string& line) override;
  /// Returns the board's view without the list of players. A one-move exercise has no list of moves either.
  terminal::View boardView() const;
  /// Adds the actions `hint` and `solution`. Both search exhaustively, so they suit only short exercises.
  void addHelpingActions(terminal::Actions& actions, std::function<void()> solve);
  /// Adds the actions `undo`, `restart` and `back`, and the board's own actions. If `isRestartGrave` is set,
  /// the word `restart` must be typed in full.
  void addBoardActions(terminal::Actions& actions, bool isRestartGrave = false);

  terminal::Board& board() { return board_; }
  const terminal::Board& board() const { return board_; }
  const Game& game() const { return tree_.game(); }
  const Exercise& exercise() const { return exercise_; }
  bool isDone() const { return exercise_.isMetBy(game()); }

  /// Switches to another exercise, and replays `moves` in it up to the first illegal move.
  void begin(const Exercise& exercise, const std::vector<Move>& moves = {});
  /// Goes back to the position after `plies` moves.
  virtual void rewind(int plies);
  /// Returns the game as it would be after a move. Throws Refused with the reason if the move is illegal.
  Game tried(const Move& move);
  /// Makes and shows a legal move.
  void make(const Move& move);
  /// Shows and returns the remaining moves of a solution, and marks the first on the board. Throws Refused if
  /// the exercise is done or can no longer be solved.
  std::vector<Move> showSolution(bool hasRestarted = false);
  /// In the plain mode, prints where the pieces stand and what the task is.
  void speakExercise() const;

 private:
  virtual void onMove(const Move& move) = 0;
  /// Returns the choices to offer once the exercise is done. Entering an empty line picks the first choice.
  virtual std::vector<terminal::Choice> choices() const = 0;

  std::vector<terminal::Text> help(const std::vector<terminal::Text>& actionList) const final {
    return board_.help(actionList);
  }
  std::vector<Move> restOfSolution() const;
  std::vector<terminal::Choice> offers() const {
    return isDone() ? choices() : std::vector<terminal::Choice>();
  }

  Exercise exercise_;
  MoveTree tree_;
  terminal::Board board_;
};

}  // namespace sternhalma::coach
