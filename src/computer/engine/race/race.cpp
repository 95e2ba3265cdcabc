#include "computer/engine/race/race.h"

#include <algorithm>

namespace sternhalma::computer {
namespace {

/// After this many turns without progress, a player must make progress. The search then drops the player's
/// other moves, unless no move makes progress.
constexpr int kMostIdleTurns = 3;
/// A colour's pieces risk being trapped in their home once this many pieces of other colours have entered it.
/// The search then moves the endangered pieces first.
constexpr int kStrangersAtHome = 3;

}  // namespace

Race::Race(const Game& game, CpuPath path, const Networks* networks)
    : board_(game.rules(), game.position(), path),
      setup_(&game.setup()),
      networks_(networks != nullptr ? networks : &builtInNetworks(game.rules().hop)),
      position_(game.position()),
      standing_(game.standing()),
      path_(path) {
  for (const Game::Ply& ply : game.history()) {
    const bool idle = ply.before.lowestDistance(ply.player) == standing_.lowestDistance(ply.player);
    idleTurns_[ply.player] = idle ? std::min(idleTurns_[ply.player] + 1, kMostIdleTurns) : 0;
  }
  for (const Colour colour : kColours) {
    distances_[indexOf(colour)] = distanceOf(position_, colour);
    for (const Hole hole : position_.pieces(colour)) {
      piecesKey_ ^= kPieceKeys[indexOf(colour)][hole.index()];
      leans_[indexOf(colour)] += leanOf(colour, hole);
    }
  }
}

void Race::carry(Colour colour, Hole from, Hole to) {
  if (from == to) return;
  const Bitboard change = Bitboard(from) ^ Bitboard(to);
  position_.occupied ^= change;
  position_.byColour[indexOf(colour)] ^= change;
  piecesKey_ ^= keyOfMove(colour, from, to);
  distances_[indexOf(colour)] += stepsToGo(colour, to) - stepsToGo(colour, from);
  leans_[indexOf(colour)] += leanOf(colour, to) - leanOf(colour, from);
  board_.carry(colour, from, to);
}

void Race::rearrange(Colour colour, Bitboard pieces) {
  Bitboard leaving = position_.pieces(colour) - pieces;
  for (const Hole to : pieces - position_.pieces(colour)) carry(colour, leaving.takeFirst(), to);
}

Race::UndoState Race::play(const Candidate& move) {
  const UndoState before{standing_, idleTurns_, player()};
  carry(move.colour, move.from, move.to);
  standing_.afterMove(rules(), seats(), position_, distance(player()));
  idleTurns_[before.player] =
      standing_.idleMoves() == 0 ? 0 : std::min(idleTurns_[before.player] + 1, kMostIdleTurns);
  return before;
}

void Race::undo(const Candidate& move, const UndoState& before) {
  carry(move.colour, move.to, move.from);
  standing_ = before.standing;
  idleTurns_ = before.idleTurns;
  position_.player = before.player;
}

void Race::listMoves(Candidates& moves, int loss) {
  moves.clear();
  for (const Colour colour : seats().coloursOf(player())) {
    listed_.clear();
    board_.addMoves(colour, listed_, loss);
    moves.resize(moves.size() + listed_.size());
    std::ranges::transform(listed_, moves.end() - listed_.size(), [&](RaceMove move) {
      return Candidate{move.from, move.to, colour};
    });
  }
}

void Race::listCandidates(Candidates& moves) {
  listMoves(moves, 0);
  if (moves.empty()) listMoves(moves, RaceBoard::kAnyLoss);
  if (moves.empty()) moves.push_back({.colour = seats().coloursOf(player()).front()});
  if (mustMakeProgress()) {
    const int lost = distance(player()) - standing_.lowestDistance(player());
    preferMoves(moves, [&](const Candidate& move) { return move.gain() > lost; });
  }
  clearHomes(moves);
}

void Race::clearHomes(Candidates& moves) const {
  Bitboard late;
  for (const Colour colour : seats().coloursOf(player())) {
    const Bitboard home = rules().homeOf(colour);
    const Bitboard waiting = position_.pieces(colour) & home;
    if (waiting.any() && ((position_.occupied & home) - waiting).count() >= kStrangersAtHome) late |= waiting;
  }
  if (late.any())
    preferMoves(moves, [&](const Candidate& move) { return late.has(move.from) && move.gain() > 0; });
}

bool Race::mustMakeProgress() const {
  const int allowed = rules().stall == 0 ? kMostIdleTurns : std::min(kMostIdleTurns, rules().stall - 1);
  return idleTurns_[player()] >= allowed;
}

bool Race::finishesWith(const Candidate& move) const {
  const Bitboard change = Bitboard(move.from) ^ Bitboard(move.to);
  for (const Colour colour : seats().coloursOf(player())) {
    const Bitboard goal = rules().goalOf(colour);
    const Bitboard pieces = position_.pieces(colour) ^ (colour == move.colour ? change : Bitboard());
    if (!pieces.within(goal) && !goal.within(position_.occupied ^ change)) return false;
  }
  Position after = position_;
  after.carry(move.from, move.to);
  return Standing(rules(), seats(), after).hasFinished(player());
}

bool Race::hasPassed(int seat) const {
  const Bitboard others = position_.occupied - position_.piecesOf(seats(), seat);
  for (const Colour colour : seats().coloursOf(seat)) {
    int rear = 0;
    for (const Hole hole : position_.pieces(colour)) rear = std::max(rear, stepsToGo(colour, hole));
    for (const Hole hole : others) {
      if (stepsToGo(colour, hole) <= rear) return false;
    }
  }
  return true;
}

Move endsOf(const Candidate& move) { return move.isPass() ? Move{} : Move{{move.from, move.to}}; }

}  // namespace sternhalma::computer
