// Monte Carlo tree search with PUCT selection, for races of three or more players. A playout adds one
// node, and ends there: the networks rate its position for every player.

#include <atomic>
#include <bit>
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
/// the utilities. A tree is limited to kMostVisits playouts, so that neither part can overflow.
constexpr int kVisitBits = 24, kMostVisits = 1 << (kVisitBits - 1);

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
      : mostPlayouts_(std::min<std::size_t>(mostPlayouts, kMostVisits)),
        priorHalving_(priorHalving),
        pages_(zeroedPages((1 + mostPlayouts_ + threads) * sizeof(Node))),
        nodes_(static_cast<Node*>(pages_.get())) {}

  /// Whether the tree has reached its size limit. Each thread checks before every playout, so the limit is
  /// exceeded by at most one node per thread.
  bool isFull() const {
    return size_.load(std::memory_order_relaxed) > mostPlayouts_ || tallyOf(kRoot).visits > kMostVisits;
  }
  RatedMove moveOf(Index at) const { return nodes_[at].move; }

  Tally tallyOf(Index at) const {
    const std::int64_t word = nodes_[at].tally.load(std::memory_order_relaxed);
    return {word >> kVisitBits, static_cast<int>(word & ((1 << kVisitBits) - 1))};
  }

  void add(Index at, Tally change) {
    nodes_[at].tally.fetch_add(change.utility * (1 << kVisitBits) + change.visits, std::memory_order_relaxed);
  }

  /// Selects a child by PUCT: its mean utility, plus an exploration bonus that grows with its prior and
  /// shrinks with its visits. A child that has not been added yet is valued by its rating.
  Choice select(Index at, int visits, int exploration) const {
    const float scale = static_cast<float>(exploration) * std::sqrt(static_cast<float>(visits)) / kWholePrior;
    float best = std::numeric_limits<float>::lowest();
    std::int64_t surprise = 0, tried = 0;
    Choice chosen{};
    Index last = kRoot;
    int rank = 0;
    for (Index child = nodes_[at].child; child != kRoot;
         last = child, child = nodes_[child].sibling, ++rank) {
      const Tally tally = tallyOf(child);
      // Another thread is rating this child. Do not wait for that thread, which may be asleep.
      if (tally.visits == 0) return {child, rank};
      const auto count = static_cast<float>(tally.visits);
      const float priority = static_cast<float>(tally.utility) / count +
                             scale * static_cast<float>(nodes_[child].prior) / (1 + count);
      if (priority > best) std::tie(best, chosen) = std::pair(priority, Choice{child, rank});
      surprise += tally.utility - std::int64_t{nodes_[child].move.score} * tally.visits;
      tried += tally.visits;
    }
    const Choice untried{last, rank, true};
    if (rank == 0) return untried;
    if (!nodes_[last].hasNext) return chosen;
    // A rating can be far off, so each doubling of the visits adds a child whatever its rating is.
    constexpr int kVisitsPerForcedChild = 64;
    if (static_cast<int>(std::bit_width(static_cast<unsigned>(visits / kVisitsPerForcedChild))) > rank)
      return untried;
    const float priority = static_cast<float>(nodes_[last].nextScore) +
                           static_cast<float>(surprise) / static_cast<float>(tried) +
                           scale * static_cast<float>(nodes_[last].nextPrior);
    return priority > best ? untried : chosen;
  }

  /// Adds the child that `select` chose, and returns it. `moves` are the moves of the position at `at`, the
  /// best first.
  Index expand(Index at, const Choice& choice, std::span<const RatedMove> moves) {
    int priors = 0;
    for (const RatedMove move : moves) priors += priorOf(moves[0].score - move.score);
    const auto shareOf = [&](int rank) {
      return static_cast<std::uint16_t>(priorOf(moves[0].score - moves[rank].score) * kWholePrior / priors);
    };
    const Index child = size_.fetch_add(1, std::memory_order_relaxed);
    Node& node = nodes_[child];
    // The table may give a shorter list than before, if it has met the position by another line of play.
    const int rank = std::min(choice.rank, static_cast<int>(moves.size()) - 1);
    node.move = moves[rank];
    node.prior = shareOf(rank);
    node.hasNext = rank + 1 < std::ssize(moves);
    if (node.hasNext) {
      node.nextScore = moves[rank + 1].score;
      node.nextPrior = shareOf(rank + 1);
    }
    // If another thread has added the same move meanwhile, its node is used and this one is wasted.
    Index linked = kRoot;
    std::atomic<Index>& link = choice.rank == 0 ? nodes_[at].child : nodes_[choice.node].sibling;
    return link.compare_exchange_strong(linked, child) ? child : linked;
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
  struct Node {
    std::atomic<std::int64_t> tally;    ///< The Tally is one word, so that its two numbers change together.
    std::atomic<Index> child, sibling;  ///< The node's first child and next sibling, or kRoot for none.
    RatedMove move;
    std::uint16_t prior;  ///< The move's prior, as a share of kWholePrior.
    /// The rating and the prior of the next sibling, which are known before that sibling is added.
    std::int16_t nextScore;
    std::uint16_t nextPrior;
    bool hasNext;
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

/// Whether the trio's network takes part in rating this position. It knows how to block in a crowd, but the
/// paces judge the finish better.
bool usesTrioNetwork(const Race& race, const Tuning& tuning) {
  constexpr int kLeastDistance = 22;
  return tuning.trioPercent > 0 && networkKindOf(race) == NetworkKind::TwoSetTrio &&
         std::min({race.distance(0), race.distance(1), race.distance(2)}) >= kLeastDistance;
}

/// One thread's part in the search.
class Mcts {
 public:
  Mcts(const Race& race, const Candidates& roots, MctsTree& tree, PositionTable& table, const Tuning& tuning,
       bool isShared, Budget& budget)
      : race_(race),
        evaluator_(race),
        places_(race, tuning),
        tree_(tree),
        table_(table),
        tuning_(tuning),
        budget_(budget),
        isShared_(isShared),
        seat_(race.player()),
        trioPercent_(usesTrioNetwork(race, tuning) ? tuning.trioPercent : 0),
        ownFinishTimes_(roots.size()) {
    for (Candidate move : roots) {
      move.score += bonuses_.emplace_back(move.bonus);
      roots_.push_back(RatedMove::of(move));
    }
  }

  /// Runs up to that many playouts. Returns false if the tree is full or the budget is spent.
  bool run(int playouts) {
    constexpr int kMostInARow = 256;
    while (playouts > 0 && mayGoOn()) {
      const int visits = tree_.tallyOf(MctsTree::kRoot).visits;
      const int done = visit(MctsTree::kRoot, visits, std::min(playouts, kMostInARow)).count;
      tree_.add(MctsTree::kRoot, {0, done});
      playouts -= done;
    }
    return mayGoOn();
  }

  SearchResult result(int depth) {
    const auto best = tree_.mostVisited(MctsTree::kRoot);
    const int rank = best ? best->rank : 0;
    const Candidate first = race_.moveOf(roots_[rank]);
    const MctsTree::Tally& finishTime = ownFinishTimes_[rank];
    const int score = finishTime.visits == 0 ? evaluator_.paceAfter(race_, seat_, first)
                                             : places_.finishTime(seat_, 1, 0) - finishTime.mean();
    if (!best) return {{first}, score, depth};
    SearchResult found{{}, score, depth};
    found.utility = tree_.tallyOf(best->node).mean();
    Race ahead = race_;
    for (auto at = best; at; at = tree_.mostVisited(at->node))
      ahead.play(found.line.emplace_back(ahead.moveOf(tree_.moveOf(at->node))));
    return found;
  }

 private:
  /// The sums over some playouts.
  struct Results {
    std::array<std::int64_t, kColourCount> utility{};
    std::int64_t finishTime = 0;  ///< Of the searching player's team.
    int count = 0;

    void operator+=(const Results& more) {
      for (int seat = 0; seat < kColourCount; ++seat) utility[seat] += more.utility[seat];
      finishTime += more.finishTime;
      count += more.count;
    }
  };

  struct Ratings {
    SeatScores paces{}, trioScores{};
  };

  bool mayGoOn() const { return !budget_.isSpent() && !tree_.isFull(); }

  /// Runs up to `playouts` from the node `at`, which has had `visits`. Each adds a node and rates its
  /// position. A child with many visits gets several playouts in a row, which saves walking down to it again.
  Results visit(MctsTree::Index at, int visits, int playouts) {
    const int seat = race_.player();
    Results all;
    while (all.count < playouts && mayGoOn()) {
      const MctsTree::Choice choice = tree_.select(
          at, visits + all.count, seat == seat_ ? tuning_.exploration : tuning_.rivalExploration);
      MctsTree::Index child = choice.node;
      if (choice.isNew)
        child = tree_.expand(at, choice, at == MctsTree::kRoot ? roots_ : entryHere().moves());
      const MctsTree::Tally before = tree_.tallyOf(child);
      const int share = std::min(playouts - all.count, 1 + before.visits / tuning_.visitsPerExtra);
      // Counting the visits before their results are known steers other threads towards other moves.
      const int early = isShared_ && before.visits > 0 ? share : 0;
      const std::int64_t guess = std::int64_t{before.mean()} * early;
      if (early > 0) tree_.add(child, {guess, early});
      Results results = follow(child, before.visits, share);
      if (at == MctsTree::kRoot) {
        results.utility[seat] += std::int64_t{bonuses_[choice.rank]} * results.count;
        ownFinishTimes_[choice.rank].utility += results.finishTime;
        ownFinishTimes_[choice.rank].visits += results.count;
      }
      tree_.add(child, {results.utility[seat] - guess, results.count - early});
      all += results;
    }
    return all;
  }

  /// Runs up to `playouts` that begin with the move of `node`. A node with no visits is only rated.
  Results follow(MctsTree::Index node, int visits, int playouts) {
    const Candidate move = race_.moveOf(tree_.moveOf(node));
    // Rating a move before it is played is quicker, since the networks have usually just seen this position.
    const Ratings ratings = visits == 0 ? ratingsAfter(move) : Ratings{};
    const Race::UndoState before = race_.play(move);
    ++turns_[before.player];
    const Results results = visits == 0      ? resultsHere(ratings, playouts)
                            : race_.isOver() ? resultsHere(ratingsAfter({}), playouts)
                                             : visit(node, visits, playouts);
    --turns_[before.player];
    race_.undo(move, before);
    return results;
  }

  /// Returns each player's ratings once `move` is played.
  Ratings ratingsAfter(const Candidate& move) {
    Ratings ratings;
    for (int seat = 0; seat < race_.seats().count(); ++seat) {
      ratings.paces[seat] = evaluator_.paceAfter(race_, seat, move);
      if (trioPercent_ > 0) ratings.trioScores[seat] = evaluator_.trioScoreAfter(race_, seat, move);
    }
    return ratings;
  }

  /// Returns the results of `count` playouts that end in this position.
  Results resultsHere(const Ratings& ratings, int count) {
    budget_.spend();
    SeatScores times{};
    for (int seat = 0; seat < race_.seats().count(); ++seat)
      times[seat] = places_.finishTime(seat, turns_[seat],
                                       race_.standing().hasFinished(seat) ? 0 : ratings.paces[seat]);
    SeatScores utilities = places_.utility(race_, times);
    for (int seat = 0; trioPercent_ > 0 && seat < 3; ++seat) {
      // A trio's score rises as the rounds go by, which must not favour the longer lines.
      const int rise = (turns_[0] + turns_[1] + turns_[2]) * kOneMove * (8 - kRivalsEighths) / 24;
      utilities[seat] += (ratings.trioScores[seat] - rise - utilities[seat]) * trioPercent_ / 100;
    }
    Results results{.finishTime = std::int64_t{places_.finishTimeOfTeam(seat_, times)} * count,
                    .count = count};
    std::ranges::transform(utilities, results.utility.begin(),
                           [count](std::int64_t utility) { return utility * count; });
    return results;
  }

  PositionEntry entryHere() {
    PositionEntry entry;
    if (table_.find(race_.tableKey(), entry)) return entry;
    race_.listCandidates(moves_);
    if (usesTrioNetwork(race_, tuning_)) {
      evaluator_.rateLeads(race_, moves_);
    } else {
      evaluator_.ratePaces(race_, moves_);
    }
    entry = PositionEntry::of(moves_);
    table_.store(race_.tableKey(), entry);
    return entry;
  }

  Race race_;
  RaceEvaluator evaluator_;
  Candidates moves_;
  ExpectedPlaces places_;
  MctsTree& tree_;
  PositionTable& table_;
  const Tuning& tuning_;
  Budget& budget_;
  bool isShared_;  ///< Whether other threads use the tree.
  int seat_;
  int trioPercent_;  ///< The same throughout a search, so that all its utilities are on one scale.
  std::vector<RatedMove> roots_;  ///< The scores include the moves' bonuses.
  std::vector<int> bonuses_;
  /// For each root move, the finish time of the searching player's team, summed over that move's playouts.
  std::vector<MctsTree::Tally> ownFinishTimes_;
  SeatScores turns_{};  ///< How many moves each seat has made since the root.
};

}  // namespace

SearchResult searchMcts(const Race& race, Candidates roots, PositionTable& table, std::size_t mostPlayouts,
                        const ComputerOptions& options, Budget& budget, const ResultListener& listener) {
  const Tuning& tuning = *options.tuning;
  const bool isTrio = usesTrioNetwork(race, tuning);
  if (isTrio) {
    RaceEvaluator(race).rateLeads(race, roots);
    sortByScore(roots);
  }
  MctsTree tree(mostPlayouts, options.threads, isTrio ? tuning.trioHalving : tuning.priorHalving);
  HelperThreads helpers(options.threads - 1, [&](Budget& own, HelperThreads& all) {
    Mcts search(race, roots, tree, table, tuning, true, own);
    for (std::uint64_t told = 0; search.run(256);) {
      if (own.nodes() - told > 1000) all.addNodes(own.nodes() - std::exchange(told, own.nodes()));
    }
  });
  Mcts search(race, roots, tree, table, tuning, options.threads > 1, budget);
  const auto resultAt = [&](int depth) {
    SearchResult found = search.result(depth);
    found.helperNodes = helpers.nodes();
    return found;
  };
  int depth = 1;
  for (; depth < kDeepestMcts && budget.allowsDepth(depth + 1); ++depth) {
    if (!search.run(4 << depth)) return resultAt(depth);
    if (listener) listener(resultAt(depth + 1));
  }
  return resultAt(depth);
}

}  // namespace sternhalma::computer
