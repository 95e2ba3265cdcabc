// A friend who comes to a game at home, and a guest who is invited to a table on a host.
#include <csignal>

#include "club/ssh/forked_process.h"
#include "club/ssh/hosting.h"
#include "club/ssh/sandbox.h"
#include "club/ssh/server.h"

namespace sternhalma {
namespace {

using Screen = std::unique_ptr<PseudoTerminal>;

int portIn(const std::string& line) { return std::stoi(wordsOf(line).at(2)); }
std::string secretIn(const std::string& line) { return wordsOf(line).at(3).substr(0, 16); }

/// A data directory at somebody's home, and the file of host keys that their friends' ssh keeps.
struct AtHome {
  Screen start(const std::string& words) const {
    return std::make_unique<PseudoTerminal>(
        Launch{wordsOf(words + " --no-animation --data " + files / "data")});
  }
  /// Starts a game that listens on the loopback, and notes its first line.
  void play(const std::string& who, const std::string& options = "--port 0") {
    ada = start(fmt::format("play --who {} --listen 127.0.0.1 {}", who, options));
    line = linesShownOn(*ada).front();
  }
  Screen paste(const std::string& text, const std::string& expected) const {
    auto screen = std::make_unique<PseudoTerminal>(pasted(text, files / "known_hosts"));
    screen->expect(expected);
    return screen;
  }
  Outcome script(const std::string& text, const std::string& input, const std::string& words = "") const {
    return run(pasted(text, files / "known_hosts", words), input);
  }
  std::string output(const std::string& words) const {
    return runSternhalma(wordsOf(words + " --data " + files / "data")).out;
  }

