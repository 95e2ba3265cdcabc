#pragma once
// Comments for a review. The work is bounded by nodes, so every machine says the same.

#include <atomic>

#include "rules/game.h"

namespace sternhalma {

struct MoveAnalysis {
  Move best;     ///< Hop by hop. It is the played move, if nothing better was found.
  int cost = 0;  ///< What the played move gave away, in hundredths of a move, or of a captured piece.
};

/// Compares a legal move, hop by hop, with the best in a game that is not over. It takes up to about a
/// tenth of a second. If `stop` is set meanwhile, it returns at once with an answer to throw away.
MoveAnalysis analyseMove(const Game& game, const Move& played, const std::atomic<bool>* stop = nullptr);

/// How each player stands, in hundredths. In a race: the moves that they still need, so less is better,
/// and 0 once they have finished. In the capture game: the pieces that they hold. It takes a few
/// milliseconds, and the game may be over.
std::vector<int> outlookOf(const Game& game);

}  // namespace sternhalma
