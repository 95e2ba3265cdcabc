// The program behind `make weights`: train DIRECTORY [NETWORK...]

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "os/files.h"
#include "trainer/training.h"

namespace sternhalma {
namespace {

struct NamedCourse {
  std::string_view name;
  Course course;
};

constexpr std::array<NamedCourse, 4> kCourses{{
    {"adjacent-pace", {.subject = Subject::Pace, .hop = Hop::Adjacent, .rounds = 1200, .seed = 1}},
    {"adjacent-duel", {.subject = Subject::Duel, .hop = Hop::Adjacent, .rounds = 3000, .seed = 2}},
    {"long-pace", {.subject = Subject::Pace, .hop = Hop::Long, .rounds = 900, .seed = 3}},
    {"long-duel", {.subject = Subject::Duel, .hop = Hop::Long, .rounds = 800, .seed = 4}},
}};

/// Trains the named networks, or all if none is named. The others are read from the directory.
void remake(const std::string& directory, const std::vector<std::string_view>& names) {
  for (const std::string_view name : names) {
    if (std::none_of(kCourses.begin(), kCourses.end(),
                     [&](const auto& known) { return known.name == name; })) {
      throw std::runtime_error(
          fmt::format("there is no network {}; use the name of a file without .bin", name));
    }
  }
  const auto networks = std::make_unique<Networks>();
  for (const NamedCourse& named : kCourses) {
    Network& network = named.course.subject == Subject::Pace ? networks->pace : networks->duel;
    const std::string path = fmt::format("{}/{}.bin", directory, named.name);
    if (!names.empty() && std::find(names.begin(), names.end(), named.name) == names.end()) {
      const std::string bytes = readFile(path, sizeof network + 1);
      if (bytes.size() != sizeof network) throw std::runtime_error(path + " is not a network; train it too");
      std::memcpy(&network, bytes.data(), sizeof network);
      continue;
    }
    train(named.course, *networks, [&](int round, float error) {
      if (round % (named.course.rounds / 10) != 0) return;
      fmt::print(stderr, "{}: round {} of {}, mean squared error {:.4f}\n", named.name, round,
                 named.course.rounds, error);
    });
    writeFileAtomically(path, {reinterpret_cast<const char*>(&network), sizeof network});
  }
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** words) {
  if (count < 2) {
    fmt::print(stderr, "usage: train DIRECTORY [NETWORK...]\n");
    return 2;
  }
  try {
    sternhalma::remake(words[1], {words + 2, words + count});
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "train: {}\n", error.what());
    return 1;
  }
}
