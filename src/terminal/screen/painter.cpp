#include "terminal/screen/painter.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text/language.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "terminal/page/board/choices.h"
#include "terminal/screen/board_layout.h"
#include "terminal/screen/parts.h"

namespace sternhalma::terminal {
namespace {

std::string nameOf(const Key& key) {
  switch (key.kind) {
    // Translators: Each "key" is a key's name in the row of buttons. Keep it as short as on a keyboard.
    case Key::Kind::Up: return tr(Phrase("key", "Up"));
    case Key::Kind::Down: return tr(Phrase("key", "Down"));
    case Key::Kind::Left: return tr(Phrase("key", "Left"));
    case Key::Kind::Right: return tr(Phrase("key", "Right"));
    case Key::Kind::Enter: return tr(Phrase("key", "Enter"));
    case Key::Kind::Tab: return tr(Phrase("key", "Tab"));
    case Key::Kind::BackTab: return tr(Phrase("key", "Shift-Tab"));
    case Key::Kind::Escape: return tr(Phrase("key", "Esc"));
    case Key::Kind::Backspace: return tr(Phrase("key", "Backspace"));
    case Key::Kind::Delete: return tr(Phrase("key", "Del"));
    case Key::Kind::Home: return tr(Phrase("key", "Home"));
    case Key::Kind::End: return tr(Phrase("key", "End"));
    case Key::Kind::PageUp: return tr(Phrase("key", "PgUp"));
    case Key::Kind::PageDown: return tr(Phrase("key", "PgDn"));
    default: return key.is(' ') ? tr(Phrase("key", "Space")) : toUtf8(key.character);
  }
}

constexpr int kTightGap = 2, kRoomyGap = 3;

std::string keysOf(const Button& button) { return button.keys.empty() ? nameOf(button.key) : button.keys; }

int widthOf(const Button& button) {
  return displayWidth(keysOf(button)) + (button.label.empty() ? 0 : 1 + displayWidth(button.label));
}

int widthOf(std::span<const Button> buttons, int gap) {
  int width = -gap;
  for (const Button& button : buttons) width += widthOf(button) + (button.label.empty() ? 1 : gap);
  return width;
}

/// Keeps the buttons that fit. The last two lead away from the page and the first is its main one, so those
/// three get their room first. Up and Down come last, since users can guess those keys.
std::vector<Button> thoseThatFit(const std::vector<Button>& buttons, int width) {
  // Keys that share a label stay or go together.
  using Entry = std::span<const Button>;
  std::vector<Entry> entries, kept;
  for (auto first = buttons.begin(), last = first; last != buttons.end(); ++last) {
    if (!last->label.empty() || last + 1 == buttons.end())
      entries.emplace_back(std::exchange(first, last + 1), last + 1);
  }
  const auto needsTelling = [](Entry entry) { return entry.back().key.kind != Key::Kind::Down; };
  const auto end = std::stable_partition(entries.begin(), entries.end(), needsTelling);
  for (const int rank : {0, 2}) {
    if (end - entries.begin() > rank) std::rotate(entries.begin() + rank, end - 1, end);
  }
  for (const Entry entry : entries) {
    if (!kept.empty() && widthOf(entry, kTightGap) > width) continue;
    kept.push_back(entry);
    width -= widthOf(entry, kTightGap) + kTightGap;
  }
  std::ranges::sort(kept, {}, [](Entry entry) { return entry.data(); });
  std::vector<Button> shown;
  for (const Entry entry : kept) shown.insert(shown.end(), entry.begin(), entry.end());
  return shown;
}

/// Recolours a line of the grid in stripes, one for each colour, without changing its text.
void stripe(Grid& grid, const Theme& theme, const Seats::Colours& colours, Box box) {
  for (int along = 0; along < box.width; ++along) {
    const Point point{box.top, box.left + along};
    grid.restyle(point, theme.piece(colours[along * colours.size() / box.width]));
  }
}

/// Draws the title at the left, and `view.corner` at the right in the colours of the player to move.
void paintHeader(Grid& grid, const Theme& theme, const View& view, Box box) {
  constexpr int kShortestTitle = 10;
  if (box.height == 0) return;
  const std::string corner = cutToWidth(view.corner.text, box.width);
  const int width = displayWidth(corner), left = box.right() - width;
  const int titleWidth = left - box.left - 2;
  // Shorten a title that is too long by dropping its last parts, which are separated by " - ".
  std::string title = view.title;
  while (displayWidth(title) > titleWidth && title.find(" - ") != std::string::npos)
    title.erase(title.rfind(" - "));
  if (titleWidth >= kShortestTitle)
    grid.write({box.top, box.left}, title, theme.text(Tone::Strong), titleWidth);
  grid.write({box.top, left}, corner, theme.text(view.corner.tone), width);
  if (!view.mover.empty() && width > 0) stripe(grid, theme, view.mover, {box.top, left - 1, 1, width + 2});
}

bool isTyping(const View& view) { return view.priority == Priority::Question || !view.prompt.empty(); }

/// Draws the prompt, with the cursor in it while somebody is typing. A long line scrolls to show the cursor.
void paintPrompt(Grid& grid, const Theme& theme, const View& view, Box box) {
  std::string_view shown = view.prompt;
  const int room = box.width - 3;
  const int afterCursor = displayWidth(shown.substr(shown.size() - view.bytesAfterCursor));
  int beforeCursor = displayWidth(shown) - afterCursor;
  while (beforeCursor + std::min(afterCursor, room / 3) > room)
    beforeCursor -= displayWidth(takeGlyph(shown));
  const bool scrolled = shown.size() < view.prompt.size();
  grid.put({box.top, box.left}, scrolled ? '<' : '>',
           view.mover.empty() ? theme.text(Tone::Strong) : theme.piece(view.mover.front()));
  grid.write({box.top, box.left + 2}, shown, {}, room);
  if (!isTyping(view)) return;
  grid.cursor = {box.top, box.left + 2 + beforeCursor};
  grid.showsCursor = true;
}

/// Draws as many buttons as fit, and always the last one.
void paintButtons(Grid& grid, const Theme& theme, const std::vector<Button>& buttons, Box box) {
  if (box.height == 0) return;
  const int gap = widthOf(buttons, kRoomyGap) <= box.width ? kRoomyGap : kTightGap;
  int column = box.left;
  for (const Button& button : thoseThatFit(buttons, box.width)) {
    const Box whole{box.top, column - 1, 1, widthOf(button) + gap - 1};

    const int end = grid.write({box.top, column}, keysOf(button), theme.text(Tone::Strong), box.width);
    grid.write({box.top, end + 1}, button.label, theme.text(Tone::Faint), box.width);
    if (button.keys.empty()) grid.makeClickable(whole, button.click());
    column += widthOf(button) + (button.label.empty() ? 1 : gap);
  }
}

/// Draws each kind of body, with the title, the prompt and the buttons round it.
class ViewPainter {
 public:
  ViewPainter(Grid& grid, const Theme& theme, const Look& look, const View& view)
      : grid_(grid), theme_(theme), look_(look), view_(view) {}

