#include <csignal>
#include <cstdlib>

#include "home/commands/commands.h"
#include "terminal/shell/reference.h"
#include "terminal/shell/shell.h"
#if STERNHALMA_HOSTING
#include "club/commands/commands.h"
#endif

namespace sternhalma {
namespace {

terminal::Actions shellActions() {
  terminal::Actions actions;
  home::addPlayingCommands(actions);
  home::addRecordCommands(actions);
  home::addEngineCommands(actions);
  home::addMatchCommand(actions);
#if STERNHALMA_HOSTING
  club::addHostCommands(actions);
  club::addFriendsCommand(actions);
  club::addBotCommand(actions);
  club::addAdminCommands(actions);
#endif
  terminal::addReferenceActions(actions, shellActions);
  return actions;
}

}  // namespace
}  // namespace sternhalma

int main(int argc, char** argv) {
  using namespace sternhalma;
  std::signal(SIGXFSZ, SIG_IGN);  // A write past the file size limit fails instead of killing the process.
  // Tell outside engines where this program is, so that they can ask it for legal moves.
  setenv("STERNHALMA_PROGRAM", argv[0], 1);
#if STERNHALMA_HOSTING
  home::friendsHook = club::hookForFriends();
#endif
  return terminal::runCommandLine({"sternhalma", shellActions}, {argv + 1, argv + argc});
}
