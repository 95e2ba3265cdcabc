#pragma once

#include <map>

#include "lobby/shared_table.h"
#include "os/background.h"

namespace sternhalma {

/// Does for every table what no visitor does: it moves for the computers, ends games on time, flushes the
/// database, and notices visitors who were killed. One process at a time is the keeper of a data directory.
class Keeper {
 public:
  explicit Keeper(Lobby& lobby) : lobby_(lobby) {}

  /// Does what is due, and returns when to look again at the latest.
  Instant tend();
  /// Readable when a computer has found its move.
  int fd() const { return waker_.fd(); }
  /// How many computers are thinking.
  int thoughtCount() const { return static_cast<int>(thoughts_.size()); }

 private:
  struct Thought {
    Thought(SharedTable at, Descriptor lock, const Waker& waker)
        : table(std::move(at)), place(std::move(lock)), move(waker) {}

    SharedTable table;
    Descriptor place;
    Background<Move> move;
  };

  void collectMoves();
  /// Returns false if there is no place to think in.
  bool startThinking(GameId id);
  void attempt(GameId id, const std::function<void()>& work);

  Lobby& lobby_;
  Waker waker_;
  std::map<GameId, Instant> setAside_;
  Instant nextRound_;
  std::map<GameId, Thought> thoughts_;
};

enum class Tenure { UntilStopped, WhileNeeded };

/// Is the keeper until SIGTERM or SIGINT, after waiting for any other to go. WhileNeeded does not wait,
/// and also ends once nobody is connected and nothing is due.
void runKeeper(Lobby& lobby, Tenure tenure);
bool hasKeeper(Lobby& lobby);

}  // namespace sternhalma
