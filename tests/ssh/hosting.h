#pragma once

#include <nlohmann/json.hpp>

#include "support/catch.h"
#include "support/game_server.h"

namespace sternhalma {

/// Somebody's games, as the server lists them.
inline nlohmann::json gamesOf(const GameServer& server, const std::string& name) {
  return nlohmann::json::parse(server.command(name, "games --json").out);
}

/// The host's view of a table.
inline nlohmann::json tableOn(const GameServer& server, const std::string& code) {
  for (const auto& table : nlohmann::json::parse(server.admin({"tables", "--all", "--json"}).out)) {
    if (table["id"] == code) return table;
  }
  return nullptr;
}

/// ada, who is green, and bob at a table of their own.
struct TableForTwo {
  explicit TableForTwo(GameServer& at, const std::string& options = "") : server(at) {
    ada = server.connect("ada", "new --who human,human --no-animation " + options);
    code = codeShownOn(*ada);
    bob = server.connect("bob", "join " + code + " --no-animation");
    bob->expect("ada (green) to move");
    ada->expect("bob sat down");
  }

  int plies() const { return tableOn(server, code)["plies"]; }

  /// Plays a move, and waits until the other player has seen it.
  void play(const std::string& move) {
    const bool green = moves++ % 2 == 0;
    (green ? ada : bob)->enter(move);
    (green ? bob : ada)->expect(move);
  }

  GameServer& server;
  std::unique_ptr<PseudoTerminal> ada, bob;
  std::string code;
  int moves = 0;
};

}  // namespace sternhalma
