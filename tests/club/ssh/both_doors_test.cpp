// What must hold behind `sternhalma host` and behind a real sshd alike.
#include <csignal>

#include "base/os/files.h"
#include "base/text/words.h"
#include "club/ssh/hosting.h"
#include "game/notation/record.h"
#include "support/games.h"

namespace sternhalma {
namespace {

TEST_CASE("two friends play a whole game with a watcher") {
  GameServer server(eachDoor());
  const Game game = readRecord(testFile("vectors/games/classic-g-o.txt")).game;
  TableForTwo table(server);
  const auto watcher = server.connect("cy", "watch " + table.code + " --no-animation");
  table.ada->expect("Watching: cy");

  for (const Game::Ply& ply : game.history()) {
    if (&ply == &game.history().back()) break;
    table.play(toText(ply.move));
    watcher->expect(toText(ply.move));
  }
  table.ada->enter(toText(game.history().back().move));
  for (PseudoTerminal* terminal : {table.ada.get(), table.bob.get(), watcher.get()})
    terminal->expect("Game over");
  CHECK_THAT(table.bob->output(), says("\a"));

  const Record exported = readRecord(server.command("bob", "export " + table.code).out);
  CHECK(exported.game == game);
  CHECK(exported.players == std::vector{Player::human("ada"), Player::human("bob")});
  const nlohmann::json listed = gamesOf(server, "ada").at(0);
  CHECK(listed["id"] == table.code);
  CHECK(listed["plies"] == game.plies());
  CHECK(listed["over"] == true);
  CHECK(gamesOf(server, "cy").empty());
}

TEST_CASE("a seat survives a dropped link, and a game survives a killed server") {
  GameServer server(eachDoor());
  TableForTwo table(server);
  table.play("n12-m13");

  table.bob->kill(SIGKILL);
  table.ada->expect("Away: bob");
  CHECK_THAT(server.command("cy", "join " + table.code).err, says("no free seat"));
  table.bob = server.connect("bob", "join " + table.code);
  table.bob->expect("Your move");
  table.play("d12-e13");

  server.kill();
  CHECK(table.ada->waitForExit() != 0);
  server.start();
  table.ada = server.connect("ada", "join " + table.code);
  table.ada->expect("Away: bob");
  table.bob = server.connect("bob", "join " + table.code);
  table.bob->expect("ada (green) to move");
  table.play("m13-l14");
  CHECK(table.plies() == 3);

  table.bob->enter("quit");
  CHECK(table.bob->waitForExit() == 0);
  CHECK_THAT(table.bob->screen(), says("Your seat is kept"));
  CHECK(gamesOf(server, "bob").at(0)["your_move"] == true);
}

TEST_CASE("whoever may watch a game can export, review and analyse it once it is over") {
  GameServer server(FrontDoor::Host);
  TableForTwo table(server);
  table.play("n12-m13");
  const std::string analyse = "analyse " + table.code + " --json --nodes 500";
  CHECK(server.command("dee", analyse).status == 1);
  const std::string review = "review " + table.code;
  CHECK_THAT(server.command("ada", review + " --json").err, says("once its game is over"));
  server.command("bob", "join " + table.code, "resign\nyes\n");
  CHECK(readRecord(server.command("dee", "export " + table.code).out).game.resigned() == 1);
  CHECK_THAT(server.command("dee", "analyse " + table.code, "quit\n").out, says("n12-m13"));
  CHECK(nlohmann::json::parse(server.command("dee", review + " --json").out)["moves"][0]["move"] ==
        "n12-m13");
  CHECK_THAT(server.command("ada", review, "quit\n").out,
             says("Review of a game of ada (green) and bob (orange)"));
}

TEST_CASE("a watcher, a stranger and a player out of turn cannot move") {
  GameServer server(eachDoor());
  TableForTwo table(server);
  const std::string everything = "n12-m13\nresign\nyes\nundo\nhint\n";

  CHECK_THAT(server.command("cy", "watch " + table.code, everything).out, says("can only watch"));
  CHECK_THAT(server.command("ada", "watch " + table.code, everything).out, says("can only watch"));
  CHECK(server.command("dee", "join " + table.code, everything).status == 1);
  CHECK(server.command("dee", "join " + table.code + " BCDFGHJKMNPQ", everything).status == 1);
  CHECK_THAT(server.command("dee", "export " + table.code).err, says("not one of your games"));
  table.bob->enter("n12-m13");
  table.bob->expect("not yours");
  table.bob->enter("say me first");
  table.bob->enter("d12-e13");
  table.bob->expect("Not your turn");

  CHECK(table.plies() == 0);
  CHECK(tableOn(server, table.code)["stage"] == "playing");
}

TEST_CASE("somebody else's public key, without its private key, does not make you them") {
  const FrontDoor door = eachDoor();
  GameServer server(door);
  server.command("ada", "new");
  const std::string borrowed = server.file("borrowed.pub");
  writeFileAtomically(borrowed, readFile(server.keyOf("ada") + ".pub", 4096));

  const Outcome alone = run(server.ssh("ada", {"-v", "-i", borrowed}, "games --json"));
  CHECK_THAT(alone.err, says("Server accepts key: " + borrowed));
  CHECK(alone.out == (door == FrontDoor::Host ? "[]\n" : ""));
  CHECK(run(server.ssh("ada", {"-i", borrowed, "-i", server.keyOf("eve")}, "games --json")).out == "[]\n");
  CHECK(gamesOf(server, "ada").size() == 1);
}

TEST_CASE("a client that stops reading holds nobody up") {
  GameServer server(eachDoor());
  TableForTwo table(server);
  DeafWatcher sleeper(table, "say awake again");

  for (const char* move : {"n12-m13", "d12-e13", "m13-l14", "e13-f14"}) table.play(move);
  CHECK(table.plies() == 4);
  CHECK_FALSE(table.ada->shows("awake again"));

  readToEnd(sleeper.unread.reader.get());
  table.ada->expect("awake again");
}

TEST_CASE("a ban and the idle limit end the visit of a client that has stopped reading") {
  GameServer server(eachDoor());
  TableForTwo table(server);
  const DeafWatcher sleeper(table, "quit");
  const bool ban = GENERATE(true, false);
  server.admin(ban ? std::vector<std::string>{"ban", "cy"}
                   : std::vector<std::string>{"set", "idle-seconds", "1"});
  CHECK(eventually([&] { return server.admin({"visitors"}).out.find("cy") == std::string::npos; }));
}

TEST_CASE("control characters in a name or a chat line reach no other screen") {
  GameServer server(eachDoor());
  TableForTwo table(server);
  const std::string controls =
      "\033]0;x\a\033[9J\xc2\x9b"
      "9J\xe2\x80\xae\x9b\b";
  CHECK(server.command("eve", "name e" + controls.substr(0, 5) + "\xe2\x80\xae\x9bve").status == 0);
  CHECK(server.command("eve", "watch " + table.code, "say one" + controls + " two\n").status == 0);
  table.ada->expect(" two");

  const std::string plain = server.command("bob", "join " + table.code).out;
  CHECK_THAT(plain, says(" two"));
  for (const std::string& seen : {table.ada->output(), plain, server.admin({"players"}).out,
                                  readFile(server.data() + "/host.log", 1 << 20)}) {
    for (const char* control : {"\033]", "\033[9J", "\xc2\x9b", "\xe2\x80\xae", "\x9b"}) {
      CHECK(seen.find(control) == std::string::npos);
    }
  }
}

TEST_CASE("computers move on when nobody is connected, also after a restart") {
  GameServer server(eachDoor());
  const std::string started = server
                                  .command("ada", "new --rules capture,chain=no --who " +
                                                      joined(std::vector<std::string>(12, "computer:1"), ","))
                                  .out;
  const std::string code = gamesOf(server, "ada").at(0)["id"];
  CHECK_THAT(started, says(code));
  const auto waitForEnd = [&](const std::string& table) {
    return eventually([&] { return tableOn(server, table)["stage"] == "over"; });
  };
  CHECK(waitForEnd(code));

  server.command("ada", "new --rules capture --who human,computer:1,computer:1", "resign\nyes\n");
  server.kill();
  server.start();
  CHECK(waitForEnd(gamesOf(server, "ada").at(0)["id"]));
}

TEST_CASE("a visitor gets no shell, no file, no program and no forwarding") {
  GameServer server(eachDoor());
  const std::string mark = server.file("mark");
  const auto refusal = [&](const std::string& words) {
    const Outcome outcome = server.command("ada", words);
    CHECK(outcome.status != 0);
    return outcome.err;
  };
  CHECK_THAT(refusal("touch " + mark), says("not a command here"));
  CHECK_THAT(refusal("games; touch " + mark), says("not a command here"));
  CHECK_THAT(refusal("join $(touch " + mark + ")"), says("no table has the code"));
  CHECK_THAT(refusal("games --data " + mark), says("no option \"--data"));
  CHECK_THAT(refusal("--data=" + mark), says("no option \"--data"));
  CHECK_THAT(refusal("new --who 'human,engine:touch " + mark + "'"), says("no engines"));
  CHECK_THAT(refusal("admin players"), says("not a command here"));
  CHECK_THAT(refusal(std::string(5000, 'x')), says("longer than the limit"));
  CHECK_THAT(server.command("ada", "new", "save " + mark + "\n").out, says("cannot name a file"));
  CHECK_FALSE(fileExists(mark));

  const auto statusWith = [&](std::vector<std::string> options, const std::string& words) {
    options.insert(options.end(), {"-i", server.keyOf("ada"), "-oExitOnForwardFailure=yes"});
    return run(server.ssh("ada", options, words)).status;
  };
  const std::string itself = "127.0.0.1:" + std::to_string(server.port());
  CHECK(statusWith({"-s"}, "sftp") != 0);
  CHECK(statusWith({"-W", itself}, "") == 255);
  CHECK(statusWith({"-R", "127.0.0.1:0:" + itself, "-N"}, "") == 255);
}

TEST_CASE("behind sshd, the keeper comes when it is needed and goes when it is not") {
  GameServer server(FrontDoor::Sshd);
  server.command("ada", "new --who human,computer:1", "n12-m13\n");
  CHECK(gamesOf(server, "ada").at(0)["plies"] == 2);
  CHECK(eventually([&] { return server.processes().empty(); }));
}

TEST_CASE("both front doors share one data directory") {
  GameServer host(FrontDoor::Host);
  GameServer sshd(FrontDoor::Sshd, {}, host.data());
  const auto ada = host.connect("ada", "new --who human,human,computer:1 --sets 1");
  const auto bob = sshd.connect("bob", "join " + codeShownOn(*ada));
  ada->expect("bob sat down");
  ada->enter("n12-m13");
  bob->expect("Your move");
  bob->enter("g5-h6");
  ada->expect("g5-h6");
  ada->expect("Your move");
  CHECK(gamesOf(host, "ada").at(0)["plies"] == 3);
}

}  // namespace
}  // namespace sternhalma
