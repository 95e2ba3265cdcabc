#pragma once

#include "screen/grid.h"
#include "screen/theme.h"

namespace sternhalma {

/// A column for each of the latest games that fit. It draws nothing in a box that is too small.
void paintLevelGraph(Grid& grid, const Theme& theme, const LevelGraphView& graph, Box box);

/// The least room in which it draws.
inline constexpr int kLevelGraphWidth = 16, kLevelGraphHeight = 5;

}  // namespace sternhalma
