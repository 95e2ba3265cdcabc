#pragma once
// Plans for one player, made as if every other piece stood still.

#include "computer/budget.h"
#include "computer/race/finding.h"

namespace sternhalma {

/// The shortest way to finish that ever wider beams find within the budget, starting with one of
/// `roots`; or none. `known` is an earlier plan, which is the one to beat if it still works.
Candidates solveRace(const Race& race, const Candidates& roots, const Candidates& known, Budget& budget,
                     const std::function<void(const Candidates&, int)>& listener);

/// A plan to finish, scored as the other searches score a line.
Finding findingOf(const Race& race, const Candidates& plan, int depth);

/// The shortest way to beat the player's lowest distance that a small beam finds; or none.
Candidates findProgress(const Race& race);

}  // namespace sternhalma
