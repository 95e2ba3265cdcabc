#pragma once

#include "screen/grid.h"
#include "screen/theme.h"

namespace sternhalma {

/// One of the sizes in which the star is drawn.
struct StarScale {
  int columnStep, rowStep;
  int reach;        ///< How far a piece spreads to each side of its letter.
  int pieceHeight;  ///< Its letter is in the middle row, or the upper of two.

  /// The largest that fits, or else the smallest.
  static StarScale fitting(int width, int height);

  int margin() const { return reach > 0 ? reach : 1; }
  int width() const { return (kColumnCount - 1) * columnStep + 1 + 2 * margin(); }
  int height() const { return (kRowCount - 1) * rowStep + pieceHeight; }
};

/// The columns that the rulers' row letters take, to the left of the star.
inline constexpr int kRowLetterWidth = 3;

/// Draws the star with its top left corner at `corner`. If it has a cursor, the grid's is put there.
void paintStar(Grid& grid, const Theme& theme, const StarView& star, Point corner, StarScale scale);

/// Draws the row letters to its left, a ruler above it, and one below it if `both`.
void paintRulers(Grid& grid, const Theme& theme, bool flipped, Point corner, StarScale scale, bool both);

}  // namespace sternhalma
