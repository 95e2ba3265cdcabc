// The ASCII look: pieces are letters, on a coloured surface if the terminal has enough colours.
#include <algorithm>
#include <cmath>

#include "base/text/words.h"
#include "game/notation/rules_text.h"
#include "terminal/screen/looks/look.h"
#include "terminal/screen/looks/scene.h"

namespace sternhalma::terminal {
namespace {

constexpr std::array<StarScale, 7> kLetterScales{
    {{1, 2, 1, 0}, {2, 2, 2, 0}, {2, 4, 2, 1}, {3, 4, 3, 1}, {4, 4, 4, 1}, {4, 6, 5, 2}, {5, 8, 6, 2}}};

/// The next three tables are indexed by `Mark`, by `Frame` and by `Spark::age`, respectively.
constexpr std::string_view kMarkGlyphs = ".-#x**!";
constexpr std::array<std::string_view, 5> kFrameGlyphs{"  ", "::", "{}", "[]", "()"};
constexpr std::string_view kSparkGlyphs = "*+.";
constexpr char kGoalHole = '+';

class LetterPainter {
 public:
  LetterPainter(Grid& grid, const Theme& theme, const StarView& star, const StarLayout& layout)
      : grid_(grid), theme_(theme), star_(star), layout_(layout), marks_(marksOf(star)) {}

  void paint() {
    if (theme_.board() != nullptr) paintSurface();
    if (lineStep() > 1) paintLattice();
    if (!star_.trails.empty()) paintPath(star_.trails.back().move, theme_.letter(star_.trails.back().colour));
    paintPath(star_.suggestion, theme_.aim());
    paintPath(star_.route, theme_.ink());
    if (star_.celebration) paintSparks();
    for (const Hole hole : Bitboard::all()) paintHole(hole);
    // Frames are the brackets round a hole. In a narrow star the frames of neighbouring holes share a cell,
    // so the more important frames are drawn later, on top.
    for (const Frame frame : {Frame::Moved, Frame::Suggested, Frame::Held, Frame::Cursor}) paintFrames(frame);
  }

 private:
  /// The number of lines from one row of holes to the next.
  int lineStep() const { return layout_.scale.pitch / 2; }
  bool isNarrow() const { return layout_.scale.columnStep == 1; }
  bool isTall() const { return layout_.scale.pitch >= 6; }
  /// The number of cells that a piece covers on each side of its letter.
  int pieceReach() const { return isTall() ? 3 : std::min(2, layout_.scale.columnStep - 1); }

  void paintSurface() {
    constexpr float kBorder = 0.7F;
    const Surface surface(star_, *theme_.board());
    const Box box = layout_.box();
    const Point middle = layout_.middle();
    const int rulerLines = std::min(1, layout_.scale.overhang);
    for (int row = box.top + rulerLines; row < box.bottom() - rulerLines; ++row) {
      for (int column = box.left; column < box.right(); ++column) {
        const Spot spot{static_cast<float>(row - middle.row) / lineStep(),
                        static_cast<float>(column - middle.column) / layout_.scale.columnStep};
        if (Surface::covers(spot, kBorder)) grid_.put({row, column}, ' ', blankOn(surface.shadeAt(spot)));
      }
    }
  }

  /// Returns the style of a blank cell. The foreground colour is invisible, but is set to that of the holes
  /// or lines nearby. This avoids colour changes, which cost 20 bytes of output each.
  Style blankOn(Shade background) const {
    std::optional<Colour> goal;
    for (const Colour colour : kColours) goal = theme_.board()->surface[colour] == background ? colour : goal;
    Style style = lineStep() > 1 ? theme_.line(goal) : theme_.hole(goal);
    style.background = background;
    return style;
  }

  void paintLattice() {
    // Draw the lines between holes only if the board is coloured or the star is large. With few colours the
    // lines cannot be faint, and would obscure the holes of a small star.
    for (const Hole hole : theme_.board() != nullptr || lineStep() > 2 ? Bitboard::all() : Bitboard()) {
      for (const Hole next : neighbours(hole)) {
        const auto goal = goalAt(star_, hole), nextGoal = goalAt(star_, next);
        if (hole < next) paintLink(hole, next, '-', theme_.line(goal == nextGoal ? goal : std::nullopt));
      }
    }
  }

