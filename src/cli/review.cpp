#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/interactive.h"
#include "cli/record_file.h"
#include "notation/errors.h"
#include "play/game/local_game_page.h"
#include "play/review/review_page.h"

namespace sternhalma {
namespace {

Record recordToReview(Store& store, const std::optional<std::string>& which, const SetupChoice& fallback) {
  if (!which && fallback.position) return {Game(settle(fallback))};
  const std::optional<GameId> id = which ? storedGameNamed(store, *which) : newestGame(store);
  if (!id) return loadRecord(*which, {fallback, Player::human()});
  if (fallback.position)
    fail<UsageError>("a stored game has its own start; give either its ID or --position");
  return storedGame(store, *id).record();
}

Record withComments(Record record) {
  const Waker waker;
  Commentary commentary(std::move(record), waker, nullptr);
  for (commentary.update(0); !commentary.isComplete(); commentary.update(0)) {
    waitForInput({waker.fd()}, {});
    waker.clear();
  }
  return commentary.annotated();
}

}  // namespace

int reviewCommand(Arguments& arguments) {
  std::optional<std::string> which;
  bool exporting = false;
  arguments.text("GAME", "", which, "A stored game's ID, or a record; by default the newest game");
  arguments.flag("--export", exporting, "Print the record with the comments, and do no more");
  GameOptions options(arguments);
  arguments.parse();

  if (exporting) {
    Store store(dataDirectory(arguments.common().data));
    fmt::print("{}", toText(withComments(recordToReview(store, which, options.choice()))));
    return 0;
  }
  return runLocally(arguments.common(), [&](Session& session) {
    session.open<ReviewPage>(recordToReview(session.store(), which, options.choice()), localStarter(session));
  });
}

}  // namespace sternhalma