  void operator()(const SheetView& sheet) {
    const int last = scrollRangeOf(sheet, grid_.columns(), grid_.rows()).last,
              top = std::min(sheet.top, last);
    View header{.title = view_.title};
    if (last > 0)
      header.corner = {top < last ? trn("{count} line more below", "{count} lines more below", last - top)
                                  : tr(Phrase("of a text", "The end"))};
    paintHeader(grid_, theme_, header, lines(0));
    const std::vector<Text> text = wrappedLines(sheet, grid_.columns());
    paintLines(grid_, theme_, std::span(text).subspan(top), lines(1, grid_.rows() - 2));
    grid_.cursor = {grid_.rows() - 1, 0};
    std::vector<Button> buttons =
        arrowButtons({{Key::Kind::Up, top > 0}, {Key::Kind::Down, top < last}}, tr("scroll"));
    if (top < last) buttons.insert(buttons.begin(), {Key::typed(' '), tr("next page")});
    buttons.insert(buttons.end(), view_.buttons.begin(), view_.buttons.end());
    paintButtons(grid_, theme_, buttons, lines(grid_.rows() - 1));
  }

  void operator()(const MenuView& menu) {
    constexpr int kWidestMenu = 140;
    margin_ = std::max(margin_, (grid_.columns() - kWidestMenu) / 2);
    paintHeader(grid_, theme_, view_, lines(0));
    // The message, if there is one, replaces the description in the same rows. An unusually long text takes
    // up to two more rows from the menu. Unless somebody is typing, it also has the prompt's row.
    const Text text = view_.message.text.empty() ? Text{menu.description} : view_.message;
    const int needed = static_cast<int>(wrapped(text.text, lines(0).width).size());
    const int usualRows = lines(0).width < 70 ? 3 : 2, promptRow = grid_.rows() - 2;
    const int textRows =
        std::clamp(needed - (isTyping(view_) ? 0 : 1), usualRows, usualRows + (grid_.rows() < 24 ? 0 : 2));
    paintMenu(grid_, theme_, look_, menu, lines(1, promptRow - textRows - 1));
    if (isTyping(view_)) {
      const int height = std::min(needed, textRows);
      paintParagraph(grid_, theme_, text, lines(promptRow - height, height));
      paintPrompt(grid_, theme_, view_, lines(promptRow));
    } else {
      // Move the text down into the unused prompt row, to leave a gap under the preview.
      const int height = std::clamp(needed, 2, textRows + 1);
      paintParagraph(grid_, theme_, text, lines(promptRow + 1 - height, height));
    }
    paintButtons(grid_, theme_, view_.buttons, lines(grid_.rows() - 1));
  }

