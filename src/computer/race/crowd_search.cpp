#include "computer/race/crowd_search.h"

#include <cmath>

#include "computer/race/prospects.h"

namespace sternhalma {
namespace {

/// Each depth plays as many lines as all before it.
constexpr int kDeepestCrowd = 24;
constexpr std::int16_t kNoMoreMoves = std::numeric_limits<std::int16_t>::min();

/// A move, and the position after it. Its children are made one by one, in the order of their ratings.
struct CrowdNode {
  std::int64_t worth = 0;  ///< To the player who made the move, summed over its visits.
  std::uint32_t visits = 0;
  std::uint32_t child = 0, sibling = 0;  ///< Its first child, and its parent's next; or 0.
  RatedMove move{};
  std::uint16_t weight = 0;  ///< The share of attention that the move's rating gives it.
  std::uint16_t nextWeight = 0;
  std::int16_t nextScore = 0;  ///< These two are for the child that would be made next.
};

static_assert(sizeof(CrowdNode) == kBytesForALine);

class CrowdSearch {
 public:
  CrowdSearch(const Race& race, const Candidates& roots, Shortlists& shortlists, std::size_t mostLines,
              const Tuning& tuning, Budget& budget)
      : race_(race),
        sieve_(race, tuning),
        prospects_(race, tuning),
        shortlists_(shortlists),
        tuning_(tuning),
        budget_(budget),
        seat_(race.player()),
        room_(mostLines + 1),
        arrivalSums_(roots.size()) {
    for (const Candidate& move : roots) roots_.push_back(RatedMove::of(move));
    nodes_.reserve(room_);
    nodes_.emplace_back();
  }

  bool isFull() const { return nodes_.size() >= room_; }

  /// Plays one line down the tree and a round beyond it, and tells each move on it how its player fared.
  void playLine() {
    arrivals_ = prospects_.arrivals();
    turns_ = {};
    const std::size_t known = nodes_.size();
    std::uint32_t at = 0;
    int first = 0;
    while (!race_.isOver() && nodes_.size() == known) {
      const auto [child, rank] = select(at);
      if (at == 0) first = rank;
      play(at = child, nodes_[child].move);
    }
    budget_.spend();
    for (int left = race_.seats().count(); left > 0 && !race_.isOver() && budget_.spend(); --left)
      play(0, shortlists_.of(race_, sieve_, Sieve::Mesh::Likely).options[0]);
    const SeatScores worth = prospects_.worth(race_, arrivals_);
    // A line that the budget cut short would not compare fairly with the others.
    const int counted = budget_.isSpent() ? 0 : 1;
    for (; !path_.empty(); path_.pop_back()) {
      const Step& step = path_.back();
      race_.undo(step.move, step.before);
      if (step.node == 0) continue;
      nodes_[step.node].visits += counted;
      nodes_[step.node].worth += std::int64_t{counted} * worth[step.before.player];
    }
    nodes_[0].visits += counted;
    arrivalSums_[first] += std::int64_t{counted} * arrivals_[seat_];
  }

  Finding finding(int depth) const {
    if (nodes_[0].visits == 0) return {{race_.moveOf(roots_[0])}, roots_[0].score, depth};
    const auto [best, rank] = favourite(0);
    Finding found{
        {},
        prospects_.arrival(seat_, 1, 0) - static_cast<int>(arrivalSums_[rank] / nodes_[best].visits),
        depth};
    found.worth = static_cast<int>(nodes_[best].worth / nodes_[best].visits);
    Race ahead = race_;
    for (std::uint32_t at = best; at != 0; at = nodes_[at].visits > 1 ? favourite(at).node : 0)
      ahead.play(found.line.emplace_back(ahead.moveOf(nodes_[at].move)));
    return found;
  }

 private:
  struct Step {
    std::uint32_t node;
    Candidate move;
    Race::UndoState before;
  };

  struct Choice {
    std::uint32_t node;
    int rank;
  };

  void play(std::uint32_t node, RatedMove option) {
    const int seat = race_.player();
    const Candidate move = race_.moveOf(option);
    arrivals_[seat] = prospects_.arrival(seat, ++turns_[seat], move.score);
    path_.push_back({node, move, race_.play(move)});
  }

