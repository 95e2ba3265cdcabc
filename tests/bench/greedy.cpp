// A benchmark opponent for every rule set, which speaks the engine protocol and plays `greediestMove`.
#include "bench/opponents.h"
#include "computer/arena/engine_server.h"

int main() {
  using namespace sternhalma;
  serveEngine("Greedy", [](const ComputerOptions& options) -> Chooser {
    return [seed = options.seed](const Game& game, const SearchLimits&, const SearchListener&) {
      return greediestMove(game, seed);
    };
  });
}
