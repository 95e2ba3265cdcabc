// The quick ways to a move, and the ways for those who have few keys.

#include "coach/pages/pages.h"
#include "game/notation/rules_text.h"
#include "home/menus/pages.h"
#include "home/pages/sitting.h"

namespace sternhalma {
namespace {

std::string digitsOn(const Keyboard& player) {
  std::vector<std::string> digits;
  for (const auto& [hole, digit] : player.star().digits) digits.push_back(toText(hole) + '=' + digit);
  return joined(digits, " ");
}

bool cursorIsOn(const Keyboard& player, Colour colour) {
  return player.star().position.colourAt(*player.star().cursor) == colour;
}

}  // namespace

TEST_CASE("a move is a digit, a digit and Enter") {
  Sitting player(after("classic", "B,Y", "g5-h6 k21-j20"));
  CHECK(digitsOn(player) == "e1=1 e3=2 e5=3 e7=4 f2=5 f4=6 f6=7 g3=8 h4=0 h6=9");
  CHECK(digitsOn(player.keys("2")) == "g5=2 i7=1");
  CHECK(player.keys("3").message() == "No marked hole carries the digit 3.");
  CHECK(toText(player.keys("1").star().route) == "e3-g5-i7");
  CHECK(player.keys("\n").moves() == "g5-h6 k21-j20 e3-g5-i7");
}

TEST_CASE("the digit of a piece that cannot move says so, and the next digit picks another") {
  Sitting player(after("classic", "O,G", ""));
  CHECK_THAT(player.keys("1").message(), says("a13 cannot move"));
  CHECK_FALSE(player.keys("71\n").moves().empty());
}

TEST_CASE("with more than ten pieces, those that can move carry the digits") {
  const Game game = GENERATE(after("classic", "GBP,ROY", ""), after("capture", "2", "f10-f6"));
  Sitting player(game);
  REQUIRE(player.star().digits.size() == 10);
  for (const auto& digit : player.star().digits) CHECK(game.movablePieces().has(digit.first));
  CHECK(player.keys("01\n").stored().game.plies() == game.plies() + 1);
}

TEST_CASE("a piece keeps its digit all game, however the board is turned") {
  Sitting player(after("classic", "G,O", "n10-m11 d10-e11 o13-m15 e11-f12 m11-l10 f12-g13"));
  const std::string digits = "l10=1 m15=6 n12=2 n14=3 n16=4 o11=5 o15=7 p12=8 p14=9 q13=0";
  CHECK(digitsOn(player) == digits);
  CHECK(digitsOn(player.keys("flip\n")) == digits);
}

TEST_CASE("of two pieces that share a digit, the one that can gain more shows it") {
  Sitting player(after("classic", "GR,OP", "n10-m11 d10-e11 m11-l12 e11-f12"));
  CHECK(player.star().digits.at(readHole("o11")) == '5');
  CHECK_FALSE(player.star().digits.contains(readHole("l4")));
}

TEST_CASE("the bar offers only keys that would do something") {
  Sitting player(after("classic", "G,O", ""));
  const auto bar = [&player] {
    std::vector<std::string> labels;
    for (const Button& button : player.view().buttons) labels.push_back(button.label);
    return joined(labels, ", ");
  };
  CHECK(bar() == "pick a piece, hint, next, menu, help");
  player.at("i13");
  CHECK(bar() == "pick a piece, hint, next, menu, help");
  player.at("n10");
  CHECK(bar() == "pick, hint, next, menu, help");
  player.keys("\n");
  CHECK(bar() == "choose a hole, put down, next, menu, help");
  player.keys("1");
  CHECK(bar() == "play, put down, next, menu, help");
  player.keys("<Esc>51");
  CHECK(bar() == "play, put down, next, hop, menu, help");
}

TEST_CASE("the line about the cursor's hole waits until the cursor is moved") {
  Sitting player(after("classic", "G,O", ""));
  CHECK(player.view().status.text.empty());
  CHECK_THAT(player.keys("<Down>").view().status.text, says("green piece"));
}

TEST_CASE("the panel calls the person You and computers by their colours, and says who leads") {
  const Player computer = Player::computer(Level(3));
  Sitting player(after("classic", "G,B,P", "n10-m11 e5-e9 e19-e17"), {Player::human(), computer, computer});
  std::vector<std::string> lines;
  for (const PlayerRow& row : player.board().players) lines.push_back(row.name);
  for (const Text& line : player.board().standing) lines.push_back(line.text);
  CHECK(joined(lines, "; ") == "You; Blue; Purple; Blue leads by 1; Computer level 3");
  CHECK(player.star().mine == player.star().position.pieces(Colour::Green));
}

TEST_CASE("a setting hides the digits, which still work") {
  Sitting player(after("classic", "G,O", ""));
  CHECK(player.keys("settings\ndigits hidden\nback\n").star().digits.empty());
  CHECK(player.keys("11\n").moves() == "n10-m11");
}

TEST_CASE("among equal gains, the hole towards the middle comes first") {
  CHECK(Sitting(after("classic", "G,O", "")).at("n10").keys("\n<Tab>\n").moves() == "n10-m11");
  CHECK(Sitting(after("classic", "G,O", "")).at("n16").keys("\n<Tab>\n").moves() == "n16-m15");
  CHECK_THAT(Sitting(after("classic", "G,O", "")).keys("moves n10\n").message(), says("n10-m11, n10-m9"));
}

TEST_CASE("the cursor starts each turn on one of the mover's pieces") {
  Sitting player(after("classic", "G,B,P", ""));
  CHECK(cursorIsOn(player.keys("\n<Tab>\n"), Colour::Blue));
  CHECK(cursorIsOn(player.keys("g5-h6\n"), Colour::Purple));
  CHECK(player.star().mine == player.star().position.pieces(Colour::Purple));
  CHECK(player.star().trails.size() == 2);
  CHECK(cursorIsOn(player.keys("-"), Colour::Blue));
}

TEST_CASE("arrows steer whatever has been typed") {
  Sitting player(after("classic", "G,O", ""));
  CHECK(player.at("n12").keys("\nz<Up>").cursor() == "m11");
  CHECK(player.keys("\n").moves() == "n12-m11");
  CHECK(player.keys("d12<Down>\n").moves() == "n12-m11 d12-e11");
  CHECK(player.keys("save my game<Up>").view().prompt == "save my game");
}

TEST_CASE("Enter accepts a hint, whose aim stays marked with the piece in hand") {
  Sitting player(GENERATE(after("classic", "G,O", ""), after("capture", "2", "f10-f6")));
  const Move hint = player.keys("!").settle().star().suggestion;
  CHECK(player.at(toText(hint.from())).keys(" ").star().suggestion == hint);
  CHECK(player.keys("<Esc>").at(toText(hint.to())).star().route == hint);
  CHECK(player.keys("\n").stored().game.history().back().move == hint);

  const int plies = player.stored().game.plies();
  CHECK(player.keys("hint\n").settle().keys("\n").stored().game.plies() == plies + 1);
}

TEST_CASE("a lesson's aim stays marked with the piece in hand") {
  Sitting sitting;
  sitting.open(openLesson, 0);
  CHECK(sitting.keys("\n").star().aim == holes("l12 l14"));
}

TEST_CASE("a piece can be dragged, and a slip after a click does nothing") {
  Sitting player(after("classic", "B,Y", "g5-h6 k21-j20"));
  CHECK(toText(player.keys("<click e3><drag g5><drag i7>").star().route) == "e3-g5-i7");
  CHECK(player.keys("<drop i7>").moves() == "g5-h6 k21-j20 e3-g5-i7");
  player.keys("<click j20><drop j20><click j20><drop i19>");
  player.keys("<click i7><drop i7><click i9><drag i11><drop i11>");
  CHECK(player.moves() == "g5-h6 k21-j20 e3-g5-i7 j20-i19 i7-i9");
}

TEST_CASE("the prompt recalls earlier lines, and completes words") {
  Sitting player(after("classic", "G,O", ""));
  CHECK(player.keys("score\nn10-m9\n<PgUp>").view().prompt == "n10-m9");
  CHECK(player.keys("<PgUp><PgUp>").view().prompt == "score");
  CHECK(player.keys("<PgDn><PgDn>").view().prompt.empty());
  CHECK(player.keys("ar<Tab>").view().prompt == "around ");
  CHECK(player.keys("<Esc>r<Tab>").view().prompt == "re");
  CHECK(player.message() == "redo  resign  review");
}

TEST_CASE("any colour can be at the bottom, and the arrows move as the board is seen") {
  Sitting player(after("classic", "B,Y", ""));
  for (const Colour colour : kColours) {
    const Facing facing = player.keys("flip " + nameOf(colour) + "\n").star().facing;
    CHECK(facing.placeOf(kTips[indexOf(colour)]) == readHole("q13"));
    for (int row = 0; row < kRowCount; ++row) player.keys("<Up>");
    CHECK(player.star().cursor == goalTip(colour));
  }
  CHECK(player.keys("flip\n").star().facing.bottom == Colour::Blue);
}

TEST_CASE("a setting keeps one's own colour at the bottom") {
  Sitting player(after("classic", "B,Y", "g5-h6"), {Player::computer(1), Player::human()});
  player.keys("settings\nmy colour at the bottom\nback\n");
  CHECK(player.keys("k21-j20\n").settle().star().facing.bottom == Colour::Yellow);
}

TEST_CASE("a win has an animation that any key ends, and then its figures") {
  const Move last = vectorGame("classic-g-o", 0).history().back().move;
  Sitting player(vectorGame("classic-g-o", 1), {}, {.animation = true});
  player.keys(toText(last) + "\n");
  CHECK(player.board().choices.empty());
  SECTION("left to run") {
    player.until([&] { return player.star().celebration.has_value(); });
    CHECK(player.star().celebration->pieces == kPoints[indexOf(Colour::Orange)]);
    player.until([&] { return !player.star().celebration; });
  }
  SECTION("ended by a key") { player.keys(GENERATE("\n", "<Up>", "x")); }
  CHECK(player.board().choices.at(0) == "Rematch");
  CHECK(player.board().notes.at(0).text == "Moves taken: 71");
  CHECK_THAT(player.board().notes.at(2).text, says("Margin: "));
}

TEST_CASE("a child with only a mouse starts, plays, undoes and finishes a game") {
  Sitting child;
  child.open(openStartPage);
  child.click("Play the computer").keys("<click n12><drop n12><click m13><drop m13>").settle();
  CHECK(child.click("undo").moves().empty());
  CHECK(child.click("menu").click("Resign").offered() == "Left Right Esc");
  CHECK(child.click("yes").offered() == "Right Enter Esc");
  child.click("done");
  CHECK(child.stored().game.isOver());
  CHECK(child.click("Quit").session.isOver());
}

TEST_CASE("a grandparent with only arrows and Enter starts, plays, undoes and finishes a game") {
  Sitting grandparent;
  const auto choose = [&](const std::string& label) -> Keyboard& {
    CHECK_THAT(grandparent.at("i13").keys("\n").message(), says("Enter again opens the menu"));
    const std::vector<std::string> menu = grandparent.keys("\n").board().choices;
    for (auto line = menu.begin(); line != menu.end() && *line != label; ++line) grandparent.keys("<Down>");
    return grandparent.keys("\n");
  };
  grandparent.open(openStartPage);
  CHECK(grandparent.keys("\n\n<Up>\n").settle().stored().game.plies() == 2);
  CHECK(choose("Undo").moves().empty());
  CHECK(choose("Resign").keys("<Left>\n").stored().game.isOver());
}

}  // namespace sternhalma

TEST_CASE("the arrows edit text that is no move, and a letter keeps its combining marks") {
  Sitting player(after("classic", "B,Y", ""));
  const std::string cursor = player.cursor();
  CHECK(player.keys("cafe\u0301s<Left><Left>-<Right>+").view().prompt == "caf-e\u0301+s");
  CHECK(player.keys("<Backspace><Backspace><Del><Del>").view().prompt == "caf-");
  CHECK(player.keys("<Home><Left>one\u3000two  <^W>").view().prompt == "one\u3000caf-");
  CHECK(player.cursor() == cursor);
  CHECK(player.keys("<Esc>g5<Right>").view().prompt.empty());
  CHECK(player.keys("<Esc>resign\nys<Left>e").view().prompt == "yes");
}

TEST_CASE("while a line is typed, the bar offers Tab and PgUp only if they would do something") {
  Sitting player(after("classic", "B,Y", ""));
  CHECK(player.keys("sco").offered() == "Enter Tab Esc");
  CHECK(player.keys("<Tab>").offered() == "Enter Esc");
  CHECK(player.keys("\ng5").offered() == "Enter PgUp Esc");
}
