// The program behind `make weights`: train DIRECTORY [NETWORK...]

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "base/os/files.h"
#include "computer/trainer/training.h"

namespace sternhalma::computer {
namespace {

struct NamedPlan {
  std::string_view name;
  std::vector<TrainingPhase> phases;
};

using enum Policy;

// The networks that take longest to train come first, so that all processors finish at about the same time.
// A phase is {networks, epochs, policy, highest rate, repeats}.
// clang-format off
const NamedPlan kPlans[]{
    {"adjacent-pace",         {{1, 250, Quick, 0.2F}, {4, 450, Quick, 0.2F}, {16, 1500, Quick, 0.17F},
                               {16, 500, Blocking, 0.12F}, {16, 180, Searched, 0.1F, 3}}},
    {"adjacent-duel",         {{1, 250, Quick, 0.2F}, {4, 450, Quick, 0.2F}, {16, 2600, Quick, 0.17F},
                               {16, 220, Searched, 0.07F, 3}}},
    {"long-duel",             {{1, 200, Quick, 0.2F}, {4, 350, Quick, 0.2F}, {8, 900, Quick, 0.17F},
                               {8, 70, Searched, 0.07F, 3}}},
    {"long-pace",             {{1, 150, Quick, 0.2F}, {4, 450, Quick, 0.2F}, {4, 60, Searched, 0.1F, 3}}},
    {"adjacent-two-set-trio", {{1, 150, Quick, 0.2F}, {4, 400, Quick, 0.2F}, {4, 500, Blocking, 0.17F},
                               {4, 400, Blocking, 0.12F}}},
    {"adjacent-two-set-duel", {{1, 200, Quick, 0.2F}, {4, 650, Quick, 0.2F}}},
    {"adjacent-handicap",     {{1, 400, Quick, 0.2F}, {1, 50, Searched, 0.1F, 3}}},
    {"long-handicap",         {{1, 280, Quick, 0.2F}, {1, 25, Searched, 0.1F, 3}}},
};
// clang-format on

void remake(const std::string& directory, const NamedPlan& plan) {
  constexpr std::uint64_t kSeed = 100;
  const Training training{*std::ranges::find(kWeightFiles, plan.name, &WeightFile::name)};
  std::vector<Plane> planes = training.untrained();
  for (int number = 1; const TrainingPhase& phase : plan.phases) {
    planes = training.trained(planes, phase, kSeed + number, [&](int epoch, float error) {
      if (epoch * 5 % phase.epochs >= 5) return;
      fmt::print(stderr, "{}, phase {}: epoch {} of {}, mean squared error {:.4f}\n", plan.name, number,
                 epoch, phase.epochs, error);
    });
    ++number;
  }
  writeFileAtomically(fmt::format("{}/{}.bin", directory, plan.name),
                      {reinterpret_cast<const char*>(planes.data()), planes.size() * sizeof(Plane)});
}

/// Trains the named networks, or all if `names` is empty. Each processor trains one at a time.
void remakeAll(const std::string& directory, const std::vector<std::string_view>& names) {
  for (const std::string_view name : names) {
    if (std::ranges::none_of(kPlans, [&](const auto& known) { return known.name == name; })) {
      throw std::runtime_error(
          fmt::format("there is no network {}; use the name of a file without .bin", name));
    }
  }
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t at = next++; at < std::size(kPlans); at = next++) {
      if (names.empty() || std::ranges::count(names, kPlans[at].name) > 0) remake(directory, kPlans[at]);
    }
  };
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace
}  // namespace sternhalma::computer

int main(int count, char** words) {
  if (count < 2) {
    std::fputs("usage: train DIRECTORY [NETWORK...]\n", stderr);
    return 2;
  }
  try {
    sternhalma::computer::remakeAll(words[1], {words + 2, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
  }
}
