#include "base/os/files.h"
#include "home/pages/sitting.h"
#include "store/local_table.h"
#include "support/catch.h"

using namespace sternhalma;

namespace {

const std::vector<Player> kAgainstComputer{Player::human("Ada"), Player::computer(1)};

}  // namespace

TEST_CASE("undo and redo go past the computer's replies") {
  Sitting player(after("classic", "B,Y", ""), kAgainstComputer);
  const std::string oneRound = player.keys("g5-h6\n").settle().moves();
  const std::string twoRounds = player.keys("e3-i7\n").settle().moves();
  CHECK(player.keys("un\n").settle().moves() == oneRound);
  CHECK(player.keys("undo\n").settle().moves().empty());
  CHECK(player.keys("undo\n").message() == "There is no move to undo.");
  CHECK(player.keys("red\n").settle().moves() == oneRound);
  CHECK(player.keys("redo\n").settle().moves() == twoRounds);
}

TEST_CASE("moves and words that are entered while the computer thinks keep their order") {
  Sitting player(after("classic", "B,Y", ""), {Player::human(), Player::computer(5)});
  player.keys("g5-h6\n").at("e3").keys("\n<Tab>\nh4-i5\nresign\nyes\n").settle();
  const Game game = player.stored().game;
  REQUIRE(game.plies() == 6);
  CHECK(toText(game.history()[2].move) == "e3-g5-i7");
  CHECK(game.resigned() == 0);
}

TEST_CASE("new and resign must be typed in full, and resign asks first") {
  Sitting player(after("classic", "B,Y", "g5-h6"));
  CHECK_THAT(player.keys("resi\n").message(), says("in full"));
  CHECK_THAT(player.keys("ne\n").message(), says("in full"));
  CHECK_THAT(player.keys("re\n").message(), says("redo, resign or review"));
  CHECK_FALSE(player.keys("resign\nno\n").stored().game.isOver());
  CHECK(player.keys("resign\ny\n").stored().game.resigned() == 1);
  CHECK_FALSE(player.keys("undo\n").stored().game.isOver());
  CHECK(player.moves() == "g5-h6");
}

TEST_CASE("partners are listed together, and win together when the second of them finishes") {
  const Player computer = Player::computer(1);
  Sitting player(after("classic,teams=yes", "G,R,O,P", "", "1/2/3/4/5G7/12/11/10/R7P/10/11/12/5O7/4/3/2/1 1"),
                 {Player::human("Ada"), computer, computer, computer});
  CHECK(player.view().title == "Sternhalma - Classic, teams");
  CHECK(player.board().players[1].seat == 2);
  CHECK(player.board().standing[0].text == "Orange is your partner");
  player.keys("e11-d10\n").settle();
  CHECK(player.view().status.text == "Ada (green) and Computer 1 (orange) win!");
  CHECK(player.stored().game.places() == std::vector{1, 2, 1, 2});
}

TEST_CASE("with more than two players, resigning hands the seat to the computer") {
  Sitting player(after("xt", "G,B,P", ""));
  const Record record = player.keys("resign\nyes\n").settle().stored();
  CHECK(record.players[0] == Player::computer(Level::ofTenths(5)));
  CHECK(record.game.plies() == 1);
}

TEST_CASE("a player with no move is passed for, and told so") {
  Sitting player(vectorGame("walled-in", 9));
  CHECK(player.settle().moves() == "pass");
  CHECK(player.message() == "Green has no move, and passes.");
}

TEST_CASE("the second half of a stall is counted down") {
  CHECK(Sitting(vectorGame("parked-stall", 21)).board().notes.empty());
  CHECK_THAT(Sitting(vectorGame("parked-stall", 20)).board().notes.at(0).text, says("ends in 20 moves"));
  CHECK_THAT(Sitting(vectorGame("parked-stall", 0)).message(), says("stalled"));
}

TEST_CASE("the end screen offers a rematch with the first move swapped") {
  Sitting player(vectorGame("classic-g-o", 0), {Player::human("Ada"), Player::human("Bo")});
  CHECK(player.view().status.text == "Ada (green) wins!");
  CHECK(player.board().players.at(1).place == 2);
  const Record rematch = player.keys("\n").stored();
  CHECK(rematch.game.setup() == setupOf("classic", "O,G"));
  CHECK(rematch.players[0].name == "Bo");
}

