#include "trainer/training.h"

#include <memory>

#include "support/catch.h"
#include "trainer/learner.h"

namespace sternhalma {
namespace {

std::vector<Lesson> someLessons(Subject subject, Hop hop, std::size_t count) {
  SplitMix random(1);
  std::vector<Lesson> lessons;
  while (lessons.size() < count) playForLessons(builtInNetworks(hop), subject, hop, random, lessons);
  return lessons;
}

std::unique_ptr<Network> trainedFrom(std::uint64_t seed) {
  return train({.subject = Subject::Duel, .hop = Hop::Adjacent, .rounds = 2, .seed = seed, .batches = 1},
               [](int, float) {});
}

}  // namespace

TEST_CASE("a seed repeats the weights") {
  const auto first = trainedFrom(1);
  CHECK(first->input == trainedFrom(1)->input);
  CHECK(first->input != trainedFrom(2)->input);
}

TEST_CASE("every path learns the same weights") {
  const std::vector<Lesson> lessons = someLessons(Subject::Pace, Hop::Long, 100);
  const auto learnOn = [&](CpuPath path) {
    SplitMix random(1);
    const auto learner = std::make_unique<Learner>(Subject::Pace, random, path);
    std::vector<float> errors(4);
    for (float& error : errors) error = learner->learn(lessons, 0.002F, random);
    return errors;
  };
  for (const CpuPath path : availableCpuPaths()) CHECK(learnOn(path) == learnOn(CpuPath::Portable));
}

TEST_CASE("the error on a batch falls as it is learned") {
  const std::vector<Lesson> lessons = someLessons(Subject::Duel, Hop::Adjacent, 100);
  SplitMix random(1);
  const auto learner = std::make_unique<Learner>(Subject::Duel, random);
  const float before = learner->learn(lessons, 0.002F, random);
  for (int step = 0; step < 60; ++step) learner->learn(lessons, 0.002F, random);
  CHECK(learner->learn(lessons, 0.002F, random) < before / 2);
}

TEST_CASE("a colour that has finished is taught that it needs no more moves") {
  int finished = 0;
  for (const Lesson& lesson : someLessons(Subject::Pace, Hop::Adjacent, 1000)) {
    if (lesson.own != Rules{}.goalOf(lesson.colour)) continue;
    ++finished;
    CHECK(lesson.moves == 0);
  }
  CHECK(finished > 0);
}

}  // namespace sternhalma
