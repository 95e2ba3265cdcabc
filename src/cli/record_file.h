#pragma once

#include "store/games.h"
#include "store/store.h"

namespace sternhalma {

/// Reads a record from a file, or from standard input for "-". A message names the file.
Record loadRecord(const std::string& path, const RecordDefaults& defaults);

/// The stored game that an argument names, or nothing if it names a file. A number is a game's ID
/// unless only a file has that name. Throws Refused for a number that is neither.
std::optional<GameId> storedGameNamed(Store& store, const std::string& name);

/// The game that was played last. Throws Refused if there is none.
GameId newestGame(Store& store);

}  // namespace sternhalma
