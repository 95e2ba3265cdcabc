#include "lobby/accounts.h"

#include "lobby/chat.h"
#include "lobby/ratings.h"
#include "lobby/shared_table.h"
#include "lobby/table_list.h"

namespace sternhalma {
namespace {

void leaveForGood(SharedTable table, const Person& player) {
  const Table& state = table.state();
  if (!state.seatsReservedFor(player.id).empty()) table.submit(player, Decline{});
  table.checkClock();
  for (int seat = 0; seat < state.seatCount() && isUnfinished(state.stage); ++seat) {
    if (state.holds(player.id, seat) && !state.game().standing().hasFinished(seat))
      table.forfeit(seat, Ending::Abandoned);
  }
}

}  // namespace

void deleteAccount(Lobby& lobby, const Person& player) {
  if (player.guest) refuse("a guest has no account to delete");
  Database& database = lobby.database();
  Transaction transaction(database);
  // First, since what they have said counts against the rate at which they can do things.
  database.run("DELETE FROM chat WHERE player = ? AND speaker != ''", player.id);
  database.run("UPDATE chat SET time = 0 WHERE player = ?", player.id);
  for (const TableSummary& table : unfinishedTablesOf(lobby, player.id))
    leaveForGood(SharedTable(lobby, table.game.id), player);
  renameInChat(lobby, player, std::string(kDeletedName));
  forgetRatings(lobby, player.id);
  forgetUserData(lobby, player.id);
  for (const char* rows :
       {"keys WHERE player = ?1", "link_codes WHERE player = ?1", "lobby_chat WHERE player = ?1",
        "notices WHERE ?1 IN (player, sender)", "blocks WHERE ?1 IN (player, blocked)"}) {
    database.run(fmt::format("DELETE FROM {}", rows), player.id);
  }
  database.run("UPDATE players SET name = ?, name_key = NULL, seen = 0 WHERE id = ?", kDeletedName,
               player.id);
  forgetGuests(lobby);
  transaction.commit();
  lobby.log(fmt::format("deleted player {}", player.id));
  lobby.wakeEveryone();
  lobby.wakeKeeper();
}

}  // namespace sternhalma
