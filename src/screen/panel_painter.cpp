#include "screen/panel_painter.h"

#include <fmt/core.h>

#include <algorithm>

#include "lobby/time_control.h"
#include "notation/move_text.h"
#include "notation/seats_text.h"
#include "screen/graph_painter.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// Below this width the panel has room for figures, but not for names or moves.
constexpr int kRoomyPanel = 18;

bool hasClocks(const std::vector<PlayerRow>& players) {
  return std::any_of(players.begin(), players.end(), [](const PlayerRow& row) { return row.clock; });
}

std::string headingOver(const std::vector<PlayerRow>& players) {
  const PlayerRow& first = players.front();
  if (first.ratingChange) return "rating";
  if (hasClocks(players)) return first.race ? "home  clock" : "captured  clock";
  return !first.race ? "captured" : first.place ? "left" : "home left";
}

std::string labelOf(const PlayerRow& row) {
  return row.place ? ordinal(*row.place) : row.race ? "" : std::to_string(row.seat + 1);
}

std::string figuresOf(const PlayerRow& row, bool withClock) {
  if (row.ratingChange) return fmt::format("{:+}", *row.ratingChange);
  const int count = row.race ? row.race->arrived : row.captured;
  if (withClock) return fmt::format("{} {:>6}", count, row.clock ? clockFace(*row.clock) : "-");
  if (!row.race) return std::to_string(count);
  const std::string left = row.race->finished ? "done" : std::to_string(row.race->distance);
  return row.place ? left : fmt::format("{} {:>4}", count, left);
}

class PanelPainter {
 public:
  PanelPainter(Grid& grid, const Theme& theme, Box box)
      : grid_(grid), theme_(theme), box_(box), row_(box.top) {}

  void paint(const BoardView& board) {
    const int wanted = static_cast<int>(board.players.size() + board.choices.size());
    if (wanted + 1 < box_.height) paintHeading(board.players.empty() ? "" : headingOver(board.players));
    paintPlayers(board.players);
    paintCourse(board.graph);
    paintChoices(board.choices, board.chosen);
    paintLines(wrappedLines(board.notes, box_.width));

    std::vector<Text> chat = wrappedLines(board.chat, box_.width);
    const int moveRows = box_.width < kRoomyPanel ? 0 : static_cast<int>(board.moves.size());
    const int chatRows =
        std::min<int>(chat.size(), std::max({0, (rowsLeft() - 1) * 2 / 3, rowsLeft() - moveRows - 2}));
    paintMoves(board.moves, std::min(moveRows, rowsLeft() - 1 - (chatRows > 0 ? chatRows + 1 : 0)));
    paintLines({chat.end() - chatRows, chat.end()});
  }

 private:
  int rowsLeft() const { return box_.bottom() - row_; }
  int widthFrom(int column) const { return box_.right() - column; }

  /// An empty row between parts, unless the next part needs it.
  void separate(std::size_t rowsWanted) {
    row_ += row_ > box_.top + 1 && rowsLeft() > static_cast<int>(rowsWanted) ? 1 : 0;
  }

  void paintRight(const std::string& text, Style style) {
    grid_.write({row_, box_.right() - displayWidth(text)}, text, style, box_.width);
  }

  int paintColours(int column, const Seats::Colours& colours) {
    for (const Colour colour : colours) grid_.put({row_, column++}, letterOf(colour), theme_.piece(colour));
    return colours.empty() ? column : column + 1;
  }

  std::string figuresThatFit(const std::string& figures) const {
    return box_.width < kRoomyPanel ? figures.substr(figures.rfind(' ') + 1) : figures;
  }

  void paintHeading(const std::string& heading) {
    paintRight(figuresThatFit(heading), theme_.text(Tone::Faint));
    ++row_;
  }

