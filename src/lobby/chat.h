#pragma once

#include "lobby/people.h"

namespace sternhalma {

struct ChatLine {
  std::int64_t id;
  std::string speaker;  ///< Empty for the table's own announcements, which `mute` does not hide.
  std::string text;
  std::optional<PersonId> person;  ///< Who said or caused it.
};

/// The lines of a table that came after line `after`, the oldest first.
std::vector<ChatLine> chatAfter(Lobby& lobby, GameId game, std::int64_t after);

// These belong inside a transaction. What a person says or causes counts against their rate, and beyond
// a limit throws Refused.
void addChat(Lobby& lobby, GameId game, const Person& speaker, std::string_view text);
void announce(Lobby& lobby, GameId game, const TableEvent& event);
/// Changes who is shown to have said or done things. What people have said stays as it is.
void renameInChat(Lobby& lobby, const Person& person, const std::string& name);

}  // namespace sternhalma
