#pragma once

#include "lobby/people.h"
#include "lobby/table_state.h"

namespace sternhalma {

/// One process's hold on a table that others change too. Each deed is checked and stored under the
/// database's write lock, so of two that race, exactly one wins. One that cannot be done throws Refused
/// or ReadError, and changes nothing.
class SharedTable {
 public:
  SharedTable(Lobby& lobby, GameId id);

  const TableState& state() const { return state_; }
  void refresh();

  /// Takes the next free seat, or the one that a guest's token belongs to. Whoever has a seat keeps it.
  void join(const Person& person, std::string_view token = {});
  /// Refused if the game has changed since this last looked, since the move was chosen for that position.
  void move(const Person& person, const Move& move);
  void resign(const Person& person);
  /// With nobody else at the table, it is done at once.
  void askToUndo(const Person& person);
  void agreeToUndo(const Person& person);
  void refuseUndo(const Person& person);
  void redo(const Person& person);
  void playOn(const Person& person);
  /// Refuses a hint in a rated game, and otherwise tells the other people.
  void takeHint(const Person& person);
  void say(const Person& person, std::string_view text);
  /// Opens the table that follows this one, unless another player has, and sits down at it.
  GameId rematch(const Person& person);

  /// Does nothing if the game has changed since this last looked.
  void moveForComputer(const Move& move);
  /// Has a player whose clock has run out give up.
  void checkClock();
  void close();

 private:
  void change(const std::function<void(TableState&)>& deed);
  void store(const std::function<void(TableState&)>& deed);
  void conclude(TableState& table);
  int seatOf(const Person& person) const;

  Lobby& lobby_;
  TableState state_;
};

}  // namespace sternhalma
