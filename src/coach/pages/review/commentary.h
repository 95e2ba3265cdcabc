#pragma once

#include "base/os/background.h"
#include "coach/teach/findings.h"
#include "terminal/page/session.h"

namespace sternhalma::coach {

/// Analyses a game on a background thread, one position at a time. A page can register a callback to run when
/// the results that it needs are ready.
class Commentary {
 public:
  /// The moves of `seatsFirst` are analysed first. After each position is analysed, `onFound` is called with
  /// the number of moves that lead to that position.
  Commentary(terminal::Session& session, const Record& record, const std::vector<int>& seatsFirst,
             std::function<void(int)> onFound);

  const Findings& findings() const { return findings_; }
  void showEverybody(bool shows) { findings_.showsEverybody = shows; }
  /// Whether every move by the seats that the constructor was given as `seatsFirst` has been analysed.
  bool knowsFirstMoves() const;

  /// Collects the thread's result and starts it on another position. Position `wanted` has priority.
  void update(int wanted);

  /// Calls `attempt` in each `update` until it returns true. Replaces any attempt that is still waiting.
  void await(std::function<bool()> attempt) { awaited_ = std::move(attempt); }
  void whenComplete(std::function<void()> action);
  void stopWaiting() { awaited_ = nullptr; }
  bool isAwaited() const { return awaited_ != nullptr; }

 private:
  int nextPosition(int wanted) const;

  Findings findings_;
  std::vector<int> firstMoves_;
  std::function<void(int)> onFound_;
  std::function<bool()> awaited_;
  terminal::ThinkingGate gate_;
  /// Declared last so that it is destroyed first: its thread reads the record in `findings_`.
  Background<PositionFinding> work_;
};

}  // namespace sternhalma::coach
