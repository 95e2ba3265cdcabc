#pragma once
// Draws the parts of a view: text, the star, graphs, the panel and a menu.

#include <span>
#include <string>
#include <vector>

#include "terminal/screen/grid.h"
#include "terminal/screen/looks/look.h"
#include "terminal/screen/theme.h"

namespace sternhalma::terminal {

/// The width of the mark in front of a list's selected item.
inline constexpr int kMarkerWidth = 2;

/// Breaks paragraphs into lines of at most `width` cells.
std::vector<Text> wrappedLines(const std::vector<Text>& paragraphs, int width);
/// Breaks a sheet into lines for a window with this many columns.
std::vector<Text> wrappedLines(const SheetView& sheet, int columns);

/// Draws as many of the lines as the box holds, and cuts those that are too long.
void paintLines(Grid& grid, const Theme& theme, std::span<const Text> lines, Box box);
/// Wraps and draws a text, and cuts it if the box is too small. Returns the number of lines that it took.
int paintParagraph(Grid& grid, const Theme& theme, const Text& text, Box box);

/// Draws one item of a list, and makes it clickable. The selected item is marked, and gets the cursor.
void paintItem(Grid& grid, const std::string& text, int index, int selected, Box line, Style style = {});
/// Scrolls a list so that the selected item is near the middle, and returns the first item to show.
int firstInSight(int selected, int shown, int count);

/// Draws the star and makes its holes clickable. Puts the terminal's cursor on `star.cursor`, if that is set.
void paintStar(Grid& grid, const Theme& theme, const Look& look, const StarView& star,
               const StarLayout& layout);

/// Writes the row letters at the left of the star and the column numbers above it. With `both`, numbers go
/// below it too. If the board is turned so that its rows are diagonal, labels the six tips instead.
void paintRulers(Grid& grid, const Theme& theme, const StarLayout& layout, bool both);

/// Draws the largest star that fits the box. If no size of the look fits, a star with `isSample` is cropped,
/// and any other star is drawn in the ASCII look.
void paintPreview(Grid& grid, const Theme& theme, const Look& look, const StarView& star, Box box);

inline constexpr int kFewestGraphRows = 4;

/// Draws the winning chances as bars from 0 to 100%, made of the characters `heights`. The axis below has a
/// `?` for a mistake, and a `^` for the current position.
void paintGraph(Grid& grid, const Theme& theme, std::u32string_view heights, const GraphView& graph, Box box);

/// The smallest box in which a history graph is drawn.
inline constexpr int kHistoryGraphWidth = 16, kHistoryGraphHeight = 5;

/// Draws a bar for each of the latest games, as many as fit.
void paintHistoryGraph(Grid& grid, const Theme& theme, const HistoryGraphView& graph, Box box);

/// Draws the players, the graph, the choices, the notes, the moves and the chat, as far as there is room.
void paintPanel(Grid& grid, const Theme& theme, BarGlyphs bar, const BoardView& board, Box box);

/// From this width on, a menu with sections has room for its preview too.
inline constexpr int kColumnsForBoardInMenu = 110;

/// Draws the introduction, the rows, any sections, and the largest preview or graph that fits.
void paintMenu(Grid& grid, const Theme& theme, const Look& look, const MenuView& menu, Box box);

}  // namespace sternhalma::terminal
