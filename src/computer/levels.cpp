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

constexpr std::array<LevelRow, kTopLevel> kLevels{{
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

}  // namespace

std::string_view levelName(int level) { return kLevels.at(level - 1).name; }
std::string_view levelDescription(int level) { return kLevels.at(level - 1).description; }
RaceSkill raceSkill(int level) { return kLevels.at(level - 1).race; }
CaptureSkill captureSkill(int level) { return kLevels.at(level - 1).capture; }

}  // namespace sternhalma
