#include "tournament/standings.h"

#include <algorithm>
#include <tuple>

namespace sternhalma {
namespace {

int pointsOfBye(const Tournament& tournament) {
  if (tournament.tableSize > 2) return kPoint / 2;
  return tournament.format == Format::Swiss ? kPoint : 0;
}

/// Calls `visit` with each opponent of a seat, the part of the game's point that is at stake between the two,
/// and how much of that the seat has won.
template <typename Visit>
void forEachOpponent(const Pairing& pairing, int seat, const Visit& visit) {
  const int opponents = static_cast<int>(pairing.seats.size() -
                                         std::count(pairing.seats.begin(), pairing.seats.end(), kStandIn)) -
                        1;
  for (int other = 0; other < std::ssize(pairing.seats); ++other) {
    if (other == seat || pairing.seats[other] == kStandIn) continue;
    const int own = pairing.places[seat], theirs = pairing.places[other], stake = kPoint / opponents;
    const int halves = own == kAbsent ? 0 : theirs == kAbsent || own < theirs ? 2 : own == theirs ? 1 : 0;
    visit(pairing.seats[other], stake, stake * halves / 2);
  }
}

template <typename Visit>
void forEachResult(const Tournament& tournament, const Visit& visit) {
  for (const Pairing& pairing : tournament.pairings) {
    for (int seat = 0; seat < std::ssize(pairing.seats) && pairing.isDecided(); ++seat) {
      if (pairing.seats[seat] != kStandIn) visit(pairing, seat);
    }
  }
}

void addTieBreaks(const Tournament& tournament, std::vector<StandingsRow>& rows) {
  // Both are summed in parts of parts and divided once, so that rounding cannot part two equals.
  std::vector<std::int64_t> faced(rows.size()), beaten(rows.size());
  forEachResult(tournament, [&](const Pairing& pairing, int seat) {
    StandingsRow& row = rows[pairing.seats[seat]];
    if (pairing.isBye()) faced[row.entrant] += kPoint * row.points;
    forEachOpponent(pairing, seat, [&](EntrantId opponent, int stake, int won) {
      faced[row.entrant] += stake * rows[opponent].points;
      beaten[row.entrant] += won * rows[opponent].points;
      if (rows[opponent].points == row.points) row.headToHead += won;
    });
  });
  for (StandingsRow& row : rows) {
    if (tournament.format == Format::Swiss) row.buchholz = static_cast<int>(faced[row.entrant] / kPoint);
    row.sonnebornBerger = static_cast<int>(beaten[row.entrant] / kPoint);
  }
}

auto meritOf(const StandingsRow& row) {
  return std::tuple(row.points, row.buchholz, row.headToHead, row.sonnebornBerger, row.wins);
}

}  // namespace

int pointsOf(const Tournament& tournament, const Pairing& pairing, int seat) {
  if (pairing.isBye()) return pointsOfBye(tournament);
  int points = 0;
  forEachOpponent(pairing, seat, [&points](EntrantId, int, int won) { points += won; });
  return points;
}

std::vector<StandingsRow> standingsOf(const Tournament& tournament) {
  std::vector<StandingsRow> rows(tournament.entrantCount());
  for (EntrantId entrant = 0; entrant < tournament.entrantCount(); ++entrant) rows[entrant].entrant = entrant;
  forEachResult(tournament, [&](const Pairing& pairing, int seat) {
    StandingsRow& row = rows[pairing.seats[seat]];
    const int points = pointsOf(tournament, pairing, seat);
    row.points += points;
    ++(pairing.isBye() ? row.byes : row.games);
    if (!pairing.isBye() && points == kPoint) ++row.wins;
  });
  addTieBreaks(tournament, rows);
  std::stable_sort(rows.begin(), rows.end(),
                   [](const StandingsRow& a, const StandingsRow& b) { return meritOf(a) > meritOf(b); });
  for (int at = 0; at < std::ssize(rows); ++at)
    rows[at].rank = at > 0 && meritOf(rows[at]) == meritOf(rows[at - 1]) ? rows[at - 1].rank : at + 1;
  return rows;
}

}  // namespace sternhalma
