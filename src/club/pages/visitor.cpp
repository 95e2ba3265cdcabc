#include "club/pages/visitor.h"

#include <unistd.h>

#include "base/os/platform.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/keeper.h"
#include "club/lobby/limits.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

/// Whether both messages give the number of rounds of the same event, so that only the later one is true.
bool outdates(const Message& later, const Message& earlier) {
  const auto eventOf = [](const Message& news) {
    return news.code.starts_with("rounds-changed") && !news.arguments.empty()
               ? std::get_if<std::string>(&news.arguments.front())
               : nullptr;
  };
  return eventOf(later) != nullptr && eventOf(earlier) != nullptr && *eventOf(later) == *eventOf(earlier);
}

}  // namespace

Visitor::Visitor(Visit& visit, std::string destination, std::function<void()> startKeeper, LineMaker lineFor)
    : visit_(visit),
      destination_(std::move(destination)),
      startKeeper_(std::move(startKeeper)),
      lineFor_(std::move(lineFor)),
      idleLimit_(valueOf(lobby(), kIdleLimit)),
      notices_(lobby()),
      calls_(callsFor(lobby(), person().id)) {}

std::string Visitor::command(const std::string& words, bool needsTerminal) const {
  return fmt::format("ssh {}{} {}", needsTerminal ? "-t " : "", destination_, words);
}

std::string Visitor::exportCommand(const Table& table) const {
  return isConfined() && isForMembers ? "" : command("export " + table.code, false);
}

void Visitor::noteWrongCode() {
  constexpr int kMostWrongCodes = 20;
  if (++wrongCodes_ >= kMostWrongCodes) dismissal_ = tr("too many wrong codes");
}

GameId Visitor::tableWithCode(std::string_view code) {
  try {
    return club::tableWithCode(lobby(), code);
  } catch (const Refused&) {
    noteWrongCode();
    throw;
  }
}

GameId Visitor::tableWithToken(std::string_view token) {
  const std::vector<GuestSeat> seats = seatsWithToken(lobby(), token);
  if (!seats.empty()) return seats.front().table;
  noteWrongCode();
  refuse("no seat has the token {token}", inQuotes(token));
}

void Visitor::checkPace() {
  const WallTime now = lobby().uptime();
  std::erase_if(recentDeeds_, [now](WallTime then) { return now - then >= kMinute; });
  if (const int most = valueOf(lobby(), kChatRateLimit); std::ssize(recentDeeds_) >= most)
    refuse("slow down: the limit is {limit} new tables and nicknames a minute", most);
  recentDeeds_.push_back(now);
}

void Visitor::checkCanOpen(const TablePlan& plan) const {
  if (isConfined()) refuse("your invitation is for one table, so you cannot open another");
  if (!givesLines() && std::ranges::any_of(plan.players, &Player::isFriend))
    refuse("this server lets in no invited guests; write human for an open seat, or @NAME for a player");
}

GameId Visitor::openTable(const TablePlan& plan) {
  checkCanOpen(plan);
  checkPace();
  return club::openTable(lobby(), person(), plan);
}

GameId Visitor::seekTable(const TablePlan& plan) {
  checkPace();
  return club::seekTable(lobby(), person(), plan);
}

void Visitor::ensureKeeper() {
  if (startKeeper_ && !hasKeeper(lobby())) startKeeper_();
}

void Visitor::goTo(std::optional<GameId> table) {
  visit_.goTo(table);
  if (!table) noteDoing(Activity::InLobby);
}

void Visitor::noteDoing(Activity doing) {
  try {
    visit_.setDoing(doing);
  } catch (const StoreError& error) {
    // Only log the error: the activity is just shown to other people, so the visit can go on without it.
    lobby().log(fmt::format("failed to note what a visitor does: {}", error.what()));
  }
}

void Visitor::addActions(Actions& actions) {
  if (isConfined()) return;
  for (const Action& action : visitorActions().all()) {
    if (action.isOnEveryPage && actions.named(action.name) == nullptr) actions.borrow(action);
  }
  if (actions.named("event") == nullptr)
    addEventWord(actions, tr("Shows the tournaments; `event help` says how to enter and run them"))
        .takesAbbreviation = false;
}

