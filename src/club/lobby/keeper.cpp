#include "club/lobby/keeper.h"

#include <algorithm>
#include <utility>

#include "base/os/files.h"
#include "base/os/platform.h"
#include "base/os/signals.h"
#include "club/lobby/limits.h"
#include "club/lobby/visit.h"
#include "store/schema.h"

namespace sternhalma::club {

using namespace store;

namespace {

constexpr Milliseconds kRound{5000}, kRetry{1000};
constexpr std::chrono::minutes kRetryDamaged{10}, kComputerIdle{5};
/// Passed to `attempt` as the table's id when the work is not for one particular table.
constexpr GameId kEveryTable = 0;

bool isQuick(const ComputerTurn& turn) {
  constexpr Level kSlowestQuickLevel = 5;
  return turn.levelInTenths <= kSlowestQuickLevel.tenths();
}

bool isNeeded(Lobby& lobby) {
  return isAnythingDue(lobby) || isAnyTournamentPlaying(lobby) || !allVisits(lobby).empty();
}

/// Runs a keeper while `wanted()`. Returns false if it is stopped by a signal or the database's removal.
bool keepWhile(Lobby& lobby, SignalWatch& signals, const std::function<bool()>& wanted) {
  const Doorbell doorbell(lobby.runFile("keeper"));
  Keeper keeper(lobby);
  while (signals.take().empty() && fileExists(lobby.database().path())) {
    doorbell.answer();
    // Throws if a newer version has upgraded the database, so that the new version's keeper can take over.
    checkSchema(lobby.database());
    const Instant next = keeper.tend();
    if (!wanted()) return true;
    waitForInput({signals.fd(), doorbell.fd(), keeper.fd()}, next);
  }
  return false;
}

}  // namespace

Instant Keeper::tend() {
  waker_.clear();
  if (Clock::now() >= nextRound_) tidyUp();
  collectMoves();
  Instant next = nextRound_;
  const bool directed = attempt(kEveryTable, [&] { next = std::min(next, director_.tend()); });
  const bool tended = attempt(kEveryTable, [&] {
    const std::vector<ComputerTurn> turns = computerTurns(lobby_);
    if (turns.empty()) lastServed_.clear();
    for (const bool quick : {true, false}) startSearches(turns, quick);
    next = std::min(next, watchClocks());
  });
  if (!directed || !tended) next = std::min(next, Clock::now() + kRetry);
  for (const auto& [table, failure] : failures_) {
    if (failure.nextTry > Clock::now()) next = std::min(next, failure.nextTry);
  }
  return next;
}

void Keeper::tidyUp() {
  nextRound_ = Clock::now() + kRound;
  // Forget the failures that have stopped recurring, so that they are logged again if they return.
  std::erase_if(failures_,
                [](const auto& entry) { return Clock::now() >= entry.second.nextTry + 2 * kRound; });
  computers_.dropUnusedSince(std::chrono::steady_clock::now() - kComputerIdle);
  attempt(kEveryTable, [this] { pruneTables(lobby_); });
  attempt(kEveryTable, [this] { sweepVisits(lobby_); });
}

Instant Keeper::watchClocks() {
  noteRunning(lobby_);
  const Uptime now = lobby_.uptime();
  for (const GameId id : tablesOutOfTime(lobby_, now)) {
    if (!isSetAside(id)) attempt(id, [&] { SharedTable(lobby_, id).checkClock(); });
  }
  Uptime next = now + kRound.count();
  for (const auto& time : {nextHeartbeat(lobby_), nextEndOfClock(lobby_, now)})
    next = std::min(next, time.value_or(next));
  return Clock::now() + Milliseconds(next - lobby_.uptime());
}

void Keeper::collectMoves() {
  for (auto entry = searches_.begin(); entry != searches_.end();) {
    Search& search = entry->second;
    attempt(entry->first, [&search] {
      if (const auto move = search.move.take()) search.table.moveForComputer(*move);
    });
    entry = search.move.isRunning() ? std::next(entry) : searches_.erase(entry);
  }
}

void Keeper::startSearches(std::vector<ComputerTurn> turns, bool quick) {
  std::erase_if(turns, [quick](const ComputerTurn& turn) { return isQuick(turn) != quick; });
  for (const ComputerTurn& turn : turns) {
    if (const auto search = searches_.find(turn.table); search != searches_.end())
      search->second.turn.isAttended = turn.isAttended;
  }
  std::erase_if(turns,
                [this](const ComputerTurn& turn) { return thinksAt(turn.table) || isSetAside(turn.table); });
  const auto rank = [this](const ComputerTurn& turn) {
    return std::pair(!turn.isAttended, lastServed_[turn.opener]);
  };
  const auto inLane = [quick](const auto& entry) { return isQuick(entry.second.turn) == quick; };
  const auto canGiveWay = [&](const auto& entry) { return inLane(entry) && !entry.second.turn.isAttended; };
  while (!turns.empty()) {
    const auto first = std::ranges::min_element(turns, {}, rank);
    if (std::ranges::count_if(searches_, inLane) >= valueOf(lobby_, kThinkingLimit)) {
      const auto unattended = std::ranges::find_if(searches_, canGiveWay);
      if (!first->isAttended || unattended == searches_.end()) return;
      searches_.erase(unattended);
    }
    attempt(first->table, [&] { startThinking(*first); });
    turns.erase(first);
  }
}

void Keeper::startThinking(const ComputerTurn& turn) {
  SharedTable table(lobby_, turn.table);
  if (!table.state().awaitsComputer()) return table.settle();
  lastServed_[turn.opener] = ++searchesStarted_;
  const Game game = table.state().game();
  const computer::ComputerOptions options{.level = table.state().players()[game.player()].level,
                                          .seed = std::hash<std::string>()(table.state().code)};
  Search& search = searches_.try_emplace(turn.table, std::move(table), turn, waker_).first->second;
  const std::shared_ptr<computer::Computer> computer = computers_.computerFor(turn.table, options);
  search.move.start([game, computer, turn](const std::atomic<bool>& stop) {
    if (!isQuick(turn) || !turn.isAttended) yieldToPeople();
    return computer->choose(game, {.stop = &stop});
  });
}

bool Keeper::attempt(GameId table, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const UnfitDatabase&) {
    throw;
  } catch (const std::exception& error) {
    const bool isDamaged = table != kEveryTable && dynamic_cast<const DamagedData*>(&error) != nullptr;
    Failure& failure = failures_[table];
    failure.nextTry = Clock::now() + (isDamaged ? kRetryDamaged : kRetry);
    if (std::exchange(failure.reason, error.what()) == error.what()) return false;
    lobby_.log(table == kEveryTable ? fmt::format("failed to keep the tables: {}", error.what())
                                    : fmt::format("failed at table {}, which is set aside: {}",
                                                  codeOfTable(lobby_, table), error.what()));
    return false;
  }
}

bool Keeper::isSetAside(GameId table) const {
  const auto failure = failures_.find(table);
  return failure != failures_.end() && Clock::now() < failure->second.nextTry;
}

void runKeeper(Lobby& lobby, KeeperLifetime lifetime) {
  SignalWatch signals{SIGTERM, SIGINT};
  const auto wanted = [&] { return lifetime == KeeperLifetime::UntilStopped || isNeeded(lobby); };
  // Check `wanted()` again after each release of the keeper's lock. A visitor may have arrived just before
  // the release, found the lock held, and so started no new keeper.
  while (signals.take().empty() && wanted()) {
    if (const Descriptor lock = tryLock(lobby.runFile("keeper.lock"))) {
      if (!keepWhile(lobby, signals, wanted)) return;
    } else if (lifetime == KeeperLifetime::WhileNeeded) {
      return;
    } else {
      waitForInput({signals.fd()}, Clock::now() + kRetry);
    }
  }
}

bool hasKeeper(Lobby& lobby) { return hasListener(lobby.runFile("keeper")); }

}  // namespace sternhalma::club
