#include "scenes.h"
#include "support/catch.h"

namespace sternhalma {
namespace {

Key itemKey(Key::Kind kind, int item) { return {.kind = kind, .item = item}; }

View menuScene(int rows, int selected) {
  MenuView menu{.selected = selected};
  for (int row = 0; row < rows; ++row) menu.rows.push_back({"Line " + std::to_string(row), "value", true});
  return {.body = menu};
}

}  // namespace

TEST_CASE(
    "in a window of any size, every hole is on the screen and answers a click, and the prompt is near") {
  const View view = busyScene();
  const LookName look = GENERATE(LookName::Ascii, LookName::Marbles);
  for (int columns = kFewestColumns; columns < 240; columns += 7) {
    for (int rows = kFewestRows; rows < 80; rows += rows < 42 ? 1 : 5) {
      const Painted screen(view, {columns, rows, look});
      CAPTURE(columns, rows);
      Bitboard answering;
      for (const Hole hole : Bitboard::all()) {
        const Point at = screen.star.cellOf(hole);
        if (screen.grid.box().has(at) &&
            screen.grid.clickAt(at) == Key{.kind = Key::Kind::ClickHole, .hole = hole})
          answering.add(hole);
      }
      REQUIRE(answering == Bitboard::all());
      REQUIRE(screen.find("The status"));
      if (columns >= 80 && rows >= 24)
        REQUIRE(screen.find("The status")->row <= screen.star.box().bottom() + 2);
    }
  }
}

TEST_CASE("whose turn it is shows in their colour") {
  const Painted screen(sceneOf(after("classic", "B,Y", "g5-h6")));
  CHECK(screen.grid.at(*screen.find("Your move")).style == Theme(ThemeName::Dark, 256).piece(Colour::Yellow));
}

TEST_CASE("the mover always has a row") {
  const Game game = GENERATE(after("classic", "G,R,B,O,P,Y", ""), after("capture", "12", ""));
  const Window window = GENERATE(Window{40, 30}, Window{}, Window{60, 20}, Window{34, 30});
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    View view = sceneOf(game);
    for (PlayerRow& row : view.board().players) row.toMove = row.seat == seat;
    view.board().notes = {{std::string(200, 'n')}};
    CHECK(Painted(view, window).find(view.board().players[seat].name));
  }
}

TEST_CASE("beside a graph the moves round the current one stay in sight, and both can be clicked") {
  View view = busyScene();
  BoardView& board = view.board();
  board.moves.clear();
  for (int ply = 0; ply < 60; ++ply)
    board.moves.push_back({ply, ply + 1, {Colour::Green}, 0, readMove("e3-g5")});
  board.currentMove = 30;
  board.graph.points.assign(61, {0});
  board.graph.points[40].isMistake = true;
  const Painted screen(view, {.theme = ThemeName::NoColour});
  for (int ply = 28; ply <= 32; ++ply)
    CHECK(screen.grid.clickAt(screen.find(std::to_string(ply + 1) + ". G").value()) ==
          itemKey(Key::Kind::ClickMove, ply));
  const Point mark = screen.find("?-").value();
  CHECK(screen.grid.clickAt({mark.row - 1, mark.column}) == itemKey(Key::Kind::ClickMove, 40));
  CHECK(screen.grid.clickAt({mark.row, screen.find(" 0% ^").value().column + 4}) ==
        itemKey(Key::Kind::ClickMove, 0));
}

TEST_CASE("the graph of chances is full at 100% and reaches the middle line at 50%, in both looks") {
  View view = sceneOf(after("classic", "G,O", ""));
  view.board().graph.points = {{100}, {50}, {0}};
  const bool isAscii = GENERATE(true, false);
  const Painted screen(view, {120, 40, isAscii ? LookName::Ascii : LookName::Marbles});
  const auto rowAt = [&](const char* label) { return screen.line(screen.find(label).value().row); };
  CHECK_THAT(rowAt("100%"), says(isAscii ? "100% ###" : "100% ███"));
  CHECK_THAT(rowAt(" 50%"), says(isAscii ? "##.." : "██▄▄") && Catch::Matchers::EndsWith("---"));
  CHECK_THAT(rowAt("  0%"), says("-^-"));
}

TEST_CASE("all six players fit at 40x30") {
  View view = busyScene();
  const Painted screen(view, {40, 30});
  for (const PlayerRow& row : view.board().players) CHECK(screen.find(row.name));
}

