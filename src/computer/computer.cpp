#include "computer/computer.h"

#include "computer/race_player.h"
#include "rules/chain.h"

namespace sternhalma {
namespace {

Move firstCapture(const Game& game) {
  Chain chain(game.rules(), game.position(), game.movablePieces().first());
  while (!chain.hasHopped() || chain.checkEnd()) chain.hop(chain.nextHops().first());
  return chain.move();
}

}  // namespace

struct Computer::State {
  RacePlayer race;
};

Computer::Computer(const ComputerOptions& options) : state_(new State{RacePlayer(options)}) {}

Computer::~Computer() = default;

Move Computer::choose(const Game& game, const SearchLimits& limits, const SearchListener& listener) {
  if (game.rules().isCapture()) return firstCapture(game);
  return state_->race.choose(game, limits, listener);
}

}  // namespace sternhalma
