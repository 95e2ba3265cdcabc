// Tunes the constants in engine/tuning.h by play: tune RULES SEATS PAIRS NODES [SEED]
// It is simultaneous perturbation (SPSA). Every pair of games moves each constant a step up for half of the
// table and a step down for the other half, and the constants drift towards the half that did better. It
// prints values to try, which a match must then confirm.
#include <fmt/format.h>

#include <cmath>

#include "computer/arena/match.h"
#include "computer/arena/protocol.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/random.h"
#include "computer/engine/tuning.h"
#include "game/notation/errors.h"
#include "game/notation/rules_text.h"
#include "support/parts.h"

namespace sternhalma {
namespace {

struct TunedConstant {
  std::string_view name;
  int& value;
  int step;  ///< A change that is large enough to show in the results.
  int least;
};

/// The constants of `tuning` that the search of this race uses.
std::vector<TunedConstant> constantsOf(Tuning& tuning, const Race& race) {
  if (race.seats().count() > 2) {
    return {{"exploration", tuning.exploration, 200, 20},
            {"rivalExploration", tuning.rivalExploration, 110, 20},
            {"priorHalving", tuning.priorHalving, 25, 8},
            {"leastSpread", tuning.leastSpread, 150, 32},
            {"spreadPerMove", tuning.spreadPerMove, 15, 0},
            {"trioPercent", tuning.trioPercent, 15, 0},
            {"trioHalving", tuning.trioHalving, 12, 8}};
  }
  AlphaBetaTuning& search = networkKindOf(race) == NetworkKind::Pace ? tuning.paces : tuning.duel;
  return {{"depthStep", search.depthStep, 8, 8},           {"leastReduction", search.leastReduction, 4, 0},
          {"rankReduction", search.rankReduction, 36, 0},  {"scoreReduction", search.scoreReduction, 35, 0},
          {"rootReduction", search.rootReduction, 4, 0},   {"cutReduction", search.cutReduction, 50, 0},
          {"allReduction", search.allReduction, 35, 0},    {"tableWeight", search.tableWeight, 4, 0},
          {"gapExtension", search.gapExtension, 3, 0},     {"futilityMargin", search.futilityMargin, 25, 0},
          {"futilityPerPly", search.futilityPerPly, 8, 0}, {"sideMargin", tuning.sideMargin, 80, 0}};
}

using Sides = std::array<Tuning, 2>;

/// From -1 to 1: how far the seats of side 0 came out ahead of the others.
double playSides(Game game, const Sides& sides, const std::vector<int>& sideOf, std::uint64_t nodes) {
  std::vector<std::unique_ptr<Computer>> players;
  players.reserve(sideOf.size());
  for (const int side : sideOf)
    players.push_back(std::make_unique<Computer>(ComputerOptions{.hashMiB = 2, .tuning = &sides[side]}));
  while (!game.isOver()) game.play(players[game.player()]->choose(game, {.nodes = nodes}));
  const std::vector<int> places = game.places();
  double lead = 0, pairs = 0;
  for (std::size_t seat = 0; seat < places.size(); ++seat) {
    for (std::size_t rival = 0; rival < places.size(); ++rival) {
      if (sideOf[seat] >= sideOf[rival]) continue;
      lead += std::clamp(places[rival] - places[seat], -1, 1);
      ++pairs;
    }
  }
  return lead / pairs;
}

/// Two games from one opening, between which the sides change seats.
double playPair(const Game& opening, const Sides& sides, std::uint64_t nodes, SplitMix& random) {
  const int players = opening.seats().count();
  std::vector<int> sideOf(players);
  for (int seat = 0; seat < players; ++seat) {
    sideOf[seat] = seat % 2;
    std::swap(sideOf[seat], sideOf[random.below(seat + 1)]);
  }
  const double first = playSides(opening, sides, sideOf, nodes);
  for (int& side : sideOf) side = 1 - side;
  return (first + playSides(opening, sides, sideOf, nodes)) / 2;
}

void tune(const Setup& setup, int pairs, std::uint64_t nodes, std::uint64_t seed) {
  if (setup.seats.count() < 2 || setup.rules.stall == 0)
    refuse("it takes two or more players and the stall rule");
  const Game start(setup);
  const Race race(start, fastestCpuPath());
  Sides sides;
  const std::vector<TunedConstant> constants = constantsOf(sides[0], race),
                                   rivals = constantsOf(sides[1], race);
  std::vector<double> values, steps(constants.size());
  for (const TunedConstant& constant : constants) values.push_back(constant.value);
  Openings openings(setup, Openings::usualLength(setup), seed);
  SplitMix random(seed);
  for (int pair = 1; pair <= pairs; ++pair) {
    for (std::size_t at = 0; at < constants.size(); ++at) {
      const TunedConstant& constant = constants[at];
      steps[at] = random.chance(50) ? constant.step : -constant.step;
      constant.value = std::max<int>(constant.least, std::lround(values[at] + steps[at]));
      rivals[at].value = std::max<int>(constant.least, std::lround(values[at] - steps[at]));
    }
    // Chance alone moves a constant by less than a step over the whole run.
    const double rate = 1.8 * (1.1 - static_cast<double>(pair) / pairs) / std::sqrt(pairs);
    const double drift = rate * playPair(openings.next(), sides, nodes, random);
    for (std::size_t at = 0; at < constants.size(); ++at)
      values[at] = std::max<double>(constants[at].least, values[at] + drift * steps[at]);
    if (pair % std::max(1, pairs / 4) != 0 && pair < pairs) continue;
    fmt::print("After {} pairs:", pair);
    for (std::size_t at = 0; at < constants.size(); ++at)
      fmt::print(" {}={:.0f}", constants[at].name, values[at]);
    fmt::print("\n");
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** words) try {
  using namespace sternhalma;
  if (count < 5 || count > 6)
    refuse("write tune RULES SEATS PAIRS NODES [SEED], as in tune classic G,O 1000 3000");
  const Rules rules = readRules(words[1]);
  if (rules.isCapture()) refuse("the capture game has no tuned constants");
  tune(settle({.rules = rules, .seats = readSeats(words[2])}),
       static_cast<int>(readSetting("PAIRS", words[3], 1, 1'000'000)),
       readSetting("NODES", words[4], 1, 1'000'000'000),
       count > 5 ? readSetting("SEED", words[5], 0, kLargestSeed) : 1);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "tune: %s\n", error.what());
  return 1;
}
