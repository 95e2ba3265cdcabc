#include "computer/engine/race/rating.h"

#include <algorithm>
#include <cmath>

namespace sternhalma::computer {
namespace {

/// The lead that is credited to the winner of a stalled game. It exceeds nearly every normal winning margin,
/// so a losing player cannot reduce the loss by forcing a stall.
constexpr int kStallLead = 8 * kOneMove;

bool areNeighbours(const Seats::Colours& colours) {
  return colours.size() == 2 && (turned(colours[0], 1) == colours[1] || turned(colours[1], 1) == colours[0]);
}

}  // namespace

NetworkKind networkKindOf(const Race& race) {
  const Seats& seats = race.seats();
  const auto facesRival = [&](Colour colour) { return seats.ownerOf(opposite(colour)) == 1; };
  const bool isHeadOn = seats.count() == 2 && std::ranges::all_of(seats.coloursOf(0), facesRival);
  const bool isTrio = seats.count() == 3 && seats.sets() == 2 && areNeighbours(seats.coloursOf(1));
  if (!(isHeadOn || isTrio) || race.rules().pieces != 10 || race.hasHandicap()) return NetworkKind::Pace;
  if (seats.sets() > 1 && !areNeighbours(seats.coloursOf(0))) return NetworkKind::Pace;
  const NetworkKind kind = isTrio              ? NetworkKind::TwoSetTrio
                           : seats.sets() == 1 ? NetworkKind::Duel
                                               : NetworkKind::TwoSetDuel;
  return race.networks()[kind] ? kind : NetworkKind::Pace;
}

Viewpoint viewpointOf(const Race& race, int seat) {
  const Seats::Colours& colours = race.seats().coloursOf(seat);
  int distance = 0;
  for (int other = 0; other < race.seats().count(); ++other) distance += race.distance(other);
  if (colours.size() == 1) return {colours[0], race.leansRight(colours[0]), stageAt(distance)};
  // Look from the colour that is behind, and mirror the board so that the other colour is on the same side.
  const int behind = race.distance(colours[1]) > race.distance(colours[0]) ? 1 : 0;
  return {colours[behind], turned(colours[behind], 1) != colours[1 - behind],
          stageAt(distance / race.seats().count())};
}

int teamTime(int one, int other) {
  const std::int64_t gap = one - other, variance = std::max(std::min(one, other), 0) * kOneMove / 2;
  return (one + other + static_cast<int>(std::sqrt(static_cast<double>(gap * gap + variance)))) / 2;
}

RaceEvaluator::RaceEvaluator(const Race& race) {
  const NetworkKind kind = networkKindOf(race);
  const Networks& networks = race.networks();
  paces_.reserve(kColourCount);
  for (const Colour colour : kColours)
    paces_.emplace_back(networks[race.isShort(colour) ? NetworkKind::HandicapPace : NetworkKind::Pace],
                        race.cpuPath());
  for (int seat = 0; estimatesLead(kind) && seat < race.seats().count(); ++seat)
    leads_.emplace_back(networks[kind], race.cpuPath());
}

int RaceEvaluator::pace(const Race& race, int seat) {
  int total = 0;
  for (const Colour colour : race.seats().coloursOf(seat)) total += pace(race, colour);
  return total;
}

int RaceEvaluator::paceAfter(const Race& race, int seat, const Candidate& move) {
  int total = 0;
  for (const Colour colour : race.seats().coloursOf(seat))
    total += paceOf(race, colour).scoreAfter(move.colour, move.from, move.to);
  return total;
}

void RaceEvaluator::ratePaces(const Race& race, Candidates& moves) {
  std::array<const Evaluator*, kColourCount> paces{};
  std::array<int, kColourCount> before{};
  int total = 0;
  for (const Colour colour : race.seats().coloursOf(race.player())) {
    paces[indexOf(colour)] = &paceOf(race, colour);
    if (race.seats().sets() > 1) total += before[indexOf(colour)] = paces[indexOf(colour)]->score();
  }
  for (Candidate& move : moves) {
    const int colour = indexOf(move.colour);
    move.score = total - before[colour] + paces[colour]->scoreAfter(move.colour, move.from, move.to);
  }
}

void RaceEvaluator::rateLeads(const Race& race, Candidates& moves) {
  if (!leads_.empty()) {
    const Evaluator& lead = leadOf(race, race.player());
    for (Candidate& move : moves) move.score = lead.scoreAfter(move.colour, move.from, move.to);
    return;
  }
  // The other player moves next, which is worth half a move.
  const int rival = pace(race, 1 - race.player()) + kOneMove / 2;
  ratePaces(race, moves);
  for (Candidate& move : moves) move.score -= rival;
}

int RaceEvaluator::trioScoreAfter(const Race& race, int seat, const Candidate& move) {
  // The network assumes that `seat` has just moved. Each move since then brings its turn a third of a round
  // nearer, and puts the rivals' turns off by a sixth on average.
  const int movesSince = (race.player() - seat + 3) % 3;
  return leadOf(race, seat).scoreAfter(move.colour, move.from, move.to) +
         movesSince * kOneMove * (16 + kRivalsEighths) / 48;
}

void RaceEvaluator::rate(const Race& race, Candidates& moves) {
  if (race.seats().count() == 2) return rateLeads(race, moves);
  ratePaces(race, moves);
}

void RaceEvaluator::addSideEffects(const Race& race, Candidates& moves, int margin) {
  if (race.seats().count() != 2 || !leads_.empty() || margin == 0) return;
  const int bar = bestOf(moves).score - margin;
  nearBest_.clear();
  for (Candidate& move : moves) {
    if (move.score > bar) nearBest_.push_back(&move);
  }
  for (int seat = 0; seat < 2; ++seat) {
    // `rate` has already counted what a move does for its own colour.
    if (race.standing().hasFinished(seat) || (seat == race.player() && race.seats().sets() == 1)) continue;
    for (const Colour colour : race.seats().coloursOf(seat)) {
      const Evaluator& other = paceOf(race, colour);
      const int before = other.score(), sign = seat == race.player() ? 1 : -1;
      for (Candidate* move : nearBest_) {
        if (move->colour != colour)
          move->score += sign * (other.scoreAfter(move->colour, move->from, move->to) - before);
      }
    }
  }
}

int movesFor(int distance) { return std::min(80 + 42 * distance, 300 + 22 * distance) * kOneMove / 100; }

int finalLead(const Race& race, int seat) {
  const int rival = 1 - seat;
  const bool finished = race.standing().hasFinished(seat);
  if (finished != race.standing().hasFinished(rival)) {
    const int lead = movesFor(race.distance(finished ? rival : seat)) - kOneMove / 2;
    return finished ? lead : -lead;
  }
  const int ahead = finished ? 0 : race.distance(rival) - race.distance(seat);
  return std::clamp(ahead, -1, 1) * kStallLead;
}

void sortByScore(Candidates& moves) {
  std::ranges::stable_sort(moves, std::greater(),
                           [](const Candidate& move) { return move.score + move.bonus; });
}

}  // namespace sternhalma::computer
