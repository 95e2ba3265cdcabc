#pragma once
// Converts between a Record, whose comments are plain text, and a MoveTree, whose annotations have types.

#include <functional>

#include "game/notation/record.h"
#include "game/rules/move_tree.h"

namespace sternhalma::inline game {

/// Writes a cost in the unit of the game, as "0.8 moves" or "2 pieces".
std::string amountInWords(const Rules& rules, int hundredths);
/// Writes the comment by which a record stores a mistake: "A mistake that costs 0.8 moves; better is
/// e3-g5-i7." The wording is part of the file format, since `treeOf` reads it back, and so it is always in
/// English.
std::string toText(const Mistake& mistake, const Rules& rules);

/// The callbacks that `unfold` calls to replay a record. A variation is replayed before the move that it
/// replaces, so the last move played from any position is the main line's.
struct TreeSteps {
  std::function<void(const Move&)> play;
  std::function<void(int plies)> goBack;
  // `comment` and `mark` annotate the current position.
  std::function<void(const Comment&)> comment;
  std::function<void(const MoveMark&)> mark;
  /// Reports that the first `plies` moves of the main line have been played. `goBack` will never undo those
  /// moves.
  std::function<void(int plies)> reach;
};
void unfold(const Record& record, const TreeSteps& steps);

/// Returns the record as a tree, with the cursor at the end of the game. A comment becomes a `Mistake` only
/// if it has exactly the wording of `toText(Mistake)`, and the better move that it names is legal.
MoveTree treeOf(const Record& record);
/// Returns the game up to the cursor as a record, with its annotations and variations. If `withSequel`, the
/// moves after the cursor are kept as a variation of the last move.
Record recordOf(const MoveTree& tree, std::vector<Player> players, std::vector<Tag> tags,
                bool withSequel = true);

}  // namespace sternhalma::inline game
