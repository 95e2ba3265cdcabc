#pragma once
// Finding the tables that are waiting for a person to act, and describing tables in lists.

#include <string>
#include <vector>

#include "club/lobby/lobby.h"
#include "store/club/table_lists.h"

namespace sternhalma::club {

/// A table that is waiting for one particular person, with the reason.
struct Call {
  /// FirstMove means that it is the person's turn at a table that still has a free seat.
  enum class Why { Move, Start, Invitation, FirstMove };

  store::GameId table;
  std::string code;
  Why why;
  int plies;
  bool operator==(const Call&) const = default;
};

/// Returns the tables that are waiting for a person, sorted by `Why` and then by the longest wait.
std::vector<Call> callsFor(Lobby& lobby, PersonId person);

/// Returns a bot's seats, the most urgent first. Games with a clock in minutes come first, by deadline. The
/// others follow, the longest wait first.
std::vector<store::OwnSeat> seatsOfBot(Lobby& lobby, PersonId bot);

/// Gives "ada v Computer 3", or "ada, bob and 2 empty seats".
std::string describePlayers(const store::TableSummary& table);
/// Gives "your move", "waiting" or "you came 2nd".
std::string describeStage(const store::TableSummary& table);
/// Gives "1st bob, 2nd ada", for a table that is Over.
std::string describeOutcome(const store::TableSummary& table);
/// Gives a list such as "classic, rated, 2d", with the game and the clock as they are typed.
store::Message termsMessage(const std::string& rules, const Terms& terms);
/// The same list in the reader's words, as "Classic, rated, 2d".
inline std::string describeTerms(const std::string& rules, const Terms& terms) {
  return termsInShort(termsMessage(rules, terms));
}

}  // namespace sternhalma::club
