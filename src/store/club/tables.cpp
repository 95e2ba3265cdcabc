#include "store/club/tables.h"

#include "game/notation/errors.h"

namespace sternhalma::store {
namespace {

struct SeatRow : TableSeat {
  auto columns() {
    return std::tie(person, name, isBot, isAway, lastThere, token, reservedFor, givenUp, timeLeft,
                    agreesToUndo, offersTie, wantsPause, ratingChange);
  }
};

/// A seat's place is NULL while its table is unfinished, and 0 if the table has closed with no result.
std::vector<std::optional<int>> placesToStore(const Table& table) {
  if (table.stage != Stage::Over)
    return std::vector(table.seats.size(), table.stage == Stage::Closed ? std::optional(0) : std::nullopt);
  const std::vector<int> places = table.game().places();
  return {places.begin(), places.end()};
}

}  // namespace

Terms TermsRow::toTerms() const try {
  const InEnglish english;
  return {listed, rated, clock.empty() ? std::nullopt : std::optional(readTimeControl(clock)),
          kMostHostedEvents, origin};
} catch (const ReadError& error) {
  throw DamagedData(fmt::format("a table is damaged: {}", error.what()));
}

std::optional<GameId> gameOfTableCode(Database& database, const std::string& code) {
  return database.number("SELECT game FROM tables WHERE code = ?", code);
}

std::string codeOfTable(Database& database, GameId id) {
  return database.first<std::string>("SELECT code FROM tables WHERE game = ?", id).value_or("");
}

Table loadTable(Database& database, GameId id) {
  std::optional<Journal> journal = loadGame(database, id);
  if (!journal) throw DamagedData(fmt::format("game {} is missing from {}", id, database.path()));
  Table table{std::move(*journal)};
  reloadTable(database, id, table);
  return table;
}

void reloadTable(Database& database, GameId id, Table& table) {
  static const std::string kSeats = fmt::format(
      "SELECT player, name, player NOT NULL AND is_bot, player NOT NULL AND NOT {}, last_there, token, "
      "reserved_for, given_up, time_left, agrees_to_undo, offers_tie, wants_pause, rating_change FROM seats s "
      "LEFT JOIN players ON id = coalesce(player, reserved_for) WHERE game = ? ORDER BY seat",
      kIsAtTable);
  // The loop runs at most once. It keeps its query open, so that the seats and events come from one snapshot.
  for (const auto& [terms, stage, others] :
       database.each<
           TermsRow, std::string,
           std::tuple<std::string, Uptime, std::optional<int>, std::string, std::optional<PersonId>, bool>>(
           "SELECT listed, rated, clock, origin, stage, code, turn_started, undo_to, rematch, opener, paused "
           "FROM tables WHERE game = ?",
           id)) {
    const auto seats = database.all<SeatRow>(kSeats, id);
    if (std::ssize(seats) != table.game().seats().count()) break;
    catchUp(database, id, table.journal);
    table.seats.assign(seats.begin(), seats.end());
    table.terms = terms.toTerms();
    table.stage = stageNamed(stage);
    std::tie(table.code, table.turnStarted, table.undoTo, table.rematch, table.opener, table.isPaused) =
        others;
    return;
  }
  throw DamagedData(
      fmt::format("the table of game {} in {} is damaged, or has been deleted", id, database.path()));
}

GameId createTable(Database& database, const Table& table, int kind) {
  const GameId id = createGame(database, table.journal, Venue::Hosted);
  const Terms& terms = table.terms;
  database.run(
      "INSERT INTO tables (game, code, opener, listed, rated, clock, days, origin, kind) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      id, table.code, table.opener, terms.listed, terms.rated, terms.clock ? toText(*terms.clock) : "",
      terms.clock ? terms.clock->days : 0, terms.origin, kind);
  for (int seat = 0; seat < table.seatCount(); ++seat)
    database.run("INSERT INTO seats (game, seat) VALUES (?, ?)", id, seat);
  return id;
}

void updateTable(Database& database, GameId id, const Table& table, std::optional<WallTime> expires) {
  // Update most indexed columns in separate statements, and only if the value has changed. SQLite rewrites an
  // index even when a column is set to the value that it already has.
  database.run("UPDATE tables SET stage = ?1, expires = ?3 WHERE game = ?2 AND stage != ?1",
               nameOf(table.stage), id, expires);
  database.run(
      "UPDATE tables SET turn = ?, turn_started = ?, due = ?, level = ?, "
      "undo_to = ?, rematch = ?, rated = ?, free_seats = ?, paused = ? WHERE game = ?",
      table.game().player(), table.turnStarted, table.due(),
      table.journal.players()[table.game().player()].level.tenths(), table.undoTo, table.rematch,
      table.terms.rated, table.freeSeats(), table.isPaused, id);
  const std::vector<std::optional<int>> places = placesToStore(table);
  for (int number = 0; number < table.seatCount(); ++number) {
    const TableSeat& seat = table.seats[number];
    database.run(
        "UPDATE seats SET (token, player, reserved_for, place) = (?1, ?2, ?3, ?4) WHERE game = ?5 "
        "AND seat = ?6 AND (token, player, reserved_for, place) IS NOT (?1, ?2, ?3, ?4)",
        seat.token, seat.person, seat.reservedFor, places[number], id, number);
    database.run(
        "UPDATE seats SET given_up = ?, time_left = ?, agrees_to_undo = ?, "
        "offers_tie = ?, wants_pause = ?, helped = ?, last_there = ? WHERE game = ? AND seat = ?",
        seat.givenUp, seat.timeLeft, seat.agreesToUndo, seat.offersTie, seat.wantsPause,
        table.journal.isHelped(number), seat.lastThere, id, number);
  }
}

void closeDamagedTable(Database& database, GameId id) {
  database.run("UPDATE tables SET stage = 'closed', due = NULL WHERE game = ? AND stage != 'over'", id);
  database.run("UPDATE seats SET place = 0 WHERE game = ? AND place IS NULL", id);
}

void withdrawResult(Database& database, GameId id) {
  database.run("DELETE FROM results WHERE game = ?", id);
  database.run("UPDATE seats SET rating = NULL, rating_change = NULL WHERE game = ?", id);
  database.run("UPDATE pairings SET annulled = 1, corrected = 0 WHERE game = ?", id);
}

void unrateTable(Database& database, GameId id) {
  database.run("UPDATE tables SET rated = 0 WHERE game = ?", id);
}

void passOnReservation(Database& database, const std::string& code, PersonId from, PersonId to) {
  database.run("UPDATE seats SET reserved_for = ? WHERE reserved_for = ? AND game = ?", to, from,
               gameOfTableCode(database, code));
}

std::vector<ComputerTurn> computerTurns(Database& database) {
  return database.all<ComputerTurn>(
      "SELECT game, opener, EXISTS (SELECT 1 FROM visits WHERE game = tables.game), level "
      "FROM tables WHERE due = 0 ORDER BY turn_started");
}

std::vector<GameId> tablesOutOfTime(Database& database, Uptime now) {
  return database.all<GameId>("SELECT game FROM tables WHERE due BETWEEN 1 AND ? ORDER BY due, game", now);
}

std::optional<Uptime> nextEndOfClock(Database& database, Uptime now) {
  return database.number("SELECT min(due) FROM tables WHERE due > ?", now);
}

bool isAnythingDue(Database& database) {
  return database.exists("SELECT 1 FROM tables WHERE due IS NOT NULL");
}

bool isAnyRunning(Database& database, Clocks which) {
  return database.exists("SELECT 1 FROM tables WHERE due > 0 AND (? OR days = 0)", which == Clocks::All);
}

bool giveTimeBack(Database& database, Clocks which, std::int64_t span, Uptime now) {
  return database.run(
             "UPDATE tables SET turn_started = min(turn_started + ?1, ?2), "
             "due = max(1, due - turn_started + min(turn_started + ?1, ?2)) WHERE due > 0 AND (?3 OR days = 0)",
             span, now, which == Clocks::All) > 0;
}

Heartbeat lastHeartbeat(Database& database) {
  return database.first<Heartbeat>("SELECT time, boot FROM heartbeat").value_or(Heartbeat());
}

void storeHeartbeat(Database& database, const Heartbeat& heartbeat) {
  database.run("INSERT OR REPLACE INTO heartbeat (rowid, time, boot) VALUES (1, ?, ?)", heartbeat.time,
               heartbeat.boot);
}

void storeCharge(Database& database, GameId game, int first, PersonId person, const std::string& address,
                 WallTime now) {
  constexpr int kBytesOfRow = 32;
  const auto bytes = database.number(
      "SELECT iif(?2 = 0, length(CAST(start AS BLOB)), 0) + (SELECT total(?3 + length(CAST(text AS BLOB))) "
      "FROM events WHERE game = ?1 AND sequence >= ?2) FROM games WHERE id = ?1",
      game, first, kBytesOfRow);
  // Charge the bytes to a separate row for each game, address and day. With one row for each game, a new edit
  // would move the older bytes to the new address and date.
  database.run(
      "INSERT INTO charges (game, player, address, time, bytes) VALUES (?1, ?2, ?3, ?4, ?5) "
      "ON CONFLICT (game, address, time / 86400000) DO UPDATE SET time = ?4, bytes = bytes + ?5",
      game, person, address, now, bytes);
}

std::int64_t bytesChargedTo(Database& database, PersonId person) {
  return database.number("SELECT sum(bytes) FROM charges WHERE player = ?", person).value_or(0);
}

std::int64_t bytesChargedTo(Database& database, const std::string& address, WallTime since) {
  return database.number("SELECT sum(bytes) FROM charges WHERE address = ? AND time > ?", address, since)
      .value_or(0);
}

void expireTable(Database& database, GameId id) {
  database.run("UPDATE tables SET expires = 0 WHERE game = ?", id);
}

std::vector<GameId> expiredTables(Database& database, WallTime now) {
  return database.all<GameId>(
      "SELECT game FROM tables t WHERE expires <= ? "
      "AND NOT EXISTS (SELECT 1 FROM visits WHERE game = t.game OR follows = t.game) LIMIT 50",
      now);
}

void deleteTables(Database& database, const std::vector<GameId>& tables) {
  for (const GameId game : tables) {
    database.run("DELETE FROM notices WHERE game = ?", game);
    deleteGame(database, game);
  }
  database.run(
      "UPDATE tables SET rematch = '' WHERE rematch != '' AND rematch NOT IN (SELECT code FROM tables)");
}

}  // namespace sternhalma::store
