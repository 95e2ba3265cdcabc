#include "club/lobby/seating.h"

#include <algorithm>
#include <set>
#include <utility>

#include "club/lobby/chat.h"
#include "club/lobby/limits.h"
#include "club/lobby/shared_table.h"
#include "coach/teach/even_game.h"
#include "game/table/referee.h"
#include "store/club/table_lists.h"

namespace sternhalma::club {

using namespace store;

namespace {

std::optional<TableRefusal> checkReservations(Lobby& lobby, const Table& table) {
  if (!table.terms.rated) return std::nullopt;
  std::vector<Actor> company;
  for (const TableSeat& seat : table.seats) {
    if (seat.reservedFor) company.push_back(actorOf(personWithId(lobby, *seat.reservedFor)));
  }
  return checkRatedCompany(company);
}

Table emptyHostedTable(Lobby& lobby, TablePlan& plan, std::optional<PersonId> opener, Moment now) {
  for (Player& player : plan.players) {
    if (player.kind == Player::Kind::Engine) refuseWith("no-engines");
    player.name.clear();
  }
  if (std::ranges::any_of(plan.players, &Player::automatic)) {
    // Choose each automatic computer level from the past results of the person who opens the table. Nobody
    // else has sat down yet.
    Record chosen = coach::withLevelsChosen(
        coach::Strengths(opener ? resultsOf(lobby.database(), *opener, kResultsForLevel)
                                : std::vector<ScoreSheet>()),
        Record{Game(plan.setup), plan.players, plan.tags});
    plan.players = std::move(chosen.players);
    plan.tags = std::move(chosen.tags);
  }
  plan.terms = withClockIfRated(plan.terms);
  plan.terms.mostEvents = kMostHostedEvents;
  if (plan.terms.clock) noteHeartbeat(lobby, now.uptime);
  return emptyTable(plan, opener, now);
}

bool isOfPlan(Lobby& lobby, GameId offer, const TablePlan& plan) try {
  const Table table = loadTable(lobby, offer);
  return table.game().setup() == plan.setup && table.journal.players() == plan.players &&
         !table.hasEverybodyMoved();
} catch (const DamagedData&) {
  return false;
}

}  // namespace

GameId openTable(Lobby& lobby, const Person& opener, const TablePlan& plan,
                 const std::function<void(GameId)>& charge) {
  Transaction transaction(lobby.database());
  const GameId id = makeTable(lobby, opener, plan);
  if (charge) charge(id);
  const Table table = loadTable(lobby, id);
  std::set<PersonId> invited;
  for (const TableSeat& seat : table.seats) {
    if (seat.reservedFor && invited.insert(*seat.reservedFor).second)
      sendInvitation(lobby, opener, personWithId(lobby, *seat.reservedFor), id, table);
  }
  transaction.commit();
  lobby.wakeTable(id);
  if (table.due()) lobby.wakeKeeper();
  if (table.terms.listed) lobby.wakeLobby();
  return id;
}

TablePlan challengeTo(const Person& challenger, const Person& other, const Setup& setup, const Terms& terms) {
  if (other.id == challenger.id) refuseWith("challenge-self");
  return {setup, {Player::human(), Player::human()}, terms, {}, {challenger.id, other.id}};
}

GameId seekTable(Lobby& lobby, const Person& seeker, TablePlan plan) {
  plan.players.assign(plan.setup.seats.count(), Player::human());
  plan.terms = withClockIfRated(plan.terms);
  plan.terms.listed = true;
  if (plan.players.size() < 2) refuseWith("seek-solitaire");
  Transaction transaction(lobby.database());
  const std::vector<GameId> offers = offersFor(lobby, seeker, plan.terms);
  const auto found = std::ranges::find_if(offers, [&](GameId offer) { return isOfPlan(lobby, offer, plan); });
  const GameId id = found != offers.end() ? *found : makeTable(lobby, seeker, plan);
  if (found != offers.end()) SharedTable(lobby, id).join(seeker);
  transaction.commit();
  lobby.wakeTable(id);
  lobby.wakeKeeper();
  lobby.wakeLobby();
  return id;
}

std::string seatTokenFor(Lobby& lobby, const Person& person) {
  return person.guest ? seatTokenOf(lobby, person.id).value_or(randomCode(kTokenLength)) : "";
}

std::vector<GuestSeat> seatsWithToken(Lobby& lobby, std::string_view token) {
  return seatsOfToken(lobby, normalCode(token));
}

GuestSeat seatWithSecret(Lobby& lobby, std::string_view secret) {
  const std::vector<GuestSeat> seats = seatsWithToken(lobby, secret);
  if (seats.empty()) refuseWith("no-such-secret");
  return seats.front();
}

void checkEngineIsOpen(Lobby& lobby, PersonId person) {
  for (const OwnSeat& seat : unfinishedSeatsOf(lobby, person)) {
    if (seat.isRated && !seat.isWaiting) refuseWith("engine-closed", seat.code);
  }
}

void checkNewComputers(Lobby& lobby, PersonId person, const std::vector<Player>& before, const Table& table) {
  const auto computersIn = [](const std::vector<Player>& players) {
    return std::ranges::count(players, false, &Player::isHuman);
  };
  if (computersIn(table.journal.players()) > computersIn(before) && beginsElsewhere(table.journal.start()))
    checkEngineIsOpen(lobby, person);
}

GameId makeTable(Lobby& lobby, const Person& opener, TablePlan plan) {
  const Moment now = lobby.moment();
  plan.reservations.resize(plan.players.size());
  for (std::size_t seat = 0; seat < plan.players.size(); ++seat) {
    if (plan.players[seat].isFriend)
      plan.reservations[seat] = addInvitedGuest(lobby, plan.players[seat].name).id;
  }
  Table table = emptyHostedTable(lobby, plan, opener.id, now);
  for (int seat = 0; seat < table.seatCount(); ++seat) {
    if (plan.players[seat].isFriend) table.seats[seat].token = randomCode(kSecretLength);
  }
  if (const auto seat = table.openSeat(plan.openersSeat); seat && plan.openerTakesOpenSeat)
    table.seats[*seat].reservedFor = opener.id;
  orRefuse({.refusal = checkPlan(plan)}, table);
  orRefuse({.refusal = checkReservations(lobby, table)}, table);
  checkTableLimit(lobby, opener);
  checkNewComputers(lobby, opener.id, {}, table);
  const bool sits = !table.seatsReservedFor(opener.id).empty();
  table.terms.origin = sits ? Origin::Players : Origin::Organiser;
  const Intent first = sits ? Intent(Sit{.token = seatTokenFor(lobby, opener)}) : Tick{};
  orRefuse(act(table, actorOf(opener), first, now), table);
  const GameId id = insertTable(lobby, table);
  lobby.log(fmt::format("opened {} by {}", table.code, logName(opener.id)));
  return id;
}

GameId makeTournamentTable(Lobby& lobby, TablePlan plan) {
  const Moment now = lobby.moment();
  plan.terms.origin = Origin::Tournament;
  Table table = emptyHostedTable(lobby, plan, std::nullopt, now);
  if (checkPlan(plan) || checkReservations(lobby, table)) table.terms.rated = false;
  for (TableSeat& seat : table.seats) {
    seat.person = std::exchange(seat.reservedFor, std::nullopt);
    if (seat.person) seat.lastThere = now.date;
  }
  const GameId id = insertTable(lobby, table);
  reloadTable(lobby, id, table);  // Reloading finds out which players are viewing the table.
  const int eventsStored = table.journal.eventCount();
  act(table, Actor::house(), Tick{}, now);
  storeTable(lobby, id, table, eventsStored);
  lobby.log(fmt::format("opened {} for an event", table.code));
  return id;
}

void checkTableLimit(Lobby& lobby, const Person& person) {
  std::set<GameId> held;
  for (const OwnSeat& seat : unfinishedSeatsOf(lobby, person.id)) {
    if (!seat.isReserved) held.insert(seat.table);
  }
  // A table at which only computers are left counts towards its opener's limit.
  for (const OpenedTable& table : unfinishedTablesOpenedBy(lobby, person.id)) {
    if (!table.hasPeople) held.insert(table.id);
  }
  if (const int most = valueOf(lobby, kTablesLimit); std::ssize(held) >= most)
    refuseWith("table-limit", most);
}

}  // namespace sternhalma::club
