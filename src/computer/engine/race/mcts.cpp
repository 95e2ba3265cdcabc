// Monte Carlo tree search with PUCT selection, for races of three or more players.

#include <atomic>
#include <cmath>
#include <utility>

#include "computer/engine/budget.h"
#include "computer/engine/race/expected_places.h"
#include "computer/engine/race/race.h"
#include "computer/engine/race/search.h"
#include "computer/engine/zeroed_memory.h"

namespace sternhalma::computer {
namespace {

constexpr int kWholePrior = 1 << 12;
/// A node's Tally is packed into one word. The lowest kVisitBits bits count visits, and the other bits sum
/// the utilities. A tree is limited to 2^(kVisitBits - 1) playouts, so that the sum cannot overflow.
constexpr int kVisitBits = 24;

/// The search tree. Each node holds a move, and the results of its playouts for the player who made the move.
/// Children are added one at a time, the best-rated first. Threads share the tree without locks.
class MctsTree {
 public:
  using Index = std::uint32_t;
  static constexpr Index kRoot = 0;

  struct Tally {
    std::int64_t utility;  ///< The utility to the player who made the move, summed over its visits.
    int visits;

    int mean() const { return visits == 0 ? 0 : static_cast<int>(utility / visits); }
  };

  struct Choice {
    Index node;
    int rank;
    /// If true, the chosen child does not exist yet, and the caller must create it with `expand`. In that
    /// case `node` is the sibling that the new child will follow.
    bool isNew = false;
  };

  /// A move that is rated `priorHalving` lower than another move gets half its prior probability.
  MctsTree(std::size_t mostPlayouts, int threads, int priorHalving)
      : mostPlayouts_(std::min<std::size_t>(mostPlayouts, 1 << (kVisitBits - 1))),
        priorHalving_(priorHalving),
        pages_(zeroedPages((1 + mostPlayouts_ + threads) * sizeof(Node))),
        nodes_(static_cast<Node*>(pages_.get())) {}

  /// Whether the tree has reached its size limit. Each thread checks before every playout, so the limit is
  /// exceeded by at most one node per thread.
  bool isFull() const { return size_.load(std::memory_order_relaxed) > mostPlayouts_; }
  RatedMove moveOf(Index at) const { return nodes_[at].move; }

  Tally tallyOf(Index at) const {
    const std::int64_t word = nodes_[at].tally.load(std::memory_order_relaxed);
    return {word >> kVisitBits, static_cast<int>(word & ((1 << kVisitBits) - 1))};
  }

  void add(Index at, Tally change) {
    nodes_[at].tally.fetch_add(change.utility * (1 << kVisitBits) + change.visits, std::memory_order_relaxed);
  }

  /// Selects a child by PUCT: its mean utility, plus an exploration bonus that grows with its prior and
  /// shrinks with its visits. A child that has not been added yet is valued by its rating. Returns nothing
  /// while another thread is adding the first child.
  std::optional<Choice> select(Index at, int visits, int exploration) {
    constexpr int kFine = 16 * kWholePrior;
    Node& parent = nodes_[at];
    Untried untried = parent.untried;
    const std::int64_t explorationScale =
        std::int64_t{exploration} * static_cast<int>(std::sqrt(256.0 * visits));
    std::int64_t best = std::numeric_limits<std::int64_t>::min(), surprise = 0, tried = 0;
    std::optional<Choice> chosen;
    Index last = kRoot;
    int rank = 0;
    for (Index child = parent.child; child != kRoot; last = child, child = nodes_[child].sibling, ++rank) {
      const Tally tally = tallyOf(child);
      if (tally.visits == 0) return chosen;  // Another thread is running this child's first playout.
      const std::int64_t priority =
          tally.utility * kFine / tally.visits + explorationScale * nodes_[child].prior / (1 + tally.visits);
      if (priority > best) std::tie(best, chosen) = std::pair(priority, Choice{child, rank});
      surprise += tally.utility - std::int64_t{nodes_[child].move.score} * tally.visits;
      tried += tally.visits;
    }
    if (untried.state != Untried::Open) return chosen;
    if (chosen && (untried.score + surprise / tried) * kFine + explorationScale * untried.prior <= best)
      return chosen;
    const bool isOurs = parent.untried.compare_exchange_strong(untried, {.state = Untried::BeingMade});
    return isOurs ? Choice{last, rank, true} : chosen;
  }

