#pragma once

#include "screen/grid.h"
#include "screen/theme.h"

namespace sternhalma {

/// Draws the introduction, the rows and, beside them, the largest preview that fits.
void paintMenu(Grid& grid, const Theme& theme, const MenuView& menu, Box box);

}  // namespace sternhalma
