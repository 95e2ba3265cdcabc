#include "computer/levels.h"

#include <array>

namespace sternhalma {
namespace {

struct LevelText {
  std::string_view name, description;
};

constexpr std::array<LevelText, kTopLevel> kLevelTexts{{
    {"Beginner", "Plays short moves. A child can beat it."},
    {"Casual", "Likes a few hops, and misses the long chains."},
    {"Steady", "Mostly sees its chains, but does not plan ahead."},
    {"Strong", "Plans ladders and blocks yours, with careless spells."},
    {"Expert", "Looks many moves ahead, and answers at once."},
    {"Master", "The full engine. Thinks for about two seconds."},
}};

}  // namespace

std::string_view levelName(int level) { return kLevelTexts.at(level - 1).name; }
std::string_view levelDescription(int level) { return kLevelTexts.at(level - 1).description; }

}  // namespace sternhalma
