#include "lobby/shared_table.h"

#include "lobby/chat.h"
#include "lobby/outage.h"
#include "lobby/seating.h"
#include "lobby/table_rows.h"
#include "notation/result_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

bool isSameTurn(const Game& a, const Game& b) {
  return a.plies() == b.plies() && a.position() == b.position();
}

bool isOutOfTime(const TableState& table, WallTime now) {
  return table.isClockRunning() && table.timeLeft(table.game().player(), now) == Milliseconds(0);
}

/// What the lobby's lists show of a table, apart from whose move it is.
auto listedFacts(const TableState& table) { return std::pair(table.stage, table.players()); }

void rate(Lobby& lobby, TableState& table) {
  std::vector<Rating> before;
  before.reserve(table.seats.size());
  for (const TableSeat& seat : table.seats) before.push_back(personWithId(lobby, *seat.person).rating);
  const std::vector<Rating> after = ratingsAfter(before, table.placesOfPeople());
  for (std::size_t seat = 0; seat < after.size(); ++seat) {
    recordRating(lobby, *table.seats[seat].person, after[seat]);
    table.seats[seat].ratingChange = after[seat].mean - before[seat].mean;
  }
}

}  // namespace

SharedTable::SharedTable(Lobby& lobby, GameId id) : lobby_(lobby), state_(loadTable(lobby, id)) {}

void SharedTable::refresh() { reloadTable(lobby_, state_); }

void SharedTable::join(const Person& person, std::string_view token) {
  change([&](TableState& table) { takeSeat(lobby_, table, person, token); });
}

void SharedTable::move(const Person& person, const Move& move) {
  const Game seen = state_.game();
  change([&](TableState& table) {
    const int turn = table.game().player();
    if (seatOf(person) != turn && isUnfinished(table.stage)) {
      refuse("it is not your turn: {} is to move", table.nameAt(turn));
    }
    if (!isSameTurn(table.game(), seen)) refuse("the game has moved on, so that move was not played");
    table.play(move, lobby_.now());
  });
}

void SharedTable::resign(const Person& person) {
  change([&](TableState& table) {
    table.giveUp(seatOf(person), lobby_.now());
    announce(lobby_, table.id, person.name + " resigned");
  });
}

void SharedTable::askToUndo(const Person& person) {
  change([&](TableState& table) {
    const int seat = seatOf(person);
    if (table.undoTo) refuse("an undo has been asked for already, and waits for an answer");
    table.wantUndo(seat, lobby_.now());
    if (table.undoTo) announce(lobby_, table.id, person.name + " asked to undo", person.id);
  });
}

void SharedTable::agreeToUndo(const Person& person) {
  const std::optional<int> seen = state_.undoTo;
  change([&](TableState& table) {
    const int seat = seatOf(person);
    if (!table.undoTo || table.undoTo != seen) refuse("nobody is asking for that undo");
    if (table.seats[seat].agreesToUndo) refuse("the others have yet to answer");
    table.wantUndo(seat, lobby_.now());
    announce(lobby_, table.id, person.name + " agreed to the undo");
  });
}

void SharedTable::refuseUndo(const Person& person) {
  change([&](TableState& table) {
    seatOf(person);
    if (!table.undoTo) refuse("nobody has asked to undo");
    table.dropUndo();
    announce(lobby_, table.id, person.name + " said no to the undo");
  });
}

void SharedTable::redo(const Person& person) {
  change([&](TableState& table) { table.redo(seatOf(person), lobby_.now()); });
}

void SharedTable::playOn(const Person& person) {
  change([&](TableState& table) { table.playOn(seatOf(person), lobby_.now()); });
}

void SharedTable::takeHint(const Person& person) {
  change([&](TableState& table) {
    if (table.terms.rated) refuse("a rated game has no hints");
    if (!table.othersThan(seatOf(person)).empty()) {
      announce(lobby_, table.id, person.name + " took a hint", person.id);
    }
  });
}

void SharedTable::say(const Person& person, std::string_view text) {
  change([&](TableState& table) {
    if (table.terms.rated && table.stage == Stage::Playing && !table.seatOf(person.id)) {
      refuse("watchers keep quiet until a rated game is over");
    }
    addChat(lobby_, table.id, person, text);
  });
}

GameId SharedTable::rematch(const Person& person) {
  change([&](TableState& table) {
    if (table.rematch.empty()) table.rematch = openRematch(lobby_, table, person);
  });
  SharedTable next(lobby_, tableWithCode(lobby_, state_.rematch));
  next.join(person);
  lobby_.wakeHall();
  return next.state().id;
}

void SharedTable::moveForComputer(const Move& move) {
  const Game seen = state_.game();
  store([&](TableState& table) {
    if (table.awaitsComputer() && isSameTurn(table.game(), seen)) table.play(move, lobby_.now());
  });
}

void SharedTable::checkClock() {
  refresh();
  if (!isOutOfTime(state_, lobby_.now())) return;
  noteRunning(lobby_);
  store([&](TableState& table) {
    if (!isOutOfTime(table, lobby_.now())) return;
    announce(lobby_, table.id, table.nameAt(table.game().player()) + " ran out of time");
    table.giveUp(table.game().player(), lobby_.now());
  });
}

void SharedTable::close() {
  change([&](TableState& table) {
    if (!isUnfinished(table.stage)) refuse("table {} is {} already", table.code, nameOf(table.stage));
    table.stage = Stage::Closed;
    announce(lobby_, table.id, "The host closed the table");
  });
}

void SharedTable::change(const std::function<void(TableState&)>& deed) {
  // A clock that has run out comes first, even if the keeper has yet to see it.
  if (state_.terms.clock) checkClock();
  store(deed);
}

void SharedTable::store(const std::function<void(TableState&)>& deed) {
  Transaction transaction(lobby_.database());
  refresh();
  TableState table = state_;
  deed(table);
  conclude(table);
  storeTable(lobby_, table, state_.journal.eventCount());
  transaction.commit();

  std::swap(table, state_);
  lobby_.wakeTable(state_.id);
  if (state_.terms.listed && listedFacts(state_) != listedFacts(table)) lobby_.wakeHall();
  if (state_.due()) lobby_.wakeKeeper();
  if (state_.stage == table.stage) return;
  const std::vector<std::string> names = playerNames(state_.game().seats(), state_.players());
  lobby_.log(fmt::format("{} {}: {}", nameOf(state_.stage), state_.code,
                         state_.stage == Stage::Over ? verdictOf(state_.game(), names) : listed(names)));
}

void SharedTable::conclude(TableState& table) {
  table.settle();
  if (table.terms.rated && table.stage == Stage::Over && state_.stage != Stage::Over) rate(lobby_, table);
}

int SharedTable::seatOf(const Person& person) const {
  const std::optional<int> seat = state_.seatOf(person.id);
  if (!seat) refuse("you are watching, and have no seat at this table");
  return *seat;
}

}  // namespace sternhalma
