#include "club/tournaments/hosted_tournament.h"

#include <algorithm>
#include <map>

#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/record.h"
#include "store/club/tables.h"

namespace sternhalma::club {

using namespace store;

namespace {

TournamentPlan storedPlanOf(const TournamentRow& row) {
  const InEnglish english;  // The cause of any damage goes to the log.
  try {
    const std::optional<TimeControl> clock =
        row.clock.empty() ? std::nullopt : std::optional(readTimeControl(row.clock));
    // An event that got its clock in an upgrade may have a wait that the clock cuts short.
    const Milliseconds wait = clock && clock->days > 0 ? std::min(row.wait, clock->atStart()) : row.wait;
    return {row.name,
            parseRecord(row.start).game.setup(),
            readFormat(row.format),
            row.rounds,
            clock,
            row.rated,
            wait,
            row.pace};
  } catch (const ReadError& error) {
    throw DamagedData(fmt::format("event {} is damaged: {}", row.code, error.what()));
  }
}

TournamentSummary summariseTournament(const TournamentRow& row) {
  TournamentStage stage = TournamentStage::Over;
  for (const TournamentStage other : {TournamentStage::Open, TournamentStage::Playing}) {
    if (row.stage == nameOf(other)) stage = other;
  }
  // Translators: In place of the name of an organiser whose account is gone.
  const std::string organiser = row.organiserName.value_or(tr(Phrase("organiser", "nobody")));
  return {row.id, row.code,  storedPlanOf(row), row.organiser, organiser,
          stage,  row.round, row.entrantCount,  row.awaitsNext};
}

/// Builds the `Tournament` that the pairing and scoring code uses, from the stored entries and pairings.
Tournament courseOf(const HostedTournament& tournament) {
  const TournamentPlan& plan = tournament.plan;
  Tournament course{plan.format, plan.setup.seats.count(), plan.rounds,
                    std::hash<std::string>()(tournament.code)};
  course.isOver = tournament.stage == TournamentStage::Over;
  std::map<std::optional<EntryId>, EntrantId> entrants;
  for (const Entry& entry : tournament.entries) {
    entrants.emplace(entry.id, entrants.size());
    course.isActive.push_back(entry.canPlay && !entry.isWithdrawn);
  }
  for (const HostedPairing& stored : tournament.games) {
    Pairing& pairing = course.pairings.emplace_back(Pairing{stored.round});
    for (const PairingSeat& seat : stored.seats) {
      pairing.seats.push_back(entrants.contains(seat.entry) ? entrants[seat.entry] : kStandIn);
      if (!stored.isOpen && seat.place) pairing.places.push_back(stored.isAnnulled ? kAbsent : *seat.place);
    }
    const auto known = std::ssize(pairing.seats) - std::ranges::count(pairing.seats, kStandIn);
    if ((!pairing.places.empty() && pairing.places.size() != pairing.seats.size()) ||
        (pairing.isBye() ? known == 0 : known < 2 || std::ssize(pairing.seats) != course.tableSize))
      throw DamagedData(fmt::format("round {} of event {} is damaged", pairing.round, tournament.code));
  }
  return course;
}

}  // namespace

void checkTournamentPlan(const TournamentPlan& plan) {
  const std::string name = tidyName(plan.name);
  if (name.empty()) refuseWith("event-needs-name");
  if (characterCount(name) > kLongestTournamentName)
    refuseWith("event-name-too-long", inQuotes(name), kLongestTournamentName);
  if (plan.setup.rules.teams) refuseWith("event-no-teams");
  const int players = plan.setup.seats.count();
  if (players < 2 || players > kLargestTournamentTable)
    refuseWith("event-table-size", kLargestTournamentTable, players);
  if (!plan.setup.rules.isCapture() && plan.setup.rules.stall == 0) refuseWith("event-needs-stall");
  if (Game(plan.setup).isOver()) refuseWith("event-position-over");
  if (plan.rated && !plan.setup.hasStandardStart()) refuseWith("event-rated-start");
  if (plan.wait && plan.clockOrUsual().days > 0) refuseWith("event-wait-with-days");
}

Milliseconds usualWait(const TimeControl& clock) {
  constexpr Milliseconds kUsual = std::chrono::minutes(5);
  return clock.days > 0 ? clock.atStart() : std::min(kUsual, clock.atStart());
}

std::string_view nameOf(Format format) { return format == Format::Swiss ? "swiss" : "round-robin"; }

Format readFormat(std::string_view text) {
  for (const Format format : {Format::RoundRobin, Format::Swiss}) {
    if (foldedWord(text) == nameOf(format)) return format;
  }
  cannotRead("{text} is not a format; choose round-robin or swiss", inQuotes(text));
}

std::string_view nameOf(RoundPace pace) { return pace == RoundPace::Manual ? "manual" : "auto"; }

RoundPace readPace(std::string_view text) {
  for (const RoundPace pace : {RoundPace::Auto, RoundPace::Manual}) {
    if (foldedWord(text) == nameOf(pace)) return pace;
  }
  cannotRead("{text} is not a pace; choose auto or manual", inQuotes(text));
}

Milliseconds readWait(std::string_view text) {
  constexpr Milliseconds kLongest = std::chrono::days(60);
  constexpr std::pair<char, Milliseconds> kUnits[]{{'d', std::chrono::days(1)},
                                                   {'h', std::chrono::hours(1)},
                                                   {'m', std::chrono::minutes(1)},
                                                   {'s', std::chrono::seconds(1)}};
  std::string written = foldedWord(trimmed(text));
  if (!written.empty() && isDigit(written.back())) written += 'm';
  for (const auto& [letter, length] : kUnits) {
    if (!written.ends_with(letter)) continue;
    const auto count = readNumber(written.substr(0, written.size() - 1), kLongest / length);
    if (count > 0) return *count * length;
  }
  cannotRead("{text} is not a time to wait; write from 1s to 60d, as in 90s, 5m, 12h or 2d", inQuotes(text));
}

std::optional<EntrantId> HostedTournament::entrantOf(PersonId person) const {
  const auto entry = std::ranges::find(entries, std::optional(person), &Entry::person);
  return entry == entries.end() ? std::nullopt : std::optional<EntrantId>(entry - entries.begin());
}

std::optional<int> HostedTournament::openPairingOf(EntrantId entrant) const {
  const auto open = std::ranges::find_if(course.pairings, [&](const Pairing& pairing) {
    return !pairing.isDecided() && pairing.seatOf(entrant);
  });
  return open == course.pairings.end() ? std::nullopt : std::optional<int>(open - course.pairings.begin());
}

Message HostedTournament::mentionOf(EntrantId entrant) const {
  if (entrant == kStandIn) return messageOf("stand-in");
  const Entry& entry = entries[entrant];
  if (entry.level) return messageOf("computer", toText(*entry.level));
  return entry.person ? messageOf("text", Mention{*entry.person, entry.name}) : messageOf("text", entry.name);
}

std::optional<TournamentId> findTournament(Lobby& lobby, std::string_view code) {
  return tournamentOfCode(lobby, normalCode(code));
}

TournamentId tournamentWithCode(Lobby& lobby, std::string_view code) {
  const std::optional<TournamentId> id = findTournament(lobby, code);
  if (!id) refuseWith("no-such-event", inQuotes(code));
  return *id;
}

HostedTournament loadTournament(Lobby& lobby, TournamentId id) {
  std::optional<StoredTournament> stored = readTournament(lobby, id);
  if (!stored) refuseWith("event-gone");
  HostedTournament tournament{
      summariseTournament(stored->row), {}, std::move(stored->entries), std::move(stored->pairings)};
  for (EntrantId entrant = 0; entrant < std::ssize(tournament.entries); ++entrant)
    tournament.entries[entrant].name = tournament.nameOf(entrant);  // A computer has no stored name.
  tournament.course = courseOf(tournament);
  return tournament;
}

std::vector<TournamentSummary> listTournaments(Lobby& lobby) {
  constexpr int kMostOver = 30;
  std::vector<TournamentSummary> list;
  for (const TournamentRow& row : latestTournaments(lobby, kMostOver)) {
    try {
      list.push_back(summariseTournament(row));
    } catch (const DamagedData& error) {
      lobby.log(fmt::format("failed to list an event: {}", error.what()));
    }
  }
  return list;
}

void forEachRecordOf(Lobby& lobby, const HostedTournament& tournament,
                     const std::function<void(const Record&)>& use) {
  for (std::size_t index = 0; index < tournament.games.size(); ++index) {
    const Pairing& pairing = tournament.course.pairings[index];
    const std::optional<GameId> game = tournament.games[index].game;
    if (!game || !pairing.isDecided()) continue;
    Record record = loadTable(lobby, *game).record();
    if (!record.game.isOver() || record.game.places() != pairing.places)
      setTag(record, "EventPlaces", placesText(pairing.places));
    use(record);
  }
}

}  // namespace sternhalma::club
