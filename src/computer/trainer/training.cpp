#include "computer/trainer/training.h"

#include <algorithm>
#include <deque>

#include "computer/trainer/optimiser.h"
#include "computer/trainer/self_play.h"

namespace sternhalma::computer {
namespace {

/// Without the warm-up, large early steps would switch hidden units off permanently.
float rateIn(const TrainingPhase& phase, int epoch) {
  const float done = (static_cast<float>(epoch) + 0.5F) / static_cast<float>(phase.epochs);
  return phase.highestRate * std::min(10 * done, 1 - done);
}

/// Returns the planes of a series that scores as `series` does, but has that many networks.
std::vector<Plane> refined(const Series& series, int networks) {
  std::vector<Plane> planes;
  for (int index = 0; index < networks; ++index)
    std::ranges::copy(series[index * series.shape.networks / networks], std::back_inserter(planes));
  return planes;
}

/// Runs one phase.
class Trainer {
 public:
  Trainer(const Training& training, const TrainingPhase& phase, std::span<Plane> planes, std::uint64_t seed)
      : training_(training),
        phase_(phase),
        series_{{phase.networks, training.file.shape.planeOf}, planes.data()},
        random_(seed) {
    for (; !planes.empty(); planes = planes.subspan(series_.shape.planes()))
      trainees_.push_back({Optimiser(planes.first(series_.shape.planes()), series_.shape)});
  }

  /// Returns the mean squared error.
  float runEpoch(int epoch) {
    const WeightFile& file = training_.file;
    std::vector<Sample>& fresh = recent_.emplace_back();
    while (std::ssize(fresh) < training_.samplesPerEpoch)
      playForSamples(file.kind, series_, drawSetup(file.kind, file.hop, phase_.policy, random_),
                     phase_.policy, random_, fresh);
    if (std::ssize(recent_) > phase_.repeats) recent_.pop_front();
    for (const std::vector<Sample>& samples : recent_) {
      for (const Sample& sample : samples)
        trainees_[series_.shape.networkAt(sample.viewpoint.stage)].samples.push_back(sample);
    }
    return fit(rateIn(phase_, epoch));
  }

 private:
  struct Trainee {
    Optimiser optimiser;
    std::vector<Sample> samples;
  };

  /// Trains on the samples in shuffled batches. Leftover samples are kept for the next epoch.
  float fit(float rate) {
    float errors = 0, batches = 0;
    for (auto& [optimiser, samples] : trainees_) {
      for (int left = static_cast<int>(samples.size()); left > 1; --left)
        std::swap(samples[left - 1], samples[random_.below(left)]);
      for (; samples.size() >= Optimiser::kBatch;
           samples.resize(samples.size() - Optimiser::kBatch), ++batches)
        errors += optimiser.step(std::span(samples).last(Optimiser::kBatch), rate);
    }
    return errors / std::max(batches, 1.0F);
  }

  const Training& training_;
  const TrainingPhase& phase_;
  Series series_;
  SplitMix random_;
  std::vector<Trainee> trainees_;
  std::deque<std::vector<Sample>> recent_;
};

}  // namespace

std::vector<Plane> Training::untrained() const {
  SplitMix random(1);
  const Shape& shape = file.shape;
  std::vector<Plane> planes(shape.planes());
  for (Plane& plane : planes) {
    for (HiddenRow& row : std::span(plane.hidden).first(kHoleCount))
      std::ranges::generate(row, [&] { return random.below(7) - 3; });
  }
  planes.front().hidden[Plane::kBias].fill(3);
  const auto scoreDistance = [&](Colour colour, int perStep) {
    for (const Hole hole : Bitboard::all())
      planes[shape.planeOf[indexOf(colour)]].direct[hole.index()] = perStep * (2 - stepsToGo(colour, hole));
  };
  constexpr int kOneStep = kOneMove / 4;
  for (const Colour colour : std::span(kColours).first(file.kind >= NetworkKind::TwoSetDuel ? 2 : 1)) {
    scoreDistance(colour, kOneStep);
    if (file.kind == NetworkKind::TwoSetTrio) {
      for (const int turns : {2, 4}) scoreDistance(turned(colour, turns), -kOneStep / 4);
    } else if (estimatesLead(file.kind)) {
      scoreDistance(opposite(colour), -kOneStep);
    }
  }
  return planes;
}

std::vector<Plane> Training::trained(std::span<const Plane> planes, const TrainingPhase& phase,
                                     std::uint64_t seed, const Listener& listener) const {
  const Shape before{static_cast<int>(planes.size()) / file.shape.planes(), file.shape.planeOf};
  std::vector<Plane> result = refined({before, planes.data()}, phase.networks);
  Trainer trainer(*this, phase, result, seed);
  for (int epoch = 0; epoch < phase.epochs; ++epoch) listener(epoch + 1, trainer.runEpoch(epoch));
  return result;
}

}  // namespace sternhalma::computer
