#include "computer/capture_trials.h"

#include <algorithm>

namespace sternhalma {
namespace {

class GreedyPlayout {
 public:
  GreedyPlayout(const Game& game, Budget& budget, SplitMix& random)
      : game_(game), generator_(game), budget_(budget), random_(random) {}

  int leadAfter(const CaptureCandidate& candidate) {
    const int players = game_.seats().count();
    auto captures = game_.position().captures;
    captures[game_.player()] += candidate.move.length();
    left_ = candidate.left;
    for (int turn = 1; turn < 2 * players; ++turn) {
      longest_ = 0;
      findLongest({left_}, 0);
      captures[(game_.player() + turn) % players] += longest_;
    }
    return captureLead(captures, players, game_.player());
  }

 private:
  void findLongest(CaptureNode node, int taken) {
    if (!budget_.spend()) return;
    if (generator_.mayEnd(node) && taken >= longest_) {
      equals_ = taken > longest_ ? 1 : equals_ + 1;
      longest_ = taken;
      if (random_.below(equals_) == 0) left_ = node.pieces;
    }
    for (const CaptureHop* hop : generator_.hopsOf(node)) findLongest(hop->playedOn(node.pieces), taken + 1);
  }

  const Game& game_;
  CaptureGenerator generator_;
  Budget& budget_;
  SplitMix& random_;
  Bitboard left_;
  int longest_ = 0;
  int equals_ = 0;
};

struct CaptureTrial {
  CaptureCandidate* candidate;
  int sum = 0;
  int playouts = 0;

  int mean() const { return sum / playouts; }
};

}  // namespace

void tryAgainstGreed(std::vector<CaptureCandidate>& candidates, const Game& game, Budget& budget,
                     SplitMix& random) {
  constexpr int kMostPlayouts = 64;
  constexpr std::ptrdiff_t kFinalists = 8;
  GreedyPlayout playout(game, budget, random);
  std::vector<CaptureTrial> trials;
  for (CaptureCandidate& candidate : candidates) trials.push_back({&candidate});
  const auto isBetter = [](const CaptureTrial& a, const CaptureTrial& b) { return a.mean() > b.mean(); };
  // The worse moves drop out round by round, so that most playouts go to the better ones.
  auto running = std::ssize(trials);
  for (int round = 0; round < kMostPlayouts && (round == 0 || !budget.isHalfSpent()); ++round) {
    for (auto trial = trials.begin(); trial != trials.begin() + running; ++trial) {
      trial->sum += playout.leadAfter(*trial->candidate);
      ++trial->playouts;
    }
    if (budget.isSpent()) return;
    std::stable_sort(trials.begin(), trials.begin() + running, isBetter);
    running = std::min(running, std::max(kFinalists, running * 3 / 4));
  }
  for (const CaptureTrial& trial : trials) trial.candidate->luck += trial.mean();
}

}  // namespace sternhalma
