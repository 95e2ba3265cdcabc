#pragma once
// Trains a series of networks by temporal-difference learning from self-play.

#include <functional>
#include <vector>

#include "computer/trainer/self_play.h"

namespace sternhalma::computer {

/// A stretch of training in which the learning rate warms up and then falls to zero.
struct TrainingPhase {
  int networks;  ///< A phase may divide the stages among more networks than the phase before.
  int epochs;    ///< An epoch plays games until it has enough samples, and then trains on them.
  Policy policy;
  float highestRate;
  int repeats = 1;  ///< The number of epochs that use each sample. Samples that are slow to make are reused.
};

/// Trains one series, phase by phase. A phase's result depends only on the planes that it starts from and on
/// its seed.
struct Training {
  using Listener = std::function<void(int epoch, float meanSquaredError)>;

  /// Returns one random network that scores plain distance, so that even the first training games finish.
  std::vector<Plane> untrained() const;
  /// Returns the planes after `phase`, and reports after each epoch, counting from 1.
  std::vector<Plane> trained(std::span<const Plane> planes, const TrainingPhase& phase, std::uint64_t seed,
                             const Listener& listener) const;

  WeightFile file;
  int samplesPerEpoch = 1 << 17;
};

}  // namespace sternhalma::computer