  void operator()(const BoardView& board) {
    BoardLayout layout = layOutBoard(look_, board, grid_.columns(), grid_.rows());
    const auto linesOf = [&layout](const Text& text) {
      return text.text.empty() ? 0 : static_cast<int>(wrapped(text.text, layout.footer.width).size());
    };
    const int status = linesOf(view_.status), message = linesOf(view_.message),
              prompt = isTyping(view_) ? 1 : 0;
    layout.growFooterTo(std::max(status, message) + prompt);
    // Under the star, two players share a line.
    layout.growPanelTo(static_cast<int>(std::max(wrappedLines(board.notes, layout.panel.width).size(),
                                                 (board.players.size() + 1) / 2)),
                       std::max(1, status + message) + prompt);
    grid_.cursor = layout.footer.line(layout.footer.height - 1).corner();
    paintHeader(grid_, theme_, view_, layout.header);
    paintStar(grid_, theme_, *layout.look, board.star, layout.star);
    paintRulers(grid_, theme_, layout.star, layout.lowerRuler);
    paintPanel(grid_, theme_, layout.look->bar, board, layout.panel);
    paintFooter(layout);
  }

 private:
  Box lines(int top, int height = 1) const { return {top, margin_, height, grid_.columns() - 2 * margin_}; }

  /// Draws the status, the message under it, and the prompt while somebody types. A long message displaces
  /// the status. In a very short window the prompt displaces the buttons.
  void paintFooter(const BoardLayout& layout) {
    Box text = layout.footer;
    const bool promptHidesButtons = isTyping(view_) && text.height == 1;
    if (!promptHidesButtons) paintButtons(grid_, theme_, view_.buttons, layout.buttons);
    if (isTyping(view_))
      paintPrompt(grid_, theme_, view_, promptHidesButtons ? layout.buttons : text.line(--text.height));

    const auto linesOf = [&text](const Text& some) {
      return static_cast<int>(wrapped(some.text, text.width).size());
    };
    // With one line for both, the status is shown in place of a message that is not urgent.
    const bool onlyStatus =
        text.height == 1 && !view_.status.text.empty() && view_.message.tone == Tone::Plain;
    const int spare = onlyStatus ? 1 : text.height - linesOf(view_.message);
    const int statusLines = std::clamp(spare, 0, std::max(1, linesOf(view_.status)));
    paintParagraph(grid_, theme_, view_.status, {text.top, text.left, statusLines, text.width});
    paintParagraph(grid_, theme_, view_.message, text.below(statusLines));
  }

  Grid& grid_;
  const Theme& theme_;
  const Look& look_;
  const View& view_;
  int margin_ = 1;
};

}  // namespace

void paintView(Grid& grid, const Theme& theme, const View& view, LookName look) {
  if (grid.columns() >= kFewestColumns && grid.rows() >= kFewestRows)
    return std::visit(ViewPainter(grid, theme, lookFor(look, grid), view), view.body);
  const Text advice{tr("Too small: this needs {columns}x{rows}. Enlarge the window, or use --plain.",
                       kFewestColumns, kFewestRows)};
  paintLines(grid, theme, wrappedLines(std::vector{advice}, grid.columns()), grid.box());
}

Room roomIn(int columns, int rows) {
  constexpr int kRowMargins = 6, kWidestRow = 140, kColumnsForTallPanel = 60;
  // The lines of a menu page that cannot hold items: three for the selected item's description, and one each
  // for the title, a gap, the column headings, the prompt and the buttons.
  constexpr int kOtherLines = 8;
  return {columns - 2, std::min(columns, kWidestRow) - kRowMargins, rows - kOtherLines,
          columns >= kColumnsForBoardInMenu, columns >= kColumnsForTallPanel};
}

ScrollRange scrollRangeOf(const SheetView& sheet, int columns, int rows) {
  const int height = std::max(1, rows - 2);  // The title and the buttons take a row each.
  return {.last = std::max(0, static_cast<int>(wrappedLines(sheet, columns).size()) - height),
          .page = height - 1};
}

}  // namespace sternhalma::terminal