  Scratch files;
  Screen ada;
  std::string line;
};

TEST_CASE_METHOD(AtHome, "a friend pastes one line, gives a name, and plays a game that counts at home") {
  ada = start("play --who human:Ada,computer --listen 127.0.0.1 --port 0");
  ada->expect("Your move");
  ada->enter("in");
  ada->expect("invite in full");
  ada->enter("invite");
  line = linesShownOn(*ada).front();
  CHECK(ada->shows("This line works only on this machine"));
  CHECK(ada->output().rfind("\033[?1000l") > ada->output().rfind("\033[?1000h"));

  const Screen bo = paste(line, "What is your name?");
  bo->enter("ada");
  bo->expect("is called Ada already");
  bo->enter("Bo");
  ada->expect("Bo is here");
  ada->enter("n12-m13");
  bo->expect("Your move");
  bo->enter("say hello");
  ada->expect("Bo: hello");
  ada->enter("say welcome");
  bo->expect("Ada: welcome");
  bo->enter("hint");
  ada->expect("Bo took a hint");
  bo->enter("d12-e13");
  ada->expect("Your move");
  ada->enter("review");
  ada->expect("wait until the game is over");
  bo->enter("undo");
  ada->expect("Do you agree to undo 1 move?");
  ada->enter("yes");
  bo->expect("Taken back");
  bo->enter("resign\ryes");
  ada->expect("Ada (green) wins");
  CHECK_THAT(output("export"), says("human:Bo") && !says(secretIn(line)));
  CHECK_THAT(output("progress --plain"), says("Ada") && says("Bo"));

  bo->enter("rematch");
  ada->expect("Type rematch to start it");
  ada->enter("rematch");
  bo->expect("A new game has begun");
  bo->enter("d14-e15");
  ada->expect("Your move");
}

TEST_CASE_METHOD(AtHome, "the same line works after a dropped link, in a second window, and after resume") {
  play("friend:Bo,human:Ada");
  Screen bo = paste(line, "Your move");
  bo->enter("n12-m13");
  ada->expect("Your move");
  bo.reset();
  ada->expect("Bo has left. The same line");
  bo = paste(line, "Ada (orange) to move");
  const Screen again = paste(line, "Ada (orange) to move");
  bo->expect("used in another window");

  ada->kill(GENERATE(SIGHUP, SIGKILL));
  again->expect("The game was closed on the other machine");
  CHECK(again->waitForExit() == 0);
  CHECK_FALSE(connectTo(portIn(line)));
  ada = start("resume");
  CHECK(linesShownOn(*ada).front() == line);
  CHECK_THAT(script(line, "").out, says("n12-m13"));

  ada->enter("menu");
  ada->expect("Continue");
  CHECK_FALSE(connectTo(portIn(line)));
}

TEST_CASE_METHOD(AtHome, "the start screen's friend has a new secret, on a free port if 2222 is in use") {
  Descriptor other;
  try {
    other = listenOn("127.0.0.1", 2222);
  } catch (const PortInUse&) {
    // The port is in use already, which will do as well.
  }
  play("human,friend", "");
  ada->enter("menu");
  ada->expect("Play a friend");
  ada->enter("play a friend");
  CHECK(secretIn(linesShownOn(*ada).front()) != secretIn(line));
  CHECK(portIn(line) != 2222);
}

TEST_CASE_METHOD(AtHome, "a friend's secret is the only way in, and leads to nothing but the seat") {
  play("human:Ada,friend:Bo");
  const Instant began = Clock::now();
  const Outcome guess = script(fmt::format("ssh -p {} ada@127.0.0.1", portIn(line)), "");
  CHECK(Clock::now() - began >= std::chrono::seconds(1));
  CHECK(guess.status == 255);
  CHECK_THAT(guess.err, says("leads to no seat"));

  CHECK_THAT(script(line, "", "export 1").err, says("is not a command here"));
  ada->enter("settings");  // The friend is answered while another page covers the board.
  ada->expect("A change takes effect");
  for (const std::string word :
       {"save", "seat", "invite", "new", "menu", "review", "analyse", "lobby", "event"})
    CHECK_THAT(script(line, word + "\n").out, says("nor a word here"));
}

TEST_CASE_METHOD(AtHome, "a friend who has yet to give a name follows into the next game") {
  play("human:Ada,friend");
  const Screen bo = paste(line, "What is your name?");
  ada->enter("resign\ryes\rrematch");
  ada->expect("Orange to move");
  REQUIRE(eventually([&] {
    bo->enter("Bo");
    ada->finishFrame();
    return ada->shows("Bo is here");
  }));
}

TEST_CASE("a process whose files are hidden cannot read, make or empty a file") {
  const Scratch files;
  const std::string path = files / "game";
  writeFileAtomically(path, "n12-m13");
  const auto errorOf = [](const std::function<int()>& attempt) {
    return waitForChild(runForked(SIGKILL, [&] {
      hideFiles({});
      return attempt() < 0 ? errno : 0;
    }));
  };
  CHECK(errorOf([&] { return open(path.c_str(), O_RDONLY); }) == EACCES);
  CHECK(errorOf([&] { return creat((files / "new").c_str(), 0600); }) == EACCES);
  CHECK(errorOf([&] { return unlink(path.c_str()); }) == EACCES);
}

TEST_CASE_METHOD(AtHome, "a friend's confined process can read the fonts for a real picture") {
  play("human:Ada,friend:Bo");
  PseudoTerminal bo(pasted(line, files / "known_hosts", "-t join --look marbles"));
  bo.answer = "\033[?62;4c";
  REQUIRE(bo.waitUntil([&] { return !bo.images().empty(); }));
  CHECK(bo.output().find("Fontconfig") == std::string::npos);
}

TEST_CASE_METHOD(AtHome, "each friend has a line, and loses it with the seat") {
  play("human:Ada,friend:Bo,friend:Cy");
  const std::vector<std::string> lines = linesShownOn(*ada);
  REQUIRE(lines.size() == 2);
  const Screen bo = paste(lines[0], "Away: Cy"), cy = paste(lines[1], "Bo is here");
  CHECK_FALSE(cy->shows("Cy is here"));
  cy->enter("say hi");
  bo->expect("Cy: hi");
  cy->enter("resign\ryes");
  bo->expect("Cy resigned");
  ada->enter("seat Bo computer:1");
  bo->expect("You no longer have a seat");
  cy->expect("Computer 1");
}

TEST_CASE_METHOD(AtHome, "a port in use is said, and loses nothing") {
  Descriptor other = listenOn("127.0.0.1", 0);
  ada = start(fmt::format("play --who human:Ada,friend:Bo --listen 127.0.0.1 --port {}", portOf(other)));
  ada->expect("Address already in use");
  other.close();
  ada->enter("invite");
  line = linesShownOn(*ada).front();
  ada->enter("quit");
  ada->waitForExit();

  other = listenOn("127.0.0.1", portIn(line));
  ada = start("resume");
  ada->expect("is in use, so the line has changed");
  ada.reset();
  other.close();
  CHECK_THAT(output("resume --plain"), says("\n" + line + "\n"));
}

TEST_CASE_METHOD(AtHome, "the screen says who can reach the address of a line") {
  const auto sentenceFor = [this](const std::string& address) {
    return output("play --plain --who human,friend --listen 127.0.0.1 --port 0 --public-address " + address);
  };
  CHECK_THAT(sentenceFor("192.168.1.5:2222"), says("on this network") && says("@192.168.1.5\n"));
  CHECK_THAT(sentenceFor("example.org"), says("if its address leads here") && !says("on this network"));
}

TEST_CASE_METHOD(AtHome, "the recipe under ? brings a friend through an OpenSSH server") {
  play("human:Ada,friend:Bo");
  ada->send("?");
  ada->expect("YOU@SERVER");
  const std::string sshdPort = std::to_string(freePort()), relayPort = std::to_string(freePort());
  const auto recipe = [&](const std::string& beginning) {
    std::string text = ada->screen().substr(ada->screen().find(beginning));
    text = text.substr(0, text.find('\n'));
    text.replace(text.find("22022"), 5, relayPort);
    const std::size_t account = text.rfind(' ', text.find("@SERVER")) + 1;
    text.replace(account, text.find("@SERVER") + 7 - account, "relay");
    return Launch{.arguments = wordsOf(fmt::format("-F {} {}", files / "config", text.substr(4))),
                  .program = "ssh"};
  };
  run({.arguments = {"-q", "-t", "ed25519", "-N", "", "-f", files / "key"}, .program = "ssh-keygen"});
  writeFileAtomically(
      files / "sshd_config",
      fmt::format("ListenAddress 127.0.0.1:{0}\nHostKey {1}\nAuthorizedKeysFile {1}.pub\nStrictModes no\n"
                  "PidFile none\n",
                  sshdPort, files / "key"));
  writeFileAtomically(
      files / "config",
      fmt::format(
          "UserKnownHostsFile {}\nStrictHostKeyChecking accept-new\nIdentityAgent none\n"
          "IdentityFile {}\nKexAlgorithms curve25519-sha256\nHost relay\nHostName 127.0.0.1\nPort {}\nUser {}\n",
          files / "known_hosts", files / "key", sshdPort, ownAccount()));
  PseudoTerminal sshd(sshdWith(files / "sshd_config", files));
  sshd.expect("listening");
  const PseudoTerminal tunnel(recipe("ssh -N -R"));
  REQUIRE(eventually([&] { return static_cast<bool>(connectTo(std::stoi(relayPort))); }));
  PseudoTerminal bo(recipe("ssh -J"));
  CHECK(bo.waitFor("Ada (green) to move"));
}

TEST_CASE_METHOD(AtHome, "a member's guest has one line, which always leads to one seat and nowhere else") {
  run({.arguments = {"-q", "-t", "ed25519", "-N", "", "-f", files / "ada"}, .program = "ssh-keygen"});
  GameServer server(FrontDoor::Host, {"--members", files / "ada.pub"});
  PseudoTerminal member(
      server.ssh("ada", {"-t", "-i", files / "ada"}, "new --who human,human --no-animation"));
  member.expect("To join");
  member.enter("invite");
  line = linesShownOn(member).front();
  Screen guest = paste(line, "What is your name?");
  guest->enter("Gil");
  member.expect("Gil (guest) sat down");
  member.enter("n12-m13");
  guest->expect("Your move");
  guest.reset();
  CHECK_THAT(script(line, "lobby\nwho\nevent\nd12-e13\n").out,
             says("\"lobby\" is neither") && says("\"who\" is neither") && says("\"event\" is neither"));
  member.expect("d12-e13");
  CHECK(script(line, "", "who").status == 2);

  member.expect("Away: Gil");
  member.enter("invite");
  const std::string renewed = linesShownOn(member).front();
  CHECK_THAT(script(line, "").err, says("leads to no seat"));
  CHECK_THAT(script(renewed, "").out, says("Gil (guest, orange)") && !says("your name"));
  CHECK_THAT(logOf(server), says("a wrong secret") && !says(secretIn(line)) && !says(secretIn(renewed)));
}

TEST_CASE_METHOD(AtHome, "an invited guest is offered a GIF, on a host that lets anybody export") {
  GameServer server(FrontDoor::Host);
  PseudoTerminal member(server.ssh("ada", {"-t"}, "new --who human,friend:Gil --no-animation"));
  line = linesShownOn(member).front();
  const Screen guest = paste(line, "Gil (guest) sat down");
  guest->enter("resign\ryes");
  guest->expect("Share as a GIF");
  guest->enter("share");
  guest->expect("--as gif");
  CHECK_FALSE(guest->shows(secretIn(line) + "@127.0.0.1 export"));
}

TEST_CASE("a guest who imports a game is given the way to their own seat, and root is asked for a name") {
  GameServer server(FrontDoor::Host);
  const std::string answer = run(server.ssh("gil", {}, "import --who human,human"), "n12-m13 d12-e13").out;
  const std::string words(trimmed(answer.substr(answer.find("join "))));
  CHECK_THAT(run(server.ssh("gil", {}, words)).out, says("Your move, green"));

  const Screen root = server.connectAsGuest("root", words.substr(0, words.rfind(' ')));
  root->expect("What is your name?");
  root->enter("Hal");
  root->expect("Hal (guest) sat down");
  CHECK_THAT(run(server.ssh("gil", {}, words.substr(0, words.rfind(' ')))).err,
             says("ask whoever opened it to type invite"));
}

TEST_CASE("a friend in --who on a host gets a line, unless the host gives none") {
  GameServer open(FrontDoor::Host), shut(FrontDoor::Host, {"--no-invitations"});
  CHECK_THAT(open.command("ada", "new --who friend:Gil,human").out,
             says("who is to play green") && says("@127.0.0.1\n"));
  CHECK_THAT(open.command("ada", "new --who human,friend --rated").err, says("players with a key"));
  CHECK_THAT(shut.command("ada", "new --who human,friend").err, says("lets in no invited guests"));
}

}  // namespace
}  // namespace sternhalma
