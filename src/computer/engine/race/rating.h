#pragma once
// Rates the positions and moves of a race with the networks, without searching. A colour's "pace" is the
// number of moves that it still needs, negated. A player's "lead" is their winning margin, in moves.

#include <limits>
#include <span>

#include "computer/engine/evaluation/evaluator.h"
#include "computer/engine/race/race.h"
#include "computer/engine/tuning.h"

namespace sternhalma::computer {

/// Whether the race is between two opposite colours with ten pieces each, as the duel networks need.
bool suitsDuelNetworks(const Race& race);

/// These return the stage of the race, which decides the network to use. To rate a move, pass the position
/// before the move.
inline int duelStage(const Race& race) { return stageAt(race.distance(0) + race.distance(1)); }
inline int paceStage(const Race& race, Colour colour) { return stageAt(2 * race.distance(colour)); }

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
  /// Scores each move by the mover's pace after it.
  void ratePaces(const Race& race, Candidates& moves);

  /// Scores each move by the mover's lead after it. There must be two players.
  void rateLeads(const Race& race, Candidates& moves);

  /// Scores each move by lead if there are two players, and otherwise by pace.
  void rate(const Race& race, Candidates& moves);
  /// Adjusts the scores from `rate` for the hops that each move opens or blocks for other colours. Only moves
  /// within `margin` of the best are adjusted. Does nothing unless the race has two players and is rated by
  /// the pace networks.
  void addSideEffects(const Race& race, Candidates& moves, int margin);

 private:
  const Evaluator& paceOf(const Race& race, Colour colour) {
    return paces_[indexOf(colour)].at(paceStage(race, colour), race.position());
  }

  std::vector<StagedEvaluator> paces_;  ///< One for each colour.
  std::vector<StagedEvaluator> duels_;  ///< One for each player, or empty unless `suitsDuelNetworks`.
  std::vector<Candidate*> nearBest_;
};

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

/// Rates moves for MCTS, and can skip moves that scored far below the best when last rated. Skipping saves
/// most of the work. Old ratings are a good guide, because the positions in one search are similar.
class MoveFilter {
 public:
  enum class Scope : std::uint8_t { Likely, All };

  MoveFilter(const Race& race, const Tuning& tuning) : evaluator_(race), tuning_(tuning) {}

  /// Rates and returns the position's candidate moves, at least one. Scope::Likely omits the moves that the
  /// filter skips. The list is valid until the next call.
  const Candidates& rate(Race& race, Scope scope);

 private:
  std::int16_t& gainOf(const Candidate& move) {
    return gains_[(indexOf(move.colour) * kHoleCount + move.from.index()) * kHoleCount + move.to.index()];
  }

  RaceEvaluator evaluator_;
  const Tuning& tuning_;
  Candidates moves_;
  /// For each move, its last rating relative to a pass, shifted down by kUnknown so that it is negative. A
  /// move that was never rated has 0, and so ranks highest.
  std::vector<std::int16_t> gains_ =
      std::vector<std::int16_t>(std::size_t{kColourCount} * kHoleCount * kHoleCount);
};

}  // namespace sternhalma::computer
