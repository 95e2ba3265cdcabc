#pragma once

#include "computer/evaluation/network.h"
#include "computer/random.h"

#include <vector>

namespace sternhalma {

/// Which network is learning.
enum class Subject : std::uint8_t { Pace, Duel, Handicap };

/// A position just after a colour has moved, and the score that the rest of the game gave it.
struct Lesson {
  Bitboard own, others;
  Colour colour;
  float moves;
};

/// Plays one game, in which the networks look one move ahead, and adds what it teaches.
void playForLessons(const Networks& networks, Subject subject, Hop hop, SplitMix& random,
                    std::vector<Lesson>& lessons);

}  // namespace sternhalma
