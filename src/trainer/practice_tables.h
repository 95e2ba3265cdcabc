#pragma once

#include "computer/random.h"
#include "rules/position.h"
#include "trainer/lesson.h"

namespace sternhalma {

/// Draws the rules, the seats and the start of a game to learn from, among those that people play.
Setup drawSetup(Subject subject, Hop hop, SplitMix& random);

}  // namespace sternhalma
