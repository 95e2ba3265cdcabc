// The real program, with one more language: `xx` is 40% longer than English, and has no English letter.

#include <regex>

#include "base/os/files.h"
#include "support/catch.h"
#include "support/program.h"

namespace sternhalma {
namespace {

/// Names are the same in every language.
const std::vector<std::string> kUntranslated = wordsOf("Sternhalma Ada Bo");

std::vector<std::string> englishWordsOn(const std::string& screen) {
  static const std::regex kWord("[A-Za-z]{2,}");
  std::vector<std::string> words(std::sregex_token_iterator(screen.begin(), screen.end(), kWord), {});
  std::erase_if(words, [](const std::string& word) { return std::ranges::count(kUntranslated, word) > 0; });
  return words;
}

/// A text that was cut ends in two dots, where an ellipsis has three.
bool showsCutText(const std::string& screen) {
  static const std::regex kCut("[^ -~\n][ ,:]?\\.\\.(?!\\.)");
  return std::regex_search(screen, kCut);
}

Launch madeUp(const std::string& words, const Scratch& data, std::vector<std::string> environment) {
  return {wordsOf(words + " --data " + data.path()), std::move(environment), MADE_UP_PROGRAM};
}

}  // namespace

TEST_CASE("in a longer language, the main pages show no English and cut nothing off") {
  const auto [columns, rows] = GENERATE(std::pair{80, 24}, std::pair{45, 30});
  // Each page is reached by a command, and then by these lines at the prompt. A number picks a menu's item.
  const auto [words, lines] = GENERATE(table<std::string, std::string>({{"", ""},
                                                                        {"", "3"},
                                                                        {"learn", ""},
                                                                        {"learn steps", ""},
                                                                        {"puzzles", ""},
                                                                        {"puzzles easy-2", ""},
                                                                        {"progress", ""},
                                                                        {"analyse", ""},
                                                                        {Program::kTwoPeople, "g5-h6"},
                                                                        {Program::kTwoPeople, "g5-g9"},
                                                                        {Program::kTwoPeople, "settings"}}));
  const Scratch data;
  PseudoTerminal program(madeUp(words + " --no-animation", data, {"LANG=xx_XX.UTF-8"}), columns, rows);
  program.expect("ĥ");
  for (const std::string& line : wordsOf(lines)) {
    const std::string before = program.screen();
    program.enter(line);
    REQUIRE(program.waitUntil([&] { return program.screen() != before && !program.shows("> " + line); }));
    program.finishFrame();
  }
  INFO(program.screen());
  const std::vector<std::string> english = englishWordsOn(program.screen());
  CAPTURE(english);
  CHECK(english.empty());
  // The title, in the first line, gives way to what stands at its right.
  CHECK_FALSE(showsCutText(program.screen().substr(program.screen().find('\n'))));
}

TEST_CASE("the option wins over the setting, and the setting over the locale") {
  const Scratch data;
  const auto speaksEnglish = [&](const std::string& words, const std::string& input = "") {
    const std::string output = run(madeUp(words, data, {}), input).out;
    REQUIRE_FALSE(output.empty());
    return output.substr(output.rfind('\n', output.size() - 2) + 1).find("á") == std::string::npos;
  };
  CHECK(speaksEnglish("--plain"));
  CHECK_FALSE(speaksEnglish("--plain --language xx"));
  CHECK_FALSE(speaksEnglish("--plain --language en", "settings\nlanguage éññ\nback\n"));
  CHECK_FALSE(speaksEnglish("--plain"));
  CHECK_FALSE(speaksEnglish("games"));
  CHECK(speaksEnglish("--plain --language en"));
  CHECK(runSternhalma({"--language", "xx"}).status == 2);
}

TEST_CASE("output is English where the language cannot be shown, or is for a program") {
  const Scratch data;
  const auto helpWith = [&](const std::string& words, std::vector<std::string> environment) {
    environment.emplace_back("LANGUAGE=xx");
    return run(madeUp(words + " --help", data, environment)).out;
  };
  CHECK_THAT(helpWith("play", {}), !says("Usage") && !says("Options") && !says("Start a game"));
  CHECK_THAT(helpWith("", {}), !says("COMMAND") && !says("FILE") && !says(" or ") && !says("DIR"));
  CHECK_THAT(helpWith("play", {"LANG=C"}), says("Usage") && says("Start a game"));
  CHECK_THAT(helpWith("play --ascii", {}), says("Usage"));
  CHECK_THAT(helpWith("play --language zh", {"TERM=linux"}), says("Usage"));
  CHECK_THAT(helpWith("games --json", {}), says("Usage"));
  CHECK_THAT(helpWith("match", {}), says("Usage"));
  CHECK(run(madeUp("manual", data, {"LANGUAGE=xx"})).out == runSternhalma({"manual"}).out);
}

TEST_CASE("a match is in English, also where it shares its sentences with the game") {
  const auto match = [](const std::string& words) {
    return run({wordsOf("match " + words), {"LANGUAGE=xx"}, MADE_UP_PROGRAM});
  };
  CHECK_THAT(match("--who computer,computer --rules chess").err, says("is not a game") && says("Try `"));
  const Outcome played = match("--who computer:1,computer:1 --games 2");
  CHECK_THAT(played.out + played.err, says("Game 2") && !says("é") && !says("ó"));
}

TEST_CASE("a guide stays on when the language changes") {
  const Scratch data;
  run(madeUp("play --who human,human --plain --language xx", data, {}), "guide\ng5-h6\n");
  CHECK_THAT(run(madeUp("resume --plain", data, {}), "guide green\n").out, says("Green has no guide now"));
}

TEST_CASE("the prompt takes the letters of every language") {
  Program game;
  game.send("zäñ汉字" + keys::kBackspace + keys::kLeft + "ü");
  game.expect("> zäñü汉");
  CHECK(game.cursor().col == 7);
}

}  // namespace sternhalma
