#pragma once
// A table to and from the database.

#include "lobby/table_state.h"

namespace sternhalma {

/// Throws Refused if there is no such table.
GameId tableWithCode(Lobby& lobby, std::string_view code);

TableState loadTable(Lobby& lobby, GameId id);
/// Brings a table up to date, replaying only the events that it lacks.
void reloadTable(Lobby& lobby, TableState& table);

/// Gives the table its id and its code. Call this and `storeTable` inside a transaction.
void insertTable(Lobby& lobby, TableState& table, PersonId opener);
/// `eventsStored` is how many events the table had when it was read in this transaction.
void storeTable(Lobby& lobby, const TableState& table, int eventsStored);

}  // namespace sternhalma
