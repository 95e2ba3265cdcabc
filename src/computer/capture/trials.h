#pragma once

#include "computer/capture/candidates.h"
#include "computer/random.h"

namespace sternhalma {

/// Finds out how each move fares if the others answer with a longest chain, as people tend to, and adds
/// that to the move's bonus. A search expects the best answers, so it cannot tell a move that sets a trap
/// from one that does not.
void tryAgainstGreed(std::vector<CaptureCandidate>& candidates, const Game& game, Budget& budget,
                     std::size_t slots, SplitMix& random);

}  // namespace sternhalma
