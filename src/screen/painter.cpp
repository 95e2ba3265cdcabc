#include "screen/painter.h"

#include <fmt/core.h>

#include <algorithm>

#include "screen/menu_painter.h"
#include "screen/panel_painter.h"
#include "screen/star_painter.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// The status line, the prompt, the message and the keys.
constexpr int kFooterRows = 4;

std::string nameOf(const Key& key) {
  if (key.kind == Key::Kind::Character) return key.is(' ') ? "Space" : toUtf8(key.character);
  constexpr std::array kNames{"",    "Up",        "Down", "Left", "Right", "Enter", "Tab", "Shift-Tab",
                              "Esc", "Backspace", "Del",  "Home", "End",   "PgUp",  "PgDn"};
  return kNames.at(static_cast<std::size_t>(key.kind));
}

class ViewPainter {
 public:
  ViewPainter(Grid& grid, const Theme& theme, const View& view)
      : grid_(grid), theme_(theme), view_(view), width_(grid.columns() - 2) {}

  void operator()(const SheetView& sheet) {
    paintHeader();
    for (int line = 0; line < std::min<int>(sheet.lines.size(), grid_.rows() - 2); ++line)
      paintLine(line + 1, sheet.lines[line]);
    grid_.cursor = {grid_.rows() - 1, 0};
    paintKeys();
  }

  void operator()(const MenuView& menu) {
    paintHeader();
    // The description and the message take turns in the same rows.
    const int textRows = width_ < 70 ? 3 : 2;
    const int promptRow = grid_.rows() - 2;
    paintMenu(grid_, theme_, menu, {1, 1, promptRow - textRows - 1, width_});
    const Text text = view_.message.text.empty() ? Text{menu.description} : view_.message;
    const int rows = std::min<int>(textRows, wrapped(text.text, width_).size());
    paintParagraph(promptRow - rows, rows, text);
    if (isTyping()) paintPrompt(promptRow);
    paintKeys();
  }

  void operator()(const BoardView& board) {
    // A short window gives up the keys, the lower ruler, a line for the message and the title, in that order.
    const int spare = grid_.rows() - kFewestRows;
    const bool header = spare >= 1, lowerRuler = spare >= 3;
    const int footerRows = spare >= 4   ? kFooterRows + (width_ < 70 && spare >= 6 ? 1 : 0)
                           : spare >= 2 ? 3
                                        : 2;
    const int top = header ? 1 : 0;
    if (header) paintHeader();
    paintStarAndPanel(board, {top, 0, grid_.rows() - footerRows - top, grid_.columns()}, lowerRuler);
    paintBoardFooter(grid_.rows() - footerRows);
  }

 private:
  bool isTyping() const { return view_.priority == Priority::Question || !view_.prompt.empty(); }

  void paintLine(int row, const Text& text) { grid_.write({row, 1}, text.text, theme_.text(text.tone)); }

  /// Returns the number of rows that it took.
  int paintParagraph(int row, int most, const Text& text) {
    std::vector<std::string> lines = wrapped(text.text, width_);
    if (std::ssize(lines) > most) {
      lines[most - 1] = joined({lines.begin() + most - 1, lines.end()}, " ");
      lines.resize(most);
    }
    for (const std::string& line : lines) paintLine(row++, {line, text.tone});
    return static_cast<int>(lines.size());
  }

  void paintHeader() {
    constexpr int kShortestTitle = 10;
    const std::string corner = cutToWidth(view_.corner.text, width_);
    const int cornerColumn = grid_.columns() - 1 - displayWidth(corner);
    if (cornerColumn - 3 >= kShortestTitle)
      grid_.write({0, 1}, view_.title, theme_.text(Tone::Strong), cornerColumn - 3);
    grid_.write({0, cornerColumn}, corner, theme_.text(view_.corner.tone));
  }