  /// The child that is best for the player to move, if those that have had few visits get the benefit of the
  /// doubt. One that has had none is judged by its rating, and made now.
  Choice select(std::uint32_t at) {
    const CrowdNode& parent = nodes_[at];
    if (parent.child == 0) return {addChild(at, 0, 0), 0};
    const std::int64_t curiosity = race_.player() == seat_ ? tuning_.curiosity : tuning_.rivalCuriosity;
    const std::int64_t urge = curiosity * static_cast<int>(std::sqrt(256.0 * parent.visits));
    constexpr int kFine = 16 * kWholeWeight;
    std::int64_t best = std::numeric_limits<std::int64_t>::min(), surprise = 0, visits = 0;
    Choice chosen{};
    std::uint32_t last = 0;
    int rank = 0;
    for (std::uint32_t child = parent.child; child != 0;
         last = child, child = nodes_[child].sibling, ++rank) {
      const CrowdNode& node = nodes_[child];
      const std::int64_t merit = node.worth * kFine / node.visits + urge * node.weight / (1 + node.visits);
      if (merit > best) std::tie(best, chosen) = std::pair(merit, Choice{child, rank});
      surprise += node.worth - std::int64_t{node.move.score} * node.visits;
      visits += node.visits;
    }
    if (parent.nextScore == kNoMoreMoves) return chosen;
    const std::int64_t untried = (parent.nextScore + surprise / visits) * kFine + urge * parent.nextWeight;
    return untried > best ? Choice{addChild(at, last, rank), rank} : chosen;
  }

  std::uint32_t addChild(std::uint32_t at, std::uint32_t last, int rank) {
    const Shortlist list = at == 0 ? Shortlist() : shortlists_.of(race_, sieve_, Sieve::Mesh::All);
    const std::span moves = at == 0 ? std::span<const RatedMove>(roots_) : list.moves();
    int weights = 0;
    for (const RatedMove move : moves) weights += weightOf(moves[0].score - move.score);
    const auto shareOf = [&](int index) {
      return static_cast<std::uint16_t>(weightOf(moves[0].score - moves[index].score) * kWholeWeight /
                                        weights);
    };
    const bool hasMore = rank + 1 < std::ssize(moves);
    nodes_[at].nextScore = hasMore ? moves[rank + 1].score : kNoMoreMoves;
    nodes_[at].nextWeight = hasMore ? shareOf(rank + 1) : 0;
    const auto child = static_cast<std::uint32_t>(nodes_.size());
    (rank == 0 ? nodes_[at].child : nodes_[last].sibling) = child;
    nodes_.push_back({.move = moves[rank], .weight = shareOf(rank)});
    return child;
  }

  /// Halves again and again with how far a move's rating is below the best.
  int weightOf(int shortfall) const {
    constexpr int kMostHalvings = 8;
    const int whole = kWholeWeight >> std::min(shortfall / tuning_.halving, kMostHalvings);
    return whole - whole * (shortfall % tuning_.halving) / (2 * tuning_.halving);
  }

  /// The most visited child.
  Choice favourite(std::uint32_t at) const {
    Choice best{nodes_[at].child, 0};
    int rank = 0;
    for (std::uint32_t child = best.node; child != 0; child = nodes_[child].sibling, ++rank) {
      if (nodes_[child].visits > nodes_[best.node].visits) best = {child, rank};
    }
    return best;
  }

  static constexpr int kWholeWeight = 1 << 12;

  Race race_;
  Sieve sieve_;
  Prospects prospects_;
  Shortlists& shortlists_;
  const Tuning& tuning_;
  Budget& budget_;
  int seat_;
  std::size_t room_;
  std::vector<RatedMove> roots_;
  std::vector<std::int64_t> arrivalSums_;  ///< The mover's, over the lines that begin with each of `roots_`.
  std::vector<CrowdNode> nodes_;
  // Of the line that is being played.
  std::vector<Step> path_;
  SeatScores arrivals_{}, turns_{};
};

}  // namespace

Finding searchCrowd(const Race& race, const Candidates& roots, Shortlists& shortlists, std::size_t mostLines,
                    const Tuning& tuning, Budget& budget, const FindingListener& listener) {
  CrowdSearch search(race, roots, shortlists, mostLines, tuning, budget);
  Finding found = search.finding(1);
  for (int depth = 2; depth <= kDeepestCrowd && budget.allowsDepth(depth); ++depth) {
    for (int left = 2 << depth; left > 0; --left) {
      search.playLine();
      if (budget.isSpent() || search.isFull()) return search.finding(depth - 1);
    }
    found = search.finding(depth);
    if (listener) listener(found);
  }
  return found;
}

}  // namespace sternhalma
