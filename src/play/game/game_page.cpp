// How a game moves on. game_page_text.cpp has what the page shows and says.
#include "play/game/game_page.h"

#include <random>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "play/game/turns.h"
#include "text/words.h"

namespace sternhalma {

std::uint64_t freshSeed() { return std::random_device()(); }

GamePage::GamePage(Session& session, std::unique_ptr<Table> table, std::uint64_t seed)
    : BoardPage(session, table->journal().game()),
      table_(std::move(table)),
      shown_(table_->journal()),
      opponents_(session.waker(), seed),
      seed_(seed),
      hint_(session.waker()) {
  steering().follow({game().rules(), game().seats(), positionAhead(*table_, game(), waiting_)});
  steering().startOnAPiece();
}

void GamePage::update() {
  table_->update();
  catchUp();
  BoardPage::update();
  takeHint();
  if (isOursToDrive()) {
    drive();
  } else if (!waiting_.empty() && (isMyTurn() || game().isOver())) {
    // One thing for each update, so that keys and signals are heard in between.
    session().waker().wake();
    const std::string line = std::move(waiting_.front());
    waiting_.pop_front();
    obey(line);
  }
}

Deadline GamePage::deadline() const { return earlier(BoardPage::deadline(), table_->deadline()); }

void GamePage::submit(const std::vector<Event>& events) {
  try {
    table_->submit(events);
  } catch (const std::runtime_error&) {
    catchUp();
    throw;
  }
  catchUp();
}

void GamePage::catchUp() {
  const std::vector<Event>& events = table_->journal().events();
  if (shown_.eventCount() == std::ssize(events)) return;
  opponents_.forget();
  hint_.cancel();
  suggest({});
  bool othersMoved = false;
  while (shown_.eventCount() < std::ssize(events)) {
    const Event& event = events[shown_.eventCount()];
    const Position before = game().position();
    shown_.apply(event);
    othersMoved = event.kind == Event::Kind::Move && !table_->isMine(before.player);
    if (event.kind == Event::Kind::Move) animate(before, game().history().back().move);
    if (event.kind == Event::Kind::Undo) finishAnimation();
    announce(event);
  }
  announceTurn();
  if (othersMoved && isMyTurn()) onMyTurn();
  BoardPage::update();
  session().waker().wake();
}

void GamePage::onMyTurn() {
  if (session().settings().bell == Bell::Always) session().ring();
}

bool GamePage::isOursToDrive() const {
  const int seat = game().player();
  if (game().isOver() || !table_->drives(seat) || isDeadlocked(game()) ||
      game().plies() >= kMostRecordedMoves)
    return false;
  return !shown_.record().players[seat].isHuman() || game().mustPass();
}

void GamePage::drive() {
  const bool passing = game().mustPass();
  if (!passing) opponents_.think(shown_.record());
  // It thinks during the animation of the move before, but does not move until that has been seen.
  if (isAnimating()) return;
  try {
    if (const auto move = passing ? Move() : opponents_.takeMove()) submit({Event::move(*move)});
  } catch (const Forfeit& forfeit) {
    say(asSentence(forfeit.what()), Tone::Warning);
    submit(leaving(game().player()));
  }
}

void GamePage::onMove(const Move& move) {
  if (game().isOver()) refuse("the game is over");
  if (mySeats(*table_).empty()) refuse("you have no seat in this game, and can only watch");
  // A pass that is about to be made for the player must not cost them the move that they type after it.
  if (isMyTurn() && (move.isPass() || !game().mustPass())) return submit({Event::move(checked(move))});
  keepWaiting(move);
}

void GamePage::keepWaiting(const Move& move) {
  if (move.isPass()) refuse("it is not your turn");
  if (!table_->isMine(positionToSteer().player)) refuse("you have finished, and have no more moves to make");
  // In the capture game the others can bring a piece to any hole.
  const auto refusal = Chain::checkPickUp(game().seats(), positionToSteer(), move.from());
  if (refusal && !game().rules().isCapture()) refuseMove(*refusal);
  waiting_.push_back(toText(move));
  speak(fmt::format("Not your turn yet: {} waits for it.", waiting_.back()));
}

bool GamePage::postpones(const std::string& line) {
  // While the computer thinks, the wait is short, so everything keeps its order.
  const bool mustQueue = !waiting_.empty() && (isOursToDrive() || isMyTurn());
  const bool needsMyTurn = isOursToDrive() && !mySeats(*table_).empty() && lowered(line).starts_with("hi");
  if (line.empty() || !(mustQueue || needsMyTurn)) return false;
  waiting_.push_back(line);
  return true;
}

Position GamePage::positionToSteer() const { return positionAhead(*table_, game(), waiting_); }

void GamePage::onKey(const Key& key) {
  if (key.kind == Key::Kind::Escape && !steering().hand() && !waiting_.empty()) {
    say(fmt::format("Cancelled {}.", listed({waiting_.begin(), waiting_.end()})));
    return waiting_.clear();
  }
  BoardPage::onKey(key);
}

void GamePage::undo() { submit(undoEvents(*table_)); }

void GamePage::redo() { submit(redoEvents(*table_)); }

void GamePage::hint() {
  if (!isMyTurn()) refuse("a hint is for your own turn");
  hint_.start([game = game(), seed = seed_, gate = session().thinkingGate()](const std::atomic<bool>& stop) {
    const Descriptor place = gate(stop);
    return Computer({.seed = seed}).choose(game, {.movetime = Milliseconds(700), .stop = &stop});
  });
}

void GamePage::takeHint() {
  if (const auto move = hint_.take()) {
    say("Hint: " + toText(*move), Tone::Good);
    suggest(*move);
  }
}

std::vector<Event> GamePage::leaving(int seat) const {
  return {game().seats().count() == 2 ? Event::resign(seat) : Event::seat(seat, Player::computer())};
}

void GamePage::resign() {
  const std::vector<int> mine = mySeats(*table_);
  if (game().isOver()) refuse("the game is over");
  if (game().seats().count() == 1) refuse("there is nobody to resign to; type new for another game");
  if (mine.empty()) refuse("you have no seat in this game");
  const int seat = mine.size() == 1 ? mine[0] : positionToSteer().player;
  const std::string who = nameWithColour(game(), names(), seat);
  confirm(fmt::format("Resign for {}{}?", who,
                      game().seats().count() > 2 ? ", and let the computer take the seat" : ""),
          [this, seat] { submit(leaving(seat)); });
}

std::vector<BoardPage::Choice> GamePage::choices() const {
  if (!game().isOver()) return {};
  std::vector<Choice> choices{{"rematch", game().seats().count() > 1 ? "Rematch" : "Play again"}};
  if (game().canPlayOn()) choices.push_back({"continue", "Play on for places"});
  return choices;
}

std::vector<Word> GamePage::words() {
  std::vector<Word> words{
      simpleWord("undo", "Back to your last turn", [this] { undo(); }),
      simpleWord("redo", "On to your next turn", [this] { redo(); }),
      simpleWord("hint", "A good move", [this] { hint(); }),
      simpleWord(
          "resign", "Gives up; asks first", [this] { resign(); }, true),
  };
  if (game().isOver())
    words.push_back(simpleWord("rematch", "Again, with the first move swapped", [this] { rematch(); }));
  if (game().canPlayOn())
    words.push_back(simpleWord("continue", "Plays on for places", [this] { submit({Event::playOn()}); }));
  for (Word& word : BoardPage::words()) words.push_back(std::move(word));
  return words;
}

}  // namespace sternhalma
