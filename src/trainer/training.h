#pragma once

#include <functional>

#include "trainer/self_play.h"

namespace sternhalma {

struct Course {
  Subject subject;
  Hop hop;
  int rounds;
  std::uint64_t seed;
  int batches = 32;  ///< A round plays games until it has this many batches of lessons, and learns each once.
};

/// Trains one of the two networks from nothing. The duel network learns its final scores from the
/// pace network, so that one comes first. `report` gets each round's number and mean squared error.
void train(const Course& course, Networks& networks, const std::function<void(int, float)>& report);

}  // namespace sternhalma
