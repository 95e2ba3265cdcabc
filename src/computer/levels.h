#pragma once

#include <string_view>

namespace sternhalma {

inline constexpr int kTopLevel = 6;

/// For a level from 1 to kTopLevel: its name, and a line that describes it.
std::string_view levelName(int level);
std::string_view levelDescription(int level);

}  // namespace sternhalma
