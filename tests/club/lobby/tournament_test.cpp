#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <set>

#include "club/lobby/accounts.h"
#include "club/lobby/faulty_disk.h"
#include "club/lobby/keeper.h"
#include "club/lobby/people.h"
#include "club/lobby/shared_table.h"
#include "club/tournaments/director.h"
#include "club/tournaments/hosted_tournament.h"
#include "club/tournaments/organising.h"
#include "club/tournaments/tournament_text.h"
#include "game/notation/rules_text.h"
#include "support/club.h"

namespace sternhalma {
namespace {

using namespace std::chrono_literals;

/// ada runs a tournament.
struct Cup : Club {
  void begin(const std::vector<Person>& entrants, const std::vector<std::string>& added = {}) {
    id = openTournament(lobby, ada, plan);
    if (isUpgraded) lobby.database().run("UPDATE tournaments SET clock = '3d'");
    for (const Person& person : entrants) desk(person).join();
    for (const std::string& who : added) desk(ada).add(who);
    desk(ada).start();
    tend();
  }

  TournamentDesk desk(const Person& person) { return {lobby, id, person}; }
  HostedTournament state() { return loadTournament(lobby, id); }

  /// A round of nothing but walkovers takes one turn of the keeper's.
  void tend() {
    for (int turn = 0; turn < 5; ++turn) keeper->tend();
  }
  void pass(std::chrono::seconds time) {
    for (; time > 0s; --time) {
      wait(1s);
      keeper->tend();
    }
  }

  SharedTable tableOf(const Person& person) {
    const HostedTournament tournament = state();
    return {
        lobby,
        tournament.games[tournament.openPairingOf(*tournament.entrantOf(person.id)).value()].game.value()};
  }
  void resign(const Person& person) {
    SharedTable table = tableOf(person);
    table.submit(person, Resign{*table.state().seatOf(person.id)});
    tend();
  }

  /// "ada 2, bob 0.5"
  std::string standings() {
    const HostedTournament tournament = state();
    Names parts;
    for (const StandingsRow& row : standingsOf(tournament.course))
      parts.push_back(labelOf(tournament, row.entrant) + ' ' + pointsText(row.points));
    return joined(parts, ", ");
  }

