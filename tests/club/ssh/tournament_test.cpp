#include <fmt/format.h>

#include "club/ssh/hosting.h"
#include "computer/arena/fake_engine.h"
#include "support/running_bot.h"

namespace sternhalma {
namespace {

/// One piece each, three steps from its goal: whoever moves first wins.
constexpr std::string_view kSprint = "1/2/3/4/13/12/5G5/10/9/10/5O5/12/13/4/3/2/1_1";

nlohmann::json eventOn(const GameServer& server, const std::string& code) {
  return nlohmann::json::parse(server.command("olga", "event show " + code + " --json").out);
}

TEST_CASE("an event with a person, a level and two bots, one of which dies, outlives a killed host") {
  GameServer server(FrontDoor::Host);
  const FakeEngine dying("exit 1");
  const auto robo = startBot(server, "robo", "\"" STERNHALMA_PROGRAM "\" engine"),
             crash = startBot(server, "crash", dying.command());
  const std::string code =
      wordsOf(server.command("olga", fmt::format("event new Winter Cup --position {}", kSprint)).out).back();
  for (const auto* bot : {&robo, &crash}) (*bot)->expect("Connected as the bot");
  for (const char* name : {"ada", "robo", "crash"})
    CHECK(server.command(name, "event join " + code).status == 0);
  CHECK(server.command("olga", "event add " + code + " computer:5").status == 0);
  CHECK(eventOn(server, code)["stage"] == "open");

  auto ada = server.connect("ada", "lobby --no-animation");
  ada->expect("Events");
  CHECK(server.command("olga", "event start " + code).status == 0);
  ada->expect("Winter Cup, round 1: you play Computer 5");
  const std::string first = gamesOf(server, "ada")[0]["id"];
  ada->enter("join " + first);
  ada->expect("table " + first);
  ada->enter("g13-f12");
  REQUIRE(eventually([&] { return tableOn(server, first)["plies"] == 2; }));

  server.kill();
  server.start();
  ada = server.connect("ada", "event " + code + " --no-animation");
  const auto play = [&](const std::string& opponent, const std::vector<std::string>& moves) {
    ada->expect("now, with " + opponent);
    ada->send(keys::kEnter);
    ada->expect("Sternhalma - table");
    const std::string table = gamesOf(server, "ada")[0]["id"];
    for (const std::string& move : moves) {
      REQUIRE(eventually(
          [&] { return ada->readFor(Milliseconds(1)), gamesOf(server, "ada")[0]["your_move"] == true; }));
      const int plies = tableOn(server, table)["plies"];
      ada->enter(move);
      REQUIRE(
          eventually([&] { return ada->readFor(Milliseconds(1)), tableOn(server, table)["plies"] > plies; }));
    }
    REQUIRE(eventually([&] { return tableOn(server, table)["stage"] == "over"; }));
    ada->enter("event");
  };
  play("Computer 5", {"f12-e13", "e13-d12"});
  play("robo", {"g13-f12", "f12-e13", "e13-d12"});
  ada->expect("Over: ada wins.");

  const nlohmann::json event = eventOn(server, code);
  CHECK(event["stage"] == "over");
  std::vector<std::string> standings;
  for (const auto& row : event["standings"])
    standings.push_back(fmt::format("{} {}/{}", row["name"].get<std::string>(), row["points"].get<double>(),
                                    row["games"].get<int>()));
  CHECK(joined(standings, ", ") == "ada 3/3, robo 2/3, Computer 5 1/3, crash 0/3");
  CHECK(nlohmann::json::parse(server.admin({"tables", "--all", "--json"}).out).size() == 6);
  crash->expect("is forfeited. The engine crashed");

  const Outcome replayed =
      runSternhalma({"replay", "-", "--json"}, server.command("cy", "event export " + code).out);
  CHECK(replayed.status == 0);
  CHECK(std::count(replayed.out.begin(), replayed.out.end(), '\n') == 6);
}

TEST_CASE("behind sshd an event goes on with nobody connected") {
  GameServer server(FrontDoor::Sshd);
  const std::string code =
      wordsOf(server
                  .command("olga",
                           fmt::format("event new Levels --format swiss --clock 10+5 --wait 1s --position {}",
                                       kSprint))
                  .out)
          .back();
  for (const char* words : {"join {}", "add {} computer:4", "add {} computer:5", "start {}"})
    CHECK(server.command("olga", "event " + fmt::format(fmt::runtime(words), code)).status == 0);
  CHECK(eventually([&] { return logOf(server).find("event " + code + " is over") != std::string::npos; }));
  CHECK_THAT(server.command("olga", "event show " + code).out,
             says("Swiss, Classic from a set position") && says("R1"));
  CHECK_THAT(server.command("olga", "event list").out, says(code) && says("Levels") && says("over"));
}

TEST_CASE("the word event names what is wrong with it") {
  GameServer server(FrontDoor::Host);
  const auto [words, status, reason] = GENERATE(table<std::string, int, std::string>({
      {"event dance", 2, "is not something that `event` does"},
      {"event new Cup --format knockout", 2, "round-robin or swiss"},
      {"event new Cup --wait 1d", 1, "give a clock in minutes"},
      {"event join XXXXXX", 1, "no event has the code"},
  }));
  const Outcome outcome = server.command("ada", words);
  CHECK(outcome.status == status);
  CHECK_THAT(outcome.err, says(reason));
}

}  // namespace
}  // namespace sternhalma
