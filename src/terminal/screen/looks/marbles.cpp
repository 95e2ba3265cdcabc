// The marbles look: the board's scene as a real picture, or else with half-block characters as its pixels.
#include <algorithm>
#include <cmath>

#include "terminal/picture/canvas.h"
#include "terminal/screen/looks/look.h"

namespace sternhalma::terminal {
namespace {

/// The sizes of the star in half blocks. Holes are whole pixels apart, so that all marbles have one shape.
constexpr std::array<StarScale, 6> kHalfBlockScales{
    {{2, 3, 3, 1}, {3, 4, 4, 1}, {3, 5, 4, 2}, {4, 6, 6, 2}, {4, 7, 6, 3}, {5, 8, 8, 3}}};

/// Returns the nearest colour in the cube of 6x6x6 colours that a terminal with 256 colours has.
Shade nearestShade(Rgb colour) {
  const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  return static_cast<Shade>(16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue));
}

void paintHalfBlocks(Grid& grid, const Theme& /*theme*/, const StarView& star, const StarLayout& layout) {
  const Box box = layout.box();
  const StarScale& scale = layout.scale;
  // A cell is two pixels high. Centre each hole on a cell if the rows are an even number of pixels apart, and
  // otherwise on a pixel.
  const Viewport viewport{
      box.width,
      2 * box.height,
      {box.width / 2.0, 2 * (layout.middle().row - box.top) + (scale.pitch % 2 == 0 ? 1 : 0.5)},
      {2.0 * scale.columnStep, scale.pitch / kRowHeight},
      false};
  Scene shapes =
      boardScene(star, Paints(grid.graphics.theme), 1 / std::min(viewport.scale.x, viewport.scale.y));
  const Scene labels(std::ranges::find_if(shapes, &Shape::isText), shapes.end());
  shapes.resize(shapes.size() - labels.size());
  Canvas canvas(viewport);
  canvas.draw(shapes);
  const auto shadeAt = [&canvas](int x, int y) {
    return canvas.at(x, y) == 0 ? kDefaultShade : nearestShade(canvas.at(x, y));
  };

  for (int row = 0; row < box.height; ++row) {
    for (int column = 0; column < box.width; ++column) {
      const Shade upper = shadeAt(column, 2 * row), lower = shadeAt(column, 2 * row + 1);
      const Point cell{box.top + row, box.left + column};
      // Choose the half block so that any transparent pixel is the cell's background. A foreground cannot be
      // transparent.
      if (upper == lower) {
        grid.put(cell, ' ', {.background = upper});
      } else if (lower == kDefaultShade) {
        grid.put(cell, U'▀', {.foreground = upper});
      } else {
        grid.put(cell, U'▄', {.foreground = lower, .background = upper});
      }
    }
  }
  for (const Shape& label : labels) {
    const Place pixel = viewport.pixelOf(label.points[0]);
    const int x = static_cast<int>(pixel.x), y = static_cast<int>(pixel.y - 0.25);
    grid.put({box.top + y / 2, box.left + x}, label.text[0],
             {nearestShade(label.colour), shadeAt(x, y), true});
  }
  // The terminal's cursor is hidden, since it would cover the middle of a marble.
  if (star.cursor) grid.showsCursor = false;
}

void reservePicture(Grid& grid, const Theme& /*theme*/, const StarView& star, const StarLayout& layout) {
  // Fill the picture's cells with bold spaces. If the spaces were plain, curses might clear them along with
  // nearby text, and so erase part of the picture.
  grid.fill(layout.box(), ' ', {.bold = true});
  grid.picture = {layout.box(), star};
  if (star.cursor) grid.showsCursor = false;
}

}  // namespace

const Look kMarblesLook{
    .scales = kHalfBlockScales, .bar = {U'▀', U'▀', U"▁▂▃▄▅▆▇█"}, .paint = paintHalfBlocks};

PictureLook::PictureLook(Extent cell) : Look(kAsciiLook) {
  constexpr int kFewestLines = 8, kMostPixels = 1600;
  bar.heights = kMarblesLook.bar.heights;
  for (int lines = kFewestLines; lines * cell.height <= kMostPixels; ++lines)
    sizes_.push_back({.margin = 2,
                      .overhang = 1,
                      .pictureLines = lines,
                      .pictureColumns = 1.0 * lines * cell.height / cell.width});
  scales = sizes_;
  paint = reservePicture;
}

Box StarLayout::areaOf(Hole hole) const {
  if (!scale.isPicture()) {
    const Point at = cellOf(hole);
    const int lines = (scale.pitch + 1) / 2;
    return {at.row - (lines - 1) / 2, at.column - scale.columnStep + 1, lines, 2 * scale.columnStep};
  }
  const Place at = placeOf(spotOf(facing.placeOf(hole)));
  const auto row = [this](double y) {
    return corner.row + static_cast<int>(std::lround(scale.height() * (1 + y / kBoardRadius) / 2));
  };
  const auto column = [this](double x) {
    return corner.column +
           static_cast<int>(std::lround((scale.width() + scale.pictureColumns * x / kBoardRadius) / 2));
  };
  const int top = row(at.y - kRowHeight / 2), left = column(at.x - 0.5);
  return {top, left, row(at.y + kRowHeight / 2) - top, column(at.x + 0.5) - left};
}

}  // namespace sternhalma::terminal
