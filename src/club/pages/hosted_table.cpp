#include "club/pages/hosted_table.h"

#include "club/lobby/limits.h"
#include "club/lobby/seating.h"
#include "game/table/referee.h"

namespace sternhalma::club {

std::optional<PersonId> HostedTable::person() const {
  return role_ == Role::Player ? std::optional(visitor_.person().id) : std::nullopt;
}

std::optional<int> HostedTable::ownSeat() const {
  const std::vector<int> seats = mySeats();
  return seats.empty() ? std::nullopt : std::optional(seats.front());
}

void HostedTable::arrive() {
  visitor_.goTo(id());
  if (table().stage == Stage::Waiting) shared_.checkClock();
}

void HostedTable::sit() {
  if (ownSeat())
    return submit(Sit{.token = seatTokenFor(visitor_.lobby(), visitor_.person()), .oneMore = true});
  shared_.join(visitor_.person());
  role_ = Role::Player;
}

void HostedTable::claim() {
  sweepVisits(visitor_.lobby());
  submit(Claim{absenceLimits(visitor_.lobby())});
}

void HostedTable::checkRole() const {
  if (role_ == Role::Watcher) throw Refused(explain({TableRefusal::Code::NoSeat}, table()));
}

void HostedTable::submit(const Intent& intent) {
  checkRole();
  const int plies = table().game().plies();
  shared_.submit(visitor_.person(), intent);
  if (std::holds_alternative<PlayMove>(intent)) pliesAfterOwnMove_ = plies + 1;
}

store::GameId HostedTable::rematch() {
  checkRole();
  visitor_.checkPace();
  return shared_.rematch(visitor_.person());
}

void HostedTable::checkNotAnswered() const {
  constexpr WallTime kMoment = 1000;
  const Game& game = table().game();
  if (game.plies() <= pliesAtArrival_ || game.plies() == pliesAfterOwnMove_) return;
  const Event& last = table().journal.events().back();
  if (last.as<Moved>() != nullptr && isMine(game.history().back().player) &&
      !game.history().back().move.isPass() && std::abs(visitor_.lobby().now() - last.time) < kMoment) {
    refuse("you have just moved from another connection");
  }
}

bool HostedTable::update() {
  const bool hasNews = std::exchange(newsRead_, visitor_.news()) != visitor_.news();
  if (hasNews) {
    const int plies = table().game().plies();
    shared_.refresh();
    if (table().game().plies() != plies) visitor_.noteActivity();
  }
  if (table().due()) visitor_.ensureKeeper();
  return hasNews;
}

Deadline HostedTable::deadline() const {
  // While a computer is to move, wake up every two seconds to check that the keeper is alive. The move itself
  // needs no polling, because the keeper wakes this process after moving.
  if (table().awaitsComputer()) return Clock::now() + std::chrono::seconds(2);
  if (!table().isClockRunning()) return std::nullopt;
  return Clock::now() +
         untilFaceChanges(table().timeLeft(table().game().player(), visitor_.lobby().uptime()));
}

}  // namespace sternhalma::club
