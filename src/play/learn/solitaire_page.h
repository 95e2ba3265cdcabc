#pragma once

#include "play/learn/exercise_page.h"

namespace sternhalma {

/// The solitaire challenge: across the empty board in as few moves as possible, with no hints.
/// An unfinished try is remembered.
class SolitairePage : public ExercisePage {
 public:
  explicit SolitairePage(Session& session);

  void arrive() override;
  void update() override;

 protected:
  void onMove(const Move& move) override;
  std::vector<Choice> choices() const override;
  View content() const override;
  std::vector<Word> words() override;

 private:
  std::string standing() const;
};

/// "Par is 27. Your best is 35."
std::string solitaireRecord(UserData& userData);

}  // namespace sternhalma
