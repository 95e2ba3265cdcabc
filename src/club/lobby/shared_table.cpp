#include "club/lobby/shared_table.h"

#include <utility>

#include "base/os/platform.h"
#include "base/text/words.h"
#include "club/lobby/chat.h"
#include "club/lobby/seating.h"
#include "club/lobby/visit.h"
#include "coach/teach/strengths.h"
#include "game/table/referee.h"
#include "store/club/ratings.h"

namespace sternhalma::club {

using namespace store;

namespace {

using Turn = std::pair<int, Position>;

Turn turnOf(const Table& table) { return {table.game().plies(), table.game().position()}; }

/// What the lobby's lists show of a table, apart from whose move it is.
auto listedFacts(const Table& table) { return std::pair(table.stage, table.names()); }

/// The time between heartbeats (timestamps stored to detect outages) while all running clocks count in days.
/// It is long, to save disk writes.
constexpr Milliseconds kSlowHeartbeat = std::chrono::minutes(1);

bool isOfThisBoot(const Heartbeat& heartbeat, Uptime now) {
  return heartbeat.boot == bootId() && heartbeat.time <= now;
}

}  // namespace

SharedTable::SharedTable(Lobby& lobby, GameId id) : lobby_(lobby), id_(id), state_(loadTable(lobby, id)) {}

void SharedTable::refresh() { reloadTable(lobby_, id_, state_); }

void SharedTable::submit(const Person& person, const Intent& intent) {
  const Turn seen = turnOf(state_);
  change([&](Table& table) {
    if (std::holds_alternative<PlayMove>(intent) && turnOf(table) != seen &&
        table.holds(person.id, table.game().player()))
      refuseWith("move-too-late");
    TableOutcome outcome = put(table, actorOf(person), intent);
    checkNewComputers(lobby_, person.id, state_.journal.players(), table);
    return outcome;
  });
}

bool SharedTable::invite(const Person& person, const Person& invitee) {
  bool reserves = false;
  change([&](Table& table) {
    TableOutcome outcome = act(table, actorOf(person), Invite{invitee.id, invitee.name, invitee.bot}, now_);
    reserves = !outcome.refusal;
    using Code = TableRefusal::Code;
    if (!reserves && (outcome.refusal->code == Code::Full || outcome.refusal->code == Code::Reserved))
      outcome.refusal.reset();
    orRefuse(outcome, table);
    sendInvitation(lobby_, person, invitee, id_, table);
    return outcome;
  });
  lobby_.wakePerson(invitee.id);
  return reserves;
}

std::string SharedTable::inviteGuest(const Person& person, std::optional<int> insteadOf) {
  std::string secret = randomCode(kSecretLength);
  change([&](Table& table) {
    // Replace an absent guest with a new guest of the same name. Otherwise the new secret would also give
    // access to the absent guest's other tables.
    const Person guest =
        insteadOf ? personWithId(lobby_, insertGuest(lobby_, table.seats[*insteadOf].name, now_.date))
                  : addInvitedGuest(lobby_, "");
    return put(table, actorOf(person), Invite{guest.id, guest.name, false, secret, insteadOf});
  });
  return secret;
}

void SharedTable::join(const Person& person, std::string_view token) {
  // First end the visits whose processes were killed. Otherwise a disconnected player would still count as
  // present, and the clock could start without that player.
  if (state_.terms.clock) sweepVisits(lobby_);
  change([&](Table& table) {
    const Intent intent =
        token.empty() ? Intent(Sit{.token = seatTokenFor(lobby_, person)}) : Reclaim{normalCode(token)};
    TableOutcome outcome = put(table, actorOf(person), intent);
    if (outcome.has(TableReport::Kind::Reclaimed) && !table.rematch.empty())
      passOnReservation(lobby_, table.rematch, *state_.seats[*table.formerSeatOf(person.id)].person,
                        person.id);
    return outcome;
  });
}

void SharedTable::decline(const Person& person, const Message& reason) {
  store([&](Table& table) { return put(table, actorOf(person), Decline{}); }, reason);
}

void SharedTable::say(const Person& person, std::string_view text) {
  change([&](Table& table) {
    TableOutcome outcome = put(table, actorOf(person), Chat{});
    addChat(lobby_, id_, person, text);
    return outcome;
  });
}

GameId SharedTable::rematch(const Person& person) {
  change([&](Table& table) {
    TableOutcome outcome = put(table, actorOf(person), AskForRematch{});
    if (!table.rematch.empty()) return outcome;
    const GameId id = makeTable(lobby_, person, rematchOf(table));
    const Table next = loadTable(lobby_, id);
    table.rematch = next.code;
    // Invite the absent players, who cannot see the rematch offer. If a player has blocked `person`,
    // `sendInvitation` is called so that it throws Refused and cancels the rematch.
    for (int number = 0; number < table.seatCount(); ++number) {
      const std::optional<PersonId> other = table.seats[number].person;
      if (other && other != person.id && table.formerSeatOf(*other) == number &&
          (table.seats[number].isAway || hasBlocked(lobby_, *other, person.id)))
        sendInvitation(lobby_, person, personWithId(lobby_, *other), id, next);
    }
    return outcome;
  });
  SharedTable next(lobby_, tableWithCode(lobby_, state_.rematch));
  if (state_.formerSeatOf(person.id)) next.join(person);
  lobby_.wakeKeeper();
  lobby_.wakeLobby();
  return next.id();
}

void SharedTable::moveForComputer(const Move& move) {
  const Turn seen = turnOf(state_);
  store([&](Table& table) {
    return table.awaitsComputer() && turnOf(table) == seen ? put(table, Actor::house(), PlayMove{move})
                                                           : TableOutcome();
  });
}

void SharedTable::checkClock() {
  refresh();
  const bool canStart =
      state_.stage == Stage::Waiting && state_.freeSeats() == 0 && state_.awaitedPeople().empty();
  if (!canStart && !state_.isOutOfTime(lobby_.uptime())) return;
  settle();
}

void SharedTable::settle() {
  store([&](Table& table) { return put(table, Actor::house(), Tick{}); });
}

void SharedTable::close() {
  change([&](Table& table) { return put(table, Actor::house(), Close{}); });
}

void SharedTable::forfeit(int seat, Ending how, const std::optional<Message>& reason) {
  change([&](Table& table) { return put(table, Actor::house(), ForfeitSeat{seat, how}); }, reason);
}

TableOutcome SharedTable::put(Table& table, const Actor& actor, const Intent& intent) const {
  return orRefuse(act(table, actor, intent, now_), table);
}

void SharedTable::change(const Change& apply, const std::optional<Message>& reason) {
  if (state_.terms.clock) checkClock();
  store(apply, reason);
}

void SharedTable::store(const Change& apply, const std::optional<Message>& reason) {
  Transaction transaction(lobby_.database());
  now_ = lobby_.moment();
  const bool clocksChanged = state_.terms.clock && noteHeartbeat(lobby_, now_.uptime);
  refresh();
  Table table = state_;
  const TableOutcome outcome = apply(table);
  for (const TableReport& event : outcome.reports) answerInvitation(event, reason);
  if (reason) insertChatLine(lobby_, id_, *reason, false, now_.date);
  storeTable(lobby_, id_, table, state_.journal.eventCount());
  for (const TableReport& event : outcome.reports) announce(lobby_, id_, event);
  for (const TableReport& event : outcome.reports) tellAbsentOfPause(event);
  if (outcome.has(TableReport::Kind::Ended)) {
    recordResult(lobby_, id_, table.journal);
    rateGame(lobby_, id_);
    reloadTable(lobby_, id_, table);
  }
  transaction.commit();
  std::swap(table, state_);
  tellOthers(table);
  for (const TableReport& event : outcome.reports) {
    if (event.kind != TableReport::Kind::Declined || !event.person) continue;
    for (const PersonId concerned : {*event.person, state_.opener.value_or(*event.person)})
      lobby_.wakePerson(concerned);
  }
  if (clocksChanged) lobby_.wakeEveryone();
}

void SharedTable::answerInvitation(const TableReport& event, const std::optional<Message>& reason) {
  const bool sits = event.kind == TableReport::Kind::SatDown,
             declines = event.kind == TableReport::Kind::Declined;
  if (!event.person || (!sits && !declines)) return;
  if (sits && !state_.formerSeatOf(*event.person))
    checkTableLimit(lobby_, personWithId(lobby_, *event.person));
  withdrawNotices(lobby_, *event.person, id_);
  if (!declines || !state_.opener) return;
  const Mention who{*event.person};
  const Message news = reason ? messageOf("invitation-declined-since", who, state_.code, *reason)
                              : messageOf("invitation-declined", who, state_.code);
  insertNotice(lobby_, {*state_.opener, news, event.person}, now_.date);
}

void SharedTable::tellAbsentOfPause(const TableReport& event) {
  const bool asks = event.kind == TableReport::Kind::AskedToPause;
  if (!asks && event.kind != TableReport::Kind::Resumed) return;
  const Mention who{*event.person};
  const Message news =
      asks ? messageOf("pause-requested", who, state_.code) : messageOf("pause-ended", who, state_.code);
  for (const int seat : state_.companyOf(who.id)) {
    const PersonId other = *state_.seats[seat].person;
    withdrawNotices(lobby_, other, id_);
    if (state_.seats[seat].isAway)
      insertNotice(lobby_, {.to = other, .message = news, .table = id_}, now_.date);
  }
}

void SharedTable::tellOthers(const Table& before) {
  lobby_.wakeTable(id_);
  if (state_.terms.listed && listedFacts(state_) != listedFacts(before)) lobby_.wakeLobby();
  if (state_.due() || (state_.terms.origin == Origin::Tournament && state_.stage != before.stage))
    lobby_.wakeKeeper();
  if (state_.stage == before.stage) return;
  const InEnglish english;
  Names names = state_.names();
  for (int seat = 0; seat < state_.seatCount(); ++seat) {
    const TableSeat& one = state_.seats[seat];
    if (const auto person = one.person ? one.person : one.reservedFor) names[seat] = logName(*person);
  }
  lobby_.log(fmt::format("{} {}: {}", nameOf(state_.stage), state_.code,
                         state_.stage == Stage::Over ? verdictOf(state_.game(), names) : listed(names)));
}

void closeTable(Lobby& lobby, GameId id) try { SharedTable(lobby, id).close(); } catch (const DamagedData&) {
  closeDamagedTable(lobby, id);
  lobby.log(fmt::format("closed {}: it is damaged", codeOfTable(lobby, id)));
  lobby.wakeEveryone();
}

void annulGames(Lobby& lobby, const std::vector<GameId>& games) {
  Transaction transaction(lobby.database());
  for (const GameId id : games) {
    SharedTable shared(lobby, id);
    shared.change([&](Table& table) { return shared.put(table, Actor::house(), Annul{}); });
    withdrawResult(lobby, id);
  }
  rateAllGames(lobby);
  transaction.commit();
  lobby.wakeEveryone();
  lobby.wakeKeeper();
}

void pruneTables(Lobby& lobby) {
  if (expiredTables(lobby, lobby.now()).empty()) return;
  Transaction transaction(lobby.database());
  deleteTables(lobby, expiredTables(lobby, lobby.now()));
  forgetGuests(lobby);
  transaction.commit();
}

std::optional<GameId> findTable(Lobby& lobby, std::string_view code) {
  return gameOfTableCode(lobby, normalCode(code));
}

GameId tableWithCode(Lobby& lobby, std::string_view code) {
  const std::optional<GameId> id = findTable(lobby, code);
  if (!id) refuseWith("no-such-table", inQuotes(code));
  return *id;
}

GameId insertTable(Lobby& lobby, Table& table) {
  do {
    table.code = randomCode(kTableCodeLength);
  } while (findTable(lobby, table.code));
  const GameId id = createTable(lobby, table, static_cast<int>(coach::kindOf(table.game().rules())));
  storeTable(lobby, id, table, table.journal.eventCount());
  return id;
}

void storeTable(Lobby& lobby, GameId id, const Table& table, int eventsStored) {
  if (table.journal.eventCount() > eventsStored && !appendEvents(lobby, id, table.journal, eventsStored))
    refuseWith("game-moved-on");
  // A table that closed with no result is deleted after a while. It is kept if it belongs to a tournament, or
  // if its game was annulled, since the game is the evidence.
  const bool expires =
      table.stage == Stage::Closed && !table.isAnnulled() && table.terms.origin != Origin::Tournament;
  updateTable(lobby, id, table,
              expires ? std::optional(lobby.now() + kClosedTableLife.count()) : std::nullopt);
}

std::optional<Uptime> nextHeartbeat(Lobby& lobby) {
  if (!isAnyRunning(lobby, Clocks::All)) return std::nullopt;
  const Milliseconds interval = isAnyRunning(lobby, Clocks::WithMinutes) ? kHeartbeat : kSlowHeartbeat;
  const Heartbeat last = lastHeartbeat(lobby);
  return isOfThisBoot(last, lobby.uptime()) ? last.time + interval.count() : 0;
}

void noteRunning(Lobby& lobby) {
  if (const std::optional<Uptime> next = nextHeartbeat(lobby); !next || *next > lobby.uptime()) return;
  Transaction transaction(lobby.database());
  const bool changed = noteHeartbeat(lobby, lobby.uptime());
  transaction.commit();
  if (changed) lobby.wakeEveryone();
}

bool noteHeartbeat(Lobby& lobby, Uptime now) {
  const Heartbeat last = lastHeartbeat(lobby);
  // After a reboot, `gap` may be negative, because the uptime restarts from zero. Adding `gap` to the clocks'
  // stored times is still correct: it converts those times from the old uptime to the new.
  const std::int64_t gap = now - last.time;
  const auto isOutage = [&](Milliseconds usual) {
    return !isOfThisBoot(last, lobby.uptime()) || gap > 2 * usual.count();
  };
  storeHeartbeat(lobby, {now, bootId()});
  return isOutage(kHeartbeat) &&
         giveTimeBack(lobby, isOutage(kSlowHeartbeat) ? Clocks::All : Clocks::WithMinutes, gap, now);
}

}  // namespace sternhalma::club
