// The `event` action and its subcommands, such as `event new` and `event join`.

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/pages/pages.h"
#include "club/pairing/rounds.h"
#include "club/tournaments/hosted_tournament.h"
#include "club/tournaments/organising.h"
#include "club/tournaments/tournament_text.h"
#include "game/notation/rules_text.h"
#include "home/commands/options.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using namespace home;

namespace {

const Parameter kEventToOpen{"[CODE]", asPlain};
const Parameter kEventCode{"CODE", asPlain};
const Parameter kEventName{"NAME...", asTyped};
const Parameter kEntrant{"WHO...", withPlainSpaces};
const Parameter kResultsTable{"TABLE", asPlain};
const Parameter kPlaces{"PLACES...", asPlain};
const Parameter kFormat{"--format FORMAT", readFormat, Phrase("round-robin, the default, or swiss")};
const Parameter kRounds{"--rounds N", between(1, kMostRounds),
                        Phrase("By default as many as the field needs")};
const Parameter kEventClock{"--clock CLOCK", readTimeControl, Phrase("Such as 10+5 or 2d; 3d by default")};
const Parameter kWait{"--wait TIME", readWait,
                      Phrase("With a clock in minutes, whoever is away so long forfeits: 5m")};
const Parameter kPace{"--pace PACE", readPace,
                      Phrase("auto, the default, or manual: each round waits for `event next`"),
                      oneOf("auto manual")};
const Parameter kRoundCount{"N", between(1, kMostRounds)};
const Flag kEventRated{"--rated", Phrase("Count the games for the ratings")};

double pointsAsNumber(int points) { return 1.0 * points / kPoint; }

Json standingAsJson(const HostedTournament& tournament, const StandingsRow& row) {
  const Entry& entry = tournament.entries[row.entrant];
  Json json;
  json["name"] = entry.name;
  json["points"] = pointsAsNumber(row.points);
  json["games"] = row.games;
  json["rank"] = row.rank ? Json(*row.rank) : Json();
  json["byes"] = row.byes;
  json["wins"] = row.wins;
  json["buchholz"] = pointsAsNumber(row.buchholz);
  json["among_equals"] = pointsAsNumber(row.headToHead);
  json["sonneborn_berger"] = pointsAsNumber(row.sonnebornBerger);
  json["bot"] = entry.isBot;
  json["computer"] = entry.level.has_value();
  json["withdrawn"] = !tournament.course.isActive[row.entrant];
  json["left_out"] = row.isLeftOut;
  return json;
}

Json pairingAsJson(const HostedTournament& tournament, int index) {
  const Pairing& pairing = tournament.course.pairings[index];
  const HostedPairing& game = tournament.games[index];
  Json json, players, places, points;
  for (int seat = 0; seat < std::ssize(pairing.seats); ++seat) {
    const bool counts = pairing.seats[seat] != kStandIn;
    players.push_back(counts ? Json(tournament.nameOf(pairing.seats[seat])) : Json());
    if (!pairing.places.empty()) places.push_back(pairing.places[seat]);
    if (pairing.isDecided())
      points.push_back(counts ? pointsAsNumber(pointsOf(tournament.course, pairing, seat)) : 0.0);
  }
  json["round"] = pairing.round;
  json["table"] = game.game ? Json(game.table) : Json();
  json["players"] = players;
  json["places"] = places;
  json["points"] = points;
  json["corrected"] = game.isCorrected;
  json["annulled"] = game.isAnnulled;
  return json;
}

Json summaryAsJson(const TournamentSummary& tournament) {
  const TournamentPlan& plan = tournament.plan;
  Json json;
  json["code"] = tournament.code;
  json["name"] = plan.name;
  json["stage"] = nameOf(tournament.stage);
  json["organiser"] = tournament.organiserName;
  json["format"] = nameOf(plan.format);
  json["rules"] = toText(plan.setup.rules);
  json["players"] = plan.setup.seats.count();
  json["clock"] = plan.clock ? Json(toText(*plan.clock)) : Json();
  json["rated"] = plan.rated;
  json["wait_seconds"] = std::chrono::duration_cast<std::chrono::seconds>(*plan.wait).count();
  json["pace"] = nameOf(plan.pace);
  json["awaits_next"] = tournament.awaitsNext;
  json["entrants"] = tournament.entrantCount;
  json["round"] = tournament.round;
  return json;
}

Json tournamentAsJson(const HostedTournament& tournament) {
  Json json = summaryAsJson(tournament);
  const std::optional<int> rounds = tournament.stage == TournamentStage::Over ? tournament.round
                                    : tournament.stage == TournamentStage::Playing
                                        ? plannedRounds(tournament.course)
                                        : tournament.plan.rounds;
  json["rounds"] = rounds ? Json(*rounds) : Json();
  json["standings"] = Json::array();
  json["pairings"] = Json::array();
  for (const StandingsRow& row : standingsOf(tournament.course))
    json["standings"].push_back(standingAsJson(tournament, row));
  for (int index = 0; index < std::ssize(tournament.games); ++index)
    json["pairings"].push_back(pairingAsJson(tournament, index));
  return json;
}

/// Returns the lines that show a tournament's terms, cross-table and latest round. With `inSentences`, the
/// standings are sentences instead of columns, for a screen reader.
std::vector<std::string> tournamentReport(const HostedTournament& tournament, bool inSentences) {
  std::vector<std::string> lines{tr("{event}, event {code}, run by {name}", tournament.plan.name,
                                    tournament.code, shownName(tournament.organiserName)),
                                 tr("{sentence}.", describeTerms(tournament.plan)),
                                 describeProgress(tournament)};
  if (tournament.stage != TournamentStage::Over) lines.push_back(describeWaiting(tournament.plan));
  if (const std::string repeats = describeRepeats(tournament); !repeats.empty()) lines.push_back(repeats);
  lines.emplace_back();
  if (tournament.stage == TournamentStage::Open) {
    Names names;
    for (EntrantId entrant = 0; entrant < tournament.entrantCount; ++entrant)
      names.push_back(labelOf(tournament, entrant));
    lines.push_back(names.empty() ? tr("Nobody has entered yet.") : tr("Entered: {names}.", listed(names)));
    return lines;
  }
  const CrossTable table(tournament);
  for (int row = 0; row < table.rowCount() && inSentences; ++row) {
    const StandingsRow& standing = table.standing(row);
    // Translators: As in "2nd: ada, 2.5 points, 3 games."
    lines.push_back(tr("{ordinal}: {name}, {score}.", describeRank(standing),
                       labelOf(tournament, standing.entrant), toText(scoreMessage(standing))));
  }
  if (!inSentences) {
    for (std::string& line : table.lines({})) lines.push_back(std::move(line));
    lines.push_back(table.legend());
  }
  // An event that was ended early may have no game left in its last round.
  const int round = tournament.course.lastRound();
  if (round > 0) lines.insert(lines.end(), {"", tr("Round {round}:", round)});
  for (int index = 0; index < std::ssize(tournament.games); ++index) {
    if (tournament.course.pairings[index].round == round)
      lines.push_back(
          fmt::format("{:<6}  {}", tournament.games[index].table, toText(pairingMessage(tournament, index))));
  }
  return lines;
}

HostedTournament namedTournament(const Request& request) {
  Lobby& lobby = visitorOf(request).lobby();
  return loadTournament(lobby, tournamentWithCode(lobby, *request[kEventCode]));
}

void followEvents(Request& request) {
  Visitor& visitor = visitorOf(request);
  const std::optional<std::string> code = request[kEventToOpen];
  if (code && !beginsWithCode(*code))
    throw UsageError(
        tr("{text} is not something that `event` does; `event help` lists those", inQuotes(*code)));
  request.open([&](Session& session) {
    openLobby(session, visitor);
    code ? openTournamentPage(session, visitor, tournamentWithCode(visitor.lobby(), *code))
         : openTournamentList(session, visitor);
  });
}

void listEvents(Request& request) {
  Lobby& lobby = visitorOf(request).lobby();
  if (request.has(kJsonOption)) {
    const InEnglish english;
    auto list = Json::array();
    for (const TournamentSummary& tournament : listTournaments(lobby))
      list.push_back(summaryAsJson(tournament));
    return request.say(list.dump());
  }
  std::vector<std::string> lines;
  for (const TournamentSummary& tournament : listTournaments(lobby)) {
    // Translators: As in "Cup: round 2. Swiss, Classic, no clock."
    const std::string summary = tr("{event}: {stage}. {terms}.", tournament.plan.name,
                                   describeStage(tournament), describeTerms(tournament.plan));
    lines.push_back(fmt::format("{}  {}", tournament.code, summary));
  }
  lines.empty() ? request.say(tr("There are no events yet; `event new NAME` opens one."))
                : request.show(tr("Events"), lines);
}

void showEvent(Request& request) {
  if (request.has(kJsonOption)) {
    const InEnglish english;
    return request.say(tournamentAsJson(namedTournament(request)).dump());
  }
  const HostedTournament tournament = namedTournament(request);
  const bool isPlain = request.page() != nullptr || withScreenOptions({}, request).plain;
  std::vector<std::string> lines = tournamentReport(tournament, isPlain);
  const Visitor& visitor = visitorOf(request);
  if (tournament.awaitsNext && tournament.organiser == visitor.person().id) {
    lines.insert(lines.end(), {"", tr("To pair round {round}: {command}", tournament.round + 1,
                                      visitor.command("event next " + tournament.code, false))});
  }
  request.show(tournament.plan.name, lines);
}

void exportEvent(Request& request) {
  if (request.page() != nullptr)
    refuse("`{command}` prints the records",
           visitorOf(request).command("event export " + *request[kEventCode], false));
  const char* gap = "";
  forEachRecordOf(visitorOf(request).lobby(), namedTournament(request), [&](const Record& record) {
    fmt::print("{}{}", std::exchange(gap, "\n"), toText(record, notationOf(request)));
  });
}

void newEvent(Request& request) {
  Visitor& visitor = visitorOf(request);
  const TournamentPlan plan{*request[kEventName],
                            settle(setupChoice(request)),
                            request[kFormat].value_or(Format::RoundRobin),
                            request[kRounds],
                            request[kEventClock],
                            request.has(kEventRated),
                            request[kWait],
                            request[kPace].value_or(RoundPace::Auto)};
  visitor.checkPace();
  const HostedTournament tournament =
      loadTournament(visitor.lobby(), openTournament(visitor.lobby(), visitor.person(), plan));
  if (request.page() != nullptr) return openTournamentPage(request.page()->session(), visitor, tournament.id);
  request.show(
      "", {tr("{event} is open for entries. {terms}.", tournament.plan.name, describeTerms(tournament.plan)),
           describeWaiting(tournament.plan),
           plan.pace == RoundPace::Manual
               ? tr("When all are in, use `event start`, and `event next` for each later round.")
               : tr("When all are in, use `event start`."),
           tr("To enter, as you can too:"), visitor.command("event join " + tournament.code, false)});
}

/// Adds an action whose first argument is a tournament's code. The action calls `change` on that tournament,
/// and shows the message that `change` returns.
template <typename Change>
void addChange(Actions& actions, const std::string& name, const Parameters& more, const std::string& help,
               Change change) {
  actions.add(name, Parameters{kEventCode} + more, help, [change](Request& request) {
    Visitor& visitor = visitorOf(request);
    const TournamentId id = tournamentWithCode(visitor.lobby(), *request[kEventCode]);
    if (organiserOf(visitor.lobby(), id) != visitor.person().id) visitor.checkPace();
    TournamentDesk desk(visitor.lobby(), id, visitor.person());
    request.say(toText(change(desk, request)));
    visitor.ensureKeeper();
  });
}

void showEventWords(Page& page) {
  std::vector<Text> list;
  for (const Action& action : visitorActions().all()) {
    if (action.name.starts_with("event "))
      list.push_back({fmt::format("{}\t{}", action.usage(), action.help)});
  }
  page.showSheet(tr("Events"), list);
}

}  // namespace

