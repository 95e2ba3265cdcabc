#pragma once

#include <vector>

#include "base/text/language.h"
#include "store/user_data.h"

namespace sternhalma::terminal {

enum class LookName { Ascii, Marbles };
enum class ThemeName { Dark, Light, ColourBlind, NoColour };
enum class Pace { Off, Fast, Normal, Slow };
enum class Bell { Never, SharedTables, Always };

/// One line of the settings screen. The store keeps the setting's code and the chosen option's code, and
/// never the labels that the user sees.
struct Setting {
  struct Option {
    std::string_view code;
    Phrase label;
  };

  int valueIn(const store::UserData& userData) const;
  /// The options' labels, in the reader's language.
  std::vector<std::string> labels() const;

  std::string code;
  Phrase label, description;
  std::vector<Option> options;
  int usual = 0;
};

const std::vector<Setting>& allSettings();

struct Settings {
  explicit Settings(const store::UserData& userData);

  LookName look;
  ThemeName theme;
  Pace pace;
  bool digits;
  bool ownColourAtBottom;
  bool mouse;
  Bell bell;
};

}  // namespace sternhalma::terminal
