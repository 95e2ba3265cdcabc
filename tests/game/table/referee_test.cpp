#include "game/table/referee.h"

#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/table/table_plan.h"
#include "support/catch.h"
#include "support/games.h"

namespace sternhalma {
namespace {

using namespace std::chrono_literals;
using Code = TableRefusal::Code;

const Actor kAda{1, "ada"}, kBob{2, "bob"}, kCy{3, "cy"}, kRobot{.person = 4, .name = "robo", .isBot = true};

/// A table that ada has opened and sat down at, with no store behind it.
struct AtTable {
  explicit AtTable(std::string_view who, Terms terms = {}, const std::optional<Setup>& setup = {})
      : table(emptyTable(planFor(who, terms, setup), *kAda.person, 0)) {
    ask(kAda, Sit{});
  }

  static TablePlan planFor(std::string_view who, Terms terms, const std::optional<Setup>& setup) {
    std::vector<Player> players;
    for (const std::string& entry : split(who, ',')) players.push_back(readPlayer(entry));
    return {setup ? *setup : settle({.players = static_cast<int>(players.size()), .sets = 1}), players,
            terms};
  }

  /// Returns why not.
  std::optional<Code> ask(const Actor& actor, const Intent& intent) {
    outcome = act(table, actor, intent, now);
    return outcome.refusal ? std::optional(outcome.refusal->code) : std::nullopt;
  }
  void play(const Actor& actor, std::string_view move) {
    REQUIRE_FALSE(ask(actor, PlayMove{readMove(move)}));
  }
  void wait(Milliseconds time) { now += time.count(); }

