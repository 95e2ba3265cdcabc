#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/os/files.h"
#include "base/text/words.h"
#include "game/notation/record.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"

using namespace sternhalma;

namespace {

Outcome command(const std::string& words, const std::string& input = "") {
  return runSternhalma(wordsOf(words), input);
}

}  // namespace

TEST_CASE("help has examples, and every command has its own") {
  CHECK_THAT(command("--help").out, says("Examples:") && says("sternhalma play"));
  CHECK_THAT(command("help perft").out, says("DEPTH"));
  CHECK(command("--version").out.starts_with("sternhalma 1."));
}

TEST_CASE("wrong usage exits with 2, and says so on standard error") {
  for (const char* words :
       {"dance", "--loud", "perft", "perft -1", "perft x", "moves --players 7", "moves --rules go",
        "moves --seats G,O --players 3", "moves --rules capture --sets 2", "play --who human,robot",
        "play --players 3 --who human,human", "play --seats G,O --colour red", "replay"}) {
    INFO(words);
    const Outcome outcome = command(words);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says("--help"));
  }
}

TEST_CASE("an option with a missing, repeated or needless value is named") {
  CHECK_THAT(command("play --rules").err, says("--rules needs a value"));
  CHECK_THAT(command("play --rules xt --rules classic").err, says("--rules is given more than once"));
  CHECK_THAT(command("games --json=maybe").err, says("--json takes no value"));
}

TEST_CASE("input that is refused exits with 1, and names the cause") {
  const Scratch data;
  const auto refusal = [&](const std::string& words, const std::string& input = "") {
    const Outcome outcome = command(words + " --data " + data.path(), input);
    return outcome.status == 1 && outcome.out.empty() ? outcome.err : "it was not refused";
  };
  CHECK_THAT(refusal("replay /no/such/file"), says("No such file"));
  CHECK_THAT(refusal("replay /"), says("Is a directory"));
  CHECK_THAT(refusal("replay /dev/zero"), says("32 MiB"));
  CHECK_THAT(refusal("replay - --seats B,Y", "g5-h6 k21-j20\ne3-g5-i9"),
             says("line 2: e3-g5-i9: i9 is not one hop from g5"));
  CHECK_THAT(refusal("moves --position 1/2/3"), says("17 rows"));
  CHECK_THAT(refusal("resume"), says("no unfinished game"));
  CHECK_THAT(refusal("resume 7"), says("no game 7"));
  CHECK_THAT(refusal("export"), says("no game"));
}

TEST_CASE("replay calls players that the record does not name by their colours") {
  CHECK_THAT(command("replay -", "[Resigned \"1\"] n10-m9").out, says("Orange wins. Green resigned."));
}

TEST_CASE("the manual page has every command that the help lists") {
  const std::string manual = command("manual").out;
  const std::vector<std::string> names = wordsOf(runSternhalma({"complete", "--", ""}).out);
  REQUIRE(names.size() >= 14);
  for (const std::string& name : names) {
    CHECK_THAT(command("--help").out, says("\n  " + name + ' '));
    CHECK_THAT(manual, says(".SS \\&" + name));
  }
  CHECK_THAT(manual, says("\\-\\-sprt ELO0,ELO1"));
}

TEST_CASE("a command's help and completion have only the options that matter to it") {
  CHECK_THAT(command("perft --help").out, says("--rules") && !says("--plain") && !says("--data"));
  CHECK_THAT(command("games --help").out, says("--data") && !says("--look"));
  CHECK(command("perft 1 --plain --data nowhere").out == "14\n");
  CHECK_THAT(command("perft 1 --seed 3").err, says("no option \"--seed\""));

  CHECK(command("complete -- p").out == "play\npuzzles\nprogress\nperft\n");
  CHECK(command("complete -- games --").out == "--json\n--data\n--help\n");
  CHECK(command("complete -- --plain play --color bl").out == "blue\n");
  CHECK(command("complete -- puzzles dai").out == "daily\n");
}

TEST_CASE("a position with too many moves is refused by its limit") {
  const Game dense = readRecord(testFile("vectors/dense-capture.txt")).game;
  for (std::vector<std::string> words : {wordsOf("moves"), wordsOf("perft 2")}) {
    words.insert(words.end(), {"--rules", "capture", "--position", toText(dense.position(), dense.seats())});
    const Outcome outcome = runSternhalma(words);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says("1,000,000"));
  }
}

