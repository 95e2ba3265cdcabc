#pragma once
// The two bar graphs: the winning chances during one game, and a person's level or rating over many games.

#include "terminal/screen/grid.h"
#include "terminal/screen/theme.h"

namespace sternhalma::terminal {

inline constexpr int kFewestGraphRows = 4;

/// Draws the winning chances as bars from 0 to 100%, made of the characters `heights`. The axis below has a
/// `?` for a mistake, and a `^` for the current position.
void paintGraph(Grid& grid, const Theme& theme, std::u32string_view heights, const GraphView& graph, Box box);

/// The smallest box in which a history graph is drawn.
inline constexpr int kHistoryGraphWidth = 16, kHistoryGraphHeight = 5;

/// Draws a bar for each of the latest games, as many as fit.
void paintHistoryGraph(Grid& grid, const Theme& theme, const HistoryGraphView& graph, Box box);

}  // namespace sternhalma::terminal