  /// Adds the child that `select` chose. `moves` are the moves of the position at `at`, the best first.
  Index expand(Index at, const Choice& choice, std::span<const RatedMove> moves) {
    int priors = 0;
    for (const RatedMove move : moves) priors += priorOf(moves[0].score - move.score);
    const auto shareOf = [&](int rank) {
      return static_cast<std::uint16_t>(priorOf(moves[0].score - moves[rank].score) * kWholePrior / priors);
    };
    const Index child = size_.fetch_add(1, std::memory_order_relaxed);
    nodes_[child].move = moves[choice.rank];
    nodes_[child].prior = shareOf(choice.rank);
    (choice.rank == 0 ? nodes_[at].child : nodes_[choice.node].sibling)
        .store(child, std::memory_order_release);
    const auto next = static_cast<std::uint16_t>(choice.rank + 1);
    nodes_[at].untried.store(next < moves.size()
                                 ? Untried{moves[next].score, shareOf(next), next, Untried::Open}
                                 : Untried{.state = Untried::None},
                             std::memory_order_release);
    return child;
  }

  /// The most visited child, if any has had a visit.
  std::optional<Choice> mostVisited(Index at) const {
    std::optional<Choice> best;
    int most = 0, rank = 0;
    for (Index child = nodes_[at].child; child != kRoot; child = nodes_[child].sibling, ++rank) {
      if (const int visits = tallyOf(child).visits; visits > most)
        std::tie(most, best) = std::pair(visits, Choice{child, rank});
    }
    return best;
  }

 private:
  /// The child that would be added next.
  struct alignas(8) Untried {
    enum State : std::uint16_t { Open, BeingMade, None };

    std::int16_t score;
    std::uint16_t prior, rank;
    State state;
  };

  struct Node {
    std::atomic<std::int64_t> tally;  ///< The Tally is one word, so that its two numbers change together.
    std::atomic<Untried> untried;
    std::atomic<Index> child, sibling;  ///< The node's first child and next sibling, or kRoot for none.
    RatedMove move;
    std::uint16_t prior;  ///< The move's prior, as a share of kWholePrior.
  };

  static_assert(sizeof(Node) == kBytesPerPlayout);

  /// The unnormalised prior of a move that is rated `shortfall` below the best. It falls off exponentially.
  int priorOf(int shortfall) const {
    constexpr int kMostHalvings = 8;
    const int whole = kWholePrior >> std::min(shortfall / priorHalving_, kMostHalvings);
    return whole - whole * (shortfall % priorHalving_) / (2 * priorHalving_);
  }

  std::size_t mostPlayouts_;
  int priorHalving_;
  Pages pages_;
  Node* nodes_;
  alignas(64) std::atomic<Index> size_ = 1;
};

/// The greatest depth that MCTS reports. MCTS has no real depth, so the reported depth rises by 1 each time
/// the number of playouts doubles.
constexpr int kDeepestMcts = 24;

/// One thread's part in the search.
class Mcts {
 public:
  Mcts(const Race& race, const Candidates& roots, MctsTree& tree, MoveCache& moveCache, const Tuning& tuning,
       Budget& budget)
      : race_(race),
        filter_(race, tuning),
        places_(race, tuning),
        tree_(tree),
        moveCache_(moveCache),
        tuning_(tuning),
        budget_(budget),
        seat_(race.player()),
        ownFinishTimes_(roots.size()) {
    for (Candidate move : roots) {
      move.score += bonuses_.emplace_back(move.bonus);
      roots_.push_back(RatedMove::of(move));
    }
  }

  /// Runs one playout: descends the tree, plays one more round greedily, and backpropagates each player's
  /// utility. Returns false if the tree is full or the budget is spent.
  bool playout() {
    finishTimes_ = places_.finishTimes();
    turns_ = {};
    const std::optional<int> first = descend();
    budget_.spend();
    for (int left = race_.seats().count(); left > 0 && !race_.isOver() && budget_.spend(); --left)
      play(moveCache_.of(race_, filter_, MoveFilter::Scope::Likely).entries[0], MctsTree::kRoot, {});
    SeatScores utility = places_.utility(race_, finishTimes_);
    if (first) utility[seat_] += bonuses_[*first];
    // A playout that the budget cut short is not counted, since it would not compare fairly with the others.
    const int counted = first && !budget_.isSpent() ? 1 : 0;
    for (; !path_.empty(); path_.pop_back()) {
      const Step& step = path_.back();
      race_.undo(step.move, step.before);
      if (step.node == MctsTree::kRoot) continue;
      tree_.add(step.node, {counted * utility[step.before.player] - step.virtualVisit.utility,
                            counted - step.virtualVisit.visits});
    }
    if (counted > 0) {
      tree_.add(MctsTree::kRoot, {0, 1});
      ownFinishTimes_[*first].utility += places_.finishTimeOfTeam(seat_, finishTimes_);
      ++ownFinishTimes_[*first].visits;
    }
    return !budget_.isSpent() && !tree_.isFull();
  }

