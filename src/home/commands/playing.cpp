// The commands that open a page.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text/words.h"
#include "coach/pages/learn/achievements.h"
#include "coach/pages/pages.h"
#include "coach/teach/findings.h"
#include "computer/arena/protocol.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "home/commands/commands.h"
#include "home/commands/options.h"
#include "home/game/friends.h"
#include "home/game/pages.h"
#include "home/menus/draft.h"
#include "home/menus/pages.h"
#include "terminal/shell/shell.h"

namespace sternhalma::home {

using namespace store;
using namespace terminal;
using namespace coach;

namespace {

std::vector<std::string> lessonNames() { return mapped(allLessons(), &Lesson::name); }

int readLesson(const std::string& name) {
  for (int index = 0; index < std::ssize(allLessons()); ++index) {
    if (allLessons()[index].name == foldedWord(name) || std::to_string(index + 1) == foldedWord(name))
      return index;
  }
  cannotRead("{text} is not a lesson; give 1 to {last}, or {names}", inQuotes(name), allLessons().size(),
             alternatives(lessonNames()));
}

std::vector<std::string> puzzleNames() {
  std::vector<std::string> names{"daily", "solitaire", "mistakes"};
  for (const Puzzle& puzzle : allPuzzles()) names.push_back(puzzle.name());
  return names;
}

const Puzzle& readPuzzle(const std::string& name) {
  if (name == "daily") return todaysPuzzle();
  if (const Puzzle* puzzle = puzzleNamed(name)) return *puzzle;
  throw UsageError(
      tr("{text} is not a puzzle; give daily, solitaire, mistakes, or a name from the lists, such as hard-7",
         inQuotes(name)));
}

const Flag kVersion{"--version", Phrase("Print the version")};
const Flag kExport{"--export", Phrase("Print the record with the comments, and do no more")};
const Flag kEverybodysMistakes{"--everybody", Phrase("Comment on the computer's moves too")};
const Parameter kSeed{"--seed N", between(0, computer::kLargestSeed),
                      Phrase("Makes the computers repeat their moves")};
const Parameter kStoredOrFile{"[ID or FILE]", asTyped};
const Parameter kLesson{"[LESSON]", readLesson, Phrase("A lesson's number or name; by default the list"),
                        lessonNames};
const Parameter kPuzzle{"[PUZZLE]", foldedWord,
                        Phrase("daily, solitaire, mistakes, or a name such as hard-7"), puzzleNames};

std::string examples() {
  return fmt::format(R"({}
  sternhalma                              {}
  sternhalma play --who human:Ada,computer:5
  sternhalma play --rules hop-across --players 4 --colour blue
  sternhalma play --rules capture,chain=no --who human,human,human
  sternhalma export > game.txt
  sternhalma replay game.txt --json

{})",
                     tr("Examples:"),
                     // Translators: at most 38 columns.
                     tr("The start screen; Enter starts a game"),
                     tr("`sternhalma COMMAND --help` lists a command's options."));
}

std::uint64_t seedOf(const Request& request) { return request[kSeed].value_or(freshSeed()); }

void checkNoPosition(const Request& request) {
  if (setupChoice(request).position)
    throw UsageError(tr("a stored game has its own start; give either its ID or --position"));
}

void startScreen(Request& request) {
  if (request.has(kVersion)) return request.say("sternhalma " STERNHALMA_VERSION);
  request.open([](Session& session) { openStartPage(session); });
}

void play(Request& request) {
  if (friendsHook) friendsHook->given = request;
  const Setup setup = settle(setupChoice(request));
  std::vector<Player> players = playersOf(request, setup.seats);
  request.open([&](Session& session) {
    if (!request.has(whoOption()))
      std::ranges::replace(players, Player::human(), usualHuman(session.userData()));
    openLocalGame(session, newRecord(setup, players), seedOf(request));
  });
}

void resume(Request& request) {
  if (friendsHook) friendsHook->given = request;
  const std::optional<std::string> which = request[kStoredOrFile];
  if (!which && setupChoice(request).position)
    throw UsageError(
        tr("--position needs a record to go with it; `sternhalma play --position` starts there"));
  request.open([&](Session& session) {
    if (!which) {
      const auto game = latestUnfinishedGame(session.store().database());
      if (!game)
        refuse("there is no unfinished game in {directory}; `sternhalma play` starts one",
               session.store().directory());
      openStored(session, game->id, seedOf(request));
    } else if (const auto id = storedGameNamed(session.store(), *which)) {
      openStored(session, *id, seedOf(request));
    } else {
      Record record = loadRecord(request, *which, {setupChoice(request)});
      if (request.has(whoOption())) record.players = playersOf(request, record.game.seats());
      openLocalGame(session, record, seedOf(request));
    }
  });
}

std::pair<Record, ReviewOptions> gameToReview(const Request& request) {
  const std::optional<std::string> which = request[kStoredOrFile];
  const SetupChoice choice = setupChoice(request);
  if (!which && choice.position) return {Record{Game(settle(choice))}, {.isImported = true}};
  const std::optional<GameId> id =
      which ? storedGameNamed(request.store(), *which) : newestGame(request.store());
  if (!id) return {loadRecord(request, *which, {choice, Player::human()}), {.isImported = true}};
  checkNoPosition(request);
  return {storedGame(request.store(), *id).record(),
          {.isImported = isImported(request.store().database(), *id)}};
}

void review(Request& request) {
  const bool isJson = request.has(kJsonOption);
  if (isJson && request.has(kExport)) throw UsageError(tr("give either --json or --export"));
  if (isJson || request.has(kExport)) {
    Findings findings(gameToReview(request).first);
    findings.showsEverybody = request.has(kEverybodysMistakes);
    for (int ply = 0; ply < findings.plies(); ++ply) findings.add(examinePosition(findings.record(), ply));
    return fmt::print("{}",
                      isJson ? findings.asJson() + '\n' : toText(findings.annotated(), notationOf(request)));
  }
  request.open([&](Session& session) {
    auto [record, options] = gameToReview(request);
    options.showsEverybody = request.has(kEverybodysMistakes);
    openReview(session, record, localStarter(session), options);
  });
}

void analyse(Request& request) {
  const std::optional<std::string> which = request[kStoredOrFile];
  const std::optional<GameId> id = which ? storedGameNamed(request.store(), *which) : std::nullopt;
  if (id) checkNoPosition(request);
  const std::optional<Journal> stored = id ? std::optional(storedGame(request.store(), *id)) : std::nullopt;
  const auto record = [&] {
    return stored  ? stored->record()
           : which ? loadRecord(request, *which, {setupChoice(request), Player::human()})
                   : newStudy(settle(setupChoice(request)));
  };
  if (nodesForLines(request)) return printBestLines(request, record().game);
  request.open([&](Session& session) {
    if (stored && stored->studyName()) return openStudy(session, *id, localStarter(session));
    openAnalysis(session, record(), localStarter(session), {.storesAtOnce = which && !stored});
  });
}

void learn(Request& request) {
  request.open([&](Session& session) {
    openLessonList(session);
    if (const auto lesson = request[kLesson]) openLesson(session, *lesson);
  });
}

void puzzles(Request& request) {
  const std::optional<std::string> name = request[kPuzzle];
  request.open([&](Session& session) {
    openPuzzleList(session);
    if (name == "solitaire") {
      openSolitaire(session);
    } else if (name == "mistakes") {
      openMistakes(session);
    } else if (name) {
      openPuzzle(session, readPuzzle(*name));
    }
  });
}

void progress(Request& request) {
  request.open([](Session& session) { openProgress(session, kKeyboard, localStarter(session)); });
}

}  // namespace

