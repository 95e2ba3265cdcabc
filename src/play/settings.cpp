#include "play/settings.h"

#include <algorithm>

#include "os/files.h"

namespace sternhalma {
namespace {

/// Some terminals name their foreground and background colours in COLORFGBG.
bool backgroundLooksLight() {
  const std::string colours = environmentValue("COLORFGBG");
  return colours.ends_with(";7") || colours.ends_with(";15");
}

}  // namespace

int Setting::valueIn(const UserData& userData) const {
  const auto found = std::find(options.begin(), options.end(), userData.get(name));
  return found == options.end() ? usual : static_cast<int>(found - options.begin());
}

const std::vector<Setting>& allSettings() {
  static const std::vector<Setting> kSettings{
      {"theme",
       {"dark", "light", "colour-blind", "no colour"},
       backgroundLooksLight() ? 1 : 0,
       "Colours for a dark or a light background, or ones that colour-blind eyes can tell apart."},
      {"animation", {"off", "fast", "normal", "slow"}, 2, "How quickly a piece is shown making its hops."},
      {"mouse", {"off", "on"}, 1, "Click to pick and place pieces. Turn it off to select text as usual."},
      {"bell",
       {"never", "at shared tables", "always"},
       1,
       "When the terminal's bell says that it is your turn."},
  };
  return kSettings;
}

Settings::Settings(const UserData& userData)
    : theme(static_cast<ThemeName>(allSettings()[0].valueIn(userData))),
      pace(static_cast<Pace>(allSettings()[1].valueIn(userData))),
      mouse(allSettings()[2].valueIn(userData) == 1),
      bell(static_cast<Bell>(allSettings()[3].valueIn(userData))) {}

}  // namespace sternhalma
