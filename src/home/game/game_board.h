#pragma once

#include <deque>

#include "home/game/adviser.h"

namespace sternhalma::home {

/// Names a game for a title, as "Classic" or "Hop Across, teams".
std::string gameTitle(Rules rules);

/// The part of a page on which a game is played, at home or on a host. It shows only events that the table
/// has accepted, so no move is seen before it is stored.
class GameBoard {
 public:
  static constexpr int kMostPremoves = 16;

  /// `choices` returns the choices that the page offers once the game has ended.
  GameBoard(terminal::Page& page, TableAccess& access, terminal::Choices::Offer choices);

  void arrive();
  void update();
  Deadline deadline() const { return board_.deadline(); }
  bool isBusy() const { return adviser_.isBusy() || awaitsComputer(); }
  bool press(const terminal::Key& key);
  void enter(const std::string& line) { board_.enter(line); }
  /// Queues a typed line that must wait for the computer's move or for premoves. Returns true if the line was
  /// queued.
  bool postpones(const std::string& line);
  /// Adds `undo`, `redo`, `hint`, `guide`, `shuffle`, `resign` and, after the game, `rematch` and `continue`.
  void addGameActions(terminal::Actions& actions, std::function<void()> rematch);
  void addBoardActions(terminal::Actions& actions);
  std::vector<terminal::Text> help(const std::vector<terminal::Text>& actionList) const {
    return board_.help(actionList);
  }
  terminal::View view() const;

  /// Returns the choices for a finished game: a rematch and, if allowed, playing on for the remaining places.
  std::vector<terminal::Choice> endChoices() const;
  bool isAnimating() const { return board_.isAnimating(); }
  /// Rings the terminal's bell, if the settings allow it.
  void callForAttention() const;

 private:
  const Game& game() const { return shown_.game(); }
  const Table& table() const { return access_.table(); }
  bool awaitsComputer() const;
  void catchUp();
  void announce(const Event& event, const Position& before);
  void announceTurn() const;
  /// Returns the message under the board of a finished game.
  std::string describeEnd() const;
  void onMove(const Move& move);
  bool couldShuffle() const;
  void shuffle();
  void undo();
  bool isAskedToUndo() const;
  /// Returns the sentence about an undo that waits for consent, or "" if none does.
  std::string undoRequest() const;
  /// Returns the intent that `resign` submits. `successor` is the level of the computer that may take over.
  Intent givingUp(std::optional<Level> successor) const;
  int resigningSeat() const;
  void resign();
  /// Returns which of this user's seats will move next once the queued premoves have been played.
  int nextOwnSeat() const { return positionAhead().player; }
  /// Returns the position after the queued premoves, with the turn given to whichever of this user's seats
  /// moves next. The other players' replies are not known, and are left out.
  Position positionAhead() const;
  void addPremove(std::string line);
  void cancelPremoves();

  terminal::Page& page_;
  TableAccess& access_;
  Journal shown_;
  /// A premove is a move entered before its turn. This queue also holds other lines that must wait.
  std::deque<std::string> premoves_;
  terminal::Board board_;
  Adviser adviser_;
  std::string undoRequestTold_;
  bool isObeyingPremove_ = false;
};

}  // namespace sternhalma::home
