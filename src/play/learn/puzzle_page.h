#pragma once

#include "play/learn/exercise_page.h"
#include "teach/puzzles.h"

namespace sternhalma {

/// One puzzle after another. Unlike a lesson, it lets a wrong beginning be played out.
class PuzzlePage : public ExercisePage {
 public:
  /// `puzzle` is an index into `allPuzzles`.
  PuzzlePage(Session& session, int puzzle);

  void arrive() override { speakPuzzle(); }

 protected:
  void onMove(const Move& move) override;
  std::vector<Choice> choices() const override;
  View content() const override;
  std::vector<Word> words() override;

 private:
  const Puzzle& puzzle() const { return allPuzzles()[puzzle_]; }
  std::string title() const;
  std::string explanation() const;
  void speakPuzzle() const;
  void next();

  int puzzle_;
};

}  // namespace sternhalma
