// Times importing, exporting and searching a collection of 10,000 finished games, with the real program.
// `bench_import [GAMES]`.

#include <cstdio>
#include <stdexcept>
#include <string>

#include "base/os/files.h"
#include "bench/figures.h"
#include "support/program.h"

namespace sternhalma {
namespace {

/// Returns copies of one game, which differ in their first player and their date.
std::string collectionOf(Record record, int games) {
  constexpr WallTime kYear2020 = 1'577'880'000'000, kHour = 3'600'000;
  std::string text;
  for (int game = 0; game < games; ++game) {
    record.players[0] = Player::human(fmt::format("Player{}", game));
    setTag(record, "Date", formatTime(kYear2020 + game * kHour, "%F"));
    text += toText(record) + '\n';
  }
  return text;
}

void measure(const std::string& name, int games) {
  const Record record = readRecord(testFile("vectors/games/" + name + ".txt"));
  const std::string text = collectionOf(record, games);
  const Scratch data;
  writeFileAtomically(data / "all.txt", text);
  report(fmt::format("{} games of {} moves, {}", games, record.game.plies(), name),
         fmt::format("{} MiB", text.size() >> 20));
  const auto time = [&](const char* figure, const std::string& words, const std::string& expected) {
    const double taken = millisecondsFor([&] {
      const Outcome outcome = runSternhalma(wordsOf(words + " --data " + data.path()));
      if (outcome.out.find(expected) == std::string::npos)
        throw std::runtime_error(words + ": " + outcome.err);
    });
    report(figure, fmt::format("{:.1f} s", taken / 1000));
  };
  time("  to import them", "import " + data / "all.txt", fmt::format("Imported {} games", games));
  time("  to import them again", "import " + data / "all.txt", fmt::format("Skipped {} games", games));
  time("  to export them", "export --all", fmt::format("Player{}", games - 1));

  PseudoTerminal screen(Launch{{"--data", data.path()}});
  screen.expect("Stored games");
  screen.enter("stored");
  screen.expect("To narrow");
  for (const std::string typed : {"p", "pl"}) {
    const double taken = millisecondsFor([&] {
      screen.send(typed.substr(typed.size() - 1));
      screen.waitUntil([&] { return screen.shows(fmt::format("{} games fit \"{}\"", games, typed)); });
    });
    report(typed == "p" ? "  to narrow Stored games by a first letter" : "  and by the next",
           fmt::format("{:.0f} ms", taken));
  }
}

}  // namespace
}  // namespace sternhalma

int main(int count, char** arguments) try {
  for (const char* name : {"classic-g-o", "classic-g-r-b-o-p-y"})
    sternhalma::measure(name, count > 1 ? std::stoi(arguments[1]) : 10'000);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_import: %s\n", error.what());
  return 1;
}
