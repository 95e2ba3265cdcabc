#pragma once
// Move generation for the races. Nothing here allocates.

#include "rules/position.h"

namespace sternhalma {

/// In a race, the two ends say all there is to say about a move.
struct RaceMove {
  Hole from, to;

  bool operator==(const RaceMove&) const = default;
};

class RaceMoves {
 public:
  void add(RaceMove move) { moves_[size_++] = move; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const RaceMove* begin() const { return moves_.data(); }
  const RaceMove* end() const { return moves_.data() + size_; }

 private:
  // Sixty pieces at most, each with six steps and 36 other holes in its parity class.
  std::array<RaceMove, 60 * (6 + 36)> moves_;
  int size_ = 0;
};

/// Every move of the player to move. None means that they must pass.
RaceMoves raceMoves(const Rules& rules, const Seats& seats, const Position& position);

}  // namespace sternhalma
