#pragma once

#include "play/game/game_starter.h"
#include "play/menu.h"
#include "store/games.h"
#include "teach/progress.h"

namespace sternhalma {

/// A person's games, the most recently played first.
using OwnGames = std::function<std::vector<GameSummary>()>;

/// A person's results against each level, and which to play next. They are counted afresh from the
/// stored games, so a move that is taken back takes its result back too.
class ProgressPage final : public Menu {
 public:
  ProgressPage(Session& session, OwnGames games, GameStarter start)
      : Menu(session), games_(std::move(games)), start_(std::move(start)) {}

 private:
  std::string title() const override { return "Progress"; }
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> items() override;

  void play(int level);

  OwnGames games_;
  GameStarter start_;
  Progress progress_;
};

/// The lines of a menu that lead to the lessons, the puzzles and the progress.
std::vector<MenuItem> learningItems(Session& session, const OwnGames& games, const GameStarter& start);

}  // namespace sternhalma
