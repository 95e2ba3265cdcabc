#include "arena/match.h"

#include <filesystem>

#include "arena/engine_commands.h"
#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/match_report.h"
#include "cli/record_file.h"
#include "notation/errors.h"
#include "os/files.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// One number for all players, or one for each.
std::int64_t limitFor(int player, int count, std::string_view name, const std::string& list,
                      std::int64_t most) {
  const std::vector<std::string> values = split(list, ',');
  if (values.size() != 1 && std::ssize(values) != count) {
    fail<ReadError>("{} takes one number, or one for each of the {}", name, counted(count, "player"));
  }
  return readSetting(name, values[values.size() == 1 ? 0 : player], 1, most);
}

void giveOption(std::vector<Entrant>& entrants, const std::string& entry) {
  const std::size_t colon = entry.find(':');
  const std::size_t equals = entry.find('=');
  if (equals == std::string::npos || colon > equals) {
    fail<ReadError>("--options takes entries like 1:Threads=2, not {}", inQuotes(entry));
  }
  Entrant& entrant =
      entrants[readSetting("the player in --options", entry.substr(0, colon), 1, std::ssize(entrants)) - 1];
  entrant.options.push_back({entry.substr(colon + 1, equals - colon - 1), entry.substr(equals + 1)});
  makeMover(entrant.player, 0, entrant.options);  // The computer refuses what it does not take.
}

struct EntrantOptions {
  std::optional<std::string> movetime, nodes, options;

  std::vector<Entrant> entrants(const std::vector<Player>& players) const try {
    const int count = static_cast<int>(players.size());
    std::vector<Entrant> all;
    for (const Player& player : players) {
      if (player.isHuman())
        fail<ReadError>("a match is for computers and engines; people use `sternhalma play`");
      if (player.automatic)
        fail<ReadError>("computer:auto follows a person's results; in a match give a level, 0.1 to 6");
      const int at = static_cast<int>(all.size());
      SearchLimits limits;
      if (nodes) limits.nodes = limitFor(at, count, "--nodes", *nodes, 1'000'000'000'000);
      if (movetime || !nodes) {
        limits.movetime = std::chrono::milliseconds(
            limitFor(at, count, "--movetime", movetime.value_or("100"), kLongestMovetime));
      }
      all.push_back({player, limits});
    }
    if (!options) return all;
    for (const std::string& entry : split(*options, ',')) giveOption(all, entry);
    return all;
  } catch (const ReadError& error) {
    throw UsageError(error.what());
  }
};

/// Numbered files in a directory. Those of an earlier match are kept.
class RecordFolder {
 public:
  RecordFolder(std::string path, Notation notation) : path_(std::move(path)), notation_(notation) {
    std::error_code error;
    std::filesystem::create_directories(path_, error);
    if (error) fail<std::runtime_error>("cannot make the directory {}: {}", path_, error.message());
  }

  void add(const Record& record) {
    std::string file;
    do {
      file = fmt::format("{}/game-{:04}.txt", path_, ++number_);
    } while (fileExists(file));
    writeFileAtomically(file, toText(record, notation_));
  }

 private:
  std::string path_;
  Notation notation_;
  int number_ = 0;
};

}  // namespace

int matchCommand(Arguments& arguments) {
  std::optional<std::int64_t> games, seed, opening;
  std::optional<std::string> out;
  bool json = false;
  EntrantOptions each;
  GameOptions options(arguments);
  options.addWho(arguments);
  arguments.require("--who");
  arguments.number("--games", games, 1, 1'000'000, "How many games (ten for each player)");
  arguments.text("--movetime", "MS", each.movetime, "For level 6 and engines (100), or a list: 10,100");
  arguments.text("--nodes", "N", each.nodes, "A limit on work for each move, or a list");
  arguments.text("--options", "LIST", each.options, "Engine options by player: 1:Threads=2,2:Hash=64");
  arguments.number("--opening", opening, 0, 100, "Random moves at the start (two rounds)");
  arguments.number("--seed", seed, 0, kLargestSeed, "Chooses the openings and the players' luck (1)");
  arguments.text("--out", "DIR", out, "Write one record for each game here");
  RecordOptions records(arguments, RecordOptions::Use::OnlyWrite);
  arguments.flag("--json", json, "Print one JSON object");
  arguments.parse();

  const Setup setup = options.setup();
  if (setup.rules.stall == 0) fail<UsageError>("a match needs the stall rule to end its games; drop stall=0");
  const std::vector<Player> players = options.players(setup.seats);
  Match match(setup, each.entrants(players), opening.value_or(Openings::usualLength(setup)),
              seed.value_or(1));
  if (Game(setup).isOver()) refuse("the game is over in that position; give one with a move to play");
  std::optional<RecordFolder> folder;
  if (out) folder.emplace(*out, records.notation());

  std::vector<GameResult> results;
  for (int number = 1; number <= games.value_or(10 * setup.seats.count()); ++number) {
    const MatchGame game = match.playNext();
    for (const std::string& fault : game.forfeits) {
      fmt::print(stderr, "Game {}: forfeit. {}\n", number, fault);
    }
    if (folder) folder->add(game.record);
    if (!json) fmt::print("{}\n", gameLine(number, game.result));
    std::fflush(stdout);
    results.push_back(game.result);
  }
  const MatchFigures figures = figuresOf(results);
  fmt::print("{}",
             json ? matchAsJson(figures, players, seed.value_or(1)) : "\n" + matchTable(figures, players));
  return 0;
}

}  // namespace sternhalma
