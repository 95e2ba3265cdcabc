#pragma once

#include "lobby/lobby.h"
#include "table/table.h"

namespace sternhalma {

/// What a list shows of a table.
struct TableSummary {
  GameSummary game;  ///< A person who has sat down has their name, and a seat that waits has none.
  std::string code;
  Terms terms;
  Stage stage;
  int freeSeats;
  std::optional<int> ownSeat;
  bool ownMove;
  bool isAnybodyAway;  ///< Of the others who have a seat.
};

/// The tables that a person has opened or sat at, the most recently played first. Negative is no limit.
std::vector<TableSummary> tablesOf(Lobby& lobby, PersonId person, int most = -1);
/// Their unfinished tables, "your move" first.
std::vector<TableSummary> unfinishedTablesOf(Lobby& lobby, PersonId person);
/// Other people's unfinished tables that are listed: those with a free seat first, then those with
/// somebody at them.
std::vector<TableSummary> listedTables(Lobby& lobby, PersonId person, int most,
                                       std::optional<Stage> only = {});
/// The code of a rated table of theirs at which a clock of minutes is running.
std::optional<std::string> runningRatedTableOf(Lobby& lobby, PersonId person);
/// For the host: every table, or every unfinished one. Like every list it leaves out those that cannot be
/// read, which `damage` is told of.
std::vector<TableSummary> allTables(Lobby& lobby, bool finishedToo,
                                    std::vector<std::string>* damage = nullptr);

/// "ada v Computer 3", or "ada, bob and 2 empty seats".
std::string describePlayers(const TableSummary& table);
/// "your move", "waiting" or "you came 2nd".
std::string describeStage(const TableSummary& table);
/// "classic, rated, 5+3"
std::string describeTerms(const std::string& rules, const Terms& terms);

}  // namespace sternhalma
