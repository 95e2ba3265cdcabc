// What the page of a game shows and says.
#include <fmt/core.h>

#include "notation/move_text.h"
#include "notation/seats_text.h"
#include "play/board/explanations.h"
#include "play/game/game_page.h"
#include "play/game/turns.h"
#include "text/words.h"

namespace sternhalma {

void GamePage::arrive() {
  if (!isPlain()) return;
  const Names everyone = namesWithColours(game(), names());
  speak(fmt::format("{}, played by {}. {}", titleOf(game().rules().preset), listed(everyone),
                    explain(game().rules().preset)));
  for (const int seat : mySeats(*table_)) {
    for (const Colour colour : game().seats().coloursOf(seat)) {
      speak(fmt::format("{} races to the point whose tip is {}.", capitalised(nameOf(colour)),
                        toText(goalTip(colour))));
    }
  }
  speak("Type a move, or moves, pieces, around, last, score, board, hint, undo, help or quit.");
  if (game().plies() > 0) speak(describeLastMove(game(), names()));
  announceTurn();
}

void GamePage::announce(const Event& event) {
  const auto who = [this](int seat) { return nameWithColour(game(), names(), seat); };
  switch (event.kind) {
    case Event::Kind::Move: {
      const Game::Ply& ply = game().history().back();
      // A pass leaves no trail, so it is said in words that stay on the screen.
      if (ply.move.isPass()) return say(describeLastMove(game(), names()));
      if (isPlain()) speak(describeLastMove(game(), names()));
      for (int seat = 0; seat < game().seats().count() && !game().isOver(); ++seat) {
        if (game().standing().hasFinished(seat) && !ply.before.hasFinished(seat))
          say(who(seat) + " has finished.", Tone::Good);
      }
      return;
    }
    case Event::Kind::Undo: return say(fmt::format("Taken back to round {}.", game().round()));
    case Event::Kind::Seat:
      return say(
          fmt::format("{} now plays {}.", names()[event.number], nameOfSeat(game().seats(), event.number)));
    case Event::Kind::PlayOn: return say("Playing on for places.");
    default: return;
  }
}

void GamePage::announceTurn() {
  if (!isPlain()) return;
  if (game().isOver()) {
    for (const std::string& line : describeResult(game(), names())) speak(line);
    return speakChoices();
  }
  if (isOursToDrive()) return;
  if (const std::string warning = stallWarning(game()); !warning.empty()) speak(warning);
  speak(turnInWords() + '.');
}

std::string GamePage::turnInWords() const {
  if (game().isOver()) return "Game over";
  const int seat = game().player();
  if (mySeats(*table_) == std::vector{seat}) return "Your move, " + nameOfSeat(game().seats(), seat);
  return nameWithColour(game(), names(), seat) + " to move";
}

std::string GamePage::opening() const {
  if (game().rules().isCapture())
    return "Hop any piece over another to take it. Enter picks it up; Space adds hops.";
  return "Race to the opposite point. Enter picks up a piece, or type a move.";
}

View GamePage::content() const {
  View view = BoardPage::content();
  auto& board = std::get<BoardView>(view.body);
  view.title = "Sternhalma - " + toText(game().rules());
  view.corner = {fmt::format("Round {} - {}", game().round(), turnInWords()),
                 isMyTurn() ? Tone::Strong : Tone::Plain};
  view.message = {game().plies() == 0 ? opening()
                                      : describeLastMove(game(), names(), session().columns - 54)};
  if (game().isOver()) {
    view.corner = {turnInWords(), Tone::Strong};
    view.message = {reasonForEnding(game(), names())};
    view.status = {verdictOf(game(), namesWithColours(game(), names())) + '!', Tone::Good};
  }
  if (hint_.isRunning()) view.message = {"Looking for a good move..."};
  if (!waiting_.empty()) {
    view.message = {fmt::format("Not your turn yet: {} waits for it. Esc cancels.", waiting_.front())};
    board.star.suggestion = {holesTypedSoFar(waiting_.front())};
  }
  if (const std::string warning = stallWarning(game()); !warning.empty())
    board.notes.push_back({warning, Tone::Warning});
  if (isDeadlocked(game())) board.notes.push_back({"Nobody can move.", Tone::Warning});
  return view;
}

}  // namespace sternhalma
