#include "coach/pages/learn/achievements.h"

#include <algorithm>
#include <climits>

#include "base/os/clock.h"
#include "base/text/language.h"
#include "base/text/ranges.h"

namespace sternhalma::coach {
namespace {

std::string todaysDate() { return formatTime(wallTime(), "%Y-%m-%d"); }

}  // namespace

const Puzzle& todaysPuzzle() { return puzzleOfTheDay(todaysDate()); }

int Achievements::lessonsLearned() const {
  int count = 0;
  for (int lesson = 0; lesson < std::ssize(allLessons()); ++lesson) count += hasLearned(lesson) ? 1 : 0;
  return count;
}

std::optional<int> Achievements::nextLesson() const {
  return firstIndexWhere(static_cast<int>(allLessons().size()),
                         [this](int lesson) { return !hasLearned(lesson); });
}

bool Achievements::hasSolvedToday() const { return userData_.get(keyOf(todaysPuzzle())) == todaysDate(); }

void Achievements::noteSolved(const Puzzle& puzzle) { userData_.set(keyOf(puzzle), todaysDate()); }

int Achievements::puzzlesSolved(std::optional<int> list) const {
  return std::ranges::count_if(allPuzzles(), [&](const Puzzle& puzzle) {
    return (!list || puzzle.list() == *list) && hasSolved(puzzle);
  });
}

const Puzzle* Achievements::nextPuzzle() const {
  for (const Puzzle& puzzle : allPuzzles()) {
    if (!hasSolved(puzzle)) return &puzzle;
  }
  return nullptr;
}

const Puzzle& Achievements::puzzleAfter(const Puzzle& puzzle, std::optional<Aim> kind) const {
  const std::vector<Puzzle>& all = allPuzzles();
  const std::size_t following = &puzzle - all.data() + 1;
  const Puzzle* solved = nullptr;
  for (std::size_t index = following; index < following + all.size(); ++index) {
    const Puzzle& next = all[index % all.size()];
    if (kind && next.exercise.aim != *kind) continue;
    if (!hasSolved(next)) return next;
    if (solved == nullptr) solved = &next;
  }
  return solved != nullptr ? *solved : puzzle;
}

bool Achievements::noteSolitaire(int moves) {
  userData_.synchronise();
  const bool isBest = moves < bestSolitaire().value_or(INT_MAX);
  userData_.change([moves](store::Remembered& all) { all.noteSolitaire(moves); });
  return isBest;
}

std::string Achievements::solitaireRecord() const {
  const std::optional<int> best = bestSolitaire();
  // Translators: Par is the fewest moves in which the solitaire challenge can be done.
  return best ? tr("Par is {par}. Your best is {best}.", kSolitairePar, *best)
              : tr("Par is {par}. You have not finished it yet.", kSolitairePar);
}

}  // namespace sternhalma::coach
