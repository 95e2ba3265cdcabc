#include "screen/level_graph.h"

#include <algorithm>
#include <span>

#include "text/words.h"

namespace sternhalma {

void paintLevelGraph(Grid& grid, const Theme& theme, const LevelGraphView& graph, Box box) {
  constexpr int kAxisWidth = 3, kMostRows = 12, kWidestGame = 3;
  if (graph.levels.empty() || box.width < kLevelGraphWidth || box.height < kLevelGraphHeight) return;
  const int width = box.width - kAxisWidth - 1;
  const auto levels = std::span(graph.levels).last(std::min<std::size_t>(width, graph.levels.size()));
  const int games = static_cast<int>(levels.size());
  const int columnsAGame = std::min(kWidestGame, width / games);

  // The axis ends at a whole level, and where there is room each level gets a whole number of rows.
  const int top = (std::max_element(levels.begin(), levels.end())->tenths() + 9) / 10;
  int rows = std::min(kMostRows, box.height - 2);
  if (rows >= top) rows = top * std::min(5, rows / top);
  const int bottom = box.top + rows;
  const Style faint = theme.text(Tone::Faint);

  grid.write({box.top, box.left}, graph.name + ": level by game", theme.text(Tone::Strong), box.width - 1);
  for (int row = 1; row <= rows; ++row) {
    const int level = row * top / rows;
    const bool reachesLevel = level > (row - 1) * top / rows;
    grid.write({bottom + 1 - row, box.left}, reachesLevel ? std::to_string(level) + " |" : "  |", faint);
  }
  for (int game = 0; game < games; ++game) {
    const int halves = std::max(1, (2 * rows * levels[game].tenths() + 5 * top) / (10 * top));
    const int left = box.left + kAxisWidth + game * columnsAGame;
    const int thickness = std::max(1, columnsAGame - 1);
    grid.fill({bottom + 1 - halves / 2, left, halves / 2, thickness}, '#', theme.text(Tone::Good));
    if (halves % 2 == 1) grid.fill({bottom - halves / 2, left, 1, thickness}, '.', theme.text(Tone::Good));
  }
  const std::string span =
      games < std::ssize(graph.levels) ? "the last " + counted(games, "game") : counted(games, "game");
  grid.write({bottom + 1, box.left + kAxisWidth}, span, faint, width);
}

}  // namespace sternhalma
