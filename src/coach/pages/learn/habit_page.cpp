#include "coach/pages/learn/habit_page.h"

#include <algorithm>

#include "coach/pages/pages.h"
#include "coach/teach/findings.h"
#include "game/notation/errors.h"
#include "terminal/page/board/star.h"
#include "terminal/page/menu.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

class HabitPage final : public Menu {
 public:
  HabitPage(Session& session, std::vector<Text> introduction, std::vector<const Habit*> habits)
      : Menu(session), introduction_(std::move(introduction)), habits_(std::move(habits)) {}

 private:
  std::string title() const override { return tr("A habit to break"); }
  std::vector<Text> introduction() const override { return introduction_; }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> items;
    for (const Habit* habit : habits_) {
      const auto lesson = std::ranges::find(allLessons(), habit->lesson, &Lesson::name);
      items.push_back({.label = tr("Lesson: {title}", lessonText(lesson->title)),
                       .description = lessonText(lesson->about),
                       .choose = [this, index = static_cast<int>(
                                            lesson - allLessons().begin())] { openLesson(session(), index); },
                       .preview = [lesson] { return starOf(Game(lesson->steps.front().exercise.setup)); },
                       .startsGroup = !items.empty()});
      items.push_back(puzzlesItem(session(), habit->puzzles));
      items.back().label = tr("Puzzles: {kind}", items.back().label);
    }
    return items;
  }

  std::vector<Text> introduction_;
  std::vector<const Habit*> habits_;
};

/// Each game comes with the seat whose moves are to be reviewed.
using GamesToReview = std::vector<std::pair<Record, int>>;

HabitTally reviewGames(const GamesToReview& games, const ThinkingGate& gate, const std::atomic<bool>& stop) {
  // The limit keeps the wait short even if the games are very long.
  constexpr int kMostMoves = 400;
  HabitTally tally;
  int reviewed = 0;
  for (const auto& [record, seat] : games) {
    Findings findings(record);
    for (const int ply : findings.movesOf({seat})) {
      if (stop || ++reviewed > kMostMoves) break;
      const Descriptor place = gate(stop);
      const Game game = findings.gameAt(ply);
      const computer::MoveAnalysis analysis =
          computer::analyseMove(game, record.game.history()[ply].move, &stop);
      findings.add({.position = ply, .analysis = analysis, .reason = reasonFor(game, analysis)});
    }
    findings.addHabits(tally, seat);
  }
  return tally;
}

}  // namespace

void openHabits(Session& session, std::vector<Text> introduction, std::vector<const Habit*> habits) {
  session.open<HabitPage>(std::move(introduction), std::move(habits));
}

void HabitSearch::start(const std::vector<ScoreSheet>& results, const std::string& person, GameKind kind) {
  constexpr std::size_t kMostGames = 5;
  work_.cancel();
  habit_ = nullptr;
  games_ = 0;
  person_ = person;
  ThinkingGate gate;
  try {
    gate = session_.thinkingGate();
  } catch (const Refused&) {
    return;  // The engine is closed to a visitor who has a rated game in progress.
  }
  GamesToReview games;
  for (auto sheet = results.rbegin(); sheet != results.rend() && games.size() < kMostGames; ++sheet) {
    const auto own = std::ranges::find_if(sheet->lines, [&](const ScoreSheet::Line& line) {
      return sheet->countsFor(line) && personKey(*line.person) == personKey(person);
    });
    if (own == sheet->lines.end() || kindOf(sheet->rules) != kind) continue;
    if (const std::optional<Journal> journal = store::loadGame(session_.store().database(), sheet->game))
      games.emplace_back(journal->record(), own - sheet->lines.begin());
  }
  games_ = static_cast<int>(games.size());
  if (games_ > 0)
    work_.start([games, gate](const std::atomic<bool>& stop) { return reviewGames(games, gate, stop); });
}

bool HabitSearch::update() {
  const std::optional<HabitTally> tally = work_.take();
  if (const auto worst = tally ? tally->costliest() : std::nullopt) habit_ = worst->habit;
  return tally.has_value();
}

std::string HabitSearch::inWords() const {
  if (games_ == 0) return "";
  if (isRunning())
    return trn("Looking for a habit in the last game...", "Looking for a habit in the last {count} games...",
               games_);
  if (habit_ == nullptr)
    return trn("No bad habit shows in the last game.", "No bad habit shows in the last {count} games.",
               games_);
  if (person_.empty())
    return trn("Costliest habit in the last game: {habit}.",
               "Costliest habit in the last {count} games: {habit}.", games_, tr(habit_->name));
  return trn("{name}'s costliest habit in the last game: {habit}.",
             "{name}'s costliest habit in the last {count} games: {habit}.", games_, person_,
             tr(habit_->name));
}

}  // namespace sternhalma::coach
