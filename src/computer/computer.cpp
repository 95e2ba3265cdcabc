#include "computer/computer.h"

#include "computer/capture/player.h"
#include "computer/race/player.h"

namespace sternhalma {

struct Computer::State {
  ComputerOptions options;
  RacePlayer race;
};

Computer::Computer(const ComputerOptions& options) : state_(new State{options, RacePlayer(options)}) {}

Computer::~Computer() = default;

Move Computer::choose(const Game& game, const SearchLimits& limits, const SearchListener& listener) {
  if (game.rules().isCapture()) return chooseCapture(game, state_->options, limits, listener);
  return state_->race.choose(game, limits, listener);
}

}  // namespace sternhalma
