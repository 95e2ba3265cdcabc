#pragma once
// Opening tables on a host, within its limits. What cannot be done throws Refused.

#include "lobby/people.h"
#include "table/table_plan.h"

namespace sternhalma {

/// A person's name in the plan does not count: a seat is named after whoever takes it.
GameId openTable(Lobby& lobby, const Person& opener, const TablePlan& plan);

std::string newSeatToken();

// These belong inside a transaction.

/// As `openTable`, but wakes nobody.
GameId makeTable(Lobby& lobby, const Person& opener, TablePlan plan);
/// Refuses somebody who may not have one more unfinished table.
void checkTableLimit(Lobby& lobby, const Person& person);
/// For a guest who has come back as another person: their seat at the rematch, if there is one, follows.
void passOnReservation(Lobby& lobby, const std::string& code, PersonId from, PersonId to);

}  // namespace sternhalma
