// Principal variation search with iterative deepening, late move reductions and futility pruning.

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "computer/engine/budget.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/race/search.h"
#include "computer/engine/tuning.h"

namespace sternhalma::computer {
namespace {

/// The set of positions that some thread is searching right now. Other threads postpone those positions, as
/// in the ABDADA algorithm. A hash collision may drop a position from the set, which only wastes some time.
class BusyPositions {
 public:
  /// Marks a position as busy. Returns false if another thread has already done so.
  bool take(std::uint64_t key) {
    if (slotOf(key).load(std::memory_order_relaxed) == key) return false;
    slotOf(key).store(key, std::memory_order_relaxed);
    return true;
  }

  void release(std::uint64_t key) { slotOf(key).store(0, std::memory_order_relaxed); }

 private:
  std::atomic<std::uint64_t>& slotOf(std::uint64_t key) { return slots_[key % slots_.size()]; }

  std::array<std::atomic<std::uint64_t>, 1024> slots_{};
};

/// The remaining depth, or draft, is counted in fractions of a ply, so that reductions can be fine-grained.
constexpr int kPly = 16;
constexpr int kDeepest = 63;
constexpr int kBeyondAnyLead = 32000;
/// The best-rated move gets the whole gap extension if it leads the next by this much.
constexpr int kClearGap = 55;

class AlphaBeta {
 public:
  /// `busy` is null if there is only one thread.
  AlphaBeta(const Race& race, Candidates roots, PositionTable& table, BusyPositions* busy,
            const Tuning& tuning, Budget& budget)
      : race_(race),
        evaluator_(race),
        table_(table),
        busy_(busy),
        tuning_(networkKindOf(race) == NetworkKind::Pace ? tuning.paces : tuning.duel),
        sideMargin_(tuning.sideMargin),
        budget_(budget),
        roots_(std::move(roots)) {}

  /// Searches every root move to `depth`, and moves the best to the front. The previous best move is searched
  /// first, so the result is usable even if the budget runs out part-way.
  void deepen(int depth) {
    const int draft = (depth - 1) * tuning_.depthStep;
    const int top = bestOf(roots_).score;
    int alpha = -kBeyondAnyLead;
    const Candidates moves = roots_;
    forEachMove(
        static_cast<int>(moves.size()), draft, [&](int rank) { return moves[rank]; },
        [&](int rank, const Candidate& move) {
          const int reduction =
              rank == 0 ? 0 : reductionOf(rank, top - move.score) * tuning_.rootReduction / 16;
          const int score = tryMove(move, draft, reduction, alpha - move.bonus, kBeyondAnyLead);
          if (budget_.isSpent()) return Next::Stop;
          if (score + move.bonus <= alpha) return Next::Go;
          score_ = score;
          alpha = score + move.bonus;
          depth_ = depth;
          const auto root =
              std::ranges::find_if(roots_, [&](const Candidate& one) { return one.sameMove(move); });
          std::rotate(roots_.begin(), root, root + 1);
          return Next::Go;
        });
  }

  SearchResult result() {
    SearchResult found{{roots_.front()}, score_, depth_};
    Race ahead = race_;
    PositionEntry entry;
    ahead.play(roots_.front());
    while (!ahead.isOver() && std::ssize(found.line) < depth_ && table_.find(ahead.tableKey(), entry))
      ahead.play(found.line.emplace_back(ahead.moveOf(entry.top[entry.best])));
    return found;
  }

 private:
  enum class Next : std::uint8_t { Go, SkipWorse, Stop };

  /// Visits the moves in order, but postpones those that another thread is searching. The first move is never
  /// postponed, since every thread needs its score.
  template <typename MoveAt, typename Visit>
  void forEachMove(int count, int draft, MoveAt moveAt, Visit visit) {
    constexpr int kDraftWorthSharing = 3 * kPly;
    constexpr int kMostRanks = 64;
    const bool shares = busy_ != nullptr && draft >= kDraftWorthSharing;
    std::uint64_t postponed = 0;
    Next next = Next::Go;
    for (int rank = 0; rank < count && next == Next::Go; ++rank) {
      const Candidate move = moveAt(rank);
      if (!shares || rank == 0 || rank >= kMostRanks) {
        next = visit(rank, move);
      } else if (const std::uint64_t key = race_.keyAfter(move); busy_->take(key)) {
        next = visit(rank, move);
        busy_->release(key);
      } else {
        postponed |= std::uint64_t{1} << rank;
      }
    }
    for (; postponed != 0 && next != Next::Stop; postponed &= postponed - 1) {
      const int rank = std::countr_zero(postponed);
      next = visit(rank, moveAt(rank));
    }
  }

  /// The late move reduction, which grows with a move's rank and with how far its rating is below the best.
  int reductionOf(int rank, int shortfall) const {
    return tuning_.leastReduction + rank * tuning_.rankReduction / 16 +
           shortfall * tuning_.scoreReduction / kOneMove;
  }

  /// The most that a search of depth `draft` is expected to add to a move's rating.
  int futilityMargin(int draft) const {
    return tuning_.futilityMargin + tuning_.futilityPerPly * draft / kPly;
  }

