#include "computer/race/habits.h"

#include "computer/race/judge.h"

namespace sternhalma {
namespace {

bool gainsMost(const Game& game, const Position& position, const Move& played) {
  const auto gain = [&](Hole from, Hole to) { return Candidate{from, to, *position.colourAt(from)}.gain(); };
  const RaceMoves moves = raceMoves(game.rules(), game.seats(), position);
  return std::none_of(moves.begin(), moves.end(), [&](RaceMove move) {
    return gain(move.from, move.to) > gain(played.from(), played.to());
  });
}

}  // namespace

Habits habitsIn(const Game& game) {
  constexpr int kRoundsRemembered = 8;
  std::array<int, kColourCount> thoughtful{};
  Position position = game.position();
  for (auto ply = game.history().rbegin();
       ply != game.history().rend() && ply->round >= game.round() - kRoundsRemembered; ++ply) {
    if (ply->move.isPass()) continue;
    position.carry(ply->move.to(), ply->move.from());
    position.player = ply->player;
    if (!gainsMost(game, position, ply->move)) ++thoughtful[ply->player];
  }
  Habits habits;
  // Even the best play takes the greatest gain about every second time, so exceptions count heavily.
  std::transform(thoughtful.begin(), thoughtful.end(), habits.begin(),
                 [](int count) { return 100 >> count; });
  return habits;
}

Candidate greediestMove(Race& race, Candidates& moves, std::uint64_t seed) {
  race.listMoves(moves, -1);
  if (moves.empty()) race.listCandidates(moves);
  for (Candidate& move : moves) {
    move.score = (move.gain() * 32 + stepsLeft(move.colour, move.from)) * 256 + move.tieBreak(seed);
  }
  return bestOf(moves);
}

}  // namespace sternhalma
