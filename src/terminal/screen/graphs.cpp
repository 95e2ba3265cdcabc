// Draws the two bar graphs.

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text/language.h"
#include "terminal/screen/parts.h"

namespace sternhalma::terminal {
namespace {

constexpr int kGraphLabelWidth = 5;

/// Averages the points that fall into each column. In a short game, one point fills several columns.
std::vector<GraphPoint> graphColumns(const std::vector<GraphPoint>& points, int width) {
  std::vector<GraphPoint> columns(width);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::size_t first = column * points.size() / width;
    const std::size_t end = std::max(first + 1, (column + 1) * points.size() / width);
    std::int64_t sum = 0;
    int known = 0;
    for (std::size_t at = first; at < end; ++at) {
      sum += points[at].hundredths.value_or(0);
      known += points[at].hundredths ? 1 : 0;
      columns[column].isMistake = columns[column].isMistake || points[at].isMistake;
    }
    if (known > 0) columns[column].hundredths = static_cast<int>(sum / known);
  }
  return columns;
}

/// Returns the point that a click on a column selects: the column's first mistake, or else its first point.
int pointUnder(const std::vector<GraphPoint>& points, int column, int width) {
  const std::size_t first = column * points.size() / width;
  for (std::size_t at = first; at < (column + 1) * points.size() / width; ++at) {
    if (points[at].isMistake) return static_cast<int>(at);
  }
  return static_cast<int>(first);
}

}  // namespace

void paintGraph(Grid& grid, const Theme& theme, std::u32string_view heights, const GraphView& graph,
                Box box) {
  const int width = box.width - kGraphLabelWidth;
  if (width <= 0) return;
  // The number of rows is odd, so that 50% lies in the middle of a row.
  const int rows = (box.height - 2) | 1, axis = box.bottom() - 1, middle = axis - 1 - rows / 2;
  const int steps = static_cast<int>(heights.size());
  const Style faint = theme.text(Tone::Faint), strong = theme.text(Tone::Strong);
  grid.write({axis - rows, box.left}, "100%", faint, kGraphLabelWidth);
  grid.write({middle, box.left}, " 50%", faint, kGraphLabelWidth);
  grid.write({axis, box.left}, "  0%", faint, kGraphLabelWidth);
  const std::vector<GraphPoint> columns = graphColumns(graph.points, width);
  const auto current = ((graph.current + 1LL) * width - 1) / std::ssize(graph.points);
  for (int at = 0; at < width; ++at) {
    const int column = box.left + kGraphLabelWidth + at;
    grid.makeClickable({box.top, column, box.height, 1},
                       {.kind = Key::Kind::ClickMove, .item = pointUnder(graph.points, at, width)});
    grid.put({middle, column}, '-', faint);
    const char mark = at == current ? '^' : columns[at].isMistake ? '?' : '-';
    grid.put({axis, column}, mark, mark == '-' ? faint : mark == '^' ? strong : theme.text(Tone::Warning));
    int left = (columns[at].hundredths.value_or(0) * rows * steps + 50) / 100;
    for (int row = axis - 1; left > 0; --row, left -= steps)
      grid.put({row, column}, heights[std::min(left, steps) - 1],
               at == current ? strong : theme.text(Tone::Good));
  }
}

void paintHistoryGraph(Grid& grid, const Theme& theme, const HistoryGraphView& graph, Box box) {
  constexpr int kMostRows = 12, kWidestGame = 3;
  if (graph.values.empty() || box.width < kHistoryGraphWidth || box.height < kHistoryGraphHeight) return;
  const bool isLevel = graph.scale == HistoryGraphView::Scale::Level;
  const int step = isLevel ? 10 : 100, labelWidth = isLevel ? 1 : 4, axisWidth = labelWidth + 2;
  const int width = box.width - axisWidth - 1;
  const auto values = std::span(graph.values).last(std::min<std::size_t>(width, graph.values.size()));
  const int games = static_cast<int>(values.size());
  const int columnsAGame = std::min(kWidestGame, width / games);

  // The vertical axis starts and ends at a label, and the labels' values are `step` apart.
  const auto [least, most] = std::ranges::minmax(values);
  const int floor = isLevel ? 0 : (least - step / 2) / step * step;
  const int top = std::max(1, (most - floor + step - 1) / step);
  int rows = std::min(kMostRows, box.height - 2);
  // If there is room, space the labels a whole number of rows apart.
  if (rows >= top) rows = top * std::min(5, rows / top);
  const int bottom = box.top + rows;
  const Style faint = theme.text(Tone::Faint);

  const std::string title =
      isLevel ? tr("{name}: level by game", graph.name) : tr("{name}: rating by game", graph.name);
  grid.write(box.corner(), title, theme.text(Tone::Strong), box.width - 1);
  for (int row = 1; row <= rows; ++row) {
    const int steps = row * top / rows;
    const std::string label =
        steps > (row - 1) * top / rows ? std::to_string(isLevel ? steps : floor + steps * step) : "";
    grid.write({bottom + 1 - row, box.left}, fmt::format("{:>{}} |", label, labelWidth), faint);
  }
  for (int game = 0; game < games; ++game) {
    const int halves = std::max(1, (2 * rows * (values[game] - floor) + step / 2 * top) / (step * top));
    const int left = box.left + axisWidth + game * columnsAGame;
    const int thickness = std::max(1, columnsAGame - 1);
    grid.fill({bottom + 1 - halves / 2, left, halves / 2, thickness}, '#', theme.text(Tone::Good));
    if (halves % 2 == 1) grid.fill({bottom - halves / 2, left, 1, thickness}, '.', theme.text(Tone::Good));
  }
  const std::string span = games < std::ssize(graph.values)
                               ? trn("the last {count} game", "the last {count} games", games)
                               : trn("{count} game", "{count} games", games);
  grid.write({bottom + 1, box.left + axisWidth}, span, faint, width);
}

}  // namespace sternhalma::terminal
