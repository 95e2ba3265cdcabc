#pragma once

#include <limits>
#include <span>

#include "computer/evaluation/evaluator.h"
#include "computer/race/race.h"

namespace sternhalma {

/// Scores the positions and moves of one race, in units of which kOneMove make a move.
class Judge {
 public:
  Judge(const Race& race, const Networks& networks);
  explicit Judge(const Race& race) : Judge(race, builtInNetworks(race.rules().hop)) {}

  /// Minus the moves that a player still needs.
  int pace(const Race& race, int seat);
  /// Scores each move by the mover's pace after it.
  void ratePaces(const Race& race, Candidates& moves);

  /// With two players: scores each move by the mover's lead after it.
  void rateLeads(const Race& race, Candidates& moves);

  /// By lead if two play, and otherwise by pace.
  void rate(const Race& race, Candidates& moves);
  /// A move also opens and closes ways for every other colour. With two players and no duel network, this
  /// adds that to the moves that `rate` has just put less than `margin` below the best.
  void addSideEffects(const Race& race, Candidates& moves, int margin);

 private:
  std::vector<Evaluator> paces_;  ///< One for each colour.
  std::vector<Evaluator> duels_;  ///< One for each player, if the duel network knows this seating.
  std::vector<Candidate*> nearBest_;
};

/// With two players: a player's lead in a race that is over.
int finalLead(const Race& race, int seat);

/// Puts the best move first, and keeps equal ones in their order.
void sortByScore(Candidates& moves);

/// The first of the moves with the highest score. There must be one.
template <typename Moves>
auto& bestOf(Moves&& moves) {
  // Without branches, which would be hard to predict.
  std::int64_t best = std::numeric_limits<std::int64_t>::min();
  for (std::int64_t index = 0; index < std::ssize(moves); ++index) {
    best = std::max(best, moves[index].score * std::int64_t{0x10000} + (0xffff - index));
  }
  return moves[0xffff - (best & 0xffff)];
}

}  // namespace sternhalma
