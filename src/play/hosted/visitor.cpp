#include "play/hosted/visitor.h"

#include "lobby/keeper.h"
#include "lobby/limits.h"
#include "lobby/locks.h"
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

void Visitor::ensureKeeper() {
  if (startKeeper_ && !hasKeeper(lobby())) startKeeper_();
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
  if (Clock::now() >= lastActive_ + idleLimit_) {
    const std::int64_t seconds = idleLimit_.count();
    dismissal_ =
        fmt::format("you were idle for {}; your seats are kept, so connect again when you like",
                    seconds % 60 == 0 ? counted(seconds / 60, "minute") : counted(seconds, "second"));
  }
  return dismissal_.empty();
}

ThinkingGate Visitor::thinkingGate() {
  return [places = ThinkingPlaces(lobby(), "advice")](const std::atomic<bool>& stop) {
    yieldToPeople();
    return places.waitForOne(stop);
  };
}

}  // namespace sternhalma
