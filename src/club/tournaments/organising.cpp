#include "club/tournaments/organising.h"

#include <algorithm>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/lobby/shared_table.h"
#include "club/pairing/rounds.h"
#include "club/tournaments/director.h"
#include "club/tournaments/tournament_text.h"
#include "game/notation/record.h"

namespace sternhalma::club {

using namespace store;

namespace {

void requireUnfinished(const HostedTournament& tournament) {
  if (tournament.stage == TournamentStage::Over) refuseWith("event-over", tournament.plan.name);
}

/// Reads the level in `computer:2.5`, `Computer 2.5` or `computer`.
std::optional<Level> levelNamed(std::string_view who) {
  std::string text = joined(wordsOf(foldedWord(who)), ":");
  if (text != "computer" && !text.starts_with("computer:")) return std::nullopt;
  const Player computer = readPlayer(text);
  if (computer.automatic) refuseWith("entrant-automatic");
  return computer.level;
}

std::string_view withoutAtSign(std::string_view who) { return who.substr(who.starts_with('@') ? 1 : 0); }

std::vector<int> readResultPlaces(std::string_view text, const HostedTournament& tournament,
                                  const Pairing& pairing) {
  const int seats = tournament.course.tableSize;
  std::vector<int> places;
  for (const std::string& part : split(foldedWord(text), ','))
    places.push_back(static_cast<int>(readNumber(part, seats).value_or(-1)));
  if (std::ssize(places) == seats && std::ranges::count(places, -1) == 0) return places;
  Names names, example;
  for (const EntrantId entrant : pairing.seats) {
    names.push_back(tournament.nameOf(entrant));
    example.push_back(std::to_string(names.size()));
  }
  refuseWith("not-a-result", inQuotes(text), listed(names), joined(example, ","));
}

/// Closes the table of a pairing that no longer counts, unless its game is rated and everybody has moved.
/// Such a game is played out, so that an organiser cannot escape a rated loss.
void releaseTable(Lobby& lobby, const HostedPairing& pairing) {
  const std::optional<Table> table = readableTableOf(lobby, pairing);
  const bool isPlayedOut =
      table && table->terms.rated && table->stage == Stage::Playing && table->hasEverybodyMoved();
  if (!isPlayedOut) closeTable(lobby, pairing.game.value());
}

Message startTournament(Lobby& lobby, HostedTournament tournament) {
  requireUnfinished(tournament);
  if (tournament.stage == TournamentStage::Playing) refuseWith("event-started", tournament.plan.name);
  const std::int64_t entrants = std::ranges::count(tournament.course.isActive, true);
  if (entrants < 2) refuseWith("event-too-small", tournament.plan.name, entrants);
  // Fix the number of rounds at the start, so that withdrawals and late entries do not change it.
  if (tournament.plan.format == Format::Swiss) tournament.course.rounds = plannedRounds(tournament.course);
  pairRoundOrEnd(lobby, tournament);
  return messageOf("started", tournament.plan.name, entrants);
}

/// Stores a new number of rounds. If that many are already over, ends the tournament and returns true.
bool changeRounds(Lobby& lobby, const HostedTournament& tournament, int rounds) {
  storeRounds(lobby, tournament.id, rounds);
  const bool isComplete = tournament.awaitsNext && rounds == tournament.round;
  if (isComplete) concludeTournament(lobby, tournament.id);
  return isComplete;
}

Message endTournament(Lobby& lobby, const HostedTournament& tournament) {
  requireUnfinished(tournament);
  if (tournament.stage == TournamentStage::Open) {
    for (EntrantId entrant = 0; entrant < std::ssize(tournament.entries); ++entrant)
      tellEntrant(lobby, tournament, entrant, messageOf("called-off", tournament.plan.name));
    deleteTournament(lobby, tournament.id);
    return messageOf("cancelled", tournament.plan.name);
  }
  for (const HostedPairing& pairing : tournament.games) {
    if (!pairing.isOpen) continue;
    releaseTable(lobby, pairing);
    deletePairing(lobby, pairing.id);
  }
  concludeTournament(lobby, tournament.id);
  return messageOf("ended-by-you", tournament.plan.name);
}

}  // namespace

TournamentId openTournament(Lobby& lobby, const Person& organiser, const TournamentPlan& plan) {
  if (organiser.guest) refuseWith("event-needs-key");
  checkTournamentPlan(plan);
  Transaction transaction(lobby.database());
  if (std::ssize(unfinishedTournamentsOf(lobby, organiser.id)) >= kMostTournamentsOfOrganiser)
    refuseWith("event-limit", kMostTournamentsOfOrganiser);
  std::string code;
  do {
    code = randomCode(kTableCodeLength);
  } while (findTournament(lobby, code) || findTable(lobby, code));
  const TimeControl clock = plan.clockOrUsual();
  const Milliseconds wait = plan.wait.value_or(usualWait(clock));
  const TournamentId id = insertTournament(
      lobby, {code, tidyName(plan.name), toText(Record{Game(plan.setup)}), std::string(nameOf(plan.format)),
              plan.rounds, toText(clock), plan.rated, wait, plan.pace, organiser.id});
  transaction.commit();
  lobby.log(fmt::format("event {} opened by {}", code, logName(organiser.id)));
  lobby.wakeLobby();
  return id;
}

Message TournamentDesk::change(Right right, const std::function<Message(const HostedTournament&)>& apply) {
  Transaction transaction(lobby_.database());
  takeInResults(lobby_, id_);
  const HostedTournament tournament = loadTournament(lobby_, id_);
  if (right == Right::Organiser && tournament.organiser != person_.id)
    refuseWith("only-organiser", tournament.plan.name, tournament.organiserName);
  Message answer = apply(tournament);
  transaction.commit();
  lobby_.wakeTournament(id_);
  // After an organiser's command, wake everyone. The command may have removed an entrant, who must be woken
  // to read the notice. `wakeTournament` does not reach removed entrants.
  if (right == Right::Organiser) lobby_.wakeEveryone();
  return answer;
}

void TournamentDesk::enter(const HostedTournament& tournament, std::optional<PersonId> person,
                           std::optional<Level> level) {
  requireUnfinished(tournament);
  for (const Entry& entry : tournament.entries) {
    if (entry.person == person && entry.level == level) return updateEntry(lobby_, entry.id, false, 0);
  }
  if (tournament.entrantCount >= kMostEntrants) refuseWith("event-full", tournament.plan.name, kMostEntrants);
  insertEntry(lobby_, id_, person, level);
}

std::string TournamentDesk::withdraw(const HostedTournament& tournament, EntrantId entrant) {
  requireUnfinished(tournament);
  const Entry& entry = tournament.entries[entrant];
  const auto& pairings = tournament.course.pairings;
  const bool wasPaired = std::ranges::any_of(
      pairings, [&](const Pairing& pairing) { return pairing.seatOf(entrant).has_value(); });
  wasPaired ? updateEntry(lobby_, entry.id, true, 0) : deleteEntry(lobby_, entry.id);
  const std::optional<int> open = tournament.openPairingOf(entrant);
  if (!open) return "";
  const HostedPairing& game = tournament.games[*open];
  const int seat = *pairings[*open].seatOf(entrant);
  if (entry.level || loadTable(lobby_, *game.game).hasMoved(seat)) return game.table;
  forfeitAbsent(lobby_, game, {seat});
  return "";
}

Message TournamentDesk::join() {
  if (person_.guest) refuseWith("event-needs-key");
  return change(Right::Anybody, [&](const HostedTournament& tournament) {
    const std::string& name = tournament.plan.name;
    const std::optional<EntrantId> own = tournament.entrantOf(person_.id);
    if (isBarred(lobby_, id_, person_.id)) refuseWith("entry-barred", name);
    enter(tournament, person_.id, std::nullopt);
    const bool isLate =
        tournament.stage == TournamentStage::Playing && !(own && tournament.course.isActive[*own]);
    const Message wait = waitMessage(*tournament.plan.wait);
    return isLate ? messageOf("joined-late", name, wait) : messageOf("joined", name, wait);
  });
}

Message TournamentDesk::leave() {
  return change(Right::Anybody, [&](const HostedTournament& tournament) {
    const std::string& name = tournament.plan.name;
    const std::optional<EntrantId> own = tournament.entrantOf(person_.id);
    if (!own || !tournament.course.isActive[*own]) refuseWith("not-entered", name);
    const std::string table = withdraw(tournament, *own);
    return table.empty() ? messageOf("left", name) : messageOf("left-during-game", name, table);
  });
}

Message TournamentDesk::add(std::string_view who) {
  return change(Right::Organiser, [&](const HostedTournament& tournament) {
    if (const std::optional<Level> level = levelNamed(who)) {
      enter(tournament, std::nullopt, level);
      return messageOf("added", messageOf("computer", toText(*level)), tournament.plan.name);
    }
    const std::optional<PersonId> id = ownerOfName(lobby_, withoutAtSign(who));
    if (!id) refuseWith("entrant-unknown", inQuotes(who));
    const Person player = personWithId(lobby_, *id);
    const bool wasBarred = isBarred(lobby_, id_, player.id);
    storeBar(lobby_, id_, player.id, false);
    if (player.bot) {
      enter(tournament, player.id, std::nullopt);
      return messageOf("added", player.name, tournament.plan.name);
    }
    if (!wasBarred) refuseWith("entrant-is-person", player.name, tournament.code);
    return messageOf("let-back", player.name, tournament.plan.name);
  });
}

Message TournamentDesk::remove(std::string_view who) {
  return change(Right::Organiser, [&](const HostedTournament& tournament) {
    const std::optional<Level> level = levelNamed(who);
    for (EntrantId entrant = 0; entrant < std::ssize(tournament.entries); ++entrant) {
      const Entry& entry = tournament.entries[entrant];
      if (entry.level != level || (!level && nicknameKey(entry.name) != nicknameKey(withoutAtSign(who))))
        continue;
      withdraw(tournament, entrant);
      if (entry.person && entry.person != person_.id) storeBar(lobby_, id_, *entry.person, true);
      tellEntrant(lobby_, tournament, entrant, messageOf("taken-out", tournament.plan.name));
      return messageOf("removed", entry.name, tournament.plan.name);
    }
    refuseWith("no-such-entrant", inQuotes(who), tournament.plan.name);
  });
}

Message TournamentDesk::start() {
  return change(Right::Organiser,
                [&](const HostedTournament& tournament) { return startTournament(lobby_, tournament); });
}

Message TournamentDesk::next() {
  return change(Right::Organiser, [&](HostedTournament tournament) {
    requireUnfinished(tournament);
    const std::string& name = tournament.plan.name;
    if (tournament.plan.pace == RoundPace::Auto) refuseWith("event-pairs-itself", name);
    if (tournament.stage == TournamentStage::Open) return startTournament(lobby_, tournament);
    const auto& games = tournament.games;
    if (const auto open = std::ranges::find_if(games, &HostedPairing::isOpen); open != games.end())
      refuseWith("round-unfinished", tournament.round, open->table);
    // Count the round's absences, unless the keeper has done so. The last game may have only just ended.
    if (!tournament.awaitsNext) withdrawAbsentees(lobby_, tournament);
    pairRoundOrEnd(lobby_, tournament);
    return hasNextRound(tournament.course) ? messageOf("round-paired", name, tournament.round + 1)
                                           : messageOf("ended-by-you", name);
  });
}

Message TournamentDesk::setRounds(int rounds) {
  return change(Right::Organiser, [&](const HostedTournament& tournament) {
    requireUnfinished(tournament);
    const std::string& name = tournament.plan.name;
    if (tournament.plan.format != Format::Swiss) refuseWith("rounds-need-swiss", name);
    if (rounds < tournament.round) refuseWith("rounds-too-few", name, tournament.round);
    if (changeRounds(lobby_, tournament, rounds)) return messageOf("ended-by-you", name);
    Message news = forcesRepeats(tournament.course, rounds)
                       ? messageOf("rounds-changed-with-repeats", name, rounds)
                       : messageOf("rounds-changed", name, rounds);
    for (EntrantId entrant = 0; entrant < std::ssize(tournament.entries); ++entrant) {
      if (tournament.course.isActive[entrant] && tournament.entries[entrant].person != person_.id &&
          tournament.plan.rounds != rounds)
        tellEntrant(lobby_, tournament, entrant, news);
    }
    return news;
  });
}

Message TournamentDesk::setResult(std::string_view table, std::string_view places) {
  return change(Right::Organiser, [&](const HostedTournament& tournament) {
    const auto game = std::ranges::find(tournament.games, normalCode(table), &HostedPairing::table);
    if (game == tournament.games.end() || !game->game)
      refuseWith("event-lacks-table", tournament.plan.name, inQuotes(table));
    const int index = static_cast<int>(game - tournament.games.begin());
    const Pairing& pairing = tournament.course.pairings[index];
    const std::vector<int> corrected = readResultPlaces(places, tournament, pairing);
    storePlaces(lobby_, game->id, corrected);
    markAsCorrected(lobby_, game->id);
    if (!pairing.isDecided()) releaseTable(lobby_, *game);
    const Message result = pairingMessage(loadTournament(lobby_, id_), index);
    for (const EntrantId entrant : pairing.seats)
      tellEntrant(lobby_, tournament, entrant,
                  messageOf("round-corrected", tournament.plan.name, pairing.round, result));
    lobby_.log(fmt::format("event {} has a corrected result at {}: {}", tournament.code, game->table,
                           placesText(corrected)));
    return messageOf("result-set", game->table, result);
  });
}

Message TournamentDesk::end() {
  return change(Right::Organiser,
                [&](const HostedTournament& tournament) { return endTournament(lobby_, tournament); });
}

Message closeTournament(Lobby& lobby, TournamentId id) {
  Transaction transaction(lobby.database());
  takeInResults(lobby, id);
  const HostedTournament tournament = loadTournament(lobby, id);
  Message answer = messageOf("deleted", tournament.plan.name);
  if (tournament.stage == TournamentStage::Over) {
    deleteTournament(lobby, id);
  } else {
    answer = endTournament(lobby, tournament);
    if (tournament.stage == TournamentStage::Playing)
      answer = messageOf("ended-by-host", tournament.plan.name);
  }
  transaction.commit();
  lobby.log(fmt::format("event {} is closed by the host", tournament.code));
  lobby.wakeEveryone();
  return answer;
}

void callOffTournamentsOf(Lobby& lobby, PersonId organiser) {
  for (const TournamentRow& row : unfinishedTournamentsOf(lobby, organiser)) {
    if (row.stage == nameOf(TournamentStage::Open)) {
      endTournament(lobby, loadTournament(lobby, row.id));
    } else if (row.pace == RoundPace::Manual) {
      changeRounds(lobby, loadTournament(lobby, row.id), row.round);
    }
  }
}

}  // namespace sternhalma::club
