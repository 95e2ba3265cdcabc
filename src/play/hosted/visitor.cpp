#include "play/hosted/visitor.h"

#include "lobby/keeper.h"
#include "lobby/limits.h"
#include "lobby/locks.h"
#include "lobby/table_list.h"
#include "lobby/table_rows.h"
#include "text/words.h"

namespace sternhalma {

Visitor::Visitor(Visit& visit, std::string destination, std::function<void()> startKeeper)
    : visit_(visit),
      destination_(std::move(destination)),
      startKeeper_(std::move(startKeeper)),
      idleLimit_(valueOf(lobby(), kIdleLimit)) {}

std::string Visitor::command(const std::string& words, bool needsTerminal) const {
  return fmt::format("ssh {}{} {}", needsTerminal ? "-t " : "", destination_, words);
}

GameId Visitor::tableWithCode(std::string_view code) {
  constexpr int kMostWrongCodes = 20;
  try {
    return sternhalma::tableWithCode(lobby(), code);
  } catch (const Refused&) {
    if (++wrongCodes_ >= kMostWrongCodes) dismissal_ = "too many wrong codes";
    throw;
  }
}

void Visitor::checkPace() {
  constexpr WallTime kMinute = 60'000;
  const WallTime now = lobby().uptime();
  std::erase_if(recentDeeds_, [now](WallTime then) { return now - then >= kMinute; });
  if (const int most = valueOf(lobby(), kChatRateLimit); std::ssize(recentDeeds_) >= most)
    refuse("slow down: the limit is {} new tables and nicknames a minute", most);
  recentDeeds_.push_back(now);
}

void Visitor::ensureKeeper() {
  if (startKeeper_ && !hasKeeper(lobby())) startKeeper_();
}

void Visitor::goTo(std::optional<GameId> table) {
  visit_.goTo(table);
  if (table) awaited_.reset();
  if (!table && !awaited_) awaited_ = awaitedAt();
}

std::set<std::string> Visitor::awaitedAt() const {
  std::set<std::string> codes;
  for (const TableSummary& table : unfinishedTablesOf(lobby(), person().id)) {
    if (table.ownMove) codes.insert(table.code);
  }
  return codes;
}

void Visitor::postNews(Inbox& inbox) {
  if (!awaited_ || std::exchange(hallNewsPosted_, hallNews_) == hallNews_) return;
  const std::set<std::string> before = std::exchange(*awaited_, awaitedAt());
  for (const std::string& code : *awaited_) {
    if (!before.contains(code))
      inbox.post({{fmt::format("It is your move at table {}.", code), Tone::Good}, true});
  }
}

Deadline Visitor::deadline() const {
  return earlier(lastActive_ + idleLimit_, awaited_ && hallNews_ != news_ ? nextHallNews_ : Deadline());
}

bool Visitor::letsStay() {
  try {
    if (visit_.doorbell().answer()) {
      ++news_;
      visit_.refresh();
      idleLimit_ = std::chrono::seconds(valueOf(lobby(), kIdleLimit));
    }
  } catch (const std::runtime_error& error) {
    dismissal_ = error.what();
  }
  if (awaited_ && hallNews_ != news_ && Clock::now() >= nextHallNews_) {
    constexpr Milliseconds kRest{300};
    hallNews_ = news_;
    nextHallNews_ = Clock::now() + kRest;
  }
  if (Clock::now() >= lastActive_ + idleLimit_) {
    const std::int64_t seconds = idleLimit_.count();
    dismissal_ =
        fmt::format("you were idle for {}; your seats are kept, so connect again when you like",
                    seconds % 60 == 0 ? counted(seconds / 60, "minute") : counted(seconds, "second"));
  }
  return dismissal_.empty();
}

void Visitor::checkMayAnalyse() {
  if (const auto code = runningRatedTableOf(lobby(), person().id))
    refuse("analysis is closed to you while your rated game at table {} is running", *code);
}

ThinkingGate Visitor::thinkingGate() {
  return [places = ThinkingPlaces(lobby(), "advice")](const std::atomic<bool>& stop) {
    yieldToPeople();
    return places.waitForOne(stop);
  };
}

}  // namespace sternhalma
