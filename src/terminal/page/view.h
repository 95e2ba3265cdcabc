#pragma once
// What a page shows. A view has no sizes or colours, since screen/ decides those.

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "base/os/clock.h"
#include "base/text/ranges.h"
#include "game/rules/level.h"
#include "game/rules/position.h"
#include "game/table/intent.h"
#include "terminal/page/action.h"
#include "terminal/page/key.h"

namespace sternhalma::terminal {

/// The rotation of the board on the screen. Holes keep their names however it is turned.
struct Facing {
  /// Returns where `hole` is drawn on the screen. The result is the hole that lies at that spot on an
  /// unturned board, which has green at the bottom.
  Hole placeOf(Hole hole) const { return turnedClockwise(hole, kColourCount - indexOf(bottom)); }
  Hole holeAt(Hole place) const { return turnedClockwise(place, indexOf(bottom)); }
  /// Whether the board's rows are horizontal on the screen, so that their letters can be written beside them.
  bool keepsRows() const { return bottom == Colour::Green || bottom == Colour::Orange; }
  bool operator==(const Facing&) const = default;

  Colour bottom = Colour::Green;  ///< The colour whose home is at the bottom of the screen.

 private:
  static Hole turnedClockwise(Hole hole, int sixths) {
    int down = hole.row() - kCentre.row(), right = hole.column() - kCentre.column();
    for (; sixths > 0; --sixths) {
      const int nextDown = (right + down) / 2;
      right = (right - 3 * down) / 2;
      down = nextDown;
    }
    return *Hole::at(kCentre.row() + down, kCentre.column() + right);
  }
};

enum class Tone { Plain, Faint, Strong, Good, Warning };

/// A paragraph. It is wrapped where there is room, and cut where there is not.
struct Text {
  /// Makes a paragraph that a sheet draws in two columns.
  static Text defining(const std::string& term, const std::string& meaning) {
    return {term + '\t' + meaning};
  }
  /// Makes one of several short notes. If it must wrap, it does so after a comma or colon, with an indent.
  static Text entry(std::string text, Tone tone = Tone::Plain) { return {std::move(text), tone, true}; }

