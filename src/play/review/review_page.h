#pragma once

#include "play/board/board_page.h"
#include "play/game/game_starter.h"
#include "play/review/commentary.h"

namespace sternhalma {

/// Steps through a game. The board shows the position in which a move was made, with that move and any
/// better one drawn on it, so it is also where a retry or a new game begins.
class ReviewPage : public BoardPage {
 public:
  /// The graph follows `seat`, by default the first person's.
  ReviewPage(Session& session, const Record& record, GameStarter start, std::optional<int> seat = {});

  void arrive() override;
  void update() override;
  bool isBusy() const override { return awaited_ != nullptr || judging_.isRunning(); }

 protected:
  const Game& game() const override { return shown_; }
  Names names() const override { return playerNames(shown_.seats(), commentary_.record().players); }
  void onMove(const Move& move) override;
  View content() const override;
  void onKey(const Key& key) override;
  void onLine(const std::string& line) override;
  std::vector<Word> words() override;
  std::vector<Text> helpText() override;

 private:
  int ply() const { return shown_.plies(); }
  bool isAtEnd() const { return ply() == commentary_.plies(); }
  void goTo(int position);
  void step(int by);
  void goToMove(const std::string& number);
  void seekMistake(int by);
  /// Does something as soon as the whole game is analysed, unless another key comes first.
  void whenComplete(std::function<void()> action);
  void retry();
  void judgeTry(const MoveAnalysis& analysis);
  void tellBest();
  void playOn();
  void save(const std::string& name);
  void exportRecord();
  std::string happening() const;
  std::string comment() const;
  std::vector<Word> reviewWords();

  Commentary commentary_;
  GameStarter start_;
  int seat_;
  Game shown_;
  bool retrying_ = false;
  Move tried_;
  /// Waits for the analysis, and returns true once it has done its job.
  std::function<bool()> awaited_;
  Background<MoveAnalysis> judging_;
};

}  // namespace sternhalma
