#pragma once
// Which endings count for a person's progress.

#include "table/journal.h"

namespace sternhalma {

/// Marks a game that goes on from the middle of another, to try something out.
inline const Tag kPracticeTag{"Practice", "yes"};

/// Whether a game that has just ended has a result: it began at a standard or a handicap start, is not
/// practice, and has never been over before.
bool endsWithResult(const Journal& journal);

}  // namespace sternhalma