  void paintPath(const Move& move, Style style) {
    for (int leg = 0; leg < move.length(); ++leg) {
      const Hole to = move.route[leg + 1];
      for (Hole at = move.route[leg]; at != to;) {
        Hole nearest = neighbours(at).first();
        for (const Hole next : neighbours(at)) {
          if (stepsBetween(next, to) < stepsBetween(nearest, to)) nearest = next;
        }
        if (stepsBetween(nearest, to) >= stepsBetween(at, to)) break;
        lineStep() > 1 ? paintLink(at, nearest, '=', style) : paintShortLink(at, nearest, style);
        at = nearest;
      }
    }
  }

  /// Draws a route's link between two neighbouring holes, on a star whose rows are on adjacent screen lines.
  /// A link between rows is a slash to the left of `to`, or nothing on a narrow star.
  void paintShortLink(Hole from, Hole to, Style style) {
    const Point start = layout_.cellOf(from), end = layout_.cellOf(to);
    if (start.row != end.row) {
      const bool rises = (end.row < start.row) == (end.column > start.column);
      if (!isNarrow()) grid_.overprint({end.row, end.column - 1}, rises ? '/' : '\\', style);
      return;
    }
    for (int column = std::min(start.column, end.column) + 1; column < std::max(start.column, end.column);
         ++column)
      grid_.overprint({start.row, column}, '-', style);
  }

  /// Draws the line between two neighbouring holes. Within a row, it uses the character `horizontal`.
  void paintLink(Hole one, Hole other, char horizontal, Style style) {
    Point from = layout_.cellOf(one), to = layout_.cellOf(other);
    if (std::pair(to.row, to.column) < std::pair(from.row, from.column)) std::swap(from, to);
    if (from.row == to.row) {
      for (int column = from.column + 2; column < to.column - 1; ++column)
        grid_.overprint({from.row, column}, horizontal, style);
    }
    const int side = to.column > from.column ? 1 : -1;
    for (int down = 1; down < to.row - from.row; ++down) {
      const int across = (2 * down * layout_.scale.columnStep + lineStep() - 1) / (2 * lineStep());
      grid_.overprint({from.row + down, from.column + side * across}, side > 0 ? '\\' : '/', style);
    }
  }

  void paintSparks() {
    const Point middle = layout_.middle();
    for (const Spark& spark : sparksOf(*star_.celebration)) {
      const Point at{
          middle.row + static_cast<int>(std::lround(spark.spot.down * lineStep())),
          middle.column + static_cast<int>(std::lround(spark.spot.right * layout_.scale.columnStep))};
      if (layout_.box().has(at)) grid_.overprint(at, kSparkGlyphs[spark.age], theme_.letter(spark.colour));
    }
  }

  Style styleOf(const HoleMarks& marks) const {
    if (marks.flashing) return Theme::selection();
    if (marks.occupied) {
      Style style = marks.mine ? theme_.piece(marks.colour) : theme_.letter(marks.colour);
      // Underline the pieces that moved earlier in the round. A narrow star also underlines the piece that
      // moved last, since there is no room for brackets round that piece.
      style.underline = marks.movedEarlier || (isNarrow() && marks.frame == Frame::Moved);
      return style;
    }
    switch (marks.mark) {
      case Mark::Trail: return theme_.letter(marks.colour);
      case Mark::Captured: return theme_.text(Tone::Warning);
      case Mark::Target:
      case Mark::Route: return theme_.ink();
      case Mark::Aim: return theme_.aim();
      default: return theme_.hole(marks.goal);
    }
  }

  char glyphOf(const HoleMarks& marks) const {
    if (marks.occupied) return letterOf(marks.colour);
    return marks.mark == Mark::Plain && marks.goal && !theme_.trustsColour()
               ? kGoalHole
               : kMarkGlyphs[static_cast<int>(marks.mark)];
  }

  /// Returns two characters that point from one hole to another, as the board lies on the screen.
  std::string_view arrowBetween(Hole hole, Hole next) const {
    const Point from = layout_.cellOf(hole), to = layout_.cellOf(next);
    const bool goesLeft = to.column < from.column;
    if (to.row == from.row) return goesLeft ? "<-" : "->";
    if (to.row < from.row) return goesLeft ? "^\\" : "/^";
    return goesLeft ? "v/" : "\\v";
  }

