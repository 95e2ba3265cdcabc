// Draws the panel beside the star.

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text/language.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "game/table/time_control.h"
#include "terminal/screen/parts.h"

namespace sternhalma::terminal {
namespace {

/// A player's row that is narrower than this has room for only one figure.
constexpr int kRoomyRow = 20;
constexpr int kNarrowestColumn = 17, kColumnGap = 2;

bool hasClocks(const std::vector<PlayerRow>& players) {
  return std::ranges::any_of(players, [](const PlayerRow& row) { return row.clock.has_value(); });
}

std::string headingOver(const std::vector<PlayerRow>& players, int width) {
  const PlayerRow& first = players.front();
  // Translators: This and the next three head the figures beside the players. Each has about 12 cells.
  if (first.ratingChange) return tr(Phrase("heading", "rating"));
  std::string count = first.race ? tr(Phrase("heading", "steps to go")) : tr(Phrase("heading", "captured"));
  const std::string clock = tr(Phrase("heading", "clock"));
  if (!hasClocks(players)) return count;
  return width < kRoomyRow ? clock : cutToWidth(count, width - displayWidth(clock) - 2) + "  " + clock;
}

std::string figuresOf(const PlayerRow& row, bool withClock, int width) {
  if (row.ratingChange) return fmt::format("{:+}", *row.ratingChange);
  // Translators: In place of the steps to go, once a player has finished. It has about 6 cells.
  const std::string done = tr(Phrase("race", "done"));
  std::string count = !row.race            ? std::to_string(row.captured)
                      : row.race->finished ? done
                                           : std::to_string(row.race->distance);
  if (!withClock) return count;
  const std::string clock = row.clock ? clockFace(*row.clock) : "-";
  return width < kRoomyRow ? clock : fmt::format("{} {:>6}", count, clock);
}

/// A name that is too long loses its note in brackets, rather than being cut inside them.
std::string_view nameToFit(std::string_view name, int width) {
  const std::string_view bare = trimmed(partedAt(name, '(').before);
  return displayWidth(name) <= width || bare.empty() ? name : bare;
}

/// Draws the letter of each colour and then a space, and returns the next column.
int paintColours(Grid& grid, const Theme& theme, const Seats::Colours& colours, Point at,
                 bool solid = false) {
  for (const Colour colour : colours)
    grid.put({at.row, at.column++}, letterOf(colour), solid ? theme.piece(colour) : theme.letter(colour));
  return colours.empty() ? at.column : at.column + 1;
}

/// Draws players' rows so that their names, progress bars and figures line up.
class PlayersPainter {
 public:
  PlayersPainter(Grid& grid, const Theme& theme, BarGlyphs bar, const std::vector<PlayerRow>& players,
                 int width)
      : grid_(grid), theme_(theme), bar_(bar), hasClocks_(hasClocks(players)) {
    for (const PlayerRow& player : players) {
      markWidth_ = std::max(markWidth_, displayWidth(markOf(player)));
      nameWidth_ = std::max(nameWidth_, displayWidth(player.name));
      figuresWidth_ = std::max(figuresWidth_, displayWidth(figuresOf(player, hasClocks_, width)));
      mostCaptured_ =
          std::max({mostCaptured_, player.captured, kCapturePieces / static_cast<int>(players.size())});
    }
  }

  void paint(const PlayerRow& player, bool followsPartner, Box box) {
    constexpr int kShortestName = 3, kShortestBar = 6;
    const Style style = theme_.text(player.toMove ? Tone::Strong : Tone::Plain);
    const std::string mark = markOf(player);
    int column =
        grid_.write(box.corner(), std::string(markWidth_ - displayWidth(mark), ' ') + mark, style, box.width);
    if (player.team)
      column = grid_.write({box.top, column}, followsPartner ? "& " : "  ", style, box.right() - column);
    column = paintColours(grid_, theme_, player.colours, {box.top, column}, player.isMine);

    const std::string figures = figuresOf(player, hasClocks_, box.width);
    const int room = box.right() - column - figuresWidth_ - 1;
    if (room >= kShortestName) grid_.write({box.top, column}, nameToFit(player.name, room), style, room);
    if (room >= -1) grid_.write({box.top, box.right() - displayWidth(figures)}, figures, style, box.width);
    if (room - nameWidth_ - 1 >= kShortestBar)
      paintBar(player, {box.top, column + nameWidth_ + 1, 1, room - nameWidth_ - 1});
  }

