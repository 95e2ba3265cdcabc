#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "base/os/files.h"
#include "support/catch.h"
#include "support/program.h"
#include "terminal/screen/theme.h"

using namespace sternhalma;

namespace {

bool isAscii(const std::string& bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; });
}

}  // namespace

TEST_CASE("a dropped link ends the program, even if it was told to ignore SIGHUP") {
  const Scratch data;
  const bool ignoring = GENERATE(false, true);
  const auto ignore = [ignoring] {
    sigset_t hangUp;
    sigemptyset(&hangUp);
    sigaddset(&hangUp, SIGHUP);
    if (ignoring) sigprocmask(SIG_BLOCK, &hangUp, nullptr);
    if (ignoring) std::signal(SIGHUP, SIG_IGN);
  };
  PseudoTerminal game(
      {.arguments = {"play", "--who", "human,human", "--data", data.path()}, .prepare = ignore});
  game.expect("help");
  game.enter("n10-m9");
  game.expect("1. G n10-m9");
  game.hangUp();
  CHECK(game.waitForExit() == 128 + SIGHUP);
  CHECK_THAT(runSternhalma({"export", "--data", data.path()}).out, says("n10-m9"));
}

TEST_CASE("the terminal is given back on every way out") {
  Program game;
  const rlimit noCore{0, 0};
  prlimit(game.pid(), RLIMIT_CORE, &noCore, nullptr);
  REQUIRE_FALSE(game.echoes());
  SECTION("quit") { game.enter("quit"); }
  SECTION("Ctrl-C") { game.send("\003"); }
  SECTION("a signal") { game.kill(GENERATE(SIGTERM, SIGQUIT, SIGABRT, SIGSEGV)); }
  REQUIRE(game.waitForExit() >= 0);
  CHECK(game.echoes());
  CHECK_FALSE(game.shows("Round 1"));
  CHECK(game.output().find("1000l", game.output().rfind("1000h")) != std::string::npos);
  CHECK(game.output().find("?2004l", game.output().rfind("?2004h")) != std::string::npos);
}

TEST_CASE("no read waits for a key, so Ctrl-C is heard even as it empties the queue") {
  Program game;
  game.resize(100, 30);
  game.enter("g5-h6");
  game.expect("1. B g5-h6");
  CHECK_FALSE(game.readsWait());
  game.send("\003");
  REQUIRE(game.waitForExit() == 0);
  CHECK(game.readsWait());
}

TEST_CASE("Ctrl-Z gives the shell its terminal, and fg redraws") {
  const Scratch data;
  PseudoTerminal shell({.arguments = {"-i"}, .environment = {"PS1=ready$ ", "ENV"}, .program = "/bin/sh"});
  shell.expect("ready$");
  shell.enter(STERNHALMA_PROGRAM " play --who human,human --data " + data.path());
  shell.expect("Round 1");
  shell.send("\032");
  shell.expect("Stopped");
  CHECK_FALSE(shell.shows("Round 1"));
  CHECK(shell.output().find("?2004l", shell.output().rfind("?2004h")) != std::string::npos);
  shell.enter("fg");
  shell.expect("Round 1");
  shell.enter("n10-m9");
  CHECK(shell.waitFor("1. G n10-m9"));
  CHECK(shell.output().rfind("?1002h") > shell.output().rfind("?1002l"));
  CHECK(shell.output().rfind("?2004h") > shell.output().rfind("?2004l"));
}

TEST_CASE("the game is played on known, unknown and poor terminals") {
  const std::string name =
      GENERATE("xterm-kitty", "xterm-ghostty", "no-such-terminal", "vt100", "linux", "screen", "xterm");
  INFO(name);
  Program game(Program::kTwoPeople, {"TERM=" + name});
  game.steerTo("e5");
  game.send("\033[D");
  CHECK(game.selects("e3"));
  game.enter("g5-h7\b6");
  CHECK(game.waitFor("1. B g5-h6"));
}

TEST_CASE("a dumb terminal, or none, gets the plain mode") {
  Program game(Program::kTwoPeople, {GENERATE("TERM=dumb", "TERM")});
  game.enter("g5-h6");
  game.expect("a step forward");
  CHECK(game.output().find('\033') == std::string::npos);
}

TEST_CASE("output is ASCII unless the locale is UTF-8, installed or not") {
  const std::string words = "play --who human:Zoë,human:星";
  CHECK_FALSE(isAscii(Program(words, {"LANG=xx_XX.UTF-8"}).output()));
  CHECK(isAscii(Program(words, {"LANG=C"}).output()));
  CHECK(isAscii(Program(words + " --ascii").output()));
  CHECK(Program(words).shows("Zoë"));
}

TEST_CASE("everything but people's own text is ASCII, so no terminal shears the star") {
  Program game("play --rules xt --players 6");
  game.send(keys::kEnter + "?");
  game.expect("side points");
  CHECK(isAscii(game.output()));
}

