// Draws the body of a menu page.

#include <algorithm>
#include <iterator>
#include <numeric>

#include "base/text/language.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "terminal/screen/parts.h"

namespace sternhalma::terminal {
namespace {

/// Indices into a menu's rows.
using RowList = std::vector<int>;

/// The cells taken by the arrows round a value, as in "< on >".
constexpr int kArrowsWidth = 4;

struct MenuWidths {
  int label = 0;   ///< The column of labels in front of values, with the gap behind it.
  int text = 0;    ///< A row without the selection's mark.
  int arrows = 0;  ///< The width reserved for arrows round every value. It is 0 if no value has arrows.

  int whole() const { return kMarkerWidth + text + 1; }
};

/// Lists the rows in `section`. If `section` is null, lists the rows that are in no section.
RowList rowsOf(const MenuView& menu, std::optional<int> section) {
  RowList rows;
  for (int index = 0; index < std::ssize(menu.rows); ++index) {
    if (menu.rows[index].section == section) rows.push_back(index);
  }
  return rows;
}

MenuWidths widthsOf(const MenuView& menu, const RowList& rows, int most) {
  // A value that Left and Right can change gets a fixed width, so that the layout does not shift.
  constexpr int kAdjustableValue = 18, kSentence = 71;
  MenuWidths widths;
  int value = 0;
  for (const int index : rows) {
    const MenuRow& row = menu.rows[index];
    widths.text = std::max(widths.text, displayWidth(row.label));
    if (!row.label.empty() && !row.value.empty())
      widths.label = std::max(widths.label, displayWidth(row.label) + 2);
    if (row.adjustable) widths.arrows = kArrowsWidth;
    value = std::max(value, row.label.empty() ? kSentence
                            : row.adjustable  ? kAdjustableValue
                                              : displayWidth(row.value));
  }
  value += widths.arrows;
  widths.text = std::min(std::max(widths.text, widths.label + value), most - kMarkerWidth - 1);
  widths.label = std::min(widths.label, widths.text - std::min(value, most / 2));
  return widths;
}

/// Returns the selected row's place in `rows`, or 0 if the selected row is elsewhere.
int placeOfSelected(const MenuView& menu, const RowList& rows) {
  const auto selected = std::ranges::find(rows, menu.selected);
  return selected == rows.end() ? 0 : static_cast<int>(selected - rows.begin());
}

/// One line of a menu on the screen. A row that is too long for one line takes several.
struct MenuLine {
  static constexpr int kGap = -1;

  int place = kGap;  ///< The row's place in its list.
  std::string text;
  bool isFirst = true;
};

std::vector<MenuLine> linesOf(const MenuRow& row, int place, bool isSelected, MenuWidths widths) {
  std::vector<std::string> labels = wrapped(row.label, row.value.empty() ? widths.text : widths.label - 2);
  std::vector<std::string> values = wrapped(row.value, widths.text - widths.label - widths.arrows);
  const bool hasArrows = isSelected && row.adjustable;
  if (hasArrows) values.back() += " >";
  std::vector<MenuLine> lines(std::max(labels.size(), values.size()));
  labels.resize(lines.size());
  values.resize(lines.size());
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const char* const mark = line > 0 ? "" : hasArrows ? "<" : row.label.empty() ? "-" : "";
    const std::string arrow = padToWidth(mark, widths.arrows / 2);
    lines[line] = {
        place,
        values[line].empty() ? labels[line] : padToWidth(labels[line], widths.label) + arrow + values[line],
        line == 0};
  }
  return lines;
}

void paintLine(Grid& grid, const Theme& theme, const MenuView& menu, int index, const MenuLine& line, Box box,
               MenuWidths widths) {
  const MenuRow& row = menu.rows[index];
  const Point cursor = grid.cursor;
  paintItem(grid, line.text, index, menu.selected, box, theme.text(row.tone));
  if (index != menu.selected) return;
  if (!line.isFirst) {
    grid.put(box.corner(), ' ', Theme::selection());
    grid.cursor = cursor;
  }
  if (!row.adjustable) return;
  // The arrows round the value are clickable, and so is one cell on each side of each arrow.
  const int left = box.left + kMarkerWidth;
  if (line.isFirst) grid.makeClickable({box.top, left + widths.label - 1, 1, 3}, {Key::Kind::Left});
  if (line.text.ends_with(" >"))
    grid.makeClickable({box.top, left + displayWidth(line.text) - 2, 1, 3}, {Key::Kind::Right});
}

/// Draws the note that says how many rows are out of sight. A click on it turns the page.
void paintMore(Grid& grid, const Theme& theme, Point at, const std::string& text, Key::Kind turn) {
  const int end = grid.write(at, text, theme.text(Tone::Faint));
  grid.makeClickable({at.row, at.column, 1, end - at.column}, {turn});
}

/// Draws the rows as a list that scrolls, and returns the number of lines that it took. If rows are scrolled
/// off the top, a note that says so goes in the line above the box.
int paintRows(Grid& grid, const Theme& theme, const MenuView& menu, const RowList& rows, Box box,
              MenuWidths widths) {
  std::vector<MenuLine> lines;
  for (int place = 0; place < std::ssize(rows); ++place) {
    const MenuRow& row = menu.rows[rows[place]];
    if (row.startsGroup && place > 0) lines.emplace_back();
    std::ranges::move(linesOf(row, place, rows[place] == menu.selected, widths), std::back_inserter(lines));
  }
  for (auto line = std::ssize(lines) - 1; line >= 0 && std::ssize(lines) > box.height; --line) {
    if (lines[line].place == MenuLine::kGap) lines.erase(lines.begin() + line);
  }
  const int count = static_cast<int>(lines.size());
  const int shown = count > box.height ? box.height - 1 : count;
  const auto selected = std::ranges::find(lines, placeOfSelected(menu, rows), &MenuLine::place);
  const int first = firstInSight(static_cast<int>(selected - lines.begin()), shown, count);
  for (int line = 0; line < shown; ++line) {
    if (const MenuLine& one = lines[first + line]; one.place != MenuLine::kGap)
      paintLine(grid, theme, menu, rows[one.place], one, {box.top + line, box.left, 1, widths.whole()},
                widths);
  }
  const int left = box.left + kMarkerWidth;
  if (first > 0) {
    paintMore(grid, theme, {box.top - 1, left},
              trn("{count} more above", "{count} more above", lines[first - 1].place + 1), Key::Kind::PageUp);
  }
  if (first + shown < count) {
    paintMore(grid, theme, {box.top + shown, left},
              trn("{count} more below", "{count} more below", std::ssize(rows) - lines[first + shown].place),
              Key::Kind::PageDown);
  }
  return std::min(count, box.height);
}

/// Fits the columns of a section's table into `most` cells. The widest columns shrink first.
std::vector<int> columnWidths(const MenuView& menu, const RowList& rows, int most) {
  std::vector<int> widths;
  for (const int index : rows) {
    const std::vector<std::string>& cells = menu.rows[index].cells;
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column)
      widths[column] = std::max(widths[column], displayWidth(cells[column]));
  }
  const auto whole = [&widths] {
    return std::accumulate(widths.begin(), widths.end(), -1,
                           [](int sum, int one) { return one > 0 ? sum + one + 1 : sum; });
  };
  while (whole() > most) --*std::ranges::max_element(widths);
  // Where there is room, the columns stand further apart.
  for (int& width : widths) width += width > 0 && whole() < most ? 1 : 0;
  return widths;
}