TEST_CASE("analyse says who wins a decided race, and in how many moves") {
  const Scratch data;
  const std::string position = "1/2/3/4/13/12/5G5/10/9/10/5O5/12/13/4/3/2/1 2";
  const Outcome json = runSternhalma({"analyse", "--json", "--position", position, "--data", data.path()});
  CHECK(nlohmann::json::parse(json.out)["lines"][0]["proved"].dump() == R"({"moves":3,"winner":2})");
  CHECK_THAT(runSternhalma({"analyse", "--position", position, "--data", data.path()}, "lines\n").out,
             says("Orange wins in 3."));
}

TEST_CASE("analyse prints the best lines as JSON, and keeps a study that a script makes") {
  const Scratch data;
  const std::string here = " --data " + data.path();
  const auto result = nlohmann::json::parse(command("analyze --json --lines 4 --nodes 2000" + here).out);
  CHECK(result["position"].get<std::string>().ends_with("GG/G 1"));
  REQUIRE(result["lines"].size() == 4);
  CHECK(result["lines"][0]["score"] >= result["lines"][3]["score"]);
  CHECK(command("analyse --json --lines 33" + here).status == 2);

  const std::string said =
      command("analyse" + here, "n10-m11\nprevious\nn12-m13\ncomment or this\nname Mine\nlines\n").out;
  CHECK_THAT(said, says("At 1. n12-m13, in a variation.") && says("Line 3, "));
  const std::string record = command("export 1" + here).out;
  CHECK_THAT(record, says("[Study \"Mine\"]") && says("n12-m13 {or this})"));
  CHECK(nlohmann::json::parse(command("games --json" + here).out)[0]["study"] == "Mine");

  writeFileAtomically(data / "study.txt", record);
  command("analyse " + data / "study.txt" + here);
  CHECK(command("export 2" + here).out == record);
  writeFileAtomically(data / "study.txt", "1. n10-m11\n(1. n12-a13)\n");
  CHECK_THAT(command("analyse " + data / "study.txt" + here).err, says("line 2"));
  CHECK(command("export 3" + here).status == 1);
}

TEST_CASE("review takes --position for that position, or refuses it") {
  const Scratch data;
  const std::string position =
      " --position 1/2/3/4/13/12/11/10/4G4/10/11/12/13/4/3/2/1_1 --data " + data.path();
  command("play --data " + data.path());
  CHECK_THAT(command("review --export" + position).out, says("4G4"));
  CHECK(command("review 1" + position).status == 2);
  CHECK(command("resume" + position).status == 2);
}

TEST_CASE("a game is listed, exported, resumed from its ID, and resumed from its record") {
  const Scratch data;
  const std::string here = " --data " + data.path();
  command("play --colour yellow --who human:Ada,human" + here, "g5-h6\r\nk21-j20");
  command("play --who human,human" + here, "n10-m9\nresign\nyes\n");
  const auto games = nlohmann::json::parse(command("games --json" + here).out);
  REQUIRE(games.size() == 2);
  CHECK(games[0]["over"] == true);
  CHECK(games[1]["plies"] == 2);

  command("resume" + here, "e3-i7\n");
  const std::string record = command("export " + games[1]["id"].get<std::string>() + here).out;
  CHECK_THAT(record, says("[Player1 \"human:Ada\"]") && says("2. e3-g5-i7"));
  writeFileAtomically(data / "game.txt", record);
  CHECK(command("resume " + data / "game.txt" + here, "j20-i19\n").status == 0);
  CHECK(command("export" + here).out == record.substr(0, record.size() - 1) + " j20-i19\n");
  CHECK(readFile(data / "game.txt", 1000) == record);
}

TEST_CASE("games are stored where the flag, or else the environment, says") {
  const Scratch home;
  std::vector<std::string> environment{"STERNHALMA_DATA", "XDG_DATA_HOME", "HOME=" + home.path()};
  const auto storesIn = [&](const std::string& folder, const std::string& words = "play") {
    return run({wordsOf(words), environment}).status == 0 && fileExists(home / folder + "/sternhalma.db");
  };
  CHECK(storesIn(".local/share/sternhalma"));
  environment.push_back("XDG_DATA_HOME=" + home / "xdg");
  CHECK(storesIn("xdg/sternhalma"));
  environment.push_back("STERNHALMA_DATA=" + home / "own");
  CHECK(storesIn("own"));
  CHECK(storesIn("flag", "--data " + home / "flag"));
}

TEST_CASE("a seed repeats the computers' game") {
  const Scratch data;
  const std::string words = "play --who computer:1,computer:2 --seed 5 --data " + data.path();
  const std::string first = command(words).out;
  CHECK_THAT(first, says("Game over"));
  CHECK(command(words).out == first);
}

