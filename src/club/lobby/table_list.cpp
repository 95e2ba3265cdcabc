#include "club/lobby/table_list.h"

#include <algorithm>
#include <map>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/lobby/people.h"
#include "game/notation/result_text.h"
#include "game/notation/rules_text.h"

namespace sternhalma::club {

using namespace store;

namespace {

std::optional<Call::Why> whyItCalls(const OwnSeat& seat) {
  if (seat.isReserved) return Call::Why::Invitation;
  if (seat.isWaiting && seat.freeSeats == 0) return Call::Why::Start;
  if (seat.isToMove) return seat.isWaiting ? Call::Why::FirstMove : Call::Why::Move;
  return std::nullopt;
}

/// Whether somebody gave up their seat in a game with teams. The team's place is then not theirs.
bool hasLeftTeam(const TableSummary& table, const SeatSummary& seat) {
  return seat.hasGivenUp && seat.person && readRules(table.game.rules).teams;
}

}  // namespace

std::vector<Call> callsFor(Lobby& lobby, PersonId person) {
  std::vector<Call> calls;
  for (const OwnSeat& seat : unfinishedSeatsOf(lobby, person)) {
    const std::optional<Call::Why> why = whyItCalls(seat);
    if (!why) continue;
    if (calls.empty() || calls.back().table != seat.table)
      calls.push_back({seat.table, seat.code, *why, seat.plies});
    calls.back().why = std::min(calls.back().why, *why);
  }
  std::ranges::stable_sort(calls, {}, &Call::why);
  return calls;
}

std::vector<OwnSeat> seatsOfBot(Lobby& lobby, PersonId bot) {
  std::vector<OwnSeat> seats = unfinishedSeatsOf(lobby, bot);
  // A bot never moves before the game has started.
  for (OwnSeat& seat : seats) seat.isToMove = seat.isToMove && !seat.isWaiting;
  std::ranges::stable_sort(seats, {}, [](const OwnSeat& seat) {
    return std::pair(!seat.hasMinutes, seat.hasMinutes ? seat.due : seat.turnStarted);
  });
  return seats;
}

std::string describePlayers(const TableSummary& table) {
  const Names all = playerNames(table.game.seats, table.game.players);
  Names names;
  for (std::size_t seat = 0; seat < all.size(); ++seat) {
    const SeatSummary& sitter = table.seats[seat];
    if (table.game.players[seat] != Player::human()) {
      names.push_back(markedName(all[seat], sitter.isBot));
    } else if (!sitter.name.empty()) {
      names.push_back(nameWithNote(sitter.name, tr(Phrase("after a name", "invited"))));
    }
  }
  if (table.openSeats > 0) names.push_back(trn("{count} empty seat", "{count} empty seats", table.openSeats));
  const bool isDuel = names.size() == 2 && table.openSeats == 0;
  return isDuel ? joined(names, tr(Phrase("between opponents", " v "))) : listed(names);
}

std::string describeStage(const TableSummary& table) {
  if (table.ownMove) return tr(Phrase("state of a table", "your move"));
  if (table.isInvited) return tr(Phrase("state of a table", "invited"));
  if (table.isPaused) return tr(Phrase("state of a table", "paused"));
  if (table.stage == Stage::Waiting) {
    // Translators: The game has not begun, and one of those who have a seat is away.
    if (table.isAnybodyAway) return tr(Phrase("state of a table", "waiting, away"));
    return tr(Phrase("state of a table", "waiting"));
  }
  if (table.stage == Stage::Playing) return tr(Phrase("state of a table", "playing"));
  if (table.stage == Stage::Closed) return tr(Phrase("state of a table", "closed"));
  if (!table.ownSeat || table.seats.size() < 2) return tr(Phrase("state of a table", "over"));
  if (hasLeftTeam(table, table.seats[*table.ownSeat])) return tr(Phrase("state of a table", "you gave up"));
  const std::optional<int> place = table.seats[*table.ownSeat].place;
  const auto sharesIt = [place](const SeatSummary& seat) { return seat.place == place; };
  if (std::ranges::all_of(table.seats, sharesIt)) return tr(Phrase("state of a table", "a tie"));
  return tr(Phrase("state of a table", "you came {ordinal}"), ordinal(place.value_or(1)));
}

std::string describeOutcome(const TableSummary& table) {
  const Names names = playerNames(table.game.seats, table.game.players);
  std::multimap<int, std::string> byPlace;
  Names leavers;
  for (std::size_t number = 0; number < names.size(); ++number) {
    const SeatSummary& seat = table.seats[number];
    if (hasLeftTeam(table, seat)) {
      leavers.push_back(shownName(seat.name));
    } else {
      byPlace.emplace(seat.place.value_or(1), seat.person ? shownName(seat.name) : names[number]);
    }
  }
  Names parts;
  // Translators: An item in a game's result, as in "1st bob, 2nd ada".
  for (const auto& [place, name] : byPlace) parts.push_back(tr("{ordinal} {name}", ordinal(place), name));
  if (!leavers.empty())
    parts.push_back(trn("{names} gave up", "{names} gave up", std::ssize(leavers), listed(leavers)));
  return clauses(parts);
}

Message termsMessage(const std::string& rules, const Terms& terms) {
  Message parts = messageOf("commas");
  parts.arguments.emplace_back(rules);
  if (terms.rated) parts.arguments.emplace_back(messageOf("rated"));
  if (terms.clock) parts.arguments.emplace_back(toText(*terms.clock));
  return parts;
}

}  // namespace sternhalma::club
