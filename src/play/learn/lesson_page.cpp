#include "play/learn/lesson_page.h"

#include "notation/errors.h"
#include "notation/move_text.h"
#include "play/learn/achievements.h"

namespace sternhalma {

LessonPage::LessonPage(Session& session, int lesson)
    : ExercisePage(session, allLessons()[lesson].steps.front().exercise), lesson_(lesson) {}

std::vector<Text> LessonPage::explanation() const {
  const std::string& how = isPlain() ? step().typing : step().keys;
  if (how.empty()) return {{step().text}};
  return {{step().text}, {}, {how}};
}

void LessonPage::speakStep() const {
  speak(fmt::format("Lesson {}, {}: part {} of {}.", lesson_ + 1, lesson().title, step_ + 1,
                    lesson().steps.size()));
  for (const Text& paragraph : explanation()) {
    if (!paragraph.text.empty()) speak(paragraph.text);
  }
  speakExercise();
  if (step_ == 0) speak("Type a move, or hint, solution, task, board, next, back or help.");
}

void LessonPage::onKey(const Key& key) {
  isTyping_ = false;
  ExercisePage::onKey(key);
}

void LessonPage::onLine(const std::string& line) {
  isTyping_ = true;
  ExercisePage::onLine(line);
}

void LessonPage::onMove(const Move& move) {
  Game after = tried(move);
  if (step().mustBeTyped && !isTyping_) {
    refuse("That is {}. Now type a move yourself, and press Enter", toText(after.history().back().move));
  }
  if (const std::string fault = faultIn(step(), after); !fault.empty()) throw ReadError(fault);
  accept(std::move(after));
  if (!isDone()) return say("Good. Go on.", Tone::Good);
  const bool isComplete = isLastStep() && !hasSkipped_;
  say((isComplete ? "Right. Lesson complete! " : "Right. ") + step().right, Tone::Good);
  if (!isLastStep()) {
    if (isPlain()) next();
    return;
  }
  if (isComplete) {
    Achievements(session().userData()).noteLearned(lesson_);
  } else {
    say("The lesson counts once you have played every part.");
  }
  speakChoices();
}

void LessonPage::next() {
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

std::vector<BoardPage::Choice> LessonPage::choices() const {
  if (!isDone()) return {};
  std::vector<Choice> choices{{"restart", "Try it again"}, {"back", "All lessons"}};
  if (!isLastStep()) {
    choices.insert(choices.begin(), {"next", "Go on"});
  } else if (lesson_ + 1 < std::ssize(allLessons())) {
    choices.insert(choices.begin(), {"next", "Next: " + allLessons()[lesson_ + 1].title});
  } else {
    std::swap(choices[0], choices[1]);
  }
  return choices;
}

View LessonPage::content() const {
  View view = ExercisePage::content();
  auto& board = std::get<BoardView>(view.body);
  view.title = fmt::format("Lesson {} of {}: {}", lesson_ + 1, allLessons().size(), lesson().title);
  view.corner = {fmt::format("Part {} of {}", step_ + 1, lesson().steps.size())};
  if (isDone()) {
    view.message = {step().right, Tone::Good};
    return view;
  }
  board.notes = explanation();
  board.notes.insert(board.notes.end(), {{}, {exercise().task(), Tone::Strong}});
  view.message.text += " Stuck? Type hint. To leave, type back.";
  view.message.tone = Tone::Plain;
  if (exercise().aim == Aim::Reach && !step().mustBeTyped && board.star.suggestion.isPass()) {
    board.notes.back().text += " A ! marks the place.";
    board.star.suggestion = {{solutionOf(exercise()).front().from()}};
    for (const Hole target : exercise().targets) board.star.suggestion.route.push_back(target);
  }
  return view;
}

std::vector<Word> LessonPage::words() {
  std::vector<Word> words = helpingWords();
  words.push_back(simpleWord("task", "Says again what this part is about", [this] {
    std::vector<Text> text = explanation();
    text.insert(text.end(), {{}, {exercise().task(), Tone::Strong}});
    isPlain() ? speakStep() : showSheet(lesson().title, text);
  }));
  words.push_back(simpleWord("next", "Goes on to the next part", [this] { next(); }));
  for (Word& word : ExercisePage::words()) words.push_back(std::move(word));
  return words;
}

}  // namespace sternhalma
