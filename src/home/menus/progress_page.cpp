#include <tuple>
#include <utility>

#include "base/text/words.h"
#include "coach/pages/learn/achievements.h"
#include "coach/pages/learn/habit_page.h"
#include "coach/pages/pages.h"
#include "coach/pages/review/review_text.h"
#include "coach/teach/progress.h"
#include "game/notation/rules_text.h"
#include "game/table/table.h"
#include "home/game/level_text.h"
#include "home/menus/draft.h"
#include "home/menus/pages.h"
#include "store/games.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/menu.h"
#include "terminal/page/session.h"

namespace sternhalma::home {

using namespace terminal;
using namespace coach;

namespace {

std::string tallyInWords(const Tally& tally) {
  if (tally.played() == 0) return "";
  std::vector<std::string> parts{tr("won {games}", tally.won), tr("lost {games}", tally.lost)};
  if (tally.tied > 0) parts.insert(parts.begin() + 1, tr("tied {games}", tally.tied));
  if (tally.helped > 0) parts.push_back(tr("helped {games}", tally.helped));
  return clauses(parts);
}

Preset presetOf(GameKind kind) {
  return std::array{Preset::Classic, Preset::HopAcross, Preset::Capture}[static_cast<int>(kind)];
}

std::string nameOrYou(const std::string& name) { return name.empty() ? tr("You") : name; }

/// Lists the latest levels, for somebody who cannot see the graph.
std::string levelsInWords(const std::vector<Level>& levels) {
  constexpr std::size_t kMostSaid = 8;
  std::vector<std::string> said;
  for (std::size_t game = levels.size() - std::min(kMostSaid, levels.size()); game < levels.size(); ++game)
    said.push_back(toText(levels[game]));
  return levels.size() > kMostSaid ? tr("Level after the latest games: {levels}.", withCommas(said))
                                   : tr("Level after each game: {levels}.", withCommas(said));
}

/// Returns the player who stands for `owner` on the scoreboard. A visitor is listed with an empty name.
Player ownPlayer(Session& session, PersonId owner) {
  return owner == kKeyboard ? usualHuman(session.userData()) : Player::human();
}

/// Shows the scoreboard of everybody at this keyboard, or of one visitor. It also shows the selected person's
/// level over time, and their results against each computer level.
class ProgressPage final : public Menu {
 public:
  ProgressPage(Session& session, PersonId owner, GameStarter start)
      : Menu(session), owner_(owner), start_(std::move(start)), habits_(session) {}

  void tend() override { revision_ += habits_.update() ? 1 : 0; }
  /// In the plain mode, input waits for the habit, so that a script always gets the same lines.
  bool isBusy() const override { return isPlain() && habits_.isRunning(); }

 private:
  std::string title() const override { return tr("Progress"); }

  std::vector<Text> introduction() const override {
    const Achievements done(session().userData());
    std::vector<Text> lines{
        {tr("Lessons: {learned} of {lessons}. Puzzles: {solved} of {puzzles}.", done.lessonsLearned(),
            allLessons().size(), done.puzzlesSolved(), allPuzzles().size())},
        {sentences({tr("Solitaire challenge."), done.solitaireRecord()})}};
    if (!habits_.inWords().empty()) lines.push_back({habits_.inWords()});
    return lines;
  }

  int revision() const override { return revision_; }

  void speakChanges() override {
    if (std::exchange(revisionTold_, revision_) == revision_) return;
    refresh();
    speak(habits_.inWords());
    if (habits_.habit() != nullptr) speak(tr("Type habit for its lesson and puzzles."));
  }

  std::vector<MenuItem> items() override {
    load();
    const auto kinds = mapped(kGameKinds, [](GameKind kind) { return titleOf(presetOf(kind)); });
    std::vector<MenuItem> items{
        playItem(),
        pickItem(tr("Game"), tr("Everybody has a level for each game. X.T. Checkers counts as Classic."),
                 kinds, static_cast<int>(kind_), [this](int index) { kind_ = kGameKinds[index]; })};
    for (const GameKind kind : kGameKinds) items.back().synonyms.push_back(nameOf(presetOf(kind)));
    const std::size_t firstPerson = items.size();
    for (const PersonalProgress& person : progress_.scoreboard(kind_)) {
      // On a host, list only the visitor, whose entry has an empty name. An opponent's entry would be
      // incomplete, as it counts only games against this visitor.
      if (owner_ != kKeyboard && !person.name.empty()) continue;
      items.push_back(personItem(person));
      items.back().startsGroup = items.size() == firstPerson + 1;
    }
    items.push_back(levelItem(Strength().nearestLevel()));
    items.back().startsGroup = true;
    for (int level = 1; level <= kTopLevel.whole(); ++level) items.push_back(levelItem(level));
    if (const Habit* habit = habits_.habit()) {
      items.push_back({.label = tr("Habit"),
                       .description = tr("A lesson and puzzles for this habit: {habit}.", tr(habit->name)),
                       .choose = [this, habit] { openHabits(session(), {{habits_.inWords()}}, {habit}); },
                       .value = tr("lesson and puzzles"),
                       .startsGroup = true});
    }
    return items;
  }

  std::optional<HistoryGraphView> graph() const override { return graphOf(progress_.of(person_)); }

