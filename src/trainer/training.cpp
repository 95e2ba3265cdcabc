#include "trainer/training.h"

#include <algorithm>

#include "trainer/learner.h"

namespace sternhalma {
namespace {

/// It rises at first, since large early steps switch hidden units off for good, and then falls to nothing.
float learningRate(int round, int rounds) {
  constexpr float kHighestRate = 0.002F;
  const float done = (static_cast<float>(round) + 0.5F) / static_cast<float>(rounds);
  return kHighestRate * std::min(10 * done, 1 - done);
}

}  // namespace

std::unique_ptr<Network> train(const Course& course, const std::function<void(int, float)>& report) {
  constexpr int kBatch = 2048;
  const int wanted = course.batches * kBatch;
  SplitMix random(course.seed);
  const auto learner = std::make_unique<Learner>(course.subject, random);
  const auto networks = std::make_unique<Networks>();
  Network& network = course.subject == Subject::Duel ? networks->duel : networks->pace;
  learner->roundInto(network);
  std::vector<Lesson> lessons;
  for (int round = 0; round < course.rounds; ++round) {
    // The one network that is learning plays every colour, whether it is short of pieces or not.
    if (course.subject == Subject::Handicap) networks->handicap = network;
    lessons.clear();
    while (std::ssize(lessons) < wanted)
      playForLessons(*networks, course.subject, course.hop, random, lessons);
    for (int left = static_cast<int>(lessons.size()); left > 1; --left) {
      std::swap(lessons[left - 1], lessons[random.below(left)]);
    }
    const float rate = learningRate(round, course.rounds);
    float error = 0;
    for (int first = 0; first < wanted; first += kBatch) {
      error += learner->learn(std::span(lessons).subspan(first, kBatch), rate, random);
    }
    learner->roundInto(network);
    report(round + 1, error / static_cast<float>(course.batches));
  }
  return std::make_unique<Network>(network);
}

}  // namespace sternhalma