TEST_CASE("a name is cut by its width, and its control characters never reach the screen") {
  std::string name = "\033]0;x\a";
  for (int count = 0; count < 30; ++count) name += "星";
  const Program game("play --who human:" + name + ",human");
  CHECK(game.output().find("\033]0;x") == std::string::npos);
  CHECK(game.cell(2, 79).chars[0] == '0');
  CHECK(game.line(2).ends_with(" 120"));
}

TEST_CASE("the star follows the window, whatever LINES and COLUMNS say") {
  Program game(Program::kTwoPeople, {"LINES=50", "COLUMNS=132"});
  CHECK(game.at(readHole("m25")) == 'Y');
  game.resize(40, 24);
  CHECK(game.waitUntil([&] { return game.cell(7, 5).chars[0] == 'B' && game.cell(14, 28).chars[0] == 'Y'; }));
  game.resize(20, 10);
  game.expect("30x20");
  game.resize(1, 1);
  game.enter("g5-h6");
  game.resize(140, 42);
  game.expect(" 1       3       5 ");
  game.resize(80, 24);
  CHECK(game.waitUntil([&] { return game.at(readHole("h6")) == 'B' && game.line(23).ends_with("help"); }));
}

TEST_CASE("the keypad types digits, whatever the terminal's description calls its keys") {
  Program game(Program::kTwoPeople, {GENERATE("TERM=xterm-256color", "TERM=vt100", "TERM=tmux-256color")});
  game.send("z");
  for (char key = 'p'; key <= 'y'; ++key) game.send(std::string("\033O") + key);
  CHECK(game.waitFor("> z0123456789"));
}

TEST_CASE("a click in column 95 is no Backspace, and drags and long reports are asked for") {
  Program game(Program::kTwoPeople, {"TERM=tmux-256color"}, 120, 40);
  game.send("zz\033[M \x7f!\033[M#\x7f!y");
  CHECK(game.waitFor("> zzy"));
  CHECK_THAT(game.output(), says("?1002h") && says("?1006h"));
}

TEST_CASE("a signal is heard during a flood of input") {
  Program game;
  const std::string flood(1024, '\t');
  for (int burst = 0; burst < 8; ++burst) game.send(flood);
  game.kill(SIGTERM);
  CHECK(game.waitUntil([&] {
    game.sendWhatFits(flood);
    return game.hasEnded();
  }));
  CHECK(game.waitForExit() == 128 + SIGTERM);
}

TEST_CASE("a long paste is read to its end with no further key") {
  Program game;
  for (int count = 0; count < 500; ++count) game.send("z\b");
  game.send("zebra");
  CHECK(game.waitFor("> zebra"));
}

TEST_CASE("Esc alone is acted on without another key, and U+0103 is a letter") {
  Program game;
  game.send("ă");
  game.expect("> ă");
  game.send(keys::kEscape);
  CHECK(game.waitUntil([&] { return game.line(22).empty(); }));
}

TEST_CASE("without colour, goals and closed points have marks") {
  const Program game("play --rules xt --players 1", {GENERATE("NO_COLOR=1", "TERM=vt100")});
  CHECK(game.at(readHole("a13")) == '+');
  CHECK(game.at(readHole("e1")) == '-');
  const VTermScreenCell piece = game.cell(18, 28);
  CHECK(VTERM_COLOR_IS_DEFAULT_BG(&piece.bg));
}

TEST_CASE("the user's background is kept") {
  const Program game;
  for (const VTermScreenCell& cell : {game.cell(0, 1), game.cell(2, 8), game.cell(22, 70)})
    CHECK(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
}

TEST_CASE("every theme gives each colour a look of its own, within the terminal's colours") {
  for (const ThemeName name : {ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind}) {
    for (const int colours : {8, 16, 256}) {
      std::set<int> papers;
      for (const Colour colour : kColours) {
        const Style style = Theme(name, colours).piece(colour);
        papers.insert(style.background);
        CHECK(style.foreground != style.background);
        CHECK(std::max({style.foreground, style.background, Theme(name, colours).tint(colour).foreground}) <
              colours);
      }
      CHECK(papers.size() == kColours.size());
    }
  }
}

TEST_CASE("a crowded board at 80x24 is drawn in under 8 KiB, for the sake of slow links") {
  const Scratch folder;
  writeFileAtomically(folder / "game.txt", middleGameForSix());
  CHECK(Program("resume " + folder / "game.txt").output().size() < 8192);
}

TEST_CASE("an idle game writes nothing") {
  Program game;
  game.send("z");
  game.expect("> z");
  REQUIRE(game.waitUntil([&] { return game.cursor().row == 22 && game.cursor().col == 4; }));
  CHECK_FALSE(game.readFor(Milliseconds(300)));
}