Action& addEventWord(Actions& actions, std::string help, const std::function<void()>& alone) {
  static const Parameter kWords{"[WORD...]", asTyped};
  return actions.add("event", Parameters{kWords}, std::move(help), [alone](Request& request) {
    Page& page = *request.page();
    const std::string line = request[kWords].value_or("");
    if (line.empty() && alone) return alone();
    const auto [word, rest] = partedAt(line, ' ');
    if (foldedWord(word) == "help") return showEventWords(page);
    const Action* member = visitorActions().named("event " + foldedWord(word));
    member != nullptr ? page.perform(*member, trimmed(rest.value_or("")))
                      : performClubAction(page, "event", line);
  });
}

void addTournamentActions(Actions& actions) {
  using Desk = TournamentDesk;
  actions.add("event", Parameters{kEventToOpen} + screenOptions(),
              tr("Shows the tournaments, or that one, live; `event help` says how to enter and run them"),
              followEvents);
  actions.add("event list", Parameters{kJsonOption}, tr("Lists the events"), listEvents);
  actions.add("event show", {kEventCode, kJsonOption}, tr("Prints the cross-table and the latest round"),
              showEvent);
  actions.add("event export", {kEventCode, kNotationOption},
              tr("Prints every game that has a result, as one file"), exportEvent);
  addChange(actions, "event join", {}, tr("Enters you, also after the start"),
            [](Desk& desk, Request&) { return desk.join(); });
  addChange(actions, "event leave", {}, tr("Withdraws you"),
            [](Desk& desk, Request&) { return desk.leave(); });

  actions.add(
      "event new",
      Parameters{kEventName, kFormat, kRounds, kEventClock, kWait, kPace, kEventRated} + gameOptions(),
      tr("Opens an event that you organise, and prints its code last; you play only by joining"), newEvent);
  addChange(
      actions, "event add", {kEntrant}, tr("Enters computer:LEVEL, or a bot by its name"),
      [](Desk& desk, Request& request) {
        const std::string who = *request[kEntrant];
        return desk.add(who.find_first_not_of("0123456789.") == std::string::npos ? "computer:" + who : who);
      });
  addChange(actions, "event remove", {kEntrant}, tr("Takes anybody out"),
            [](Desk& desk, Request& request) { return desk.remove(*request[kEntrant]); });
  addChange(actions, "event start", {},
            tr("Pairs the first round; at auto pace the rest follow by themselves"),
            [](Desk& desk, Request&) { return desk.start(); });
  addChange(actions, "event next", {}, tr("Pairs the next round of an event with --pace manual"),
            [](Desk& desk, Request&) { return desk.next(); });
  addChange(actions, "event rounds", {kRoundCount},
            tr("Changes the number of a Swiss's rounds, also after the start"),
            [](Desk& desk, Request& request) { return desk.setRounds(*request[kRoundCount]); });
  addChange(actions, "event result", {kResultsTable, kPlaces},
            tr("Corrects a result: 2,1 in turn order; 0 is absent"), [](Desk& desk, Request& request) {
              return desk.setResult(*request[kResultsTable], *request[kPlaces]);
            });
  addChange(actions, "event end", {}, tr("Calls the event off, or ends it early"),
            [](Desk& desk, Request&) { return desk.end(); });
}

}  // namespace sternhalma::club
