#pragma once

#include "computer/budget.h"
#include "computer/finding.h"
#include "computer/habits.h"

namespace sternhalma {

/// The search for three or more players. It tries each of `roots`, which are rated and best first, in
/// many imagined futures: the others play by their habits, and the mover plans a few turns ahead.
Finding searchTable(const Race& race, const Habits& habits, const Candidates& roots, Budget& budget,
                    const FindingListener& listener);

}  // namespace sternhalma
