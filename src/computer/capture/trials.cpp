#include "computer/capture/trials.h"

#include <algorithm>
#include <climits>

namespace sternhalma {
namespace {

class GreedyPlayout {
 public:
  GreedyPlayout(const Game& game, Budget& budget, std::size_t slots, SplitMix& random)
      : game_(game), generator_(game), budget_(budget), random_(random) {
    if (game.seats().count() == 2) duel_ = makeCaptureDuel(game, budget, slots);
  }

  /// For two, a greedy reply and then a search to `depth`. For more, two greedy rounds.
  int leadAfter(const CaptureCandidate& candidate, int depth) {
    const int players = game_.seats().count();
    auto captures = game_.position().captures;
    captures[game_.player()] += candidate.move.length();
    left_ = candidate.left;
    for (int turn = 1; turn < (duel_ ? 2 : 2 * players); ++turn) {
      longest_ = 0;
      findLongest({left_}, 0);
      captures[(game_.player() + turn) % players] += longest_;
    }
    const int lead = captureLead(captures, players, game_.player());
    if (!duel_) return lead;
    // The search scores for whoever has just moved, and counts in the lead that the game has now.
    return lead - duel_->scoreAfter(0, left_, depth, INT_MIN) +
           captureLead(game_.position().captures, 2, game_.player());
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
  std::unique_ptr<CaptureSearch> duel_;
  Bitboard left_;
  int longest_ = 0;
  int equals_ = 0;
};

struct CaptureTrial {
  CaptureCandidate* candidate;
  std::int64_t sum = 0;
  int weight = 0;

  int mean() const { return static_cast<int>(sum / weight); }
};

}  // namespace

void tryAgainstGreed(std::vector<CaptureCandidate>& candidates, const Game& game, Budget& budget,
                     std::size_t slots, SplitMix& random) {
  constexpr int kRounds = 64;
  constexpr std::ptrdiff_t kFinalists = 8;
  constexpr int kRoundsAtEachDepth = 10;
  GreedyPlayout playout(game, budget, slots, random);
  std::vector<CaptureTrial> trials;
  trials.reserve(candidates.size());
  for (CaptureCandidate& candidate : candidates) trials.push_back({&candidate});
  const auto isBetter = [](const CaptureTrial& a, const CaptureTrial& b) { return a.mean() > b.mean(); };
  // The worse moves drop out round by round, so that most playouts, and the deepest, go to the better ones.
  auto running = std::ssize(trials);
  for (int round = 0; round < kRounds && !budget.isSpent(); ++round) {
    const int stage = round / kRoundsAtEachDepth;
    for (auto trial = trials.begin(); trial != trials.begin() + running; ++trial) {
      const int lead = playout.leadAfter(*trial->candidate, 2 + 2 * stage);
      if (budget.isSpent() && round == 0) return;
      if (budget.isSpent()) break;
      const int weight = game.seats().count() == 2 ? 1 << (2 * stage) : 1;
      trial->sum += weight * lead;
      trial->weight += weight;
    }
    std::stable_sort(trials.begin(), trials.begin() + running, isBetter);
    running = std::min(running, std::max(kFinalists, running * 3 / 4));
  }
  for (const CaptureTrial& trial : trials) trial.candidate->bonus += trial.mean();
}

}  // namespace sternhalma
