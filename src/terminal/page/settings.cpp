#include "terminal/page/settings.h"

#include <algorithm>

#include "base/os/files.h"
#include "base/text/catalogue.h"
#include "base/text/ranges.h"

namespace sternhalma::terminal {
namespace {

/// Guesses whether the terminal's background is light, from the variable COLORFGBG that some terminals set.
bool backgroundLooksLight() {
  const std::string colours = environmentValue("COLORFGBG");
  return colours.ends_with(";7") || colours.ends_with(";15");
}

template <typename Value>
Value chosen(const std::string& code, const store::UserData& userData) {
  return static_cast<Value>(std::ranges::find(allSettings(), code, &Setting::code)->valueIn(userData));
}

std::vector<Setting::Option> languageOptions() {
  // Translators: The language that the person's system asks for.
  std::vector<Setting::Option> options{{"auto", Phrase("language", "automatic")}};
  // A language's own name is in no catalogue, so it reads the same in every language.
  for (const Language& language : allLanguages()) options.push_back({language.code, Phrase(language.name())});
  return options;
}

}  // namespace

int Setting::valueIn(const store::UserData& userData) const {
  const auto found = std::ranges::find(options, userData.get(code), &Option::code);
  return found == options.end() ? usual : static_cast<int>(found - options.begin());
}

std::vector<std::string> Setting::labels() const {
  return mapped(options, [](const Option& option) { return tr(option.label); });
}

const std::vector<Setting>& allSettings() {
  static const std::vector<Setting> kSettings{
      {"look",
       Phrase("setting", "Look"),
       Phrase(
           "Letters, or marbles. Marbles need a terminal that shows pictures, or else UTF-8, 256 colours and 83x32."),
       {{"ascii", Phrase("look", "ascii")}, {"marbles", Phrase("look", "marbles")}}},
      {"theme",
       Phrase("setting", "Theme"),
       Phrase("Colours for a dark or a light background, or ones that colour-blind eyes can tell apart."),
       {{"dark", Phrase("theme", "dark")},
        {"light", Phrase("theme", "light")},
        {"colour-blind", Phrase("theme", "colour-blind")},
        {"none", Phrase("theme", "no colour")}},
       backgroundLooksLight() ? 1 : 0},
      {"animation",
       Phrase("setting", "Animation"),
       Phrase("How quickly a piece is shown making its hops."),
       {{"off", Phrase("setting", "off")},
        {"fast", Phrase("animation", "fast")},
        {"normal", Phrase("animation", "normal")},
        {"slow", Phrase("animation", "slow")}},
       2},
      {"digits",
       Phrase("setting", "Digits"),
       Phrase("The digits that pick a piece, and then a hole for it."),
       {{"hidden", Phrase("digits", "hidden")}, {"shown", Phrase("digits", "shown")}},
       1},
      {"facing",
       Phrase("setting", "My colour"),
       Phrase("Whether the board turns so that your own home is nearest to you."),
       {{"fixed", Phrase("my colour", "where it sits")}, {"own", Phrase("my colour", "at the bottom")}}},
      {"mouse",
       Phrase("setting", "Mouse"),
       Phrase("Click to pick and place pieces. Turn it off to select text as usual."),
       {{"off", Phrase("setting", "off")}, {"on", Phrase("setting", "on")}},
       1},
      {"bell",
       Phrase("setting", "Bell"),
       Phrase("When the terminal's bell says that it is your turn."),
       {{"never", Phrase("bell", "never")},
        {"shared", Phrase("bell", "at shared tables")},
        {"always", Phrase("bell", "always")}},
       1},
      {"language", Phrase("setting", "Language"),
       Phrase(
           "Typed words are the same in every language. A terminal that cannot show a language gets English."),
       languageOptions()},
  };
  return kSettings;
}

Settings::Settings(const store::UserData& userData)
    : look(chosen<LookName>("look", userData)),
      theme(chosen<ThemeName>("theme", userData)),
      pace(chosen<Pace>("animation", userData)),
      digits(chosen<bool>("digits", userData)),
      ownColourAtBottom(chosen<bool>("facing", userData)),
      mouse(chosen<bool>("mouse", userData)),
      bell(chosen<Bell>("bell", userData)) {}

}  // namespace sternhalma::terminal
