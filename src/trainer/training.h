#pragma once

#include <functional>

#include "trainer/self_play.h"

namespace sternhalma {

/// A round plays games until it has this many lessons, and then learns each once.
inline constexpr int kLessonsInRound = 1 << 16;

struct Course {
  Subject subject;
  Hop hop;
  int rounds;
  std::uint64_t seed;
};

/// Trains one of the two networks from nothing. The duel network learns its final scores from the
/// pace network, so that one comes first. `report` gets each round's number and mean squared error.
void train(const Course& course, Networks& networks, const std::function<void(int, float)>& report);

}  // namespace sternhalma
