// How a host on 127.0.0.1, and the program, bear a greedy visitor, a dead link and ten times the load.
#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/os/files.h"
#include "base/text/words.h"
#include "club/lobby/people.h"
#include "club/lobby/seating.h"
#include "club/lobby/shared_table.h"
#include "support/game_server.h"
#include "support/games.h"

namespace sternhalma {
namespace {

using Terminal = std::unique_ptr<PseudoTerminal>;

double inMilliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

/// Returns once the terminal has been sent the text, after the first `from` bytes of its output.
void awaitOutput(PseudoTerminal& terminal, std::size_t from, std::string_view text) {
  if (!terminal.waitUntil([&] { return terminal.output().find(text, from) != std::string::npos; })) {
    throw std::runtime_error(fmt::format("There is no \"{}\" on:\n{}", text, terminal.screen()));
  }
}

void measureReplies() {
  constexpr int kSlowTables = 50, kMovesEach = 20;
  GameServer server(FrontDoor::Host);
  Store store(server.data());
  Lobby lobby(store);
  const Person greedy = addPlayer(lobby, "key", "greedy");
  for (int table = 0; table < kSlowTables; ++table)
    openTable(lobby, greedy, {settle({}), {Player::computer(6), Player::computer(6)}});

  fmt::print("From a key press to the computer's reply, while {} unwatched tables of level 6 think\n",
             kSlowTables);
  std::mt19937 random(1);
  for (int level = 1; level <= 3; ++level) {
    const Terminal ada = server.connect(
        "ada", fmt::format("new --plain --rules classic,stall=0 --who human,computer:{}", level));
    awaitOutput(*ada, 0, "\n> ");
    std::vector<double> delays;
    for (int move = 0; move < kMovesEach; ++move) {
      const std::string text = toText(randomMove(loadTable(lobby, kSlowTables + level).game(), random));
      const std::size_t before = ada->output().size();
      const Instant start = Clock::now();
      ada->enter(text);
      awaitOutput(*ada, before, "\n> ");
      delays.push_back(inMilliseconds(Clock::now() - start));
    }
    if (loadTable(lobby, kSlowTables + level).game().plies() != 2 * kMovesEach)
      throw std::runtime_error("A reply was not waited for");
    std::sort(delays.begin(), delays.end());
    fmt::print("  level {}: median {:.1f} ms, most {:.1f} ms\n", level, delays[kMovesEach / 2],
               delays.back());
  }
}

/// A stopped client's kernel acknowledges everything, as a relay's does when the link behind it is dead.
void measureDeadLink() {
  GameServer server(FrontDoor::Host);
  const Terminal idle = server.connect("idle", ""), timed = server.connect("timed", "new --clock 10+0");
  idle->expect("Play the computer");
  timed->expect("Your move");
  for (const Terminal* client : {&idle, &timed}) (*client)->kill(SIGSTOP);
  Store store(server.data());
  Lobby lobby(store);
  fmt::print("A dead link is noticed\n");
  std::vector<std::string> left{"idle", "timed"};
  for (const Instant start = Clock::now(); !left.empty();
       waitForInput({}, Clock::now() + Milliseconds(500))) {
    if (Clock::now() > start + std::chrono::minutes(5))
      throw std::runtime_error("It is not noticed in five minutes");
    const std::string log = readFile(hostLogPath(server.data()), 1 << 20);
    std::erase_if(left, [&](const std::string& name) {
      if (log.find("left " + logName(playerNamed(lobby, name).id)) == std::string::npos) return false;
      fmt::print("  {}: after {:.0f} s\n", name == "idle" ? "in the lobby" : "at a running clock",
                 inMilliseconds(Clock::now() - start) / 1000);
      return true;
    });
  }
}

double costOfComment(int bytes) {
  const Scratch files;
  writeFileAtomically(files / "game", fmt::format("1. n10-m11 {{{}}}",
                                                  joined(std::vector<std::string>(bytes / 5, "word"), " ")));
  PseudoTerminal review({{"review", files / "game", "--data", files.path()}});
  review.expect("word word");
  return inMilliseconds(processorTime({review.pid()}));
}

struct HostedPair {
  HostedPair() { ada->expect("bob sat down"); }

