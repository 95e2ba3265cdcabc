// The lobby, and the club's words at a table.

#include "club/lobby/chat.h"
#include "club/lobby/limits.h"
#include "club/pages/visiting.h"
#include "game/notation/position_text.h"

namespace sternhalma {
namespace {

/// The rows of a section, or else its lines.
std::string sectionOf(const MenuView& menu, const std::string& title) {
  std::string text;
  for (int section = 0; section < std::ssize(menu.sections); ++section) {
    if (!menu.sections[section].title.starts_with(title)) continue;
    for (const MenuRow& row : menu.rows) text += row.section == section ? joined(row.cells, "|") + '\n' : "";
    for (const Text& line : text.empty() ? menu.sections[section].lines : std::vector<Text>())
      text += line.text + '\n';
  }
  return text;
}

void expectIn(Visiting& visitor, const std::string& title, const std::string& text) {
  INFO(title << " should have " << text);
  CHECK_NOTHROW(
      visitor.until([&] { return sectionOf(visitor.menu(), title).find(text) != std::string::npos; }));
}

}  // namespace

TEST_CASE_METHOD(TwoAtTable, "the lobby shows who does what, the offers, one's own games and the chat") {
  playOut(bob);
  Visiting cys(*this, "key-c");
  adas.keys("say anyone?\nfind\nrated yes\nclock 5+3\nstart\n");
  bobs.keys("puzzles\n\n");
  expectIn(cys, "Here: 3", "In the lobby: cy\nPlaying: ada\nSolving puzzles: bob\n");
  expectIn(cys, "Open tables", "|ada|1658?|Classic|5+3|rated|here");
  expectIn(cys, "Chat", "ada: anyone?");

  SharedTable overDays = openFor({cy.id, {}}, {.clock = TimeControl{.days = 2}});
  expectIn(cys, "Your games", "|invited|ada|Classic|2d");
  overDays.join(cy);
  expectIn(cys, "Your games", "|your move|ada|Classic|2d 0h");
  CHECK_THAT(cys.keys("<Right>\n").view().title, says(overDays.state().code));
}

TEST_CASE_METHOD(Club, "the lobby's prompt takes a new nickname") {
  Visiting adas(*this, "key-a");
  CHECK(adas.keys("name Adele\n").message() == "You are now Adele.");
}

TEST_CASE_METHOD(TwoAtTable, "a wide lobby follows a listed game, and never an unlisted one") {
  Visiting cys(*this, "key-c");
  cys.session.room.hasBoardBesideSections = true;
  sitDown();
  CHECK(cys.settle().menu().caption.empty());
  sitDown({.listed = true});
  cys.until([&] { return cys.menu().caption.ends_with("ada v bob"); });
  adas.keys("n12-m13\n");
  CHECK_NOTHROW(cys.until([&] { return cys.menu().preview->position == table().game().position(); }));
}

TEST_CASE_METHOD(Club, "the plain lobby speaks each piece of news once") {
  Visiting bobs(*this, "key-b", "", true);
  CHECK_THAT(bobs.session.takeSpeech(), says("Nobody else is connected"));
  Visiting adas(*this, "key-a");
  const std::string code = open("human,human", {.listed = true}).state().code;
  adas.keys("say one\n");
  std::string heard;
  const auto hear = [&](const char* text) {
    bobs.until([&] { return (heard += bobs.session.takeSpeech()).find(text) != std::string::npos; });
  };
  hear("ada: one");
  adas.keys("say two\n");
  hear("ada: two");
  CHECK(heard == "ada: one\nada has come in.\nNew table: ada and 1 empty seat; Classic. Type join " + code +
                     " to play.\nada: two\n");
}

TEST_CASE_METHOD(TwoAtTable, "with arrows and Enter alone, one player challenges another, who accepts") {
  adas.click("People here").click("bob").click("Challenge").keys("\n");
  CHECK_THAT(adas.message(), says("bob is invited"));
  expectIn(bobs, "Your games", "invited|ada");
  CHECK_THAT(bobs.message(), says("ada invites you"));
  CHECK(bobs.session.takeRing());
  CHECK(bobs.keys("<Right>\n").view().corner.text == "Round 1 - ada (green) to move");
}

TEST_CASE_METHOD(TwoAtTable,
                 "a turn at another table reaches a player at a table, and next goes round them") {
  SharedTable older = adaAgainstBob(), newer = adaAgainstBob();
  sitDown();
  bobs.session.takeRing();
  for (SharedTable* other : {&older, &newer}) other->submit(ada, PlayMove{readMove("n12-m13")});
  CHECK_THAT(bobs.settle().message(), says("It is your move at table " + older.state().code));
  CHECK(bobs.session.takeRing());
  for (const SharedTable* expected : {&older, &newer, &older})
    CHECK_THAT(bobs.keys("next\n").view().title, says(expected->state().code));
  CHECK_THAT(bobs.keys("d12-e13\nnext\nd12-e13\nnext\n").message(), says("No other game waits"));
  CHECK(bobs.session.depth() == 1);
}

TEST_CASE_METHOD(TwoAtTable, "a tie is offered and accepted, and a watcher follows the rematch") {
  sitDown();
  Visiting cys(*this, "key-c");
  cys.keys("watch " + table().code + "\n");
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\ndraw\n");
  CHECK_THAT(adas.settle().message(), says("Do you agree to a tie?"));
  CHECK(adas.keys("yes\n").message() == "The players agreed to a tie.");
  adas.keys("rematch\n");
  CHECK_THAT(cys.settle().click("Follow the rematch").view().title, says(table().rematch));
  CHECK(cys.star().digits.empty());
}

TEST_CASE_METHOD(TwoAtTable, "the page says when a game can be claimed") {
  sitDown({.clock = TimeControl{30, 0}});
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\n");
  adas.settle().keys("lobby\n");
  CHECK_THAT(bobs.keys("claim\n").message(), says("2:00 more"));
  wait(std::chrono::minutes(2));
  lobby.wakeEveryone();
  CHECK_THAT(bobs.settle().message(), says("ada has been away for too long. Type claim"));
  CHECK(bobs.keys("/").click("Claim the game").message() == "ada abandoned the game.");
}

TEST_CASE_METHOD(Club, "the plain mode says the clock each turn, and warns as it runs down") {
  Visiting adas(*this, "key-a", "", true), bobs(*this, "key-b");
  const SharedTable table = open("human,human", {.clock = TimeControl{1, 0}});
  adas.goTo(table);
  bobs.goTo(table);
  CHECK_THAT(adas.settle().session.takeSpeech(), says("You have 1:00 left."));
  for (const auto& [seconds, said] : {std::pair{29, ""}, {1, "Only 0:30 left on your clock.\n"}, {1, ""}}) {
    wait(std::chrono::seconds(seconds));
    CHECK(adas.settle().session.takeSpeech() == said);
  }
  CHECK(adas.keys("clock\n").session.takeSpeech() == "ada has 0:29 left.\nbob has 1:00 left.\n");
}

TEST_CASE_METHOD(Club, "a guest's token alone brings back all their games") {
  SharedTable first = open("human,human"), second = open("human,human");
  const Person gil = addGuest(lobby, "gil");
  first.join(gil);
  second.join(gil);
  Visiting again(*this, "", "gil");
  CHECK_THAT(again.keys(first.state().seats[1].token + "\n").view().title, says(second.state().code));
  CHECK(unfinishedTablesOf(lobby, again.visitor.person().id).size() == 2);
  CHECK_THAT(again.keys("join BCDFGHJKMNPQ\n").message(), says("No seat has the token"));
}

TEST_CASE_METHOD(TwoAtTable, "a profile has the rating's graph, head to head, and games to review") {
  playOut(ada);
  playOut(bob);
  CHECK(adas.keys("profile bob\n").menu().graph->values == std::vector{1658, 1475});
  CHECK(std::get<SheetView>(adas.click("Head to head").view().body).paragraphs.at(0).text ==
        "Against ada: won 1, tied 0, lost 1");
  CHECK(adas.keys("<Esc>").click("Games to review").menu().rows.at(0).value == "1st ada, 2nd bob");
  CHECK_THAT(adas.keys("\n").view().title, says("Review"));
}

TEST_CASE_METHOD(TwoAtTable, "deleting one's account takes one's nickname") {
  CHECK_THAT(adas.keys("profile\n").click("Delete account").keys("yes\n").message(),
             says("Nothing was deleted"));
  adas.click("Delete account").keys("Ada\n");
  CHECK(adas.session.isOver());
  CHECK(adas.visitor.dismissal().empty());
  CHECK_FALSE(playerWithKey(lobby, "key-a"));
}

TEST_CASE("at home, a player whose goal is blocked is told of shuffle, which an undo stops") {
  Sitting home(
      Game(settle({.position = readPosition("O/GG/GGG/GGGG/6G6/12/11/10/9/10/11/12/O12/OOO1/OOO/OO/1 1")})));
  CHECK_THAT(home.message(), says("Type shuffle"));
  home.keys("shuffle\nm1-m3\nm3-m1\n");
  CHECK(home.stored().game.plies() == 5);
  CHECK_THAT(home.keys("undo\n").view().corner.text, says("Green to move"));
  CHECK(home.stored().game.plies() == 4);
}

}  // namespace sternhalma