  void paintHole(Hole hole) {
    const HoleMarks& marks = marks_[hole.index()];
    const Point at = layout_.cellOf(hole);
    const Style style = styleOf(marks);
    if (marks.mine || marks.flashing) {
      paintBody(at, style);
    } else if (marks.occupied && pieceReach() > 1) {
      paintOutline(at, style);
    }
    grid_.overprint(at, glyphOf(marks), style);
    const bool isOnRoute = marks.mark == Mark::Trail || marks.mark >= Mark::Route;
    if (isOnRoute && marks.next && !marks.occupied) {
      const std::string_view arrow = arrowBetween(hole, *marks.next);
      // Draw only the arrow's head if the star is narrow or the hole has brackets, since only one cell is
      // free.
      const bool isShort = isNarrow() || marks.frame != Frame::None;
      if (!isShort) grid_.overprint({at.row, at.column - 1}, arrow[0], style);
      grid_.overprint(at, isShort ? arrow[arrow.find_first_of("<>^v")] : arrow[1], style);
    }
    if (marks.digit != 0) paintDigit({at.row, at.column + 1}, marks);
  }

  /// Fills the cells round the letter of a solid piece.
  void paintBody(Point at, Style style) {
    style.underline = false;
    grid_.fill({at.row, at.column - pieceReach(), 1, 2 * pieceReach() + 1}, ' ', style);
    if (!isTall()) return;
    grid_.fill({at.row - 1, at.column - 2, 1, 5}, ' ', style);
    // The line along the piece's foot separates the piece from a neighbour of the same colour.
    grid_.fill({at.row + 1, at.column - 2, 1, 5}, '_', style);
  }

  /// Draws a ring round a letter on a large star, where the letter alone would be lost among the lines.
  void paintOutline(Point at, Style style) {
    style.underline = style.bold = false;
    const std::vector<std::string_view> lines =
        isTall() ? std::vector<std::string_view>{" .---. ", "(     )", " '---' "}
                 : std::vector<std::string_view>{"(   )"};
    for (int line = 0; line < std::ssize(lines); ++line) {
      for (int by = -pieceReach(); by <= pieceReach(); ++by)
        grid_.overprint({at.row + line - (isTall() ? 1 : 0), at.column + by}, lines[line][by + pieceReach()],
                        style);
    }
  }

  /// Draws a digit in other colours than its piece's letter, so that `G6` is not read as the hole g6.
  void paintDigit(Point at, const HoleMarks& marks) {
    Style style = theme_.ink();
    if (marks.mine && theme_.board() != nullptr) style.background = theme_.board()->surface[marks.colour];
    marks.mine ? grid_.put(at, marks.digit, style) : grid_.overprint(at, marks.digit, style);
  }

  void paintFrames(Frame frame) {
    if (frame == Frame::Moved && isNarrow()) return;
    for (const Hole hole : Bitboard::all()) {
      const HoleMarks& marks = marks_[hole.index()];
      if (marks.frame != frame) continue;
      Style style = frame == Frame::Moved       ? styleOf(marks)
                    : frame == Frame::Suggested ? theme_.aim()
                                                : theme_.cursor();
      style.underline = false;
      const Point at = layout_.cellOf(hole);
      const int reach = marks.occupied ? std::max(1, pieceReach()) : 1;
      // If the hole has a digit, put the closing bracket after the digit. On a narrow star the bracket covers
      // the digit instead, for lack of room.
      const int right = marks.digit != 0 && !isNarrow() ? std::max(2, reach) : reach;
      const std::string_view pair = kFrameGlyphs[static_cast<int>(frame)];
      paintBracket({at.row, at.column - reach}, pair[0], style, marks);
      paintBracket({at.row, at.column + right}, pair[1], style, marks);
    }
  }

  /// Draws a bracket on the board's surface, unless the style has a background of its own.
  void paintBracket(Point at, char bracket, Style style, const HoleMarks& marks) {
    if (style.background == kDefaultShade && theme_.board() != nullptr)
      style.background = theme_.board()->surface[marks.goal];
    grid_.put(at, bracket, style);
  }

  Grid& grid_;
  const Theme& theme_;
  const StarView& star_;
  const StarLayout& layout_;
  std::array<HoleMarks, kHoleCount> marks_;
};

}  // namespace

const Look kAsciiLook{
    .scales = kLetterScales,
    .bar = {'=', '-', U".#"},
    .paint = [](Grid& grid, const Theme& theme, const StarView& star, const StarLayout& layout) {
      LetterPainter(grid, theme, star, layout).paint();
    }};

}  // namespace sternhalma::terminal
