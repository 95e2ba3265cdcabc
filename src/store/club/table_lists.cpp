#include "store/club/table_lists.h"

#include <algorithm>

#include "game/notation/errors.h"
#include "game/table/codes.h"
#include "store/club/tables.h"

namespace sternhalma::store {
namespace {

constexpr std::string_view kUnfinished = "stage IN ('waiting', 'playing')";
/// Selects the seats of person ?1 at unfinished tables. The indexes avoid a scan of all their past games.
constexpr std::string_view kUnfinishedSeats =
    "SELECT game, seat, player, given_up FROM seats INDEXED BY unfinished_seats "
    "WHERE player = ?1 AND place IS NULL UNION ALL SELECT game, seat, player, given_up "
    "FROM seats WHERE reserved_for = ?1 AND place IS NULL";
constexpr std::string_view kHasOpenSeat =
    "free_seats > (SELECT count(reserved_for) FROM seats WHERE game = t.game)";

struct TableRow {
  auto columns() { return std::tie(game, code, terms, stage, turn, opener, endOfClock, isPaused); }

  GameId game;
  std::string code, stage;
  TermsRow terms;
  int turn;
  std::optional<PersonId> opener;
  std::optional<Uptime> endOfClock;
  bool isPaused;
};

TableSummary summariseTable(Database& database, const TableRow& row, PersonId viewer) {
  static const std::string kSeats = fmt::format(
      "SELECT player, reserved_for, name, is_bot, NOT {}, EXISTS (SELECT 1 FROM visits WHERE player = s.player), "
      "given_up > 0, nullif(place, 0), rating_change FROM seats s "
      "LEFT JOIN players ON id = coalesce(player, reserved_for) WHERE game = ? ORDER BY seat",
      kIsAtTable);
  TableSummary table{summaryOf(database, row.game).value(),
                     row.code,
                     row.terms.toTerms(),
                     stageNamed(row.stage),
                     row.opener,
                     row.endOfClock,
                     row.isPaused};
  table.seats = database.all<SeatSummary>(kSeats, row.game);
  std::vector<Player>& players = table.game.players;
  if (table.seats.size() != players.size()) throw DamagedData("it lacks a seat");
  for (int number = 0; number < std::ssize(players); ++number) {
    const SeatSummary& seat = table.seats[number];
    const bool isOwn = seat.person == viewer;
    if (!players[number].isHuman()) {
      // A seat that was given up to a computer still shows the person, because the result counts for them.
      if (seat.person) players[number] = Player::human(seat.name);
      if (isOwn && !table.ownSeat && !isUnfinished(table.stage)) table.ownSeat = number;
    } else if (!seat.person) {
      ++table.freeSeats;
      if (!seat.reservedFor) ++table.openSeats;
      if (seat.reservedFor == viewer) table.isInvited = isUnfinished(table.stage);
    } else {
      players[number].name = seat.name;
      if (!isOwn && seat.isAway) table.isAnybodyAway = true;
      if (isOwn && !table.ownSeat) table.ownSeat = number;
      if (isOwn && number == row.turn) table.ownMove = isUnfinished(table.stage) && !table.isPaused;
    }
  }
  return table;
}

/// Summarises the tables that meet an SQL condition, as `viewer` sees them. In `condition`, ?1 is `person`
/// and ?2 is `viewer`.
std::vector<TableSummary> tablesWhere(Database& database, PersonId person, PersonId viewer,
                                      std::string_view condition, int most,
                                      std::vector<std::string>* damage = nullptr) {
  const std::string sql = fmt::format(
      "SELECT game, code, listed, rated, clock, origin, stage, turn, opener, nullif(due, 0), paused "
      "FROM tables t JOIN games ON id = game WHERE {} LIMIT ?3",
      condition);
  std::vector<TableSummary> tables;
  for (const TableRow& row : database.each<TableRow>(sql, person, viewer, most)) {
    try {
      tables.push_back(summariseTable(database, row, viewer));
    } catch (const DamagedData& error) {
      if (damage != nullptr) damage->push_back(fmt::format("table {}: {}", row.code, error.what()));
    }
  }
  return tables;
}

/// Builds a query for the tables opened by ?1. `+opener` stops SQLite from using the index on `opener`, which
/// would be slow for a player who has opened thousands of tables.
std::string openedTablesWhere(std::string_view condition) {
  return fmt::format(
      "SELECT game, stage = 'waiting', {}, EXISTS (SELECT 1 FROM seats WHERE game = t.game AND player NOT NULL "
      "AND given_up = 0) FROM tables t WHERE +opener = ?1 AND {}",
      kUnfinished, condition);
}

}  // namespace

std::vector<TableSummary> tablesOf(Database& database, PersonId person, int most) {
  return tablesWhere(
      database, person, person,
      "game IN (SELECT game FROM seats WHERE player = ?1 UNION SELECT game FROM tables WHERE opener = ?1 "
      "UNION SELECT game FROM seats WHERE reserved_for = ?1 AND place IS NULL) ORDER BY recency DESC, game DESC",
      most);
}

std::vector<TableSummary> unfinishedTablesOf(Database& database, PersonId person) {
  const std::string condition =
      fmt::format("game IN (SELECT game FROM ({}) WHERE given_up = 0) AND +{} ORDER BY game",
                  kUnfinishedSeats, kUnfinished);
  std::vector<TableSummary> tables = tablesWhere(database, person, person, condition, -1);
  std::ranges::stable_sort(
      tables, {}, [](const TableSummary& table) { return std::pair(!table.ownMove, !table.isInvited); });
  return tables;
}

std::vector<TableSummary> finishedTablesOf(Database& database, PersonId person, PersonId viewer, int most) {
  return tablesWhere(
      database, person, viewer,
      "game IN (SELECT DISTINCT game FROM seats own CROSS JOIN tables USING (game) "
      "WHERE player = ?1 AND place > 0 AND (listed OR EXISTS (SELECT 1 FROM seats "
      "WHERE game = own.game AND player = ?2)) ORDER BY game DESC LIMIT ?3) ORDER BY recency DESC",
      most);
}

std::vector<TableSummary> listedTables(Database& database, PersonId person, int most, Stage stage) {
  const std::string condition = fmt::format(
      "stage = '{}' AND listed AND (stage = 'playing' OR {}) "
      "AND NOT EXISTS (SELECT 1 FROM seats WHERE game = t.game AND ?1 IN (player, reserved_for)) "
      "AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = ?1 AND blocked = opener) "
      "ORDER BY EXISTS (SELECT 1 FROM visits WHERE game = t.game) DESC, game DESC",
      nameOf(stage), kHasOpenSeat);
  return tablesWhere(database, person, person, condition, most);
}

std::vector<TableSummary> allTables(Database& database, bool finishedToo, std::vector<std::string>* damage) {
  return tablesWhere(database, 0, 0, fmt::format("{} ORDER BY game", finishedToo ? "1" : kUnfinished), -1,
                     damage);
}

std::vector<OwnSeat> unfinishedSeatsOf(Database& database, PersonId person) {
  static const std::string kQuery = fmt::format(
      "SELECT game, code, player IS NULL, stage = 'waiting', turn = seat AND NOT paused, rated, "
      "clock != '' AND days = 0, origin, free_seats, plies, due, turn_started "
      "FROM ({}) CROSS JOIN tables USING (game) CROSS JOIN games ON id = game "
      "WHERE given_up = 0 AND {} ORDER BY recency, game",
      kUnfinishedSeats, kUnfinished);
  return database.all<OwnSeat>(kQuery, person);
}

std::vector<GameId> finishedGamesOf(Database& database, PersonId person) {
  return database.all<GameId>("SELECT DISTINCT game FROM seats WHERE player = ? AND place > 0", person);
}

bool hasEverSat(Database& database, PersonId person) {
  return database.exists("SELECT 1 FROM seats WHERE player = ?", person);
}

bool hasEverPlayed(Database& database, PersonId person) {
  return database.exists(
      "SELECT 1 FROM seats JOIN games ON id = game WHERE player = ? AND (plies > seat OR rating_change NOT NULL)",
      person);
}

bool isInRatedGame(Database& database, PersonId person) {
  return database.exists(
      "SELECT 1 FROM seats JOIN tables USING (game) WHERE player = ? AND place IS NULL AND rated", person);
}

bool shareUnfinishedTable(Database& database, PersonId one, PersonId other) {
  return database.exists(
      fmt::format("SELECT 1 FROM ({}) JOIN seats s USING (game) WHERE ?2 IN (s.player, reserved_for)",
                  kUnfinishedSeats),
      one, other);
}

std::vector<OpenedTable> unfinishedTablesOpenedBy(Database& database, PersonId opener) {
  return database.all<OpenedTable>(openedTablesWhere(kUnfinished), opener);
}

std::vector<OpenedTable> privateTablesOf(Database& database, PersonId opener) {
  return database.all<OpenedTable>(
      openedTablesWhere("(stage IN ('waiting', 'closed') OR game IN (SELECT game FROM charges)) "
                        "AND NOT EXISTS (SELECT 1 FROM seats WHERE game = t.game AND player != ?1)"),
      opener);
}

std::optional<std::string> seatTokenOf(Database& database, PersonId guest) {
  return database.first<std::string>(
      "SELECT token FROM seats WHERE (player = ?1 OR reserved_for = ?1) AND token != ''", guest);
}

std::vector<GuestSeat> seatsOfToken(Database& database, const std::string& token) {
  // Give SQLite only the token's first two letters, and compare the whole token afterwards in constant time.
  // The timing of SQLite's own comparison could reveal the token.
  std::vector<GuestSeat> seats = database.all<GuestSeat>(
      "SELECT game, coalesce(player, reserved_for), token FROM seats JOIN games ON id = game "
      "WHERE token != '' AND token BETWEEN ?1 AND ?1 || '~' "
      "GROUP BY game, token ORDER BY place IS NULL DESC, recency DESC",
      token.substr(0, 2));
  std::erase_if(seats, [&](const GuestSeat& seat) { return !isSameToken(seat.token, token); });
  return seats;
}

std::vector<GameId> offersFor(Database& database, const Person& seeker, const Terms& terms) {
  static const std::string kQuery = fmt::format(
      "SELECT game FROM tables t WHERE stage = 'waiting' AND listed AND rated = ?2 AND clock = ?3 AND {} "
      "AND NOT EXISTS (SELECT 1 FROM seats s JOIN players p ON p.id = s.player WHERE game = t.game "
      "AND (banned OR (t.rated AND is_bot != ?4) OR EXISTS (SELECT 1 FROM blocks b "
      "WHERE (b.player = ?1 AND blocked = p.id) OR (b.player = p.id AND blocked = ?1)))) "
      "ORDER BY EXISTS (SELECT 1 FROM seats WHERE game = t.game AND player = ?1), "
      "EXISTS (SELECT 1 FROM seats JOIN visits USING (player) WHERE seats.game = t.game) DESC, free_seats, game",
      kHasOpenSeat);
  return database.all<GameId>(kQuery, seeker.id, terms.rated, terms.clock ? toText(*terms.clock) : "",
                              seeker.bot);
}

ClubFigures clubFigures(Database& database) {
  const auto tablesAt = [&database](Stage stage) {
    return database.number("SELECT count(*) FROM tables WHERE stage = ?", nameOf(stage)).value();
  };
  return {database.number("SELECT count(name_key) FROM players").value(), tablesAt(Stage::Waiting),
          tablesAt(Stage::Playing), tablesAt(Stage::Over)};
}

}  // namespace sternhalma::store
