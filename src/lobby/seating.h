#pragma once
// Who may sit where. What cannot be done throws Refused.

#include "lobby/people.h"
#include "lobby/table_state.h"

namespace sternhalma {

struct TablePlan {
  Setup setup;
  /// People and computers, one for each seat. A person's name does not count: a seat is named after whoever
  /// takes it.
  std::vector<Player> players;
  Terms terms;
  /// By default the first that is for a person. With none, the opener watches.
  std::optional<int> openersSeat;
};

GameId openTable(Lobby& lobby, const Person& opener, const TablePlan& plan);

// These are SharedTable's, which calls them inside a transaction.
void takeSeat(Lobby& lobby, TableState& table, const Person& person, std::string_view token);
/// Opens a table like a finished one, at which everybody moves one turn earlier. Its seats are kept for
/// the same people. Returns its code.
std::string openRematch(Lobby& lobby, const TableState& finished, const Person& opener);

}  // namespace sternhalma
