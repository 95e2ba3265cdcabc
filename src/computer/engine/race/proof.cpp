#include "computer/engine/race/proof.h"

#include <algorithm>
#include <deque>

#include "computer/engine/zeroed_memory.h"

namespace sternhalma::computer {
namespace {

constexpr int kLongestFinish = 16, kLongestWin = 10;

/// A lower bound on the moves that `seat` needs. A move brings at most one piece into a goal, and fills at
/// most one hole.
int fewestMoves(const Race& race, int seat) {
  int moves = 0;
  for (const Colour colour : race.seats().coloursOf(seat)) {
    const Bitboard goal = race.rules().goalOf(colour);
    const int outside = (race.position().pieces(colour) - goal).count();
    const int empty = (goal - race.position().occupied).count();
    moves = race.rules().goal == Goal::Strict ? moves + outside : std::max(moves, std::min(outside, empty));
  }
  return moves;
}

/// Puts the moves of the rearmost pieces first. Those pieces are the easiest for an opponent to interfere
/// with.
void sortFromRear(Candidates& moves) {
  std::ranges::stable_sort(moves, std::greater(), [](const Candidate& move) {
    return std::pair(stepsToGo(move.colour, move.from), move.gain());
  });
}

/// A depth-first search of one player's moves, in which all other pieces stand still (IDA*).
class FinishSearch {
 public:
  FinishSearch(const Race& race, Budget& budget) : race_(race), budget_(budget), known_(1 << 20) {}

  /// The position that is searched. The caller may move the player's pieces between searches.
  Race& race() { return race_; }

  /// Returns the first move of a way to finish within `moves` moves, if there is one.
  std::optional<Candidate> firstMove(int moves) {
    const int fewest = fewestMoves(race_, race_.player());
    if (fewest > moves || moves == 0) return std::nullopt;
    Known& known = known_.at(race_.key());
    if (known.key == race_.key() && known.moves >= moves && known.first.isPass()) return std::nullopt;
    if (known.key == race_.key() && known.moves <= moves && !known.first.isPass()) return known.first;
    if (!budget_.spend()) return std::nullopt;
    Candidates& list = lists_[moves];
    race_.listMoves(list, RaceBoard::kAnyLoss);
    if (fewest == moves && race_.rules().goal == Goal::Strict) {
      std::erase_if(list, [&](const Candidate& move) {
        const Bitboard goal = race_.rules().goalOf(move.colour);
        return goal.has(move.from) || !goal.has(move.to);
      });
    }
    sortFromRear(list);
    const auto first = std::ranges::find_if(list, [&](const Candidate& move) { return begins(move, moves); });
    known = {race_.key(), moves, first == list.end() ? Candidate{} : *first};
    return first == list.end() ? std::nullopt : std::optional(*first);
  }

  /// Whether `move` begins a way to finish within `moves` moves.
  bool begins(const Candidate& move, int moves) {
    if (race_.finishesWith(move)) return true;
    race_.carry(move.colour, move.from, move.to);
    const bool finishes = firstMove(moves - 1).has_value();
    race_.carry(move.colour, move.to, move.from);
    return finishes;
  }

 private:
  struct Known {
    std::uint64_t key;
    int moves;
    Candidate first;  ///< A pass if the position has no finish within `moves`.
  };

