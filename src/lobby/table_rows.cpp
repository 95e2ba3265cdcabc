#include "lobby/table_rows.h"

#include "lobby/codes.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::optional<GameId> findCode(Lobby& lobby, const std::string& code) {
  return lobby.database().number("SELECT game FROM tables WHERE code = ?", code);
}

std::vector<TableSeat> readTableSeats(Lobby& lobby, GameId id) {
  std::vector<TableSeat> seats;
  for (Statement row = lobby.database().query(
           "SELECT player, name, token, given_up, time_left, agrees_to_undo, rating_change "
           "FROM seats LEFT JOIN players ON id = player WHERE game = ? ORDER BY seat",
           id);
       row.step();) {
    seats.push_back({row.isNull(0) ? std::nullopt : std::optional(row.number(0)), row.text(1), row.text(2),
                     static_cast<int>(row.number(3)), Milliseconds(row.number(4)), row.number(5) != 0,
                     row.isNull(6) ? std::nullopt : std::optional(row.real(6))});
  }
  return seats;
}

}  // namespace

GameId tableWithCode(Lobby& lobby, std::string_view code) {
  const std::optional<GameId> id = findCode(lobby, normalCode(code));
  if (!id) refuse("no table has the code {}; check it with whoever opened the table", inQuotes(code));
  return *id;
}

TableState loadTable(Lobby& lobby, GameId id) {
  std::optional<Journal> journal = loadGame(lobby.database(), id);
  if (!journal) fail<StoreError>("game {} is missing from {}", id, lobby.database().path());
  TableState table{.id = id, .journal = std::move(*journal)};
  reloadTable(lobby, table);
  return table;
}

void reloadTable(Lobby& lobby, TableState& table) {
  // While this statement is open, the others see the database as of the same moment.
  Statement row = lobby.database().query(
      "SELECT code, listed, rated, clock, stage, turn_started, undo_to, rematch FROM tables WHERE game = ?",
      table.id);
  const bool found = row.step();
  std::vector<TableSeat> seats = readTableSeats(lobby, table.id);
  if (!found || std::ssize(seats) != table.game().seats().count()) {
    fail<StoreError>("the table of game {} in {} is damaged", table.id, lobby.database().path());
  }
  catchUp(lobby.database(), table.id, table.journal);
  table.seats = std::move(seats);
  table.code = row.text(0);
  table.terms = {row.number(1) != 0, row.number(2) != 0,
                 row.text(3).empty() ? std::nullopt : std::optional(readTimeControl(row.text(3)))};
  table.stage = stageNamed(row.text(4));
  table.turnStarted = row.number(5);
  table.undoTo = row.isNull(6) ? std::nullopt : std::optional<int>(row.number(6));
  table.rematch = row.text(7);
}

void insertTable(Lobby& lobby, TableState& table, PersonId opener) {
  do {
    table.code = randomCode(kTableCodeLength);
  } while (findCode(lobby, table.code));
  table.id = createGame(lobby.database(), table.journal, Venue::Hosted);
  const Terms& terms = table.terms;
  lobby.database().run(
      "INSERT INTO tables (game, code, opener, listed, rated, clock) VALUES (?, ?, ?, ?, ?, ?)", table.id,
      table.code, opener, terms.listed, terms.rated, terms.clock ? toText(*terms.clock) : "");
  for (int seat = 0; seat < std::ssize(table.seats); ++seat) {
    lobby.database().run("INSERT INTO seats (game, seat) VALUES (?, ?)", table.id, seat);
  }
  storeTable(lobby, table, table.journal.eventCount());
}

void storeTable(Lobby& lobby, const TableState& table, int eventsStored) {
  Database& database = lobby.database();
  if (table.journal.eventCount() > eventsStored &&
      !appendEvents(database, table.id, table.journal, eventsStored)) {
    refuse("the game has moved on meanwhile");
  }
  database.run(
      "UPDATE tables SET stage = ?, turn = ?, turn_started = ?, due = ?, undo_to = ?, rematch = ? WHERE game "
      "= ?",
      nameOf(table.stage), table.game().player(), table.turnStarted, table.due(), table.undoTo, table.rematch,
      table.id);
  Statement update(database,
                   "UPDATE seats SET token = ?, given_up = ?, time_left = ?, agrees_to_undo = ?, "
                   "rating_change = ?, player = ? WHERE game = ? AND seat = ?");
  for (int number = 0; const TableSeat& seat : table.seats) {
    update.bind(seat.token, seat.givenUp, std::int64_t{seat.timeLeft.count()}, seat.agreesToUndo,
                seat.ratingChange, seat.person, table.id, number++);
    update.step();
  }
}

}  // namespace sternhalma
