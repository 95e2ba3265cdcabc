#pragma once
// The computer player: give it a game and limits, and it returns a move.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <list>
#include <memory>

#include "computer/engine/levels.h"
#include "computer/engine/tuning.h"
#include "game/board/cpu.h"
#include "game/rules/game.h"

namespace sternhalma::computer {

class RacePlayer;

struct ComputerOptions {
  Level level = kTopLevel;
  int threads = 1;
  int hashMiB = 16;
  /// Decides a level's mistakes, and the choice among nearly equal moves. With seed 0, the top level always
  /// plays the move that it rates best.
  std::uint64_t seed = 0;
  CpuPath cpuPath = fastestCpuPath();
  int lines = 1;  ///< How many of the best lines to report at each depth (MultiPV).
  const Tuning* tuning = &kTuned;

  bool operator==(const ComputerOptions&) const = default;
};

/// The limits of one search. If none is set, the computer's level decides how long it searches.
struct SearchLimits {
  std::optional<std::chrono::milliseconds> movetime;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  bool infinite = false;
  /// Another thread can set this flag to make the search return its best move so far at once.
  const std::atomic<bool>* stop = nullptr;
  /// Moves that the computer plays only if it has no other move. Each lists all its hops.
  std::vector<Move> avoided;
  /// Whether to search even if there is only one move, so that it gets a score.
  bool needsScore = false;

  bool avoids(const Move& move) const { return std::ranges::find(avoided, move) != avoided.end(); }
};

/// What a search has found so far.
struct SearchReport {
  int depth = 0;
  int score = 0;  ///< The score for the player to move, in hundredths of a move or of a captured piece.
  std::uint64_t nodes = 0;
  std::chrono::milliseconds time{};
  std::vector<Move> line;  ///< The principal variation, with every hop.
  int rank = 0;            ///< The line's rank from 1, if several lines were asked for.
  /// In a race of three or more players, a score for the finishing place that the line is expected to give.
  /// Only the difference between two utilities is meaningful.
  std::optional<int> utility;
};

/// Returns the score to report for `further`, a line that ranks below the best line `first`. If both lines
/// have a `utility`, returns `first.score` minus the gap in utility, so that the reported scores follow the
/// ranking. Otherwise returns `further.score`.
template <typename Line>
int scoreBeside(const Line& first, const Line& further) {
  return first.utility && further.utility ? first.score + *further.utility - *first.utility : further.score;
}

using SearchListener = std::function<void(const SearchReport&)>;

/// A computer player for any rule set and seat. It is cheap to construct, and is not thread-safe.
class Computer {
 public:
  explicit Computer(const ComputerOptions& options);
  ~Computer();

  /// Returns a legal move, with every hop listed. The game must not be over. Below the top level, the same
  /// game, level and seed always give the same move, unless a limit cuts the search short.
  Move choose(const Game& game, const SearchLimits& limits = {}, const SearchListener& listener = {});

 private:
  ComputerOptions options_;
  std::unique_ptr<RacePlayer> race_;
};

/// Caches a Computer for each recently played game. The Computer thus keeps its hash tables and its planned
/// finishing moves between turns. Only one thread may use the cache.
class ComputerCache {
 public:
  /// Keeps at most `most` computers, each of which may use its `hashMiB` of memory.
  explicit ComputerCache(std::size_t most) : most_(most) {}

  /// Returns a computer for `game`, which the caller may use on another thread. The cached computer is reused
  /// if it has the same options and is not in use. Otherwise a new computer is made.
  std::shared_ptr<Computer> computerFor(std::int64_t game, const ComputerOptions& options);
  /// Frees the computers that have not been asked for since `moment`.
  void dropUnusedSince(std::chrono::steady_clock::time_point moment);

 private:
  struct Entry {
    std::int64_t game;
    ComputerOptions options;
    std::shared_ptr<Computer> computer;
    std::chrono::steady_clock::time_point used;
  };

  std::size_t most_;
  std::list<Entry> entries_;  ///< The most recently used entry comes first.
};

}  // namespace sternhalma::computer