  /// Searches a move, and returns the mover's lead after the move. If `reduction` is above 0, a shallower
  /// null-window search runs first. The full search then runs only if the shallow score beats alpha.
  int tryMove(const Candidate& move, int draft, int reduction, int alpha, int beta) {
    if (draft <= reduction && move.score <= alpha) return move.score;
    table_.prefetch(race_.keyAfter(move));
    const Race::UndoState before = race_.play(move);
    const auto after = [&](int left, int ceiling) {
      return left <= 0 ? move.score : -search(left - kPly, -ceiling, -alpha);
    };
    int score = 0;
    if (race_.isOver()) {
      score = finalLead(race_, before.player);
    } else if (reduction <= 0) {
      score = after(draft - reduction, beta);
    } else {
      score = after(draft - reduction, alpha + 1);
      if (score > alpha) score = after(draft, alpha + 1);
      if (score > alpha && score < beta) score = after(draft, beta);
    }
    race_.undo(move, before);
    return score;
  }

  /// `draft` is the depth that is left once the position's moves have been rated.
  int search(int draft, int alpha, int beta) {
    if (!budget_.spend()) return 0;
    const std::uint64_t key = race_.tableKey();
    PositionEntry entry;
    const bool isKnown = table_.find(key, entry);
    if (!isKnown) {
      race_.listCandidates(moves_);
      evaluator_.rateLeads(race_, moves_);
      evaluator_.addSideEffects(race_, moves_, sideMargin_);
      entry = PositionEntry::of(moves_);
    }
    const bool above = (entry.bound & PositionEntry::Lower) != 0 && entry.score >= beta;
    const bool below = (entry.bound & PositionEntry::Upper) != 0 && entry.score <= alpha;
    // A position that seems to lie far outside the window needs less search to confirm that.
    const int top = entry.top[0].score;
    const int guess = above || below ? top + (entry.score - top) * tuning_.tableWeight / 16 : top;
    if (guess >= beta && !below) draft -= (guess - beta) * tuning_.cutReduction / kOneMove;
    if (guess <= alpha && !above) draft -= (alpha - guess) * tuning_.allReduction / kOneMove;
    if (draft <= entry.draft && (above || below || entry.bound == PositionEntry::Exact)) {
      if (!isKnown) table_.store(key, entry);
      return entry.score;
    }
    if (draft <= 0) return top;
    searchMoves(entry, draft, alpha, beta);
    if (!budget_.isSpent()) table_.store(key, entry);
    return entry.score;
  }

  /// Searches the move that was best last time, and then the others by their ratings. Updates `entry`.
  void searchMoves(PositionEntry& entry, int draft, int alpha, int beta) {
    const int first = entry.best, top = entry.top[0].score;
    const auto indexAt = [first](int rank) { return rank == 0 ? first : rank <= first ? rank - 1 : rank; };
    const int sixteenths = beta > alpha + 1 ? tuning_.rootReduction : 16;
    const int gap = first == 0 && entry.count > 1 ? std::min(top - entry.top[1].score, kClearGap) : 0;
    entry.draft = static_cast<std::int16_t>(draft);
    entry.bound = PositionEntry::Upper;
    int best = -kBeyondAnyLead;
    const auto moveAt = [&](int rank) { return race_.moveOf(entry.top[indexAt(rank)]); };
    forEachMove(entry.count, draft, moveAt, [&](int rank, const Candidate& move) {
      if (rank > 0 && move.score + futilityMargin(draft) <= alpha) {
        best = std::max(best, move.score);
        return Next::SkipWorse;
      }
      const int reduction = rank == 0 ? -gap * tuning_.gapExtension / kClearGap
                                      : reductionOf(rank, top - move.score) * sixteenths / 16;
      best = std::max(best, tryMove(move, draft, reduction, alpha, beta));
      if (budget_.isSpent()) return Next::Stop;
      if (best <= alpha) return Next::Go;
      alpha = best;
      entry.best = indexAt(rank);
      entry.bound = best >= beta ? PositionEntry::Lower : PositionEntry::Exact;
      return best >= beta ? Next::Stop : Next::Go;
    });
    entry.score = clamped(best);
  }

  static std::int16_t clamped(int score) { return std::clamp(score, 1 - kBeyondAnyLead, kBeyondAnyLead - 1); }

  Race race_;
  RaceEvaluator evaluator_;
  PositionTable& table_;
  BusyPositions* busy_;
  const AlphaBetaTuning& tuning_;
  int sideMargin_;
  Budget& budget_;
  Candidates roots_;
  Candidates moves_;
  int score_ = roots_.front().score;
  int depth_ = 1;
};

}  // namespace

SearchResult searchAlphaBeta(const Race& race, const Candidates& roots, PositionTable& table,
                             const ComputerOptions& options, Budget& budget, const ResultListener& listener) {
  std::atomic<int> mainDepth = 1;
  const auto busy = options.threads > 1 ? std::make_unique<BusyPositions>() : nullptr;
  // The helper threads only fill the shared tables. The main thread postpones moves that a helper is
  // searching, and later reads their scores from the tables.
  HelperThreads helpers(options.threads - 1, [&](Budget& own, HelperThreads& all) {
    AlphaBeta search(race, roots, table, busy.get(), *options.tuning, own);
    for (int depth = 2; depth <= kDeepest && !own.isSpent(); depth = std::max<int>(depth + 1, mainDepth)) {
      const std::uint64_t before = own.nodes();
      search.deepen(depth);
      all.addNodes(own.nodes() - before);
    }
  });
  AlphaBeta search(race, roots, table, busy.get(), *options.tuning, budget);
  SearchResult found = search.result();
  for (int depth = 2; depth <= kDeepest && budget.allowsDepth(depth); ++depth) {
    mainDepth = depth;
    search.deepen(depth);
    found = search.result();
    found.helperNodes = helpers.nodes();
    if (listener && !budget.isSpent()) listener(found);
  }
  return found;
}

}  // namespace sternhalma::computer