TEST_CASE("a bar shows how far each player has come, and is full only at the finish") {
  View view = sceneOf(after("classic", "G,B,P", ""));
  auto& players = view.board().players;
  players[0].race = {60, 120};
  players[1].race = {1, 120};
  players[2].race = {0, 120, true};
  const Painted screen(view, {.theme = ThemeName::NoColour});
  CHECK_THAT(screen.line(1), Catch::Matchers::EndsWith(" steps to go"));
  CHECK_THAT(screen.line(2), Catch::Matchers::EndsWith(" Name A ====----   60"));
  CHECK_THAT(screen.line(3), Catch::Matchers::EndsWith(" Name B =======-    1"));
  CHECK_THAT(screen.line(4), Catch::Matchers::EndsWith(" Name C ======== done"));
}

TEST_CASE("a row shows a clock, a place or a change of rating when it is given") {
  View view = sceneOf(after("classic", "G,O", ""));
  PlayerRow& first = view.board().players[0];
  first.clock = std::chrono::seconds(125);
  CHECK(Painted(view).find("2:05"));
  first.place = 2;
  first.ratingChange = -17;
  CHECK_THAT(Painted(view).line(2), says("2nd G Name A") && says("-17"));
}

TEST_CASE("the chosen one of ten choices is always in sight, and a mouse can reach the others") {
  View view = busyScene();
  BoardView& board = view.board();
  for (int choice = 0; choice < 10; ++choice) board.choices.push_back("Choice " + std::to_string(choice));
  for (const Window& window : {Window{40, 30}, Window{}}) {
    for (board.chosen = 0; board.chosen < 10; ++board.chosen) {
      CHECK(Painted(view, window).clickOn("> " + board.choices[board.chosen]) ==
            itemKey(Key::Kind::ClickItem, board.chosen));
    }
  }
  board.chosen = 5;
  CHECK(Painted(view, {40, 30}).clickOn("more v") == Key{Key::Kind::Down});
  CHECK(Painted(view, {40, 30}).clickOn("more ^") == Key{Key::Kind::Up});
}

TEST_CASE("at 40x30 the end of a game has room for its choices, its figures and the first places") {
  View view = busyScene();
  view.board().choices = {"Rematch", "Review", "New game", "Start screen", "Quit"};
  view.board().notes = {{"Moves taken"}, {"Longest chain"}, {"Margin"}};
  CHECK_THAT(Painted(view, {40, 30}).text(),
             says("Rematch") && says("Margin") && says("Name A") && says("Name B"));
}

TEST_CASE("a move in the list and an entry of the bottom bar are buttons") {
  View view = sceneOf(after("classic", "B,Y", "g5-h6 k21-j20 e3-g5-i7"));
  CHECK(Painted(view).clickOn("k21-j20") == itemKey(Key::Kind::ClickMove, 1));
  CHECK(Painted(view).clickOn("play") == Key{Key::Kind::Enter});
}

TEST_CASE("no message moves the bar, and the prompt shows only while somebody types") {
  View view = sceneOf(after("classic", "B,Y", ""));
  view.message.text = std::string(GENERATE(10, 100, 200, 400), 'm');
  CHECK(Painted(view).line(23) == " Enter play   ? help");
  CHECK_FALSE(Painted(view).line(22).starts_with(" >"));
  view.prompt = "e3";
  CHECK(Painted(view).line(22) == " > e3");
  CHECK(Painted(view).line(23) == " Enter play   ? help");
  CHECK(Painted(view).find("mmm"));
}

TEST_CASE("a narrow window still says what the figures are, and who leads") {
  View view = busyScene();
  view.board().standing = {{"Blue leads by 2"}};
  CHECK_THAT(Painted(view, {45, 30}).text(),
             says("steps to go") && says("Blue leads by 2") && says("Name F"));
}

TEST_CASE("a narrow bar drops whole entries, and keeps the main one and the last longest") {
  View view = menuScene(1, 0);
  view.buttons = {{{Key::Kind::Up}},
                  {{Key::Kind::Down}, "move"},
                  {{Key::Kind::Left}},
                  {{Key::Kind::Right}, "change"},
                  {{Key::Kind::Escape}, "back"},
                  {Key::typed('?'), "help"}};
  CHECK(Painted(view, {40, 30}).line(29) == " Left Right change  Esc back  ? help");
  CHECK(Painted(view, {30, 30}).line(29) == " Left Right change  ? help");
}

