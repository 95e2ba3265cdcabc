// Plays the real program on a pseudo-terminal, and prints its screen as the README's SVG picture.
#include <fmt/core.h>

#include "os/files.h"
#include "rules/legal_moves.h"
#include "support/program.h"

using namespace sternhalma;

namespace {

constexpr int kCellWidth = 10, kCellHeight = 21, kBorder = 14;

std::string svgColour(const VTermColor& colour) {
  if (VTERM_COLOR_IS_DEFAULT_FG(&colour)) return "#dcdcdc";
  const int index = colour.indexed.idx;
  if (index < 16) return index == 0 ? "#000" : "#fff";
  if (index >= 232) return fmt::format("#{0:02x}{0:02x}{0:02x}", 8 + 10 * (index - 232));
  const auto level = [index](int unit) {
    return (index - 16) / unit % 6 == 0 ? 0 : 55 + 40 * ((index - 16) / unit % 6);
  };
  return fmt::format("#{:02x}{:02x}{:02x}", level(36), level(6), level(1));
}

void printCell(const VTermScreenCell& cell, int x, int y) {
  if (!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) {
    fmt::print(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>)", x, y, kCellWidth, kCellHeight,
               svgColour(cell.bg));
  }
  if (cell.chars[0] <= ' ') return;
  fmt::print(R"(<text x="{}" y="{}" fill="{}"{}{}>&#{};</text>)", x + kCellWidth / 2, y + 16,
             svgColour(cell.fg), cell.attrs.bold != 0 ? R"( font-weight="bold")" : "",
             cell.attrs.underline != 0 ? R"( text-decoration="underline")" : "", cell.chars[0]);
}

void printScreen(const PseudoTerminal& terminal) {
  fmt::print(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" )"
      R"(font-size="16" text-anchor="middle" shape-rendering="crispEdges"><rect width="100%" height="100%" rx="8" fill="#16161a"/>)",
      80 * kCellWidth + 2 * kBorder, 24 * kCellHeight + 2 * kBorder);
  for (int row = 0; row < 24; ++row) {
    fmt::print("\n");
    for (int column = 0; column < 80; ++column)
      printCell(terminal.cell(row, column), kBorder + column * kCellWidth, kBorder + row * kCellHeight);
  }
  fmt::print("\n</svg>\n");
}

}  // namespace

int main() try {
  Record record = readRecord(testFile("vectors/games/classic-g-r-b-o-p-y.txt"));
  record.game.rewind(60);
  record.players[0] = Player::human("You");
  const Scratch folder;
  writeFileAtomically(folder / "game.txt", toText(record));

  Move longest;
  for (const Move& move : legalMoves(record.game.rules(), record.game.seats(), record.game.position())) {
    const auto gain = [](const Move& some) {
      return some.isPass() ? 0 : some.from().row() - some.to().row();
    };
    if (gain(move) > gain(longest)) longest = move;
  }
  Program game("resume " + folder / "game.txt");
  game.steerTo(toText(longest.from()));
  game.send(keys::kEnter);
  game.steerTo(toText(longest.to()));
  game.expect("Enter plays " + toText(longest));
  game.readFor(Milliseconds(200));
  printScreen(game);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
