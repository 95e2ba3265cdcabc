#include "computer/race/duel_search.h"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "computer/race/judge.h"
#include "computer/tuning.h"

namespace sternhalma {
namespace {

/// Depth is counted in fractions of a ply, so that a move can cost more the worse it looks.
constexpr int kPly = 16;
constexpr int kDeepest = Transpositions::kMostEffort / kPly;
constexpr int kBeyondAnyLead = 32000;

class DuelSearch {
 public:
  DuelSearch(const Race& race, Candidates roots, Knowledge& known, const Tuning& tuning, Budget& budget)
      : race_(race),
        judge_(race),
        known_(known),
        tuning_(tuning),
        budget_(budget),
        roots_(std::move(roots)) {}

  /// Searches every root move and brings the best to the front. A search that is cut short still
  /// counts, since the old best goes first.
  void deepen(int depth) {
    const int effort = (depth - 1) * kPly;
    const int top = bestOf(roots_).score;
    int alpha = -kBeyondAnyLead;
    for (auto move = roots_.begin(); move != roots_.end(); ++move) {
      const int rank = static_cast<int>(move - roots_.begin());
      const int cut = rank == 0 ? 0 : reduction(rank, top - move->score) * tuning_.rootShare / 16;
      const int score = tryMove(*move, effort, cut, alpha, kBeyondAnyLead);
      if (budget_.isSpent()) return;
      if (score <= alpha) continue;
      score_ = alpha = score;
      depth_ = depth;
      std::rotate(roots_.begin(), move, move + 1);
    }
  }

  Finding finding() {
    Finding found{{roots_.front()}, score_, depth_};
    Race ahead = race_;
    for (ahead.play(roots_.front()); !ahead.isOver() && std::ssize(found.line) < depth_;) {
      const auto entry = known_.results.find(ahead.key());
      if (!entry) break;
      ahead.listCandidates(moves_);
      const auto move = std::find_if(moves_.begin(), moves_.end(), [&](const Candidate& one) {
        return one.sameMove({entry->from, entry->to});
      });
      if (move == moves_.end()) break;
      found.line.push_back(*move);
      ahead.play(*move);
    }
    return found;
  }

 private:
  using Entry = Transpositions::Entry;

  /// What a move costs on top of its ply, by its rank and by how far its rating is below the best.
  int reduction(int rank, int shortfall) const {
    return rank * tuning_.rankCost / 16 + shortfall * tuning_.shortfallCost / kOneMove;
  }

  /// How far a search of this effort is expected to lift a move above its rating.
  int hope(int effort) const { return tuning_.hope + tuning_.hopePerPly * effort / kPly; }

  static bool settles(const Entry& entry, int effort, int alpha, int beta) {
    if (static_cast<int>(entry.effort) < effort) return false;
    return entry.bound == Transpositions::Exact ||
           (entry.bound == Transpositions::Lower ? entry.score >= beta : entry.score <= alpha);
  }

  /// The mover's lead after a move. With a `cut`, the move must first beat alpha in a smaller search.
  int tryMove(const Candidate& move, int effort, int cut, int alpha, int beta) {
    if (effort <= cut && move.score <= alpha) return move.score;
    known_.results.prefetch(race_.keyAfter(move));
    known_.shortlists.prefetch(race_.keyAfter(move));
    const Race::UndoState before = race_.play(move);
    const auto after = [&](int left, int ceiling) {
      return left <= 0 ? move.score : -search(left, -ceiling, -alpha);
    };
    int score = 0;
    if (race_.isOver()) {
      score = finalLead(race_, before.player);
    } else if (cut == 0) {
      score = after(effort, beta);
    } else {
      score = after(effort - cut, alpha + 1);
      if (score > alpha) score = after(effort, alpha + 1);
      if (score > alpha && score < beta) score = after(effort, beta);
    }
    race_.undo(move, before);
    return score;
  }

