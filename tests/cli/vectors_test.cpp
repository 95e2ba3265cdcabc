#include <nlohmann/json.hpp>

#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"
#include "text/words.h"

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
