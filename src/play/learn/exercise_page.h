#pragma once

#include "play/board/board_page.h"
#include "teach/exercise.h"

namespace sternhalma {

/// A board on which one person works at an exercise, and nobody answers.
class ExercisePage : public BoardPage {
 public:
  ExercisePage(Session& session, const Exercise& exercise);

 protected:
  const Game& game() const override { return game_; }
  /// The board with the task as its message, and an empty panel.
  View content() const override;
  void onLine(const std::string& line) override;
  std::vector<Word> words() override;
  /// `hint` and `solution`, which search to the end and so are only for short exercises.
  std::vector<Word> helpingWords();

  const Exercise& exercise() const { return exercise_; }
  bool isDone() const { return exercise_.isMetBy(game_); }
  bool hasSeenSolution() const { return seenSolution_; }

  /// Sets another exercise, or with `restart` the same one again.
  void begin(const Exercise& exercise);
  void restart() { resume(Game(exercise_.setup)); }
  void resume(Game game);
  /// The game as it would be after a move. Throws ReadError with the reason if the move is illegal.
  Game tried(const Move& move);
  /// Takes over what `tried` gave, and shows its move.
  void accept(Game after);
  /// Where the pieces stand, and the task.
  void speakExercise() const;

 private:
  std::vector<Text> piecesInWords(const std::string& colour) const;
  std::vector<Move> wayOn() const;
  void undo();

  Exercise exercise_;
  Game game_;
  bool seenSolution_ = false;
};

}  // namespace sternhalma
