#include "lobby/table_rows.h"

#include "lobby/codes.h"
#include "lobby/people.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::optional<GameId> findCode(Lobby& lobby, const std::string& code) {
  return lobby.database().number("SELECT game FROM tables WHERE code = ?", code);
}

std::vector<TableSeat> readTableSeats(Lobby& lobby, GameId id) {
  std::vector<TableSeat> seats;
  for (Statement row = lobby.database().query(
           "SELECT player, name, is_bot, rating, deviation, token, reserved_for, given_up, time_left, "
           "agrees_to_undo, rating_change, player NOT IN (SELECT player FROM visits WHERE game = ?1) FROM "
           "seats LEFT JOIN players ON id = player WHERE game = ?1 ORDER "
           "BY seat",
           id);
       row.step();) {
    seats.push_back({.person = row.numberIfAny(0),
                     .name = row.text(1),
                     .isBot = row.number(2) != 0,
                     .isAway = !row.isNull(0) && row.number(11) != 0,
                     .rating = row.isNull(0) ? Rating() : Rating{row.real(3), row.real(4)},
                     .token = row.text(5),
                     .reservedFor = row.numberIfAny(6),
                     .givenUp = static_cast<int>(row.number(7)),
                     .timeLeft = Milliseconds(row.number(8)),
                     .agreesToUndo = row.number(9) != 0,
                     .ratingChange = row.isNull(10) ? std::nullopt : std::optional(row.real(10))});
  }
  return seats;
}

}  // namespace

GameId tableWithCode(Lobby& lobby, std::string_view code) {
  const std::optional<GameId> id = findCode(lobby, normalCode(code));
  if (!id) refuse("no table has the code {}; check it with whoever opened the table", inQuotes(code));
  return *id;
}

std::string codeOfTable(Lobby& lobby, GameId id) {
  Statement row = lobby.database().query("SELECT code FROM tables WHERE game = ?", id);
  return row.step() ? row.text(0) : "";
}

Terms readTerms(const Statement& row, int first) {
  const std::string clock = row.text(first + 2);
  try {
    return {row.number(first) != 0, row.number(first + 1) != 0,
            clock.empty() ? std::nullopt : std::optional(readTimeControl(clock)), kMostHostedEvents};
  } catch (const ReadError& error) {
    fail<DamagedData>("a table is damaged: {}", error.what());
  }
}

Table loadTable(Lobby& lobby, GameId id) {
  std::optional<Journal> journal = loadGame(lobby.database(), id);
  if (!journal) fail<DamagedData>("game {} is missing from {}", id, lobby.database().path());
  Table table{std::move(*journal)};
  reloadTable(lobby, id, table);
  return table;
}

void reloadTable(Lobby& lobby, GameId id, Table& table) {
  // While this statement is open, the others see the database as of the same moment.
  Statement row = lobby.database().query(
      "SELECT code, listed, rated, clock, stage, turn_started, undo_to, rematch, opener FROM tables WHERE "
      "game = ?",
      id);
  const bool found = row.step();
  std::vector<TableSeat> seats = readTableSeats(lobby, id);
  if (!found || std::ssize(seats) != table.game().seats().count())
    fail<DamagedData>("the table of game {} in {} is damaged", id, lobby.database().path());
  catchUp(lobby.database(), id, table.journal);
  table.seats = std::move(seats);
  table.code = row.text(0);
  table.terms = readTerms(row, 1);
  table.stage = stageNamed(row.text(4));
  table.turnStarted = row.number(5);
  table.undoTo = row.numberIfAny(6);
  table.rematch = row.text(7);
  table.opener = row.numberIfAny(8);
}

GameId insertTable(Lobby& lobby, Table& table) {
  do {
    table.code = randomCode(kTableCodeLength);
  } while (findCode(lobby, table.code));
  const GameId id = createGame(lobby.database(), table.journal, Venue::Hosted);
  const Terms& terms = table.terms;
  lobby.database().run(
      "INSERT INTO tables (game, code, opener, listed, rated, clock) VALUES (?, ?, ?, ?, ?, ?)", id,
      table.code, table.opener, terms.listed, terms.rated, terms.clock ? toText(*terms.clock) : "");
  for (int seat = 0; seat < table.seatCount(); ++seat)
    lobby.database().run("INSERT INTO seats (game, seat) VALUES (?, ?)", id, seat);
  storeTable(lobby, id, table, table.journal.eventCount());
  return id;
}

void storeTable(Lobby& lobby, GameId id, const Table& table, int eventsStored) {
  Database& database = lobby.database();
  if (table.journal.eventCount() > eventsStored && !appendEvents(database, id, table.journal, eventsStored))
    refuse("the game has moved on meanwhile");
  database.run(
      "UPDATE tables SET stage = ?, turn = ?, turn_started = ?, due = ?, level = ?, undo_to = ?, rematch = ? "
      "WHERE game = ?",
      nameOf(table.stage), table.game().player(), table.turnStarted, table.due(),
      table.journal.players()[table.game().player()].level.tenths(), table.undoTo, table.rematch, id);
  Statement update(database,
                   "UPDATE seats SET token = ?, given_up = ?, time_left = ?, agrees_to_undo = ?, "
                   "rating_change = ?, player = ?, reserved_for = ? WHERE game = ? AND seat = ?");
  for (int number = 0; const TableSeat& seat : table.seats) {
    update.bind(seat.token, seat.givenUp, std::int64_t{seat.timeLeft.count()}, seat.agreesToUndo,
                seat.ratingChange, seat.person, seat.reservedFor, id, number++);
    update.step();
  }
}

void storeRatings(Lobby& lobby, const Table& table) {
  for (const TableSeat& seat : table.seats) {
    if (seat.ratingChange) recordRating(lobby, *seat.person, seat.rating);
  }
}

}  // namespace sternhalma