  Table table;
  TableOutcome outcome;
  WallTime now = 0;
};

}  // namespace

TEST_CASE("a seat is open, reserved, a person's, a bot's or a computer's") {
  AtTable at("human,human,human,human,computer");
  at.table.seats[1].reservedFor = kCy.person;
  at.ask(kRobot, Sit{});
  std::vector<SeatKind> kinds(5);
  for (int seat = 0; seat < 5; ++seat) kinds[seat] = at.table.kindOf(seat);
  CHECK(kinds ==
        std::vector{SeatKind::Human, SeatKind::Reserved, SeatKind::Bot, SeatKind::Open, SeatKind::Computer});
  at.ask(kBob, Sit{});
  CHECK(at.ask({9, "dee"}, Sit{}) == Code::Reserved);
  at.ask(kCy, Sit{});
  CHECK(at.table.stage == Stage::Playing);
}

TEST_CASE("a bot is not asked about an undo, and plays no rated game with people") {
  AtTable at("human,human");
  at.ask(kRobot, Sit{});
  at.play(kAda, "n12-m13");
  at.ask(kAda, AskToUndo{});
  CHECK(at.table.game().plies() == 0);
  CHECK(AtTable("human,human", {.rated = true}).ask(kRobot, Sit{}) == Code::RatedNoMixing);
}

TEST_CASE("an undo puts the clocks back too") {
  AtTable at("human,human", {.clock = TimeControl{3, 30}});
  at.ask(kBob, Sit{});
  for (int again = 0; again < 3; ++again) {
    at.wait(5s);
    at.play(kAda, "n12-m13");
    at.wait(7s);
    at.play(kBob, "d12-e13");
    at.ask(kAda, AskToUndo{});
    at.ask(kBob, AgreeToUndo{0});
    CHECK(at.table.timeLeft(0, at.now) == 3min);
    CHECK(at.table.timeLeft(1, at.now) == 3min);
  }
}

TEST_CASE("a clock that runs out is an ending of its own, which nobody can undo") {
  AtTable at("human,computer", {.clock = TimeControl{1, 0}});
  at.play(kAda, "n12-m13");
  at.play(Actor::house(), "d12-e13");
  at.wait(1min);
  CHECK(at.ask(kAda, PlayMove{readMove("n14-m15")}) == Code::OutOfTime);
  at.ask(Actor::house(), Tick{});
  CHECK(at.outcome.has(TableReport::Kind::Ended));
  CHECK(at.ask(kAda, AskToUndo{}) == Code::GameOver);

  const Record exported = readRecord(toText(at.table.record()));
  CHECK(exported == at.table.record());
  CHECK(reasonForEnding(exported.game, at.table.names()) == "ada ran out of time.");
}

TEST_CASE("resigning before anyone has joined closes the table, with no result") {
  AtTable at("human,human", {}, setupOf("classic", "G,O"));
  at.ask(kAda, Resign{0});
  CHECK(at.table.stage == Stage::Closed);
  CHECK_FALSE(at.table.game().isOver());
  CHECK_FALSE(at.outcome.has(TableReport::Kind::Ended));
}

TEST_CASE("the computer gives up a solitaire in which it gets no further") {
  AtTable at("computer");
  at.play(Actor::house(), "n12-m13");
  for (int move = 0; move < kMostIdleSolitaireMoves; ++move) {
    REQUIRE(at.table.awaitsComputer());
    at.play(Actor::house(), move % 2 == 0 ? "m13-m15" : "m15-m13");
  }
  CHECK_FALSE(at.table.due());
  CHECK_THAT(standstillOf(at.table), says("no nearer to its goal"));
}

TEST_CASE("resigning at a table that still waits frees the seat") {
  AtTable at("human,human,human", {.rated = GENERATE(false, true)});
  at.ask(kBob, Sit{});
  at.ask(kBob, Resign{1});
  CHECK(at.table.kindOf(1) == SeatKind::Open);
  at.ask(kCy, Sit{});
  at.ask(kBob, Sit{});
  CHECK(at.table.names() == Names{"ada", "cy", "bob"});
  CHECK(at.table.game().places() == std::vector{1, 1, 1});
}

TEST_CASE("a rematch is for the players who began, in their colours, and the first move passes on") {
  AtTable at("human,human,computer:1");
  at.ask(kBob, Sit{});
  at.ask(kAda, Resign{0});
  const TablePlan plan = rematchOf(at.table);
  CHECK(plan.setup == setupOf("classic", "B,P,G"));
  CHECK(plan.players == std::vector{Player::human(), Player::computer(1), Player::human()});
  CHECK(plan.reservations == std::vector<std::optional<PersonId>>{kBob.person, {}, kAda.person});
}

TEST_CASE("only the house, or an opener who is alone, closes a table") {
  AtTable at("human,human,human");
  at.ask(kBob, Sit{});
  CHECK(at.ask(kAda, Close{}) == Code::NotAlone);
  CHECK_FALSE(at.ask(Actor::house(), Close{}));
  AtTable computers("computer,computer");
  CHECK(computers.ask(kBob, Close{}) == Code::NotAlone);
  CHECK_FALSE(computers.ask(kAda, Close{}));
}

TEST_CASE("no goal counts as blocked at the start") {
  for (const char* seats : {"G,O", "GRB,OPY", "G,R,B,O,P,Y"})
    CHECK_FALSE(isGoalBlocked(Game(setupOf("classic", seats)), 0));
}

TEST_CASE("a rated game cannot be dragged out until its table closes") {
  const bool rated = GENERATE(false, true);
  Table table =
      emptyTable({settle({}), {Player::human(), Player::human()}, {.rated = rated, .mostEvents = 2}}, 1, 0);
  for (const PersonId person : {1, 2}) act(table, {person}, Sit{}, 0);
  act(table, {1}, PlayMove{readMove("n12-m13")}, 0);
  act(table, {2}, PlayMove{readMove("d12-e13")}, 0);
  CHECK(table.stage == (rated ? Stage::Playing : Stage::Closed));
}

TEST_CASE("a seat that cannot change hands is refused for its true cause") {
  const Reseat swap{1, Player::computer(2)};
  CHECK(AtTable("human,computer", {.clock = TimeControl{5, 0}}).ask(kAda, swap) == Code::ClockFixesSeats);
  AtTable at("human,human");
  CHECK(at.ask(kAda, swap) == Code::SeatIsFree);
  at.ask(kBob, Sit{});
  CHECK(at.ask(kAda, swap) == Code::NotAlone);
}

TEST_CASE("more time is a minute or a day for each opponent") {
  const auto [clock, after] =
      GENERATE(table<TimeControl, Milliseconds>({{{5, 3}, 6min}, {{.days = 2}, 72h}}));
  AtTable at("human,human,human", {.rated = true, .clock = clock});
  at.ask(kBob, Sit{});
  CHECK(at.ask(kBob, GiveTime{}) == Code::NotStarted);
  CHECK(at.ask(kCy, GiveTime{}) == Code::NoSeat);
  at.ask(kCy, Sit{});
  at.wait(10s);
  REQUIRE_FALSE(at.ask(kBob, GiveTime{}));
  CHECK(at.table.due() == after.count());
  CHECK(at.table.timeLeft(1, at.now) == clock.atStart());
  CHECK(at.table.timeLeft(2, at.now) == after);
  at.wait(after);
  CHECK(at.ask(kBob, GiveTime{}) == Code::OutOfTime);
}

TEST_CASE("a partner is given no time") {
  AtTable at("human,human,human,computer", {.clock = TimeControl{5, 0}},
             setupOf("classic,teams=yes", "G,R,O,P"));
  for (const Actor& other : {kBob, kCy}) at.ask(other, Sit{});
  at.ask(kAda, GiveTime{});
  CHECK((at.table.timeLeft(1, at.now) == 6min && at.table.timeLeft(2, at.now) == 5min));
}

TEST_CASE("no time is given and no game is paused without a fitting clock, or in a tournament") {
  CHECK(AtTable("human,computer", {.clock = kUsualClock}).ask(kAda, GiveTime{}) == Code::NoOpponentsClock);
  const auto refusal = [](Terms terms, const Actor& opponent, const Intent& intent) {
    AtTable at("human,human", terms);
    at.ask(opponent, Sit{});
    return at.ask(kAda, intent);
  };
  const Terms inTournament{.clock = kUsualClock, .origin = Origin::Tournament};
  CHECK(refusal({}, kBob, GiveTime{}) == Code::NoOpponentsClock);
  CHECK(refusal(inTournament, kBob, GiveTime{}) == Code::NotInTournament);
  CHECK(refusal(inTournament, kBob, AskToPause{}) == Code::NotInTournament);
  CHECK(refusal({.clock = TimeControl{5, 3}}, kBob, AskToPause{}) == Code::PauseNeedsDays);
  CHECK(refusal({.clock = kUsualClock}, kRobot, AskToPause{}) == Code::PauseNeedsPeople);
}

TEST_CASE("a pause needs everybody's consent, and any one player ends it") {
  AtTable at("human,human,human", {.clock = TimeControl{.days = 2}});
  for (const Actor& other : {kBob, kCy}) at.ask(other, Sit{});
  at.wait(40h);
  for (const Actor& asker : {kBob, kCy}) REQUIRE_FALSE(at.ask(asker, AskToPause{}));
  CHECK(at.table.isClockRunning());
  SECTION("a move says no") {
    at.play(kAda, "n12-m13");
    CHECK_FALSE(at.table.isPauseRequested());
  }
  SECTION("all agree") {
    at.ask(kAda, AskToPause{});
    at.wait(1000h);
    at.ask(Actor::house(), Tick{});
    CHECK((at.table.timeLeft(0, at.now) == 8h && !at.table.due()));
    CHECK(at.ask(kAda, PlayMove{readMove("n12-m13")}) == Code::Paused);
    CHECK(at.ask(kBob, Claim{}) == Code::Paused);
    REQUIRE_FALSE(at.ask(kCy, EndPause{}));
    CHECK(at.table.due() == at.now + Milliseconds(48h).count());
  }
}

TEST_CASE("computers wait during a pause, until no person is left to end it") {
  AtTable at("human,computer,computer", {.clock = kUsualClock});
  at.play(kAda, "n12-m13");
  at.ask(kAda, AskToPause{});
  CHECK_FALSE(at.table.awaitsComputer());
  at.ask(kAda, Resign{0});
  CHECK(at.table.awaitsComputer());
}

}  // namespace sternhalma
