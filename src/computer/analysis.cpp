#include "computer/analysis.h"

#include "computer/capture/player.h"
#include "computer/race/judge.h"
#include "computer/race/manners.h"
#include "computer/race/player.h"

namespace sternhalma {
namespace {

MoveAnalysis analyseRaceMove(const Game& game, const Move& played, const std::atomic<bool>* stop) {
  constexpr std::uint64_t kNodes = 30'000;
  const Race race(game, fastestCpuPath());
  if (played.isPass()) return {played};
  const Candidate move{played.from(), played.to(), *game.position().colourAt(played.from())};
  if (race.finishesWith(move)) return {played};

  RacePlayer analyst({.hashMiB = 1});
  Budget wide({.nodes = kNodes, .stop = stop});
  const Finding best = analyst.examine(game, movesWorthPlaying(race), wide);
  if (best.line.front().sameMove(move)) return {played};
  Budget asDeep({.depth = best.depth, .nodes = kNodes, .stop = stop});
  const int cost = hundredths(best.score - analyst.examine(game, {move}, asDeep).score);
  if (cost <= 0) return {played};
  Move better = endsOf(best.line.front());
  game.check(better);
  return {better, cost};
}

}  // namespace

MoveAnalysis analyseMove(const Game& game, const Move& played, const std::atomic<bool>* stop) {
  if (!game.rules().isCapture()) return analyseRaceMove(game, played, stop);
  const CaptureComparison compared = compareCapture(game, played, {.nodes = 300'000, .stop = stop});
  if (compared.bestScore <= compared.playedScore) return {played};
  return {compared.best, compared.bestScore - compared.playedScore};
}

std::vector<int> outlookOf(const Game& game) {
  std::vector<int> outlook(game.seats().count());
  if (game.rules().isCapture()) {
    for (int seat = 0; seat < game.seats().count(); ++seat)
      outlook[seat] = 100 * game.position().captures[seat];
    return outlook;
  }
  const Race race(game, fastestCpuPath());
  Judge judge(race);
  for (int seat = 0; seat < game.seats().count(); ++seat) outlook[seat] = -judge.pace(race, seat);
  if (game.seats().count() == 2 && !race.isOver()) {
    // A short search knows the gap between two players better than their paces do.
    Budget budget({.nodes = 2000});
    const int lead = RacePlayer({.hashMiB = 1}).examine(game, movesWorthPlaying(race), budget).score;
    const int sum = outlook[0] + outlook[1];
    outlook[game.player()] = (sum - lead + kOneMove / 2) / 2;
    outlook[1 - game.player()] = sum - outlook[game.player()];
  }
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    outlook[seat] = game.standing().hasFinished(seat) ? 0 : hundredths(std::max(outlook[seat], kOneMove));
  }
  return outlook;
}

}  // namespace sternhalma
