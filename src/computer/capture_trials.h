#pragma once

#include "computer/capture_candidates.h"
#include "computer/random.h"

namespace sternhalma {

/// Finds out how each move fares if for the next two rounds everyone takes a longest chain, as people
/// tend to. A search expects the best replies, so it cannot tell a move that sets a trap from one that
/// does not. The result is added to each candidate's luck. It uses half of the budget.
void tryAgainstGreed(std::vector<CaptureCandidate>& candidates, const Game& game, Budget& budget,
                     SplitMix& random);

}  // namespace sternhalma
