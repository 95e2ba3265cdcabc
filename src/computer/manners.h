#pragma once

#include "computer/race.h"

namespace sternhalma {

/// The moves among which the computer chooses, and never none. On top of Race::listCandidates, it
/// finishes when it can, and works its way out of a dead end. See "Manners" in docs/engine.md.
Candidates movesWorthPlaying(const Race& race);

}  // namespace sternhalma