void Visitor::postNews(Inbox& inbox) {
  if (std::exchange(newsPosted_, news_) == news_ || isConfined()) return;
  std::vector<std::optional<GameId>> told;
  const std::vector<Notice> notices = notices_.takeFor(person().id);
  for (auto notice = notices.begin(); notice != notices.end(); ++notice) {
    told.push_back(notice->table);
    const auto outdatesIt = [&](const Notice& later) { return outdates(later.message, notice->message); };
    if (std::none_of(notice + 1, notices.end(), outdatesIt))
      inbox.post({{toText(notice->message), Tone::Good}, true});
  }
  const std::vector<Call> before = std::exchange(calls_, callsFor(lobby(), person().id));
  for (const Call& call : calls_) {
    if (call.table == visit_.table() || std::count(before.begin(), before.end(), call) > 0) continue;
    if (std::count(told.begin(), told.end(), call.table) > 0) continue;
    if (call.why == Call::Why::Move)
      inbox.post({{tr("It is your move at table {code}.", call.code), Tone::Good}, true});
    if (call.why == Call::Why::Start)
      inbox.post({{tr("Table {code} is full, and waits for you. Type join {code} to go there.", call.code),
                   Tone::Good},
                  true});
  }
}

bool Visitor::isAwaitedElsewhere() const {
  return !isConfined() && std::any_of(calls_.begin(), calls_.end(), [this](const Call& call) {
    return call.table != visit_.table() && (call.why == Call::Why::Move || call.why == Call::Why::Start);
  });
}

Deadline Visitor::deadline() const { return earlier(lastActive_ + idleLimit_, nextLobbyNews_); }

bool Visitor::hasUrgentNews() {
  constexpr Milliseconds kLeast{50}, kForEachVisitor{8};
  const Ring ring = visit_.doorbell().answer();
  if (ring != Ring::None && !visit_.table() && !nextLobbyNews_) {
    const std::int64_t ownTurn = getpid() % (crowd_ + 1);
    nextLobbyNews_ = Clock::now() + kLeast + kForEachVisitor * (crowd_ + ownTurn) / 2;
  }
  isRungFor_ = isRungFor_ || ring == Ring::ForYou;
  return isRungFor_;
}

bool Visitor::letsStay() {
  try {
    if (hasUrgentNews()) {
      isRungFor_ = false;
      ++news_;
      visit_.refresh();
      idleLimit_ = std::chrono::seconds(valueOf(lobby(), kIdleLimit));
    }
    if (nextLobbyNews_ && Clock::now() >= *nextLobbyNews_) {
      nextLobbyNews_.reset();
      ++lobbyNews_;
      crowd_ = crowdInLobby(lobby());
    }
  } catch (const std::runtime_error& error) {
    dismissal_ = error.what();
  }
  if (Clock::now() >= lastActive_ + idleLimit_) {
    const std::int64_t seconds = idleLimit_.count();
    dismissal_ =
        seconds % 60 == 0
            ? trn("you were idle for {count} minute; your seats are kept, so connect again when you like",
                  "you were idle for {count} minutes; your seats are kept, so connect again when you like",
                  seconds / 60)
            : trn("you were idle for {count} second; your seats are kept, so connect again when you like",
                  "you were idle for {count} seconds; your seats are kept, so connect again when you like",
                  seconds);
  }
  return dismissal_.empty();
}

void Visitor::charge(GameId game, int first) {
  chargeQuota(lobby(), person().id, visit_.arrival().address, game, first);
}

void Visitor::checkEngineIsOpen() { club::checkEngineIsOpen(lobby(), person().id); }

ThinkingGate Visitor::thinkingGate() {
  checkEngineIsOpen();
  return [places = ThinkingPlaces(lobby(), "advice")](const std::atomic<bool>& stop) {
    yieldToPeople();
    return places.waitForOne(stop);
  };
}

}  // namespace sternhalma::club