  std::string text;
  Tone tone = Tone::Plain;
  bool isEntry = false;
};

inline std::vector<Text> asParagraphs(const std::vector<std::string>& lines) {
  return mapped(lines, [](const std::string& line) { return Text{line}; });
}

inline std::vector<Text> operator+(std::vector<Text> some, const std::vector<Text>& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

/// The path of a move.
struct Trail {
  Move move;
  std::optional<Colour> colour;
};

/// One frame of the animation of a win.
struct Celebration {
  static constexpr int kFrames = 24;
  Bitboard pieces;  ///< The winner's pieces. It is empty in the capture game.
  int frame = 0;
};

/// A held piece that is on its way to another hole.
struct Glide {
  Hole to;
  double share;  ///< How much of the way the piece has come, from 0 to 1.
};

struct StarView {
  Position position;
  std::array<Bitboard, kColourCount> goals{};
  Bitboard closed;
  Facing facing;
  Bitboard mine;  ///< The pieces that stand out: the viewer's own, or else those of the player to move.
  /// The moves since the viewer last moved, oldest first. Only the newest move has its route drawn.
  std::vector<Trail> trails;
  Bitboard captured;  ///< The holes from which the latest move captured.
  Bitboard targets;   ///< Where the piece in hand can go.
  Move route;         ///< The move that Enter would play.
  Move suggestion;    ///< A hint or a queued premove. It may be just a starting hole.
  Bitboard aim;       ///< The holes to which a lesson asks the user to move a piece.
  std::map<Hole, char> digits;
  std::optional<Hole> held;
  std::optional<Glide> glide;  ///< Only a real picture shows it.
  std::optional<Hole> cursor;
  std::optional<Celebration> celebration;
  bool isSample = false;  ///< The star only demonstrates the look, so it may be cropped.
};

/// How far a player has come in a race.
struct RaceProgress {
  int distance = 0;
  int wholeDistance = 0;  ///< The distance at the start of the game.
  bool finished = false;
};

struct PlayerRow {
  int seat = 0;
  Seats::Colours colours;
  std::string name;
  bool toMove = false;
  bool isMine = false;               ///< The player's pieces are those that stand out on the star.
  std::optional<RaceProgress> race;  ///< Empty in the capture game.
  int captured = 0;
  std::optional<int> place;  ///< Set once the game is over.
  std::optional<Milliseconds> clock;
  std::optional<int> ratingChange;
  std::optional<int> team;  ///< Partners have the same number, from 0. It is empty in a game without teams.
};

struct MoveRow {
  int ply = 0;    ///< Identifies the move to the page when the row is clicked.
  int round = 0;  ///< The round's number if this move begins a round, and otherwise 0.
  Seats::Colours colours;
  int seat = 0;
  Move move;
  int depth = 0;  ///< How deeply the move is nested in variations.
  bool beginsVariation = false;
  std::string mark;  ///< A verdict on the move, such as `?!`.
  bool hasComment = false;
};

/// A sequence of moves that the engine suggests, with its evaluation.
struct LineRow {
  int hundredths = 0;
  std::vector<Move> moves;
  bool isChosen = false;
};

struct GraphPoint {
  std::optional<int> hundredths;  ///< The winning chance. It is empty until the position is analysed.
  bool isMistake = false;
};

/// The graph of winning chances in a game, with a point for each position.
struct GraphView {
  std::string caption;
  std::vector<GraphPoint> points;
  int current = 0;
};

/// The star with a panel beside it. The panel shows the players, any graph, the choices and the notes. The
/// moves and the chat share the remaining space, and each shows its last lines.
struct BoardView {
  StarView star;
  std::vector<PlayerRow> players;
  std::vector<Text> standing;  ///< Short lines under the players, such as who leads.
  GraphView graph;
  std::vector<std::string> choices;
  int chosen = 0;
  std::vector<Text> notes;
  std::vector<LineRow> lines;
  std::vector<MoveRow> moves;
  /// The index in `moves` to highlight and keep visible, or -1 for the start. If unset, the last moves show.
  std::optional<int> currentMove;
  std::vector<Text> chat;
};

struct MenuRow {
  std::string label;  ///< Empty if `value` is a sentence that takes the whole row.
  std::string value;
  bool adjustable = false;
  bool startsGroup = false;
  /// The index of the section that the row is in, if any. Such a row shows `cells`, not `label` and `value`.
  std::optional<int> section;
  std::vector<std::string> cells;
  Tone tone = Tone::Plain;
};

/// A titled area beside a menu, such as the lobby's chat.
struct MenuSection {
  std::string title;
  std::vector<Text> lines;  ///< Shown only if the section has no rows.
  bool showsLast = false;   ///< Wraps `lines`, and shows the last ones if they do not all fit.
};

/// A person's level or rating after each of their games.
struct HistoryGraphView {
  enum class Scale { Level, Rating };

  std::string name;
  std::vector<int> values;  ///< One for each game: a rating, or a level multiplied by 10.
  Scale scale = Scale::Level;
};

struct MenuView {
  std::vector<Text> introduction;
  std::vector<MenuRow> rows;
  int selected = 0;
  std::string description;
  std::optional<StarView> preview;
  std::optional<HistoryGraphView> graph;  ///< Drawn where a preview would be.
  std::vector<MenuSection> sections;
  std::string caption;  ///< The preview's caption. It is shown only in a menu with sections.
};

/// Text over a page. A paragraph with a tab, as `Text::defining` makes, is drawn in two columns.
struct SheetView {
  std::vector<Text> paragraphs;
  int top = 0;  ///< The number of lines that are scrolled off the top.
};

/// An entry of the bottom bar. A button with no label shares the next button's label, as in "Up Down move".
struct Button {
  /// Makes a button for an action. The page fills in its key, and hides it while the action is not offered.
  static Button of(std::string action, std::string label) {
    return {{}, std::move(label), std::move(action)};
  }
  // Translators: The labels of the bottom bar each follow a key's name. Keep them short.
  static Button help() { return of("help", tr("help")); }
  static Button back() { return {{Key::Kind::Escape}, tr("back")}; }
  Key click() const { return action.empty() ? key : Key{.kind = Key::Kind::ClickAction, .action = action}; }

  Key key;
  std::string label;
  std::string action;  ///< The action that a click runs. If it is empty, a click presses `key`.
  std::string
      keys;  ///< Names several keys, such as "0-9", in place of `key`. Such an entry is not clickable.
};

/// The kinds of text that compete for the message line, from the lowest priority to the highest.
enum class Priority { Backdrop, Chat, Invitation, Pending, Request, Answer, Question };

/// How much text fits on the screen. The screen stores these figures in the session, so that pages need not
/// know the window's size. The defaults are for 80x24.
struct Room {
  int messageWidth = 78;  ///< The cells in each of the two lines of a message.
  int rowWidth = 74;      ///< The cells in a row of a menu that has no picture beside it.
  int menuLines = 16;     ///< The lines for a menu's introduction and rows together.
  bool hasBoardBesideSections = false;
  /// False in a narrow window, where the panel lies under the board and has only a few lines.
  bool hasTallPanel = true;
  bool canShowMarbles = false;
  bool showsPicture = false;  ///< The board is a real picture, in which hops glide.
};

struct View {
  /// Sets the message, unless the current message has a higher priority.
  void tell(Priority how, Text text) {
    if (how < priority) return;
    priority = how;
    message = std::move(text);
  }
  BoardView& board() { return std::get<BoardView>(body); }

  std::string title;
  Text corner;           ///< At the right of the title.
  Seats::Colours mover;  ///< The colours of the player whose turn `corner` announces, if any.
  std::variant<BoardView, MenuView, SheetView> body;
  Text status;
  std::string prompt;
  std::size_t bytesAfterCursor = 0;  ///< How much of `prompt` follows the cursor.
  Text message;
  /// The priority of `message`. `Priority::Question` means that the prompt is waiting for an answer.
  Priority priority = Priority::Backdrop;
  std::vector<Button> buttons;  ///< If they do not all fit, the last button is still shown.
};

}  // namespace sternhalma::terminal
