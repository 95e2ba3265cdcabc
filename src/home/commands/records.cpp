// The commands that print games, records and moves, and the one that imports games.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/os/files.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/notation/result_text.h"
#include "game/rules/moves.h"
#include "home/commands/commands.h"
#include "home/commands/options.h"
#include "home/menus/pages.h"
#include "store/collection.h"
#include "terminal/picture/sharing.h"
#include "terminal/shell/shell.h"

namespace sternhalma::home {

using namespace store;
using namespace terminal;

namespace {

const Parameter kGameToExport{"[ID or FILE]", asTyped};
const Flag kEveryGame{"--all", Phrase("Print every stored game, as one file")};
const Parameter kRecordFile{"FILE", asTyped, Phrase("A record, or - for standard input")};
const Parameter kDepth{"DEPTH", between(0, 64), "The number of moves in a sequence"};

/// The limit on a file for `import`. It is higher than other commands' limit, to hold a whole collection.
constexpr std::size_t kLargestCollection = 128 << 20;

void listStoredGames(Request& request) {
  std::vector<std::string> damage;
  const std::vector<GameSummary> games = listGames(request.store().database(), -1, 0, &damage);
  for (const std::string& line : damage) fmt::print(stderr, "sternhalma: {}\n", line);
  if (request.has(kJsonOption)) {
    const nlohmann::ordered_json list = mapped(games, gameAsJson);
    fmt::print("{}\n", list.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return;
  }
  if (games.empty()) request.say(tr("No games yet. `sternhalma play` starts one."));
  for (const GameSummary& game : games) {
    fmt::print(
        "{:>4}  {}  {}\n", game.id, formatTime(game.updated, "%F %H:%M"),
        withoutControls(game.rules + "  " + tr("{label}: {text}", playersInWords(game), stateInWords(game))));
  }
}

void exportEveryGame(Request& request) {
  std::vector<std::string> damage;
  std::vector<GameSummary> games = listGames(request.store().database(), -1, 0, &damage);
  std::ranges::reverse(games);
  for (const char* between = ""; const GameSummary& game : games) {
    try {
      const std::optional<Journal> journal = loadGame(request.store().database(), game.id);
      if (journal)
        fmt::print("{}{}", std::exchange(between, "\n"), toText(journal->record(), notationOf(request)));
    } catch (const DamagedData& error) {
      damage.emplace_back(error.what());
    }
  }
  for (const std::string& line : damage)
    fmt::print(stderr, "sternhalma: {}\n", tr("left out: {reason}", line));
  request.status = damage.empty() ? 0 : 1;
}

void importGames(Request& request) {
  constexpr int kGamesBetweenReports = 1000;
  Importer importer(request.store().database());
  int readable = 0;
  const auto add = [&](const Record& record, int number, int count) {
    importer.add(record);
    if (++readable % kGamesBetweenReports == 0)
      fmt::print(stderr, "{}\n",
                 trn("Read {number} of {count} game.", "Read {number} of {count} games.", count, number));
  };
  const int unreadable = forEachRecord(request, *request[kRecordFile],
                                       {setupChoice(request), Player::human()}, add, kLargestCollection);
  importer.flush();
  request.say(trn("Imported {count} game.", "Imported {count} games.", importer.stored()));
  if (importer.skipped() > 0)
    request.say(trn("Skipped {count} game that is already stored.",
                    "Skipped {count} games that are already stored.", importer.skipped()));
  if (unreadable > 0)
    request.say(trn("Left out {count} game that could not be read.",
                    "Left out {count} games that could not be read.", unreadable));
  request.status = unreadable > 0 ? 1 : 0;
}

void exportGame(Request& request) {
  const std::optional<PictureRequest> picture = pictureRequest(request);
  if (request.has(kEveryGame)) {
    if (request.has(kGameToExport))
      throw UsageError(tr("export takes one game's ID or FILE, or --all, but not both"));
    if (picture) throw UsageError(tr("--as makes a picture of one game, so it does not go with --all"));
    return exportEveryGame(request);
  }
  Store& store = request.store();
  const std::optional<std::string> which = request[kGameToExport];
  const std::optional<GameId> id = which ? storedGameNamed(store, *which) : newestGame(store);
  if (!id && *which != "-" && !fileExists(*which)) refuseMissingGame(store, inQuotes(*which));
  const Record record =
      id ? storedGame(store, *id).record() : loadRecord(request, *which, {.others = Player::human()});
  fmt::print("{}", picture ? pictureOf(record, *picture) : toText(record, notationOf(request)));
}

std::string resultAsJson(const Game& game) {
  nlohmann::ordered_json result{{"plies", game.plies()},
                                {"position", toText(game.position(), game.seats())},
                                {"over", game.isOver()},
                                {"places", nullptr}};
  if (game.isOver()) result["places"] = game.places();
  if (game.rules().isCapture()) {
    const auto& captures = game.position().captures;
    result["captures"] = std::vector(captures.begin(), captures.begin() + game.seats().count());
  }
  return result.dump();
}

std::string resultInWords(const Record& record) {
  const Game& game = record.game;
  return fmt::format("{}\n\n{}\n{}", joined(diagramLines(game.position()), "\n"),
                     tr("Position: {position}", toText(game.position(), game.seats())),
                     joined(describeResult(game, playerNames(game.seats(), record.players)), "\n"));
}

void replay(Request& request) {
  const auto print = [json = request.has(kJsonOption)](const Record& record, int number, int count) {
    if (!json && count > 1) fmt::print("{}\n\n", tr("Game {number} of {total}", number, count));
    fmt::print("{}\n", json ? resultAsJson(record.game) : resultInWords(record));
    if (!json && number < count) fmt::print("\n");
  };
  if (forEachRecord(request, *request[kRecordFile], {setupChoice(request), Player::human()}, print) > 0)
    request.status = 1;
}

void listMoves(Request& request) {
  const Setup setup = settle(setupChoice(request));
  forEachLegalMove(setup.rules, setup.seats, setup.start,
                   [](const Move& move) { fmt::print("{}\n", toText(move)); });
}

void countSequences(Request& request) {
  fmt::print("{}\n", perft(settle(setupChoice(request)), static_cast<int>(*request[kDepth])));
}

}  // namespace

void addRecordCommands(Actions& actions) {
  actions.add("games", {kJsonOption, kDataOption}, tr("List the stored games, the last played first"),
              listStoredGames);
  actions.add(
      "export", Parameters{kGameToExport, kEveryGame, kDataOption} + recordOptions() + pictureOptions(),
      tr("Print a stored game, by default the last played, or a file, as a record or a picture"), exportGame);
  actions
      .add("import", Parameters{kRecordFile, kDataOption} + gameOptions() + recordOptions(),
           tr("Store every game of a file, except those that are stored already"), importGames)
      .explained([] {
        return tr(
            "The limit is {size} MiB. A bad game is named, and the others are stored.\nImported games do not count towards your level or progress.",
            kLargestCollection >> 20);
      });
  actions.add("replay", Parameters{kRecordFile, kJsonOption} + gameOptions() + recordOptions(),
              tr("Check a record, and print the final board and the result"), replay);
  actions.add("moves", gameOptions(), tr("List the legal moves of a position"), listMoves);
  actions.add("perft", Parameters{kDepth} + gameOptions(), "Count the sequences of moves to a depth",
              countSequences);
}

}  // namespace sternhalma::home
