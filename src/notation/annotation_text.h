#pragma once
// A record's comments to and from the typed annotations of a tree.

#include "notation/record.h"
#include "rules/move_tree.h"

namespace sternhalma {

/// "0.8 moves", "2 pieces".
std::string amountInWords(const Rules& rules, int hundredths);
/// "A mistake that costs 0.8 moves; better is e3-g5-i7."
std::string toText(const Mistake& mistake, const Rules& rules);

/// The record's game as a tree, with the cursor at its end. A comment is a Mistake only if it is word for
/// word what a review would write, with a better move that is legal there.
MoveTree treeOf(const Record& record);
/// The comments and mistakes on the way to the cursor, as a record holds them.
std::multimap<int, std::string> commentsOf(const MoveTree& tree);

}  // namespace sternhalma
