#pragma once

#include <string>
#include <string_view>

namespace sternhalma {

inline constexpr int kLongestNickname = 24;
inline constexpr std::string_view kGuestMark = " (guest)";

/// A nickname that somebody has chosen, without controls. Throws Refused if it cannot be one.
std::string readNickname(std::string_view text);
/// The nearest nickname to any text, with room for a number after it.
std::string nicknameLike(std::string_view text);
/// What two nicknames must differ in. Letter case, punctuation and invisible characters do not count.
std::string nicknameKey(std::string_view name);

}  // namespace sternhalma
