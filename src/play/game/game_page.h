#pragma once

#include <deque>

#include "play/board/board_page.h"
#include "play/game/opponents.h"
#include "play/game/table.h"

namespace sternhalma {

/// The board screen of a game at a table, through to its end screen. It shows only what the table has
/// taken, so no move is seen before it is stored.
class GamePage : public BoardPage {
 public:
  GamePage(Session& session, std::unique_ptr<Table> table, std::uint64_t seed);

  void arrive() override;
  void update() override;
  Deadline deadline() const override;
  std::vector<int> descriptors() const override { return table_->descriptors(); }
  bool isBusy() const override { return hint_.isRunning() || isOursToDrive(); }

 protected:
  virtual void undo();
  virtual void redo();
  virtual void hint();
  virtual void rematch() = 0;
  /// The turn has come to this keyboard from elsewhere.
  virtual void onMyTurn();
  /// Something has happened at the table, and `game` is the game after it. By default it is said.
  virtual void announce(const Event& event);

  const Game& game() const override { return shown_.game(); }
  Names names() const override { return playerNames(game().seats(), shown_.record().players); }
  void onMove(const Move& move) override;
  std::vector<Choice> choices() const override;
  Position positionToSteer() const override;
  View content() const override;
  void onKey(const Key& key) override;
  bool postpones(const std::string& line) override;
  std::vector<Word> words() override;

  Table& table() const { return *table_; }
  bool isMyTurn() const { return !game().isOver() && table_->isMine(game().player()); }
  /// Hands events to the table, and shows whatever it has afterwards.
  void submit(const std::vector<Event>& events);

 private:
  void catchUp();
  void announceTurn();
  bool isOursToDrive() const;
  void drive();
  void takeHint();
  void keepWaiting(const Move& move);
  void resign();
  std::vector<Event> leaving(int seat) const;
  std::string turnInWords() const;
  std::string opening() const;

  std::unique_ptr<Table> table_;
  Journal shown_;
  Opponents opponents_;
  std::uint64_t seed_;
  Background<Move> hint_;
  /// Moves that were entered before their turn, and whatever was typed after them.
  std::deque<std::string> waiting_;
};

/// A seed for a game that was given none.
std::uint64_t freshSeed();

}  // namespace sternhalma
