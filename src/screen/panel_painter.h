#pragma once

#include "screen/grid.h"
#include "screen/theme.h"

namespace sternhalma {

/// Draws the players, the choices, the notes, the moves and the chat, as far as there is room.
void paintPanel(Grid& grid, const Theme& theme, const BoardView& board, Box box);

/// Paragraphs as lines of at most `width`.
std::vector<Text> wrappedLines(const std::vector<Text>& paragraphs, int width);

}  // namespace sternhalma
