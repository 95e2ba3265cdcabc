#include <fmt/core.h>

#include "cli/commands.h"
#include "computer/computer.h"
#include "notation/position_text.h"
#include "notation/rules_text.h"
#include "notation/seats_text.h"
#include "notation/setup_choice.h"
#include "rules/perft.h"

namespace sternhalma {
namespace {

struct BenchSearch {
  std::string_view rules, seats;
  int plies;  ///< Played by level 3 before the search.
  int depth;
};

constexpr BenchSearch kBenchSearches[]{
    {"classic", "G,O", 10, 18},   {"classic", "G,O", 30, 18},   {"hop-across", "G,O", 12, 15},
    {"classic", "GR,OP", 40, 15}, {"xt", "G,R,B,O,P,Y", 60, 6}, {"classic", "G", 12, 6},
};

template <typename Work>
double secondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void benchPerft() {
  constexpr int kDepth = 4, kRuns = 5;
  const Setup setup = settle(
      {.position = readPosition("1/O1/2O/4/8O4/2G2O6/2OO2O4/10/2GG5/2OO6/2G8/2GOGG6/8G4/4/G2/1G/1 1")});
  fmt::print("Perft {} of a middle game, best of {} runs\n", kDepth, kRuns);
  for (const CpuPath path : availableCpuPaths()) {
    std::uint64_t count = 0;
    double seconds = std::numeric_limits<double>::max();
    for (int run = 0; run < kRuns; ++run) {
      seconds = std::min(seconds, secondsFor([&] { count = perft(setup, kDepth, path); }));
    }
    fmt::print("  {:<9}{:>10} moves {:>6.0f} million a second{}\n", cpuPathName(path), count,
               count / seconds / 1e6, path == fastestCpuPath() ? "  (in use)" : "");
  }
}

std::uint64_t benchSearch(const BenchSearch& search) {
  Game game(settle({.rules = readRules(search.rules), .seats = readSeats(search.seats)}));
  while (game.plies() < search.plies) game.play(Computer({.level = 3}).choose(game));
  std::uint64_t nodes = 0;
  const double seconds = secondsFor([&] {
    Computer({}).choose(game, {.depth = search.depth},
                        [&](const SearchReport& report) { nodes = report.nodes; });
  });
  fmt::print("  {:<11}{:<12}depth {:<3}{:>8} nodes {:>6.0f} thousand a second\n", search.rules, search.seats,
             search.depth, nodes, nodes / seconds / 1e3);
  return nodes;
}

}  // namespace

int benchCommand(Arguments& arguments) {
  arguments.footer(
      "The last line is the same on every machine, and changes when the search or its weights do.");
  arguments.parse();

  benchPerft();
  fmt::print("Search, one thread\n");
  std::uint64_t nodes = 0;
  for (const BenchSearch& search : kBenchSearches) nodes += benchSearch(search);
  fmt::print("Nodes: {}\n", nodes);
  return 0;
}

}  // namespace sternhalma
