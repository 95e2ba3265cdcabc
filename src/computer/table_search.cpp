#include "computer/table_search.h"

#include <algorithm>

#include "computer/judge.h"

namespace sternhalma {
namespace {

/// Effort is counted in fractions of a turn, so that a move can cost more the worse it looks.
constexpr int kTurn = 16;
constexpr int kMostTurns = 24;

class TableSearch {
 public:
  TableSearch(const Race& race, Budget& budget)
      : race_(race), judge_(race), budget_(budget), seat_(race.player()) {}

  /// The best of the player's rated and sorted moves, with the pace that it should lead to.
  Candidate choose(const Candidates& moves, int effort, int turn) {
    Candidate best = moves.front();
    for (int rank = 0; rank < std::ssize(moves) && !budget_.isSpent(); ++rank) {
      Candidate move = moves[rank];
      const int left = effort - kTurn - rank * 2 - (moves.front().score - move.score) * 24 / kOneMove;
      if (left <= 0) break;
      const Race::Memory before = race_.play(move);
      // The others may well play otherwise, so what lies ahead is only partly believed.
      move.score += (paceAhead(move.score, left, turn) - move.score) * 11 / 16;
      race_.undo(move, before);
      if (rank == 0 || move.score > best.score) best = move;
    }
    return best;
  }

 private:
  /// Plays on to the player's next move, and gives the pace that they turn out to have had.
  int paceAhead(int expected, int effort, int turn) {
    if (race_.standing().hasFinished(seat_)) return kOneMove;
    if (race_.isOver() || !budget_.spend()) return expected;
    if (race_.player() == seat_) {
      Candidates& moves = moves_[turn];
      race_.listCandidates(moves);
      judge_.ratePaces(race_, moves);
      if (effort <= kTurn) return bestOf(moves).score - kOneMove;
      sortByScore(moves);
      return choose(moves, effort, turn + 1).score - kOneMove;
    }
    race_.listCandidates(replies_);
    judge_.ratePaces(race_, replies_);
    const Candidate reply = bestOf(replies_);
    const Race::Memory before = race_.play(reply);
    const int pace = paceAhead(expected, effort, turn);
    race_.undo(reply, before);
    return pace;
  }

  Race race_;
  Judge judge_;
  Budget& budget_;
  int seat_;
  std::array<Candidates, kMostTurns> moves_;  ///< One list for each of the player's turns.
  Candidates replies_;
};

}  // namespace

Finding searchTable(const Race& race, const Candidates& roots, Budget& budget,
                    const FindingListener& listener) {
  TableSearch search(race, budget);
  Finding found{{roots.front()}, roots.front().score};
  // Half a turn more takes two or three times as long.
  for (int depth = 2; depth < 2 * kMostTurns && budget.allowsDepth(depth); ++depth) {
    const Candidate best = search.choose(roots, (depth + 1) * kTurn / 2, 0);
    if (budget.isSpent()) break;
    found = {{best}, best.score, depth};
    if (listener) listener(found);
  }
  return found;
}

}  // namespace sternhalma
