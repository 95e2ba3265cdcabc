// Fits the model of winning chances, and measures it. Everything is seeded and bounded by nodes.
// `bench_chances fit` prints src/coach/teach/data/chances.inc.
// `bench_chances [GAMES]` checks the calibration on other games than those of the fit.
// `bench_chances blunders [GAMES]` counts how often a review names a planted blunder first.

#include "coach/teach/chances.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "coach/teach/findings.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/random.h"
#include "game/notation/rules_text.h"
#include "support/parts.h"

namespace sternhalma {
namespace {

/// The first seeds of the games that are fitted, and of those that are measured.
constexpr int kFittedSeeds = 1'000'000, kMeasuredSeeds = 2'000'000;

Setup setupFor(std::string_view rules, int players) {
  return settle({.rules = readRules(rules), .players = players});
}

Move moveIn(const Record& record, std::uint64_t seed) {
  const int seat = record.game.player();
  return Computer({.level = record.players[seat].level, .hashMiB = 1, .seed = seed * kMostPlayers + seat})
      .choose(record.game);
}

void playOut(Record& record, std::uint64_t seed) {
  while (!record.game.isOver()) record.game.play(moveIn(record, seed));
}

/// A position, with each seat's share of the win in the game that it came from.
struct Sample {
  Prospects prospects;
  std::vector<double> won;
};

/// Plays games between levels from 0.1 to 5, most of them within a level of each other. Samples positions
/// from the whole of each game.
std::vector<Sample> samplesOf(const Setup& setup, int firstSeed, int games) {
  constexpr int kSamplesOfAGame = 12;
  constexpr std::array kGaps{-20, -10, -5, -5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 5, 10};
  std::vector<Sample> samples;
  for (int seed = firstSeed; seed < firstSeed + games; ++seed) {
    SplitMix random(seed);
    Record record{Game(setup)};
    const int middle = 5 * random.below(11);
    for (Player& player : record.players)
      player = Player::computer(Level::ofTenths(std::min(50, middle + kGaps[random.below(kGaps.size())])));
    playOut(record, seed);
    const std::vector<double> won = chancesOf(prospectsOf(record.game, record.players));
    const int plies = record.game.plies();
    for (int part = kSamplesOfAGame - 1; part >= 0; --part) {
      record.game.rewind((part * plies + random.below(plies)) / kSamplesOfAGame);
      samples.push_back({prospectsOf(record.game, record.players), won});
    }
  }
  return samples;
}

double logLoss(const std::vector<Sample>& samples, const ChanceModel& model) {
  double loss = 0;
  for (const Sample& sample : samples) {
    const std::vector<double> chances = chancesOf(sample.prospects, model);
    for (std::size_t seat = 0; seat < chances.size(); ++seat) {
      if (sample.won[seat] > 0) loss -= sample.won[seat] * std::log(chances[seat] + 1e-6);
    }
  }
  return loss / static_cast<double>(samples.size());
}

/// Finds the likeliest model by scaling one constant at a time, in ever smaller steps. The constants that are
/// scaled include the gaps between the levels' waste, so that a higher level always wastes less.
ChanceModel fitted(const std::vector<Sample>& samples) {
  constexpr int kGaps = kFittedLevels.size() - 2;
  std::array<double, kGaps + 4> constants{1.5, 0.2, 0.3, 0.2, 0.2, 0.1, 0.01, 0.02, 2, 0.7};
  const auto model = [&] {
    ChanceModel made{{}, constants[kGaps], constants[kGaps + 1], constants[kGaps + 2], constants[kGaps + 3]};
    for (int level = kGaps - 1; level >= 0; --level)
      made.waste[level] = made.waste[level + 1] + constants[level];
    // Level 6 is too slow to fit. Its gain over level 5 is taken to be a third of level 5's over level 4.
    made.waste.back() = -constants[kGaps - 1] / 3;
    return made;
  };
  double least = logLoss(samples, model());
  for (const double step : {1.5, 1.5, 1.2, 1.2, 1.2, 1.07, 1.07, 1.07, 1.03, 1.03}) {
    for (double& constant : constants) {
      for (const double factor : {step, 1 / step}) {
        for (bool gains = true; gains;) {
          constant *= factor;
          const double loss = logLoss(samples, model());
          gains = loss < least - 1e-5;
          gains ? least = loss : constant /= factor;
        }
      }
    }
  }
  return model();
}

void fit() {
  struct Source {
    const char* rules;
    int players, games;
  };
  fmt::print("// Written by `make chances`. Each row is a ChanceModel, in the order of ChanceKind.\n");
  for (const Source source : {Source{"classic", 2, 2000},
                              {"classic", 4, 3000},
                              {"hop-across", 2, 1000},
                              {"hop-across", 4, 1500},
                              {"capture", 2, 1000}}) {
    const ChanceModel model =
        fitted(samplesOf(setupFor(source.rules, source.players), kFittedSeeds, source.games));
    fmt::print("{{{{{:.3f}}}, {:.3g}, {:.3g}, {:.3g}, {:.3g}}},\n", fmt::join(model.waste, ", "),
               model.fixedVariance, model.variancePerMove, model.variancePerWaste, model.damping);
    std::fflush(stdout);
  }
}

/// Sorts the predictions into tenths, and prints by how many points each tenth's wins exceed its predictions.
void calibrate(std::string_view rules, int players, int games) {
  std::array<double, 10> counts{}, surplus{};
  for (const Sample& sample : samplesOf(setupFor(rules, players), kMeasuredSeeds, games)) {
    const std::vector<double> chances = chancesOf(sample.prospects);
    for (int seat = 0; seat < players; ++seat) {
      const int tenth = std::min(9, static_cast<int>(10 * chances[seat]));
      ++counts[tenth];
      surplus[tenth] += 100 * (sample.won[seat] - chances[seat]);
    }
  }
  for (int tenth = 0; tenth < 10; ++tenth) surplus[tenth] /= std::max(1.0, counts[tenth]);
  fmt::print("  {:<18}for {}, {:>4} games: {:+5.1f}\n", rules, players, games, fmt::join(surplus, " "));
  std::fflush(stdout);
}

void calibrateAll(int games) {
  fmt::print("Wins minus chances in each tenth, in points; the target is within 5 for two and four\n");
  for (const int players : {2, 4}) calibrate("classic", players, games);
  for (const int players : {3, 6}) calibrate("classic", players, games / 5);
  calibrate("classic,teams=yes", 4, games / 5);
  for (const char* rules : {"hop-across", "capture"}) {
    for (const int players : {2, 4}) calibrate(rules, players, games / 5);
  }
}

/// Plays a game between equals in which one move, in rounds 6 to 25, is the one that the network rates worst.
/// Returns whether the review names that move first, or nothing if the mover's chances were not 40 to 60%
/// before it.
std::optional<bool> namesBlunder(Level level, int seed) {
  Record record{Game(setupFor("classic", 2)), std::vector(2, Player::computer(level))};
  Game& game = record.game;
  const int planted = 10 + SplitMix(seed).below(40);
  while (game.plies() < planted) game.play(moveIn(record, seed));
  const int seat = game.player();
  if (std::abs(chancesOf(prospectsOf(game, record.players))[seat] - 0.5) > 0.1) return std::nullopt;
  Race race(game, fastestCpuPath());
  Candidates moves;
  race.listMoves(moves, RaceBoard::kAnyLoss);
  RaceEvaluator(race).rate(race, moves);
  game.play(endsOf(std::ranges::min(moves, {}, &Candidate::score)));
  playOut(record, seed);
  Findings findings(record);
  for (const int ply : findings.movesOf({seat})) findings.add(examinePosition(record, ply));
  const std::vector<int> decisive = findings.decisiveOf({seat});
  return !decisive.empty() && decisive.front() == planted;
}

void plantBlunders(int games) {
  fmt::print("Planted blunders that are named first; the target is 90%\n");
  for (const Level level : {3, 4, 5}) {
    int named = 0;
    for (int played = 0, seed = kMeasuredSeeds; played < games; ++seed) {
      const std::optional<bool> isNamed = namesBlunder(level, seed);
      played += isNamed ? 1 : 0;
      named += isNamed.value_or(false) ? 1 : 0;
    }
    fmt::print("  level {}: {} of {}\n", level.whole(), named, games);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** arguments) try {
  const std::string_view word = count > 1 ? arguments[1] : "";
  if (word == "fit") {
    sternhalma::fit();
  } else if (word == "blunders") {
    sternhalma::plantBlunders(count > 2 ? std::stoi(arguments[2]) : 40);
  } else {
    sternhalma::calibrateAll(count > 1 ? std::stoi(arguments[1]) : 1500);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_chances: %s\n", error.what());
  return 1;
}
