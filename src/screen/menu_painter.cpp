#include "screen/menu_painter.h"

#include <algorithm>

#include "screen/panel_painter.h"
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

void paintRow(Grid& grid, const MenuRow& row, bool selected, Point at, MenuWidths widths) {
  std::string text = selected ? "> " : "  ";
  if (row.value.empty()) {
    text += row.label;
  } else {
    const std::string value = cutToWidth(row.value, widths.value - (row.adjustable ? 4 : 0));
    text += padToWidth(row.label, widths.label) + "  ";
    text += !row.adjustable ? value : selected ? "< " + value + " >" : "  " + value;
  }
  grid.write(at, padToWidth(text, widths.whole()), selected ? Theme::selection() : Style(), widths.whole());
  if (selected) grid.cursor = at;
}

void paintRows(Grid& grid, const Theme& theme, const MenuView& menu, Box box, MenuWidths widths) {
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
    if (index == kGap) continue;
    paintRow(grid, menu.rows[index], index == menu.selected, {box.top + line, box.left}, widths);
    grid.makeClickable({box.top + line, box.left, 1, widths.whole()},
                       {.kind = Key::Kind::ClickItem, .item = index});
  }
  if (const int below = count - first - shown; below > 0) {
    grid.write({box.top + shown, box.left + kMarkerWidth}, std::to_string(below) + " more below",
               theme.text(Tone::Faint));
  }
}

}  // namespace

void paintMenu(Grid& grid, const Theme& theme, const MenuView& menu, Box box) {
  const int bottom = box.bottom();
  for (const Text& line : wrappedLines(menu.introduction, box.width)) {
    if (bottom - box.top > 4) grid.write({box.top++, box.left}, line.text, theme.text(line.tone));
  }
  box.height = bottom - box.top;

  const MenuWidths widths = widthsOf(menu, box.width);
  const int room = box.width - widths.whole() - 1;
  const StarScale scale = StarScale::fitting(room, box.height);
  if (menu.preview && scale.width() <= room && scale.height() <= box.height) {
    const Point corner{box.top + (box.height - scale.height() + 1) / 2,
                       box.right() - (room + scale.width()) / 2};
    paintStar(grid, theme, *menu.preview, corner, scale);
  }
  paintRows(grid, theme, menu, {box.top + 1, box.left, box.height - 1, box.width}, widths);
}

}  // namespace sternhalma
