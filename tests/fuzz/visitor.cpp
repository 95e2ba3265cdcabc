// Whatever words a visitor gives to `ssh`, they are obeyed or refused, and never cause a fault.
#include "club/actions/actions.h"
#include "club/commands/reception.h"
#include "club/lobby/accounts.h"
#include "fuzz.h"
#include "support/process.h"
#include "terminal/shell/shell.h"

void sternhalma::fuzzOne(std::string_view input) {
  static const Scratch data;
  static Store store(data.path());
  Lobby lobby(store);
  const Transaction undoneAfterwards(store.database());
  Visit visit(lobby, {"SHA256:ada", "ada", "127.0.0.1"});
  Visitor visitor(visit, "host", {});
  setBanned(lobby, "127.0.0.1", true);  // So that a page closes as soon as it has opened.
  Shell shell{"ssh host", visitorActions, &store, {.plain = true, .visitor = true, .host = &visitor}};
  shell.onFailure = [](const std::exception& error) {
    if (dynamic_cast<const Refused*>(&error) == nullptr) std::abort();
  };
  try {
    runCommandLine(shell, readVisitorLine(input));
  } catch (const UsageError&) {
  }
}
