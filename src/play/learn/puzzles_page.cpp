#include "play/learn/puzzles_page.h"

#include <fmt/core.h>

#include <algorithm>

#include "play/board/star.h"
#include "play/learn/achievements.h"
#include "play/learn/puzzle_page.h"
#include "play/learn/solitaire_page.h"
#include "play/review/mistakes_page.h"
#include "text/words.h"

namespace sternhalma {
namespace {

MenuItem puzzleItem(Session& session, int index, std::string label, bool solved) {
  const Puzzle& puzzle = allPuzzles()[index];
  return {.label = std::move(label),
          .description = fmt::format("{}: {}", puzzle.title(), puzzle.exercise.task()),
          .choose = [&session, index] { session.open<PuzzlePage>(index); },
          .value = solved ? "solved" : "",
          .preview = [&puzzle] { return starOf(Game(puzzle.exercise.setup)); }};
}

/// The puzzles of one grade.
class GradePage final : public Menu {
 public:
  GradePage(Session& session, int grade) : Menu(session), grade_(grade) {}

 private:
  std::string title() const override { return capitalised(fmt::format("{} puzzles", kGrades[grade_])); }

  std::vector<MenuItem> items() override {
    const Achievements done(session().userData());
    std::vector<MenuItem> items;
    for (int index = 0; index < std::ssize(allPuzzles()); ++index) {
      const Puzzle& puzzle = allPuzzles()[index];
      if (puzzle.grade != grade_) continue;
      const std::string label =
          isPlain() ? puzzle.kind() : fmt::format("{:>2} {}", puzzle.number, puzzle.kind());
      items.push_back(puzzleItem(session(), index, label, done.hasSolved(index)));
    }
    return items;
  }

  int grade_;
};

}  // namespace

std::vector<Text> PuzzlesPage::introduction() const {
  return {{fmt::format("Longest chains, quickest finishes and biggest captures. {} of {} solved.",
                       Achievements(session().userData()).puzzlesSolved(), allPuzzles().size())}};
}

std::vector<MenuItem> PuzzlesPage::items() {
  const Achievements done(session().userData());
  std::vector<MenuItem> items;
  if (const auto next = done.nextPuzzle())
    items.push_back(puzzleItem(session(), *next, "Next puzzle", false));
  items.push_back(
      puzzleItem(session(), Achievements::todaysPuzzle(), "Puzzle of the day", done.hasSolvedToday()));
  items.push_back({.label = "Solitaire challenge",
                   .description = "Cross the empty board in as few moves as you can. " +
                                  solitaireRecord(session().userData()),
                   .choose = [this] { session().open<SolitairePage>(); },
                   .value = done.bestSolitaire() ? fmt::format("best {}", *done.bestSolitaire()) : "",
                   .preview =
                       [] {
                         return starOf(Game({Rules(), *Seats::standard(1, 1)}));
                       }});
  for (int grade = 0; grade < std::ssize(kGrades); ++grade) {
    const auto count = std::count_if(allPuzzles().begin(), allPuzzles().end(),
                                     [grade](const Puzzle& puzzle) { return puzzle.grade == grade; });
    items.push_back({.label = capitalised(std::string(kGrades[grade])),
                     .description = fmt::format("Choose among the {} puzzles.", kGrades[grade]),
                     .choose = [this, grade] { session().open<GradePage>(grade); },
                     .value = fmt::format("{} of {}", done.puzzlesSolved(grade), count),
                     .startsGroup = grade == 0});
  }
  items.push_back(mistakesItem(session()));
  return items;
}

}  // namespace sternhalma
