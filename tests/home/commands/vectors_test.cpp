#include <nlohmann/json.hpp>

#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "game/notation/setup_choice.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"

using namespace sternhalma;

TEST_CASE("replay prints the expected result for every game among the vectors") {
  const auto games = nlohmann::json::parse(testFile("vectors/games.json"));
  REQUIRE(games.size() == 30);
  for (const auto& game : games.items()) {
    INFO(game.key());
    const Outcome outcome =
        runSternhalma({"replay", STERNHALMA_TESTS "/vectors/games/" + game.key() + ".txt", "--json"});
    REQUIRE(outcome.err.empty());
    CHECK(nlohmann::json::parse(outcome.out) == game.value());
  }
}

TEST_CASE("perft and moves agree with every row of the vectors") {
  const std::vector<std::string> rows = split(trimmed(testFile("vectors/perft.tsv")), '\n');
  REQUIRE(rows.size() > 40);
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    INFO(*row);
    const std::vector<std::string> field = split(*row, '\t');
    const auto output = [&](std::vector<std::string> words) {
      const char* seats = field[0].starts_with("capture") ? "--players" : "--seats";
      words.insert(words.end(), {"--rules", field[0], seats, field[1], "--position", field[2]});
      return runSternhalma(words).out;
    };
    for (int depth = 1; depth <= 3; ++depth)
      CHECK(output({"perft", std::to_string(depth)}) == field[2 + depth] + "\n");
    CHECK(std::to_string(wordsOf(output({"moves"})).size()) == field[3]);
  }
}

TEST_CASE("handicaps, leave=never and fifteen pieces at more seatings agree with the vectors") {
  const auto vectors = nlohmann::json::parse(testFile("vectors/added-rules.json"));
  REQUIRE(vectors.size() == 7);
  for (const auto& vector : vectors) {
    const auto field = [&](const char* name) { return vector[name].get<std::string>(); };
    INFO(field("rules") << ' ' << field("seats"));
    Game game(settle({.rules = readRules(field("rules")),
                      .seats = readSeats(field("seats")),
                      .handicap = vector["handicap"].get<Handicap>()}));
    CHECK(toText(game.position(), game.seats()) == field("start"));
    CHECK(handicapOf(game.setup()) == vector["handicap"].get<Handicap>());
    for (const std::string& move : wordsOf(field("moves"))) playWritten(game, move);
    CHECK(game.isOver());
    CHECK(toText(game.position(), game.seats()) == field("end"));
    CHECK(game.places() == vector["places"].get<std::vector<int>>());
    for (int depth = 1; depth <= 3; ++depth) {
      const Outcome count = runSternhalma({"perft", std::to_string(depth), "--rules", field("rules"),
                                           "--seats", field("seats"), "--position", field("late")});
      CHECK(count.out == vector["perft"][depth - 1].dump() + "\n");
    }
  }
}

TEST_CASE("games with teams end where the vectors do, with their places") {
  const auto vectors = nlohmann::json::parse(testFile("vectors/teams.json"));
  REQUIRE(vectors.size() == 6);
  for (const auto& vector : vectors) {
    const auto field = [&](const char* name) { return vector[name].get<std::string>(); };
    INFO(field("rules") << ' ' << field("seats"));
    const Game game = after(field("rules"), field("seats"), field("moves"));
    CHECK(game.isOver());
    CHECK(toText(game.position(), game.seats()) == field("end"));
    CHECK(game.places() == vector["places"].get<std::vector<int>>());
  }
}

TEST_CASE("a handicap that cannot be is wrong usage, and the message says what is allowed") {
  const auto [options, advice] = GENERATE(table<std::string, std::string>(
      {{"--handicap 10,0", "0 to 9 pieces"},
       {"--handicap 0,15 --rules classic,pieces=15", "0 to 14 pieces"},
       {"--handicap 3", "a number for each, in turn order, such as 3,0"},
       {"--handicap 3,0 --players 4", "such as 3,0,0,0"},
       {"--handicap 3,x", "such as 3,0"},
       {"--handicap=-1,0", "such as 3,0"},
       {"--handicap 1,0 --rules capture", "classic, hop-across and xt"},
       {"--handicap 1 --position 1/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/G_1", "not both"}}));
  const Outcome outcome = runSternhalma(wordsOf("moves " + options));
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, says(advice));
}

TEST_CASE("the deeper counts from the start match") {
  const auto count = [](const char* rules, const char* depth) {
    return runSternhalma({"perft", depth, "--rules", rules}).out;
  };
  CHECK(count("classic", "4") == "115600\n");
  CHECK(count("classic", "5") == "3188520\n");
  CHECK(count("classic", "6") == "87946884\n");
  CHECK(count("classic,corners=pass", "4") == "110224\n");
  CHECK(count("classic,corners=pass", "5") == "2947496\n");
  CHECK(count("classic,corners=pass", "6") == "78818884\n");
  CHECK(count("xt", "4") == "110224\n");
  CHECK(count("xt", "5") == "2945504\n");
  CHECK(count("xt", "6") == "78712384\n");
  CHECK(count("hop-across", "4") == "145924\n");
  CHECK(count("capture", "4") == "22840608\n");
}
