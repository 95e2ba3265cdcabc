#include "store/local_table.h"

#include <algorithm>

#include "game/table/codes.h"
#include "game/table/referee.h"

namespace sternhalma::store {
namespace {

/// Loads a stored game. An imported game goes on as practice, since strangers may have made its moves so far.
Journal gameToPlayOn(Store& store, GameId id) {
  Journal journal = storedGame(store, id);
  if (journal.game().isOver() || journal.game().plies() == 0 || !isImported(store.database(), id))
    return journal;
  Record record = journal.record();
  setTag(record, kPracticeTag.name, kPracticeTag.value);
  return Journal(record);
}

}  // namespace

LocalTable::LocalTable(Store& store, const Record& record, const LocalTable* before)
    : store_(store), table_{Journal(record)} {
  std::map<int, std::string> unclaimed;
  if (before != nullptr) std::tie(unclaimed, door_) = std::tie(before->secrets_, before->door_);
  for (int seat = 0; seat < std::ssize(record.players); ++seat) {
    if (!record.players[seat].isFriend) continue;
    const auto same = std::ranges::find_if(
        unclaimed, [&](const auto& entry) { return before->friendAt(entry.first) == record.players[seat]; });
    secrets_[seat] = same == unclaimed.end() ? randomCode(kSecretLength) : unclaimed.extract(same).mapped();
  }
  table_ = homeTable(std::move(table_.journal), secrets_);
  save(table_.journal.eventCount());
}

LocalTable::LocalTable(Store& store, GameId id)
    : store_(store), table_{gameToPlayOn(store, id)}, id_(id), eventsStored_(table_.journal.eventCount()) {
  loadFriends();
  table_ = homeTable(std::move(table_.journal), secrets_);
}

std::optional<Player> LocalTable::friendAt(int seat) const {
  if (!secrets_.contains(seat) || seat >= table_.seatCount()) return std::nullopt;
  return Player::friendNamed(
      (table_.isComputer(seat) ? table_.record().players : table_.players())[seat].name);
}

void LocalTable::setDoor(const FriendsDoor& door) {
  if (std::exchange(door_, door) == door) return;
  areFriendsStored_ = false;
  save(table_.journal.eventCount());
}

void LocalTable::submitAs(const Actor& actor, const Intent& intent) {
  const int eventsShown = table_.journal.eventCount();
  const TableOutcome outcome = orRefuse(act(table_, actor, intent, wallTime()), table_);
  if (outcome.has(TableReport::Kind::Ended) && !unrecorded_) unrecorded_ = table_.journal;
  if (const auto* reseat = std::get_if<Reseat>(&intent)) {
    reseat->player.isFriend ? void(secrets_.try_emplace(reseat->seat, randomCode(kSecretLength)))
                            : void(secrets_.erase(reseat->seat));
    areFriendsStored_ = false;
  }
  if (hasFriends()) reports_.insert(reports_.end(), outcome.reports.begin(), outcome.reports.end());
  if (table_.journal.eventCount() == eventsShown) return;
  std::optional<Journal> newer = save(eventsShown);
  table_ = homeTable(std::move(newer ? *newer : table_.journal), secrets_);
  if (!newer) return;
  eventsStored_ = table_.journal.eventCount();
  refuse("this game has moved on in another window, so that was not played; here it is as it stands now");
}

void LocalTable::storeAgain() {
  if (!trouble_.empty()) save(table_.journal.eventCount());
}

void LocalTable::loadFriends() {
  Database& database = store_.database();
  const auto seats =
      database.all<std::pair<int, std::string>>("SELECT seat, secret FROM friend_seats WHERE game = ?", id_);
  secrets_ = {seats.begin(), seats.end()};
  door_ =
      database.first<FriendsDoor>("SELECT listen, port, public_address FROM friend_doors WHERE game = ?", id_)
          .value_or(FriendsDoor());
}

void LocalTable::storeFriends(GameId id) {
  Database& database = store_.database();
  database.run("DELETE FROM friend_seats WHERE game = ?", id);
  for (const auto& [seat, secret] : secrets_)
    database.run("INSERT INTO friend_seats (game, seat, secret) VALUES (?, ?, ?)", id, seat, secret);
  if (!hasFriends()) return;
  database.run("INSERT OR REPLACE INTO friend_doors (game, listen, port, public_address) VALUES (?, ?, ?, ?)",
               id, door_.listen, door_.port, door_.publicAddress);
}

std::optional<Journal> LocalTable::save(int eventsShown) {
  try {
    Database& database = store_.database();
    Transaction transaction(database);
    GameId id = id_.value_or(0);
    if (!id_ || !appendEvents(database, *id_, table_.journal, eventsStored_)) {
      // Appending is impossible: the game is new, or another window has changed or deleted it. Switch to the
      // other window's version, if that loses no event already shown in this window. Otherwise save this
      // window's game as a new game.
      if (id_ && eventsStored_ == eventsShown) {
        if (auto newer = loadGame(database, *id_)) {
          unrecorded_.reset();
          loadFriends();
          return newer;
        }
      }
      id = createGame(database, table_.journal);
    }
    if (id != id_ || !areFriendsStored_) storeFriends(id);
    if (unrecorded_) recordResult(database, id, *unrecorded_);
    transaction.commit();
    id_ = id;
    areFriendsStored_ = true;
    unrecorded_.reset();
    eventsStored_ = table_.journal.eventCount();
    trouble_.clear();
  } catch (const StoreError& error) {
    trouble_ = error.what();
  }
  return std::nullopt;
}

}  // namespace sternhalma::store
