#include "play/board/star.h"

#include <algorithm>

namespace sternhalma {
namespace {

void layTrail(StarView& star, const Move& move, bool capturing) {
  star.trail = {};
  for (const Hole hole : move.route) star.trail.add(hole);
  star.trailColour = star.position.colourAt(move.to());
  star.captured = capturing ? capturedBy(move) : Bitboard();
}

}  // namespace

StarView starOf(const Game& game, int seat) {
  const Rules& rules = game.rules();
  StarView star{.position = game.position()};
  for (const Colour colour : game.seats().colours()) star.goals[indexOf(colour)] = rules.goalOf(colour);
  if (rules.corners != Corners::Open) {
    star.closed = ~kHexagon;
    for (const Colour colour : game.seats().coloursOf(seat)) star.closed &= foreignPoints(colour);
  }
  if (game.plies() > 0 && !game.history().back().move.isPass())
    layTrail(star, game.history().back().move, rules.isCapture());
  // At a large table, everyone who has moved since one's own turn.
  const int recent = rules.isCapture() ? 1 : std::max(1, game.seats().count() - 1);
  for (int ply = std::max(0, game.plies() - recent); ply < game.plies(); ++ply) {
    if (const Move& move = game.history()[ply].move; !move.isPass()) star.moved.add(move.to());
  }
  return star;
}

StarView fullStar() { return {.position = Position::start(Rules(), *Seats::standard(kColourCount, 1))}; }

void showUnderWay(StarView& star, const Move& soFar, bool capturing) {
  star.held = soFar.to();
  if (soFar.length() == 0) return;
  star.position.carry(soFar.from(), soFar.to());
  layTrail(star, soFar, capturing);
  star.position.occupied -= star.captured;
}

}  // namespace sternhalma
