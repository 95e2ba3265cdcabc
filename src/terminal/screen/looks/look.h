#pragma once
// The ways of drawing the star, and the geometry that they share.

#include <cmath>
#include <span>
#include <string_view>
#include <vector>

#include "terminal/page/view.h"
#include "terminal/picture/board_scene.h"
#include "terminal/screen/theme.h"

namespace sternhalma::terminal {

/// One of the sizes in which a look draws the star.
struct StarScale {
  int columnStep;  ///< Cells from one column of holes to the next. Neighbours in a row are two columns apart.
  int pitch;       ///< The distance from one row of holes to the next, in half lines.
  int margin;      ///< Cells beside the outermost holes.
  int overhang;    ///< Lines above the first hole, and below the last.
  /// The star's size in cells if it is drawn as a real picture, and otherwise 0. A real picture does not use
  /// `columnStep` or `pitch`.
  int pictureLines = 0;
  double pictureColumns = 0;

  bool isPicture() const { return pictureLines > 0; }
  /// Whether each hole has room for its digit, and a cell of its own for the mouse.
  bool isRoomy() const { return pictureLines >= kRowCount + 2 || columnStep > 1; }
  int width() const {
    return isPicture() ? static_cast<int>(std::ceil(pictureColumns))
                       : (kColumnCount - 1) * columnStep + 1 + 2 * margin;
  }
  int height() const { return isPicture() ? pictureLines : (kRowCount - 1) * pitch / 2 + 1 + 2 * overhang; }
};

/// Where a star lies on the screen.
struct StarLayout {
  Point corner;
  StarScale scale;
  Facing facing;

  Box box() const { return {corner.row, corner.column, scale.height(), scale.width()}; }
  /// Returns the screen cell for a row and column, which are numbered as on an unturned board.
  Point cellAt(int row, int column) const {
    return {corner.row + scale.overhang + row * scale.pitch / 2,
            corner.column + scale.margin + (column - 1) * scale.columnStep};
  }
  Point cellOf(Hole hole) const {
    const Hole place = facing.placeOf(hole);
    return cellAt(place.row(), place.column());
  }
  Point middle() const { return cellOf(kCentre); }
  /// Returns the cells in which a click means this hole. Neighbouring areas leave no gap between them.
  Box areaOf(Hole hole) const;
};

/// The characters of the panel's progress bars and graph.
struct BarGlyphs {
  char32_t done, toGo;
  std::u32string_view heights;  ///< A cell of an upright bar, from the lowest filling to a full cell.
};

/// One way of drawing the star. Layout, rulers and clicks are the same for every look.
struct Look {
  std::span<const StarScale> scales;  ///< There are at least two, and the smallest comes first.
  BarGlyphs bar;
  /// Draws the star within the layout's box.
  void (*paint)(Grid& grid, const Theme& theme, const StarView& star, const StarLayout& layout);
};

extern const Look kAsciiLook, kMarblesLook;

/// The marbles look on a terminal that shows pictures. Its sizes depend on the pixels in one of the cells.
class PictureLook : public Look {
 public:
  explicit PictureLook(Extent cell);
  PictureLook(const PictureLook&) = delete;
  PictureLook& operator=(const PictureLook&) = delete;

 private:
  std::vector<StarScale> sizes_;
};

/// Returns the named look, or the ASCII look if the terminal cannot show the named one.
inline const Look& lookFor(LookName name, const Grid& grid) {
  if (name == LookName::Ascii) return kAsciiLook;
  if (grid.graphics.pictureLook != nullptr) return *grid.graphics.pictureLook;
  return grid.graphics.hasHalfBlocks ? kMarblesLook : kAsciiLook;
}

}  // namespace sternhalma::terminal
