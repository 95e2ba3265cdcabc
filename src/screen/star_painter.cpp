#include "screen/star_painter.h"

#include <algorithm>

#include "notation/seats_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr std::array<StarScale, 8> kScales{{{1, 1, 0, 1},
                                            {2, 1, 1, 1},
                                            {2, 2, 1, 1},
                                            {3, 2, 2, 1},
                                            {4, 2, 2, 1},
                                            {4, 3, 2, 2},
                                            {5, 3, 3, 2},
                                            {6, 4, 4, 3}}};

struct Mark {
  char character;
  Style style;
};

Point letterAt(int row, int column, Point corner, StarScale scale) {
  return {corner.row + row * scale.rowStep + (scale.pieceHeight - 1) / 2,
          corner.column + scale.margin() + (column - 1) * scale.columnStep};
}

Style bolder(Style style) {
  style.bold = true;
  return style;
}

Mark emptyHoleMark(const Theme& theme, const StarView& star, Hole hole) {
  const auto& suggested = star.suggestion.route;
  if (star.targets.has(hole)) return {'*', theme.text(Tone::Strong)};
  if (std::count(suggested.begin(), suggested.end(), hole) > 0) return {'!', theme.text(Tone::Good)};
  if (star.captured.has(hole)) return {'x', theme.text(Tone::Warning)};
  for (const Trail& trail : star.trails) {
    if (std::count(trail.move.route.begin(), trail.move.route.end(), hole) > 0)
      return {':', bolder(theme.tint(trail.colour))};
  }
  if (star.closed.has(hole)) return {'-', theme.text(Tone::Faint)};
  for (const Colour colour : kColours) {
    if (star.goals[indexOf(colour)].has(hole))
      return {theme.tintsGoals() ? '+' : lowered(letterOf(colour)), theme.tint(colour)};
  }
  return {'.', theme.text(Tone::Faint)};
}

void paintPiece(Grid& grid, const Theme& theme, const StarView& star, Hole hole, Point centre,
                StarScale scale) {
  const std::optional<Colour> colour = star.position.colourAt(hole);
  Style style = theme.piece(colour);
  const int top = centre.row - (scale.pieceHeight - 1) / 2;
  for (int row = top; row < top + scale.pieceHeight; ++row) {
    // Three rows are enough to round the corners off.
    const int reach = scale.reach - (scale.pieceHeight == 3 && row != centre.row ? 1 : 0);
    for (int column = -reach; column <= reach; ++column) {
      // With no colour to fill it, a large piece is made of its letter.
      const bool lettered = style.paper == kOwnColour && std::abs(column) < reach;
      grid.put({row, centre.column + column}, lettered ? letterOf(colour) : ' ',
               style.paper == kOwnColour && !lettered ? Style() : style);
    }
  }
  style.underline = std::any_of(star.trails.begin(), star.trails.end(),
                                [hole](const Trail& trail) { return trail.move.to() == hole; });
  grid.put(centre, letterOf(colour), style);
}

void paintBrackets(Grid& grid, Point centre, int reach, std::string_view pair, Style style) {
  grid.put({centre.row, centre.column - reach}, pair[0], style);
  grid.put({centre.row, centre.column + reach}, pair[1], style);
}

}  // namespace

StarScale StarScale::fitting(int width, int height) {
  const auto fits = [&](const StarScale& scale) {
    return scale.width() <= width && scale.height() <= height;
  };
  const auto largest = std::find_if(kScales.rbegin(), kScales.rend(), fits);
  return largest == kScales.rend() ? kScales.front() : *largest;
}

void paintStar(Grid& grid, const Theme& theme, const StarView& star, Point corner, StarScale scale) {
  const auto centreOf = [&](Hole hole) {
    const Hole place = star.facing.placeOf(hole);
    return letterAt(place.row(), place.column(), corner, scale);
  };
  for (const Hole hole : Bitboard::all()) {
    const Point centre = centreOf(hole);
    if (star.position.occupied.has(hole)) {
      paintPiece(grid, theme, star, hole, centre, scale);
    } else {
      const Mark mark = emptyHoleMark(theme, star, hole);
      grid.put(centre, mark.character, mark.style);
    }
    const int reach = std::max(scale.reach, scale.columnStep - 1);
    grid.makeClickable(
        {centre.row - (scale.pieceHeight - 1) / 2, centre.column - reach, scale.rowStep, 2 * reach + 1},
        {.kind = Key::Kind::ClickHole, .hole = hole});
  }
  if (!star.suggestion.isPass())
    paintBrackets(grid, centreOf(star.suggestion.from()), scale.margin(), "{}", theme.text(Tone::Good));
  if (star.held) paintBrackets(grid, centreOf(*star.held), scale.margin(), "()", theme.text(Tone::Strong));
  if (star.cursor) {
    // Unstyled, so that moving it costs few bytes on a slow link.
    if (star.cursor != star.held) paintBrackets(grid, centreOf(*star.cursor), scale.margin(), "[]", {});
    grid.cursor = centreOf(*star.cursor);
  }
}

void paintRulers(Grid& grid, const Theme& theme, bool flipped, Point corner, StarScale scale, bool both) {
  const Style style = theme.text(Tone::Faint);
  for (int row = 0; row < kRowCount; ++row) {
    const char letter = static_cast<char>('a' + (flipped ? kRowCount - 1 - row : row));
    grid.put({letterAt(row, 1, corner, scale).row, corner.column - kRowLetterWidth + 1}, letter, style);
  }
  // With one character a column, there is room for only every fourth number on each ruler.
  const int every = scale.columnStep == 1 ? 4 : 2;
  for (int column = 1; column <= kColumnCount; column += every / 2) {
    const bool above = (column - 1) % every == 0;
    if (!above && !both) continue;
    const Point at{above ? corner.row - 1 : corner.row + scale.height(),
                   letterAt(0, column, corner, scale).column};
    grid.write(at, std::to_string(flipped ? kColumnCount + 1 - column : column), style, 2);
  }
}

}  // namespace sternhalma
