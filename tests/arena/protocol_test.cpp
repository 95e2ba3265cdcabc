#include <regex>

#include "support/catch.h"
#include "support/games.h"
#include "support/pseudo_terminal.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string engineSays(const std::string& input) {
  const Outcome outcome = runSternhalma({"engine"}, input);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

std::vector<std::string> linesAfter(const std::string& beginning, const std::string& output) {
  std::vector<std::string> rests;
  for (const std::string& line : split(output, '\n')) {
    if (line.starts_with(beginning)) rests.push_back(line.substr(beginning.size()));
  }
  return rests;
}

bool answersLegally(const std::string& output, Game game) {
  const std::vector<std::string> moves = linesAfter("bestmove ", output);
  return moves.size() == 1 && !game.play(readMove(moves[0])) &&
         toText(game.history().back().move) == moves[0];
}

}  // namespace

TEST_CASE("uci lists every option") {
  const std::string output = engineSays("uci\r\n\nisready");
  CHECK(output.starts_with("id name Sternhalma"));
  for (const std::string name : {"Rules", "Seats", "Players", "Level", "Threads", "Hash", "Seed"}) {
    CHECK_THAT(output, says("\noption name " + name + " type "));
  }
  CHECK(output.ends_with("\nuciok\nreadyok\n"));
}

TEST_CASE("each kind of limit gives info lines and a legal move, also at the end of input") {
  const std::string limit = GENERATE("movetime 20", "depth 2", "nodes 500", "infinite");
  const std::string output = engineSays("position startpos moves n10-m9\ngo " + limit + "\n");
  CHECK(answersLegally(output, after("classic", "G,O", "n10-m9")));
  if (limit == "infinite") return;
  const std::regex info(R"(\d+ score -?\d+ nodes \d+ nps \d+ time \d+ pv( [-a-s0-9]+)+)");
  const std::vector<std::string> lines = linesAfter("info depth ", output);
  REQUIRE_FALSE(lines.empty());
  CHECK(std::regex_match(lines.back(), info));
}

TEST_CASE("bad input gets one error and changes nothing") {
  const std::string bad =
      GENERATE(as<std::string>(), "dance", "position", "position startpos n10-m9", "position fen nonsense",
               "position startpos moves n12-m11 a13-a13", "setoption name Level value 7",
               "setoption name Level", "setoption name Colour value red", "setoption name Rules value chess",
               "setoption name Seats value G,G", "go movetime", "go movetime -5", "go depth x", "go sideways",
               "go infinite depth 2", "\xff\x1b[2J", std::string(3 << 20, 'x'));
  const std::string before = "setoption name Level value 2\nposition startpos moves n10-m9\n";
  const std::string output = engineSays(before + bad + "\ngo depth 1\n");
  CHECK(linesAfter("info string error: ", output).size() == 1);
  CHECK(output.find('\x1b') == std::string::npos);
  CHECK(linesAfter("bestmove ", output) == linesAfter("bestmove ", engineSays(before + "go depth 1\n")));
}

TEST_CASE("the later of Seats and Players wins, and is checked at the next position") {
  const std::string go = "position startpos\ngo nodes 100\n";
  const std::string seats = "setoption name Seats value B,Y\n";
  const std::string players = "setoption name Players value 7\n";
  CHECK(answersLegally(engineSays(players + seats + go), after("classic", "B,Y", "")));
  CHECK_THAT(engineSays(seats + players + go), says("info string error: a race is for 1 to 6"));
  const std::string output = engineSays(seats + players + "setoption name Rules value capture\n" + go);
  CHECK(answersLegally(output, after("capture", "7", "")));
}

TEST_CASE("a finished game has no best move") {
  CHECK(engineSays("position fen G/GG/GGG/GGGG/13/12/11/10/9/10/11/12/13/4/3/2/1_1\ngo infinite\n") ==
        "bestmove none\n");
}

TEST_CASE("searches that are sent together are answered in order") {
  const std::vector<std::string> moves = linesAfter(
      "bestmove ",
      engineSays("position startpos\ngo movetime 30\nposition startpos moves n10-m9\ngo depth 1\n"));
  REQUIRE(moves.size() == 2);
  CHECK_NOTHROW(after("classic", "G,O", moves[0]));
  CHECK_NOTHROW(after("classic", "G,O", "n10-m9 " + moves[1]));
}

TEST_CASE("isready and stop are heard during a search") {
  PseudoTerminal engine({{"engine"}});
  engine.enter(GENERATE("go infinite", "go movetime 600000", "setoption name Level value 1\ngo infinite"));
  engine.enter("isready");
  REQUIRE(engine.waitUntil([&] { return engine.output().find("readyok") != std::string::npos; }));
  CHECK(engine.output().find("bestmove") == std::string::npos);
  engine.enter("stop");
  engine.expect("bestmove ");
  engine.enter("go movetime 600000\nquit");
  CHECK(engine.waitForExit() == 0);
}

}  // namespace sternhalma
