#include "teach/progress.h"

#include <fmt/core.h>

#include <algorithm>

namespace sternhalma {

void Progress::add(const std::vector<Player>& players, const std::vector<int>& places) {
  const auto isComputer = [](const Player& player) { return player.kind == Player::Kind::Computer; };
  const auto person = std::find_if_not(players.begin(), players.end(), isComputer);
  if (players.size() < 2 || places.size() != players.size() || person == players.end() ||
      !person->isHuman() || !std::all_of(person + 1, players.end(), isComputer)) {
    return;
  }
  int level = 1;
  for (const Player& player : players) {
    if (isComputer(player)) level = std::max(level, player.level.whole());
  }
  if (level != latestLevel_) streak_ = 0;
  latestLevel_ = level;
  Tally& tally = tallies_.at(level - 1);
  if (places[person - players.begin()] > 1) {
    ++tally.lost;
    streak_ = std::min(streak_, 0) - 1;
  } else if (std::count(places.begin(), places.end(), 1) > 1) {
    ++tally.tied;
    streak_ = 0;
  } else {
    ++tally.won;
    streak_ = std::max(streak_, 0) + 1;
  }
}

Progress::Advice Progress::advice() const {
  const int level = latestLevel_;
  if (level == 0) return {1, "You have not finished a game against the computer yet, so start gently."};
  if (streak_ > 0 && level == kTopLevel.whole())
    return {level, "You have beaten the top level. Can you do it again?"};
  if (streak_ >= 2)
    return {level + 1, fmt::format("You won your last {} games at level {}.", streak_, level)};
  if (streak_ == 1 && against(level).played() == 1) {
    return {level + 1, fmt::format("You beat level {} at the first try.", level)};
  }
  if (streak_ == 1) return {level, "You won your last game. Win one more to move up."};
  if (streak_ > -2) return {level, "Stay with this level until you win two games in a row."};
  if (level == 1)
    return {level, "The lessons on chains and ladders will help, and so will a review of a game."};
  return {level - 1, fmt::format("You lost your last {} games at level {}.", -streak_, level)};
}

}  // namespace sternhalma
