#include "play/learn/progress_page.h"

#include <fmt/core.h>

#include "play/learn/achievements.h"
#include "play/learn/lessons_page.h"
#include "play/learn/puzzles_page.h"
#include "play/learn/solitaire_page.h"
#include "play/menus/draft.h"

namespace sternhalma {
namespace {

std::string tallyInWords(const Progress::Tally& tally) {
  if (tally.played() == 0) return "no games";
  return fmt::format("won {}, {}lost {}", tally.won,
                     tally.tied > 0 ? fmt::format("tied {}, ", tally.tied) : "", tally.lost);
}

}  // namespace

std::vector<Text> ProgressPage::introduction() const {
  const Achievements done(session().userData());
  return {{fmt::format("Lessons: {} of {}. Puzzles: {} of {}.", done.lessonsLearned(), allLessons().size(),
                       done.puzzlesSolved(), allPuzzles().size())},
          {"Solitaire challenge. " + solitaireRecord(session().userData())},
          {progress_.advice().reason, Tone::Strong}};
}

std::vector<MenuItem> ProgressPage::items() {
  progress_ = {};
  std::vector<GameSummary> games;
  guarded([&] { games = games_(); });
  for (auto game = games.rbegin(); game != games.rend(); ++game) progress_.add(game->players, game->places);

  const int next = progress_.advice().level;
  std::vector<MenuItem> items{{fmt::format("Play level {} next", next),
                               fmt::format("A classic game. {}: {}", levelName(next), levelDescription(next)),
                               [this, next] { play(next); }}};
  for (int level = 1; level <= kTopLevel.whole(); ++level) {
    items.push_back({.label = fmt::format("Level {}, {}", level, levelName(level)),
                     .description = std::string(levelDescription(level)),
                     .choose = [this, level] { play(level); },
                     .value = tallyInWords(progress_.against(level)),
                     .startsGroup = level == 1});
  }
  return items;
}

void ProgressPage::play(int level) {
  start_(newRecord(settle({}), {usualHuman(session().userData()), Player::computer(level)}));
}

std::vector<MenuItem> learningItems(Session& session, const OwnGames& games, const GameStarter& start) {
  return {{.label = "Learn",
           .description = "Short lessons on the real board, from the first step to ladders.",
           .choose = [&session] { session.open<LessonsPage>(); },
           .startsGroup = true},
          {"Puzzles", "Graded puzzles, the puzzle of the day and the solitaire challenge.",
           [&session] { session.open<PuzzlesPage>(); }},
          {"Progress", "Your results against each level, and which to play next.",
           [&session, games, start] { session.open<ProgressPage>(games, start); }}};
}

}  // namespace sternhalma
