#include "play/game/opponents.h"

namespace sternhalma {

void Opponents::think(const Record& record) {
  if (thinking_.isRunning()) return;
  const int seat = record.game.player();
  const Player& player = record.players[seat];
  Seated& seated = seated_[seat];
  if (seated.player != player) seated = {player, makeMover(player, seed_ + seat)};
  thinking_.start([mover = seated.mover.get(), game = record.game](const std::atomic<bool>& stop) {
    return mover->choose(game, {.stop = &stop});
  });
}

}  // namespace sternhalma
