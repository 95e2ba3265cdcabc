// Draws the star in any look, with its rulers and clickable holes.

#include <algorithm>

#include "base/text/language.h"
#include "base/text/unicode.h"
#include "game/notation/move_text.h"
#include "terminal/screen/looks/scene.h"
#include "terminal/screen/parts.h"

namespace sternhalma::terminal {
namespace {

/// Writes a label only if all of its cells are still empty, so that it never covers the star.
void writeLabel(Grid& grid, Point at, const std::string& text, Style style) {
  const int length = displayWidth(text);
  for (int index = 0; index < length; ++index) {
    const Point point{at.row, at.column + index};
    if (!grid.box().has(point) || grid.at(point).character != ' ' ||
        grid.at(point).style.background != kDefaultShade)
      return;
  }
  grid.write(at, text, style, length);
}

void nameTips(Grid& grid, const Theme& theme, const StarLayout& layout) {
  const Point middle = layout.middle();
  for (const Hole tip : kTips) {
    const std::string name = toText(tip);
    Point at = layout.cellOf(tip);
    if (at.column == middle.column) {
      at.column += layout.scale.margin + 2;
    } else {
      at.row += (at.row < middle.row ? -1 : 1) * (layout.scale.overhang + 1);
      at.column -= 1;
    }
    writeLabel(grid, at, name, theme.text(Tone::Faint));
  }
}

/// Writes "goal" beside each of the viewer's goals. The word is offset, to leave room for the tip hole's
/// name.
void labelGoals(Grid& grid, const Theme& theme, const StarView& star, const StarLayout& layout) {
  // Translators: Stands beside the point of the star that the player must reach. It has about 6 cells.
  const std::string label = tr(Phrase("on the board", "goal"));
  const Point middle = layout.middle();
  for (const Hole tip : kTips) {
    const std::optional<Colour> colour = goalAt(star, tip);
    if (!colour) continue;
    Point at = layout.cellOf(tip);
    if (at.column == middle.column) {
      at.column -= layout.scale.margin + 1 + displayWidth(label);
    } else {
      at.row += (at.row < middle.row ? -1 : 1) * (layout.scale.overhang + 1);
      at.column += at.column < middle.column ? 3 : -2 - displayWidth(label);
    }
    writeLabel(grid, at, label, theme.letter(colour));
  }
}

std::optional<StarScale> largestWithin(const Look& look, Box box) {
  const auto found = std::find_if(look.scales.rbegin(), look.scales.rend(), [box](const StarScale& scale) {
    return scale.width() <= box.width && scale.height() <= box.height;
  });
  return found == look.scales.rend() ? std::nullopt : std::optional(*found);
}

/// Draws only the lower middle of the star, which shows one whole point.
void paintPart(Grid& grid, const Theme& theme, const Look& look, const StarView& star, Box box) {
  constexpr int kFewestLines = 6;
  const StarScale scale = look.scales[1];  // The smallest scale is too coarse to demonstrate the look.
  const int width = std::min(box.width, scale.width()), height = std::min(box.height, scale.height());
  if (height < kFewestLines) return;
  Grid whole(scale.width(), scale.height(), grid.isAscii());
  whole.graphics = grid.graphics;
  look.paint(whole, theme, star, {{}, scale, star.facing});
  grid.paste(whole, {scale.height() - height, (scale.width() - width) / 2, height, width},
             {box.top + (box.height - height) / 2, box.left + (box.width - width) / 2});
}

}  // namespace

void paintStar(Grid& grid, const Theme& theme, const Look& look, const StarView& star,
               const StarLayout& layout) {
  look.paint(grid, theme, star, layout);
  for (const Hole hole : Bitboard::all())
    grid.makeClickable(layout.areaOf(hole), {.kind = Key::Kind::ClickHole, .hole = hole});
  if (layout.scale.isPicture()) return;
  labelGoals(grid, theme, star, layout);
  if (star.cursor) grid.cursor = layout.cellOf(*star.cursor);
}

void paintRulers(Grid& grid, const Theme& theme, const StarLayout& layout, bool both) {
  if (layout.scale.isPicture()) return;  // A picture has its own rulers.
  if (!layout.facing.keepsRows()) return nameTips(grid, theme, layout);
  const bool flipped = layout.facing.bottom != Colour::Green;
  const Box box = layout.box();
  for (int row = 0; row < kRowCount; ++row) {
    const char letter = static_cast<char>('a' + (flipped ? kRowCount - 1 - row : row));
    grid.put({layout.cellAt(row, 1).row, box.left - (layout.scale.margin == 2 ? 1 : 2)}, letter,
             theme.text(Tone::Faint));
  }
  // If a column is one cell wide, there is room to number only every fourth column.
  const int every = layout.scale.columnStep == 1 ? 4 : 2;
  // The column numbers go in the star's box if the box has spare lines, and otherwise just outside the box.
  const int outside = layout.scale.overhang == 0 ? 1 : 0;
  // The spaces between the numbers get the numbers' colour. That saves two colour changes per number, which
  // matters on a slow link.
  if (outside > 0) grid.fill({box.top - 1, box.left, 1, box.width - 1}, ' ', theme.text(Tone::Faint));
  if (outside > 0 && both)
    grid.fill({box.bottom(), box.left, 1, box.width - 1}, ' ', theme.text(Tone::Faint));
  for (int column = 1; column <= kColumnCount; column += every / 2) {
    const bool above = (column - 1) % every == 0;
    if (!above && !both) continue;
    grid.write({above ? box.top - outside : box.bottom() - 1 + outside, layout.cellAt(0, column).column},
               std::to_string(flipped ? kColumnCount + 1 - column : column), theme.text(Tone::Faint));
  }
}

void paintPreview(Grid& grid, const Theme& theme, const Look& look, const StarView& star, Box box) {
  if (const auto scale = largestWithin(look, box)) {
    const Point corner{box.top + (box.height - scale->height() + 1) / 2,
                       box.left + (box.width - scale->width()) / 2};
    look.paint(grid, theme, star, {corner, *scale, star.facing});
  } else if (star.isSample && !look.scales.front().isPicture()) {
    paintPart(grid, theme, look, star, box);
  } else if (&look != &kAsciiLook) {
    paintPreview(grid, theme, kAsciiLook, star, box);
  }
}

}  // namespace sternhalma::terminal
