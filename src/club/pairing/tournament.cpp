#include "club/pairing/tournament.h"

#include <algorithm>

namespace sternhalma::club {

std::optional<int> Pairing::seatOf(EntrantId entrant) const {
  const auto seat = std::ranges::find(seats, entrant);
  return seat == seats.end() ? std::nullopt : std::optional<int>(seat - seats.begin());
}

std::vector<EntrantId> Tournament::field() const {
  std::vector<EntrantId> active;
  for (EntrantId entrant = 0; entrant < entrantCount(); ++entrant) {
    if (isActive[entrant] || isRoundRobinForTwo()) active.push_back(entrant);
  }
  return active;
}

PairingHistory::PairingHistory(const Tournament& tournament)
    : entrants_(tournament.entrantCount()), meetings_(entrants_.size() * entrants_.size()) {
  for (const Pairing& pairing : tournament.pairings) {
    if (pairing.isBye()) ++entrants_[pairing.seats[0]].byes;
    // In a Swiss, a game does not count as a meeting if either player was absent. In a round robin it does,
    // because otherwise the tournament might never end.
    const auto wasMissed = [&](int seat) {
      return tournament.format == Format::Swiss && !pairing.places.empty() && pairing.places[seat] == kAbsent;
    };
    for (int seat = 0; seat < std::ssize(pairing.seats) && !pairing.isBye(); ++seat) {
      const EntrantId entrant = pairing.seats[seat];
      if (entrant == kStandIn) continue;
      Past& past = entrants_[entrant];
      ++past.games;
      ++past.timesIn[seat];
      past.lastSeat = seat;
      for (int other = 0; other < std::ssize(pairing.seats) && !wasMissed(seat); ++other) {
        if (other != seat && pairing.seats[other] != kStandIn && !wasMissed(other))
          ++meetings_[entrant * entrants_.size() + pairing.seats[other]];
      }
    }
  }
  const std::vector<EntrantId> field = tournament.field();
  for (const EntrantId a : field) {
    for (const EntrantId b : field) entrants_[a].strangers += a != b && meetings(a, b) == 0 ? 1 : 0;
  }
}

}  // namespace sternhalma::club
