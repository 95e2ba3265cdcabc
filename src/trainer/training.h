#pragma once

#include <functional>
#include <memory>

#include "trainer/self_play.h"

namespace sternhalma {

struct Course {
  Subject subject;
  Hop hop;
  int rounds;
  std::uint64_t seed;
  int batches = 32;  ///< A round plays games until it has this many batches of lessons, and learns each once.
};

/// Trains a network from nothing. `report` gets each round's number and mean squared error.
std::unique_ptr<Network> train(const Course& course, const std::function<void(int, float)>& report);

}  // namespace sternhalma
