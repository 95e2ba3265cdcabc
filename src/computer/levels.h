#pragma once
// The one table of levels: what each is called, and how it plays each game.

#include <cstdint>
#include <string_view>

#include "rules/level.h"

namespace sternhalma {

struct RaceSkill {
  int sight = 16;      ///< It sees no move whose ends are more steps apart than this.
  int noise = 0;       ///< The most by which it overrates a move forward, in hundredths of a move.
  bool blocks = true;  ///< With two players, whether it minds what a move does to the other.
  int nodes = 0;       ///< With none, it looks only at its own next move.
  int careless = 0;    ///< The chance in per cent that it plays a spell of rounds as level 1 would.
};

struct CaptureSkill {
  int longestChain;  ///< That it notices.
  int depth;
  std::uint64_t nodes;
  int noise;  ///< The most by which it overrates a move, in hundredths of a piece.
  bool setsTraps;
};

std::string_view levelName(Level level);
std::string_view levelDescription(Level level);
RaceSkill raceSkill(Level level);
CaptureSkill captureSkill(Level level);

}  // namespace sternhalma
