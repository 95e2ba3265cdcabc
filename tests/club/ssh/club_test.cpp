// The club's words, with the real client.

#include "club/ssh/hosting.h"
#include "game/notation/record_reader.h"

namespace sternhalma {
namespace {

nlohmann::json jsonOf(const GameServer& server, const std::string& name, const std::string& words) {
  return nlohmann::json::parse(server.command(name, words).out);
}

std::string latestCodeOf(const GameServer& server, const std::string& name) {
  return gamesOf(server, name).at(0)["id"];
}

TEST_CASE("a challenge reaches a player who is in a puzzle, with the bell, and is taken up from there") {
  GameServer server(FrontDoor::Host);
  const auto bob = server.connect("bob", "");
  bob->expect("Puzzles");
  bob->enter("puzzles");
  bob->send(keys::kEnter);
  REQUIRE(
      eventually([&] { return jsonOf(server, "ada", "who --json").at(1)["doing"] == "solving puzzles"; }));
  const auto ada = server.connect("ada", "challenge bob --rated --clock 5+3");
  const std::string code = codeShownOn(*ada);
  bob->expect("ada invites you to a game (Classic, rated, 5+3)");
  CHECK_THAT(bob->output(), says("\a"));
  CHECK(gamesOf(server, "bob").at(0)["invited"] == true);
  bob->enter("join " + code);
  ada->expect("bob sat down");
  CHECK(tableOn(server, code)["stage"] == "playing");
  CHECK(jsonOf(server, "cy", "who --json").at(0) ==
        nlohmann::json{
            {"name", "ada"}, {"bot", false}, {"guest", false}, {"doing", "playing"}, {"table", nullptr}});
}

TEST_CASE("those who seek at the same moment are paired, with nobody left over") {
  GameServer server(FrontDoor::Host);
  const std::vector<std::string> names{"ada", "bob", "cy", "dee", "eve", "fay"};
  for (const std::string& name : names) server.command(name, "games");
  std::vector<std::unique_ptr<PseudoTerminal>> seekers;
  seekers.reserve(names.size());
  for (const std::string& name : names) seekers.push_back(server.connect(name, "seek --clock 5+3 --rated"));
  for (const auto& seeker : seekers) seeker->expect("sat down");
  CHECK(eventually([&] {
    return nlohmann::json::parse(server.admin({"status", "--json"}).out)["tables_playing"] == 3;
  }));
  CHECK(nlohmann::json::parse(server.admin({"tables", "--all", "--json"}).out).size() == 3);
}

TEST_CASE("a table for six starts without the one who never comes, and with two at one keyboard") {
  GameServer server(FrontDoor::Host);
  for (const char* name : {"bob", "cy", "dee", "eve"}) server.command(name, "games");
  const auto ada = server.connect("ada", "new --who human,@ada,@bob,@cy,@dee,@eve");
  const std::string code = codeShownOn(*ada);
  for (const char* name : {"bob", "cy"}) server.command(name, "join " + code);
  CHECK(server.command("dee", "decline " + code).status == 0);
  ada->expect("dee declined");
  CHECK_THAT(server.command("fay", "join " + code, "start\nstand\nsit\n").out, says("Only whoever opened"));
  ada->enter("start");
  REQUIRE(eventually([&] { return tableOn(server, code)["stage"] == "playing"; }));
  std::vector<std::string> sitters;
  const nlohmann::json table = tableOn(server, code);
  for (const auto& seat : table["seats"]) sitters.push_back(seat[seat["kind"] == "human" ? "name" : "kind"]);
  CHECK(sitters == std::vector<std::string>{"ada", "ada", "bob", "cy", "fay", "computer"});
  CHECK(gamesOf(server, "eve").empty());
}

TEST_CASE("each way out of a rated game leaves its own record") {
  GameServer server(FrontDoor::Host);
  server.admin({"set", "claim-seconds", "1"});
  const auto recordOf = [&](const TableForTwo& table) {
    return server.command("ada", "export " + table.code).out;
  };
  {
    TableForTwo table(server, "--rated");
    table.play("n12-m13");
    table.bob->enter("abort");
    table.ada->expect("The table is closed");
    CHECK_THAT(recordOf(table), !says("Termination"));
  }
  {
    TableForTwo table(server, "--rated");
    for (const char* move : {"n12-m13", "d12-e13"}) table.play(move);
    table.ada->enter("abort");
    table.ada->expect("too late");
    table.ada->enter("draw");
    table.bob->expect("Do you agree to a tie?");
    table.bob->enter("draw");
    table.ada->expect("agreed to a tie");
    CHECK_THAT(recordOf(table), says("[Places \"1,1\"]\n[Termination \"agreement\"]"));
  }
  TableForTwo table(server, "--rated --clock 10+0");
  for (const char* move : {"n12-m13", "d12-e13", "m13-l14"}) table.play(move);
  table.bob.reset();
  table.ada->expect("Type claim");
  table.ada->enter("claim");
  table.ada->expect("abandoned the game");
  CHECK_THAT(recordOf(table), says("[Termination \"abandoned\"]") && says("[Clock \"10+0\"]"));
  CHECK(tableOn(server, table.code)["places"] == nlohmann::json{1, 2});
  CHECK(jsonOf(server, "bob", "profile ada --json")["head_to_head"].at(0) ==
        nlohmann::json{{"name", "bob"}, {"won", 1}, {"tied", 1}, {"lost", 0}});

  CHECK(server.admin({"annul", table.code}).status == 0);
  CHECK(jsonOf(server, "bob", "ratings --json").at(0)["rating"] == 1500);
  CHECK(RecordFile(server.command("bob", "export --all").out, {}).gameCount() == 3);
  CHECK_THAT(server.admin({"chat", table.code}).out, says("bob was away for too long"));
}

TEST_CASE("wait ends with the code when there is an invitation or a move, and next goes there") {
  GameServer server(eachDoor());
  for (const char* name : {"ada", "bob"}) server.command(name, std::string("name ") + name);
  const auto waitAsBob = [&] {
    auto waiting =
        std::make_unique<PseudoTerminal>(server.ssh("bob", {"-T", "-i", server.keyOf("bob")}, "wait"));
    REQUIRE(eventually(
        [&] { return server.command("ada", "who").out.find("bob: waiting") != std::string::npos; }));
    return waiting;
  };
  auto waiting = waitAsBob();
  server.command("ada", "challenge bob --clock 2d");
  const std::string code = latestCodeOf(server, "ada");
  CHECK(waiting->waitForExit() == 0);
  CHECK(trimmed(waiting->output()) == code);

  server.command("bob", "join " + code);
  CHECK_THAT(server.command("bob", "next").err, says("no game waits"));
  waiting = waitAsBob();
  server.command("ada", "next", "n12-m13\n");
  CHECK(waiting->waitForExit() == 0);
  CHECK_THAT(server.command("bob", "next", "d12-e13\n").out,
             says("You have 1d 23h left") || says("You have 2d 0h left"));
  CHECK(tableOn(server, code)["plies"] == 2);
}

TEST_CASE("a game from home goes on at a table, with its comments") {
  GameServer server(FrontDoor::Host);
  server.command("bob", "games");
  const std::string begun =
      "[Player1 \"human:Mum\"]\n[Player2 \"computer:2\"]\n1. n12-m13 {bold} d12-e13\n2. m13-l14\n";
  const Outcome imported = server.command("ada", "import --who human:Mum,@bob", begun);
  CHECK_THAT(imported.err, says("The name Mum in --who is not used") && says("@Mum"));
  const std::string code = wordsOf(imported.out).back();
  server.command("bob", "join " + code, "e13-f14\n");
  CHECK_THAT(server.command("ada", "export " + code).out, says("{bold} d12-e13\n2. m13-l14 e13-f14"));

  CHECK_THAT(server.command("ada", "import --rated --who human,human", begun).err, says("standard start"));
  CHECK_THAT(server.command("ada", "import", "[Resigned \"1\"]\n1. n12-m13\n").err, says("is over"));
  CHECK_THAT(server.command("ada", "import", "1. n12-a13\n").err, says("standard input: "));
  CHECK_THAT(server.command("ada", "import", std::string((1 << 20) + 1, '\n')).err,
             says("larger than 1 MiB"));
  CHECK_THAT(server.command("ada", "new --who human,human:bob").out, says("@bob invites that player"));
  CHECK_THAT(server.command("ada", "new --who human,@nobody").err, says("no player is called"));
}

TEST_CASE("a 1.0 host is upgraded with nothing lost, and a member who is locked out gets back in") {
  const Scratch data;
  writeFileAtomically(data / "sternhalma.db", testFile("store/fixtures/release-1.0-host.db"));
  CHECK(runSternhalma({"admin", "status", "--data", data.path()}).status == 1);
  GameServer server(FrontDoor::Host, {}, data.path());
  CHECK(server.admin({"status"}).status == 0);
  const Scratch home;
  const std::string records = server.admin({"export"}).out;
  CHECK(runSternhalma({"import", "-", "--data", home.path()}, records).out == "Imported 6 games.\n");
  CHECK(runSternhalma({"export", "--all", "--data", home.path()}).out == records);
  CHECK_THAT(server.admin({"chat", "NSS28X"}).out, says("good luck"));

  CHECK_THAT(server.command("new", "link " + wordsOf(server.admin({"link", "bob"}).out).back()).out,
             says("bob's"));
  const nlohmann::json race = jsonOf(server, "new", "profile --json")["ratings"].at(0);
  CHECK((race["kind"] == "race" && race["rating"] == 1525 && race["provisional"] == true &&
         race["history"].size() == 2));
  CHECK(gamesOf(server, "new").size() == 5);
  const std::vector<std::string> keys = split(trimmed(server.command("new", "keys").out), '\n');
  REQUIRE(keys.size() == 2);
  CHECK(server.command("new", keys[0].ends_with("(this one)") ? "unlink 2" : "unlink 1").status == 0);

  CHECK(server.admin({"delete", "ada"}).status == 0);
  CHECK_THAT(server.admin({"export"}).out, says("human:(deleted)") && !says("ada"));
  server.stop();
  CHECK(server.admin({"status", "--json"}).out.starts_with("{\"running\":false"));
}

}  // namespace
}  // namespace sternhalma
