#include "cli/record_file.h"

#include "notation/errors.h"
#include "os/files.h"
#include "text/words.h"

namespace sternhalma {

Record loadRecord(const std::string& path, const RecordDefaults& defaults) {
  try {
    return readRecord(readFile(path, kLargestRecord + 1), defaults);
  } catch (const Disagreement&) {
    throw;  // The options are at fault, not the file.
  } catch (const ReadError& error) {
    fail<ReadError>("{}: {}", path == "-" ? "standard input" : path, error.what());
  }
}

std::optional<GameId> storedGameNamed(Store& store, const std::string& name) {
  const auto id = readNumber(name, INT64_MAX);
  if (!id) return std::nullopt;
  if (isLocalGame(store.database(), *id)) return id;
  if (fileExists(name)) return std::nullopt;
  refuseMissingGame(store, name);
}

GameId newestGame(Store& store) {
  const std::vector<GameSummary> games = listGames(store.database(), 1);
  if (games.empty()) refuse("there is no game in {} yet; `sternhalma play` starts one", store.directory());
  return games.front().id;
}

}  // namespace sternhalma
