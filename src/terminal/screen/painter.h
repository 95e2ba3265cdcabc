#pragma once
// Draws a whole view, whatever the window's size.

#include "terminal/page/page.h"
#include "terminal/screen/grid.h"
#include "terminal/screen/theme.h"

namespace sternhalma::terminal {

inline constexpr int kFewestColumns = 30;
inline constexpr int kFewestRows = 20;

/// Lays a view out on an empty grid of any size.
void paintView(Grid& grid, const Theme& theme, const View& view, LookName look = LookName::Ascii);

/// Says how much a page can show in a window of this size.
Room roomIn(int columns, int rows);
/// Says how far a sheet can scroll in a window of this size.
ScrollRange scrollRangeOf(const SheetView& sheet, int columns, int rows);

}  // namespace sternhalma::terminal
