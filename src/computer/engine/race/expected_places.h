#pragma once
// The utility that MCTS maximises: the place in which each player can expect to finish.

#include "computer/engine/race/rating.h"
#include "computer/engine/tuning.h"

namespace sternhalma::computer {

/// A number for each seat.
using SeatScores = std::array<int, kColourCount>;

/// Turns the times at which players are expected to finish into the places that they can expect.
class ExpectedPlaces {
 public:
  /// Prepares for playouts that start from this position.
  ExpectedPlaces(const Race& race, const Tuning& tuning);

  /// Returns the time that `seat` needs to finish, counted from the search's root position. `turn` is how
  /// many moves the seat has made since the root. `pace` is the seat's estimated remaining time, negated.
  int finishTime(int seat, int turn, int pace) const { return turn * kOneMove - pace + delays_[seat]; }

  /// Returns the time that the team of `seat` needs to finish. Without teams, that is the seat's own time.
  int finishTimeOfTeam(int seat, const SeatScores& finishTimes) const {
    return partners_[seat] == seat ? finishTimes[seat]
                                   : teamTime(finishTimes[seat], finishTimes[partners_[seat]]);
  }

  /// Returns each player's utility at the end of a playout. Utility measures how many opponents the player
  /// can expect to beat, scaled so that finishing one move earlier adds about kOneMove. If the race is over,
  /// the actual places are used. Partners have the same utility.
  SeatScores utility(const Race& race, const SeatScores& finishTimes) const;

 private:
  /// Returns a player's chance against a rival who is expected to finish `lead` later. It runs from -kCertain
  /// (a sure loss) to kCertain (a sure win).
  static int advantage(int lead, int spread);
  int advantageIn(const Race& race, int seat, int rival, const SeatScores& teamTimes) const;
  SeatScores finishTimesOfTeams(const SeatScores& finishTimes) const;

  int players_;
  int spread_;  ///< The lead at which a player beats another about six times in seven.

  SeatScores partners_{};
  SeatScores delays_{};  ///< The time that each seat waits for its turn, added to its finish time.
  SeatScores slopes_{};  ///< How much each player's chances rise if they finish one move earlier.
};

}  // namespace sternhalma::computer
