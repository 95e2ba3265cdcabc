#include "coach/pages/learn/exercise_page.h"

#include <algorithm>
#include <utility>

#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "terminal/page/board/narration.h"
#include "terminal/picture/sharing.h"

namespace sternhalma::coach {

using namespace terminal;

bool leavesExercise(const Key& key, const Board& board, const std::vector<Choice>& offers) {
  return key.kind == Key::Kind::Escape && !board.holdsPiece() &&
         std::ranges::equal(board.choices().lines(), offers, {}, &Choice::action, &Choice::action);
}

ExercisePage::ExercisePage(Session& session, const Exercise& exercise, const Button& button)
    : Page(session),
      exercise_(exercise),
      tree_(exercise.setup),
      board_(*this, game(),
             {.onMove = [this](const Move& move) { onMove(move); },
              .choices = [this] { return offers(); },
              .buttons = {button, Button::back()}}) {
  board_.reset();
}

void ExercisePage::begin(const Exercise& exercise, const std::vector<Move>& moves) {
  exercise_ = exercise;
  tree_ = MoveTree(exercise_.setup);
  for (auto move = moves.begin(); move != moves.end() && !tree_.play(*move);) ++move;
  rewind(game().plies());
}

void ExercisePage::rewind(int plies) {
  tree_.goToPly(plies);
  board_.reset();
}

Game ExercisePage::tried(const Move& move) {
  if (isDone()) refuse("this one is done; type {word}", choices().front().action);
  Game after = game();
  after.play(board_.checked(move));
  // Put the cursor back on the piece, ready for another try if the caller rejects the move.
  if (!move.isPass()) board_.moveCursorTo(move.from());
  return after;
}

void ExercisePage::make(const Move& move) {
  board_.animate(game().position(), move);
  tree_.play(move);
  board_.moveCursorTo(move.to());
  board_.suggest({});
  speak(describeLastMove(game(), board_.names()));
}

void ExercisePage::speakExercise() const {
  for (const Text& line : describePieces(game(), std::nullopt)) speak(line.text);
  speak(exercise_.task());
}

View ExercisePage::boardView() const {
  View view = board_.view();
  view.board().players.clear();
  if (exercise_.moves == 1) view.board().moves.clear();
  return view;
}

bool ExercisePage::onKey(const Key& key) {
  if (!leavesExercise(key, board_, offers())) return board_.press(key);
  session().close();
  return true;
}

void ExercisePage::onLine(const std::string& line) {
  line.empty() && isDone() ? obey(choices().front().action) : board_.enter(line);
}

std::vector<Move> ExercisePage::restOfSolution() const {
  if (isDone()) refuse("this one is done already");
  std::vector<Move> line = solutionOf(exercise_, game());
  if (line.empty()) refuse("it cannot be done from here; type undo or restart");
  return line;
}

std::vector<Move> ExercisePage::showSolution(bool hasRestarted) {
  std::vector<Move> line = restOfSolution();
  const std::vector<std::string> moves = mapped(line, [](const Move& move) { return toText(move); });
  board_.propose(line.front());
  say(sentences({hasRestarted ? tr("The pieces are back at the start.") : "",
                 moves.size() == 1 ? tr("Play {move}.", moves.front())
                                   : tr("Play these in turn: {moves}.", withCommas(moves))}),
      Tone::Good);
  return line;
}

void ExercisePage::addHelpingActions(Actions& actions, std::function<void()> solve) {
  const auto hint = [this] {
    const Hole from = restOfSolution().front().from();
    board_.propose({{from}});
    say(tr("Hint: move the piece on {hole}.", toText(from)), Tone::Good);
  };
  actions.add("hint", tr("Which piece to move"), hint).inMenu(tr("Hint")).onKey('!').when(!isDone());
  actions.add("solution", tr("Shows how it is done"), std::move(solve))
      .inMenu(tr("Solution"))
      .when(!isDone());
}

void ExercisePage::addBoardActions(Actions& actions, bool isRestartGrave) {
  const auto undo = [this] {
    if (game().plies() == 0) refuse("there is no move to take back");
    say(tr("Took back {move}.", toText(game().history().back().move)));
    rewind(game().plies() - 1);
  };
  const auto restart = [this] {
    rewind(0);
    say(tr("The pieces are back at the start."));
  };
  actions.add("undo", tr("Takes back a move"), undo).inMenu(tr("Undo")).onKey('-').when(game().plies() > 0);
  actions.add("restart", tr("Puts the pieces back"), restart).inMenu(tr("Start again")).isGrave =
      isRestartGrave;
  actions.add("back", tr("Back to the list"), [this] { session().close(); }).inMenu(tr("Back to the list"));
  board_.addActions(actions);
  addSaveAction(actions, *this, {[this] { return Record{game()}; }});
}

}  // namespace sternhalma::coach
