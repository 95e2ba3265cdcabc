#include "computer/levels.h"

#include <array>

namespace sternhalma {
namespace {

struct LevelText {
  std::string_view name, description;
};

constexpr std::array<LevelText, kTopLevel> kLevelTexts{{
    {"Beginner", "Plays short moves. A child can beat it."},
    {"Casual", "Likes a hop or two, and misses long chains."},
    {"Steady", "Sees every chain, but does not plan ahead."},
    {"Strong", "Builds ladders and blocks yours."},
    {"Expert", "Looks several moves ahead, and answers at once."},
    {"Master", "The full engine. Thinks for about two seconds."},
}};

}  // namespace

std::string_view levelName(int level) { return kLevelTexts.at(level - 1).name; }
std::string_view levelDescription(int level) { return kLevelTexts.at(level - 1).description; }

}  // namespace sternhalma
