#include "play/learn/exercise_page.h"

#include <algorithm>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/seats_text.h"
#include "text/words.h"

namespace sternhalma {

ExercisePage::ExercisePage(Session& session, const Exercise& exercise)
    : BoardPage(session, Game(exercise.setup)), exercise_(exercise), game_(exercise.setup) {}

void ExercisePage::begin(const Exercise& exercise) {
  exercise_ = exercise;
  seenSolution_ = false;
  restart();
}

void ExercisePage::resume(Game game) {
  game_ = std::move(game);
  finishAnimation();
  suggest({});
  steering().putDown();
  steering().follow({game_.rules(), game_.seats(), game_.position()});
  steering().startOnAPiece();
}

Game ExercisePage::tried(const Move& move) {
  if (isDone()) refuse("this one is done; type {}", choices().front().word);
  Game after = game_;
  after.play(checked(move));
  // If the move is turned down, the next try begins on the same piece.
  if (!move.isPass()) steering().moveTo(move.from());
  return after;
}

void ExercisePage::accept(Game after) {
  animate(game_.position(), after.history().back().move);
  game_ = std::move(after);
  steering().moveTo(game_.history().back().move.to());
  suggest({});
  speak(describeLastMove(game_, names()));
}

void ExercisePage::undo() {
  if (game_.plies() == 0) refuse("there is no move to take back");
  finishAnimation();
  suggest({});
  say(fmt::format("Took back {}.", toText(game_.history().back().move)));
  game_.undo();
}

std::vector<Text> ExercisePage::piecesInWords(const std::string& colour) const {
  if (!colour.empty() && game_.position().pieces(readColour(colour)).none()) {
    return describePieces(game_, readColour(colour));
  }
  // The pieces that only stand in the way have no seat, but have to be told of too.
  std::vector<Seats::Colours> present;
  for (const Colour one : kColours) {
    if (game_.position().pieces(one).any()) present.push_back({one});
  }
  if (present.empty()) return describePieces(game_, std::nullopt);
  return describePieces(Game({game_.rules(), Seats(present), game_.position()}),
                        colour.empty() ? std::nullopt : std::optional(readColour(colour)));
}

void ExercisePage::speakExercise() const {
  for (const Text& line : piecesInWords("")) speak(line.text);
  speak(exercise_.task());
}

View ExercisePage::content() const {
  View view = BoardPage::content();
  auto& board = std::get<BoardView>(view.body);
  board.players.clear();
  if (exercise_.moves == 1) board.moves.clear();
  view.message = {exercise_.task(), Tone::Strong};
  return view;
}

void ExercisePage::onLine(const std::string& line) {
  if (line.empty() && isDone()) return obey(choices().front().word);
  BoardPage::onLine(line);
}

std::vector<Move> ExercisePage::wayOn() const {
  if (isDone()) refuse("this one is done already");
  std::vector<Move> line = solutionOf(exercise_, game_);
  if (line.empty()) refuse("it cannot be done from here; type undo or restart");
  return line;
}

std::vector<Word> ExercisePage::helpingWords() {
  return {simpleWord("hint", "Which piece to move",
                     [this] {
                       const Hole from = wayOn().front().from();
                       suggest({{from}});
                       say(fmt::format("Hint: move the piece on {}.", toText(from)), Tone::Good);
                     }),
          simpleWord("solution", "Shows how it is done", [this] {
            const std::vector<Move> line = wayOn();
            std::vector<std::string> moves(line.size());
            std::transform(line.begin(), line.end(), moves.begin(),
                           [](const Move& move) { return toText(move); });
            seenSolution_ = true;
            suggest(line.front());
            say(fmt::format("Play {}.", joined(moves, ", then ")), Tone::Good);
          })};
}

std::vector<Word> ExercisePage::words() {
  std::vector<Word> words{simpleWord("undo", "Takes back a move", [this] { undo(); }),
                          simpleWord("restart", "Puts the pieces back",
                                     [this] {
                                       restart();
                                       say("The pieces are back at the start.");
                                     }),
                          simpleWord("back", "Back to the list", [this] { session().close(); })};
  for (Word& word : BoardPage::words()) {
    if (word.name == "pieces")
      word.run = [this](const std::string& colour) { answer("Pieces", piecesInWords(colour)); };
    if (word.name != "score" && word.name != "pass") words.push_back(std::move(word));
  }
  return words;
}

}  // namespace sternhalma
