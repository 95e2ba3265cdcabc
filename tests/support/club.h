#pragma once

#include "lobby/seating.h"
#include "lobby/shared_table.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"
#include "text/words.h"

namespace sternhalma {

/// A host's data directory with three players, and a clock that the test moves.
struct Club {
  /// `who` is as for `--who`. ada opens the table.
  SharedTable open(std::string_view who, Terms terms = {}, std::optional<Setup> setup = {}) {
    std::vector<Player> players;
    for (const std::string& entry : split(who, ',')) players.push_back(readPlayer(entry));
    if (!setup) setup = settle({.players = static_cast<int>(players.size()), .sets = 1});
    return {lobby, openTable(lobby, ada, {*setup, players, terms})};
  }

  SharedTable adaAgainstBob(Terms terms = {}) {
    SharedTable table = open("human,human", terms);
    table.join(bob);
    return table;
  }

  Scratch scratch;
  Store store{scratch.path()};
  WallTime now = 1'800'000'000'000;
  Lobby lobby{store, [this] { return now; }};
  Person ada = addPlayer(lobby, "key-a", "ada");
  Person bob = addPlayer(lobby, "key-b", "bob");
  Person cy = addPlayer(lobby, "key-c", "cy");
};

}  // namespace sternhalma