  Person di = addPlayer(lobby, "key-d", "di");
  TournamentPlan plan{"Cup", settle({})};
  bool isUpgraded = false;  ///< The event has days a move and a wait of its own, as after an upgrade.
  TournamentId id = 0;
  std::optional<TournamentDirector> keeper{std::in_place, lobby};
};

TEST_CASE_METHOD(Cup, "rounds follow each other by themselves, and everybody is told") {
  plan.clock = readTimeControl("10+5");
  begin({ada, bob, cy});
  CHECK_THAT(newsFor(ada), says("Cup, round 1: you have a bye."));
  CHECK_THAT(newsFor(bob), says("Cup, round 1: you play cy. Type join " + tableOf(bob).state().code +
                                " within 5 minutes."));
  CHECK(describeProgress(state()) == "Round 1 of 3.");
  resign(cy);
  resign(bob);
  CHECK(state().round == 3);
  resign(cy);
  CHECK(standings() == "ada 2, bob 1, cy 0");
  CHECK(describeProgress(state()) == "Over: ada wins.");
  CHECK_THAT(newsFor(bob), says("Cup is over. You came 2nd of 3: 1 point, 2 games."));
  CHECK(CrossTable(state()).lines({}) ==
        Names{"       Pts  1 2 3", "1 ada    2  \\ 1 1", "2 bob    1  0 \\ 1", "3 cy     0  0 0 \\"});

  std::string file;
  forEachRecordOf(lobby, state(), [&](const Record& record) { file += toText(record); });
  CHECK_THAT(file, says("[Event \"Cup\"]") && says("[Round \"3\"]") && !says("EventPlaces"));
}

TEST_CASE_METHOD(Cup, "whoever does not come forfeits after the wait, and no sooner") {
  plan.clock = readTimeControl("10+5");
  plan.wait = 30s;
  isUpgraded = GENERATE(false, true);
  begin({ada, bob});
  CHECK(describeTerms(state().plan).ends_with("3 days a move, longest absence: 30 seconds") == isUpgraded);
  const bool adaMovesFirst = tableOf(ada).state().seatOf(ada.id) == 0;
  const Person &first = adaMovesFirst ? ada : bob, &second = adaMovesFirst ? bob : ada;
  std::string expected = "ada 0, bob 0";
  SECTION("nobody comes") {}
  SECTION("one comes, and need not stay") {
    lookAt(tableOf(second), adaMovesFirst ? "key-b" : "key-a");
    expected = second.name + " 1, " + first.name + " 0";
  }
  pass(2s);
  visits.clear();
  pass(26s);
  CHECK(state().stage == TournamentStage::Playing);
  pass(4s);
  CHECK(state().stage == TournamentStage::Over);
  CHECK(standings() == expected);
  CHECK_THAT(newsFor(first), says("you have forfeited, after table") && says("waited 30 seconds"));
}

TEST_CASE_METHOD(Cup, "nobody gets help in a game of an event, or a way out of it") {
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  REQUIRE(table.state().seatOf(ada.id) == 0);
  CHECK_THROWS_WITH(table.submit(ada, Abort{}), says("in a game of an event"));
  moveOnceEach(table);
  for (const Intent& intent : {Intent(TakeHint{}), Intent(AskToUndo{}), Intent(Claim{})})
    CHECK_THROWS_WITH(table.submit(ada, intent), says("in a game of an event"));
  CHECK(table.state().stage == Stage::Playing);
}

TEST_CASE_METHOD(Cup, "a player may think for longer than the wait, but not be away for it") {
  plan.clock = readTimeControl("10+5");
  plan.wait = 10s;
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  REQUIRE(table.state().seatOf(ada.id) == 0);
  lookAt(table, "key-b");
  lookAt(table, "key-a");
  moveOnceEach(table);
  pass(30s);
  visits.pop_back();
  pass(8s);
  CHECK(state().stage == TournamentStage::Playing);
  pass(5s);
  CHECK(standings() == "bob 1, ada 0");
  CHECK(toText(pairingMessage(state(), 0)) == "ada v bob, 0-1");
}

TEST_CASE_METHOD(Cup, "time in which the host is down does not count, and a long wait goes on after it") {
  plan.clock = readTimeControl("10+5");
  plan.wait = 15min;
  begin({ada, bob});
  const auto passInSteps = [this](std::chrono::minutes time) {
    for (const WallTime end = now + Milliseconds(time).count(); now < end; now += 10'000) keeper->tend();
  };
  passInSteps(11min);
  now += Milliseconds(24h).count();
  if (GENERATE(false, true)) keeper.emplace(lobby);
  passInSteps(3min);
  CHECK(state().stage == TournamentStage::Playing);
  passInSteps(3min);
  CHECK(state().stage == TournamentStage::Over);
}

TEST_CASE_METHOD(Cup, "an event that is given no clock waits for as long as its three days a move") {
  begin({ada, bob});
  CHECK(state().plan.wait == 72h);
  CHECK(describeWaiting(state().plan) == "Whoever takes more than 3 days for a move forfeits.");
  plan.wait = GENERATE(24h, 240h);
  CHECK_REFUSED(openTournament(lobby, ada, plan), "event-wait-with-days");
}

TEST_CASE_METHOD(Cup, "with days a move the clock is the wait") {
  plan.clock = readTimeControl("1d");
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  for (int step = 0; step <= 24 * 30; ++step) {
    noteRunning(lobby);
    now += 120'000;
    if (step == 24 * 29) CHECK((tend(), state().stage) == TournamentStage::Playing);
  }
  table.checkClock();
  tend();
  CHECK(toText(pairingMessage(state(), 0)) == "ada (absent) v bob, 0-1");
}

TEST_CASE_METHOD(Cup, "somebody who misses two rounds is withdrawn, and holds up no third") {
  plan.wait = 3s;
  plan.clock = readTimeControl("5+3");
  begin({ada, bob, cy, di});
  for (int round = 1; round <= 2; ++round) {
    for (const auto& [person, key] : {std::pair(ada, "key-a"), {bob, "key-b"}, {cy, "key-c"}})
      lookAt(tableOf(person), key);
    resign(round == 1 ? cy : bob);
    for (int second = 0; second < 10 && state().round == round; ++second) pass(1s);
    visits.clear();
  }
  CHECK(newsCodesFor(di).back() == "missed-games");
  CHECK_THAT(newsFor(bob), says("round 3: you win by forfeit, since di has left"));
  resign(cy);
  CHECK(standings() == "ada 2, bob 1, cy 0, di (left) 0");
}

TEST_CASE_METHOD(Cup, "a withdrawal and a late entry do not stop a Swiss") {
  plan.format = Format::Swiss;
  plan.rounds = 2;
  begin({ada, bob});
  CHECK(desk(cy).join().code == "joined-late");
  desk(bob).leave();
  tend();
  CHECK(toText(pairingMessage(state(), 0)) == "ada v bob (absent), 1-0");
  resign(ada);
  CHECK(standings() == "cy 1, ada 1, bob (left) 0");
  CHECK(CrossTable(state()).lines({}).at(2) == "2 ada          1  +v3 0v1");
  CHECK_THROWS_WITH(desk(di).join(), "Cup is over");
}

TEST_CASE_METHOD(Cup, "a game in which the leaver has moved goes on") {
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  moveOnceEach(table);
  CHECK(desk(ada).leave().code == "left-during-game");
  resign(bob);
  CHECK(standings() == "ada (left) 1, bob 0");
}

TEST_CASE_METHOD(Cup, "who has moved is told by the moves, even if the second seat moves first") {
  plan.setup.start = after("classic", "G,O", "n12-m13").position();
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  table.submit(bob, PlayMove{readMove("d12-e13")});
  desk(ada).leave();
  tend();
  CHECK(toText(pairingMessage(state(), 0)) == "ada (absent) v bob, 0-1");
}

TEST_CASE_METHOD(Cup, "at a larger table the computer takes an absent player's seat, and empty ones") {
  plan.setup = settle({.players = 4});
  plan.clock = readTimeControl("1+0");
  plan.wait = 3s;
  begin({ada, bob, cy});
  SharedTable table = tableOf(ada);
  CHECK(toText(pairingMessage(state(), 0)).find("a stand-in") != std::string::npos);
  lookAt(table, "key-a");
  SECTION("two have come") {
    lookAt(table, "key-b");
    pass(6s);
    table.refresh();
    CHECK(table.state().stage == Stage::Playing);
    CHECK(table.state().isComputer(*table.state().formerSeatOf(cy.id)));
    resign(ada);
    table.close();
    tend();
    CHECK(standings() == "bob 1, ada 0.5, cy 0");
  }
  SECTION("one has, who need not play the computers") {
    pass(6s);
    CHECK(standings() == "ada 1, bob 0, cy 0");
  }
}

TEST_CASE_METHOD(Cup, "the organiser can set a result, during a game and after the end") {
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  const std::string code = table.state().code;
  CHECK_THROWS_WITH(desk(bob).setResult(code, "2,1"), says("for the organiser of Cup, who is ada"));
  CHECK_THROWS_WITH(desk(ada).setResult(code, "1-0"),
                    says("give the places of ada and bob in that order, as in 1,2"));
  CHECK_REFUSED(desk(ada).setResult("XXXXXX", "1,2"), "event-lacks-table");
  desk(ada).setResult(code, "1,1");
  tend();
  table.refresh();
  CHECK(table.state().stage == Stage::Closed);
  CHECK(describeProgress(state()) == "Over: ada and bob share first place.");
  desk(ada).setResult(lowered(code), "2,1");
  CHECK(standings() == "bob 1, ada 0");
  CHECK_THAT(newsFor(bob), says("the result is now ada v bob, 0-1 by the organiser"));
  forEachRecordOf(lobby, state(),
                  [](const Record& record) { CHECK_THAT(toText(record), says("[EventPlaces \"2,1\"]")); });
}

TEST_CASE_METHOD(Cup, "ending early keeps the results that there are") {
  begin({ada, bob, cy, di});
  SharedTable unfinished = tableOf(ada);
  resign(cy);
  desk(ada).end();
  unfinished.refresh();
  CHECK(unfinished.state().stage == Stage::Closed);
  CHECK(standings() == "bob 1, ada 0, cy 0, di 0");
  CHECK(state().stage == TournamentStage::Over);
}

TEST_CASE_METHOD(Cup, "an organiser cannot get out of a rated loss") {
  plan.rated = true;
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  moveOnceEach(table);
  GENERATE(false, true) ? desk(ada).end() : desk(ada).setResult(table.state().code, "1,2");
  tend();
  CHECK(state().stage == TournamentStage::Over);
  table.submit(ada, Resign{0});
  CHECK(table.state().seats[0].ratingChange < 0);
}

TEST_CASE_METHOD(Cup, "a rated event rates tables of people and tables of bots, and no others") {
  for (const Person& bot : {cy, di}) connectBot(lobby, bot);
  plan.rated = true;
  begin({ada, bob}, {"cy", "@di"});
  CHECK_FALSE(tableOf(ada).state().terms.rated);
  resign(personWithId(lobby, cy.id));
  resign(ada);
  CHECK(tableOf(ada).state().terms.rated);
  CHECK(tableOf(cy).state().terms.rated);
  resign(ada);  // Before anybody has moved, which would end any other rated game with no result.
  CHECK(standings() == "bob 2, di (bot) 1, ada 0, cy (bot) 0");
}

TEST_CASE_METHOD(Cup, "a key that an event has seated can become a bot until it has moved") {
  plan.rated = true;
  begin({ada, bob});
  SharedTable table = tableOf(ada);
  table.submit(ada, PlayMove{readMove("n12-m13")});
  CHECK_REFUSED(connectBot(lobby, ada), "bot-has-played");
  connectBot(lobby, bob);
  CHECK_FALSE(tableOf(ada).state().terms.rated);
}

TEST_CASE_METHOD(Cup, "what an event cannot be is refused, with the reason") {
  const auto opening = [this](const std::function<void(TournamentPlan&)>& change) {
    TournamentPlan changed = plan;
    change(changed);
    openTournament(lobby, ada, changed);
  };
  CHECK_REFUSED(opening([](auto& p) { p.name = " \x1b "; }), "event-needs-name");
  CHECK_THROWS_WITH(opening([](auto& p) { p.name.assign(41, 'x'); }), says("limit of 40"));
  CHECK_THROWS_WITH(opening([](auto& p) { p.setup = settle({.players = 1}); }), says("2 to 6 players"));
  CHECK_THROWS_WITH(opening([](auto& p) { p.setup.rules.stall = 0; }), says("stall rule"));
  CHECK_THROWS_WITH(readWait("0s"), says("1s to 60d"));
  CHECK(readWait("90") == 90min);

  id = openTournament(lobby, ada, plan);
  CHECK_REFUSED(desk(addGuest(lobby, "gus")).join(), "event-needs-key");
  CHECK_THROWS_WITH(desk(bob).leave(), says("you are not in Cup"));
  CHECK_REFUSED(desk(bob).start(), "only-organiser");
  CHECK_REFUSED(desk(ada).start(), "event-too-small");
  CHECK_REFUSED(desk(ada).add("bob"), "entrant-is-person");
  CHECK_REFUSED(desk(ada).add("computer:auto"), "entrant-automatic");
  CHECK_REFUSED(desk(ada).add("engine:sh"), "entrant-unknown");
  for (int count = 1; count < kMostTournamentsOfOrganiser; ++count) openTournament(lobby, ada, plan);
  CHECK_THROWS_WITH(openTournament(lobby, ada, plan), says("limit of 10"));
  desk(ada).end();
  CHECK_REFUSED(state(), "event-gone");
}

TEST_CASE_METHOD(Cup, "somebody whom the organiser has taken out stays out until they are let back") {
  begin({ada, bob, cy}, {"computer:1"});
  desk(ada).remove("Bob");
  CHECK_REFUSED(desk(bob).join(), "entry-barred");
  desk(ada).add("bob");
  desk(bob).join();
  desk(ada).remove("computer 1");
  CHECK_THAT(standings(), says("Computer 1 (left)") && !says("bob (left)"));
}

TEST_CASE_METHOD(Cup, "somebody who is taken out before being paired stays out too, and is in no standings") {
  id = openTournament(lobby, ada, plan);
  for (const Person& person : {ada, bob}) desk(person).join();
  for (const char* name : {"ada", "bob"}) desk(ada).remove(name);
  CHECK_REFUSED(desk(bob).join(), "entry-barred");
  desk(ada).join();
  CHECK(standings() == "ada 0");
  desk(ada).add("bob");
  CHECK(desk(bob).join().code == "joined");
}

TEST_CASE_METHOD(Cup,
                 "at a manual pace only the organiser pairs a round, and the last round ends the event") {
  plan.pace = RoundPace::Manual;
  begin({bob, cy, di});
  CHECK_REFUSED(desk(ada).next(), "round-unfinished");
  resign(di);
  keeper.emplace(lobby);
  pass(3s);
  CHECK(describeProgress(state()) == "Round 1 of 3 is over. The next begins when ada pairs it.");
  CHECK(newsCodesFor(ada) == Names{"round-over-for-organiser"});
  CHECK(newsCodesFor(di) == Names{"round-over"});
  CHECK_FALSE(isAnyTournamentPlaying(lobby));
  CHECK_REFUSED(desk(bob).next(), "only-organiser");
  CHECK_REFUSED(desk(ada).setRounds(5), "rounds-need-swiss");
  for (int round = 2; round <= 3; ++round) {
    CHECK(desk(ada).next().code == "round-paired");
    resign(bob);
  }
  CHECK(state().stage == TournamentStage::Over);
  CHECK_REFUSED(desk(ada).next(), "event-over");
}

TEST_CASE_METHOD(Cup, "a missed evening counts once, whether or not the keeper sees the round end") {
  plan.pace = RoundPace::Manual;
  plan.rounds = 5;
  begin({bob, cy});
  const bool keeperSeesIt = GENERATE(false, true);
  for (const bool staysIn : {true, false}) {
    const Table table = tableOf(bob).state();
    desk(ada).setResult(table.code, table.seatOf(bob.id) == 0 ? "0,1" : "1,0");
    if (keeperSeesIt) tend();
    desk(ada).next();
    CHECK(state().course.isActive[0] == staysIn);
  }
}

TEST_CASE_METHOD(Cup, "a Swiss's rounds can be changed, but not to fewer than have begun") {
  plan.format = Format::Swiss;
  plan.pace = GENERATE(RoundPace::Auto, RoundPace::Manual);
  begin({bob, cy});
  CHECK(describeProgress(state()) == "Round 1 of 1.");
  CHECK_REFUSED(desk(bob).setRounds(4), "only-organiser");
  desk(ada).setRounds(4);
  CHECK_THAT(newsFor(bob), says("Cup now has 4 rounds, so some opponents will meet again."));
  resign(bob);
  CHECK_REFUSED(desk(ada).next(), plan.pace == RoundPace::Auto ? "event-pairs-itself" : "");
  CHECK(describeProgress(state()) == "Round 2 of 4.");
  CHECK_REFUSED(desk(ada).setRounds(1), "rounds-too-few");
  if (plan.pace == RoundPace::Manual) resign(bob);
  desk(ada).setRounds(2);
  if (plan.pace == RoundPace::Auto) resign(bob);
  CHECK(describeProgress(state()) == "Over: cy wins.");
}

TEST_CASE_METHOD(Cup, "an event with a manual pace does not wait for an organiser who is gone") {
  plan.pace = RoundPace::Manual;
  begin({bob, cy, di});
  const bool isBetweenRounds = GENERATE(false, true);
  if (isBetweenRounds) resign(di);
  deleteAccount(lobby, ada);
  if (!isBetweenRounds) resign(di);
  CHECK((state().stage == TournamentStage::Over && state().round == 1));
}

TEST_CASE_METHOD(Cup, "an entry follows a key that is linked, unless both players are in the event") {
  begin({ada, bob});
  CHECK_THROWS_WITH(linkKey(lobby, "key-b", makeLinkCode(lobby, ada)),
                    says("finish that game first") || says("same event"));
  linkKey(lobby, "key-b", makeLinkCode(lobby, cy));
  resign(ada);
  CHECK(standings() == "cy 1, ada 0");
}

TEST_CASE("a keeper that is killed at any moment pairs no game twice, and loses none") {
  constexpr int kField = 8;
  const Scratch data;
  bool isUpgraded = false;  ///< The event has days a move and a wait of its own, as after an upgrade.
  TournamentId id = 0;
  {
    Store first(data.path());
    Lobby own(first);
    const Person organiser = addPlayer(own, "key", "olga");
    id = openTournament(
        own, organiser,
        {"Cup", settle({.position = readPosition("1/2/3/4/13/12/5G5/10/9/10/5O5/12/13/4/3/2/1 1")})});
    for (int level = 1; level <= kField; ++level)
      TournamentDesk(own, id, organiser).add(fmt::format("computer:4.{}", level));
    TournamentDesk(own, id, organiser).start();
  }
  std::mt19937 random(16);
  int kills = 0;
  for (bool isOver = false; !isOver; ++kills) {
    REQUIRE(kills < 2000);
    const DiskFault fault{DiskFault::Kind::Kill, static_cast<int>(random() % 400)};
    const pid_t child = fork();
    if (child == 0) {
      injectDiskFault(fault);
      Store own(data.path());
      Lobby itsLobby(own);
      Keeper doomed(itsLobby);
      while (loadTournament(itsLobby, id).stage != TournamentStage::Over) {
        doomed.tend();
        waitForInput({doomed.fd()}, Clock::now() + 1ms);
      }
      _exit(0);
    }
    const int status = waitForChild(child);
    REQUIRE((status == 0 || status == 128 + SIGKILL));
    isOver = status == 0;
  }
  CHECK(kills > 20);

  Store last(data.path());
  Lobby after(last);
  const HostedTournament tournament = loadTournament(after, id);
  std::set<std::set<EntrantId>> pairs;
  for (std::size_t index = 0; index < tournament.games.size(); ++index) {
    const Pairing& pairing = tournament.course.pairings[index];
    pairs.emplace(pairing.seats.begin(), pairing.seats.end());
    CHECK(loadTable(after, *tournament.games[index].game).game().places() == pairing.places);
  }
  constexpr int kGames = kField * (kField - 1) / 2;
  CHECK(pairs.size() == kGames);
  CHECK(tournament.games.size() == kGames);
  CHECK(after.database().number("SELECT count(*) FROM tables") == kGames);
}

TEST_CASE_METHOD(Cup, "an event to which nobody came has no places") {
  plan.format = GENERATE(Format::RoundRobin, Format::Swiss);
  plan.clock = readTimeControl("10+5");
  plan.wait = 2s;
  begin({ada, bob, cy});
  pass(20s);
  REQUIRE(state().stage == TournamentStage::Over);
  for (const StandingsRow& row : standingsOf(state().course)) CHECK_FALSE(row.rank);
  CHECK(describeProgress(state()) == "Over, with no winner.");
  CHECK(newsCodesFor(bob).back() == "ended");
}

TEST_CASE_METHOD(Cup, "an event's games have a clock, and an annulled one gives no points") {
  begin({ada, bob});
  const SharedTable table = tableOf(ada);
  CHECK(table.state().terms.clock == TimeControl{.days = 3});
  resign(bob);
  REQUIRE(standings() == "ada 1, bob 0");
  annulGames(lobby, {table.id()});
  CHECK(standings() == "ada 0, bob 0");
  CHECK_THAT(toText(pairingMessage(state(), 0)), says("annulled"));
  desk(ada).setResult(table.state().code, "1,1");
  CHECK(standings() == "ada 0.5, bob 0.5");
}

}  // namespace
}  // namespace sternhalma