TEST_CASE("a short entry of the bar stays when a longer one before it must go") {
  View view = menuScene(1, 0);
  view.buttons = {{{Key::Kind::Enter}, "pick"},
                  {Key::typed('-'), "take the move back"},
                  {Key::typed('!'), "hint"},
                  {Key::typed('/'), "menu"},
                  {Key::typed('?'), "help"}};
  CHECK(Painted(view, {45, 30}).line(29) == " Enter pick  ! hint  / menu  ? help");
}

TEST_CASE("twelve players fit at 45x30, and those who do not fit are counted") {
  View view = sceneOf(after("capture", "12", ""));
  CHECK_THAT(Painted(view, {45, 30}).text(), says(view.board().players.back().name) && !says(" more"));
  view.board().notes = {{"One"}, {"Two"}};
  CHECK_THAT(Painted(view, {45, 30}).text(), says("+5 more"));
}

TEST_CASE("the panel breaks neither a name's brackets nor an item of a note") {
  View view = busyScene();
  view.board().players[0].name = "Ada (a long note on her)";
  view.board().notes = {Text::entry("Pieces: 10 red, 10 blue, 9 purple, 10 orange")};
  CHECK_THAT(Painted(view).text(), says("Ada ") && !says("Ada (") && says("  9 purple, 10 orange"));
}

TEST_CASE("a menu can be worked by mouse alone") {
  const Painted screen(menuScene(50, 25));
  CHECK(screen.clickOn("Line 24") == itemKey(Key::Kind::ClickItem, 24));
  const Point value = screen.find("< value >").value();
  CHECK(screen.grid.clickAt(value) == Key{Key::Kind::Left});
  CHECK(screen.grid.clickAt({value.row, value.column + 8}) == Key{Key::Kind::Right});
  CHECK(screen.clickOn("more above") == Key{Key::Kind::PageUp});
  CHECK(screen.clickOn("more below") == Key{Key::Kind::PageDown});
}

TEST_CASE("a narrow panel shows the whole of a clock that counts days") {
  View view = sceneOf(after("classic", "B,Y", ""));
  for (PlayerRow& player : view.board().players) player.clock = std::chrono::hours(51);
  const Painted screen(view, {48, 20});
  CHECK_THAT(screen.text(), says("2d 3h") && !says("steps"));
}

TEST_CASE("a sheet is wrapped to the window, and scrolls as far as its last line") {
  std::vector<Text> paragraphs{{"undo\tTakes back the last move that you have made"}};
  for (int number = 1; number <= 29; ++number) paragraphs.push_back({"Line " + std::to_string(number)});
  Sheet sheet("Help", paragraphs);
  const auto press = [&](const Key& key) {
    sheet.setRange(scrollRangeOf(sheet.content(), 80, 24));
    return sheet.scroll(key);
  };
  CHECK(Painted(sheet.view()).line(1) == " undo              Takes back the last move that you have made");
  CHECK_THAT(Painted(sheet.view()).line(0), says("8 lines more below"));
  CHECK_THAT(Painted(sheet.view(), {40, 24}).line(0), says("10 lines more below"));

  CHECK(press({Key::Kind::Down}));
  CHECK(Painted(sheet.view()).line(1) == " Line 1");
  CHECK(press(Key::typed(' ')));
  CHECK_THAT(Painted(sheet.view()).line(0), says("The end"));
  CHECK(Painted(sheet.view()).line(22) == " Line 29");
  CHECK_FALSE(press(Key::typed(' ')));

  const Painted tall(sheet.view(), {80, 40});
  CHECK(tall.line(0) == " Help");
  CHECK(tall.line(39) == " Esc back");
}

TEST_CASE("a sample of marbles is shown in part where a whole board would be in letters") {
  View view = menuScene(7, 0);
  auto& preview = std::get<MenuView>(view.body).preview;
  preview = busyScene().board().star;
  CHECK_FALSE(Painted(view, {80, 24, LookName::Marbles}).hasMarbles());
  preview->isSample = true;
  CHECK(Painted(view, {80, 24, LookName::Marbles}).hasMarbles());
  CHECK(Painted(view, {40, 30, LookName::Marbles}).hasMarbles());
}

}  // namespace sternhalma