  Race race_;
  Budget& budget_;
  ZeroedMemory<Known> known_;
  /// One move list for each number of moves that are left.
  std::array<Candidates, kLongestFinish + 1> lists_;
};

/// Returns every hole that an opponent's piece might be on after one more move, under `hop=adjacent`. The
/// opponents' pieces may now be anywhere in `reach`, and the pieces `own` stand still.
Bitboard reachAfterMove(Bitboard reach, Bitboard own) {
  const Bitboard pieces = reach | own;
  Bitboard steps, landings = pieces;
  for (const Hole hole : reach) steps |= neighbours(hole);
  for (Bitboard frontier = reach; frontier.any();) {
    for (const Ray& ray : raysFrom(frontier.takeFirst())) {
      if (ray.length < 2 || landings.has(ray.holes[1]) || !pieces.has(ray.holes[0])) continue;
      landings.add(ray.holes[1]);
      frontier.add(ray.holes[1]);
    }
  }
  return (steps | landings) - own;
}

/// Returns a game with only the pieces of `seat`.
Game aloneIn(const Race& race, int seat) {
  Position position;
  for (const Colour colour : race.seats().coloursOf(seat)) {
    for (const Hole hole : race.position().pieces(colour)) position.put(hole, colour);
  }
  Rules rules = race.rules();
  rules.teams = false;
  return Game({rules, Seats({race.seats().coloursOf(seat)}), position});
}

/// Searches for a forced win of one player. Every forward and sideways move of the opponents is tried. The
/// winner tries only moves that would finish in time on a board with no other pieces.
class WinSearch {
 public:
  WinSearch(const Race& race, int winner, Budget& budget)
      : race_(race),
        winner_(winner),
        budget_(budget),
        aloneGame_(aloneIn(race, winner)),
        alone_(Race(aloneGame_, race.cpuPath()), budget),
        known_(1 << 20) {}

  /// Returns the win, if it takes at most `moves` of the winner's moves.
  std::optional<ForcedWin> within(int moves) {
    const std::optional<Candidate> first = race_.player() == winner_ ? winningMove(moves) : std::nullopt;
    if (race_.player() == winner_ ? !first : !wins(moves)) return std::nullopt;
    return ForcedWin{winner_, moves, first};
  }

 private:
  struct Known {
    std::uint64_t key;
    bool wins;
  };

  bool wins(int moves) {
    const bool hasFinished = race_.standing().hasFinished(winner_);
    if (race_.standing().finishedTeams() > (hasFinished ? 1 : 0)) return false;
    if (race_.isOver() || (hasFinished && race_.rules().finish != Finish::Round)) return hasFinished;
    if (!hasFinished && moves < std::max(1, fewestMoves(race_, winner_))) return false;
    const std::uint64_t key = race_.key() ^ SplitMix(moves).next();
    Known& known = known_.at(key);
    if (known.key == key) return known.wins;
    if (!budget_.spend()) return false;
    const bool result = (!mayRivalFinish(moves) && (hasFinished || isOutOfReach(moves))) ||
                        (race_.player() == winner_ ? winningMove(moves).has_value() : hasNoDefence(moves));
    known = {key, result};
    return result;
  }

  bool winsAfter(const Candidate& move, int moves) {
    const Race::UndoState before = race_.play(move);
    const bool result = wins(moves);
    race_.undo(move, before);
    return result;
  }

  std::optional<Candidate> winningMove(int moves) {
    Candidates list;
    race_.listMoves(list, RaceBoard::kAnyLoss);
    catchUp();
    std::erase_if(list, [&](const Candidate& move) {
      return !race_.finishesWith(move) && !alone_.begins(move, moves);
    });
    sortFromRear(list);
    const auto found =
        std::ranges::find_if(list, [&](const Candidate& move) { return winsAfter(move, moves - 1); });
    return found == list.end() ? std::nullopt : std::optional(*found);
  }

  bool hasNoDefence(int moves) {
    Candidates list;
    race_.listMoves(list, 0);
    if (list.empty()) race_.listCandidates(list);
    sortFromRear(list);
    return std::ranges::all_of(list, [&](const Candidate& move) { return winsAfter(move, moves); });
  }

