#include "cli/commands.h"
#include "cli/interactive.h"
#include "play/game/local_game_page.h"
#include "play/menus/progress_page.h"

namespace sternhalma {

int progressCommand(Arguments& arguments) {
  arguments.parse();

  return runLocally(arguments.common(),
                    [](Session& session) { session.open<ProgressPage>(kKeyboard, localStarter(session)); });
}

}  // namespace sternhalma