TEST_CASE("a rematch is between the players who began") {
  const std::vector players{Player::human("Ada"), Player::computer(1), Player::computer(1)};
  Sitting player(after("capture", "3", ""), players);
  REQUIRE(player.keys("resign\nyes\n").settle().stored().game.isOver());
  CHECK(player.keys("rematch\n").stored().players == std::vector{players[1], players[2], players[0]});
}

TEST_CASE("a move after an undo begins a variation, which the store keeps") {
  Sitting player(after("classic", "B,Y", "g5-h6 k21-j20"));
  CHECK(player.keys("undo\nundo\nh4-i5\n").moves() == "h4-i5");
  player.open(openStored, GameId{1}, 1);
  CHECK(player.keys("undo\ng5-h6\nredo\n").moves() == "g5-h6 k21-j20");
}

TEST_CASE("the end screen offers to play on for places") {
  Sitting player(vectorGame("classic-g-r-o-p", 0));
  REQUIRE(player.board().choices.at(1) == "Play on for places");
  const Game game = player.keys("<Down>\n").stored().game;
  CHECK(game.rules().finish == Finish::Places);
  CHECK_FALSE(game.isOver());
}

TEST_CASE("a hint is a legal move, and is drawn but not made") {
  Sitting player(after("classic", "B,Y", "g5-h6 k21-j20"));
  Move hint = player.keys("hint\n").settle().star().suggestion;
  CHECK_THAT(player.message(), says("Hint: " + toText(hint) + " "));
  CHECK_FALSE(player.stored().game.check(hint));
  CHECK(player.stored().game.plies() == 2);
}

TEST_CASE("help has the rules in force, and a move typed over it is not lost") {
  Sitting player(after("xt", "B,Y", ""));
  std::string help;
  const View view = player.keys("?").view();
  for (const Text& line : std::get<SheetView>(view.body).paragraphs) help += line.text;
  CHECK_THAT(help, says("never land in the four side points"));
  CHECK(player.keys("g5-h6\n").moves() == "g5-h6");
}

TEST_CASE("save asks before it overwrites") {
  Sitting player(after("classic", "B,Y", "g5-h6"));
  const std::string file = player.data / "my game.txt";
  writeFileAtomically(file, "precious");
  player.keys("save " + file + "\nno\n");
  CHECK(readFile(file, 100) == "precious");
  player.keys("save " + file + "\nyes\n");
  CHECK(readRecord(readFile(file, 1000)) == player.stored());
}

TEST_CASE("a second window on one game gives way to the first, and shows where the game stands") {
  Sitting player(after("classic", "B,Y", ""));
  LocalTable(player.store, 1).submit(PlayMove{readMove("h4-i5")});
  CHECK_THAT(player.keys("g5-h6\n").message(), says("another window"));
  CHECK(player.star().position == after("classic", "B,Y", "h4-i5").position());
  CHECK(player.keys("k21-j20\n").moves() == "h4-i5 k21-j20");
}

TEST_CASE("a game that is deleted under its player is stored again") {
  Sitting player(after("classic", "B,Y", "g5-h6"));
  deleteGame(player.store.database(), 1);
  CHECK(player.keys("k21-j20\n").moves() == "g5-h6 k21-j20");
}

TEST_CASE("with a full disk the game goes on, asks before quitting, and is stored once there is room") {
  Sitting player(after("classic,stall=0", "B,Y", ""));
  player.store.database().run("PRAGMA max_page_count=1");
  for (int round = 0; round < 50; ++round) player.keys("g5-h6\nk21-j20\nh6-g5\nj20-k21\n");
  CHECK_THAT(player.view().title, says("NOT STORED"));
  CHECK_THAT(player.keys("quit\n").message(), says("save FILE"));
  REQUIRE_FALSE(player.keys("no\n").session.isOver());
  player.store.database().run("PRAGMA max_page_count=100000");
  CHECK(player.keys("g5-h6\n").stored().game.plies() == 201);
  CHECK(player.keys("quit\n").session.isOver());
}

TEST_CASE("an engine that cannot move forfeits, and says why") {
  Sitting player(after("classic", "B,Y", "g5-h6"), {Player::human(), readPlayer("engine:/bin/true")});
  CHECK(player.settle().stored().game.resigned() == 1);
  CHECK(player.view().message.tone == Tone::Warning);
}
