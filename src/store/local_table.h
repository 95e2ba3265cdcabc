#pragma once

#include <map>
#include <utility>

#include "game/table/table_access.h"
#include "store/games.h"
#include "store/store.h"

namespace sternhalma::store {

/// The address and port on which a game at home listens for friends. They are stored so that the friends'
/// `ssh` commands still work after the game is resumed.
struct FriendsDoor {
  auto columns() { return std::tie(listen, port, publicAddress); }
  bool operator==(const FriendsDoor&) const = default;

  std::string listen;
  int port = 0;  ///< This is 0 until the game has listened.
  std::string publicAddress;
};

/// A table for a local game. If the store fails, the game continues in memory, and each new event retries
/// storing everything that is unsaved.
class LocalTable : public TableAccess {
 public:
  /// Stores the record as a new game. `before` is the previous table, if any. Friends from that table keep
  /// their secrets, and so stay connected.
  LocalTable(Store& store, const Record& record, const LocalTable* before = nullptr);
  /// Throws Refused if there is no such game.
  LocalTable(Store& store, GameId id);

  const Table& table() const override { return table_; }
  std::optional<PersonId> person() const override { return kKeyboard; }
  void submit(const Intent& intent) override { submitAs({kKeyboard}, intent); }
  /// Submits a computer's move.
  void submitAsHouse(const Intent& intent) { submitAs(Actor::house(), intent); }
  void submitAs(const Actor& actor, const Intent& intent);
  /// Returns what has happened at a table with friends since the last call.
  std::vector<TableReport> takeReports() { return std::exchange(reports_, {}); }

  bool isImported() const { return id_ && store::isImported(store_.database(), *id_); }
  bool hasFriends() const { return !secrets_.empty(); }
  /// Returns the friend who was invited to this seat, even if they have since resigned.
  std::optional<Player> friendAt(int seat) const;
  const FriendsDoor& door() const { return door_; }
  void setDoor(const FriendsDoor& door);

  /// Returns the error that kept the game from being saved, or "" if the stored game is up to date.
  const std::string& trouble() const { return trouble_; }
  /// Tries again to store the game, if the last try failed.
  void storeAgain();

 private:
  void loadFriends();
  void storeFriends(GameId id);
  /// Saves the game and returns nothing. If another window has changed the stored game, this may instead
  /// return that window's version without saving.
  std::optional<Journal> save(int eventsShown);

  Store& store_;
  std::map<int, std::string> secrets_;  ///< The secret of each seat that a friend plays.
  FriendsDoor door_;
  bool areFriendsStored_ = true;
  Table table_;
  std::vector<TableReport> reports_;
  std::optional<GameId> id_;
  int eventsStored_ = 0;
  std::optional<Journal> unrecorded_;  ///< A copy of the game at its end, kept until its result is stored.
  std::string trouble_;
};

}  // namespace sternhalma::store
