#pragma once

#include <cstdint>

namespace sternhalma {

/// The terminal's own foreground or background.
inline constexpr std::int16_t kOwnColour = -1;

struct Style {
  std::int16_t ink = kOwnColour;
  std::int16_t paper = kOwnColour;
  bool bold = false;
  bool underline = false;
  bool reverse = false;

  bool operator==(const Style&) const = default;
};

}  // namespace sternhalma
