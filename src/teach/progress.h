#pragma once
// How a person has done against the computer.

#include <array>
#include <string>

#include "computer/levels.h"
#include "notation/player.h"

namespace sternhalma {

class Progress {
 public:
  struct Tally {
    int won = 0, tied = 0, lost = 0;

    int played() const { return won + tied + lost; }
  };

  struct Advice {
    int level;
    std::string reason;
  };

  /// Takes games from the oldest on. One counts if it is over, and is one person against computers;
  /// it counts for the highest of their levels.
  void add(const std::vector<Player>& players, const std::vector<int>& places);

  const Tally& against(int level) const { return tallies_.at(level - 1); }
  /// Which level to play next.
  Advice advice() const;

 private:
  std::array<Tally, kTopLevel.whole()> tallies_;
  int latestLevel_ = 0;
  int streak_ = 0;  ///< The latest games in a row at that level: wins if positive, losses if negative.
};

}  // namespace sternhalma
