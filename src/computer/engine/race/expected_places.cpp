#include "computer/engine/race/expected_places.h"

#include <cmath>

namespace sternhalma::computer {
namespace {

constexpr int kCertain = 1 << 14;

}  // namespace

ExpectedPlaces::ExpectedPlaces(const Race& race, const Tuning& tuning) : players_(race.seats().count()) {
  RaceEvaluator evaluator(race);
  SeatScores finishTimes{};
  for (int seat = 0; seat < players_; ++seat) {
    partners_[seat] = race.partnerOf(seat);
    // Compute how long each seat waits for its turn, normally a fraction of a move. Under `finish=round` only
    // whole rounds count, so the wait is one move if the seat has moved in this round, and otherwise 0.
    const int wait = (seat - race.player() + players_) % players_;
    delays_[seat] = race.rules().finish != Finish::Round ? wait * kOneMove / players_
                    : seat < race.player()               ? kOneMove
                                                         : 0;
    if (race.standing().hasFinished(seat)) continue;
    finishTimes[seat] = finishTime(seat, 0, evaluator.pace(race, seat));
  }
  const SeatScores teamTimes = finishTimesOfTeams(finishTimes);
  int soonest = std::numeric_limits<int>::max();
  for (int seat = 0; seat < players_; ++seat) {
    if (!race.standing().hasTeamFinished(seat)) soonest = std::min(soonest, teamTimes[seat]);
  }
  spread_ = tuning.leastSpread + std::max(soonest, 0) * tuning.spreadPerMove / kOneMove;
  for (int seat = 0; seat < players_; ++seat) {
    for (int rival = 0; rival < players_; ++rival) {
      if (rival == seat || rival == partners_[seat] || race.standing().hasTeamFinished(rival)) continue;
      const int lead = teamTimes[rival] - teamTimes[seat];
      slopes_[seat] += advantage(lead + kOneMove / 2, spread_) - advantage(lead - kOneMove / 2, spread_);
    }
    slopes_[seat] = std::max(slopes_[seat], kCertain / 32);
  }
}

// IEEE 754 rounds square roots and quotients exactly, so every machine gets the same result.
int ExpectedPlaces::advantage(int lead, int spread) {
  const std::int64_t squares = std::int64_t{lead} * lead + std::int64_t{spread} * spread;
  return static_cast<int>(static_cast<double>(lead) * kCertain / std::sqrt(static_cast<double>(squares)));
}

SeatScores ExpectedPlaces::finishTimesOfTeams(const SeatScores& finishTimes) const {
  SeatScores teamTimes{};
  for (int seat = 0; seat < players_; ++seat) teamTimes[seat] = finishTimeOfTeam(seat, finishTimes);
  return teamTimes;
}

int ExpectedPlaces::advantageIn(const Race& race, int seat, int rival, const SeatScores& teamTimes) const {
  const Standing& standing = race.standing();
  const auto sign = [](int lead) { return std::clamp(lead, -1, 1) * kCertain; };
  if (standing.hasTeamFinished(seat) && standing.hasTeamFinished(rival)) {
    return race.rules().finish == Finish::Round
               ? 0
               : sign(standing.finishOrder(rival) - standing.finishOrder(seat));
  }
  if (standing.hasTeamFinished(seat)) return kCertain;
  if (standing.hasTeamFinished(rival)) return -kCertain;
  // If the game ended before either player finished, compare their distances. A small lead does not count as
  // a certain win, since one playout is weak evidence.
  const auto distance = [&](int one) {
    return race.distance(one) + (partners_[one] == one ? 0 : race.distance(partners_[one]));
  };
  if (race.isOver()) return advantage(distance(rival) - distance(seat), 2);
  return advantage(teamTimes[rival] - teamTimes[seat], spread_);
}

SeatScores ExpectedPlaces::utility(const Race& race, const SeatScores& finishTimes) const {
  const SeatScores teamTimes = finishTimesOfTeams(finishTimes);
  SeatScores advantages{};
  for (int seat = 0; seat < players_; ++seat) {
    for (int rival = seat + 1; rival < players_; ++rival) {
      const int ahead = advantageIn(race, seat, rival, teamTimes);
      advantages[seat] += ahead;
      advantages[rival] -= ahead;
    }
    advantages[seat] = advantages[seat] * kOneMove / slopes_[seat];
  }
  return advantages;
}

}  // namespace sternhalma::computer