/// Draws one section: its title, and under it either a table of rows or lines of text.
class SectionPainter {
 public:
  SectionPainter(const MenuView& menu, int section, int width)
      : menu_(menu),
        section_(menu.sections[section]),
        rows_(rowsOf(menu, section)),
        lines_(section_.showsLast ? wrappedLines(section_.lines, width - kMarkerWidth) : section_.lines) {}

  int heightWanted() const { return 1 + static_cast<int>(rows_.empty() ? lines_.size() : rows_.size()); }

  void paint(Grid& grid, const Theme& theme, Box box) const {
    const int hidden = heightWanted() - box.height;
    const std::string more =
        hidden > 0 && !section_.showsLast ? ' ' + trn("+{count} more", "+{count} more", hidden) : "";
    grid.fill(box.line(0), grid.isAscii() ? U'-' : U'\u2500', theme.track());
    const int end =
        grid.write({box.top, box.left}, ' ' + section_.title + ' ', theme.text(Tone::Strong), box.width);
    grid.write({box.top, end}, more + ' ', theme.text(Tone::Faint), box.right() - end);
    rows_.empty() ? paintText(grid, theme, box.below(1)) : paintTable(grid, theme, box.below(1));
  }

 private:
  void paintText(Grid& grid, const Theme& theme, Box box) const {
    const std::span<const Text> lines = lines_;
    paintLines(grid, theme, section_.showsLast ? lines.last(std::min<int>(box.height, lines.size())) : lines,
               {box.top, box.left + kMarkerWidth, box.height, box.width - kMarkerWidth});
  }

  void paintTable(Grid& grid, const Theme& theme, Box box) const {
    const std::vector<int> widths = columnWidths(menu_, rows_, box.width - kMarkerWidth);
    const int count = static_cast<int>(rows_.size()), shown = std::min(count, box.height);
    const int first = firstInSight(placeOfSelected(menu_, rows_), shown, count);
    for (int line = 0; line < shown; ++line) {
      const MenuRow& row = menu_.rows[rows_[first + line]];
      std::string text;
      for (std::size_t column = 0; column < row.cells.size(); ++column)
        text += widths[column] > 0 ? padToWidth(row.cells[column], widths[column]) + ' ' : "";
      text.erase(text.find_last_not_of(' ') + 1);
      paintItem(grid, text, rows_[first + line], menu_.selected, box.line(line), theme.text(row.tone));
    }
  }

  const MenuView& menu_;
  const MenuSection& section_;
  RowList rows_;
  std::vector<Text> lines_;
};

