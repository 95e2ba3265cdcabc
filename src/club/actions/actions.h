#pragma once
// The actions that a visitor can run: after `ssh`, at a prompt, or from a menu. Declare a new action in the
// file for its subject.

#include <nlohmann/json.hpp>

#include "club/pages/visitor.h"
#include "game/notation/record_holes.h"
#include "terminal/page/action.h"
#include "terminal/page/page.h"

namespace sternhalma::club {

/// The JSON that commands print. Its fields stay in the order in which they were added.
using Json = nlohmann::ordered_json;

const terminal::Actions& visitorActions();
/// Returns the actions for a visitor who logged in with a seat's secret. Every action calls `goToSeat`.
terminal::Actions seatActions(const std::function<void(terminal::Request&)>& goToSeat);
void goToInvitedSeat(terminal::Request& request);
/// Runs the visitor action called `name` on `page`, as if `rest` had been typed after the name.
void performClubAction(terminal::Page& page, std::string_view name, std::string_view rest = "");

inline Visitor& visitorOf(const terminal::Request& request) {
  return dynamic_cast<Visitor&>(*request.host());
}

/// Prints the tables' records as one file. A damaged table is skipped and named on standard error. Returns
/// false if any table was skipped.
bool printRecords(Lobby& lobby, const std::vector<store::TableSummary>& tables,
                  Notation notation = Notation::Letters);

/// Returns a JSON object with the fields `rules`, `rated`, `clock`, `places` and `seats`.
Json tableFacts(const store::TableSummary& table);

void addTableActions(terminal::Actions& actions);
void addRecordActions(terminal::Actions& actions);
void addPeopleActions(terminal::Actions& actions);
void addTournamentActions(terminal::Actions& actions);
/// Adds the word `event` to a page's prompt, with all its subcommands, such as `event next`. A bare `event`
/// calls `alone`, or by default opens the list of tournaments.
terminal::Action& addEventWord(terminal::Actions& actions, std::string help,
                               const std::function<void()>& alone = {});

}  // namespace sternhalma::club