TEST_CASE("someone who never prints the board can set up and play a whole game") {
  const Scratch data;
  std::string input =
      "new game\norange human\ngreen\nAda\nstart\npieces green\naround n10\nmoves o11\nlast\n";
  const Record record = readRecord(testFile("vectors/games/classic-g-o.txt"));
  for (const Game::Ply& ply : record.game.history()) input += toText(ply.move) + "\nscore\n";
  const Outcome outcome = command("--plain --data " + data.path(), input);
  CHECK(outcome.status == 0);
  for (const char* heard :
       {"Green: n10 n12 n14 n16 o11 o13 o15 p12 p14 q13.", "up right m11 empty", "2 moves: o11-m13, o11-m9",
        "Orange plays", "Orange: 120 steps to go", "Game over: Ada (green) wins."}) {
    CHECK_THAT(outcome.out, says(heard));
  }
  CHECK_THAT(outcome.out, !says("1   3   5"));
}

TEST_CASE("play with no --who meets the start screen's opponent") {
  const Scratch viaPlay, viaMenu;
  command("play --data " + viaPlay.path());
  command("--data " + viaMenu.path(), "\n");
  for (const Scratch* data : {&viaPlay, &viaMenu})
    CHECK_THAT(command("export --data " + data->path()).out, says("[Player2 \"computer:0.5\"]"));
}

TEST_CASE("the plain mode asks three players about their colours too") {
  const Scratch data;
  CHECK_THAT(command("--data " + data.path(), "new\nplayers 3\n").out, says("Two colours each, or one?"));
}

TEST_CASE("a plain menu says when its numbers change") {
  const Scratch data;
  CHECK_THAT(command("--data " + data.path(), "new\nplayers 4\n").out, says("new numbers"));
  CHECK_THAT(command("--data " + data.path(), "new\nhop long\n").out, !says("new numbers"));
}

TEST_CASE("where nothing can be stored the game goes on, says so, and asks before quitting") {
  const Scratch data, elsewhere;
  Launch launch{wordsOf("play --who human,human --data " + data.path())};
  std::filesystem::permissions(elsewhere.path(), std::filesystem::perms::all);
  const auto noRoom = [] {
    const rlimit room{4000, 4000};
    setrlimit(RLIMIT_FSIZE, &room);
  };
  SECTION("a read-only directory") {
    command("play --data " + data.path());
    std::filesystem::permissions(data.path(), std::filesystem::perms(0555));
    // Root may write anywhere, so become nobody, with a copy of the program that nobody can reach.
    launch.program = elsewhere / "sternhalma";
    std::filesystem::copy(STERNHALMA_PROGRAM, launch.program);
    launch.prepare = [] {
      if (geteuid() == 0 && setuid(65534) != 0) _exit(126);
    };
  }
  SECTION("no room for a database") { launch.prepare = noRoom; }
  SECTION("no room, and a game to continue") {
    run(launch);
    launch.arguments = wordsOf("resume --data " + data.path());
    launch.prepare = noRoom;
  }
  SECTION("a damaged database") { writeFileAtomically(data / "sternhalma.db", std::string(500, 'x')); }
  const Outcome outcome =
      run(launch, "n10-m9\nquit\nno\nd10-e9\nsave " + elsewhere / "game.txt\nquit\nboard\n");
  std::filesystem::permissions(data.path(), std::filesystem::perms::owner_all);
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out,
             says("not being stored") && says(data.path()) && says("Quit anyway?") && !says("1   3   5"));
  CHECK(readRecord(readFile(elsewhere / "game.txt", 1000)).game.plies() == 2);
}

TEST_CASE("full-width forms are the plain ones on the command line and in the plain mode") {
  const Scratch data;
  const Outcome played =
      runSternhalma({"ｐｌａｙ", "－－ｒｕｌｅｓ＝ｃｌａｓｓｉｃ，ｓｔａｌｌ＝９", "--seats", "Ｂ，Ｙ",
                     "--who", "ｈｕｍａｎ：王，Ａ，ｈｕｍａｎ", "--data", data.path()},
                    "ｇ５\u3000ｈ６\nｓｅａｔ\u3000ｙｅｌｌｏｗ\u3000ｃｏｍｐｕｔｅｒ\u3000２。５\n");
  REQUIRE(played.status == 0);
  CHECK_THAT(runSternhalma({"export", "--data", data.path()}).out,
             says("classic,stall=9") && says("human:王，Ａ\"") && says("computer:2.5") && says("1. g5-h6"));
}
