#pragma once
// The people of a club as they are stored, with their keys, link codes, bans and blocks.

#include <optional>
#include <string>
#include <vector>

#include "base/text/nicknames.h"
#include "game/table/rating.h"
#include "store/database.h"

namespace sternhalma::store {

/// A player, who is known by their keys, or a guest, who is known for one visit.
struct Person {
  auto columns() {
    return std::tie(id, name, guest, banned, rating.mean, rating.deviation, ratedGames, seen, bot);
  }

  PersonId id;
  std::string name;  ///< A guest's name ends in " (guest)".
  bool guest;
  bool banned;
  Rating rating;   ///< Their rating in the kind of game that they have played most.
  int ratedGames;  ///< The total over all kinds of game.
  WallTime seen;
  bool bot;
};

/// Returns the `owner` string under which `UserData` stores a person's settings and progress.
inline std::string userDataOwner(PersonId person) { return "player:" + std::to_string(person); }

std::optional<Person> findPerson(Database& database, PersonId id);
std::optional<Person> playerWithKey(Database& database, const std::string& key);
std::optional<PersonId> ownerOfName(Database& database, std::string_view name);
/// Returns the players whose nicknames look like this name.
std::vector<PersonId> lookAlikesOf(Database& database, std::string_view name);
/// Returns the guests with this name, ignoring letter case, the most recently seen first.
std::vector<Person> guestsNamed(Database& database, const std::string& name);
/// Returns everyone with a key, in the order of their names.
std::vector<Person> allPlayers(Database& database);

PersonId insertGuest(Database& database, const std::string& name, WallTime now);
PersonId insertPlayer(Database& database, const std::string& name, const std::string& key, WallTime now);
/// Renames a player, including in the studies that were made from their games.
void renamePlayer(Database& database, PersonId player, const std::string& name);
void renameGuest(Database& database, PersonId guest, const std::string& name);
void markAsBot(Database& database, PersonId player);

std::vector<std::string> keysOf(Database& database, PersonId player);
void deleteKey(Database& database, const std::string& key);
/// Replaces the player's earlier link code.
void storeLinkCode(Database& database, PersonId player, const std::string& code, WallTime now,
                   Milliseconds life);
/// Returns the player who made a link code, if the code has not expired.
std::optional<Person> makerOfLinkCode(Database& database, const std::string& code, WallTime now);
void deleteLinkCode(Database& database, PersonId player);
void deleteExpiredLinkCodes(Database& database, WallTime now);

void storeBan(Database& database, PersonId person, bool banned);
void storeAddressBan(Database& database, const std::string& address, bool banned);
bool isAddressBanned(Database& database, const std::string& address);
std::vector<std::string> bannedAddresses(Database& database);

void storeBlock(Database& database, PersonId person, PersonId other, bool blocked);
bool hasBlocked(Database& database, PersonId person, PersonId other);
std::vector<Person> blockedBy(Database& database, PersonId person);

// Call these inside a transaction.

/// Transfers the keys, seats, messages and other data of `from` to `into`, and then deletes `from`.
void mergePlayerInto(Database& database, PersonId from, const Person& into);
/// Deletes a player's keys, name, chat, notices and user data. Their row stays, as their games refer to it.
void erasePlayer(Database& database, PersonId player);
/// Deletes the guests and erased players who are neither connected nor part of any game.
void forgetGuests(Database& database);

}  // namespace sternhalma::store