  void load() {
    std::vector<ScoreSheet> results;
    guarded([&] { results = store::resultsOf(session().store().database(), owner_); });
    if (resultsSeen_ != results.size()) progress_ = Progress(results);
    if (!resultsSeen_) {
      kind_ = progress_.latestKind();
      person_ = ownPlayer(session(), owner_).name;
      const std::vector<PersonalProgress> people = progress_.scoreboard(kind_);
      if (owner_ == kKeyboard && progress_.of(person_).games.played() == 0 && !people.empty())
        person_ = people.front().name;
    }
    resultsSeen_ = results.size();
    const std::tuple subject(results.size(), person_, kind_);
    if (std::exchange(habitSubject_, subject) != subject)
      guarded([&] { habits_.start(results, person_, kind_); });
  }

  std::optional<HistoryGraphView> graphOf(const PersonalProgress& person) const {
    const auto found = person.levels.find(kind_);
    if (found == person.levels.end() || found->second.empty()) return std::nullopt;
    HistoryGraphView graph{nameOrYou(person.name)};
    for (const Level level : found->second) graph.values.push_back(level.tenths());
    return graph;
  }

  MenuItem playItem() {
    const Strength strength = progress_.strengths().of(person_, kind_);
    const Level level = strength.nearestLevel();
    const std::string game = titleOf(presetOf(kind_));
    std::string why = person_.empty() ? tr("Level {level} should be an even game for you at {game}.",
                                           levelWithName(level), game)
                                      : tr("Level {level} should be an even game for {name} at {game}.",
                                           levelWithName(level), person_, game);
    if (strength.games == 0)
      why = person_.empty() ? tr("A gentle start for you at {game}. The level will follow the results.", game)
                            : tr("A gentle start for {name} at {game}. The level will follow the results.",
                                 person_, game);
    return {tr("Play level {level} next", toText(level)), why, [this] { play(Player::automaticComputer()); }};
  }

  MenuItem personItem(const PersonalProgress& person) {
    const std::optional<HistoryGraphView> course = graphOf(person);
    const bool isShown = personKey(person.name) == personKey(person_);
    const std::string levels = course ? levelsInWords(person.levels.at(kind_))
                                      : tr("No level at {game} yet.", titleOf(presetOf(kind_)));
    return {.label = course ? tr("{name}, level {level}", nameOrYou(person.name),
                                 toText(person.levels.at(kind_).back()))
                            : nameOrYou(person.name),
            .description = sentences({levels, isShown ? "" : tr("Choose for their results.")}),
            .choose =
                [this, name = person.name] {
                  person_ = name;
                  say(name.empty() ? tr("The other lines are about you now.")
                                   : tr("The other lines are about {name} now.", name));
                },
            .value = tallyInWords(person.games),
            .graph = course.value_or(HistoryGraphView{nameOrYou(person.name)})};
  }

  MenuItem levelItem(Level level) {
    constexpr int kRoomForNames = 40;
    return {.label = session().room.rowWidth >= kRoomForNames
                         ? tr("Level {level}, {title}", toText(level), levelName(level))
                         : tr("Level {level}", toText(level)),
            .description = levelDescription(level),
            .choose = [this, level] { play(Player::computer(level)); },
            .value = tallyInWords(progress_.of(person_).againstLevel[level.whole()])};
  }

  void play(const Player& computer) {
    start_(newRecord(settle({.rules = Rules::of(presetOf(kind_))}), {Player::human(person_), computer}));
  }

  PersonId owner_;
  GameStarter start_;
  Progress progress_;
  std::optional<std::size_t> resultsSeen_;
  std::string person_;  ///< The name of the person whose graph and results are shown.
  GameKind kind_ = GameKind::Race;
  HabitSearch habits_;
  /// The number of results, the person and the kind of game with which `habits_` was last started.
  std::tuple<std::size_t, std::string, GameKind> habitSubject_;
  int revision_ = 0, revisionTold_ = 0;  ///< How many searches for a habit have ended, and been read out.
};

}  // namespace

void openProgress(Session& session, PersonId owner, GameStarter start) {
  session.open<ProgressPage>(owner, std::move(start));
}

std::vector<MenuItem> learningItems(Session& session, PersonId owner, const GameStarter& start) {
  return {{.label = tr("Learn"),
           .description = tr("Short lessons on the real board, from your first step to long chains of hops."),
           .choose = [&session] { openLessonList(session); },
           .startsGroup = true},
          {tr("Puzzles"), tr("Graded puzzles, the puzzle of the day and the solitaire challenge."),
           [&session] { openPuzzleList(session); }},
          {tr("Progress"),
           owner == kKeyboard ? tr("Everybody's level over time, and the scoreboard.")
                              : tr("Your level over time, and your results."),
           [&session, owner, start] { openProgress(session, owner, start); }},
          {tr(Phrase("a page's name", "Analyse")),
           tr("Set up any position, and see what the computer would play."),
           [&session, start] { openStudyList(session, start); }}};
}

MenuItem playTheComputerItem(Session& session, PersonId owner, const GameStarter& start) {
  const Player person = ownPlayer(session, owner);
  const Strength strength = Strengths(session.resultsOf(owner)).of(person.name, GameKind::Race);
  const Level level = strength.nearestLevel();
  const std::string number = toText(level), title = levelName(level);
  std::string why =
      person.name.empty()
          ? tr("A classic game against level {level} ({title}), which suits you.", number, title)
          : tr("A classic game against level {level} ({title}), which suits {name}.", number, title,
               person.name);
  if (strength.games == 0)
    why = person.name.empty()
              ? tr("A classic game against level {level} ({title}), a gentle start for you.", number, title)
              : tr("A classic game against level {level} ({title}), a gentle start for {name}.", number,
                   title, person.name);
  return {tr("Play the computer"), why, [=] {
            start(newRecord(settle({}), {person, Player::automaticComputer()}));
          }};
}

}  // namespace sternhalma::home
