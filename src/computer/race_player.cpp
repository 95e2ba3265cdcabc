#include "computer/race_player.h"

#include "computer/duel_search.h"
#include "computer/judge.h"
#include "computer/random.h"
#include "computer/solver.h"
#include "computer/table_search.h"

namespace sternhalma {
namespace {

/// How a level plays a race.
struct RaceSkill {
  int sight;  ///< It sees no move whose ends are more steps apart than this.
  int blur;   ///< The most by which it overrates a move forward.
  int nodes;  ///< With none, it only looks at its own next move.
};

RaceSkill raceSkill(int level) {
  constexpr std::array<RaceSkill, kTopLevel> kSkills{{
      {2, 2 * kOneMove, 0},
      {4, kOneMove, 0},
      {16, kOneMove, 0},
      {16, kOneMove / 8, 0},
      {16, 0, 2000},
      {16, 0, 0},
  }};
  return kSkills[level - 1];
}

SearchLimits limitsAtLevel(int level, SearchLimits limits) {
  constexpr std::chrono::milliseconds kTopLevelTime(2000);
  if (level < kTopLevel) {
    const std::uint64_t nodes = raceSkill(level).nodes;
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
  } else if (!limits.movetime && !limits.depth && !limits.nodes && !limits.infinite) {
    limits.movetime = kTopLevelTime;
  }
  return limits;
}

/// Narrows the moves to one that finishes, or that ends a run of idle turns, if there is one.
void takeWhatIsDue(const Race& race, Candidates& moves) {
  const int lost = race.distance(race.player()) - race.standing().lowestDistance(race.player());
  if (race.isImpatient() && moves.front().gain() <= lost) {
    const Candidates plan = findProgress(race);
    if (!plan.empty()) moves = {plan.front()};
  }
  Candidates all;
  Race(race).listMoves(all, RaceBoard::kAnyLoss);
  const auto last =
      std::find_if(all.begin(), all.end(), [&](const auto& move) { return race.finishesWith(move); });
  if (last != all.end()) moves = {*last};
}

/// The line as far as it can be played in the game, with every hop.
std::vector<Move> spellOut(const Game& game, const Candidates& line) {
  Game ahead({game.rules(), game.seats(), game.position()});
  std::vector<Move> moves;
  for (const Candidate& move : line) {
    if (ahead.play(endsOf(move))) break;
    moves.push_back(ahead.history().back().move);
  }
  return moves;
}

}  // namespace

Move RacePlayer::choose(const Game& game, const SearchLimits& limits, const SearchListener& listener) {
  Budget budget(limitsAtLevel(options_.level, limits));
  FindingListener report;
  if (listener) {
    report = [&](const Finding& found) {
      listener({found.depth, found.score * 100 / kOneMove, budget.nodes() + found.helperNodes,
                budget.elapsed(), spellOut(game, found.line)});
    };
  }
  const Finding found = think(game, budget, report);
  if (report) report(found);
  Move move = endsOf(found.line.front());
  game.check(move);
  return move;
}

Finding RacePlayer::think(const Game& game, Budget& budget, const FindingListener& listener) {
  const RaceSkill skill = raceSkill(options_.level);
  Race race(game, options_.cpuPath);
  Candidates roots;
  race.listCandidates(roots);
  takeWhatIsDue(race, roots);
  preferMoves(roots, [&](const Candidate& move) { return stepsBetween(move.from, move.to) <= skill.sight; });
  Judge(race).rate(race, roots);
  SplitMix random(SplitMix(options_.seed).next() ^ (race.key() + game.plies()));
  for (Candidate& move : roots) move.score += move.gain() > 0 ? random.below(skill.blur) : 0;
  sortByScore(roots);
  if (budget.spend() && roots.size() > 1) {
    if (auto solved = solve(race, roots, budget, listener)) return *solved;
    return search(race, roots, budget, listener);
  }
  return {{roots.front()}, roots.front().score};
}

std::optional<Finding> RacePlayer::solve(const Race& race, const Candidates& roots, Budget& budget,
                                         const FindingListener& listener) {
  if (!race.hasPassed(race.player())) return std::nullopt;
  const int rivalPace =
      race.seats().count() == 2 ? Judge(race).pace(race, 1 - race.player()) + kOneMove / 2 : 0;
  Finding found;
  const auto note = [&](const Candidates& plan, int depth) {
    found = {plan, static_cast<int>(1 - std::ssize(plan)) * kOneMove - rivalPace, depth};
  };
  Candidates& kept = plans_[race.player()];
  const Candidates plan = solveRace(race, roots, kept, budget, [&](const Candidates& better, int depth) {
    note(better, depth);
    if (listener) listener(found);
  });
  if (plan.empty()) return std::nullopt;
  if (options_.level == kTopLevel) kept.assign(plan.begin() + 1, plan.end());
  note(plan, found.depth);
  return found;
}

Finding RacePlayer::search(const Race& race, const Candidates& roots, Budget& budget,
                           const FindingListener& listener) {
  if (race.seats().count() != 2) return searchTable(race, roots, budget, listener);
  if (options_.level < kTopLevel) {
    Transpositions known(64 << 10);
    return searchDuel(race, roots, known, 1, budget, listener);
  }
  if (!knownSetup_ || knownSetup_->rules != race.rules() || knownSetup_->seats != race.seats()) {
    known_.reset();
    known_.emplace(static_cast<std::size_t>(std::max(1, options_.hashMiB)) << 20);
    knownSetup_ = {race.rules(), race.seats()};
  }
  return searchDuel(race, roots, *known_, options_.threads, budget, listener);
}

}  // namespace sternhalma
