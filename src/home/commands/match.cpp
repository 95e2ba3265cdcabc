#include "computer/arena/match.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <nlohmann/json.hpp>

#include "base/os/descriptor.h"
#include "base/os/files.h"
#include "base/os/signals.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "computer/arena/protocol.h"
#include "computer/arena/statistics.h"
#include "game/notation/errors.h"
#include "home/commands/commands.h"
#include "home/commands/options.h"

namespace sternhalma::home {

using namespace computer;
using namespace terminal;

namespace {

constexpr int kMostGames = 1'000'000;
const Parameter kGames{"--games N", between(1, kMostGames), "How many games (ten for each player)"};
const Parameter kSprt{"--sprt ELO0,ELO1", asTyped, "Stop once it is clear which is player 1's lead"};
const Parameter kConcurrency{"--concurrency N", between(1, 256), "How many games are played at once (1)"};
const Parameter kMovetimes{"--movetime MS", asTyped, "For level 6 and engines (100), or a list: 10,100"};
const Parameter kNodeLimits{"--nodes N", asTyped, "A limit on work for each move, or a list"};
const Parameter kEngineOptions{"--options LIST", asTyped, "Engine options by player: 1:Threads=2,2:Hash=64"};
const Parameter kOpening{"--opening N", between(0, 100), "Random moves at the start (two rounds)"};
const Parameter kMatchSeed{"--seed N", between(0, kLargestSeed),
                           "Chooses the openings and the players' luck (1)"};
const Parameter kOut{"--out DIR", asTyped, "Write one record for each game here"};
const Parameter kLog{"--log FILE", asTyped, "Add the engines' input, output and errors to this file"};

/// Returns the limit for `player` from `list`, which has one number for all players or one for each.
std::int64_t limitFor(int player, int count, std::string_view name, const std::string& list,
                      std::int64_t most) {
  const std::vector<std::string> values = split(plainForm(list), ',');
  if (values.size() != 1 && std::ssize(values) != count) {
    throw ReadError(fmt::format("{} takes one number, or one for each of the {} player{}", name, count,
                                count == 1 ? "" : "s"));
  }
  return readSetting(name, values[values.size() == 1 ? 0 : player], 1, most);
}

void giveOption(std::vector<Entrant>& entrants, const std::string& entry) {
  const std::size_t colon = entry.find(':');
  const std::size_t equals = entry.find('=');
  if (equals == std::string::npos || colon > equals) {
    throw ReadError(fmt::format("--options takes entries like 1:Threads=2, not {}", inQuotes(entry)));
  }
  Entrant& entrant =
      entrants[readSetting("the player in --options", entry.substr(0, colon), 1, std::ssize(entrants)) - 1];
  entrant.options.push_back({entry.substr(colon + 1, equals - colon - 1), entry.substr(equals + 1)});
  makeMover(entrant.player, 0, entrant.options);  // This throws if the computer has no such option.
}

std::vector<Entrant> entrantsOf(const Request& request, const std::vector<Player>& players) try {
  const std::optional<std::string> movetime = request[kMovetimes], nodes = request[kNodeLimits],
                                   options = request[kEngineOptions];
  const int count = static_cast<int>(players.size());
  std::vector<Entrant> all;
  for (const Player& player : players) {
    if (player.isHuman())
      throw ReadError("a match is for computers and engines; people use `sternhalma play`");
    if (player.automatic)
      throw ReadError("computer:auto follows a person's results; in a match give a level, 0.1 to 6");
    const int at = static_cast<int>(all.size());
    SearchLimits limits;
    if (nodes) limits.nodes = limitFor(at, count, "--nodes", *nodes, 1'000'000'000'000);
    if (movetime || !nodes) {
      limits.movetime = std::chrono::milliseconds(
          limitFor(at, count, "--movetime", movetime.value_or("100"), kLongestMovetime));
    }
    all.push_back({.player = player, .limits = limits, .startTime = startTimeOf(request)});
  }
  if (!options) return all;
  for (const std::string& entry : split(*options, ',')) giveOption(all, entry);
  return all;
} catch (const ReadError& error) {
  throw UsageError(error.what());
}

Sprt readSprt(const std::string& text, const Seats& seats) {
  constexpr double kWidestElo = 1000;
  if (seats.count() == 1) throw UsageError("--sprt compares players, so it takes at least two");
  std::vector<double> elos;
  for (const std::string& entry : split(plainForm(text), ',')) {
    // Use `strtod`, because libc++ before version 20 has no `from_chars` for a double.
    char* end = nullptr;
    const double elo = std::strtod(entry.c_str(), &end);
    const bool isElo = !entry.empty() && *end == '\0' && std::abs(elo) <= kWidestElo;
    elos.push_back(isElo ? elo : std::numeric_limits<double>::quiet_NaN());
  }
  if (elos.size() == 2 && elos[0] < elos[1]) return {elos[0], elos[1]};
  throw UsageError(fmt::format(
      "--sprt takes two ratings from -1000 to 1000, the smaller first, as in 0,10; not {}", inQuotes(text)));
}

/// Writes records as numbered files in a directory, and skips the numbers that an earlier match has used.
class RecordFolder {
 public:
  RecordFolder(std::string path, Notation notation) : path_(std::move(path)), notation_(notation) {
    std::error_code error;
    std::filesystem::create_directories(path_, error);
    if (error)
      throw std::runtime_error(fmt::format("cannot make the directory {}: {}", path_, error.message()));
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

/// The file of `--log`, to which several threads add lines.
class LogFile {
 public:
  explicit LogFile(std::string path)
      : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
    if (!file_) throwErrno(fmt::format("cannot write {}", path_));
  }

  void add(int game, int player, Stream stream, std::string_view line) {
    const std::lock_guard lock(mutex_);
    const std::chrono::duration<double> time = Clock::now() - start_;
    if (!writeAll(file_.get(), fmt::format("{:.3f} game {} player {} {} {}\n", time.count(), game + 1,
                                           player + 1, static_cast<char>(stream), withoutControls(line))))
      error_ = errno;
  }

  /// Throws std::system_error if a line could not be written.
  void check() const {
    errno = error_;
    if (errno != 0) throwErrno(fmt::format("cannot write {}", path_));
  }

 private:
  std::string path_;
  Descriptor file_;
  Instant start_ = Clock::now();
  std::mutex mutex_;
  std::atomic<int> error_ = 0;
};

std::string gameLine(int number, const GameResult& result) {
  return fmt::format("Game {}: places {} after {} {}{}", number, fmt::join(result.places, ","), result.plies,
                     result.plies == 1 ? "move" : "moves", result.stalled ? ", stalled" : "");
}

std::string matchTable(const MatchFigures& figures, const std::vector<Player>& players) {
  if (figures.games == 0) return "No game was finished.\n";
  std::string text =
      fmt::format("Games: {}. Length: {:.1f} moves on average, {} to {}. Stalls: {}.\n", figures.games,
                  figures.meanPlies, figures.shortest, figures.longest, figures.stalls);
  if (players.size() == 1) return text + fmt::format("Forfeits: {}.\n", figures.players[0].forfeits);
  text += "\n  Score  Elo (95%)      First  Tied  Lost  Place  Margin  Forfeits  Player\n";
  for (std::size_t at = 0; at < players.size(); ++at) {
    const PlayerFigures& its = figures.players[at];
    const std::string elo = fmt::format("{:+} +/- {:.0f}", std::lround(its.elo), its.eloError);
    text += fmt::format("{:6.1f}%  {:<14} {:5} {:5} {:5} {:6.2f} {:+7.2f} {:9}  {}\n", 100 * its.score, elo,
                        its.wins, its.ties, its.losses, its.meanPlace, its.meanMargin, its.forfeits,
                        withoutControls(toText(players[at])));
  }
  return text;
}

std::string sprtLine(const Sprt& sprt) {
  const bool higher = sprt.verdict() == Sprt::Verdict::Elo1;
  const std::string verdict =
      sprt.verdict() == Sprt::Verdict::Undecided
          ? fmt::format("undecided between {:+} and {:+} Elo", sprt.elo0(), sprt.elo1())
          : fmt::format("{} accepted: player 1 is at {:+} Elo rather than {:+}", higher ? "H1" : "H0",
                        higher ? sprt.elo1() : sprt.elo0(), higher ? sprt.elo0() : sprt.elo1());
  return fmt::format("\nSPRT: {}. LLR {:.2f}, with bounds of +/- {:.2f}.\n", verdict,
                     sprt.logLikelihoodRatio(), Sprt::kBound);
}

std::string matchAsJson(const MatchFigures& figures, const std::vector<Player>& players, std::uint64_t seed,
                        const std::optional<Sprt>& sprt) {
  nlohmann::ordered_json match{
      {"games", figures.games},
      {"seed", seed},
      {"stalls", figures.stalls},
      {"plies", {{"mean", figures.meanPlies}, {"shortest", figures.shortest}, {"longest", figures.longest}}}};
  for (std::size_t at = 0; at < players.size(); ++at) {
    const PlayerFigures& its = figures.players[at];
    match["players"].push_back({{"player", withoutControls(toText(players[at]))},
                                {"score", its.score},
                                {"elo", its.elo},
                                {"elo_error", its.eloError},
                                {"first", its.wins},
                                {"tied", its.ties},
                                {"lost", its.losses},
                                {"place", its.meanPlace},
                                {"margin", its.meanMargin},
                                {"forfeits", its.forfeits}});
  }
  if (sprt) {
    constexpr std::array kVerdicts{"undecided", "H0", "H1"};
    match["sprt"] = {{"elo0", sprt->elo0()},
                     {"elo1", sprt->elo1()},
                     {"llr", sprt->logLikelihoodRatio()},
                     {"bound", Sprt::kBound},
                     {"result", kVerdicts[static_cast<int>(sprt->verdict())]}};
  }
  return match.dump() + "\n";
}

void playMatch(Request& request) {
  const bool json = request.has(kJsonOption);
  const std::int64_t seed = request[kMatchSeed].value_or(1);
  const Setup setup = settle(setupChoice(request));
  if (setup.rules.stall == 0) throw UsageError("a match needs the stall rule to end its games; drop stall=0");
  const std::vector<Player> players = playersOf(request, setup.seats);
  std::vector<Entrant> entrants = entrantsOf(request, players);
  if (Game(setup).isOver()) throw Refused("the game is over in that position; give one with a move to play");
  std::optional<Sprt> sprt;
  if (const auto elos = request[kSprt]) sprt = readSprt(*elos, setup.seats);
  std::optional<RecordFolder> folder;
  if (const auto out = request[kOut]) folder.emplace(*out, notationOf(request));
  std::optional<LogFile> log;
  if (const auto path = request[kLog]) log.emplace(*path);
  Match match(setup, std::move(entrants), request[kOpening].value_or(Openings::usualLength(setup)), seed,
              log ? std::bind_front(&LogFile::add, &*log) : MatchLog());

  std::vector<GameResult> results;
  const auto take = [&](const MatchGame& game) {
    for (const Forfeit& forfeit : game.forfeits) {
      fmt::print(stderr, "Game {}: forfeit. {}\n", game.number + 1, forfeit.what());
      if (log) continue;
      for (const std::string& line : forfeit.lastErrors) fmt::print(stderr, "  {}\n", withoutControls(line));
    }
    if (folder) folder->add(game.record);
    if (!json) fmt::print("{}\n", gameLine(game.number + 1, game.result));
    std::fflush(stdout);
    // Give a result to the sequential test only if no earlier game is missing. Ctrl-C can drop a game, and
    // the test relies on getting all of an opening's games in order.
    if (sprt && game.number == std::ssize(results)) sprt->add(game.result);
    results.push_back(game.result);
    return !sprt || sprt->verdict() == Sprt::Verdict::Undecided;
  };
  static std::atomic<bool> stop;
  const SignalHandler onCtrlC({SIGINT}, [](int) { stop = true; });
  const auto games = static_cast<int>(request[kGames].value_or(sprt ? kMostGames : 10 * setup.seats.count()));
  if (!runMatch(match, games, static_cast<int>(request[kConcurrency].value_or(1)), stop, take))
    request.status = 128 + SIGINT;
  const MatchFigures figures = figuresOf(results, setup.seats.count());
  if (json) {
    fmt::print("{}", matchAsJson(figures, players, seed, sprt));
  } else {
    fmt::print("\n{}{}", matchTable(figures, players), sprt ? sprtLine(*sprt) : "");
  }
  if (log) log->check();
}

}  // namespace

void addMatchCommand(Actions& actions) {
  const Parameters options{required(whoOption("For each seat: computer[:0.1-6] or engine:COMMAND")),
                           kGames,
                           kSprt,
                           kConcurrency,
                           kMovetimes,
                           kNodeLimits,
                           kEngineOptions,
                           kOpening,
                           kMatchSeed,
                           kStartTimeOption,
                           kOut,
                           kLog,
                           kNotationOption,
                           kJsonOption};
  actions.add("match", options + gameOptions(), "Play computers and engines against each other", playMatch);
}

}  // namespace sternhalma::home
