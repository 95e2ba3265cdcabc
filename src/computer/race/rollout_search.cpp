#include "computer/race/rollout_search.h"

#include <deque>

#include "computer/race/judge.h"
#include "computer/random.h"

namespace sternhalma {
namespace {

/// Effort is counted in fractions of a turn, so that a move can cost more the worse it looks.
constexpr int kTurn = 16;
/// Each depth plays as many rollouts as all before it.
constexpr int kMostRolloutDepth = 14;

/// What it costs that a rival's reply gains a step more than usual.
constexpr int kRivalStep = 14;
constexpr int kUsualGain = 4;

/// One way in which the game might go on.
class Rollout {
 public:
  Rollout(const Race& race, const Habits& habits, Budget& budget)
      : race_(race), judge_(race), habits_(habits), budget_(budget), seat_(race.player()) {}

  /// Every move meets the same random choices in one rollout, so that they are compared fairly.
  void reseed(int number) { seed_ = SplitMix(number).next(); }

  /// The pace that a move turns out to have.
  int outcomeOf(const Candidate& move, int effort, int turn) {
    const Race::UndoState before = race_.play(move);
    const int pace = paceAhead(move.score, effort, turn);
    race_.undo(move, before);
    // The others may well play otherwise, so what lies ahead is not fully believed.
    return move.score + (pace - move.score) * 7 / 8;
  }

 private:
  int paceAhead(int expected, int effort, int turn) {
    if (!budget_.spend()) return expected;
    if (race_.standing().hasFinished(seat_)) return kOneMove / 2;
    if (race_.isOver()) return expected;
    if (race_.player() == seat_) return bestOutcome(effort, turn) - kOneMove;
    const Candidate reply = likelyReply(turn);
    const Race::UndoState before = race_.play(reply);
    const int pace = paceAhead(expected, effort, turn);
    race_.undo(reply, before);
    // Every move is followed by one round of replies at least, so only that round compares fairly.
    return turn == 0 ? pace - (reply.gain() - kUsualGain) * kRivalStep : pace;
  }

  int bestOutcome(int effort, int turn) {
    if (std::ssize(moves_) <= turn) moves_.emplace_back();
    Candidates& moves = moves_[turn];
    race_.listCandidates(moves);
    judge_.ratePaces(race_, moves);
    const int top = bestOf(moves).score;
    int best = top;
    for (int rank = 0; rank < std::ssize(moves); ++rank) {
      std::swap(moves[rank], bestOf(std::span(moves).subspan(rank)));
      const int left = effort - kTurn - rank * kTurn / 2 - (top - moves[rank].score) * 4 * kTurn / kOneMove;
      if (left <= 0) break;
      const int outcome = outcomeOf(moves[rank], left, turn + 1);
      best = rank == 0 ? outcome : std::max(best, outcome);
    }
    return best;
  }

  Candidate likelyReply(int turn) {
    SplitMix random(seed_ + turn * kColourCount + race_.player());
    if (random.chance(habits_[race_.player()])) return greediestMove(race_, replies_, random.next());
    race_.listCandidates(replies_);
    judge_.ratePaces(race_, replies_);
    const std::uint64_t seed = random.next();
    for (Candidate& move : replies_) move.score += move.tieBreak(seed) / 4;
    return bestOf(replies_);
  }

  Race race_;
  Judge judge_;
  Habits habits_;
  Budget& budget_;
  int seat_;
  std::uint64_t seed_ = 0;
  std::deque<Candidates> moves_;  ///< One list for each of the player's turns.
  Candidates replies_;
};

/// A move is dropped once its average is this much behind the best, divided by the depth.
constexpr int kDoubt = 800;

struct Contender {
  Candidate move;
  int total;  ///< Its rating, and its outcome in each rollout so far.
};

}  // namespace

Finding searchByRollouts(const Race& race, const Habits& habits, const Candidates& roots, Budget& budget,
                         const FindingListener& listener) {
  Rollout rollout(race, habits, budget);
  Finding found{{roots.front()}, roots.front().score};
  std::vector<Contender> field;
  for (const Candidate& move : roots) field.push_back({move, move.score});
  int counted = 1;
  for (int depth = 2; depth <= kMostRolloutDepth && budget.allowsDepth(depth); ++depth) {
    const int hopeless = field.front().total - counted * (kDoubt / depth);
    std::erase_if(field, [&](const Contender& contender) { return contender.total < hopeless; });
    if (field.size() == 1 && roots.size() > 1 && depth > 2) break;
    for (const int last = 2 * counted; counted < last;) {
      rollout.reseed(counted);
      const int effort = kTurn + depth * kTurn * 5 / 8;
      for (Contender& contender : field) contender.total += rollout.outcomeOf(contender.move, effort, 0);
      if (budget.isSpent()) return found;
      ++counted;
      std::stable_sort(field.begin(), field.end(),
                       [](const auto& a, const auto& b) { return a.total > b.total; });
      found = {{field.front().move}, field.front().total / counted, found.depth};
    }
    found.depth = depth;
    if (listener) listener(found);
  }
  return found;
}

}  // namespace sternhalma