  double serverTimeFor(const std::function<void()>& work) const {
    const std::vector<pid_t> processes = server.processes();
    const auto before = processorTime(processes);
    work();
    return inMilliseconds(processorTime(processes) - before);
  }

  GameServer server{FrontDoor::Host};
  Terminal ada = server.connect("ada", "new --rules classic,stall=0 --who human,human --no-animation");
  std::string code = codeShownOn(*ada);
  Terminal bob = server.connect("bob", "join " + code + " --no-animation");
};

double costOfPaste(int moves) {
  HostedPair table;
  table.bob->expect("ada (green) to move");
  return table.serverTimeFor([&] {
    for (int move = 0; move < moves; ++move) {
      table.bob->enter("d12-e13");
      table.bob->readOnce(Clock::now());
    }
    table.bob->send(keys::kEscape + keys::kEscape);
    table.bob->enter("say pasted");
    if (!table.bob->waitUntil(
            [&] { return table.ada->readOnce(Clock::now()) && table.ada->shows("bob: pasted"); })) {
      throw std::runtime_error("The paste does not end:\n" + table.bob->screen());
    }
  });
}

double costOfWatchers(int count) {
  constexpr int kMoves = 20;
  HostedPair table;
  std::vector<Terminal> watchers;
  for (int watcher = 0; watcher < count; ++watcher) {
    watchers.push_back(
        table.server.connectAsGuest(fmt::format("w{}", watcher), "watch " + table.code + " --no-animation"));
    watchers.back()->expect("to move");
  }
  Game game(setupOf("classic,stall=0", "G,O"));
  std::mt19937 random(1);
  const auto play = [&] {
    const Move move = randomMove(game, random);
    const char piece = "GO"[game.player()];
    (game.player() == 0 ? table.ada : table.bob)->enter(toText(move));
    game.play(move);
    const auto sees = [&](const Terminal& terminal) {
      return terminal->waitUntil([&] { return terminal->at(move.to()) == piece; });
    };
    if (!sees(table.ada) || !sees(table.bob) || !std::all_of(watchers.begin(), watchers.end(), sees))
      throw std::runtime_error("A move was not seen");
  };
  play();
  return table.serverTimeFor([&] {
    for (int move = 0; move < kMoves; ++move) play();
  }) / kMoves;
}

double costOfStoredGames(int count) {
  const Scratch data;
  {
    Store store(data.path());
    Transaction transaction(store.database());
    const Journal journal(newRecord(settle({}), usualPlayers(2, 0)));
    for (int game = 0; game < count; ++game) createGame(store.database(), journal);
    transaction.commit();
  }
  const Instant start = Clock::now();
  const Outcome listed = runSternhalma({"games", "--data", data.path()});
  if (std::count(listed.out.begin(), listed.out.end(), '\n') != count) throw std::runtime_error(listed.err);
  return inMilliseconds(Clock::now() - start);
}

void measureGrowth() {
  fmt::print("Ten times the load\n");
  const auto compare = [](std::string_view what, int size, double (*cost)(int)) {
    const double small = cost(size), large = cost(10 * size);
    fmt::print("  {:<44}{:>7}: {:7.1f} ms; {:>7}: {:7.1f} ms; {:4.1f} times\n", what, size, small, 10 * size,
               large, large / small);
    std::fflush(stdout);
  };
  compare("bytes of a comment, to review's first frame", 100'000, costOfComment);
  compare("moves pasted out of turn, for the server", 800, costOfPaste);
  compare("watchers, for the server and each move", 10, costOfWatchers);
  compare("stored games, listed", 2000, costOfStoredGames);
}

}  // namespace
}  // namespace sternhalma

int main(int argc, char** argv) try {
  using namespace sternhalma;
  const std::string only = argc > 1 ? argv[1] : "";
  bool known = false;
  for (const auto& [name, measure] :
       {std::pair{"replies", &measureReplies}, {"growth", measureGrowth}, {"dead-link", measureDeadLink}}) {
    if (!only.empty() && only != name) continue;
    known = true;
    measure();
  }
  if (!known) fmt::print(stderr, "usage: bench_strain [replies, growth or dead-link]\n");
  return known ? 0 : 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
