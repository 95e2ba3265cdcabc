#include "computer/engine/capture/player.h"

#include <algorithm>
#include <climits>
#include <mutex>
#include <numeric>

#include "computer/engine/budget.h"
#include "computer/engine/capture/search.h"
#include "computer/engine/levels.h"

namespace sternhalma::computer {
namespace {

class CandidateFinder {
 public:
  CandidateFinder(const Game& game, Budget& budget) : generator_(game), budget_(budget) {}

  std::vector<CaptureCandidate> find(Bitboard pieces) {
    for (const CaptureHop* hop : generator_.hopsOf({pieces})) {
      move_.route = {hop->from};
      workLeft_ = kWorkForEachFirstHop;
      follow(hop, pieces);
    }
    std::ranges::stable_sort(found_, std::greater(), [](const auto& one) { return one.move.length(); });
    return std::move(found_);
  }

 private:
  static constexpr std::size_t kMostCandidates = 1000;
  static constexpr int kWorkForEachFirstHop = 20'000;

  void follow(const CaptureHop* hop, Bitboard pieces) {
    const CaptureNode node = hop->playedOn(pieces);
    const bool mayWork = budget_.spend() && workLeft_-- > 0;
    if ((!mayWork && !found_.empty()) || seen_.find(node) != nullptr) return;
    seen_.keep(node, true);
    move_.route.push_back(hop->to);
    if (generator_.mayEnd(node) && (found_.size() < kMostCandidates || move_.length() > longest_)) {
      found_.push_back({move_, node.pieces});
      longest_ = std::max(longest_, move_.length());
    }
    for (const CaptureHop* next : generator_.hopsOf(node)) follow(next, node.pieces);
    move_.route.pop_back();
  }

  CaptureGenerator generator_;
  Budget& budget_;
  CaptureTranspositionTable<CaptureNode, bool> seen_{4 * kMostCandidates};
  std::vector<CaptureCandidate> found_;
  Move move_;
  int longest_ = 0;
  int workLeft_ = 0;
};

/// Moves each scored candidate that beats the current leader to the front. A tie leaves the order unchanged,
/// so the result does not depend on which thread finished first.
void bringLeadersForward(std::vector<CaptureCandidate>& candidates, const std::vector<bool>& isScored,
                         const CaptureThreadPool::Bar& bar) {
  for (int index = 1; index < std::ssize(candidates); ++index) {
    const auto one = candidates.begin() + index;
    if (isScored[index] && one->score > bar(*one, candidates.front()))
      std::rotate(candidates.begin(), one, one + 1);
  }
}

constexpr int kWholeCaptureGame = kCapturePieces + 1;

SearchLimits captureLimits(SearchLimits limits, Level level, SplitMix& random) {
  constexpr std::uint64_t kMostNodesBelowTop = 100'000;
  const bool top = level == kTopLevel;
  const int depth = top ? kWholeCaptureGame : (captureSkill(level).depth + random.below(100)) / 100;
  limits.depth = std::min(limits.depth.value_or(INT_MAX), depth);
  limits.nodes = std::min(limits.nodes.value_or(UINT64_MAX),
                          top ? UINT64_MAX : kMostNodesBelowTop * std::max(1, depth - 1));
  return limits;
}

/// Returns the number of slots for the transposition table. The table is no larger than the search can fill,
/// because a larger table would take longer to free.
std::size_t captureSlots(const ComputerOptions& options, const SearchLimits& limits) {
  constexpr std::uint64_t kSlotsInAMiB = (1 << 20) / kLargestCaptureSlot;
  constexpr std::uint64_t kSlotsInAMillisecond = 1000;
  std::uint64_t slots = *limits.nodes / 2;
  if (options.level == kTopLevel) {
    slots = std::min(slots, options.hashMiB * kSlotsInAMiB);
    if (limits.movetime)
      slots = std::min<std::uint64_t>(slots, limits.movetime->count() * kSlotsInAMillisecond);
  }
  return std::max(slots, kSlotsInAMillisecond);
}

class CapturePlayer {
 public:
  CapturePlayer(const Game& game, const ComputerOptions& options, const SearchLimits& limits)
      : random_(options.seed ^ game.position().occupied.hash()),
        limits_(captureLimits(limits, options.level, random_)),
        pool_(game, limits_, options.level == kTopLevel ? options.threads : 1,
              captureSlots(options, limits_)),
        candidates_(captureCandidates(game, pool_.budget())) {
    const auto isAvoided = [&](const CaptureCandidate& one) { return limits.avoids(one.move); };
    if (!std::ranges::all_of(candidates_, isAvoided)) std::erase_if(candidates_, isAvoided);
    if (options.seed != 0) shuffleEquals(options.seed);
    err(captureSkill(options.level));
  }

  /// Runs iterative deepening, and calls `deepened` with each depth that completes.
  void think(const std::function<void(int)>& deepened) {
    for (int depth = 1; depth <= std::max(*limits_.depth, 1); ++depth) {
      const std::uint64_t horizonsBefore = pool_.horizons();
      pool_.searchTo(depth, candidates_,
                     [this](const auto& one, const auto& best) { return scoreToBeat(one, best); });
      if (pool_.isSpent() && depth > 1) return;
      const bool wasSolved = solved_;
      solved_ = pool_.horizons() == horizonsBefore;
      deepened(depth);
      if (wasSolved && solved_) return;
    }
  }

