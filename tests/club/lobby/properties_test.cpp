// Random intents from players, watchers and the clock, under every rule set.

#include "game/table/random_intents.h"
#include "game/table/referee.h"
#include "support/club.h"

namespace sternhalma {
namespace {

bool speaksFor(const Actor& actor, const Table& table, int seat) {
  return actor.person ? table.holds(*actor.person, seat) : table.isComputer(seat);
}

void checkRightToAct(const Table& before, const Table& table, const Actor& actor, const Intent& intent) {
  if (std::holds_alternative<PlayMove>(intent)) REQUIRE(speaksFor(actor, before, before.game().player()));
  if (const auto* resign = std::get_if<Resign>(&intent)) REQUIRE(speaksFor(actor, before, resign->seat));
  const bool isWatcher = actor.person && !before.seatOf(*actor.person) && actor.person != before.opener;
  const bool sits = std::holds_alternative<Sit>(intent) || std::holds_alternative<Reclaim>(intent) ||
                    std::holds_alternative<Decline>(intent);
  if (isWatcher && !sits && !std::holds_alternative<Tick>(intent)) REQUIRE((table == before));
  if (table.game().ending() == Ending::Agreed && !before.game().isOver()) {
    for (const int other : before.companyOf(actor.person.value())) REQUIRE(before.seats[other].offersTie);
  }
  if (table.isPaused && !before.isPaused) {
    for (const int other : before.companyOf(actor.person.value())) REQUIRE(before.seats[other].wantsPause);
  }
  if (table.isPaused && before.isPaused) REQUIRE(table.game().plies() <= before.game().plies());
  // Once everybody has moved in a rated game, no player can get out of it with no result.
  if (before.terms.rated && before.stage == Stage::Playing && before.hasEverybodyMoved() && actor.person)
    REQUIRE(table.stage != Stage::Closed);
  if (table.game().plies() >= before.game().plies() || table.freeSeats() > before.freeSeats()) return;
  REQUIRE_FALSE(table.terms.rated);
  for (const int other : before.companyOf(actor.person.value())) REQUIRE(before.seats[other].agreesToUndo);
}

/// Nobody has more than they began with and have earned by the moves that still stand.
void checkTime(const Table& table, WallTime now) {
  for (int seat = 0; seat < table.seatCount() && table.terms.clock; ++seat) {
    Milliseconds most = table.terms.clock->atStart();
    for (const Game::Ply& ply : table.game().history()) {
      if (ply.player == seat && !ply.move.isPass()) most = table.terms.clock->afterMove(most);
    }
    REQUIRE(table.timeLeft(seat, now) <= most);
  }
}

/// Time is taken only from the player to move, and no more than their turn has lasted.
void checkTimeTaken(const Table& before, const Table& table, WallTime now) {
  for (int seat = 0; seat < table.seatCount() && table.game().plies() >= before.game().plies(); ++seat)
    REQUIRE(table.seats[seat].timeLeft >= before.timeLeft(seat, now));
}

/// The record has the table's result and the table's players, and reads back as it was written.
void checkRecord(const Table& table) {
  const Record record = table.record(), read = parseRecord(toText(record));
  REQUIRE(read.game.places() == table.game().places());
  REQUIRE((read.players == record.players && read.handovers == record.handovers));
  const Journal resumed(read);
  for (int seat = 0; seat < table.seatCount(); ++seat) {
    REQUIRE(resumed.players()[seat] == table.players()[seat]);
    REQUIRE(resumed.isHelped(seat) == table.journal.isHelped(seat));
  }
}

}  // namespace

TEST_CASE_METHOD(Club, "whatever is asked of a hosted table, its rules hold and it is stored whole") {
  const std::string rules = anyRuleSet();
  std::mt19937 random(2026);
  const Transaction neverCommitted(lobby.database());
  const Person robot = addPlayer(lobby, "key-r", "robo");
  lobby.database().run("UPDATE players SET is_bot = 1 WHERE id = ?", robot.id);
  const std::vector<PersonId> people{
      ada.id, bob.id, cy.id, robot.id, addGuest(lobby, "gil").id, addGuest(lobby, "hal").id};
  int movesSeen = 0, undosSeen = 0, endsSeen = 0;

  for (int round = 0; round < 12; ++round) {
    TablePlan plan{randomSetup(rules, random)};
    plan.players.assign(plan.setup.seats.count(), Player::human());
    plan.terms = {.rated = plan.players.size() > 1 && round % 3 == 0, .mostEvents = kMostHostedEvents};
    if (round % 3 == 1) plan.players.back() = Player::computer(1);
    if (round % 4 != 1) plan.terms.clock = round % 4 == 0 ? TimeControl{.days = 1} : TimeControl{1, 5};
    if (round % 5 == 0) plan.reservations = {bob.id};
    if (round % 6 == 5) plan.terms.origin = Origin::Tournament;
    Table table = emptyTable(plan, ada.id, now);
    act(table, Actor::house(), Tick{}, now);
    const GameId id = insertTable(lobby, table);
    reloadTable(lobby, id, table);

    for (int step = 0; step < 150; ++step) {
      now += static_cast<WallTime>(random() % (random() % 60 == 0 ? 90'000 : 1500));
      // Mostly the player to move, or games would get nowhere.
      const std::size_t who = random() % (people.size() + 1);
      std::optional<PersonId> person = who < people.size() ? std::optional(people[who]) : std::nullopt;
      const int mover = table.game().player();
      if (random() % 2 == 0 && !table.isFree(mover))
        person = table.isComputer(mover) ? std::nullopt : table.seats[mover].person;
      const Actor actor = person ? actorOf(personWithId(lobby, *person)) : Actor::house();
      const Intent intent =
          table.stage == Stage::Waiting && step % 2 == 0 ? Sit{"TOKEN"} : randomIntent(table, random);
      INFO(rules << ", table " << round << ", step " << step << ", intent " << intent.index());

      for (TableSeat& seat : table.seats) seat.isAway = seat.person && random() % 4 == 0;
      const Table before = table;
      const TableOutcome outcome = act(table, actor, intent, now);
      checkTime(table, now);
      if (outcome.refusal) {
        REQUIRE((table == before && outcome.reports.empty()));
        continue;
      }
      checkRightToAct(before, table, actor, intent);
      checkTimeTaken(before, table, now);
      if (step % 10 == 0 || table.players() != before.players()) checkRecord(table);
      if (table.game().plies() > before.game().plies()) ++movesSeen;
      if (table.game().plies() < before.game().plies()) ++undosSeen;
      if (outcome.has(TableReport::Kind::Ended)) ++endsSeen;
      storeTable(lobby, id, table, before.journal.eventCount());
      Table stored = loadTable(lobby, id);
      for (int seat = 0; seat < table.seatCount(); ++seat) {
        stored.seats[seat].isAway = table.seats[seat].isAway;  // Nobody is connected here.
      }
      REQUIRE((stored == table));
    }
  }
  CHECK(movesSeen > 0);
  CHECK(undosSeen > 0);
  CHECK(endsSeen > 0);
}

}  // namespace sternhalma
