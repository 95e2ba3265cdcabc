#include "coach/teach/chances.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "coach/teach/findings.h"
#include "support/catch.h"
#include "support/games.h"

namespace sternhalma {
namespace {

/// The first player's chances in a race for two, in which the second player needs `left` more moves.
double chanceWith(double lead, double left, Level own = 3, Level other = 3) {
  return chancesOf({ChanceKind::Duel, {{left - lead, left - lead, own, 0}, {left, left, other, 1}}})[0];
}

std::vector<double> chancesIn(const Game& game, const std::vector<Player>& players = {}) {
  return chancesOf(
      prospectsOf(game, players.empty() ? std::vector(game.seats().count(), Player::human()) : players));
}

/// Each player can finish with one move, and green has the turn.
Game oneMoveEach(std::string_view moves) {
  return after("classic", "G,O", moves, "G/GG/GGG/GGG1/8G4/12/11/10/9/10/11/12/4O8/1OOO/OOO/OO/O 1");
}

}  // namespace

TEST_CASE("chances grow with the lead and the level, and a lead is safer late or between strong players") {
  CHECK(chanceWith(0, 20) == 0.5);
  CHECK(chanceWith(1, 20) > 0.55);
  CHECK(chanceWith(2, 20) > chanceWith(1, 20));
  CHECK(chanceWith(1, 5) > chanceWith(1, 20));
  CHECK(chanceWith(1, 20, 5, 5) > chanceWith(1, 20, 1, 1));
  CHECK(chanceWith(0, 30, 5, 1) > 0.95);
  CHECK(chanceWith(-20, 5) < 0.001);
  for (int tenths = 2; tenths <= kTopLevel.tenths(); ++tenths)
    CHECK(chanceWith(0, 30, Level::ofTenths(tenths), Level::ofTenths(tenths - 1)) >= 0.5);
}

TEST_CASE("equals start with about equal chances in every kind of game, and the teams' chances add up to 1") {
  const auto [rules, seats, teams] =
      GENERATE(table<std::string, std::string, int>({{"classic", "G", 1},
                                                     {"classic", "G,O", 2},
                                                     {"classic", "G,B,P", 3},
                                                     {"classic", "G,R,B,O,P", 5},
                                                     {"xt", "G,R,B,O,P,Y", 6},
                                                     {"classic,teams=yes", "G,R,B,O,P,Y", 3},
                                                     {"hop-across", "GR,BO,PY", 3},
                                                     {"capture", "1", 1},
                                                     {"capture", "2", 2},
                                                     {"capture", "12", 12}}));
  INFO(rules << " " << seats);
  const std::vector<double> chances = chancesIn(after(rules, seats, ""));
  CHECK(std::abs(std::accumulate(chances.begin(), chances.begin() + teams, 0.0) - 1) < 1e-9);
  for (const double chance : chances) CHECK(std::abs(chance - 1.0 / teams) < 0.2);
}

TEST_CASE("a person is taken to be a match for the computer, whose game one slip does not settle") {
  const Game start = after("classic", "G,O", "");
  for (const Level level : {kLowestLevel, Level(3), kTopLevel}) {
    const Prospects prospects = prospectsOf(start, {Player::human(), Player::computer(level)});
    CHECK(std::abs(chancesOf(prospects)[0] - 0.5) < 0.1);
    CHECK(chancesOf(prospects.improvedFor(1, 100))[0] > 0.25);
  }
  CHECK(chancesIn(start, {Player::computer(2), Player::computer(5)})[0] < 0.1);
}

TEST_CASE("a finish, a resignation and a tie settle the chances") {
  CHECK(chancesIn(oneMoveEach("e17-d16")) == std::vector{1.0, 0.0});
  Game resigned = oneMoveEach(""), tied = resigned;
  resigned.resign(0);
  tied.resign(kEverybody, Ending::Agreed);
  CHECK(examinePosition(Record{resigned}, 0).chances == std::vector{0.0, 1.0});
  CHECK(chancesIn(tied) == std::vector{0.5, 0.5});
}

TEST_CASE("what decided the game is what lost most chances, and nothing once it is lost or safely won") {
  Findings findings(readRecord(testFile("vectors/games/classic-g-o.txt")));
  const auto add = [&](int ply, int cost, MoveChances chances) {
    findings.add({ply, Phase::Middle, {}, MoveAnalysis{{}, cost}, {}, chances});
  };
  add(0, 300, {0.999, 0.96});
  add(2, 400, {0.04, 0.001});
  CHECK(findings.decisiveOf({0}).empty());
  add(4, 200, {0.9, 0.8});
  add(6, 70, {0.7, 0.3});
  add(8, 250, {0.3, 0.1});
  add(10, 100, {0.1, 0.04});
  CHECK(findings.decisiveOf({0}) == std::vector{6, 8, 4});
  CHECK(findings.decisiveOf({1}).empty());
}

TEST_CASE("a review's JSON has each move with its chances, and the plies that decided the game") {
  Findings findings(Record{oneMoveEach("e17-e15 m9-n10")});
  for (int ply = 0; ply < findings.plies(); ++ply) findings.add(examinePosition(findings.record(), ply));
  auto json = nlohmann::json::parse(findings.asJson());
  auto& missed = json["moves"][0];
  CHECK(missed["chances"][0] == 1);
  CHECK(missed["chances"][1] < 0.2);
  CHECK(missed["reason"] == codeOf(*findings.reasonAt(0)));
  CHECK_THAT(missed["why"].get<std::string>(), says("e17-d16"));
  for (const char* checked : {"chances", "reason", "why"}) missed.erase(checked);
  CHECK(json == nlohmann::json::parse(R"({"moves": [
    {"ply": 1, "player": 1, "move": "e17-e15", "best": "e17-d16", "cost": 100, "mistake": true},
    {"ply": 2, "player": 2, "move": "m9-n10", "best": "m9-n10", "cost": 0, "chances": [1, 1],
     "mistake": false, "reason": null, "why": null}], "decisive": {"1": [1], "2": []}})"));
}

}  // namespace sternhalma
