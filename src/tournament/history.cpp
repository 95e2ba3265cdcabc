#include "tournament/history.h"

namespace sternhalma {

PairingHistory::PairingHistory(const Tournament& tournament)
    : entrants_(tournament.entrantCount()), meetings_(entrants_.size() * entrants_.size()) {
  for (const Pairing& pairing : tournament.pairings) {
    for (int seat = 0; seat < std::ssize(pairing.seats) && !pairing.isBye(); ++seat) {
      const Entrant entrant = pairing.seats[seat];
      if (entrant == kStandIn) continue;
      Past& past = entrants_[entrant];
      ++past.games;
      ++past.timesIn[seat];
      past.lastSeat = seat;
      for (const Entrant other : pairing.seats) {
        if (other != entrant && other != kStandIn) ++meetings_[entrant * entrants_.size() + other];
      }
    }
  }
  const std::vector<Entrant> field = tournament.field();
  for (const Entrant a : field) {
    for (const Entrant b : field) entrants_[a].strangers += a != b && meetings(a, b) == 0 ? 1 : 0;
  }
}

}  // namespace sternhalma
