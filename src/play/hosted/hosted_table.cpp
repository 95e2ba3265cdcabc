#include "play/hosted/hosted_table.h"

#include <set>

#include "notation/move_text.h"

namespace sternhalma {

HostedTable::HostedTable(Visitor& visitor, GameId id, Role role)
    : visitor_(visitor), role_(role), shared_(visitor.lobby(), id), newsRead_(visitor.news()) {
  readCompany();
}

void HostedTable::arrive() {
  visitor_.visit().goTo(state().id);
  readCompany();
}

std::optional<int> HostedTable::ownSeat() const {
  const bool plays = role_ == Role::Player && state().stage != Stage::Closed;
  return plays ? state().seatOf(visitor_.person().id) : std::nullopt;
}

SharedTable& HostedTable::asPlayer() {
  if (role_ == Role::Watcher) refuse("you are watching, and have no seat at this table");
  return shared_;
}

void HostedTable::submit(const std::vector<Event>& events) {
  const Person& person = visitor_.person();
  for (const Event& event : events) {
    if (event.kind == Event::Kind::Move) {
      const int plies = state().game().plies();
      asPlayer().move(person, readMove(event.text));
      pliesAfterOwnMove_ = plies + 1;
    } else if (event.kind == Event::Kind::PlayOn) {
      asPlayer().playOn(person);
    } else if (event.kind == Event::Kind::Resign || event.kind == Event::Kind::Seat) {
      asPlayer().resign(person);
    } else {
      refuse("that cannot be done at a hosted table");
    }
  }
}

void HostedTable::update() {
  if (std::exchange(newsRead_, visitor_.news()) != visitor_.news()) {
    const int plies = state().game().plies();
    shared_.refresh();
    readCompany();
    if (state().game().plies() != plies) visitor_.noteActivity();
  }
  if (state().due()) visitor_.ensureKeeper();
}

Deadline HostedTable::deadline() const {
  // The keeper rings when a computer has moved. This only notices if there is no keeper any more.
  if (state().awaitsComputer()) return Clock::now() + std::chrono::seconds(2);
  if (!state().isClockRunning()) return std::nullopt;
  return Clock::now() + untilFaceChanges(state().timeLeft(state().game().player(), visitor_.lobby().now()));
}

bool HostedTable::wasJustPlayedElsewhere() const {
  constexpr WallTime kMoment = 1000;
  const Game& game = state().game();
  if (game.plies() <= pliesAtArrival_ || game.plies() == pliesAfterOwnMove_) return false;
  const Event& last = journal().events().back();
  return last.kind == Event::Kind::Move && isMine(game.history().back().player) &&
         !game.history().back().move.isPass() && visitor_.lobby().now() - last.time < kMoment;
}

void HostedTable::readCompany() {
  constexpr int kLinesKept = 100;
  present_ = whoIsAt(visitor_.lobby(), state().id);
  std::set<PersonId> counted;
  std::erase_if(present_, [&counted](const Present& other) { return !counted.insert(other.person).second; });
  for (ChatLine& line : chatAfter(visitor_.lobby(), state().id, chat_.empty() ? 0 : chat_.back().id)) {
    chat_.push_back(std::move(line));
  }
  if (std::ssize(chat_) > kLinesKept) chat_.erase(chat_.begin(), chat_.end() - kLinesKept);
}

}  // namespace sternhalma
