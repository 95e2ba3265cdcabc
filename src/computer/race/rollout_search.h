#pragma once

#include "computer/budget.h"
#include "computer/race/finding.h"
#include "computer/race/habits.h"

namespace sternhalma {

/// The search for three or more players. It tries each of `roots`, which are rated and best first, in
/// many rollouts: the others play by their habits, and the mover plans a few turns ahead.
Finding searchByRollouts(const Race& race, const Habits& habits, const Candidates& roots, Budget& budget,
                         const FindingListener& listener);

}  // namespace sternhalma
