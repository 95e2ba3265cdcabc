#include "coach/teach/gains.h"

#include <algorithm>
#include <tuple>

#include "computer/engine/evaluation/network.h"

namespace sternhalma::coach {

int gainOf(const Position& position, RaceMove move) {
  const Colour colour = *position.colourAt(move.from);
  return stepsToGo(colour, move.from) - stepsToGo(colour, move.to);
}

int gainOf(const Position& position, const Move& move) {
  if (move.isPass()) return 0;
  return position.colourAt(move.from()) ? gainOf(position, RaceMove{move.from(), move.to()}) : move.length();
}

std::vector<Move> movesByGain(const Game& game) {
  std::vector<Move> moves = legalMoves(game.rules(), game.seats(), game.position());
  std::ranges::sort(moves, [&](const Move& a, const Move& b) {
    const int lead = gainOf(game.position(), a) - gainOf(game.position(), b);
    return lead != 0 ? lead > 0 : a.route < b.route;
  });
  return moves;
}

std::vector<RaceMove> endsByGain(const Setup& setup) {
  const RaceMoves found = raceMoves(setup.rules, setup.seats, setup.start);
  std::vector<RaceMove> moves(found.begin(), found.end());
  std::ranges::sort(moves, {}, [&setup](RaceMove move) {
    return std::tuple(-gainOf(setup.start, move), move.from.index(), move.to.index());
  });
  return moves;
}

int mostGainIn(const Setup& setup, const Position& position) {
  int most = 0;
  for (const RaceMove move : raceMoves(setup.rules, setup.seats, position))
    most = std::max(most, gainOf(position, move));
  return most;
}

Game withTurnPassed(const Setup& setup) {
  Setup passed = setup;
  passed.start.player = (setup.start.player + 1) % setup.seats.count();
  return Game(std::move(passed));
}

std::vector<Hole> detoursOf(Colour colour, const Move& move) {
  std::vector<Hole> detours;
  for (int hop = 1; hop <= move.length(); ++hop) {
    if (stepsToGo(colour, move.route[hop]) >= stepsToGo(colour, move.route[hop - 1]))
      detours.push_back(move.route[hop]);
  }
  return detours;
}

int bendsOf(const Move& move) {
  const auto direction = [&move](int hop) {
    return std::pair(move.route[hop + 1].row() - move.route[hop].row(),
                     move.route[hop + 1].column() - move.route[hop].column());
  };
  int bends = 0;
  for (int hop = 1; hop < move.length(); ++hop) bends += direction(hop) != direction(hop - 1) ? 1 : 0;
  return bends;
}

Bitboard rungsOf(const Move& move) {
  return move.isPass() || stepsBetween(move.route[0], move.route[1]) == 1 ? Bitboard() : capturedBy(move);
}

bool landsOn(const Move& move, Hole hole) {
  return !move.isPass() && std::find(move.route.begin() + 1, move.route.end(), hole) != move.route.end();
}

Preparation preparationOf(const Move& early, const Move& late) {
  if (late.from() == early.to()) return Preparation::LinesUp;
  if (rungsOf(late).has(early.to())) return Preparation::GivesRung;
  return landsOn(late, early.from()) ? Preparation::ClearsHole : Preparation::None;
}

int columnsOffCentre(Colour colour, Hole hole) { return std::abs(computer::leanOf(colour, hole)); }

Bitboard rearmostOf(Bitboard pieces, Colour colour) {
  int most = 0;
  Bitboard rearmost;
  for (const Hole hole : pieces) most = std::max(most, stepsToGo(colour, hole));
  for (const Hole hole : pieces) {
    if (stepsToGo(colour, hole) == most) rearmost.add(hole);
  }
  return rearmost;
}

}  // namespace sternhalma::coach
