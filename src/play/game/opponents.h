#pragma once

#include "arena/mover.h"
#include "notation/record.h"
#include "os/background.h"

namespace sternhalma {

/// The players of one game who are not people, thinking on a thread of their own.
class Opponents {
 public:
  Opponents(const Waker& waker, std::uint64_t seed) : seed_(seed), thinking_(waker) {}

  /// Has the player to move think, unless it is doing so.
  void think(const Record& record);
  /// Its move, once, when it is ready. Throws Forfeit.
  std::optional<Move> takeMove() { return thinking_.take(); }
  /// For when the game has changed under it.
  void forget() { thinking_.cancel(); }

 private:
  struct Seated {
    Player player;
    std::unique_ptr<Mover> mover;
  };

  std::uint64_t seed_;
  std::array<Seated, kMostPlayers> seated_;
  Background<Move> thinking_;
};

}  // namespace sternhalma
