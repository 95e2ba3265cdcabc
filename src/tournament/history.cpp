#include "tournament/history.h"

namespace sternhalma {

PairingHistory::PairingHistory(const Tournament& tournament)
    : entrants_(tournament.entrantCount()), meetings_(entrants_.size() * entrants_.size()) {
  for (const Pairing& pairing : tournament.pairings) {
    for (int seat = 0; seat < std::ssize(pairing.seats) && !pairing.isBye(); ++seat) {
      const EntrantId entrant = pairing.seats[seat];
      if (entrant == kStandIn) continue;
      Past& past = entrants_[entrant];
      ++past.games;
      ++past.timesIn[seat];
      past.lastSeat = seat;
      for (const EntrantId other : pairing.seats) {
        if (other != entrant && other != kStandIn) ++meetings_[entrant * entrants_.size() + other];
      }
    }
  }
  const std::vector<EntrantId> field = tournament.field();
  for (const EntrantId a : field) {
    for (const EntrantId b : field) entrants_[a].strangers += a != b && meetings(a, b) == 0 ? 1 : 0;
  }
}

}  // namespace sternhalma