  /// Whether an opponent has enough turns to finish before a winner who needs `moves` moves, or to tie.
  bool mayRivalFinish(int moves) const {
    const int count = race_.seats().count();
    const auto waitOf = [&](int seat) { return (seat - race_.player() + count) % count; };
    for (int seat = 0; seat < count; ++seat) {
      if (seat == winner_ || seat == race_.partnerOf(winner_)) continue;
      int turns = moves == 0 || waitOf(seat) < waitOf(winner_) ? moves : moves - 1;
      if (race_.rules().finish == Finish::Round && seat > winner_) ++turns;
      // Under `goal=filled`, the other opponents' moves can fill this opponent's goal too.
      if (race_.rules().goal == Goal::Filled && count > 2) turns = (moves + 1) * count;
      if (fewestMoves(race_, seat) <= turns && !race_.standing().hasFinished(seat)) return true;
    }
    return false;
  }

  /// Whether the winner can finish within `moves` by holes that no opponent can get to in time.
  bool isOutOfReach(int moves) {
    const Rules& rules = race_.rules();
    if (rules.hop == Hop::Long) return false;
    const int count = race_.seats().count();
    Race& alone = catchUp();
    Bitboard reach = race_.position().occupied - alone.position().occupied;
    // Keep the winner out of the other goals, since under `goal=filled` any piece can help to fill a goal.
    Bitboard otherGoals;
    for (const Colour colour : race_.seats().colours()) {
      if (race_.seats().ownerOf(colour) != winner_) otherGoals |= rules.goalOf(colour);
    }
    for (int waits = (winner_ - race_.player() + count) % count;; waits = count - 1) {
      const std::optional<Candidate> move = alone_.firstMove(moves--);
      if (!move) return false;
      const Bitboard own = alone.position().occupied;
      for (; waits > 0; --waits) reach = reachAfterMove(reach, own);
      const HopField field{own - Bitboard(move->from), rules.landable(move->colour) - reach, rules.hop,
                           rules.enclosure(move->colour)};
      const Bitboard free = (neighbours(move->from) - reach) | floodHops(field, move->from);
      if (!(free - otherGoals).has(move->to)) return false;
      if (alone.finishesWith(*move)) return true;
      alone.carry(move->colour, move->from, move->to);
    }
  }

  /// Puts the pieces of `alone_` where the winner's pieces are now.
  Race& catchUp() {
    for (const Colour colour : race_.seats().coloursOf(winner_))
      alone_.race().rearrange(colour, race_.position().pieces(colour));
    return alone_.race();
  }

  Race race_;
  int winner_;
  Budget& budget_;
  Game aloneGame_;
  FinishSearch alone_;  ///< Searches the winner's moves on a board with no other pieces.
  ZeroedMemory<Known> known_;
};

}  // namespace

Candidates provenFinish(const Race& race, Budget& budget) {
  FinishSearch search(race, budget);
  int moves = 1;
  while (moves < kLongestFinish && !budget.isSpent() && !search.firstMove(moves)) ++moves;
  Candidates plan;
  for (; moves > 0; --moves) {
    const std::optional<Candidate> move = search.firstMove(moves);
    if (!move) return {};
    plan.push_back(*move);
    search.race().carry(move->colour, move->from, move->to);
  }
  return plan;
}

std::optional<ForcedWin> forcedWin(const Race& race, Budget& budget) {
  const int count = race.seats().count(), limit = stallLimit(race.rules(), race.seats());
  if (count == 1 || race.standing().finishedTeams() > 0) return std::nullopt;
  std::deque<WinSearch> searches;
  for (int wait = 0; wait < count; ++wait) {
    const int seat = (race.player() + wait) % count, partner = race.partnerOf(seat);
    const bool isLastOfTeam = partner == seat || race.standing().hasFinished(partner);
    if (isLastOfTeam && !race.standing().hasFinished(seat)) searches.emplace_back(race, seat, budget);
  }
  // The search ignores the stall rule, so it stops short of any depth at which the game could stall.
  const int longest = limit == 0 ? kLongestWin : (limit - race.standing().idleMoves()) / count;
  for (int moves = 1; moves <= std::min(longest, kLongestWin) && !budget.isSpent(); ++moves) {
    for (WinSearch& search : searches) {
      if (const auto win = search.within(moves)) return win;
    }
  }
  return std::nullopt;
}

}  // namespace sternhalma::computer
