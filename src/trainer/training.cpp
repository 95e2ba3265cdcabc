#include "trainer/training.h"

#include <memory>

#include "trainer/learner.h"

namespace sternhalma {

void train(const Course& course, Networks& networks, const std::function<void(int, float)>& report) {
  constexpr int kBatch = 2048;
  constexpr float kFirstRate = 0.0025F;
  SplitMix random(course.seed);
  const auto learner = std::make_unique<Learner>(course.subject, random);
  Network& network = course.subject == Subject::Pace ? networks.pace : networks.duel;
  learner->roundInto(network);
  std::vector<Lesson> lessons;
  for (int round = 0; round < course.rounds; ++round) {
    lessons.clear();
    while (lessons.size() < kLessonsInRound)
      playForLessons(networks, course.subject, course.hop, random, lessons);
    for (int left = static_cast<int>(lessons.size()); left > 1; --left) {
      std::swap(lessons[left - 1], lessons[random.below(left)]);
    }
    const float rate =
        kFirstRate * static_cast<float>(course.rounds - round) / static_cast<float>(course.rounds);
    float error = 0;
    for (int first = 0; first < kLessonsInRound; first += kBatch) {
      error += learner->learn(std::span(lessons).subspan(first, kBatch), rate, random);
    }
    learner->roundInto(network);
    report(round + 1, error * kBatch / kLessonsInRound);
  }
}

}  // namespace sternhalma
