#include "computer/capture/crew.h"

#include <climits>
#include <mutex>
#include <numeric>

#include "computer/helpers.h"

namespace sternhalma {

CaptureCrew::CaptureCrew(const Game& game, const SearchLimits& limits, int threads, std::size_t slots) {
  while (std::ssize(hands_) < threads) {
    Hand& hand = hands_.emplace_back(Hand{Budget(limits)});
    hand.search = makeCaptureSearch(game, hand.budget, slots / threads);
  }
}

void CaptureCrew::searchTo(int depth, std::vector<CaptureCandidate>& candidates, const Bar& bar) {
  constexpr int kDepthWorthThreads = 3;
  std::mutex mutex;
  int next = 0;
  std::vector<int> leaders;  // Each was the best when its search ended.
  bool hasOldBest = false;
  const auto barFor = [&](const CaptureCandidate& one) {
    return leaders.empty() ? INT_MIN : bar(one, candidates[leaders.back()]);
  };
  workTogether(depth < kDepthWorthThreads ? 1 : static_cast<int>(hands_.size()), [&](int number) {
    Hand& hand = hands_[number];
    for (std::unique_lock lock(mutex); next < std::ssize(candidates);) {
      const int index = next++;
      CaptureCandidate& one = candidates[index];
      const int floor = barFor(one);
      lock.unlock();
      const int score = hand.search->scoreAfter(one.move.length(), one.left, depth - 1, floor);
      if (hand.budget.isSpent() && depth > 1) return;
      lock.lock();
      one.score = score;
      if (score > barFor(one)) leaders.push_back(index);
      hasOldBest = hasOldBest || index == 0;
    }
  });
  if (!hasOldBest) return;
  std::vector<CaptureCandidate> sorted;
  for (auto leader = leaders.rbegin(); leader != leaders.rend(); ++leader)
    sorted.push_back(std::move(candidates[*leader]));
  for (int index = 0; index < std::ssize(candidates); ++index) {
    if (std::count(leaders.begin(), leaders.end(), index) == 0)
      sorted.push_back(std::move(candidates[index]));
  }
  candidates = std::move(sorted);
}

bool CaptureCrew::isSpent() const {
  return std::any_of(hands_.begin(), hands_.end(), [](const Hand& hand) { return hand.budget.isSpent(); });
}

std::uint64_t CaptureCrew::nodes() const {
  return std::accumulate(hands_.begin(), hands_.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Hand& hand) { return sum + hand.budget.nodes(); });
}

std::uint64_t CaptureCrew::horizons() const {
  return std::accumulate(hands_.begin(), hands_.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Hand& hand) { return sum + hand.search->horizons(); });
}

}  // namespace sternhalma
