#pragma once
// The computer's levels in words. A level is rounded down, so 2.7 has the name of level 2.

#include <string>

#include "game/rules/level.h"

namespace sternhalma::home {

std::string levelName(Level level);
/// Returns, for example, "0.5 (Novice)".
std::string levelWithName(Level level);
std::string levelDescription(Level level);

}  // namespace sternhalma::home
