// The actions that list, export, review and analyse a visitor's games and studies.

#include <cmath>

#include "base/os/platform.h"
#include "club/actions/actions.h"
#include "club/lobby/limits.h"
#include "club/lobby/shared_table.h"
#include "club/pages/pages.h"
#include "coach/pages/pages.h"
#include "coach/teach/findings.h"
#include "home/commands/options.h"
#include "terminal/picture/sharing.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using namespace home;

namespace {

const Flag kAllGames{"--all", Phrase("Print every game of yours, as one file")};
const Parameter kCodeOrStudy{"[CODE]", asTyped, Phrase("A table's code, or a study's number")};
const Parameter kFinishedTable{"CODE", asTyped, Phrase("The code of a table whose game is over")};
const Parameter kGuestsToken{"[TOKEN]", asTyped, Phrase("For a guest, the token of their seat")};

std::optional<GameId> ownStudy(Visitor& visitor, const std::string& number) {
  for (const StudySummary& study :
       listStudies(visitor.lobby().database(), userDataOwner(visitor.person().id))) {
    if (std::to_string(study.id) == number) return study.id;
  }
  return std::nullopt;
}

/// Returns a table whose record the visitor may have: any finished table, or an unfinished one of their own.
Table readableTable(Visitor& visitor, const std::string& code, const std::string& token) {
  if (token.empty() && looksLikeToken(code)) return loadTable(visitor.lobby(), visitor.tableWithToken(code));
  Table table = loadTable(visitor.lobby(), visitor.tableWithCode(code));
  const PersonId person = visitor.person().id;
  if (isUnfinished(table.stage) && !table.formerSeatOf(person) && table.opener != person &&
      !table.seatWithToken(normalCode(token)))
    refuse(
        "table {code} is not over, and is not one of your games; a guest adds the seat's token after the code",
        table.code);
  return table;
}

Json ownGamesAsJson(const std::vector<TableSummary>& tables) {
  const InEnglish english;
  auto list = Json::array();
  for (const TableSummary& table : tables) {
    list.push_back(gameAsJson(table.game));
    list.back().update({{"id", table.code},
                        {"over", !isUnfinished(table.stage)},
                        {"places", tableFacts(table)["places"]},
                        {"stage", nameOf(table.stage)},
                        {"paused", table.isPaused},
                        {"your_move", table.ownMove},
                        {"invited", table.isInvited}});
  }
  return list;
}

void listOwnGames(Request& request) {
  Visitor& visitor = visitorOf(request);
  const std::vector<TableSummary> tables = tablesOf(visitor.lobby(), visitor.person().id);
  if (request.has(kJsonOption)) return request.say(ownGamesAsJson(tables).dump());
  if (tables.empty()) request.say(tr("You have no games here yet."));
  for (const TableSummary& table : tables) {
    fmt::print("{}  {}  {}  {}: {}\n", table.code, formatTime(table.game.updated, "%F %H:%M"),
               describeTerms(table.game.rules, table.terms), describeStage(table), describePlayers(table));
  }
}

/// Waits for one of the locks that limit the host's engine searches, and then draws the picture. Drawing
/// takes as much work as a search.
std::string pictureOnHost(Visitor& visitor, const Record& record, const PictureRequest& picture) {
  const std::atomic<bool> never = false;
  yieldToPeople();
  const Descriptor place = ThinkingPlaces(visitor.lobby(), "advice").waitForOne(never);
  return pictureOf(record, picture);
}

void exportOwnGames(Request& request) {
  Visitor& visitor = visitorOf(request);
  const std::optional<std::string> code = request[kCodeOrStudy];
  if (request.has(kAllGames) == code.has_value())
    throw UsageError(tr("export takes a table's CODE, or --all"));
  const std::optional<PictureRequest> picture = pictureRequest(request);
  if (picture && !code)
    throw UsageError(tr("--as makes a picture of one game, so it takes a CODE and not --all"));
  if (!code) {
    std::vector<TableSummary> tables = tablesOf(visitor.lobby(), visitor.person().id);
    std::erase_if(tables, [](const TableSummary& table) { return table.isInvited; });
    std::ranges::reverse(tables);
    request.status = printRecords(visitor.lobby(), tables, notationOf(request)) ? 0 : 1;
    return;
  }
  const std::optional<GameId> study = ownStudy(visitor, *code);
  const Record record = study ? storedGame(request.store(), *study).record()
                              : readableTable(visitor, *code, request[kGuestsToken].value_or("")).record();
  fmt::print("{}", picture ? pictureOnHost(visitor, record, *picture) : toText(record, notationOf(request)));
}

void reviewOnHost(Request& request) {
  Visitor& visitor = visitorOf(request);
  const ThinkingGate gate = visitor.thinkingGate();
  const Table table = readableTable(visitor, request[kFinishedTable].value(), "");
  if (isUnfinished(table.stage)) refuse("table {code} can be reviewed once its game is over", table.code);
  if (!request.has(kJsonOption)) {
    return request.open([&](Session& session) {
      coach::openReview(
          session, table.record(), hostedStarter(session, visitor),
          {.seat = table.formerSeatOf(visitor.person().id), .exportCommand = visitor.exportCommand(table)});
    });
  }
  const InEnglish english;
  const std::atomic<bool> never = false;
  coach::Findings findings(table.record());
  for (int ply = 0; ply < findings.plies(); ++ply) {
    const Descriptor place = gate(never);
    findings.add(coach::examinePosition(findings.record(), ply));
  }
  request.say(findings.asJson());
}

void analyseOnHost(Request& request) {
  constexpr std::uint64_t kMostNodes = 2'000'000;
  Visitor& visitor = visitorOf(request);
  visitor.checkEngineIsOpen();
  const std::optional<std::string> code = request[kCodeOrStudy];
  const std::optional<GameId> study = ownStudy(visitor, code.value_or(""));
  const auto record = [&] {
    if (study) return storedGame(request.store(), *study).record();
    if (!code) return coach::newStudy(settle(setupChoice(request)));
    const Table table = readableTable(visitor, *code, "");
    if (isUnfinished(table.stage)) refuse("table {code} can be analysed once its game is over", table.code);
    return table.record();
  };
  if (const auto nodes = nodesForLines(request)) {
    if (*nodes > kMostNodes) throw UsageError(tr("--nodes takes at most {limit} on a host", kMostNodes));
    const std::atomic<bool> never = false;
    const Descriptor place = visitor.thinkingGate()(never);
    return printBestLines(request, record().game);
  }
  request.open([&](Session& session) {
    const GameStarter start = hostedStarter(session, visitor);
    study ? coach::openStudy(session, *study, start) : coach::openAnalysis(session, record(), start);
  });
}

}  // namespace

