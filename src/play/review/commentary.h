#pragma once

#include "computer/analysis.h"
#include "notation/record.h"
#include "os/background.h"
#include "play/session_host.h"

namespace sternhalma {

/// What the computer makes of a game, worked out move by move on a thread of its own. Moves count from
/// 0, and position N is the one in which move N was made.
class Commentary {
 public:
  Commentary(Record record, const Waker& waker, ThinkingGate gate);

  const Record& record() const { return *record_; }
  const Game& game() const { return record_->game; }
  int plies() const { return game().plies(); }

  /// Takes in what has been found, and goes on with the first position from `wanted` on that is left.
  void update(int wanted);
  bool knows(int position) const { return findings_[position].has_value(); }
  bool isComplete() const { return known_ == std::ssize(findings_); }
  int percentKnown() const { return static_cast<int>(100LL * known_ / std::ssize(findings_)); }

  /// Null until it is known, and for the last position.
  const MoveAnalysis* analysisOf(int ply) const;
  bool isMistake(int ply) const;
  /// How far a player is ahead of the best other one, in hundredths of a move or a piece. A lone player
  /// has their own outlook instead.
  std::optional<int> leadOf(int seat, int position) const;

  /// The record, with a comment on each mistake that is known.
  Record annotated() const;

 private:
  struct Known {
    int position;
    std::optional<MoveAnalysis> analysis;
    std::vector<int> outlook;
  };

  std::shared_ptr<const Record> record_;
  ThinkingGate gate_;
  std::vector<std::optional<Known>> findings_;
  int known_ = 0;
  Background<Known> work_;
};

/// "A mistake that costs 0.8 moves; better is e3-g5-i7."
std::string verdictOn(const Rules& rules, const MoveAnalysis& analysis);

}  // namespace sternhalma
