#pragma once
// Rates the positions and moves of a race with the networks, without searching. A colour's "pace" is the
// number of moves that it still needs, negated. A player's "lead" is their winning margin, in moves.

#include <limits>
#include <span>

#include "computer/engine/evaluation/evaluator.h"
#include "computer/engine/race/race.h"

namespace sternhalma::computer {

/// Returns the kind of network that is made for the race's seating.
NetworkKind networkKindOf(const Race& race);

// These say how the networks look at a position. To rate a move, pass the position before the move.

inline Viewpoint viewpointOf(const Race& race, Colour colour) {
  return {colour, race.leansRight(colour), stageAt(2 * race.distance(colour))};
}
/// For the duel and trio networks, which rate all of a player's colours at once.
Viewpoint viewpointOf(const Race& race, int seat);

/// Returns the time in which a team can expect to finish, given the time that each partner needs. The result
/// exceeds the longer time if the two are close, because either partner may be held up.
int teamTime(int one, int other);

/// Scores the positions and moves of one race. A score of kOneMove equals one move.
class RaceEvaluator {
 public:
  explicit RaceEvaluator(const Race& race);

  /// A player's pace: the estimated number of moves that all their colours still need, negated.
  int pace(const Race& race, int seat);
  int pace(const Race& race, Colour colour) { return paceOf(race, colour).score(); }
  /// A player's pace once anybody's `move` has been played.
  int paceAfter(const Race& race, int seat, const Candidate& move);
  /// Scores each move by the mover's pace after it.
  void ratePaces(const Race& race, Candidates& moves);

  /// Scores each move by the mover's lead after it. There must be two players, or a trio.
  void rateLeads(const Race& race, Candidates& moves);
  /// What the trio's network gives a player once anybody's `move` has been played.
  int trioScoreAfter(const Race& race, int seat, const Candidate& move);

  /// Scores each move by lead if there are two players, and otherwise by pace.
  void rate(const Race& race, Candidates& moves);
  /// In a race for two, adjusts the scores from `rate` for the hops that each move opens or blocks for other
  /// colours. Only moves within `margin` of the best are adjusted. Does nothing in a duel, whose networks see
  /// that themselves.
  void addSideEffects(const Race& race, Candidates& moves, int margin);

 private:
  const Evaluator& paceOf(const Race& race, Colour colour) {
    return paces_[indexOf(colour)].at(viewpointOf(race, colour), race.position());
  }
  const Evaluator& leadOf(const Race& race, int seat) {
    return leads_[seat].at(viewpointOf(race, seat), race.position());
  }

  std::vector<StagedEvaluator> paces_;  ///< One for each colour.
  std::vector<StagedEvaluator> leads_;  ///< One for each player in a duel or a trio, and otherwise none.
  std::vector<Candidate*> nearBest_;
};

/// Estimates the moves needed to cover `distance`, scaled by kOneMove. The last few steps count extra, since
/// chains of hops help less near the finish.
int movesFor(int distance);

/// A player's lead in a finished race of two players.
int finalLead(const Race& race, int seat);

/// Sorts the moves by score plus bonus, the best first. Equal moves keep their order.
void sortByScore(Candidates& moves);

/// Returns the first move with the highest score. The list must not be empty.
template <typename Moves>
auto& bestOf(Moves&& moves) {
  // The score and the index are packed into one number, which avoids branches that would be hard to predict.
  std::int64_t best = std::numeric_limits<std::int64_t>::min();
  for (std::int64_t index = 0; index < std::ssize(moves); ++index) {
    best = std::max(best, moves[index].score * std::int64_t{0x10000} + (0xffff - index));
  }
  return moves[0xffff - (best & 0xffff)];
}

}  // namespace sternhalma::computer
