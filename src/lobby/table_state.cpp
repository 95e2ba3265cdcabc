#include "lobby/table_state.h"

#include <algorithm>

#include "notation/result_text.h"

namespace sternhalma {
namespace {

/// In the order of Stage.
constexpr std::array<std::string_view, 4> kStageNames{"waiting", "playing", "over", "closed"};

/// With `stall=0`, computers or passes could go on for ever.
constexpr int kMostTableEvents = 10'000;

}  // namespace

std::string_view nameOf(Stage stage) { return kStageNames[static_cast<int>(stage)]; }

Stage stageNamed(std::string_view name) {
  return static_cast<Stage>(std::find(kStageNames.begin(), kStageNames.end() - 1, name) -
                            kStageNames.begin());
}

Record TableState::record() const {
  Record named = journal.record();
  named.players = players();
  return named;
}

std::vector<Player> TableState::players() const {
  std::vector<Player> named = journal.record().players;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (named[seat].isHuman()) named[seat].name = seats[seat].name;
  }
  return named;
}

std::string TableState::nameAt(int seat) const { return playerNames(game().seats(), players())[seat]; }

int TableState::freeSeats() const {
  int count = 0;
  for (int seat = 0; seat < std::ssize(seats); ++seat) count += isFree(seat) ? 1 : 0;
  return count;
}

std::optional<int> TableState::seatOf(PersonId person) const {
  for (int seat = 0; seat < std::ssize(seats); ++seat) {
    if (seats[seat].person == person && !isComputer(seat)) return seat;
  }
  return std::nullopt;
}

std::optional<int> TableState::seatWithToken(std::string_view token) const {
  for (int seat = 0; seat < std::ssize(seats) && !token.empty(); ++seat) {
    if (seats[seat].token == token) return seat;
  }
  return std::nullopt;
}

std::vector<int> TableState::othersThan(int seat) const {
  std::vector<int> others;
  for (int other = 0; other < std::ssize(seats); ++other) {
    if (other != seat && seats[other].person && !isComputer(other)) others.push_back(other);
  }
  return others;
}

Milliseconds TableState::timeLeft(int seat, WallTime now) const {
  const bool running = isClockRunning() && seat == game().player();
  const Milliseconds used(running ? std::max<WallTime>(now - turnStarted, 0) : 0);
  return std::max(seats[seat].timeLeft - used, Milliseconds(0));
}

std::optional<WallTime> TableState::due() const {
  if (awaitsComputer()) return 0;
  if (isClockRunning()) return turnStarted + seats[game().player()].timeLeft.count();
  return std::nullopt;
}

std::vector<int> TableState::placesOfPeople() const {
  std::vector<int> places = game().places();
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].givenUp > 0) places[seat] = 2 * kMostPlayers + 1 - seats[seat].givenUp;
  }
  return places;
}

void TableState::sit(int seat, PersonId person, WallTime now) {
  stopClock(now);
  seats[seat].person = person;
  dropUndo();
}

void TableState::play(const Move& move, WallTime now) {
  requireUnfinished();
  TableSeat& mover = seats[game().player()];
  const bool timed = isClockRunning();
  stopClock(now);
  journal.apply(Event::move(move));
  if (timed) mover.timeLeft = terms.clock->afterMove(mover.timeLeft);
  dropUndo();
}

void TableState::giveUp(int seat, WallTime now) {
  requireUnfinished();
  if (game().standing().hasFinished(seat)) refuse("you have finished, so your place is safe");
  stopClock(now);
  dropUndo();
  const auto hasGivenUp = [](const TableSeat& other) { return other.givenUp > 0; };
  seats[seat].givenUp = 1 + static_cast<int>(std::count_if(seats.begin(), seats.end(), hasGivenUp));
  if (othersThan(seat).empty() && (stage == Stage::Waiting || seats.size() == 1)) stage = Stage::Closed;
  if (seats.size() == 2) journal.apply(Event::resign(seat));
  if (seats.size() > 2) journal.apply(Event::seat(seat, Player::computer()));
}

void TableState::wantUndo(int seat, WallTime now) {
  if (terms.rated) refuse("a rated game has no undo");
  const std::vector<int> others = othersThan(seat);
  if (stage != Stage::Over || !others.empty() || seats[seat].givenUp > 0) requireUnfinished();
  if (!undoTo) {
    const auto& history = game().history();
    const auto isChosen = [seat](const Game::Ply& ply) { return ply.player == seat && !ply.move.isPass(); };
    const auto last = std::find_if(history.rbegin(), history.rend(), isChosen);
    if (last == history.rend()) refuse("you have no move to take back");
    undoTo = static_cast<int>(history.rend() - last) - 1;
  }
  seats[seat].agreesToUndo = true;
  if (!std::all_of(others.begin(), others.end(), [this](int other) { return seats[other].agreesToUndo; }))
    return;
  stopClock(now);
  journal.apply(Event::undoTo(*undoTo));
  dropUndo();
}

void TableState::dropUndo() {
  undoTo.reset();
  for (TableSeat& seat : seats) seat.agreesToUndo = false;
}

void TableState::redo(int seat, WallTime now) {
  requireAlone(seat, "redo");
  requireUnfinished();
  if (journal.undone().empty()) refuse("there is nothing to redo");
  stopClock(now);
  do {
    journal.apply(Event::move(journal.undone().back()));
  } while (!journal.undone().empty() && (isComputer(game().player()) || game().mustPass()));
}

void TableState::playOn(int seat, WallTime now) {
  requireAlone(seat, "play on");
  if (stage == Stage::Closed) requireUnfinished();
  stopClock(now);
  journal.apply(Event::playOn());
}

void TableState::settle() {
  if (stage == Stage::Closed) return;
  while (game().mustPass() && journal.eventCount() < kMostTableEvents) journal.apply(Event::move({}));
  if (game().isOver()) {
    stage = freeSeats() > 0 ? Stage::Closed : Stage::Over;
  } else if (journal.eventCount() >= kMostTableEvents) {
    stage = Stage::Closed;
  } else {
    stage = freeSeats() > 0 ? Stage::Waiting : Stage::Playing;
  }
}

void TableState::stopClock(WallTime now) {
  seats[game().player()].timeLeft = timeLeft(game().player(), now);
  turnStarted = now;
}

void TableState::requireUnfinished() const {
  if (stage == Stage::Over) refuse("the game is over");
  if (stage == Stage::Closed) refuse("this table is closed");
}

void TableState::requireAlone(int seat, std::string_view deed) const {
  if (terms.rated || !othersThan(seat).empty()) refuse("you cannot {} with other people at the table", deed);
}

}  // namespace sternhalma
