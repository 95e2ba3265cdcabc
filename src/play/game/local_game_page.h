#pragma once

#include "play/game/game_page.h"
#include "play/game/game_starter.h"
#include "play/game/local_table.h"

namespace sternhalma {

/// A game at this machine's own terminal, which adds files and the way back to the menus.
class LocalGamePage : public GamePage {
 public:
  /// Stores the record as a new game, and plays on from it.
  LocalGamePage(Session& session, const Record& record, std::uint64_t seed = freshSeed());
  /// Continues a stored game.
  LocalGamePage(Session& session, GameId id, std::uint64_t seed = freshSeed());

  void update() override;

 protected:
  void rematch() override;
  std::vector<Choice> choices() const override;
  View content() const override;
  std::vector<Word> words() override;
  void quit() override;

 private:
  const LocalTable& localTable() const { return static_cast<const LocalTable&>(table()); }
  /// Asks first if that would lose moves.
  void leave(const std::string& doing, const std::function<void()>& go);
  void save(const std::string& name);
  void newGame();

  std::string troubleSaid_;
  int eventsInFile_ = 0;
};

GameStarter localStarter(Session& session);

}  // namespace sternhalma
