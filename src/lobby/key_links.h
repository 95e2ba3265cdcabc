#pragma once
// Giving a player a second key. What cannot be done throws Refused.

#include "lobby/people.h"

namespace sternhalma {

inline constexpr std::chrono::minutes kLinkCodeLife{10};

/// A code that works once, for kLinkCodeLife, and replaces the player's earlier one.
std::string makeLinkCode(Lobby& lobby, const Person& player);

/// Makes `key` a key of the player who made the code, and returns that player. If the key has been a
/// player of its own, its games and other keys come along.
Person linkKey(Lobby& lobby, const std::string& key, std::string_view code);

}  // namespace sternhalma