void addPlayingCommands(Actions& actions) {
  const Parameters onScreen = screenOptions() + Parameters{kDataOption};
  const Parameters fromRecord = gameOptions() + recordOptions() + onScreen;
  const Parameters who =
      friendsHook
          ? Parameters{whoOption(Phrase(
                "For each seat: human[:NAME], friend[:NAME], computer[:0.1-6|auto] or engine:COMMAND"))} +
                friendsHook->options
          : Parameters{
                whoOption(Phrase("For each seat: human[:NAME], computer[:0.1-6|auto] or engine:COMMAND"))};
  actions
      .add("", onScreen + Parameters{kVersion}, tr("Sternhalma: Chinese Checkers in a terminal"), startScreen)
      .explained(examples);
  actions.add("play", gameOptions() + who + Parameters{kSeed} + onScreen,
              tr("Start a game, going straight to the board"), play);
  actions
      .add("resume", Parameters{kStoredOrFile} + who + Parameters{kSeed} + fromRecord,
           tr("Continue a stored game, by default the latest unfinished one, or a record"), resume)
      .explained([] {
        return tr(
            "--who and the options that describe a game apply only to a record.\nIts own tags win over the latter.");
      });
  actions.add("review", Parameters{kStoredOrFile, kExport, kJsonOption, kEverybodysMistakes} + fromRecord,
              tr("Step through a game, by default the newest, with the computer's comments"), review);
  actions
      .add("analyse", Parameters{kStoredOrFile} + linesOptions() + fromRecord,
           tr("Move for every side, with the engine's lines and variations; also spelt analyze"), analyse)
      .alsoCalled("analyze");
  actions
      .add("learn", Parameters{kLesson} + onScreen, tr("Learn to play, in short lessons on the board"), learn)
      .explained(
          [] { return joined(wrapped(tr("A lesson is {names}.", alternatives(lessonNames())), 80), "\n"); });
  actions.add("puzzles", Parameters{kPuzzle} + onScreen, tr("Solve puzzles, or take the solitaire challenge"),
              puzzles);
  actions.add("progress", onScreen, tr("Show everybody's level over time, and the scoreboard"), progress);
}

}  // namespace sternhalma::home
