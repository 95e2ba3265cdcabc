#include "lobby/table_list.h"

#include <algorithm>

#include "lobby/table_rows.h"
#include "notation/result_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr std::string_view kUnfinished = "stage IN ('waiting', 'playing')";
constexpr std::string_view kOwn =
    "game IN (SELECT game FROM seats WHERE player = ?1 UNION SELECT game FROM tables WHERE opener = ?1)";

void addSeats(Lobby& lobby, TableSummary& table, PersonId person) {
  std::vector<Player>& players = table.game.players;
  Statement row = lobby.database().query(
      "SELECT player, name, player NOT IN (SELECT player FROM visits WHERE game = ?1) FROM seats "
      "LEFT JOIN players ON id = player WHERE game = ?1 ORDER BY seat",
      table.game.id);
  for (int seat = 0; seat < std::ssize(players) && row.step(); ++seat) {
    if (!players[seat].isHuman()) continue;
    players[seat].name = row.text(1);
    if (row.isNull(0)) ++table.freeSeats;
    if (!row.isNull(0) && row.number(0) == person) table.ownSeat = seat;
    if (!row.isNull(0) && row.number(0) != person && row.number(2) != 0) table.isAnybodyAway = true;
  }
}

/// In `condition`, ?1 is the person.
std::vector<TableSummary> tablesWhere(Lobby& lobby, PersonId person, const std::string& condition, int most,
                                      std::vector<std::string>* damage = nullptr) {
  std::vector<TableSummary> tables;
  for (Statement row = lobby.database().query(
           "SELECT game, code, listed, rated, clock, stage, turn, "
           "EXISTS (SELECT 1 FROM seats WHERE game = t.game AND reserved_for IS NOT NULL) AS kept "
           "FROM tables t JOIN games ON id = game WHERE " +
               condition + " LIMIT ?2",
           person, most);
       row.step();) {
    try {
      TableSummary table{summaryOf(lobby.database(), row.number(0)).value(), row.text(1), readTerms(row, 2),
                         stageNamed(row.text(5))};
      addSeats(lobby, table, person);
      table.ownMove = isUnfinished(table.stage) && table.ownSeat == row.number(6);
      tables.push_back(std::move(table));
    } catch (const DamagedData& error) {
      if (damage != nullptr) damage->push_back(fmt::format("table {}: {}", row.text(1), error.what()));
    }
  }
  return tables;
}

}  // namespace

std::vector<TableSummary> tablesOf(Lobby& lobby, PersonId person, int most) {
  return tablesWhere(lobby, person, fmt::format("{} ORDER BY recency DESC, game DESC", kOwn), most);
}

std::vector<TableSummary> unfinishedTablesOf(Lobby& lobby, PersonId person) {
  std::vector<TableSummary> tables =
      tablesWhere(lobby, person, fmt::format("{} AND {} ORDER BY game", kOwn, kUnfinished), -1);
  std::erase_if(tables, [](const TableSummary& table) { return !table.ownSeat; });
  std::stable_partition(tables.begin(), tables.end(),
                        [](const TableSummary& table) { return table.ownMove; });
  return tables;
}

std::vector<TableSummary> listedTables(Lobby& lobby, PersonId person, int most, std::optional<Stage> only) {
  const std::string stage = only ? fmt::format("stage = '{}'", nameOf(*only)) : std::string(kUnfinished);
  return tablesWhere(
      lobby, person,
      fmt::format(
          "listed AND {} AND NOT {} AND NOT (stage = 'waiting' AND kept) ORDER BY stage = 'waiting' DESC, "
          "game IN (SELECT game FROM visits WHERE game IS NOT NULL) DESC, game DESC",
          stage, kOwn),
      most);
}

std::optional<std::string> runningRatedTableOf(Lobby& lobby, PersonId person) {
  Statement row = lobby.database().query(
      "SELECT code FROM seats JOIN tables USING (game) "
      "WHERE player = ? AND given_up = 0 AND rated AND stage = 'playing' AND clock LIKE '%+%'",
      person);
  return row.step() ? std::optional(row.text(0)) : std::nullopt;
}

std::vector<TableSummary> allTables(Lobby& lobby, bool finishedToo, std::vector<std::string>* damage) {
  return tablesWhere(lobby, 0, fmt::format("{} ORDER BY game", finishedToo ? "1" : kUnfinished), -1, damage);
}

std::string describePlayers(const TableSummary& table) {
  std::vector<std::string> names = playerNames(table.game.seats, table.game.players);
  int empty = 0;
  for (int seat = static_cast<int>(names.size()) - 1; seat >= 0; --seat) {
    if (table.game.players[seat] != Player::human()) continue;
    names.erase(names.begin() + seat);
    ++empty;
  }
  if (empty > 0) names.push_back(counted(empty, "empty seat"));
  return names.size() == 2 && empty == 0 ? joined(names, " v ") : listed(names);
}

std::string describeStage(const TableSummary& table) {
  if (table.ownMove) return "your move";
  if (table.stage == Stage::Waiting && table.isAnybodyAway) return "waiting, away";
  if (table.stage != Stage::Over || !table.ownSeat || table.game.places.size() < 2)
    return std::string(nameOf(table.stage));
  return "you came " + ordinal(table.game.places[*table.ownSeat]);
}

std::string describeTerms(const std::string& rules, const Terms& terms) {
  return rules + (terms.rated ? ", rated" : "") + (terms.clock ? ", " + toText(*terms.clock) : "");
}

}  // namespace sternhalma
