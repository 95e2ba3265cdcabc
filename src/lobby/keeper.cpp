#include "lobby/keeper.h"

#include "computer/computer.h"
#include "lobby/flushing.h"
#include "lobby/locks.h"
#include "lobby/outage.h"
#include "lobby/visit.h"
#include "os/files.h"
#include "os/signals.h"
#include "store/schema.h"

namespace sternhalma {
namespace {

constexpr Milliseconds kLookAgain{100};

/// The tables that are due, computers first in the order of their waiting, and then the next one.
std::vector<std::pair<GameId, WallTime>> agendaOf(Lobby& lobby) {
  std::vector<std::pair<GameId, WallTime>> agenda;
  Statement row =
      lobby.database().query("SELECT game, due FROM tables WHERE due IS NOT NULL ORDER BY due, turn_started");
  while ((agenda.empty() || agenda.back().second <= lobby.now()) && row.step()) {
    agenda.emplace_back(row.number(0), row.number(1));
  }
  return agenda;
}

bool isNeeded(Lobby& lobby) { return !agendaOf(lobby).empty() || !whoIsHere(lobby).empty(); }

/// Returns false if it has to stop for good: on a signal, or because the data directory has been removed.
bool keepWhile(Lobby& lobby, SignalWatch& signals, const std::function<bool()>& wanted) {
  const Doorbell doorbell(lobby.runFile("keeper"));
  Keeper keeper(lobby);
  while (signals.take().empty() && fileExists(lobby.database().path())) {
    doorbell.answer();
    checkSchema(lobby.database());  // After an upgrade, this makes way for a keeper of the new version.
    const Instant next = keeper.tend();
    if (!wanted()) return true;
    waitForInput({signals.fd(), doorbell.fd(), keeper.fd()}, next);
  }
  return false;
}

}  // namespace

Instant Keeper::tend() {
  waker_.clear();
  if (Clock::now() >= nextRound_) {
    nextRound_ = Clock::now() + kHeartbeat;
    noteRunning(lobby_);
    sweepVisits(lobby_);
    flushToDisk(lobby_.database());
    std::erase_if(setAside_, [](const auto& entry) { return Clock::now() >= entry.second; });
  }
  collectMoves();

  Instant next = nextRound_;
  bool roomToThink = true;
  for (const auto& entry : agendaOf(lobby_)) {
    const GameId id = entry.first;
    const Milliseconds wait(entry.second - lobby_.now());
    if (thoughts_.contains(id) || setAside_.contains(id)) continue;
    if (entry.second == 0) {
      if (roomToThink) attempt(id, [&] { roomToThink = startThinking(id); });
      if (roomToThink) continue;
    } else if (wait <= Milliseconds(0)) {
      attempt(id, [&] { SharedTable(lobby_, id).checkClock(); });
    }
    next = std::min(next, Clock::now() + (wait > Milliseconds(0) ? wait : kLookAgain));
  }
  return next;
}

void Keeper::collectMoves() {
  for (auto entry = thoughts_.begin(); entry != thoughts_.end();) {
    Thought& thought = entry->second;
    attempt(entry->first, [&thought] {
      if (const auto move = thought.move.take()) thought.table.moveForComputer(*move);
    });
    entry = thought.move.isRunning() ? std::next(entry) : thoughts_.erase(entry);
  }
}

bool Keeper::startThinking(GameId id) {
  Descriptor place = ThinkingPlaces(lobby_, "moves").tryOne();
  if (!place) return false;
  SharedTable table(lobby_, id);
  if (!table.state().awaitsComputer()) return true;
  const Game game = table.state().game();
  const ComputerOptions options{.level = table.state().players()[game.player()].level,
                                .seed = std::hash<std::string>()(table.state().code)};
  Thought& thought = thoughts_.try_emplace(id, std::move(table), std::move(place), waker_).first->second;
  thought.move.start([game, options](const std::atomic<bool>& stop) {
    yieldToPeople();
    return Computer(options).choose(game, {.stop = &stop});
  });
  return true;
}

// One damaged table must not stop the others, or fill the log.
void Keeper::attempt(GameId id, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    lobby_.log(fmt::format("failed at game {}: {}", id, error.what()));
    setAside_[id] = Clock::now() + kHeartbeat;
  }
}

void runKeeper(Lobby& lobby, Tenure tenure) {
  SignalWatch signals{SIGTERM, SIGINT};
  leaveFlushingToKeeper(lobby.database());
  const auto wanted = [&] { return tenure == Tenure::UntilStopped || isNeeded(lobby); };
  // Asked again once the lock is free, for a visitor who came in the last moment and found it held.
  while (signals.take().empty() && wanted()) {
    if (const Descriptor lock = tryLock(lobby.runFile("keeper.lock"))) {
      if (!keepWhile(lobby, signals, wanted)) return;
      flushToDisk(lobby.database());
    } else if (tenure == Tenure::WhileNeeded) {
      return;
    } else {
      waitForInput({signals.fd()}, Clock::now() + 10 * kLookAgain);
    }
  }
}

bool hasKeeper(Lobby& lobby) { return hasListener(lobby.runFile("keeper")); }

}  // namespace sternhalma