  int search(int effort, int alpha, int beta) {
    if (!budget_.spend()) return 0;
    const std::uint64_t key = race_.key();
    const auto entry = known_.results.find(key);
    if (entry && settles(*entry, effort, alpha, beta)) return entry->score;

    Shortlist list = known_.shortlists.of(race_, judge_, tuning_.sideMargin, moves_);
    const RatedMove favourite = list.options[0];
    Entry result{.score = favourite.score,
                 .from = favourite.from,
                 .to = favourite.to,
                 .effort = kPly,
                 .bound = Transpositions::Exact};
    if (effort > kPly) {
      const auto isRemembered = [&](RatedMove move) {
        return move.from == entry->from && move.to == entry->to;
      };
      const std::span moves(list.options.data(), list.count);
      const auto first = entry ? std::find_if(moves.begin(), moves.end(), isRemembered) : moves.end();
      if (first != moves.end()) std::rotate(moves.begin(), first, first + 1);
      result = searchMoves(moves, favourite.score, effort, alpha, beta);
    }
    if (!budget_.isSpent()) known_.results.store(key, result);
    return result.score;
  }

  /// Tries the first move, and then the others, which are in the order of their ratings.
  Entry searchMoves(std::span<const RatedMove> moves, int top, int effort, int alpha, int beta) {
    Entry result{.from = moves[0].from, .to = moves[0].to, .bound = Transpositions::Upper};
    result.effort = effort;
    int best = -kBeyondAnyLead;
    for (int rank = 0; rank < std::ssize(moves) && alpha < beta; ++rank) {
      const Candidate move = race_.moveOf(moves[rank]);
      if (rank > 0 && move.score + hope(effort - kPly) <= alpha) {
        best = std::max(best, move.score);
        break;
      }
      const int cut = rank == 0 ? 0 : reduction(rank, top - move.score);
      best = std::max(best, tryMove(move, effort - kPly, cut, alpha, beta));
      if (budget_.isSpent()) break;
      if (best <= alpha) continue;
      alpha = best;
      result.from = move.from;
      result.to = move.to;
      result.bound = best >= beta ? Transpositions::Lower : Transpositions::Exact;
    }
    result.score = clamped(best);
    return result;
  }

  static std::int16_t clamped(int score) { return std::clamp(score, 1 - kBeyondAnyLead, kBeyondAnyLead - 1); }

  Race race_;
  Judge judge_;
  Knowledge& known_;
  const Tuning& tuning_;
  Budget& budget_;
  Candidates roots_;
  Candidates moves_;
  int score_ = roots_.front().score;
  int depth_ = 1;
};

/// Threads that fill the transposition table until they go out of scope.
class DuelHelpers {
 public:
  DuelHelpers(const Race& race, const Candidates& roots, Knowledge& known, const ComputerOptions& options)
      : tuning_(*options.tuning) {
    const int count = options.threads - 1;
    if (count == 0) return;
    // Held back while the helpers take their stacks, so that the search has memory left to work in.
    constexpr std::size_t kHeadroom = 16 << 20;
    void* volatile headroom = std::malloc(kHeadroom);
    try {
      for (int helper = 0; helper < count && headroom != nullptr; ++helper) {
        threads_.emplace_back([&, helper] { help(race, roots, known, helper); });
      }
    } catch (const std::exception&) {
      // The system has no room for another thread, and those that there are will do.
    }
    std::free(headroom);
  }

  // The threads are joined after this body has run.
  ~DuelHelpers() { stop_ = true; }

  void follow(int depth) { mainDepth_ = depth; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  /// Keeps ahead of the main thread, so that the two do not do the same work at the same time.
  void help(const Race& race, const Candidates& roots, Knowledge& known, int helper) try {
    Budget budget({.stop = &stop_});
    DuelSearch search(race, roots, known, tuning_, budget);
    for (int depth = 2; depth <= kDeepest && !budget.isSpent();
         depth = std::max(depth + 1, mainDepth_ + 1 + helper % 2)) {
      const std::uint64_t before = budget.nodes();
      search.deepen(depth);
      nodes_ += budget.nodes() - before;
    }
  } catch (const std::bad_alloc&) {
    // The others go on without this one.
  }

  const Tuning& tuning_;
  std::atomic<bool> stop_ = false;
  std::atomic<int> mainDepth_ = 1;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace

Finding searchDuel(const Race& race, const Candidates& roots, Knowledge& known,
                   const ComputerOptions& options, Budget& budget, const FindingListener& listener) {
  DuelHelpers helpers(race, roots, known, options);
  DuelSearch search(race, roots, known, *options.tuning, budget);
  Finding found = search.finding();
  for (int depth = 2; depth <= kDeepest && budget.allowsDepth(depth); ++depth) {
    helpers.follow(depth);
    search.deepen(depth);
    found = search.finding();
    found.helperNodes = helpers.nodes();
    if (listener && !budget.isSpent()) listener(found);
  }
  return found;
}

}  // namespace sternhalma
