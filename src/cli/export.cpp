#include "cli/commands.h"
#include "cli/record_file.h"
#include "notation/errors.h"
#include "play/game/local_table.h"
#include "text/words.h"

namespace sternhalma {

int exportCommand(Arguments& arguments) {
  std::optional<std::string> which;
  arguments.text("ID", "", which, "A stored game; by default the one that was played last");
  arguments.parse();

  Store store(dataDirectory(arguments.common().data));
  std::optional<GameId> id = which ? storedGameNamed(store, *which) : std::nullopt;
  if (which && !id)
    refuse("there is no game {} in {}; `sternhalma games` lists them", inQuotes(*which), store.directory());
  if (!id) {
    const std::vector<GameSummary> newest = listGames(store.database(), 1);
    if (newest.empty()) refuse("there is no game in {} yet; `sternhalma play` starts one", store.directory());
    id = newest.front().id;
  }
  fmt::print("{}", toText(storedGame(store, *id).record()));
  return 0;
}

}  // namespace sternhalma