bool printRecords(Lobby& lobby, const std::vector<TableSummary>& tables, Notation notation) {
  bool isWhole = true;
  for (const char* between = ""; const TableSummary& table : tables) {
    try {
      const std::string text = toText(loadTable(lobby, table.game.id).record(), notation);
      fmt::print("{}{}", std::exchange(between, "\n"), text);
    } catch (const DamagedData& error) {
      fmt::print(stderr, "sternhalma: {}\n",
                 tr("table {code} is left out: {reason}", table.code, error.what()));
      isWhole = false;
    }
  }
  return isWhole;
}

Json tableFacts(const TableSummary& table) {
  const Names names = playerNames(table.game.seats, table.game.players);
  Json seats = Json::array(), places = table.stage == Stage::Over ? Json::array() : Json();
  for (std::size_t number = 0; number < names.size(); ++number) {
    const SeatSummary& seat = table.seats[number];
    const bool isComputer = !seat.person && !table.game.players[number].isHuman();
    const char* kind = isComputer          ? "computer"
                       : seat.person       ? (seat.isBot ? "bot" : "human")
                       : seat.name.empty() ? "open"
                                           : "reserved";
    const std::string& name = isComputer ? names[number] : seat.name;
    seats.push_back({{"name", name.empty() ? Json() : Json(name)},
                     {"kind", kind},
                     {"place", seat.place ? Json(*seat.place) : Json()},
                     {"gave_up", seat.hasGivenUp},
                     {"rating_change", seat.ratingChange ? Json(std::lround(*seat.ratingChange)) : Json()}});
    if (places.is_array()) places.push_back(seats.back()["place"]);
  }
  return {{"rules", table.game.rules},
          {"rated", table.terms.rated},
          {"clock", table.terms.clock ? Json(toText(*table.terms.clock)) : Json()},
          {"places", places},
          {"seats", seats}};
}

void addRecordActions(Actions& actions) {
  actions.add("games", Parameters{kJsonOption}, tr("Lists your games and invitations"), listOwnGames);
  actions.add("export", Parameters{kCodeOrStudy, kGuestsToken, kAllGames, kNotationOption} + pictureOptions(),
              tr("Prints a game or a study as a record or a picture; with --all, every game"),
              exportOwnGames);
  actions.add(
      "review", Parameters{kFinishedTable, kJsonOption} + screenOptions(),
      tr("Steps through a finished game with the computer's comments; with --json it only prints them"),
      reviewOnHost);
  actions
      .add("analyse", Parameters{kCodeOrStudy} + linesOptions() + gameOptions() + screenOptions(),
           tr("Opens the analysis board; with --json it only prints the best lines"), analyseOnHost)
      .alsoCalled("analyze");
}

}  // namespace sternhalma::club
