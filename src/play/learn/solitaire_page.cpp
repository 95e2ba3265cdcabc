#include "play/learn/solitaire_page.h"

#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/record.h"
#include "notation/refusal_text.h"
#include "play/learn/achievements.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr const char* kSolitaireTry = "solitaire.moves";
constexpr const char* kSolitaireTask = "Fill the goal at the top in as few moves as you can.";
constexpr int kLongestSolitaire = 1000;

}  // namespace

std::string solitaireRecord(UserData& userData) {
  const auto best = Achievements(userData).bestSolitaire();
  return fmt::format("Par is {}. {}", kSolitairePar,
                     best ? fmt::format("Your best is {}.", *best) : "You have not finished it yet.");
}

SolitairePage::SolitairePage(Session& session)
    : ExercisePage(session, {settle({.players = 1}), Aim::Finish, kLongestSolitaire}) {
  Game earlier = game();
  try {
    for (const std::string& move : wordsOf(session.userData().get(kSolitaireTry))) playWritten(earlier, move);
  } catch (const ReadError&) {
    // What could be read of a damaged try is kept.
  }
  resume(std::move(earlier));
}

std::string SolitairePage::standing() const {
  return fmt::format("{} made, {} to go.", counted(game().plies(), "move"),
                     counted(game().distance(0), "step"));
}

void SolitairePage::arrive() {
  speak(fmt::format("Solitaire challenge. {} {}", kSolitaireTask, solitaireRecord(session().userData())));
  speak(describePieces(game(), std::nullopt).front().text);
  speak(standing() + " Type a move, or moves, undo, restart, board, back or help.");
}

void SolitairePage::update() {
  ExercisePage::update();
  std::string moves;
  for (const Game::Ply& ply : game().history()) moves += toText(ply.move) + ' ';
  if (isDone()) moves.clear();
  if (moves != session().userData().get(kSolitaireTry)) session().userData().set(kSolitaireTry, moves);
}

void SolitairePage::onMove(const Move& move) {
  if (game().plies() == kLongestSolitaire)
    refuse("the limit is {} moves; type undo or restart", kLongestSolitaire);
  accept(tried(move));
  if (!isDone()) return speak(standing());
  const bool isBest = Achievements(session().userData()).noteSolitaire(game().plies());
  const int over = game().plies() - kSolitairePar;
  say(fmt::format("Across in {} moves, {}. {}", game().plies(),
                  over > 0 ? fmt::format("{} over par", over) : "a perfect game",
                  isBest ? "That is your best!" : solitaireRecord(session().userData())),
      Tone::Good);
  speakChoices();
}

std::vector<BoardPage::Choice> SolitairePage::choices() const {
  if (!isDone()) return {};
  return {{"restart", "Try again"}, {"back", "All puzzles"}};
}

View SolitairePage::content() const {
  View view = ExercisePage::content();
  view.title = "Solitaire challenge";
  view.corner = {standing()};
  view.message = {isDone() ? "" : fmt::format("{} Type back to leave.", kSolitaireTask)};
  std::get<BoardView>(view.body).notes = {{solitaireRecord(session().userData())}};
  return view;
}

std::vector<Word> SolitairePage::words() {
  std::vector<Word> words = ExercisePage::words();
  for (Word& word : words) word.inFull = word.inFull || word.name == "restart";
  words.push_back(simpleWord("score", "How far you are",
                             [this] { say(standing() + " " + solitaireRecord(session().userData())); }));
  return words;
}

}  // namespace sternhalma
