// Playing at a hosted table.

#include "base/os/files.h"
#include "base/text/catalogue.h"
#include "club/lobby/accounts.h"
#include "club/lobby/keeper.h"
#include "club/lobby/limits.h"
#include "club/lobby/table_list.h"
#include "club/pages/visiting.h"
#include "coach/study/study.h"
#include "home/game/game_board.h"

namespace sternhalma {

TEST_CASE_METHOD(TwoAtTable, "two visitors play and talk, and a third looks on") {
  sitDown();
  Visiting cys(*this, "key-c");
  cys.keys("watch " + table().code + "\n");
  adas.keys("n12-m13\nsay hello\n");
  CHECK(bobs.settle().view().corner.text == "Round 1 - Your move, orange");
  CHECK(bobs.session.takeRing());
  CHECK(bobs.message() == "ada: hello");
  CHECK(bobs.board().notes.back().text == "Watching: cy");
  CHECK_THAT(cys.settle().keys("d12-e13\n").message(), says("no seat"));
  CHECK(cys.star().digits.empty());
  CHECK(cys.view().buttons.front().label == "menu");
  CHECK(bobs.view().buttons.front().label == "pick a piece");
  CHECK(table().game().plies() == 1);
}

TEST_CASE_METHOD(TwoAtTable, "a line that is no whole word is answered with what would work") {
  sitDown({.clock = kUsualClock});
  CHECK_THAT(adas.keys("moret\n").message(), says("Type moretime in full."));
  for (const char* remark : {"hi there\n", "hi\n", "good luck\n"})
    CHECK_THAT(adas.keys(remark).message(), says("To talk, put say before your words."));
  adas.keys("n12-m13.\npause.\n");
  bobs.settle().keys("yes\n");
  CHECK_THAT(adas.settle().keys("resume\n").message(), says("The pause is over"));
  CHECK_THAT(bobs.settle().message(), says("The pause is over"));
}

TEST_CASE_METHOD(TwoAtTable, "the computer's level does not hide the way to join, nor greet those who do") {
  adas.keys("new --who human,human,computer:auto\n");
  CHECK_THAT(adas.message(), says("To join"));
  bobs.keys("join " + tablesOf(lobby, ada.id).at(0).code + "\n");
  CHECK_THAT(bobs.view().title, says("table"));
  CHECK_THAT(bobs.message(), !says("your results"));
}

TEST_CASE_METHOD(TwoAtTable, "the end screen has the winning move") {
  const Game nearlyWon = after("classic", "G,O", "", "1/2/3/4/5G7/12/11/10/9/10/11/12/5O7/4/3/2/1 1");
  adas.goTo(open("human,computer:1", {}, nearlyWon.setup()));
  CHECK_THAT(adas.keys("e11-d10\n").settle().message(), says("plays e11-d10") && says("first to fill"));
}

TEST_CASE_METHOD(TwoAtTable, "each visitor has their own progress, and the lobby's computer follows it") {
  sitDown();
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\nresign\nyes\nlobby\nprogress\n");
  CHECK(bobs.menu().rows.at(2).value == "won 0, lost 1");
  CHECK(bobs.menu().rows.at(3).label.starts_with("Level"));
  CHECK_THAT(adas.settle().keys("lobby\nplay\n").message(), says("chose level 0.7"));
  CHECK(adas.board().standing.back().text == "Computer level 0.7");
  adas.keys("resign\nyes\nrematch\n");
  CHECK(adas.board().standing.back().text == "Computer level 0.3");
}

TEST_CASE_METHOD(TwoAtTable, "a table can have a handicap and a level in tenths, but is then not rated") {
  adas.keys("open\nhandicap 0,3\nrated yes\n");
  CHECK_THAT(adas.keys("start\n").message(), says("standard start"));
  CHECK_THAT(adas.keys("orange Bob\n").message(), says("human, computer or a level"));
  adas.keys("rated no\norange 1.7\nstart\n");
  CHECK(adas.board().standing.back().text == "Computer level 1.7");
  CHECK(adas.star().position.pieces(Colour::Orange).count() == 7);
}

TEST_CASE_METHOD(TwoAtTable, "players give time, and pause a game with days") {
  sitDown({.clock = TimeControl{.days = 2}});
  adas.keys("/").click("Give more time");
  CHECK(bobs.settle().board().players.at(1).clock == std::chrono::days(3));
  CHECK_THAT(bobs.chat(), says("ada gave each opponent another day"));
  adas.keys("pause\n");
  CHECK_THAT(bobs.settle().message(), says("Do you agree to pause"));
  bobs.keys("yes\n");
  CHECK(adas.settle().view().corner.text == "Paused");
  CHECK_THAT(adas.keys("n12-m13\n").message(), says("type resume"));
  adas.keys("/").click("Resume the game").keys("n12-m13\n");
  CHECK(table().game().plies() == 1);
}

TEST_CASE_METHOD(TwoAtTable, "an undo, a tie and a pause are answered in the reader's language") {
  const auto [language, yes, no] = GENERATE(Catch::Generators::table<std::string, std::string, std::string>(
      {{"de", "Ja", "nein"}, {"es", "si", "n"}, {"zh_CN", "同意", "不"}, {"de", "yes", "no"}}));
  sitDown({.clock = TimeControl{.days = 2}});
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\n");
  adas.settle().keys("m13-l14\n");
  const struct BackToEnglish {
    ~BackToEnglish() { setLanguage(*languageOf("en")); }
  } atEnd{};
  setLanguage(*languageOf(language));
  const auto answer = [this](const std::string& request, const std::string& reply) {
    adas.settle().keys(request + '\n');
    bobs.settle().keys(reply + '\n');
    return table();
  };

  CHECK_FALSE(answer("undo", no).undoTo);
  CHECK(table().game().plies() == 3);
  CHECK(answer("undo", yes).game().plies() == 2);
  CHECK_FALSE(answer("pause", no).isPauseRequested());
  CHECK_FALSE(table().isPaused);
  CHECK(answer("pause", yes).isPaused);
  adas.settle().keys("resume\n");
  CHECK_FALSE(answer("draw", no).isTieOffered());
  CHECK(table().stage == Stage::Playing);
  CHECK(answer("draw", yes).stage == Stage::Over);
}

TEST_CASE_METHOD(TwoAtTable, "an undo cancels the moves that wait") {
  sitDown();
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\n");
  adas.settle().keys("m13-l14\nn14-m15\n");
  bobs.settle().keys("undo\n");
  CHECK_THAT(adas.settle().message(), says("Do you agree to undo 2 moves?"));
  CHECK_THAT(adas.keys("/").click("Agree to the undo").message(), says("Cancelled n14-m15"));
  bobs.settle().keys("d14-e15\n");
  adas.settle();
  CHECK(table().game() == after("classic", "G,O", "n12-m13 d14-e15"));
}

TEST_CASE_METHOD(TwoAtTable, "only a few moves can wait for their turn") {
  sitDown();
  for (int pair = 0; pair < GameBoard::kMostPremoves / 2; ++pair) bobs.keys("d12-e13\ne13-d12\n");
  CHECK_THAT(bobs.message(), says("waits for it"));
  CHECK_THAT(bobs.keys("d12-e13\n").message(), says("At most 16 moves can wait"));
  CHECK_THAT(bobs.keys("<Esc>").message(), says("Cancelled"));
}

TEST_CASE_METHOD(TwoAtTable,
                 "an offer shows that its maker is away, and its game starts once they are back") {
  const SharedTable offer = open("human,human", {.listed = true, .clock = TimeControl{1, 0}});
  id = offer.id();
  CHECK(describeStage(listedTables(lobby, bob.id, 1, Stage::Waiting).at(0)) == "waiting, away");
  CHECK_THAT(bobs.goTo(offer).settle().message(), says("starts when everybody is here. Away: ada"));
  wait(std::chrono::minutes(2));
  adas.goTo(offer);
  CHECK(table().stage == Stage::Playing);
  CHECK(table().timeLeft(0, now) == std::chrono::minutes(1));

  adas.keys("resign\nyes\nrematch\n");
  CHECK_THAT(bobs.settle().message(), says("Type rematch") && !says("away"));
  adas.keys("lobby\n");
  CHECK_THAT(bobs.settle().message(), says("is away"));
}

TEST_CASE_METHOD(TwoAtTable, "an opener can close a table of computers, and nobody else can") {
  const SharedTable computers = open("computer:6,computer:6");
  id = computers.id();
  bobs.keys("watch " + table().code + "\nclose\nyes\n");
  CHECK(table().stage == Stage::Playing);
  adas.keys("watch " + table().code + "\nclose\nyes\n");
  CHECK(table().stage == Stage::Closed);
}

TEST_CASE_METHOD(TwoAtTable, "an old name goes from the chat, also where that is open") {
  sitDown();
  bobs.keys("say hello\n");
  CHECK_THAT(adas.chat(), says("bob sat down") && says("bob: hello"));
  setNickname(lobby, bob, "rob");
  CHECK_THAT(adas.chat(), says("rob sat down") && says("rob: hello") && !says("bob"));
  CHECK(adas.message() == "rob: hello");
}

TEST_CASE_METHOD(TwoAtTable, "a clock that runs out is called that, on the page and in the chat") {
  sitDown({.clock = TimeControl{1, 0}});
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\n");
  wait(std::chrono::minutes(1));
  CHECK(bobs.board().players.at(1).clock == std::chrono::minutes(1));
  Keeper(lobby).tend();
  CHECK(bobs.settle().message() == "ada ran out of time.");
  CHECK_THAT(bobs.chat(), says("ada ran out of time") && !says("resigned"));
  CHECK_THAT(bobs.keys("review\nend\n").message(), says("ada ran out of time"));
}

TEST_CASE_METHOD(TwoAtTable, "in a rematch people keep their colours, and the other moves first") {
  sitDown();
  adas.keys("n12-m13\n");
  bobs.settle().keys("d12-e13\nresign\nyes\n\n");
  CHECK_THAT(adas.settle().message(), says("Type rematch to go there"));
  CHECK(adas.keys("\n").view().corner.text == "Round 1 - bob (orange) to move");
}

TEST_CASE_METHOD(Club, "a guest who comes back with their token still has a seat at the rematch") {
  SharedTable table = open("human,human");
  table.join(addGuest(lobby, "gil"));
  table.submit(ada, Resign{0});
  table.rematch(ada);
  Visiting gils(*this, "", "gil");
  gils.keys("join " + table.state().code + " " + table.state().seats[1].token + "\nrematch\n");
  CHECK(gils.view().corner.text == "Round 1 - Your move, orange");
}

TEST_CASE_METHOD(Club, "a table that is given up before anyone joins names no winner") {
  Visiting adas(*this, "key-a");
  CHECK_THAT(adas.goTo(open("human,human")).keys("resign\n").message(), says("close the table?"));
  CHECK(adas.keys("yes\n").message() == "The table is closed");
  CHECK_THAT(adas.view().status.text, !says("wins"));
  CHECK_FALSE(adas.board().players.at(0).place);
}

TEST_CASE_METHOD(Club, "the lobby follows the tables, and news of one's turn reaches a puzzle") {
  Visiting bobs(*this, "key-b");
  SharedTable table = open("human,human", {.listed = true});
  const auto lists = [&](const std::string& text) {
    const std::vector<MenuRow> rows = bobs.menu().rows;
    return std::any_of(rows.begin(), rows.end(), [&](const MenuRow& row) { return row.value == text; });
  };
  bobs.until([&] { return lists("waiting, away: ada and 1 empty seat"); });
  bobs.click(table.state().code).keys("lobby\npuzzles\n\n");
  table.refresh();
  table.submit(ada, PlayMove{readMove("n12-m13")});
  bobs.until([&] { return bobs.message() == "It is your move at table " + table.state().code + "."; });
  CHECK_THAT(bobs.view().title, says("Puzzle"));
  CHECK(bobs.session.takeRing());
}

TEST_CASE_METHOD(TwoAtTable,
                 "analysis is closed to a player while their rated game with minutes is running") {
  Visiting adasOther(*this, "key-a"), cys(*this, "key-c");
  CHECK_THAT(adasOther.keys("analyse\n\nn12-m13\n").view().title, says("Analysis"));
  sitDown({.rated = true, .clock = TimeControl{5, 0}});
  CHECK_THAT(adasOther.settle().message(), says("The engine is closed to you"));
  CHECK(adasOther.menu().rows.size() == 3);
  CHECK(adasOther.keys("\n").view().title == "Analyse");
  CHECK(cys.keys("analyse\n").menu().rows.size() == 2);
  adas.keys("resign\nyes\n");
  CHECK_THAT(adas.keys("analyse\n").view().title, says("Analysis"));
}

TEST_CASE_METHOD(Club, "what wakes everybody can be done only so often") {
  setLimit(lobby, "chat-per-minute", "2");
  Visiting adas(*this, "key-a");
  CHECK_THAT(adas.keys("profile\n\nAda B\n\nAda C\n\nAda D\n").message(), says("Slow down"));
  CHECK_THAT(adas.keys("back\nnew\nstart\n").message(), says("Slow down"));
  wait(std::chrono::minutes(1));
  CHECK_THAT(adas.keys("start\n").view().title, says("table"));
}

TEST_CASE_METHOD(Club, "a table is set up and opened from the lobby") {
  Visiting adas(*this, "key-a");
  adas.keys("new\nclock 10+5\nrated yes\nstart\n");
  CHECK_THAT(adas.view().title, says("Classic, rated, 10+5"));
  CHECK_THAT(adas.message(), says("To join: ssh -t club.example join "));
}

TEST_CASE_METHOD(TwoAtTable, "a fault is called one and logged, and a refusal is not") {
  sitDown();
  adas.keys("n12-a13\n");
  adas.store.database().run("PRAGMA query_only=ON");
  CHECK_THAT(adas.keys("n12-m13\n").message(), says("Something went wrong: "));
  adas.store.database().run("PRAGMA query_only=OFF");
  CHECK_THAT(readFile(hostLogPath(scratch.path()), 10'000), says("is read-only") && !says("a13"));
}

TEST_CASE_METHOD(Club, "while a rated game runs, every way to the engine is closed") {
  const SharedTable finished = playOut(bob);
  const Setup live{Rules(), settle({}).seats, after("classic", "G,O", "n12-m13 d12-e13").position()};
  SharedTable copy = open("human,human", {}, live);
  const SharedTable casual = open("human,computer:1");
  SharedTable rated = adaAgainstBob({.rated = true, .clock = TimeControl{.days = 2}});
  moveOnceEach(rated);

  Visiting adas(*this, "key-a");

  CHECK_THAT(adas.keys("analyse\n\n").message(), says("engine is closed to you"));
  CHECK_THAT(adas.goTo(copy).keys("hint\n").settle().message(), says("engine is closed to you"));
  CHECK_THAT(adas.keys("start\n").message(), says("engine is closed to you"));
  CHECK_THAT(adas.goTo(casual).keys("guide\n").settle().message(), says("engine is closed to you"));
  CHECK_THAT(adas.goTo(finished).keys("review\n").message(), says("engine is closed to you"));
  CHECK_THROWS_WITH(open("computer:6,human", {}, live), says(rated.state().code));
  CHECK_NOTHROW(open("human,computer:6"));

  rated.submit(bob, Resign{1});
  CHECK_THAT(adas.goTo(copy).keys("hint\n").settle().message(), says("Hint: "));
}

TEST_CASE_METHOD(Club, "a guest is told beforehand that a study is not kept") {
  Visiting guest(*this, "", "gil"), player(*this, "key-a");
  CHECK_THAT(guest.keys("analyse\n\n").message(), says("deleted after this visit"));
  CHECK_THAT(player.keys("analyse\n\n").message(), !says("deleted"));
}

TEST_CASE_METHOD(Club, "a visit that is open while its key is linked goes on storing for that player") {
  Visiting second(*this, "key-b");
  second.keys("analyse\n\n");
  linkKey(lobby, "key-b", makeLinkCode(lobby, ada));
  second.settle().keys("n10-m11\n");
  second.session.userData().set("theme", "light");
  CHECK(UserData(store, userDataOwner(ada.id)).get("theme") == "light");
  CHECK(listStudies(store.database(), userDataOwner(ada.id)).size() == 1);
}

TEST_CASE_METHOD(Club, "a study past its quota says that it is not stored") {
  setLimit(lobby, "kilobytes-per-player", "1");
  Visiting adas(*this, "key-a");
  adas.keys("analyse\n\nn10-m11\n");
  CHECK_THAT(adas.keys("comment " + std::string(900, 'x') + "\n").message(), says("quota of 1 KiB"));
  CHECK_THAT(adas.view().title, says("NOT STORED"));
}

TEST_CASE_METHOD(TwoAtTable, "a page offers only what the referee allows") {
  const auto offers = [](Keyboard& keyboard) {
    std::string text;
    for (const Button& button : keyboard.view().buttons) text += button.label + ' ';
    text += joined(keyboard.keys("/").board().choices, ", ");
    keyboard.keys("<Esc>");
    return text;
  };
  const bool isRated = GENERATE(false, true);
  sitDown({.rated = isRated});
  CHECK_THAT(offers(adas), says("Abort") && !says("Undo") && !says("Offer a tie"));
  adas.keys("n10-m11\n");
  bobs.settle().keys("d10-e11\n");
  const std::string later = offers(adas.settle());
  CHECK_THAT(later, says("Offer a tie") && says("Resign") && !says("Abort"));
  for (const char* help : {"undo", "hint", "Undo", "Hint"})
    CHECK((later.find(help) == std::string::npos) == isRated);
  CHECK_THAT(offers(bobs), !says("Hint"));
}

TEST_CASE_METHOD(Club, "a word takes the same options at the prompt as after ssh") {
  Visiting adas(*this, "key-a");
  CHECK_THAT(adas.keys("challenge bob --clock soon\n").message(), says("--clock"));
  CHECK_THAT(adas.keys("challenge bob --clock 2d --rules xt\n").view().title, says("X.T. Checkers, 2d"));
}

}  // namespace sternhalma
