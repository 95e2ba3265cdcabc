#include "club/tournaments/tournament_text.h"

#include <algorithm>

#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "club/lobby/people.h"
#include "club/pairing/rounds.h"
#include "game/notation/rules_text.h"

namespace sternhalma::club {

using namespace store;

namespace {

std::string signOfResult(const Tournament& course, const Pairing& pairing, int seat) {
  // Translators: A cell of the cross-table, for a round without a game. At most 5 columns.
  if (pairing.isBye()) return tr("bye");
  if (!pairing.isDecided()) return "*";
  if (pairing.places[seat] == kAbsent) return "-";
  if (course.tableSize > 2) return pointsText(pointsOf(course, pairing, seat));
  if (pairing.places[1 - seat] == kAbsent) return "+";
  const int points = pointsOf(course, pairing, seat);
  return points == kPoint ? "1" : points == 0 ? "0" : "=";
}

std::string flushRight(const std::string& text, int width) {
  return std::string(std::max(0, width - displayWidth(text)), ' ') + text;
}

}  // namespace

std::string pointsText(int points) {
  std::string text = fmt::format("{:.2f}", 1.0 * points / kPoint);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string clockInWords(const TimeControl& clock) {
  if (clock.days > 0) return trn("{count} day a move", "{count} days a move", clock.days);
  // Translators: A clock: the minutes for the game, and the seconds that each move adds.
  return tr("{minutes} min + {seconds} s", clock.minutes, clock.seconds);
}

std::string describeTerms(const TournamentPlan& plan) {
  const int players = plan.setup.seats.count();
  std::string game = titleOf(plan.setup.rules.preset);
  // Translators: As in "Classic for 4", which is a game for four players.
  if (players > 2) game = tr("{rules} for {players}", game, players);
  // Translators: {game} is such as "Classic" or "Classic for 4".
  if (!plan.setup.hasStandardStart()) game = tr("{game} from a set position", game);
  Names parts{plan.format == Format::Swiss ? tr("Swiss") : tr("Round robin"), game};
  const Names rules = split(toText(plan.setup.rules), ',');
  parts.insert(parts.end(), rules.begin() + 1, rules.end());
  if (plan.rated) parts.push_back(tr("rated"));
  parts.push_back(plan.clock ? clockInWords(*plan.clock) : tr("no clock"));
  if (plan.clock && plan.clock->days > 0 && !isClockTheWait(plan.clock->days, *plan.wait)) {
    // Translators: An item in the terms of an event. {time} is such as "5 minutes".
    parts.push_back(tr("longest absence: {time}", toText(waitMessage(*plan.wait))));
  }
  // Translators: An item in the terms of an event whose organiser starts each round.
  if (plan.pace == RoundPace::Manual) parts.push_back(tr("manual pace"));
  return clauses(parts);
}

std::string describeStage(const TournamentSummary& tournament) {
  if (tournament.stage == TournamentStage::Open)
    return trn("open, {count} entrant", "open, {count} entrants", tournament.entrantCount);
  if (tournament.awaitsNext) return tr(Phrase("state of an event", "after round {round}"), tournament.round);
  if (tournament.stage == TournamentStage::Over) return tr(Phrase("state of an event", "over"));
  return tr(Phrase("state of an event", "round {round}"), tournament.round);
}

std::string describeProgress(const HostedTournament& tournament) {
  const std::string organiser = shownName(tournament.organiserName);
  if (tournament.stage == TournamentStage::Open) {
    if (!tournament.plan.rounds) return tr("Open for entries, until {name} starts it.", organiser);
    return trn("Open for entries, until {name} starts it; {count} round.",
               "Open for entries, until {name} starts it; {count} rounds.", *tournament.plan.rounds,
               organiser);
  }
  if (tournament.stage == TournamentStage::Playing) {
    const std::optional<int> rounds = plannedRounds(tournament.course);
    if (tournament.awaitsNext) {
      return sentences({rounds ? tr("Round {round} of {rounds} is over.", tournament.round, *rounds)
                               : tr("Round {round} is over.", tournament.round),
                        tr("The next begins when {name} pairs it.", organiser)});
    }
    return rounds ? tr("Round {round} of {rounds}.", tournament.round, *rounds)
                  : tr("Round {round}, and on until everybody has met.", tournament.round);
  }
  constexpr std::size_t kMostNamed = 3;
  Names winners;
  for (const StandingsRow& row : standingsOf(tournament.course)) {
    if (row.rank == 1 && row.points > 0) winners.push_back(tournament.nameOf(row.entrant));
  }
  if (winners.empty()) return tr("Over, with no winner.");
  if (winners.size() == 1) return tr("Over: {name} wins.", winners[0]);
  if (winners.size() <= kMostNamed) return tr("Over: {names} share first place.", listed(winners));
  return trn("Over: {count} entrant has first place.", "Over: {count} entrants share first place.",
             std::ssize(winners));
}

std::string describeWaiting(const TournamentPlan& plan) {
  if (plan.clock && isClockTheWait(plan.clock->days, *plan.wait)) {
    return trn("Whoever takes more than {count} day for a move forfeits.",
               "Whoever takes more than {count} days for a move forfeits.", plan.clock->days);
  }
  // Translators: {time} is such as "5 minutes". Choose words with which it needs no other ending.
  return tr(
      "The clock is for thinking. "
      "Whoever is away from the table for {time}, at the start or on their move, forfeits.",
      toText(waitMessage(*plan.wait)));
}

bool forcesRepeats(const Tournament& course, int rounds) {
  const int field = static_cast<int>(course.field().size()), seats = std::min(field, course.tableSize);
  // Compare the meetings that the rounds hold with the number of different pairs in the field.
  return field > 1 && rounds * (field / seats) * seats * (seats - 1) > field * (field - 1);
}

std::string describeRepeats(const HostedTournament& tournament) {
  const std::optional<int> rounds = tournament.plan.rounds;
  if (tournament.stage == TournamentStage::Over || !rounds || !forcesRepeats(tournament.course, *rounds))
    return "";
  // Translators: Both numbers are 2 or more.
  return tr("With {entrants} entrants and {rounds} rounds, some opponents will meet again.",
            tournament.course.field().size(), *rounds);
}

std::string labelOf(const HostedTournament& tournament, EntrantId entrant) {
  const Entry& entry = tournament.entries[entrant];
  const std::string name = markedName(entry.name, entry.isBot);
  // Translators: An entrant who has withdrawn from the event.
  return tournament.course.isActive[entrant] ? name : tr("{name} (left)", name);
}

std::string describeRank(const StandingsRow& row) { return row.rank ? ordinal(*row.rank) : tr("no place"); }

std::string describeTieBreaks(const HostedTournament& tournament, const StandingsRow& row) {
  const std::string amongEquals = pointsText(row.headToHead), berger = pointsText(row.sonnebornBerger);
  if (tournament.plan.format == Format::Swiss) {
    return tr(
        "Tie-breaks: Buchholz {buchholz}, among equals {points}, Sonneborn-Berger {berger}, wins {wins}.",
        pointsText(row.buchholz), amongEquals, berger, row.wins);
  }
  return tr("Tie-breaks: among equals {points}, Sonneborn-Berger {berger}, wins {wins}.", amongEquals, berger,
            row.wins);
}

Message waitMessage(Milliseconds wait) {
  using namespace std::chrono_literals;
  if (wait % 24h == 0ms) return messageOf("days", wait / 24h);
  if (wait % 1h == 0ms) return messageOf("hours", wait / 1h);
  return wait % 1min == 0ms ? messageOf("minutes", wait / 1min) : messageOf("seconds", wait / 1s);
}

Message scoreMessage(const StandingsRow& row) {
  Message parts = messageOf("commas");
  parts.arguments = {
      row.points == kPoint ? messageOf("one-point") : messageOf("points", pointsText(row.points)),
      messageOf("games", row.games)};
  return parts;
}

Message pairingMessage(const HostedTournament& tournament, int index) {
  const Pairing& pairing = tournament.course.pairings[index];
  if (pairing.isBye()) return messageOf("has-bye", tournament.mentionOf(pairing.seats[0]));
  const HostedPairing& game = tournament.games[index];
  const bool counts = pairing.isDecided() && !game.isAnnulled;
  Message players = messageOf("versus");
  Names points;
  for (int seat = 0; seat < std::ssize(pairing.seats); ++seat) {
    const Message name = tournament.mentionOf(pairing.seats[seat]);
    players.arguments.emplace_back(counts && pairing.places[seat] == kAbsent ? messageOf("absent", name)
                                                                             : name);
    if (counts)
      points.push_back(
          pairing.seats[seat] == kStandIn ? "x" : pointsText(pointsOf(tournament.course, pairing, seat)));
  }
  if (!counts) return game.isAnnulled ? messageOf("annulled-result", players) : players;
  return game.isCorrected ? messageOf("corrected-result", players, joined(points, "-"))
                          : messageOf("result", players, joined(points, "-"));
}

Message opponentsMessage(const HostedTournament& tournament, const Pairing& pairing, EntrantId entrant) {
  Message names = messageOf("list");
  for (const EntrantId other : pairing.seats) {
    if (other != entrant && other != kStandIn) names.arguments.emplace_back(tournament.mentionOf(other));
  }
  return names;
}

CrossTable::CrossTable(const HostedTournament& tournament)
    : standings_(standingsOf(tournament.course)),
      // Translators: The head of the cross-table's column of points. At most 4 columns.
      pointsHead_(tr("Pts")),
      pointsWidth_(displayWidth(pointsHead_)) {
  const Tournament& course = tournament.course;
  const bool byOpponent = course.isRoundRobinForTwo();
  const int columns = course.pairings.empty() ? 0 : byOpponent ? rowCount() : course.lastRound();
  for (int column = 1; column <= columns; ++column) {
    // Translators: The head of a round's column in the cross-table. At most 4 columns.
    heads_.push_back(byOpponent ? std::to_string(column) : tr("R{round}", column));
  }
  // Translators: The cross-table's legends. Keep the signs, and "1v4", as they are.
  legend_ = course.tableSize > 2 ? tr("The points of each round; * playing, - absent.")
            : byOpponent         ? tr("1 won, = tied, 0 lost, + and - by forfeit, * playing.")
                         : tr("1v4 won against no. 4, = tied, 0 lost, + and - by forfeit, * playing.");
  if (std::ranges::any_of(standings_, &StandingsRow::isLeftOut))
    legend_ = sentences({legend_, tr("Games against those who left early do not count.")});
  std::vector<int> rowOf(rowCount());
  for (int row = 0; row < rowCount(); ++row) {
    rowOf[standings_[row].entrant] = row;
    names_.push_back(labelOf(tournament, standings_[row].entrant));
    nameWidth_ = std::max(nameWidth_, displayWidth(names_.back()));
    pointsWidth_ = std::max(pointsWidth_, displayWidth(pointsText(standings_[row].points)));
    cells_.emplace_back(columns);
    if (byOpponent && columns > 0) cells_[row][row].text = "\\";
  }
  numberWidth_ = displayWidth(std::to_string(rowCount()));
  if (columns > 0) cellWidth_ = displayWidth(heads_.back());

  for (int index = 0; index < std::ssize(course.pairings); ++index) {
    const Pairing& pairing = course.pairings[index];
    const bool isDuel = pairing.seats.size() == 2;
    for (int seat = 0; seat < std::ssize(pairing.seats); ++seat) {
      if (pairing.seats[seat] == kStandIn || (byOpponent && !isDuel)) continue;
      const int opponent = isDuel ? rowOf[pairing.seats[1 - seat]] : 0;
      Cell& own = cells_[rowOf[pairing.seats[seat]]][byOpponent ? opponent : pairing.round - 1];
      own.pairings.push_back(index);
      own.text += signOfResult(course, pairing, seat) +
                  (isDuel && !byOpponent ? fmt::format("v{}", opponent + 1) : "");
      cellWidth_ = std::max(cellWidth_, displayWidth(own.text));
    }
  }
}

int CrossTable::nameWidth(int width) const {
  const int spare = width - numberWidth_ - pointsWidth_ - 4 - columnCount() * (cellWidth_ + 1);
  return std::min(nameWidth_, std::max({8, width / 3, spare}));
}

int CrossTable::columnsThatFit(int width) const {
  const int margin = numberWidth_ + 1 + nameWidth(width) + 1 + pointsWidth_ + 1;
  return std::max(1, (width - margin - 1) / (cellWidth_ + 1));
}

std::vector<std::string> CrossTable::lines(const Window& window) const {
  const int end = std::min(columnCount(), window.firstColumn + columnsThatFit(window.width));
  std::vector<std::string> lines;
  for (int row = -1; row < rowCount(); ++row) {
    std::string line =
        fmt::format("{} {} {} ", flushRight(row < 0 ? "" : std::to_string(row + 1), numberWidth_),
                    padToWidth(row < 0 ? "" : names_[row], nameWidth(window.width)),
                    flushRight(row < 0 ? pointsHead_ : pointsText(standings_[row].points), pointsWidth_));
    char gap = ' ';
    for (int column = window.firstColumn; column < end; ++column) {
      const bool isChosen = window.cursor == std::pair(row, column);
      const std::string& text = row < 0 ? heads_[column] : cell(row, column).text;
      line += (isChosen ? '[' : gap) + flushRight(text.empty() ? "." : text, cellWidth_);
      gap = isChosen ? ']' : ' ';
    }
    line += gap;
    lines.push_back(line.erase(line.find_last_not_of(' ') + 1));
  }
  return lines;
}

}  // namespace sternhalma::club
