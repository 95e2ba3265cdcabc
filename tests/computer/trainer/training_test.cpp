#include "computer/trainer/training.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include "computer/trainer/optimiser.h"
#include "computer/trainer/self_play.h"
#include "support/catch.h"

namespace sternhalma {
namespace {

const WeightFile& fileOf(std::string_view name) {
  return *std::ranges::find(kWeightFiles, name, &WeightFile::name);
}

std::vector<Sample> samplesOf(const WeightFile& file, Policy policy = Policy::Quick) {
  SplitMix random(1);
  std::vector<Sample> samples;
  while (samples.size() < 300) {
    playForSamples(file.kind, builtInNetworks(file.hop)[file.kind],
                   drawSetup(file.kind, file.hop, policy, random), policy, random, samples);
  }
  return samples;
}

bool areSame(std::span<const Plane> a, std::span<const Plane> b) {
  return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size_bytes()) == 0;
}

}  // namespace

TEST_CASE("a seed repeats the weights, and the stages learn apart") {
  const Training training{fileOf("adjacent-duel"), 5000};
  const auto trainedFrom = [&](std::uint64_t seed) {
    return training.trained(training.untrained(), {2, 4, Policy::Quick, 0.5F}, seed, [](int, float) {});
  };
  const std::vector<Plane> first = trainedFrom(1);
  REQUIRE(first.size() == 4);
  CHECK(areSame(first, trainedFrom(1)));
  CHECK_FALSE(areSame(first, trainedFrom(2)));
  CHECK_FALSE(areSame(std::span(first).first(2), std::span(first).last(2)));
}

TEST_CASE("an optimiser goes on from exactly the network that it is given") {
  const WeightFile& file = fileOf("adjacent-duel");
  const Network given = builtInNetworks(file.hop)[file.kind][3];
  std::vector<Plane> kept(given.begin(), given.end());
  Optimiser(kept, file.shape).step(samplesOf(file), 0);
  CHECK(areSame(kept, given));
}

TEST_CASE("every kind of network learns a batch, and learns the same on every path") {
  const WeightFile file = GENERATE(from_range(kWeightFiles));
  INFO(file.name);
  const std::vector<Sample> samples = samplesOf(file);
  const auto learnOn = [&](CpuPath path) {
    std::vector<Plane> planes = Training{file}.untrained();
    Optimiser optimiser(planes, file.shape, path);
    const float before = optimiser.step(samples, 0.05F);
    for (int step = 0; step < 80; ++step) optimiser.step(samples, 0.05F);
    CHECK(optimiser.step(samples, 0.05F) < before * 0.75F);
    return planes;
  };
  CHECK(areSame(learnOn(fastestCpuPath()), learnOn(CpuPath::Portable)));
}

TEST_CASE("whoever has finished is taught that they need no more moves") {
  const Policy policy = GENERATE(Policy::Quick, Policy::Blocking, Policy::Searched);
  int finished = 0;
  for (const Sample& sample : samplesOf(fileOf("adjacent-pace"), policy)) {
    const Colour colour = sample.viewpoint.colour;
    if (sample.pieces[indexOf(colour)] != Rules{}.goalOf(colour)) continue;
    ++finished;
    CHECK(sample.target == 0);
  }
  CHECK(finished > 0);
}

}  // namespace sternhalma
