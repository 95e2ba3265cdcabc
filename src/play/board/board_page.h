#pragma once

#include "play/board/animation.h"
#include "play/board/narration.h"
#include "play/board/steering.h"
#include "play/page.h"

namespace sternhalma {

/// A page with a board on which moves are steered, clicked or typed, and which can be asked about in
/// words. Games, lessons, puzzles and reviews say whose board it is and what becomes of a move.
class BoardPage : public Page {
 public:
  /// `game` only tells where the cursor starts.
  BoardPage(Session& session, const Game& game);

  void update() override;
  Deadline deadline() const override { return animation_.deadline(); }

 protected:
  /// A line in the panel that stands for a word. While there are any, the arrows and Enter choose
  /// among them instead of steering.
  struct Choice {
    std::string word, label;
  };

  virtual const Game& game() const = 0;
  virtual Names names() const;
  /// A move as it was given, which may be illegal: `checked` says.
  virtual void onMove(const Move& move) = 0;
  virtual std::vector<Choice> choices() const { return {}; }
  /// The position in which a piece can be picked up. By default the game's own.
  virtual Position positionToSteer() const { return game().position(); }

  /// The board, the players and the moves. An override adds the title and what else it has.
  View content() const override;
  void onKey(const Key& key) override;
  void onLine(const std::string& line) override;
  std::vector<Word> words() override;
  std::vector<Text> helpText() override;

  /// The move with all its hops. Throws ReadError with the reason if it is illegal in the game.
  Move checked(Move move) const;
  [[noreturn]] void refuseMove(const Refusal& refusal) const;
  /// Shows a move that was made in `before` hop by hop, if the settings allow.
  void animate(const Position& before, const Move& move);
  bool isAnimating() const { return animation_.isRunning(); }
  void finishAnimation() { animation_.finish(); }
  /// Draws a move on the board until another, or a pass, is suggested.
  void suggest(Move move) { suggestion_ = std::move(move); }
  void speakChoices() const;
  Steering& steering() { return steering_; }

 private:
  void followGame();
  void offer(const Move& move, const Steering& asShown);
  bool steerChoices(const Key& key);
  void listMoves(const std::string& hole);
  StarView plainStar() const;
  std::string statusFor(const Steering& steering, const StarView& star) const;

  Steering steering_;
  Animation animation_;
  Move suggestion_;
  /// The part of a move that was on the screen before it was entered, and needs no animation.
  Move shownAlready_;
  int chosen_ = 0;
};

}  // namespace sternhalma
