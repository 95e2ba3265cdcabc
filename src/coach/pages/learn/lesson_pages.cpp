// The list of lessons, and the page for taking a lesson.

#include "base/text/words.h"
#include "coach/pages/learn/achievements.h"
#include "coach/pages/learn/exercise_page.h"
#include "coach/pages/pages.h"
#include "coach/teach/exercise.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "terminal/page/board/star.h"
#include "terminal/page/menu.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

/// Runs one lesson, step by step. A move that cannot lead to the step's aim is refused with an explanation.
class LessonPage final : public ExercisePage {
 public:
  LessonPage(Session& session, int lesson)
      : ExercisePage(session, allLessons()[lesson].steps[0].exercise), lesson_(lesson) {}

  void arrive() override {
    session().noteDoing(store::Activity::TakingLesson);
    speakStep();
  }

 private:
  View content() const override {
    View view = boardView();
    BoardView& shown = view.board();
    view.title = tr("Lesson {number} of {lessons}: {title}", lesson_ + 1, allLessons().size(),
                    lessonText(lesson().title));
    view.corner = {tr("Part {number} of {parts}", step_ + 1, lesson().steps.size())};
    if (isDone()) {
      view.message = {lessonText(step().right), Tone::Good};
      return view;
    }
    shown.notes = explanation();
    if (!session().room.hasTallPanel)
      std::erase_if(shown.notes, [](const Text& note) { return note.text.empty(); });
    const bool marksTargets = exercise().aim == Aim::Reach && !step().mustBeTyped;
    view.message = {sentences({exercise().task(), marksTargets ? tr("A ! marks the place.") : "",
                               tr("Stuck? Type hint.")}),
                    Tone::Strong};
    if (marksTargets) {
      shown.star.aim = exercise().targets;
      if (shown.star.suggestion.isPass()) shown.star.suggestion = {{solutionOf(exercise()).front().from()}};
    }
    return view;
  }

  bool onKey(const Key& key) override {
    isTyping_ = false;
    return ExercisePage::onKey(key);
  }

  void onLine(const std::string& line) override {
    isTyping_ = true;
    ExercisePage::onLine(line);
  }

  void addActions(Actions& actions) override {
    addHelpingActions(actions, [this] { showSolution(); });
    actions.add("task", tr("Says again what this part is about"), [this] {
      if (isPlain()) return speakStep();
      showSheet(lessonText(lesson().title),
                explanation() + std::vector<Text>{{}, {exercise().task(), Tone::Strong}});
    });
    actions.add("next", tr("Goes on to the next part"), [this] { next(); }).inMenu(tr("Skip this part"));
    addBoardActions(actions);
  }

  void onMove(const Move& move) override {
    const Game after = tried(move);
    if (step().mustBeTyped && !isTyping_) {
      refuse("That is {move}. Now type a move yourself, and press Enter",
             toText(after.history().back().move));
    }
    if (const std::string fault = faultIn(step(), after); !fault.empty()) throw Refused(fault);
    make(after.history().back().move);
    if (!isDone()) return say(tr("Good. Go on."), Tone::Good);
    const bool isComplete = isLastStep() && !hasSkipped_;
    // Translators: The move was correct.
    say(sentences({tr("Right."), isComplete ? tr("Lesson complete!") : "", lessonText(step().right)}),
        Tone::Good);
    if (!isLastStep()) {
      if (isPlain()) next();
      return;
    }
    if (isComplete) {
      Achievements(session().userData()).noteLearned(lesson_);
    } else {
      say(tr("The lesson counts once you have played every part."));
    }
    board().choices().speak();
  }

  std::vector<Choice> choices() const override {
    std::vector<Choice> choices{{"restart", tr("Try it again")}, {"back", tr("All lessons")}};
    if (!isLastStep()) {
      choices.insert(choices.begin(), {"next", tr("Go on")});
    } else if (lesson_ + 1 < std::ssize(allLessons())) {
      choices.insert(choices.begin(),
                     {"next", tr("Next: {title}", lessonText(allLessons()[lesson_ + 1].title))});
    } else {
      std::swap(choices[0], choices[1]);
    }
    return choices;
  }

  const Lesson& lesson() const { return allLessons()[lesson_]; }
  const LessonStep& step() const { return lesson().steps[step_]; }
  bool isLastStep() const { return step_ + 1 == std::ssize(lesson().steps); }

  std::vector<Text> explanation() const {
    const std::string how = lessonText(isPlain() ? step().typing : step().keys);
    if (how.empty()) return {{lessonText(step().text)}};
    return {{lessonText(step().text)}, {}, {how}};
  }

  void speakStep() const {
    speak(tr("Lesson {number}, {title}: part {part} of {parts}.", lesson_ + 1, lessonText(lesson().title),
             step_ + 1, lesson().steps.size()));
    for (const Text& paragraph : explanation()) {
      if (!paragraph.text.empty()) speak(paragraph.text);
    }
    speakExercise();
    if (step_ == 0) speak(tr("Type a move, or hint, solution, task, board, next, back or help."));
  }

  void next() {
    if (isLastStep() && lesson_ + 1 == std::ssize(allLessons())) return session().close();
    hasSkipped_ = !isLastStep() && (hasSkipped_ || !isDone());
    if (isLastStep()) {
      ++lesson_;
      step_ = 0;
    } else {
      ++step_;
    }
    begin(step().exercise);
    speakStep();
  }

  int lesson_;
  int step_ = 0;
  bool hasSkipped_ = false;
  bool isTyping_ = false;  ///< Whether the latest input was a typed line rather than a key press.
};

/// The list of lessons, with the next one to do selected.
class LessonsPage final : public Menu {
 public:
  using Menu::Menu;

 private:
  std::string title() const override { return tr("Lessons"); }

  std::vector<Text> introduction() const override {
    const Achievements done(session().userData());
    const auto next = done.nextLesson();
    if (!next)
      return {{tr("You have done every lesson. Now play the computer, or try the puzzles."), Tone::Good}};
    if (done.lessonsLearned() == 0) return {{tr("Each takes a minute. The first three are enough to play.")}};
    return {{tr("{done} of {lessons} done. Next: {title}.", done.lessonsLearned(), allLessons().size(),
                lessonText(allLessons()[*next].title))}};
  }

  std::vector<MenuItem> items() override {
    const Achievements done(session().userData());
    std::vector<MenuItem> items;
    for (int index = 0; index < std::ssize(allLessons()); ++index) {
      const Lesson& lesson = allLessons()[index];
      items.push_back({.label = lessonText(lesson.title),
                       .description = lessonText(lesson.about),
                       .choose = [this, index] { openLesson(session(), index); },
                       .value = done.hasLearned(index) ? tr(Phrase("lesson", "done")) : "",
                       .preview = [&lesson] { return starOf(Game(lesson.steps.back().exercise.setup)); }});
    }
    return items;
  }

  void onOpen() override {
    warnGuest();
    if (const auto next = Achievements(session().userData()).nextLesson()) select(*next);
  }
};

}  // namespace

void openLessonList(Session& session) { session.open<LessonsPage>(); }

void openLesson(Session& session, int lesson) { session.open<LessonPage>(lesson); }

}  // namespace sternhalma::coach
