#include "computer/race/solver.h"

#include "computer/race/beam.h"

namespace sternhalma {
namespace {

bool containsMove(const Candidates& moves, const Candidate& wanted) {
  return std::any_of(moves.begin(), moves.end(), [&](const Candidate& move) {
    return move.sameMove(wanted) && move.colour == wanted.colour;
  });
}

bool stillFinishes(const Race& start, Candidates moves, const Candidates& plan) {
  Race race = start;
  for (const Candidate& move : plan) {
    if (!containsMove(moves, move)) return false;
    if (&move == &plan.back()) return race.finishesWith(move);
    race.carry(move.colour, move.from, move.to);
    race.listMoves(moves, 0);
  }
  return false;
}

struct BeamRun {
  Beam::Guide guide;
  int width;
};

/// In the order of their cost.
constexpr BeamRun kBeamRuns[]{
    {Beam::Guide::Pace, 2},          {Beam::Guide::Pace, 8},    {Beam::Guide::Pace, 24},
    {Beam::Guide::Pace, 80},         {Beam::Guide::Pace, 250},  {Beam::Guide::Pace, 800},
    {Beam::Guide::Distance, 15'000}, {Beam::Guide::Pace, 6000}, {Beam::Guide::Distance, 35'000},
};

/// A short plan is found by a narrow beam, and the memory that a beam takes grows with its length.
int widestBeamFor(int length) { return std::min(64 * length * length, (1 << 20) / length); }

}  // namespace

Candidates solveRace(const Race& race, const Candidates& roots, const Candidates& known, Budget& budget,
                     const std::function<void(const Candidates&, int)>& listener) {
  constexpr int kWidestWithoutPlan = 64;
  const int longest = 6 * race.rules().pieces * race.seats().sets();
  Candidates plan = stillFinishes(race, roots, known) ? known : Candidates();
  Beam beam(race, Beam::Aim::Finish, budget);
  int depth = 0;
  for (const BeamRun& run : kBeamRuns) {
    const int length = static_cast<int>(plan.size());
    if (!budget.allowsDepth(++depth) || length == 1) break;
    if (run.width > (plan.empty() ? kWidestWithoutPlan : widestBeamFor(length))) continue;
    Candidates shorter = beam.run(roots, run.guide, run.width, plan.empty() ? longest : length - 1);
    if (!shorter.empty()) plan = std::move(shorter);
    if (budget.isSpent()) break;
    if (listener && !plan.empty()) listener(plan, depth);
    if (beam.wasExhaustive()) break;
  }
  return plan;
}

Finding findingOf(const Race& race, const Candidates& plan, int depth) {
  const int rivalPace =
      race.seats().count() == 2 ? Judge(race).pace(race, 1 - race.player()) + kOneMove / 2 : 0;
  return {plan, static_cast<int>(1 - std::ssize(plan)) * kOneMove - rivalPace, depth};
}

Candidates findProgress(const Race& race) {
  constexpr int kWidth = 100, kLongest = 6;
  Candidates roots;
  Race(race).listMoves(roots, RaceBoard::kAnyLoss);
  Budget unlimited({});
  return Beam(race, Beam::Aim::Progress, unlimited).run(roots, Beam::Guide::Distance, kWidth, kLongest);
}

}  // namespace sternhalma