  const CaptureCandidate& best() const { return candidates_.front(); }
  bool isSpent() const { return pool_.isSpent(); }
  SearchReport reportAt(int depth) {
    return {depth, best().score, pool_.nodes(), pool_.budget().elapsed(), {best().move}};
  }

  int exactScore(int taken, Bitboard left, int depth) {
    return pool_.search().scoreAfter(taken, left, depth - 1, INT_MIN);
  }

 private:
  /// Orders chains of equal length by the seed. The search keeps the first of equally good moves, so games
  /// then differ between seeds.
  void shuffleEquals(std::uint64_t seed) {
    std::ranges::stable_sort(candidates_, std::greater(), [seed](const CaptureCandidate& one) {
      return std::pair(one.move.length(), SplitMix(seed ^ one.left.hash()).next());
    });
  }

  /// Drops the chains that the level overlooks, and adds noise to the remaining moves.
  void err(const CaptureSkill& skill) {
    const Perception perception(skill.hopChances, SplitMix(random_).next() + 1);
    const int shortest = candidates_.back().move.length();
    const auto isSeen = [&](const CaptureCandidate& one) { return perception.follows(one.move.route); };
    if (std::ranges::any_of(candidates_, isSeen)) {
      std::erase_if(candidates_, std::not_fn(isSeen));
    } else {
      std::erase_if(candidates_, [&](const CaptureCandidate& one) { return one.move.length() > shortest; });
    }
    for (CaptureCandidate& one : candidates_) one.bonus = random_.below(skill.noise + 1);
  }

  /// Returns the score that `one` must exceed to beat `best`, allowing for each move's random `bonus`. In a
  /// solved position, the bonus only breaks ties.
  int scoreToBeat(const CaptureCandidate& one, const CaptureCandidate& best) const {
    if (solved_) return best.score - (one.bonus > best.bonus ? 1 : 0);
    return best.score + best.bonus - one.bonus;
  }

  SplitMix random_;
  SearchLimits limits_;
  CaptureThreadPool pool_;
  std::vector<CaptureCandidate> candidates_;
  bool solved_ = false;
};

}  // namespace

std::vector<CaptureCandidate> captureCandidates(const Game& game, Budget& budget) {
  return CandidateFinder(game, budget).find(game.position().occupied);
}

CaptureThreadPool::CaptureThreadPool(const Game& game, const SearchLimits& limits, int threads,
                                     std::size_t slots) {
  while (std::ssize(workers_) < threads) {
    Worker& worker = workers_.emplace_back(Worker{Budget(limits)});
    worker.search = makeCaptureSearch(game, worker.budget, slots / threads);
  }
}

void CaptureThreadPool::searchTo(int depth, std::vector<CaptureCandidate>& candidates, const Bar& bar) {
  constexpr int kDepthWorthThreads = 3;
  std::mutex mutex;
  int next = 0;
  std::vector<bool> isScored(candidates.size());
  const CaptureCandidate* best = nullptr;
  const auto barFor = [&](const CaptureCandidate& one) {
    return best == nullptr ? INT_MIN : bar(one, *best);
  };
  runOnThreads(depth < kDepthWorthThreads ? 1 : static_cast<int>(workers_.size()), [&](int number) {
    Worker& worker = workers_[number];
    for (std::unique_lock lock(mutex); next < std::ssize(candidates);) {
      const int index = next++;
      CaptureCandidate& one = candidates[index];
      const int floor = barFor(one);
      lock.unlock();
      const int score = worker.search->scoreAfter(one.move.length(), one.left, depth - 1, floor);
      if (worker.budget.isSpent() && depth > 1) return;
      lock.lock();
      one.score = score;
      isScored[index] = true;
      if (score > barFor(one)) best = &one;
    }
  });
  if (isScored.front()) bringLeadersForward(candidates, isScored, bar);
}

bool CaptureThreadPool::isSpent() const {
  return std::ranges::any_of(workers_, [](const Worker& worker) { return worker.budget.isSpent(); });
}

std::uint64_t CaptureThreadPool::nodes() const {
  return std::accumulate(workers_.begin(), workers_.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Worker& worker) { return sum + worker.budget.nodes(); });
}

std::uint64_t CaptureThreadPool::horizons() const {
  return std::accumulate(
      workers_.begin(), workers_.end(), std::uint64_t{0},
      [](std::uint64_t sum, const Worker& worker) { return sum + worker.search->horizons(); });
}

Move chooseCapture(const Game& game, const ComputerOptions& options, const SearchLimits& limits,
                   const SearchListener& listener) {
  CapturePlayer player(game, options, limits);
  const auto report = [&](int depth) {
    if (listener) listener(player.reportAt(depth));
  };
  int finished = 0;
  player.think([&](int depth) { report(finished = depth); });
  if (player.isSpent()) report(finished);
  return player.best().move;
}

CaptureComparison compareCapture(const Game& game, const Move& played, const SearchLimits& limits) {
  Position after = game.position();
  after.carry(played.from(), played.to());
  CapturePlayer player(game, {}, limits);
  CaptureComparison comparison;
  player.think([&](int depth) {
    const int score = player.exactScore(played.length(), after.occupied - capturedBy(played), depth);
    if (player.isSpent() && depth > 1) return;
    const CaptureCandidate& best = player.best();
    comparison = {score >= best.score ? played : best.move, std::max(score, best.score), score};
  });
  return comparison;
}

}  // namespace sternhalma::computer
