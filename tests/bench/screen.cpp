// Measures the real program on a pseudo-terminal. docs/programming/performance.md has the method.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "base/os/files.h"
#include "bench/figures.h"
#include "store/games.h"
#include "store/store.h"
#include "support/program.h"

using namespace sternhalma;

namespace {

/// A field of /proc/PID/status.
long statusField(pid_t pid, const std::string& name) {
  const std::string status = readFile(fmt::format("/proc/{}/status", pid), 1 << 16);
  return std::stol(status.substr(status.find('\n' + name + ':') + name.size() + 2));
}

/// `last` is a text in the frame's last line.
double startTime(const std::string& words, const Scratch& data, std::string_view last) {
  std::optional<PseudoTerminal> terminal;
  return millisecondsFor([&] {
    terminal.emplace(Launch{wordsOf(words + " --data " + data.path())});
    terminal->waitUntil([&] { return terminal->output().find(last) != std::string::npos; });
  });
}

double medianStart(const Scratch& data) {
  Samples times(41);
  for (double& time : times) time = startTime("", data, "help");
  return quantile(times, 0.5);
}

/// The languages take turns, since the machine's speed drifts by more than they differ.
void measureLanguages() {
  std::map<std::string, Samples> times;
  const Scratch data;
  for (int round = 0; round < 101; ++round) {
    for (const std::string language : {"en", "de", "es", "zh_CN"})
      times[language].push_back(startTime("play --language " + language, data, "0-9"));
  }
  for (const auto& [language, samples] : times)
    report("start to a new game in " + language + ", median",
           fmt::format("{:.1f} ms", quantile(samples, 0.5)));
}

void measureStart() {
  const Journal journal(readRecord(testFile("vectors/games/classic-g-o.txt")));
  const Journal unfinished({after("classic", "B,Y", "g5-h6 k21-j20")});
  for (const int games : {10, 10'000}) {
    const Scratch data;
    {
      Store store(data.path());
      Transaction transaction(store.database());
      for (int game = 0; game < games; ++game)
        createGame(store.database(), game % 10 == 0 ? unfinished : journal);
      transaction.commit();
    }
    report(fmt::format("start screen with {} stored games, median", games),
           fmt::format("{:.1f} ms", medianStart(data)));
  }
}

struct KeyCosts {
  Samples milliseconds, bytes;

  /// Presses a key and reads its whole frame. One that changes nothing is not counted.
  void press(Program& game, const std::string& key) {
    game.readFor(Milliseconds(2));
    const std::size_t before = game.output().size();
    const Instant start = Clock::now();
    game.send(key);
    if (!game.readOnce(start + Milliseconds(250))) return;
    game.finishFrame();
    milliseconds.push_back(std::chrono::duration<double, std::milli>(game.lastOutput() - start).count());
    bytes.push_back(static_cast<double>(game.output().size() - before));
  }

  std::string slowest() const { return fmt::format("{:.2f} ms", quantile(milliseconds, 0.99)); }
  std::string size() const {
    return fmt::format("{:.0f} and {:.0f}",
                       std::accumulate(bytes.begin(), bytes.end(), 0.0) / static_cast<double>(bytes.size()),
                       quantile(bytes, 1));
  }
};

constexpr std::array kRowStarts{"e1", "f2", "g3", "h4", "i5", "j4", "k3", "l2", "m1", "n10"};

/// Walks the cursor to and fro along each of those rows, and then up and down.
void walkCursor(Program& game, KeyCosts& costs) {
  for (const char* start : kRowStarts) {
    game.steerTo(start);
    game.expect(start + std::string(": "));
    for (const std::string& key : {keys::kRight, keys::kLeft}) {
      for (int step = 1; step < kRowLengths[readHole(start).row()]; ++step) costs.press(game, key);
    }
  }
  for (const std::string& key : {keys::kUp, keys::kDown}) {
    for (int step = 1; step < kRowCount; ++step) costs.press(game, key);
  }
}

/// The same where other frames come too, so that a key's own is known by what it shows. For 80x24.
void walkCursorOverMoves(Program& game, Samples& times) {
  for (const char* start : kRowStarts) {
    game.steerTo(start);
    game.selects(start);
    for (const int by : {1, -1}) {
      for (Hole at = *game.selected(); const auto next = Hole::at(at.row(), at.column() + 2 * by);
           at = *next) {
        game.readFor(Milliseconds(3));
        times.push_back(millisecondsFor([&] {
          game.send(by > 0 ? keys::kRight : keys::kLeft);
          game.selects(toText(*next));
        }));
      }
    }
  }
}

/// Picks pieces up, shows a route for each, and puts them down again.
void tryPieces(Program& game, KeyCosts& costs) {
  const std::string putDown = "\x15";  // Ctrl-U, which is Esc without the wait for the rest of a sequence.
  for (int piece = 0; piece < 30; ++piece) {
    for (const std::string& key : {std::string(1, "1234567"[piece % 7]), std::string("1"), putDown})
      costs.press(game, key);
  }
}

void measureKeys() {
  const Scratch folder;
  writeFileAtomically(folder / "game.txt", middleGameForSix());
  const std::string resume = "resume " + folder / "game.txt";
  for (const auto& [look, columns, rows] : {std::tuple{"ascii", 80, 24},
                                            {"ascii", 120, 40},
                                            {"ascii", 200, 55},
                                            {"marbles", 120, 40},
                                            {"marbles", 200, 55}}) {
    Program game(resume + " --look " + look, {}, columns, rows);
    const std::size_t firstFrame = game.output().size();
    KeyCosts arrows, hand;
    walkCursor(game, arrows);
    tryPieces(game, hand);
    const std::string where = fmt::format("{} at {}x{}: ", look, columns, rows);
    report(where + "bytes for the first frame", std::to_string(firstFrame));
    report(where + "bytes an arrow, mean and most", arrows.size());
    report(where + "bytes a digit, mean and most", hand.size());
    arrows.milliseconds.insert(arrows.milliseconds.end(), hand.milliseconds.begin(), hand.milliseconds.end());
    report(where + "key to frame, 99th percentile", arrows.slowest());
  }

  KeyCosts costs;
  Program thinking("play --who computer:6,computer:6 --no-animation");
  for (int lap = 0; lap < 2; ++lap) walkCursorOverMoves(thinking, costs.milliseconds);
  report("an arrow while level 6 thinks, 99th percentile", costs.slowest());
}

void measureGameBetweenPeople() {
  const Record record = readRecord(testFile("vectors/games/parked-stall.txt"));
  Program game("play --who human,human --no-animation");
  Samples times;
  for (int ply = 0; ply + 1 < record.game.plies(); ++ply) {
    game.send(toText(record.game.history()[ply].move));
    game.readFor(Milliseconds(5));
    times.push_back(millisecondsFor([&] {
      game.send(keys::kEnter);
      game.waitUntil([&] {
        return game.cursor().row < 20 &&
               game.line(0).ends_with(ply % 2 == 0 ? "Orange to move" : "Green to move");
      });
    }));
  }
  report("Enter to a stored move's frame, 99th percentile", fmt::format("{:.2f} ms", quantile(times, 0.99)));
  report("memory in a game between people, peak resident",
         fmt::format("{:.1f} MiB", statusField(game.pid(), "VmHWM") / 1024.0));

  game.readFor(Milliseconds(200));
  const std::size_t written = game.output().size();
  const long wakings = statusField(game.pid(), "voluntary_ctxt_switches") +
                       statusField(game.pid(), "nonvoluntary_ctxt_switches");
  game.readFor(Milliseconds(3000));
  const long later = statusField(game.pid(), "voluntary_ctxt_switches") +
                     statusField(game.pid(), "nonvoluntary_ctxt_switches");
  report("idle for 3 s",
         fmt::format("{} wake-ups, {} bytes", later - wakings, game.output().size() - written));
}

void measureReplay() {
  for (const int moves : {10'000, 100'000}) {
    std::string text = "[Seats \"G\"]\n";
    for (int move = 0; move < moves; move += 2) text += "o11-m9 m9-o11\n";
    Samples times(11);
    for (double& time : times) {
      time = millisecondsFor([&] {
        if (runSternhalma({"replay", "-", "--json"}, text).status != 0)
          throw std::runtime_error("the replay failed");
      });
    }
    report(fmt::format("replaying {} moves, median", moves), fmt::format("{:.1f} ms", quantile(times, 0.5)));
  }
}

}  // namespace

int main() try {
  measureStart();
  measureLanguages();
  measureKeys();
  measureGameBetweenPeople();
  measureReplay();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
