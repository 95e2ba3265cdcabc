#include "home/game/level_text.h"

#include "base/text/language.h"
#include "game/notation/player.h"

namespace sternhalma::home {
namespace {

struct LevelText {
  Phrase name, description;
};

constexpr LevelText kLevelTexts[kTopLevel.whole() + 1]{
    {Phrase("level", "Novice"), Phrase("Mostly steps, and often misses a hop. For a first game.")},
    {Phrase("level", "Beginner"), Phrase("Plays short moves, and leaves pieces behind.")},
    {Phrase("level", "Casual"), Phrase("Likes a few hops, and misses the long chains.")},
    {Phrase("level", "Steady"), Phrase("Mostly sees its chains, but seldom plans ahead.")},
    {Phrase("level", "Strong"), Phrase("Plans ladders and blocks yours, and rarely slips.")},
    {Phrase("level", "Expert"), Phrase("Looks many moves ahead, and answers at once.")},
    {Phrase("level", "Master"), Phrase("The full engine. Thinks for about two seconds.")},
};

}  // namespace

std::string levelName(Level level) { return tr(kLevelTexts[level.whole()].name); }
std::string levelWithName(Level level) { return tr("{name} ({note})", toText(level), levelName(level)); }
std::string levelDescription(Level level) { return tr(kLevelTexts[level.whole()].description); }

}  // namespace sternhalma::home
