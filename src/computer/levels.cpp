#include "computer/levels.h"

#include <array>

#include "rules/position.h"

namespace sternhalma {
namespace {

struct LevelRow {
  std::string_view name, description;
  RaceSkill race;
  CaptureSkill capture;
};

constexpr std::array<LevelRow, kTopLevel.whole() + 1> kLevels{{
    {"Novice",
     "Steps, and sometimes hops.",
     {.sight = 2, .noise = 900, .blocks = false},
     {2, 1, 20'000, 1500, false}},
    {"Beginner",
     "Plays short moves. A child can beat it.",
     {.sight = 4, .noise = 300, .blocks = false},
     {4, 1, 20'000, 700, false}},
    {"Casual",
     "Likes a few hops, and misses the long chains.",
     {.sight = 6, .noise = 200, .blocks = false, .careless = 30},
     {4, 1, 20'000, 330, false}},
    {"Steady",
     "Mostly sees its chains, but does not plan ahead.",
     {.noise = 75, .careless = 35},
     {kCapturePieces, 2, 100'000, 500, false}},
    {"Strong",
     "Plans ladders and blocks yours, with careless spells.",
     {.nodes = 3000, .careless = 25},
     {kCapturePieces, 2, 100'000, 290, false}},
    {"Expert",
     "Looks many moves ahead, and answers at once.",
     {.nodes = 10'000},
     {kCapturePieces, 2, 100'000, 100, false}},
    {"Master",
     "The full engine. Thinks for about two seconds.",
     {},
     {kCapturePieces, kCapturePieces + 1, UINT64_MAX, 0, true}},
}};

/// A number that runs evenly from one whole level's to the next.
template <typename Number>
int between(Level level, Number number) {
  const int below = number(kLevels[level.whole()]);
  return level == kTopLevel
             ? below
             : below + (number(kLevels[level.whole() + 1]) - below) * (level.tenths() % 10) / 10;
}

}  // namespace

std::string_view levelName(Level level) { return kLevels[level.whole()].name; }
std::string_view levelDescription(Level level) { return kLevels[level.whole()].description; }

RaceSkill raceSkill(Level level) {
  RaceSkill skill = kLevels[level.whole()].race;
  skill.sight = between(level, [](const LevelRow& row) { return row.race.sight; });
  skill.noise = between(level, [](const LevelRow& row) { return row.race.noise; });
  skill.careless = between(level, [](const LevelRow& row) { return row.race.careless; });
  return skill;
}

CaptureSkill captureSkill(Level level) {
  CaptureSkill skill = kLevels[level.whole()].capture;
  if (level.whole() != 2) skill.noise = between(level, [](const LevelRow& row) { return row.capture.noise; });
  return skill;
}

}  // namespace sternhalma
