#include "cli/commands.h"
#include "cli/record_file.h"
#include "notation/errors.h"
#include "text/words.h"

namespace sternhalma {

int exportCommand(Arguments& arguments) {
  std::optional<std::string> which;
  arguments.text("ID", "", which, "A stored game; by default the one that was played last");
  arguments.parse();

  Store store(dataDirectory(arguments.common().data));
  const std::optional<GameId> id = which ? storedGameNamed(store, *which) : newestGame(store);
  if (!id) refuseMissingGame(store, inQuotes(*which));
  fmt::print("{}", toText(storedGame(store, *id).record()));
  return 0;
}

}  // namespace sternhalma
