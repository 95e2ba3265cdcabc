#pragma once

#include "play/settings.h"
#include "play/view.h"
#include "screen/style.h"

namespace sternhalma {

/// Styles by role. The terminal's own background is kept everywhere but under a piece.
class Theme {
 public:
  /// `colours` is how many the terminal has.
  Theme(ThemeName name, int colours);

  /// Whether colours alone tell one goal from another. If not, letters do.
  bool tintsGoals() const { return tintsGoals_; }

  Style text(Tone tone) const;
  /// No colour means a piece of the capture game.
  Style piece(std::optional<Colour> colour) const;
  Style tint(std::optional<Colour> colour) const;
  static Style selection() { return {.bold = true, .reverse = true}; }

  struct Palette;

 private:
  const Palette* palette_;
  bool tintsGoals_;
};

}  // namespace sternhalma
