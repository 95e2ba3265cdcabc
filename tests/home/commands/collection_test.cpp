// `export --all` and `import`, with the real program.

#include <csignal>
#include <nlohmann/json.hpp>

#include "base/os/files.h"
#include "base/text/words.h"
#include "game/notation/record_reader.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"
#include "support/pseudo_terminal.h"

using namespace sternhalma;

namespace {

struct Collection : Scratch {
  Outcome run(const std::string& words, const std::string& input = "") const {
    return runSternhalma(wordsOf(words + " --plain --data " + path()), input);
  }
  std::string import(const std::string& records) const { return run("import -", records).out; }
  std::string all() const { return run("export --all").out; }
  nlohmann::json games() const { return nlohmann::json::parse(run("games --json").out); }
};

std::string gameOf(const std::string& player, const std::string& date = "2024-03-09",
                   const std::string& moves = "n10-m11") {
  return fmt::format("[Date \"{}\"]\n[Player1 \"{}\"]\n\n{}\n\n", date, player, moves);
}

}  // namespace

TEST_CASE("an exported collection imports whole, and importing it again adds nothing") {
  const Collection source, copy;
  writeFileAtomically(source / "notes.txt", testFile("game/notation/fixtures/format-2.txt"));
  source.run("resume " + source / "notes.txt");
  source.run("play --who human:Zoë,human:王小明", "n10-m11\nd10-e11\nundo\nd10-e9\nresign\nyes\n");
  source.run("play --who human,human,human --rules capture");
  source.run("analyse", "n10-m11\ncomment a ladder\nstart\nn10-m9\nname Openings\n");
  const std::string records = source.all();
  CHECK_THAT(records, says("王小明") && says("Resigned") && says("{a ladder}") && says("(1. n10-m9)"));

  CHECK(copy.import(records) == "Imported 4 games.\n");
  CHECK(copy.all() == records);
  CHECK(copy.games()[0]["study"] == "Openings");
  for (const Collection* home : {&source, &copy}) {
    CHECK(home->import(records) == "Imported 0 games.\nSkipped 4 games that are already stored.\n");
    CHECK(home->games().size() == 4);
  }
}

TEST_CASE("a stored game is known again, though its comment had spaces that reading drops") {
  const Collection home;
  home.run("analyse", "n10-m11\ncomment two  spaces\u00a0here\n");
  CHECK_THAT(home.import(home.all()), says("Imported 0 games") && says("Skipped 1 game"));
}

TEST_CASE("games with the same moves are all kept if their players or dates differ") {
  const Collection home;
  CHECK(home.import(gameOf("Ada") + gameOf("Bo") + gameOf("Ada", "2024.03.10") +
                    gameOf("Ada", "2024-03-09", "1) N10xM11")) ==
        "Imported 3 games.\nSkipped 1 game that is already stored.\n");
  CHECK_THAT(home.games()[0]["played"].get<std::string>(), says("2024-03-10"));
}

TEST_CASE("a bad game is named with its line and cause, and the others are stored") {
  const Collection home;
  const Outcome outcome =
      home.run("import -", gameOf("Ada") + gameOf("Bo", "?", "n10-i13") +
                               "[Seats \"G,O\"]\n[Players \"3\"]\nn10-m11\n\n" + gameOf("Cy"));
  CHECK(outcome.status == 1);
  CHECK(outcome.out == "Imported 2 games.\nLeft out 2 games that could not be read.\n");
  CHECK_THAT(outcome.err, says("game 2: line 9: n10-i13: no step or chain") && says("game 3: line 11: "));
  CHECK_THAT(home.all(), says("Ada") && says("Cy") && !says("Bo"));
}

TEST_CASE("import takes an encoding, and refuses a file past its limit") {
  const Collection home;
  CHECK_THAT(home.run("import -", gameOf("Zo\xeb")).err, says("line 2 is not UTF-8") && says("--encoding"));
  CHECK(home.run("import - --encoding windows-1252", gameOf("Zo\xeb")).status == 0);
  CHECK_THAT(home.all(), says("human:Zoë"));
  CHECK_THAT(home.run("import /dev/zero").err, says("128 MiB"));
}

TEST_CASE("export --all takes no game and makes no picture") {
  const Collection home;
  CHECK(home.run("export --all 1").status == 2);
  CHECK(home.run("export --all --as svg").status == 2);
}

TEST_CASE("an import shows its progress, and one that is killed leaves whole games and can be finished") {
  constexpr int kGames = 1500;
  const Collection home;
  std::string records;
  for (int game = 0; game < kGames; ++game)
    records += gameOf(std::to_string(game), "2024-03-09", "n10-m11 d10-e11 {" + std::string(200, 'x') + "}");
  writeFileAtomically(home / "all.txt", records);
  PseudoTerminal importing(Launch{{"import", home / "all.txt", "--data", home.path()}});
  REQUIRE(importing.waitUntil([&] { return importing.shows("Read 1000 of 1500 games."); }));
  importing.kill(SIGKILL);
  importing.waitForExit();

  const RecordFile kept(home.all(), {});
  for (int game = 0; game < kept.gameCount(); ++game) REQUIRE(kept.game(game).game.plies() == 2);
  CHECK_THAT(home.import(records), says(fmt::format("Skipped {} games", kept.gameCount())));
  CHECK(home.games().size() == kGames);
}
