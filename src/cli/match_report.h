#pragma once
// What `match` prints.

#include "arena/match.h"

namespace sternhalma {

std::string gameLine(int number, const GameResult& result);
std::string matchTable(const MatchFigures& figures, const std::vector<Player>& players);
std::string matchAsJson(const MatchFigures& figures, const std::vector<Player>& players, std::uint64_t seed);

}  // namespace sternhalma