  SearchResult result(int depth) const {
    const auto best = tree_.mostVisited(MctsTree::kRoot);
    if (!best) return {{race_.moveOf(roots_[0])}, roots_[0].score - bonuses_[0], depth};
    const MctsTree::Tally& finishTime = ownFinishTimes_[best->rank];
    SearchResult found{{},
                       finishTime.visits == 0 ? roots_[best->rank].score
                                              : places_.finishTime(seat_, 1, 0) - finishTime.mean(),
                       depth};
    found.utility = tree_.tallyOf(best->node).mean();
    Race ahead = race_;
    for (auto at = best; at; at = tree_.mostVisited(at->node))
      ahead.play(found.line.emplace_back(ahead.moveOf(tree_.moveOf(at->node))));
    return found;
  }

 private:
  struct Step {
    Candidate move;
    Race::UndoState before;
    MctsTree::Index node;  ///< The move's node, or kRoot if the move is not in the tree.
    /// A visit that is counted before its result is known, to steer other threads towards other moves.
    MctsTree::Tally virtualVisit;
  };

  /// Plays moves down the tree until one node has been added. Returns the rank of the first move, or nothing
  /// if no move was played.
  std::optional<int> descend() {
    std::optional<int> first;
    MctsTree::Index at = MctsTree::kRoot;
    for (int visits = tree_.tallyOf(at).visits; !race_.isOver();) {
      const auto choice =
          tree_.select(at, visits, race_.player() == seat_ ? tuning_.exploration : tuning_.rivalExploration);
      if (!choice) break;
      if (!first) first = choice->rank;
      if (choice->isNew) {
        at = at == MctsTree::kRoot
                 ? tree_.expand(at, *choice, roots_)
                 : tree_.expand(at, *choice, moveCache_.of(race_, filter_, MoveFilter::Scope::All).moves());
        play(tree_.moveOf(at), at, {});
        break;
      }
      at = choice->node;
      const MctsTree::Tally tally = tree_.tallyOf(at), virtualVisit{tally.mean(), 1};
      visits = tally.visits;
      tree_.add(at, virtualVisit);
      play(tree_.moveOf(at), at, virtualVisit);
    }
    return first;
  }

  void play(RatedMove option, MctsTree::Index node, MctsTree::Tally virtualVisit) {
    const int seat = race_.player();
    const Candidate move = race_.moveOf(option);
    finishTimes_[seat] = places_.finishTime(seat, ++turns_[seat], move.score);
    path_.push_back({move, race_.play(move), node, virtualVisit});
  }

  Race race_;
  MoveFilter filter_;
  ExpectedPlaces places_;
  MctsTree& tree_;
  MoveCache& moveCache_;
  const Tuning& tuning_;
  Budget& budget_;
  int seat_;
  std::vector<RatedMove> roots_;  ///< The scores include the moves' bonuses.
  std::vector<int> bonuses_;
  /// For each root move, the finish time of the searching player's team, summed over that move's playouts.
  std::vector<MctsTree::Tally> ownFinishTimes_;
  // The state of the current playout.
  std::vector<Step> path_;
  SeatScores finishTimes_{}, turns_{};
};

}  // namespace

SearchResult searchMcts(const Race& race, const Candidates& roots, MoveCache& moveCache,
                        std::size_t mostPlayouts, const ComputerOptions& options, Budget& budget,
                        const ResultListener& listener) {
  const Tuning& tuning = *options.tuning;
  MctsTree tree(mostPlayouts, options.threads, tuning.priorHalving);
  HelperThreads helpers(options.threads - 1, [&](Budget& own, HelperThreads& all) {
    Mcts search(race, roots, tree, moveCache, tuning, own);
    for (std::uint64_t told = 0; !tree.isFull() && search.playout();) {
      if (own.nodes() - told > 1000) all.addNodes(own.nodes() - std::exchange(told, own.nodes()));
    }
  });
  Mcts search(race, roots, tree, moveCache, tuning, budget);
  const auto resultAt = [&](int depth) {
    SearchResult found = search.result(depth);
    found.helperNodes = helpers.nodes();
    return found;
  };
  int depth = 1;
  for (; depth < kDeepestMcts && budget.allowsDepth(depth + 1); ++depth) {
    for (int left = 4 << depth; left > 0; --left) {
      if (!search.playout()) return resultAt(depth);
    }
    if (listener) listener(resultAt(depth + 1));
  }
  return resultAt(depth);
}

}  // namespace sternhalma::computer
