#pragma once
// A tournament's plan and its present state. Users call a tournament an event, but in the code an event is
// something that happens in a game.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "club/lobby/lobby.h"
#include "club/pairing/tournament.h"
#include "store/club/tournaments.h"

namespace sternhalma::club {

inline constexpr int kLongestTournamentName = 40;

struct TournamentPlan {
  TimeControl clockOrUsual() const { return clock.value_or(kUsualClock); }

  std::string name;
  Setup setup;
  Format format = Format::RoundRobin;
  std::optional<int> rounds;
  std::optional<TimeControl> clock;
  bool rated = false;
  /// How long a table waits for somebody who is away. By default it is `usualWait`. With days a move it
  /// cannot be chosen, but an event that an older version stored may have a shorter one.
  std::optional<Milliseconds> wait;
  store::RoundPace pace = store::RoundPace::Auto;
};

/// Throws Refused if no tournament can be held on these terms.
void checkTournamentPlan(const TournamentPlan& plan);
Milliseconds usualWait(const TimeControl& clock);
/// Returns whether `wait`, the time allowed for an absent player, equals the clock's `days` per move. If so,
/// the absent player simply loses on time, and the absence needs no timer of its own.
inline bool isClockTheWait(int days, Milliseconds wait) { return wait == std::chrono::days(days); }

/// Gives "round-robin" or "swiss".
std::string_view nameOf(Format format);
/// Throws ReadError.
Format readFormat(std::string_view text);
/// Gives "auto" or "manual".
std::string_view nameOf(store::RoundPace pace);
/// Throws ReadError.
store::RoundPace readPace(std::string_view text);
/// Reads `90s`, `5m`, `12h` or `2d`. A bare number is minutes. Throws ReadError.
Milliseconds readWait(std::string_view text);

/// What a list shows of a tournament.
struct TournamentSummary {
  store::TournamentId id;
  std::string code;
  TournamentPlan plan;  ///< The plan's `wait` is always set here.
  std::optional<PersonId> organiser;
  std::string organiserName;
  store::TournamentStage stage;
  int round;
  int entrantCount;
  bool awaitsNext;  ///< A round is over, and the organiser has yet to pair the next.
};

struct HostedTournament : TournamentSummary {
  std::optional<EntrantId> entrantOf(PersonId person) const;
  /// Returns the index of the pairing in which an entrant has a game to play.
  std::optional<int> openPairingOf(EntrantId entrant) const;
  /// Returns a message that names an entrant. It refers to a person by id, so it reflects later renames.
  store::Message mentionOf(EntrantId entrant) const;
  std::string nameOf(EntrantId entrant) const { return toText(mentionOf(entrant)); }

  Tournament course;
  std::vector<store::Entry> entries;        ///< The entry of each entrant.
  std::vector<store::HostedPairing> games;  ///< The stored row for each of `course.pairings`.
};

/// The level of the computers that fill a table which has more seats than there are entrants.
inline constexpr Level kStandInLevel = kUsualLevel;

std::optional<store::TournamentId> findTournament(Lobby& lobby, std::string_view code);
/// Throws Refused if no tournament has this code.
store::TournamentId tournamentWithCode(Lobby& lobby, std::string_view code);
/// Throws Refused if the tournament no longer exists.
HostedTournament loadTournament(Lobby& lobby, store::TournamentId id);
/// Lists the unfinished tournaments, and then the latest finished ones. Unreadable ones are left out.
std::vector<TournamentSummary> listTournaments(Lobby& lobby);

/// Calls `use` with the record of each game that has a result, in round order, with the tags Event and Round.
/// If the official result differs from the result on the board, it is given in the tag EventPlaces.
void forEachRecordOf(Lobby& lobby, const HostedTournament& tournament,
                     const std::function<void(const Record&)>& use);

}  // namespace sternhalma::club