void paintSections(Grid& grid, const Theme& theme, const MenuView& menu, Box box) {
  std::vector<SectionPainter> painters;
  painters.reserve(menu.sections.size());
  for (int section = 0; section < std::ssize(menu.sections); ++section)
    painters.emplace_back(menu, section, box.width);
  // Lines are dealt to the sections in turn, until every section has enough or no lines are left.
  std::vector<int> heights(painters.size());
  int left = box.height;
  for (int before = -1; left != before;) {
    before = left;
    for (std::size_t section = 0; section < painters.size() && left > 0; ++section) {
      if (heights[section] == painters[section].heightWanted()) continue;
      ++heights[section];
      --left;
    }
  }
  const int gap = left >= std::ssize(painters) - 1 ? 1 : 0;
  for (std::size_t section = 0; section < painters.size() && heights[section] > 0; ++section) {
    painters[section].paint(grid, theme, {box.top, box.left, heights[section], box.width});
    box.top += heights[section] + gap;
  }
}

/// Draws a menu with its sections beside it, or below it in a narrow window. A wide window adds the preview.
void paintMenuWithSections(Grid& grid, const Theme& theme, const Look& look, const MenuView& menu, Box box) {
  constexpr int kSideBySide = 66, kWidestSections = 56, kNarrowestSections = 50;
  const RowList rows = rowsOf(menu, std::nullopt);
  const MenuWidths widths = widthsOf(menu, rows, box.width);
  if (box.width < kSideBySide) {
    // The items stand in two columns if their labels fit, which leaves more lines for the sections.
    const int half = static_cast<int>(rows.size() + 1) / 2;
    const int left = widthsOf(menu, {rows.begin(), rows.begin() + half}, box.width).whole(),
              right = widthsOf(menu, {rows.begin() + half, rows.end()}, box.width).whole();
    if (left + right - 2 > box.width) {
      const Box list{box.top, box.left, (box.height + 1) / 2, box.width};
      return paintSections(grid, theme, menu,
                           box.below(paintRows(grid, theme, menu, rows, list, widths) + 1));
    }
    const int split =
        std::min(std::max(left - 1, std::min(widths.whole() - 1, box.width / 2)), box.width - right + 1);
    for (int row = 0; row < std::ssize(rows); ++row) {
      const Box line = row < half ? Box{box.top + row, box.left, 1, split}
                                  : Box{box.top + row - half, box.left + split, 1, box.width - split};
      paintItem(grid, menu.rows[rows[row]].label, rows[row], menu.selected, line);
    }
    return paintSections(grid, theme, menu, box.below(box.height > 2 * half ? half + 1 : half));
  }
  paintRows(grid, theme, menu, rows, box, widths);
  Box beside{box.top, box.left + widths.whole() + 1, box.height, box.width - widths.whole() - 1};
  if (menu.preview && grid.columns() >= kColumnsForBoardInMenu) {
    // Narrow the sections a little if the previewed star then fits at its usual size.
    const StarScale usual = kAsciiLook.scales[1];
    const int spare = beside.width - usual.width() - 2;
    const int width = spare < kNarrowestSections ? kWidestSections : std::min(spare, kWidestSections);
    const Box board{box.top + 1, beside.left + width + 2, std::min(box.height - 1, usual.height() + 2),
                    beside.width - width - 2};
    const std::string caption = cutToWidth(menu.caption, board.width);
    grid.write({box.top, board.left + (board.width - displayWidth(caption)) / 2}, caption,
               theme.text(Tone::Strong));
    paintPreview(grid, theme, look, *menu.preview, board);
    beside.width = width;
  }
  paintSections(grid, theme, menu, beside);
}

}  // namespace

void paintMenu(Grid& grid, const Theme& theme, const Look& look, const MenuView& menu, Box box) {
  constexpr int kTwoColumns = 110, kNarrowestText = 36;
  const RowList rows = rowsOf(menu, std::nullopt);
  const MenuWidths widths = widthsOf(menu, rows, box.width);
  // In a wide window the introduction stays in the left column, so that the preview gets the full height.
  const int column = std::max(widths.whole(), kNarrowestText);
  const bool twoColumns =
      menu.preview && menu.sections.empty() && box.width >= kTwoColumns && column <= box.width / 2;
  int row = box.top;
  for (const Text& line : wrappedLines(menu.introduction, twoColumns ? column : box.width)) {
    if (box.bottom() - row > 4) grid.write({row++, box.left}, line.text, theme.text(line.tone));
  }
  const Box body = box.below(row + 1 - box.top);
  if (!menu.sections.empty()) return paintMenuWithSections(grid, theme, look, menu, body);
  const Box below = body.below(paintRows(grid, theme, menu, rows, body, widths) + 1);

  const int top = twoColumns ? box.top : row, left = box.left + (twoColumns ? column : widths.whole()) + 1;
  const Box beside{top, left, box.bottom() - top, box.right() - left};
  if (menu.graph)
    paintHistoryGraph(grid, theme, *menu.graph, beside.width >= kHistoryGraphWidth ? beside.below(1) : below);
  if (!menu.preview) return;
  paintPreview(grid, theme, look, *menu.preview,
               beside.width >= kAsciiLook.scales.front().width() ? beside : below);
}

}  // namespace sternhalma::terminal