  void paintStarAndPanel(const BoardView& board, Box box, bool lowerRuler) {
    constexpr int kUsualPanel = 24, kNarrowPanel = 17, kWidestPanel = 40, kFewestPanelRows = 5;
    const int rulerRows = lowerRuler ? 2 : 1;
    const auto scaleBeside = [&](int panel) {
      return StarScale::fitting(box.width - kRowLetterWidth - 2 - panel, box.height - rulerRows);
    };
    StarScale scale = scaleBeside(kUsualPanel);
    const int starWidth = kRowLetterWidth + scale.width();
    const int panelWidth = std::min(kWidestPanel, box.width - starWidth - 2);
    const bool below =
        panelWidth <= kNarrowPanel && box.height - rulerRows - scale.height() >= kFewestPanelRows;
    const int usedWidth = below ? starWidth : starWidth + 2 + panelWidth;
    const int usedHeight = scale.height() + rulerRows;
    const int left = std::max(0, (box.width - usedWidth) / 2);
    const int top = below ? box.top : box.top + (box.height - usedHeight) / 2;

    const Point corner{top + 1, left + kRowLetterWidth};
    paintRulers(grid_, theme_, board.star.facing.bottom == Colour::Orange, corner, scale, lowerRuler);
    paintStar(grid_, theme_, board.star, corner, scale);
    paintPanel(grid_, theme_, board,
               below ? Box{top + usedHeight, 1, box.height - usedHeight, width_}
                     : Box{top, left + starWidth + 1, usedHeight, panelWidth});
  }

  void paintBoardFooter(int top) {
    const int messageRows = grid_.rows() - top - 2;
    const bool urgent = view_.message.tone != Tone::Plain;
    paintLine(top, messageRows == 0 && urgent ? view_.message : view_.status);
    paintPrompt(top + 1);
    // A long message takes the row of the keys.
    if (messageRows > 0 && paintParagraph(top + 2, messageRows, view_.message) < messageRows) paintKeys();
  }

  void paintPrompt(int row) {
    std::string_view shown = view_.prompt;
    const int room = width_ - 3;
    const bool scrolled = displayWidth(shown) > room;
    for (int excess = displayWidth(shown) - room; excess > 0;) excess -= displayWidth(takeCharacter(shown));
    grid_.write({row, 1}, scrolled ? "<" : ">", theme_.text(Tone::Strong));
    const int end = grid_.write({row, 3}, shown);
    if (isTyping()) grid_.cursor = {row, end};
  }

  void paintKeys() {
    const auto widthOf = [](const Button& button) {
      return displayWidth(nameOf(button.key)) + (button.action.empty() ? 1 : displayWidth(button.action) + 3);
    };
    const int row = grid_.rows() - 1;
    int column = 1;
    for (const Button& button : view_.buttons) {
      const int kept = &button == &view_.buttons.back() ? 0 : widthOf(view_.buttons.back());
      if (column + widthOf(button) + kept - 3 > width_) continue;
      const int end = grid_.write({row, column}, nameOf(button.key), theme_.text(Tone::Strong));
      grid_.write({row, end + 1}, button.action, theme_.text(Tone::Faint));
      grid_.makeClickable({row, column, 1, widthOf(button)}, button.key);
      column += widthOf(button);
    }
  }

  Grid& grid_;
  const Theme& theme_;
  const View& view_;
  int width_;
};

}  // namespace

void paintView(Grid& grid, const Theme& theme, const View& view) {
  if (grid.columns() >= kFewestColumns && grid.rows() >= kFewestRows)
    return std::visit(ViewPainter(grid, theme, view), view.body);
  int row = 0;
  for (const std::string& line :
       wrapped(fmt::format("Too small: this needs {}x{}. Enlarge the window, or use --plain.", kFewestColumns,
                           kFewestRows),
               grid.columns())) {
    grid.write({row++, 0}, line, {}, grid.columns());
  }
}

}  // namespace sternhalma