  void paintPlayers(const std::vector<PlayerRow>& players) {
    int labelWidth = 0;
    for (const PlayerRow& player : players) labelWidth = std::max(labelWidth, displayWidth(labelOf(player)));
    const bool anyToMove =
        std::any_of(players.begin(), players.end(), [](const PlayerRow& player) { return player.toMove; });
    for (auto player = players.begin(); player != players.end() && rowsLeft() > 0; ++player, ++row_) {
      const Style style = theme_.text(player->toMove ? Tone::Strong : Tone::Plain);
      int column = box_.left;
      if (anyToMove) column = grid_.write({row_, column}, player->toMove ? "> " : "  ", style);
      if (labelWidth > 0)
        column = grid_.write({row_, column}, fmt::format("{:>{}} ", labelOf(*player), labelWidth), style);
      column = paintColours(column, player->colours);
      const std::string figures = figuresThatFit(figuresOf(*player, hasClocks(players)));
      const int nameWidth = widthFrom(column) - displayWidth(figures) - 1;
      if (nameWidth >= 4) grid_.write({row_, column}, player->name, style, nameWidth);
      if (nameWidth >= -1) paintRight(figures, style);
    }
  }

  void paintCourse(const GraphView& graph) {
    constexpr int kUsualRows = 8;
    if (graph.points.empty() || rowsLeft() < kFewestGraphRows) return;
    separate(kUsualRows);
    const int height = std::min(rowsLeft(), std::max(kUsualRows, rowsLeft() / 2));
    paintGraph(grid_, theme_, graph, {row_, box_.left, height, box_.width});
    row_ += height;
    // The caption has two rows whatever it says, so that nothing below it jumps.
    std::vector<Text> caption = wrappedLines({{graph.caption}}, box_.width);
    caption.resize(2);
    for (auto line = caption.begin(); line != caption.end() && rowsLeft() > 0; ++line, ++row_)
      grid_.write({row_, box_.left}, line->text, {}, box_.width);
  }

  void paintChoices(const std::vector<std::string>& choices, int chosen) {
    if (!choices.empty()) separate(choices.size());
    for (int index = 0; index < std::ssize(choices) && rowsLeft() > 0; ++index, ++row_) {
      const std::string text = (index == chosen ? "> " : "  ") + choices[index];
      grid_.write({row_, box_.left}, padToWidth(text, box_.width),
                  index == chosen ? Theme::selection() : Style(), box_.width);
      grid_.makeClickable({row_, box_.left, 1, box_.width}, {.kind = Key::Kind::ClickItem, .item = index});
      if (index == chosen) grid_.cursor = {row_, box_.left};
    }
  }

  void paintLines(const std::vector<Text>& lines) {
    if (!lines.empty()) separate(lines.size());
    for (auto line = lines.begin(); line != lines.end() && rowsLeft() > 0; ++line, ++row_) {
      grid_.write({row_, box_.left}, line->text, theme_.text(line->tone), box_.width);
    }
  }

  void paintMoves(const std::vector<MoveRow>& moves, int count) {
    if (count <= 0) return;
    separate(count);
    std::size_t numberWidth = 0;
    for (const MoveRow& move : moves)
      numberWidth = std::max(numberWidth, std::to_string(move.round).size() + 1);
    for (auto move = moves.end() - count; move != moves.end(); ++move, ++row_) {
      const std::string number = move->round > 0 ? fmt::format("{}.", move->round) : "";
      int column = grid_.write({row_, box_.left}, fmt::format("{:>{}} ", number, numberWidth),
                               theme_.text(Tone::Faint));
      column = paintColours(column, move->colours);
      if (move->colours.empty())
        column = grid_.write({row_, column}, fmt::format("{:>2} ", move->seat + 1), theme_.tint({}));
      grid_.write({row_, column}, toShortText(move->move, widthFrom(column)), {}, widthFrom(column));
    }
  }

  Grid& grid_;
  const Theme& theme_;
  Box box_;
  int row_;
};

}  // namespace

void paintPanel(Grid& grid, const Theme& theme, const BoardView& board, Box box) {
  PanelPainter(grid, theme, box).paint(board);
}

std::vector<Text> wrappedLines(const std::vector<Text>& paragraphs, int width) {
  std::vector<Text> lines;
  for (const Text& paragraph : paragraphs) {
    for (std::string& line : wrapped(paragraph.text, width))
      lines.push_back({std::move(line), paragraph.tone});
  }
  return lines;
}

}  // namespace sternhalma
