#include "computer/manners.h"

#include "computer/solver.h"

namespace sternhalma {

Candidates movesWorthPlaying(const Race& race) {
  Race scratch = race;
  Candidates moves;
  scratch.listMoves(moves, RaceBoard::kAnyLoss);
  for (const Candidate& move : moves) {
    if (race.finishesWith(move)) return {move};
  }
  scratch.listCandidates(moves);
  const int lost = race.distance(race.player()) - race.standing().lowestDistance(race.player());
  if (race.isImpatient() && moves.front().gain() <= lost) {
    const Candidates plan = findProgress(race);
    if (!plan.empty()) return {plan.front()};
  }
  return moves;
}

}  // namespace sternhalma
