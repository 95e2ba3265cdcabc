#include "computer/engine/race/rating.h"

#include <algorithm>
#include <cmath>

namespace sternhalma::computer {
namespace {

/// The lead that is credited to the winner of a stalled game. It exceeds nearly every normal winning margin,
/// so a losing player cannot reduce the loss by forcing a stall.
constexpr int kStallLead = 8 * kOneMove;

/// Estimates the moves needed to cover `distance`, scaled by kOneMove. The last few steps count extra, since
/// chains of hops help less near the finish.
int movesFor(int distance) { return std::min(80 + 42 * distance, 300 + 22 * distance) * kOneMove / 100; }

}  // namespace

bool suitsDuelNetworks(const Race& race) {
  const Seats& seats = race.seats();
  return race.rules().pieces == 10 && !race.hasHandicap() && seats.count() == 2 && seats.sets() == 1 &&
         seats.coloursOf(0).front() == opposite(seats.coloursOf(1).front());
}

int teamTime(int one, int other) {
  const std::int64_t gap = one - other, variance = std::max(std::min(one, other), 0) * kOneMove / 2;
  return (one + other + static_cast<int>(std::sqrt(static_cast<double>(gap * gap + variance)))) / 2;
}

RaceEvaluator::RaceEvaluator(const Race& race) {
  const Networks& networks = race.networks();
  paces_.reserve(kColourCount);
  for (const Colour colour : kColours)
    paces_.emplace_back(race.isShort(colour) ? Series(networks.handicap) : Series(networks.pace), colour,
                        race.cpuPath());
  if (!suitsDuelNetworks(race)) return;
  duels_.reserve(2);
  for (const Colour colour : race.seats().colours())
    duels_.emplace_back(networks.duel, colour, race.cpuPath());
}

int RaceEvaluator::pace(const Race& race, int seat) {
  int total = 0;
  for (const Colour colour : race.seats().coloursOf(seat)) total += pace(race, colour);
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
    move.score = total - before[colour] + paces[colour]->scoreAfter(move.from, move.to);
  }
}

void RaceEvaluator::rateLeads(const Race& race, Candidates& moves) {
  if (duels_.empty()) {
    // The other player moves next, which is worth half a move.
    const int rival = pace(race, 1 - race.player()) + kOneMove / 2;
    ratePaces(race, moves);
    for (Candidate& move : moves) move.score -= rival;
    return;
  }
  const Evaluator& duel = duels_[race.player()].at(duelStage(race), race.position());
  for (Candidate& move : moves) move.score = duel.scoreAfter(move.from, move.to);
}

void RaceEvaluator::rate(const Race& race, Candidates& moves) {
  if (race.seats().count() == 2) return rateLeads(race, moves);
  ratePaces(race, moves);
}

void RaceEvaluator::addSideEffects(const Race& race, Candidates& moves, int margin) {
  if (race.seats().count() != 2 || !duels_.empty() || margin == 0) return;
  const int bar = bestOf(moves).score - margin;
  nearBest_.clear();
  for (Candidate& move : moves) {
    if (move.score > bar) nearBest_.push_back(&move);
  }
  for (int seat = 0; seat < 2; ++seat) {
    for (const Colour colour : race.seats().coloursOf(seat)) {
      const Evaluator& other = paceOf(race, colour);
      const int before = other.score();
      for (Candidate* move : nearBest_) {
        if (move->colour == colour) continue;
        const int gain = other.scoreAfterOther(move->from, move->to) - before;
        move->score += seat == race.player() ? gain : -gain;
      }
    }
  }
}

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

const Candidates& MoveFilter::rate(Race& race, Scope scope) {
  constexpr int kUnknown = 16'000, kLargestGain = 8000;
  race.listCandidates(moves_);
  if (scope == Scope::Likely) {
    int top = -2 * kUnknown;
    for (Candidate& move : moves_) {
      move.score = gainOf(move);
      top = std::max(top, move.score == 0 ? top : move.score);
    }
    // Drop the moves whose stored rating is far below the best. Every stored rating is also raised a little,
    // so a dropped move is eventually rated again. The loop is branchless, since the test is hard to predict.
    const int bar = top - tuning_.filterMargin, recovery = tuning_.filterRecovery;
    auto kept = moves_.begin();
    for (const Candidate move : moves_) {
      gainOf(move) = static_cast<std::int16_t>(move.score + recovery);
      *kept = move;
      kept += move.score >= bar ? 1 : 0;
    }
    moves_.erase(kept, moves_.end());
  }
  moves_.push_back({.colour = moves_.front().colour});
  evaluator_.rate(race, moves_);
  const int still = moves_.back().score;
  moves_.pop_back();
  for (const Candidate& move : moves_)
    gainOf(move) =
        static_cast<std::int16_t>(std::clamp(move.score - still, -kLargestGain, kLargestGain) - kUnknown);
  return moves_;
}

}  // namespace sternhalma::computer
