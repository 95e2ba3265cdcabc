#include "lobby/seating.h"

#include <algorithm>

#include "lobby/chat.h"
#include "lobby/codes.h"
#include "lobby/limits.h"
#include "lobby/table_rows.h"
#include "text/words.h"

namespace sternhalma {
namespace {

void checkTableLimit(Lobby& lobby, const Person& person, GameId apartFrom) {
  const int most = valueOf(lobby, kTablesLimit);
  // A table at which only computers are left counts for its opener.
  const auto held = lobby.database().number(
      "SELECT count(*) FROM tables t WHERE stage IN ('waiting', 'playing') AND game != ?2 AND ("
      "game IN (SELECT game FROM seats WHERE player = ?1 AND given_up = 0) OR (opener = ?1 AND NOT EXISTS "
      "(SELECT 1 FROM seats WHERE game = t.game AND player IS NOT NULL AND given_up = 0)))",
      person.id, apartFrom);
  if (held >= most) {
    refuse("you are at the limit of {}; finish or resign a game first", counted(most, "unfinished table"));
  }
}

void checkRated(const TablePlan& plan) {
  const auto isHuman = [](const Player& player) { return player.isHuman(); };
  if (plan.players.size() < 2 || !std::all_of(plan.players.begin(), plan.players.end(), isHuman)) {
    refuse("a rated game is for two or more people, and no computer");
  }
  if (!plan.setup.hasStandardStart()) refuse("a rated game begins from the standard start");
}

void seatPerson(Lobby& lobby, TableState& table, int seat, const Person& person, std::string token = {}) {
  constexpr int kTokenLength = 12;
  if (table.terms.rated && person.guest) {
    refuse("a rated game is for players with a key; make one with ssh-keygen, and connect again");
  }
  table.sit(seat, person.id, lobby.now());
  table.seats[seat].name = person.name;
  table.seats[seat].token = !person.guest ? "" : token.empty() ? randomCode(kTokenLength) : std::move(token);
}

TableState makeTable(Lobby& lobby, const Person& opener, const TablePlan& plan) {
  if (plan.terms.rated) checkRated(plan);
  checkTableLimit(lobby, opener, 0);
  Record record{Game(plan.setup), plan.players, {{"Date", formatTime(lobby.now(), "%Y-%m-%d")}}};
  for (Player& player : record.players) {
    if (player.kind == Player::Kind::Engine) refuse("a hosted table has no engines; use computer:LEVEL");
    player.name.clear();
  }
  const TableSeat empty{.timeLeft = plan.terms.clock ? plan.terms.clock->atStart() : Milliseconds(0)};
  TableState table{.terms = plan.terms,
                   .journal = Journal(record),
                   .seats = std::vector(plan.players.size(), empty),
                   .turnStarted = lobby.now()};
  std::optional<int> own =
      plan.openersSeat && table.isFree(*plan.openersSeat) ? plan.openersSeat : std::nullopt;
  for (int seat = 0; !own && seat < std::ssize(table.seats); ++seat) {
    if (table.isFree(seat)) own = seat;
  }
  if (own) seatPerson(lobby, table, *own, opener);
  table.settle();
  insertTable(lobby, table, opener.id);
  lobby.log(fmt::format("opened {} by {}", table.code, inQuotes(opener.name)));
  return table;
}

int seatInRematch(const TableState& finished, int seat) {
  const int count = finished.game().seats().count();
  return (seat + count - 1) % count;
}

std::optional<int> formerSeat(const TableState& table, const Person& person) {
  for (int seat = 0; seat < std::ssize(table.seats); ++seat) {
    if (table.seats[seat].person == person.id) return seat;
  }
  return std::nullopt;
}

void reclaimSeat(Lobby& lobby, TableState& table, const Person& person, const std::string& token) {
  const std::optional<int> seat = table.seatWithToken(token);
  if (!seat) refuse("that token belongs to no seat at table {}", table.code);
  if (table.seats[*seat].person == person.id) return;
  if (formerSeat(table, person)) refuse("you have a seat at this table already");
  seatPerson(lobby, table, *seat, person, token);
}

}  // namespace

GameId openTable(Lobby& lobby, const Person& opener, const TablePlan& plan) {
  Transaction transaction(lobby.database());
  const TableState table = makeTable(lobby, opener, plan);
  transaction.commit();
  if (table.due()) lobby.wakeKeeper();
  lobby.wakeHall();
  return table.id;
}

void takeSeat(Lobby& lobby, TableState& table, const Person& person, std::string_view token) {
  if (!token.empty()) return reclaimSeat(lobby, table, person, normalCode(token));
  if (formerSeat(table, person)) return;
  const auto turnAway = [&table](std::string_view why) {
    refuse("table {0} {1}; to look on, use: watch {0}", table.code, why);
  };
  if (!isUnfinished(table.stage)) turnAway(fmt::format("is {}", nameOf(table.stage)));
  if (table.freeSeats() == 0) turnAway("is full: it has no free seat");
  checkTableLimit(lobby, person, table.id);
  int seat = 0;
  if (const auto earlier = lobby.database().number("SELECT game FROM tables WHERE rematch = ?", table.code)) {
    const TableState finished = loadTable(lobby, *earlier);
    const std::optional<int> former = formerSeat(finished, person);
    if (former) seat = seatInRematch(finished, *former);
    if (!former || !table.isFree(seat)) turnAway("is kept for the players of a rematch");
  }
  while (!table.isFree(seat)) ++seat;
  seatPerson(lobby, table, seat, person);
  announce(lobby, table.id, person.name + " sat down");
}

std::string openRematch(Lobby& lobby, const TableState& finished, const Person& opener) {
  const std::optional<int> former = formerSeat(finished, opener);
  if (!former) refuse("only the players can ask for a rematch");
  if (finished.stage != Stage::Over) refuse("a rematch comes after the end of a game");
  const Record start = Journal::fromStart(finished.journal.start()).record();
  TablePlan plan{start.game.setup(), start.players, finished.terms, seatInRematch(finished, *former)};
  std::rotate(plan.players.begin(), plan.players.begin() + 1, plan.players.end());
  const TableState table = makeTable(lobby, opener, plan);
  announce(lobby, finished.id, opener.name + " wants a rematch");
  return table.code;
}

}  // namespace sternhalma