 private:
  /// Returns what stands before a player's colours: their place, or an arrow if it is their turn.
  static std::string markOf(const PlayerRow& player) {
    return player.place ? ordinal(*player.place) + ' ' : player.toMove ? "> " : "";
  }

  /// Returns the number of filled cells in a player's progress bar. In the capture game, a full bar is an
  /// equal share of all the pieces, or the leader's captures if the leader has more.
  int doneOf(const PlayerRow& player, int width) const {
    if (!player.race) return player.captured * width / mostCaptured_;
    const RaceProgress& race = *player.race;
    if (race.finished) return width;
    return std::clamp((race.wholeDistance - race.distance) * width / std::max(1, race.wholeDistance), 0,
                      width - 1);
  }

  void paintBar(const PlayerRow& player, Box box) {
    const auto colour = player.colours.empty() ? std::nullopt : std::optional(player.colours.front());
    grid_.fill(box, bar_.toGo, theme_.track());
    grid_.fill({box.top, box.left, 1, doneOf(player, box.width)}, bar_.done, theme_.tint(colour));
  }

  Grid& grid_;
  const Theme& theme_;
  BarGlyphs bar_;
  bool hasClocks_;
  int markWidth_ = 0, nameWidth_ = 0, figuresWidth_ = 0, mostCaptured_ = 1;
};

/// The fewest lines that show every player. In a wide panel, two players share a line.
int fewestPlayerLines(int players, int width) {
  return width >= 2 * kNarrowestColumn + kColumnGap ? (players + 1) / 2 : players;
}

/// Draws the heading over the numbers at the right of the players' rows.
void paintPlayersHeading(Grid& grid, const Theme& theme, const std::vector<PlayerRow>& players, Box box) {
  if (box.height == 0) return;
  const std::string heading = headingOver(players, box.width);
  grid.write({box.top, std::max(box.left, box.right() - displayWidth(heading))}, heading,
             theme.text(Tone::Faint), box.width);
}

/// Draws the players. If they do not all fit, the player to move and the nearest seats are shown, and the
/// last cell counts the rest.
void paintPlayers(Grid& grid, const Theme& theme, BarGlyphs bar, const std::vector<PlayerRow>& players,
                  Box box) {
  const int count = static_cast<int>(players.size());
  if (count == 0 || box.height == 0) return;
  const int abreast = box.height < count && fewestPlayerLines(count, box.width) < count ? 2 : 1;
  const int width = (box.width - (abreast - 1) * kColumnGap) / abreast;
  constexpr int kFewestCellsForMark = 4;
  const int cells = std::min(count, box.height * abreast), down = (cells + abreast - 1) / abreast;
  const int shown = cells < count && cells >= kFewestCellsForMark ? cells - 1 : cells;
  if (shown < cells) {
    grid.write({box.bottom() - 1, box.left + (abreast - 1) * (width + kColumnGap)},
               "  " + trn("+{count} more", "+{count} more", count - shown), theme.text(Tone::Faint), width);
  }
  const auto mover = std::ranges::find(players, true, &PlayerRow::toMove);
  const int first = mover == players.end()
                        ? 0
                        : std::clamp<int>(mover - players.begin() - shown + 2, 0,
                                          std::min<int>(count - shown, mover - players.begin()));
  PlayersPainter painter(grid, theme, bar, players, width);
  for (int index = 0; index < shown; ++index) {
    const PlayerRow& player = players[first + index];
    // Fill the left column first, and then the right. In a team game fill line by line, so that partners are
    // side by side.
    const int line = player.team ? index / abreast : index % down,
              side = player.team ? index % abreast : index / down;
    painter.paint(player, player.team && (first + index) % 2 == 1,
                  {box.top + line, box.left + side * (width + kColumnGap), 1, width});
  }
}

/// Draws the numbered moves around `current`, or the last moves if it is unset. Variations are indented.
void paintMoves(Grid& grid, const Theme& theme, std::span<const MoveRow> moves, std::optional<int> current,
                Box box) {
  int highestRound = 0;
  for (const MoveRow& move : moves) highestRound = std::max(highestRound, move.round);
  const int numberWidth = displayWidth(std::to_string(highestRound)) + 1,
            count = static_cast<int>(moves.size());
  const int first = firstInSight(current.value_or(count), box.height, count);
  // Track the round from the first move on, so that the top visible line can always show its round's number.
  int round = 0;
  for (int index = 0; index < first + box.height; ++index) {
    const MoveRow& move = moves[index];
    if (move.round > 0) round = move.round;
    if (index < first) continue;
    const int row = box.top + index - first;
    const std::string number =
        round > 0 && (move.round > 0 || index == first) ? fmt::format("{}.", round) : "";
    // A variation gets one bar for each level of depth. Beyond three levels, a digit replaces the bars.
    std::string bars = move.depth > 3 ? fmt::format("{}|", move.depth) : std::string(move.depth, '|');
    if (move.beginsVariation) bars.back() = '+';
    int column = grid.write({row, box.left}, fmt::format("{}{:>{}} ", bars, number, numberWidth),
                            theme.text(bars.empty() && number.empty() ? Tone::Plain : Tone::Faint));
    column = paintColours(grid, theme, move.colours, {row, column});
    if (move.colours.empty())
      column = grid.write({row, column}, fmt::format("{:>2} ", move.seat + 1), theme.tint({}));
    const std::string notes = move.mark + (move.hasComment ? " {}" : "");
    const int room = box.right() - column;
    const Style style = index == current
                            ? Theme::selection()
                            : theme.text(!current && index + 1 < count ? Tone::Faint : Tone::Plain);
    grid.write({row, column}, toShortText(move.move, room - displayWidth(notes)) + notes, style, room);
    grid.makeClickable({row, box.left, 1, box.width}, {.kind = Key::Kind::ClickMove, .item = move.ply});
  }
}

/// Draws the engine's lines, each with its score and as many moves as fit.
void paintEngineLines(Grid& grid, const Theme& theme, std::span<const LineRow> lines, Box box) {
  for (int index = 0; index < box.height; ++index) {
    const LineRow& line = lines[index];
    if (line.moves.empty()) continue;
    const int row = box.top + index;
    int column = grid.write(
        {row, box.left},
        withDecimalSign(fmt::format("{}{:+.2f} ", line.isChosen ? '>' : ' ', line.hundredths / 100.0)),
        theme.text(line.isChosen ? Tone::Good : Tone::Plain), box.width);
    for (const Move& move : line.moves) {
      const bool isFirst = &move == &line.moves.front();
      const std::string text = toShortText(move, std::min(box.right() - column, isFirst ? box.width : 12));
      if (!isFirst && column + displayWidth(text) > box.right()) break;
      column = 1 + grid.write({row, column}, text, theme.text(isFirst ? Tone::Strong : Tone::Faint),
                              box.right() - column);
    }
    grid.makeClickable({row, box.left, 1, box.width}, {.kind = Key::Kind::ClickLine, .item = index});
  }
}

/// A graph's caption always takes two lines, so that the parts below do not move when its text changes.
constexpr int kCaptionLines = 2;

/// The number of lines that each part of the panel gets.
struct PanelShares {
  int heading = 0, players = 0, standing = 0, graph = 0, choices = 0, lines = 0, notes = 0, moves = 0,
      chat = 0;
  int gaps = 0;  ///< Empty lines between the parts.
};

/// Divides the panel's lines among its parts, starting with the most important part.
PanelShares sharePanel(const BoardView& board, int standingLines, int noteLines, int chatLines, Box box) {
  constexpr int kFewestChoices = 3, kFewestPlaces = 2, kUsualGraph = 8, kNarrowestMoves = 18,
                kMovesRoundCurrent = 5;
  const int players = static_cast<int>(board.players.size()),
            choices = static_cast<int>(board.choices.size());
  int left = box.height;
  const auto take = [&left](int wanted) {
    const int given = std::clamp(wanted, 0, left);
    left -= given;
    return given;
  };

  PanelShares shares;
  // The choices get their lines first. A long list of choices is cut short and scrolls, to leave room for the
  // notes and the top-placed players.
  const bool hasResult = noteLines > 0 || (players > 0 && board.players.front().place);
  const int resultLines = hasResult ? noteLines + std::min(kFewestPlaces, players) : 0;
  shares.choices = take(std::min(choices, std::max(kFewestChoices, left - resultLines)));
  shares.players =
      take(std::min(fewestPlayerLines(players, box.width), std::max(choices > 0 ? 0 : 1, left - noteLines)));
  shares.lines = take(std::min<int>(board.lines.size(), (left + 1) / 2));
  shares.notes = take(noteLines);
  const int moves = box.width < kNarrowestMoves ? 0 : static_cast<int>(board.moves.size());
  if (board.currentMove && choices == 0) shares.moves = take(std::min(moves, kMovesRoundCurrent));
  const bool showsAll = players > 0 && shares.players == fewestPlayerLines(players, box.width);
  // Give each player a whole line if there is room. In a panel with no graph, there must also be room for the
  // heading and the standing.
  const int morePlayers = players - shares.players,
            captions = board.graph.points.empty() ? 1 + standingLines : 0;
  if (left >= morePlayers + captions) shares.players += take(morePlayers);
  if (!board.graph.points.empty() && left >= kFewestGraphRows)
    shares.graph = take(std::max(kUsualGraph, left / 2) + kCaptionLines);
  shares.heading = take(showsAll ? 1 : 0);
  shares.standing = take(shares.heading > 0 ? standingLines : 0);
  shares.gaps = take((shares.graph > 0 ? 1 : 0) + (choices > 0 ? 1 : 0) + (noteLines > 0 ? 1 : 0));

  shares.chat = take(std::min(chatLines, std::max((left - 1) * 2 / 3, left - moves - 2)));
  shares.gaps += take((shares.chat > 0 ? 1 : 0) + (left > 1 ? 1 : 0));
  shares.moves += take(moves - shares.moves);
  return shares;
}

void paintCaptionedGraph(Grid& grid, const Theme& theme, BarGlyphs bar, const GraphView& graph, Box box) {
  if (box.height == 0) return;
  const int height = std::max(kFewestGraphRows, box.height - kCaptionLines);
  paintGraph(grid, theme, (grid.isAscii() ? kAsciiLook.bar : bar).heights, graph,
             {box.top, box.left, height, box.width});
  paintParagraph(grid, theme, {graph.caption}, box.below(height));
}

/// Draws the choices. If they do not all fit they scroll, and an arrow points to those that are out of sight.
void paintChoices(Grid& grid, const std::vector<std::string>& choices, int chosen, Box box) {
  const int count = static_cast<int>(choices.size());
  const int first = firstInSight(chosen, box.height, count);
  for (int line = 0; line < box.height; ++line) {
    const int index = first + line;
    paintItem(grid, choices[index], index, chosen, box.line(line));

    const bool moreAbove = line == 0 && index > 0, moreBelow = line == box.height - 1 && index < count - 1;
    if (!moreAbove && !moreBelow) continue;
    const char arrow = moreBelow ? 'v' : '^';
    // Translators: {arrow} is ^ or v, and points to the choices that are out of sight.
    const std::string more = ' ' + (box.width >= 30 ? tr("more {arrow}", arrow) : std::string{arrow});
    const Box mark{box.top + line, box.right() - displayWidth(more), 1, displayWidth(more)};
    grid.write(mark.corner(), more, index == chosen ? Theme::selection() : Style(), mark.width);
    grid.makeClickable(mark, {moreBelow ? Key::Kind::Down : Key::Kind::Up});
  }
}

}  // namespace

void paintPanel(Grid& grid, const Theme& theme, BarGlyphs bar, const BoardView& board, Box box) {
  if (box.width <= 0) return;
  const std::vector<Text> standing = wrappedLines(board.standing, box.width),
                          notes = wrappedLines(board.notes, box.width),
                          chat = wrappedLines(board.chat, box.width);
  PanelShares shares = sharePanel(board, static_cast<int>(standing.size()), static_cast<int>(notes.size()),
                                  static_cast<int>(chat.size()), box);
  int row = box.top;
  const auto next = [&](int lines) {
    return Box{std::exchange(row, row + lines), box.left, lines, box.width};
  };
  const auto afterGap = [&](int lines) {
    if (lines > 0 && shares.gaps-- > 0) ++row;
    return next(lines);
  };
  paintPlayersHeading(grid, theme, board.players, next(shares.heading));
  paintPlayers(grid, theme, bar, board.players, next(shares.players));
  paintLines(grid, theme, standing, next(shares.standing));
  paintCaptionedGraph(grid, theme, bar, board.graph, afterGap(shares.graph));
  paintChoices(grid, board.choices, board.chosen, afterGap(shares.choices));
  paintEngineLines(grid, theme, board.lines, next(shares.lines));
  paintLines(grid, theme, std::span(notes).first(shares.notes), afterGap(shares.notes));
  paintMoves(grid, theme, board.moves, board.currentMove, afterGap(shares.moves));
  paintLines(grid, theme, std::span(chat).last(shares.chat), afterGap(shares.chat));
}

}  // namespace sternhalma::terminal
