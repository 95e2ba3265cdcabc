#include "play/learn/puzzle_page.h"

#include "notation/errors.h"
#include "play/learn/achievements.h"
#include "text/words.h"

namespace sternhalma {

PuzzlePage::PuzzlePage(Session& session, int puzzle)
    : ExercisePage(session, allPuzzles()[puzzle].exercise), puzzle_(puzzle) {}

std::string PuzzlePage::title() const {
  return fmt::format("{}: {}, {}", puzzle_ == Achievements::todaysPuzzle() ? "Puzzle of the day" : "Puzzle",
                     puzzle().title(), lowered(puzzle().kind()));
}

std::string PuzzlePage::explanation() const {
  if (exercise().aim == Aim::Capture) {
    return fmt::format("Hop any piece over its neighbours to take them. {}",
                       isPlain() ? "Type every hop." : "Space makes a hop, and Enter the last one.");
  }
  return exercise().aim == Aim::Finish
             ? "You are green. Bring all ten pieces into the goal at the top."
             : "You are green, racing to a13. Find the chain that carries a piece furthest towards it.";
}

void PuzzlePage::speakPuzzle() const {
  speak(fmt::format("{}. {}", title(), explanation()));
  speakExercise();
  speak("Type a move, or hint, solution, undo, board, next, back or help.");
}

void PuzzlePage::onMove(const Move& move) {
  Game after = tried(move);
  if (!exercise().isMetBy(after) && after.plies() == exercise().moves) {
    if (exercise().moves > 1) restart();
    refuse("{} {}", exercise().shortfallOf(after),
           exercise().moves > 1 ? "The pieces are back at the start." : "Try again.");
  }
  accept(std::move(after));
  if (!isDone()) return speak(counted(exercise().moves - game().plies(), "move") + " left.");
  if (hasSeenSolution()) {
    say("That is it. It counts when you come back and solve it yourself.", Tone::Good);
  } else {
    Achievements done(session().userData());
    done.noteSolved(puzzle_);
    say(fmt::format("Solved! That makes {} of {}.", done.puzzlesSolved(), allPuzzles().size()), Tone::Good);
  }
  speakChoices();
}

void PuzzlePage::next() {
  const int following = (puzzle_ + 1) % static_cast<int>(allPuzzles().size());
  puzzle_ = Achievements(session().userData()).nextPuzzle(following).value_or(following);
  begin(puzzle().exercise);
  speakPuzzle();
}

std::vector<BoardPage::Choice> PuzzlePage::choices() const {
  if (!isDone()) return {};
  return {{"next", "Next puzzle"}, {"restart", "Try it again"}, {"back", "All puzzles"}};
}

View PuzzlePage::content() const {
  View view = ExercisePage::content();
  view.title = title();
  if (Achievements(session().userData()).hasSolved(puzzle_)) view.corner = {"Solved", Tone::Good};
  if (isDone()) {
    view.message = {};
    return view;
  }
  std::get<BoardView>(view.body).notes = {{exercise().task(), Tone::Strong}, {}, {explanation()}};
  view.message = {game().plies() == 0 ? exercise().task() + " Or type hint, solution, next or back."
                                      : counted(exercise().moves - game().plies(), "move") +
                                            " left. Or type hint, undo or restart."};
  return view;
}

std::vector<Word> PuzzlePage::words() {
  std::vector<Word> words = helpingWords();
  words.push_back(simpleWord("task", "Says again what is asked",
                             [this] { say(explanation() + " " + exercise().task()); }));
  words.push_back(simpleWord("next", "The next puzzle that is not solved", [this] { next(); }));
  for (Word& word : ExercisePage::words()) words.push_back(std::move(word));
  return words;
}

}  // namespace sternhalma
