#include "screen/menu_painter.h"

#include <algorithm>

#include "screen/bars.h"
#include "screen/level_graph.h"
#include "screen/star_painter.h"
#include "text/unicode.h"

namespace sternhalma {
namespace {

constexpr int kMarkerWidth = 2;

struct MenuWidths {
  int label = 0, value = 0;

  int whole() const { return kMarkerWidth + label + (value > 0 ? 2 + value : 0) + 1; }
};

MenuWidths widthsOf(const MenuView& menu, int most) {
  // Values that change get a fixed room, so that the layout holds still as they do.
  constexpr int kAdjustable = 20;
  MenuWidths widths;
  for (const MenuRow& row : menu.rows) {
    widths.label = std::max(widths.label, displayWidth(row.label));
    widths.value = std::max(widths.value, row.adjustable ? kAdjustable : displayWidth(row.value));
  }
  widths.value = std::min(widths.value, std::max(most / 2, most - widths.label - kMarkerWidth - 3));
  widths.label -= std::max(0, widths.whole() - most);
  return widths;
}

void paintRow(Grid& grid, const MenuView& menu, int index, Point at, MenuWidths widths) {
  const MenuRow& row = menu.rows[index];
  const bool selected = index == menu.selected;
  const std::string value = cutToWidth(row.value, widths.value - (row.adjustable ? 4 : 0));
  std::string text = selected ? "> " : "  ";
  if (row.value.empty()) {
    text += row.label;
  } else {
    text += padToWidth(row.label, widths.label) + "  ";
    text += !row.adjustable ? value : selected ? "< " + value + " >" : "  " + value;
  }
  grid.write(at, padToWidth(text, widths.whole()), selected ? Theme::selection() : Style(), widths.whole());
  grid.makeClickable({at.row, at.column, 1, widths.whole()}, {.kind = Key::Kind::ClickItem, .item = index});
  if (!selected) return;
  grid.cursor = at;
  if (!row.adjustable || row.value.empty()) return;
  // Each arrow takes the cells on both sides of it too.
  const int valueColumn = at.column + kMarkerWidth + widths.label + 4;
  grid.makeClickable({at.row, valueColumn - 3, 1, 3}, {Key::Kind::Left});
  grid.makeClickable({at.row, valueColumn + displayWidth(value), 1, 3}, {Key::Kind::Right});
}

/// Says how many rows are out of sight, and turns the page when it is clicked.
void paintMore(Grid& grid, const Theme& theme, Point at, const std::string& text, Key::Kind turn) {
  const int end = grid.write(at, text, theme.text(Tone::Faint));
  grid.makeClickable({at.row, at.column, 1, end - at.column}, {turn});
}

/// Returns the number of lines that they took. The line above the box may be used too.
int paintRows(Grid& grid, const Theme& theme, const MenuView& menu, Box box, MenuWidths widths) {
  constexpr int kGap = -1;
  std::vector<int> lines;
  for (int index = 0; index < std::ssize(menu.rows); ++index) {
    if (menu.rows[index].startsGroup && index > 0) lines.push_back(kGap);
    lines.push_back(index);
  }
  if (std::ssize(lines) > box.height) std::erase(lines, kGap);
  const int count = static_cast<int>(lines.size());
  const int shown = count > box.height ? box.height - 1 : count;
  const int first = count > box.height ? std::clamp(menu.selected - shown / 2, 0, count - shown) : 0;
  for (int line = 0; line < shown; ++line) {
    const int index = lines[first + line];
    if (index != kGap) paintRow(grid, menu, index, {box.top + line, box.left}, widths);
  }
  const int left = box.left + kMarkerWidth, below = count - first - shown;
  if (first > 0)
    paintMore(grid, theme, {box.top - 1, left}, std::to_string(first) + " more above", Key::Kind::PageUp);
  if (below > 0)
    paintMore(grid, theme, {box.top + shown, left}, std::to_string(below) + " more below",
              Key::Kind::PageDown);
  return std::min(count, box.height);
}

}  // namespace

void paintMenu(Grid& grid, const Theme& theme, const Look& look, const MenuView& menu, Box box) {
  constexpr int kTwoColumns = 110, kNarrowestText = 36;
  const MenuWidths widths = widthsOf(menu, box.width);
  // In a wide window the introduction keeps to the left, and leaves the preview the whole height.
  const int column = std::max(widths.whole(), kNarrowestText);
  const bool twoColumns = menu.preview && box.width >= kTwoColumns && column <= box.width / 2;
  int row = box.top;
  for (const Text& line : wrappedLines(menu.introduction, twoColumns ? column : box.width)) {
    if (box.bottom() - row > 4) grid.write({row++, box.left}, line.text, theme.text(line.tone));
  }
  const int end =
      row + 1 + paintRows(grid, theme, menu, {row + 1, box.left, box.bottom() - row - 1, box.width}, widths);

  const int top = twoColumns ? box.top : row, left = box.left + (twoColumns ? column : widths.whole()) + 1;
  const Box beside{top, left, box.bottom() - top, box.right() - left};
  const Box below{end + 1, box.left, box.bottom() - end - 1, box.width};
  if (menu.graph)
    paintLevelGraph(grid, theme, *menu.graph,
                    beside.width >= kLevelGraphWidth
                        ? Box{beside.top + 1, beside.left, beside.height - 1, beside.width}
                        : below);
  if (!menu.preview) return;
  paintPreview(grid, theme, look, *menu.preview,
               beside.width >= kAsciiLook.scales.front().width() ? beside : below);
}

}  // namespace sternhalma
