#include "base/text/catalogue.h"
#include "club/pages/visiting.h"
#include "club/tournaments/director.h"
#include "club/tournaments/organising.h"
#include "terminal/screen/painter.h"

namespace sternhalma {
namespace {

std::string rowsOf(const Keyboard& keyboard) {
  std::string text;
  for (const MenuRow& row : keyboard.menu().rows) text += row.label + '|' + row.value + '\n';
  return text;
}

Keyboard& untilRow(Keyboard& keyboard, const std::string& text) {
  return keyboard.until([&] { return rowsOf(keyboard).find(text) != std::string::npos; });
}

TEST_CASE_METHOD(Club, "an event is run from the lobby, and its standings follow the games") {
  Visiting adas(*this, "key-a"), bobs(*this, "key-b"), cys(*this, "key-c");
  adas.click("Events").click("New event").keys("name Cup\n").keys("players 9\n");
  CHECK_THAT(adas.message(), says("from 2 to 6"));
  adas.click("Create").click("Take part").click("Start");
  CHECK_THAT(adas.message(), says("needs two"));
  bobs.click("Events").click("Cup").click("Take part");
  CHECK_THAT(rowsOf(bobs), !says("Start") && !says("Add"));
  untilRow(adas, "bob|entered").click("Start");

  untilRow(bobs, "Your game|now, with ada").keys("\n");
  CHECK_THAT(bobs.view().title, says("table"));
  cys.click("Events").click("Cup").click("Cross-table");
  CHECK_THAT(rowsOf(cys), says("1 ada    0  \\[*]"));
  bobs.settle().keys("resign\nyes\n").settle();
  TournamentDirector(lobby).tend();
  untilRow(cys, "1 ada    1  \\[1]");
  untilRow(adas, "ada|1st  1 point, 1 game");
  CHECK(bobs.click("Back to the event").menu().introduction[0].text == "Over: ada wins.");

  CHECK_THAT(cys.menu().description, says("ada v bob, 1-0"));
  CHECK_THAT(cys.keys("\n").settle().board().choices[1], says("Review"));
  CHECK(cys.click("Back to the event").view().title == "Cup - cross-table");
}

TEST_CASE_METHOD(Club, "an organiser takes a computer out of an event, whatever their language calls it") {
  struct InChinese {
    InChinese() { setLanguage(*languageOf("zh_CN")); }
    ~InChinese() { setLanguage(*languageOf("en")); }
  } const inChinese;
  Visiting adas(*this, "key-a");
  adas.keys("events\nnew event\ncreate\nadd 2\n");
  const std::string name = tr("Computer {level}", 2);
  untilRow(adas, name);
  REQUIRE(adas.menu().rows.back().label == name);
  adas.keys(fmt::format("delete {}\nyes\n", adas.menu().rows.size()));
  CHECK(listTournaments(lobby).at(0).entrantCount == 0);
}

TEST_CASE_METHOD(Club, "join alone takes an entrant to their game, from the event's page or any other") {
  Visiting adas(*this, "key-a"), bobs(*this, "key-b"), cys(*this, "key-c");
  adas.click("Events").click("New event").keys("name Cup\n").click("Create").click("Take part");
  bobs.click("Events").click("Cup").keys("join\n").keys("<Esc>");
  untilRow(adas, "bob|entered").click("Start");
  untilRow(adas, "Your game|now, with bob").keys("join\n");
  CHECK_THAT(adas.view().title, says("table"));
  CHECK(bobs.keys("join\n").view().title == adas.view().title);

  CHECK_THAT(cys.keys("watch Bob\n").message(), says("takes a code; bob is at table"));
}

TEST_CASE_METHOD(
    Club, "between evenings the organiser is offered the next round, and entrants see what they wait for") {
  Visiting adas(*this, "key-a"), bobs(*this, "key-b");
  adas.click("Events")
      .click("New event")
      .keys("name Cup\nformat swiss\npace manual\n")
      .click("Create")
      .keys("join\n");
  const std::string code = listTournaments(lobby).at(0).code;
  bobs.keys("event join " + code + "\nevent " + code + "\n");
  untilRow(adas, "bob|entered").click("Rounds").keys("3\n").click("Start");
  adas.keys("join\nresign\nyes\n");
  TournamentDirector(lobby).tend();
  untilRow(bobs, "Your game|once round 2 is paired");
  CHECK_THAT(adas.settle().message(), says("Type event next " + code));
  SECTION("at any prompt") { adas.keys("event next " + code + "\n"); }
  SECTION("on the event's page") { adas.keys("event\n").click("Pair round 2").keys("yes\n"); }
  SECTION("by typing pair") { adas.keys("event\npair\n"); }
  CHECK(untilRow(bobs, "Your game|now, with ada").menu().introduction[0].text == "Round 2 of 3.");
}

TEST_CASE_METHOD(Club, "news of an event replaces what it outdates, and the lobby is one word away") {
  Visiting adas(*this, "key-a"), bobs(*this, "key-b");
  adas.click("Events").click("New event").keys("name Cup\nformat swiss\n").click("Create").keys("join\n");
  const TournamentSummary cup = listTournaments(lobby).at(0);
  bobs.keys("event join " + cup.code + ".\n");
  TournamentDesk(lobby, cup.id, cy).join();
  untilRow(adas, "cy|entered").keys("rounds 5\n");
  CHECK(adas.menu().introduction.at(3).text ==
        "With 3 entrants and 5 rounds, some opponents will meet again.");
  CHECK_THAT(bobs.settle().message(), says("5 rounds"));
  adas.keys("rounds 4\nrounds 3\n");
  CHECK(bobs.settle().message() == "Cup now has 3 rounds.");
  adas.click("Start").click("End early").keys("yes\n");
  const std::string ending = adas.settle().message();
  CHECK_THAT(ending, says("Cup is over"));
  CHECK(ending.find("is over") == ending.rfind("is over"));
  CHECK(adas.keys("lobby\n").view().title == bobs.view().title);
}

TEST_CASE_METHOD(Club, "a large cross-table scrolls within a small window, and has a plain form") {
  const TournamentId id = openTournament(lobby, ada, {"Open", settle({})});
  for (int tenths = 1; tenths <= 40; ++tenths)
    TournamentDesk(lobby, id, ada).add("computer:" + toText(Level::ofTenths(tenths)));
  TournamentDesk(lobby, id, ada).start();

  Visiting bobs(*this, "key-b");
  bobs.session.room = roomIn(40, 30);
  bobs.click("Events")
      .click("Open")
      .click("Cross-table")
      .keys("<PgDn><PgDn><PgDn><PgDn>")
      .press({Key::Kind::Home});
  const MenuView table = bobs.menu();
  CHECK(table.rows.size() <= 21);
  for (const MenuRow& row : table.rows) CHECK(displayWidth(row.label) <= 36);
  CHECK_THAT(table.rows[table.selected].label, says("40 Computer 4") && says("[ *]"));

  Visiting cys(*this, "key-c", "", true);
  cys.keys("events\n1\ncross\n");
  CHECK_THAT(cys.session.takeSpeech(),
             says("1. Computer 0.1, 0 points, 0 games: playing against Computer 4."));
}

TEST_CASE_METHOD(Club, "whoever looks at an event is told that it has been called off") {
  const TournamentId id = openTournament(lobby, ada, {"Cup", settle({})});
  Visiting bobs(*this, "key-b");
  bobs.click("Events").click("Cup").click("Take part");
  TournamentDesk(lobby, id, ada).end();
  bobs.until([&] { return bobs.menu().rows.empty(); });
  CHECK_THAT(bobs.message(), says("Cup has been called off."));
}

}  // namespace
}  // namespace sternhalma
