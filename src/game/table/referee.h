#pragma once
// A table's rules, and their refusals in words.

#include "game/notation/errors.h"
#include "game/table/intent.h"

namespace sternhalma::inline game {

/// Checks an intent against the table's rules, and carries it out with all its consequences. These rules are
/// implemented only here. If the intent is refused, nothing changes.
TableOutcome act(Table& table, const Actor& actor, const Intent& intent, Moment now);

/// Says why `act` would refuse, and changes nothing. Pages ask this to decide what to offer.
std::optional<TableRefusal> objectionTo(const Table& table, const Actor& actor, const Intent& intent,
                                        Moment now);

std::string explain(const TableRefusal& refusal, const Table& table);

/// Returns `outcome` unchanged, or throws Refused if it holds a refusal.
TableOutcome orRefuse(TableOutcome outcome, const Table& table);

/// Says why an unfinished game cannot continue. Returns an empty string if it can.
std::string standstillOf(const Table& table);

}  // namespace sternhalma::inline game
