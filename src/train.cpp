// The program behind `make weights`: train DIRECTORY [NETWORK...]

#include <fmt/core.h>

#include <algorithm>

#include "os/files.h"
#include "trainer/training.h"

namespace sternhalma {
namespace {

struct NamedCourse {
  std::string_view name;
  Course course;
};

constexpr std::array<NamedCourse, 6> kCourses{{
    {"adjacent-pace", {.subject = Subject::Pace, .hop = Hop::Adjacent, .rounds = 900, .seed = 1}},
    {"adjacent-duel", {.subject = Subject::Duel, .hop = Hop::Adjacent, .rounds = 2400, .seed = 2}},
    {"long-pace", {.subject = Subject::Pace, .hop = Hop::Long, .rounds = 600, .seed = 3}},
    {"long-duel", {.subject = Subject::Duel, .hop = Hop::Long, .rounds = 500, .seed = 4}},
    {"adjacent-handicap", {.subject = Subject::Handicap, .hop = Hop::Adjacent, .rounds = 600, .seed = 5}},
    {"long-handicap", {.subject = Subject::Handicap, .hop = Hop::Long, .rounds = 400, .seed = 6}},
}};

/// Trains the named networks, or all if none is named.
void remake(const std::string& directory, const std::vector<std::string_view>& names) {
  for (const std::string_view name : names) {
    if (std::none_of(kCourses.begin(), kCourses.end(),
                     [&](const auto& known) { return known.name == name; })) {
      throw std::runtime_error(
          fmt::format("there is no network {}; use the name of a file without .bin", name));
    }
  }
  for (const NamedCourse& named : kCourses) {
    if (!names.empty() && std::find(names.begin(), names.end(), named.name) == names.end()) continue;
    const auto network = train(named.course, [&](int round, float error) {
      if (round % (named.course.rounds / 10) != 0) return;
      fmt::print(stderr, "{}: round {} of {}, mean squared error {:.4f}\n", named.name, round,
                 named.course.rounds, error);
    });
    writeFileAtomically(fmt::format("{}/{}.bin", directory, named.name),
                        {reinterpret_cast<const char*>(network.get()), sizeof(Network)});
  }
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** words) {
  if (count < 2) {
    std::fputs("usage: train DIRECTORY [NETWORK...]\n", stderr);
    return 2;
  }
  try {
    sternhalma::remake(words[1], {words + 2, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
  }
}
