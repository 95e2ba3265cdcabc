#pragma once
// Formats a study's move tree and the engine's lines, for the screen and as sentences.

#include "computer/engine/analysis.h"
#include "game/rules/move_tree.h"
#include "terminal/page/view.h"

namespace sternhalma::coach {

/// Fills `board.moves` with the moves before and after the tree's cursor, including variations.
void showTree(terminal::BoardView& board, const MoveTree& tree);
/// Names the move that leads to `node`, as "3. n10-m11?!". The root has no move, and so no name.
std::string nameOfNode(const MoveTree& tree, MoveTree::Node node);
/// Joins the comments on the move at the cursor.
std::string notesAtCursor(const MoveTree& tree);
/// Returns a sentence that lists the moves that have been played from the position at the cursor.
std::string describeContinuations(const MoveTree& tree);
/// Returns, for example, "Line 1, +0.35: n10-m11 d10-e11."
std::string describeLine(const Seats& seats, const computer::ScoredLine& line, int index);
/// Says who wins, or else how long the shortest finish is. Returns "" if the line proves neither.
std::string describeProof(const Seats& seats, const computer::ScoredLine& line);
/// Draws the first of `moves` as a suggestion, and the reply to that move as a route.
void showLine(terminal::StarView& star, Game game, const std::vector<Move>& moves);
std::vector<terminal::Text> analysisHelp(const Game& game, bool plain);

}  // namespace sternhalma::coach
