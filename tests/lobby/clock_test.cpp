#include "lobby/keeper.h"
#include "lobby/limits.h"
#include "lobby/locks.h"
#include "lobby/outage.h"
#include "support/club.h"

namespace sternhalma {
namespace {

using namespace std::chrono_literals;

struct ClubWithClocks : Club {
  /// With the server running all the while.
  void wait(Milliseconds time) {
    const WallTime end = now + time.count();
    for (noteRunning(lobby); now < end; noteRunning(lobby)) now = std::min(end, now + 10'000);
  }
};

TEST_CASE("a clock is minutes plus seconds, or days") {
  CHECK(readTimeControl("5+3") == TimeControl{5, 3});
  CHECK(toText(readTimeControl("10")) == "10+0");
  CHECK(toText(readTimeControl("2D")) == "2d");
  for (const char* bad : {"", "0+3", "5+", "+3", "d", "0d", "5+3+1", "-1+0", "601+0", "2h"}) {
    CHECK_THROWS_WITH(readTimeControl(bad), says("is not a clock"));
  }
}

TEST_CASE("a clock's face is redrawn when it changes") {
  CHECK(clockFace(246'001ms) == "4:07");
  CHECK(clockFace(3h + 5min) == "3h05");
  CHECK(clockFace(47h) == "1d 23h");
  for (const Milliseconds left :
       {1ms, 1000ms, 61'500ms, 3'599'000ms, 3'599'001ms, 3'600'000ms, 7'230'000ms}) {
    const Milliseconds wait = untilFaceChanges(left);
    CHECK(clockFace(left - wait + 1ms) == clockFace(left));
    CHECK(clockFace(left - wait) != clockFace(left));
  }
}

TEST_CASE_METHOD(ClubWithClocks, "clocks start when everybody sits, and a move earns its seconds") {
  SharedTable table = open("human,human", {.clock = TimeControl{1, 3}});
  wait(5min);
  table.join(bob);
  wait(20s);
  table.submit(ada, PlayMove{readMove("n12-m13")});
  wait(7s);
  CHECK(table.state().timeLeft(0, now) == 43s);
  CHECK(table.state().timeLeft(1, now) == 53s);
}

TEST_CASE_METHOD(ClubWithClocks, "days a move start afresh with each move") {
  SharedTable table = adaAgainstBob({.clock = TimeControl{.days = 2}});
  wait(1h);
  CHECK(table.state().timeLeft(0, now) == 47h);
  table.submit(ada, PlayMove{readMove("n12-m13")});
  CHECK(table.state().timeLeft(0, now) == 48h);
}

TEST_CASE_METHOD(ClubWithClocks, "running out of time loses, even before the keeper sees it") {
  SharedTable table = adaAgainstBob({.rated = true, .clock = TimeControl{1, 0}});
  wait(1min);
  CHECK_THROWS(table.submit(ada, PlayMove{readMove("n12-m13")}));
  CHECK(table.state().game().resigned() == 0);
  CHECK(personWithId(lobby, bob.id).rating.mean > 1500);
}

TEST_CASE_METHOD(ClubWithClocks,
                 "the keeper gives a seat that is out of time to the computer, and moves for it") {
  SharedTable table = open("human,human,computer:1", {.clock = TimeControl{1, 0}});
  table.join(bob);
  wait(1min);
  Keeper keeper(lobby);
  for (const Instant end = Clock::now() + 1min; table.state().game().plies() == 0 && Clock::now() < end;) {
    waitForInput({keeper.fd()}, std::min(keeper.tend(), Clock::now() + 10ms));
    table.refresh();
  }
  CHECK(table.state().isComputer(0));
  CHECK(table.state().game().player() == 1);
}

TEST_CASE_METHOD(ClubWithClocks, "clocks stand still while the server does") {
  SharedTable table = adaAgainstBob({.clock = TimeControl{1, 0}});
  wait(20s);
  now += Milliseconds(3h).count();
  table.checkClock();
  CHECK(table.state().timeLeft(0, now) == 40s);
  CHECK(table.state().due() == now + 40'000);
}

TEST_CASE_METHOD(Club, "computers wait for a place to think in") {
  setLimit(lobby, "thinking", "1");
  SharedTable table = open("computer:1,human");
  Descriptor taken = ThinkingPlaces(lobby, "moves").tryOne();
  CHECK_FALSE(ThinkingPlaces(lobby, "moves").tryOne());
  Keeper keeper(lobby);
  keeper.tend();
  CHECK(keeper.thoughtCount() == 0);

  taken.close();
  keeper.tend();
  REQUIRE_FALSE(waitForInput({keeper.fd()}, Clock::now() + 1min).empty());
  keeper.tend();
  table.refresh();
  CHECK(table.state().game().plies() == 1);
}

}  // namespace
}  // namespace sternhalma
