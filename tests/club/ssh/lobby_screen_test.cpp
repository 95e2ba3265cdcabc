// The lobby, a table's words and `admin`, as people meet them.
#include "base/os/files.h"
#include "club/ssh/hosting.h"

namespace sternhalma {
namespace {

TEST_CASE("the lobby lists open tables as they come, and one's own with \"your move\" first") {
  GameServer server(FrontDoor::Host);
  server.admin({"welcome", "Club night is Thursday."});
  const auto bob = server.connect("bob", "");
  bob->expect("Club night is Thursday.");
  const auto hidden = server.connect("cy", "new --who human,human");
  const std::string hiddenCode = codeShownOn(*hidden);

  const auto ada = server.connect("ada", "");
  ada->expect("Open a table");
  ada->enter("open");
  ada->expect("a friend");
  ada->send(keys::kEnter);
  const std::string code = codeShownOn(*ada);
  bob->expect(code + "  ada  new  Classic  -  here");
  CHECK_FALSE(bob->shows(hiddenCode));

  bob->enter("join " + hiddenCode);
  bob->expect("cy (green) to move");
  bob->enter("lobby");
  bob->expect(code);
  bob->enter(code);
  bob->expect("ada (green) to move");
  bob->enter("lobby");
  bob->expect(code + "  their move  ada");
  ada->enter("n12-m13");
  bob->expect("It is your move at table " + code);
  CHECK_THAT(bob->output(), says("\a"));
  bob->expect(code + "  your move");
  CHECK(bob->screen().find(code) < bob->screen().find(hiddenCode));
}

TEST_CASE("the lobby has a plain form, in which a script can play the computer") {
  GameServer server(FrontDoor::Host);
  const Outcome visit = server.command(
      "ada", "", "ratings\nprofile\nnickname\nAda L\nback\nplay\nn12-m13\nhint\nm13-l14\nundo\n");
  CHECK(visit.status == 0);
  for (const char* said :
       {"1. Play the computer", "Nobody has a rating yet", "You are now Ada L", "Hint: ", "Taken back"}) {
    CHECK_THAT(visit.out, says(said));
  }
  CHECK(gamesOf(server, "ada").at(0)["plies"] == 2);
}

TEST_CASE("a visitor's progress is their own, and a review cannot be saved to a file") {
  GameServer server(FrontDoor::Host);
  const std::string mark = server.file("mark");
  const Outcome reviewed = server.command("ada", "new", "n12-m13\nresign\nyes\nreview\nsave " + mark + "\n");
  CHECK_THAT(reviewed.out, says("Review of a game of ada"));
  CHECK_FALSE(fileExists(mark));
  server.command("ada", "", "puzzles\nsolitaire\nn12-m13\n");

  const std::string look = "progress\nback\npuzzles\nsolitaire\n";
  CHECK_THAT(server.command("ada", "", look).out, says("lost 1") && says("1 move made"));
  CHECK_THAT(server.command("bob", "", look).out, !says("lost 1") && says("0 moves made"));
}

TEST_CASE("with company, undo needs consent, a hint is announced, and the chat can be muted") {
  GameServer server(FrontDoor::Host);
  TableForTwo table(server);
  table.play("n12-m13");
  table.ada->enter("undo");
  table.bob->expect("Do you agree to undo 1 move?");
  table.bob->enter("no");
  REQUIRE(table.bob->waitUntil([&] { return !table.bob->shows("Do you agree"); }));
  table.ada->expect("bob said no");
  CHECK(table.plies() == 1);

  table.ada->enter("undo");
  table.bob->expect("Do you agree");
  table.bob->enter("yes");
  table.ada->expect("Your move");
  CHECK(table.plies() == 0);
  table.ada->enter("hint");
  table.bob->expect("ada took a hint");

  table.bob->enter("mute");
  table.bob->expect("(chat muted)");
  table.ada->enter("say psst");
  table.ada->enter("n14-m15");
  table.bob->expect("n14-m15");
  CHECK_THAT(table.bob->output(), !says("psst"));
  table.bob->enter("mute");
  table.bob->expect("ada: psst");
}

TEST_CASE("a rated game has clocks and no help, changes ratings, and can be played again") {
  GameServer server(FrontDoor::Host);
  TableForTwo table(server, "--rated --clock 5+3");
  table.bob->expect("5:00");
  table.ada->enter("hint");
  table.ada->expect("A rated game has no hints");
  for (const char* move : {"n12-m13", "d12-e13"}) table.play(move);
  table.ada->enter("resign");
  table.ada->enter("yes");
  table.bob->expect("+158");
  CHECK(server.command("cy", "ratings").out.starts_with("bob: 1658"));

  table.bob->send(keys::kEnter);
  table.ada->expect("Type rematch to go there");
  table.ada->enter("rematch");
  table.ada->expect("bob (orange) to move");
  table.bob->expect("ada sat down");
}

TEST_CASE("the opener takes the seat of --colour, and wrong words are wrong usage") {
  GameServer server(FrontDoor::Host);
  server.command("ada", "new --who human,human --colour orange");
  CHECK(gamesOf(server, "ada").at(0)["players"] == nlohmann::json{"human", "human:ada"});
  for (const char* words : {"new --clock soon", "new --players 9", "watch", "watch a b", "new 'open"}) {
    CHECK(server.command("ada", words).status == 2);
  }
  CHECK(server.command("bob", "join").status == 2);
  CHECK_THAT(server.command("ada", "join").out, says("Your seat is kept"));
  CHECK_THAT(server.command("ada", "help").out, says("join [CODE] [TOKEN]"));
  CHECK_THAT(server.command("ada", "help event new").out, says("--format") && !says("--plain"));
}

TEST_CASE("a position needs no more quotes than at home, and a solitaire can be given up") {
  GameServer server(FrontDoor::Host);
  const std::string position = "1/2/3/4/13/12/11/10/9/10/11/12/6G6/1GGG/GGG/GG/G 1";
  CHECK(server.command("ada", "new --position " + position + " --plain", "resign\nyes\n").status == 0);
  const nlohmann::json game = gamesOf(server, "ada").at(0);
  CHECK(game["stage"] == "closed");
  CHECK_THAT(server.command("ada", "export " + game["id"].get<std::string>()).out, says(position));
}

TEST_CASE("the host renames, closes, bans and backs up while people play") {
  GameServer server(FrontDoor::Host);
  TableForTwo table(server);
  table.play("n12-m13");
  CHECK_THAT(server.admin({"visitors"}).out, says("bob   127.0.0.1  " + table.code));
  CHECK_THAT(server.admin({"tables"}).out, says("ada v bob"));

  const Scratch restored;
  CHECK(server.admin({"backup", restored / "sternhalma.db"}).status == 0);
  CHECK_THAT(server.admin({"backup", restored / "sternhalma.db"}).err, says("exists already"));
  CHECK(server.admin({"rename", "BOB", "rob"}).status == 0);
  table.ada->expect("rob (orange) to move");
  CHECK(server.admin({"close", table.code}).status == 0);
  table.bob->enter("d12-e13");
  table.bob->expect("is closed");
  CHECK(table.plies() == 1);

  CHECK(server.admin({"ban", "rob"}).status == 0);
  CHECK(table.bob->waitForExit() == 1);
  CHECK_THAT(server.command("bob", "games").err, says("you are banned"));
  CHECK(server.admin({"unban", "rob"}).status == 0);
  CHECK(server.command("bob", "games").status == 0);

  const GameServer second(FrontDoor::Host, {}, restored.path());
  const Outcome resumed =
      run(second.ssh("x", {"-i", server.keyOf("bob")}, "join " + table.code), "d12-e13\n");
  CHECK_THAT(resumed.out, says("Away: ada"));
  CHECK(tableOn(second, table.code)["plies"] == 2);

  CHECK(server.admin({"ban"}).status == 2);
  CHECK_THAT(server.admin({"ban", "nobody"}).err, says("no player is called"));
  CHECK_THAT(server.admin({"set", "visitors", "0"}).err, says("from 1 to"));
  CHECK_THAT(runSternhalma({"admin", "players", "--data", server.file("none")}).err,
             says("nothing has been hosted"));
}

}  // namespace
}  // namespace sternhalma
