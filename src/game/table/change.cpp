#include "game/table/change.h"

#include <algorithm>
#include <climits>

#include "game/rules/game.h"

namespace sternhalma::inline game {

void TableChange::occupy(int seat, const std::string& token) {
  TableSeat& taken = table_.seats[seat];
  taken.person = actor_.person;
  taken.name = actor_.name;
  taken.isBot = actor_.isBot;
  taken.isAway = false;
  taken.lastThere = actor_.person == kKeyboard ? 0 : now_.date;
  taken.token = actor_.isGuest ? token : "";
  taken.reservedFor.reset();
  withdrawUndo();
}

void TableChange::vacate(int seat) {
  table_.seats[seat] = {.timeLeft = table_.seats[seat].timeLeft};
  withdrawUndo();
}

void TableChange::stopClock() {
  table_.seats[game().player()].timeLeft = table_.timeLeft(game().player(), now_.uptime);
  table_.turnStarted = now_.uptime;
}

void TableChange::play(const Move& move) {
  TableSeat& mover = table_.seats[game().player()];
  const bool hasClock = table_.terms.clock && !table_.isComputer(game().player());
  const std::optional<Milliseconds> before = hasClock ? std::optional(mover.timeLeft) : std::nullopt;
  const bool timed = table_.isClockRunning();
  if (!mover.offersTie && !table_.isComputer(game().player())) withdrawTie();
  if (!mover.wantsPause && !table_.isComputer(game().player())) withdrawPauseRequest();
  stopClock();
  record(Moved{move, before});
  if (timed) mover.timeLeft = table_.terms.clock->afterMove(mover.timeLeft);
  withdrawUndo();
}

void TableChange::giveUp(int seat, Ending how, std::optional<Level> level) {
  // Handle a player who leaves before everybody has moved. A tournament game becomes unrated. Outside
  // tournaments, a rated game is aborted, and so is an abandoned game for two.
  if (!table_.hasEverybodyMoved() && table_.terms.origin == Origin::Tournament) {
    table_.terms.rated = false;
  } else if (!table_.hasEverybodyMoved() &&
             (table_.terms.rated || (how == Ending::Abandoned && table_.seatCount() == 2))) {
    note(TableReport::Kind::Aborted);
    return end(Stage::Closed);
  }
  if (seat == game().player() || table_.seatCount() == 2) stopClock();
  withdrawUndo();
  withdrawTie();
  withdrawPauseRequest();
  const auto hasGivenUp = [](const TableSeat& other) { return other.givenUp > 0; };
  if (!table_.isComputer(seat))
    table_.seats[seat].givenUp = 1 + static_cast<int>(std::ranges::count_if(table_.seats, hasGivenUp));
  if (table_.seatCount() == 1) return end(Stage::Closed);
  if (table_.seatCount() == 2) return record(Resigned{seat, how});
  if (!level) level = levelOfComputers(table_.journal.players(), seat);
  // Decide whether the leaving player takes last place (`isForGood`). A person at the home keyboard does not,
  // since they can take the seat back. Nor does a team player, since that would punish the partner.
  const bool isForGood = table_.seats[seat].person.value_or(kKeyboard) != kKeyboard && !game().rules().teams;
  record(Reseated{seat, Player::computer(level.value_or(kUsualLevel)),
                  isForGood ? std::optional(how) : std::nullopt});
}

void TableChange::help(const Helped& helped) {
  const Journal& journal = table_.journal;
  if (!game().isOver() && !journal.isHelped(helped.seat) && canHaveResult(journal.start())) record(helped);
}

void TableChange::takeBack(int plies) {
  const MoveTree& tree = table_.journal.tree();
  for (int ply = game().plies(); table_.terms.clock && ply > plies; --ply) {
    const Game::Ply& past = game().history()[ply - 1];
    Milliseconds& left = table_.seats[past.player].timeLeft;
    if (const auto* reading = tree.find<ClockReading>(tree.nodeAt(ply))) {
      left = reading->left;
    } else if (!past.move.isPass() && !table_.isComputer(past.player)) {
      // This move has no stored clock reading, as in old and imported games. So only subtract the increment
      // that the move earned.
      left = table_.terms.clock->beforeMove(left);
    }
  }
  if (const auto seat = game().resigned()) table_.seats[*seat].givenUp = 0;
  table_.turnStarted = now_.uptime;
  record(TookBack{plies});
  withdrawUndo();
  withdrawTie();
}

void TableChange::withdrawUndo() {
  table_.undoTo.reset();
  for (TableSeat& seat : table_.seats) seat.agreesToUndo = false;
}

void TableChange::withdrawTie() {
  for (TableSeat& seat : table_.seats) seat.offersTie = false;
}

void TableChange::withdrawPauseRequest() {
  for (TableSeat& seat : table_.seats) seat.wantsPause = false;
}

void TableChange::pause() {
  stopClock();
  withdrawPauseRequest();
  table_.isPaused = true;
  note(TableReport::Kind::Paused);
}

void TableChange::resume() {
  Milliseconds& left = table_.seats[game().player()].timeLeft;
  left = std::max(left, table_.terms.clock->atStart());
  table_.turnStarted = now_.uptime;
  table_.isPaused = false;
}

void TableChange::end(Stage stage) {
  if (!game().isOver() || game().ending() == Ending::Agreed) stopClock();
  withdrawUndo();
  withdrawTie();
  withdrawPauseRequest();
  table_.isPaused = false;
  table_.stage = stage;
  note(stage == Stage::Over ? TableReport::Kind::Ended : TableReport::Kind::Closed);
}

void TableChange::annul() {
  table_.stage = Stage::Closed;
  note(TableReport::Kind::Annulled);
}

bool TableChange::isExhausted() const {
  // Do not apply the `mostEvents` limit to a rated or tournament game that has a stall rule. The stall rule
  // is sure to end such a game. With the limit, a losing player could escape by playing until the table
  // closed.
  if ((table_.terms.rated || table_.terms.origin == Origin::Tournament) && game().rules().stall > 0)
    return false;
  return table_.journal.eventCount() >= table_.terms.mostEvents.value_or(INT_MAX);
}

bool TableChange::makeForcedMove() {
  if (game().isOver() || table_.isPaused || table_.isDeadlocked() || isExhausted() ||
      game().plies() >= kMostRecordedMoves)
    return false;
  if (game().mustPass()) {
    record(Moved{});
    return true;
  }
  if (!table_.journal.isShuffling(game().player()) || table_.isOutOfTime(now_.uptime)) return false;
  const std::optional<Move> move = shufflingMove(game());
  move ? play(*move) : record(Shuffling{game().player(), false});
  return move.has_value();
}

std::vector<TableReport> TableChange::settle() {
  if (table_.stage == Stage::Closed) return std::move(reports_);
  // A pause ends once only computers are left to play, since no person would be there to end it.
  bool hasPeople = false;
  for (int seat = 0; seat < table_.seatCount(); ++seat) hasPeople = hasPeople || table_.isInPlay(seat);
  if (table_.isPaused && !hasPeople) resume();
  while (makeForcedMove()) {
  }
  const bool isFull = table_.freeSeats() == 0;
  if (game().isOver()) {
    if (table_.stage != Stage::Over) end(isFull ? Stage::Over : Stage::Closed);
  } else if (isExhausted()) {
    end(Stage::Closed);
  } else if (isFull && table_.stage != Stage::Playing && table_.awaitedPeople().empty()) {
    table_.stage = Stage::Playing;
    table_.turnStarted = now_.uptime;
  }
  return std::move(reports_);
}

}  // namespace sternhalma::inline game
