#pragma once
// Whose turn it is, was and will be, for the people at one keyboard.

#include <deque>

#include "play/game/table.h"

namespace sternhalma {

/// The seats of the people at this keyboard.
std::vector<int> mySeats(const Table& table);

/// The position in which the next move would be entered: once the waiting moves have been made, and the
/// turn has come round to this keyboard. The others' replies are not known, and are left out.
Position positionAhead(const Table& table, const Game& game, const std::deque<std::string>& waiting);

/// The events that go back to, or on to, the nearest turn at this keyboard. They throw ReadError if
/// there is none.
std::vector<Event> undoEvents(const Table& table);
std::vector<Event> redoEvents(const Table& table);

/// With no stall rule, a game in which nobody can move would be passed round for ever.
bool isDeadlocked(const Game& game);

/// A fresh game at the same table, in which the second player moves first.
Record rematchOf(const Journal& journal);

}  // namespace sternhalma
