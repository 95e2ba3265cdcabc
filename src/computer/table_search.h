#pragma once

#include "computer/budget.h"
#include "computer/finding.h"

namespace sternhalma {

/// The search for three or more players: the mover's own plans, deeper and deeper, while everyone else
/// plays what looks best for themselves. It chooses among `roots`, which are rated and best first.
Finding searchTable(const Race& race, const Candidates& roots, Budget& budget,
                    const FindingListener& listener);

}  // namespace sternhalma
