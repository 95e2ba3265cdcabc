#pragma once
// The hash table that the searches of a race share between threads, and keep from move to move.

#include "computer/engine/race/rating.h"
#include "computer/engine/zeroed_memory.h"

namespace sternhalma::computer {

/// What a search knows about one position: its best-rated moves, and the last result of alpha-beta.
struct PositionEntry {
  static constexpr int kMostMoves = 10;
  enum Bound : std::uint8_t { Lower = 1, Upper = 2, Exact = Lower | Upper };

  /// Picks the best from a list of rated moves, which must not be empty. The score is the best rating.
  static PositionEntry of(const Candidates& rated);

  /// The best-rated move comes first.
  std::span<const RatedMove> moves() const { return {top.data(), count}; }

  std::array<RatedMove, kMostMoves> top;
  std::int16_t score;
  std::int16_t draft;  ///< How deep alpha-beta has searched beyond the ratings, in sixteenths of a ply.
  Bound bound;
  std::uint8_t best;  ///< The index in `top` of the move that alpha-beta found best.
  std::uint8_t count;
  std::uint8_t unused;  ///< Padding, which must be set, since it is part of the table's checksum.
};

/// Keeps a PositionEntry for each position that fits. A search visits most positions several times, and would
/// otherwise spend most of its time listing and rating moves. Threads share the table without locks, since a
/// checksum rejects torn entries.
class PositionTable {
 public:
  explicit PositionTable(std::size_t bytes) : slots_(bytes) {}

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_.at(key)); }

  /// Returns whether the table has the position. If so, fills in `entry`.
  bool find(std::uint64_t key, PositionEntry& entry) const;
  void store(std::uint64_t key, const PositionEntry& entry);

 private:
  using Words = std::array<std::uint64_t, sizeof(PositionEntry) / sizeof(std::uint64_t)>;

  /// A slot fills one cache line.
  struct alignas(64) Slot {
    Words words;
    std::uint64_t check;
    /// How many more times the slot turns a shallower entry away. Deep results thus last longer, but not
    /// for ever.
    std::int32_t grace;
  };

  ZeroedMemory<Slot> slots_;
};

}  // namespace sternhalma::computer
