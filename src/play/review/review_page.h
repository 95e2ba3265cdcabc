#pragma once

#include "play/board/board.h"
#include "play/game/game_starter.h"
#include "play/review/commentary.h"

namespace sternhalma {

/// Steps through a game. The board shows the position in which a move was made, with that move and any
/// better one drawn on it, so it is also where a retry or a new game begins.
class ReviewPage final : public Page {
 public:
  /// The graph follows `seat`, by default the first person's.
  ReviewPage(Session& session, const Record& record, GameStarter start, std::optional<int> seat = {});

  void arrive() override;
  void update() override;
  Deadline deadline() const override { return board_.deadline(); }
  bool isBusy() const override { return awaited_ != nullptr || judging_.isRunning(); }

 private:
  View content() const override;
  bool onKey(const Key& key) override;
  void onLine(const std::string& line) override;
  void addCommands(Commands& commands) override;
  std::vector<Text> help(const std::vector<Text>& commandList) const override;

  const Game& game() const { return tree_.game(); }
  int ply() const { return game().plies(); }
  bool isAtEnd() const { return ply() == commentary_.plies(); }
  void goTo(int position);
  void step(int by);
  void goToMove(const std::string& number);
  void seekMistake(int by);
  /// Does something as soon as the whole game is analysed, unless another key comes first.
  void whenComplete(std::function<void()> action);
  void retry();
  void tryMove(const Move& move);
  void tellBest();
  void playOn();
  std::string comment() const;

  Commentary commentary_;
  GameStarter start_;
  int seat_;
  /// The game, with each try as a variation. `gameLine_` has the game's own positions.
  MoveTree tree_;
  std::vector<MoveTree::Node> gameLine_;
  Board board_;
  bool retrying_ = false;
  std::optional<MoveTree::Node> tried_;
  /// Waits for the analysis, and returns true once it has done its job.
  std::function<bool()> awaited_;
  Background<MoveAnalysis> judging_;
};

}  // namespace sternhalma
