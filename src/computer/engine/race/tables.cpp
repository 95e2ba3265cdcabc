#include "computer/engine/race/tables.h"

#include <atomic>
#include <bit>

namespace sternhalma::computer {

PositionEntry PositionEntry::of(const Candidates& rated) {
  constexpr int kIndexBits = 12, kLastIndex = (1 << kIndexBits) - 1, kZero = 1 << 30;
  // An insertion sort that avoids unpredictable branches by using vector minimum and maximum. Every processor
  // has those instructions for floats, so each move's score and index are packed into a float's bits. The
  // floats are positive, and so sort in the same order as their bits.
  using Four = float __attribute__((vector_size(16)));
  const auto sink = [](Four& place, Four above, Four merit) {
    const Four lesser = above < merit ? above : merit;
    place = place > lesser ? place : lesser;
  };
  std::array<Four, 3> best{};  // The move of rank r is in best[r % 3][r / 3].
  for (int index = 0; index < std::ssize(rated); ++index) {
    const auto one = std::bit_cast<float>(kZero + RatedMove::of(rated[index]).score * (1 << kIndexBits) +
                                          kLastIndex - index);
    const Four merit{one, one, one, one};
    Four wrapped = __builtin_shufflevector(best[2], best[2], 0, 0, 1, 2);
    wrapped[0] = one;
    sink(best[2], best[1], merit);
    sink(best[1], best[0], merit);
    sink(best[0], wrapped, merit);
  }
  const auto merits = std::bit_cast<std::array<int, 12>>(best);
  PositionEntry entry{.bound = Exact,
                      .count = static_cast<std::uint8_t>(std::min<int>(kMostMoves, rated.size()))};
#pragma GCC unroll 10
  for (int rank = 0; rank < entry.count; ++rank)
    entry.top[rank] = RatedMove::of(rated[kLastIndex - (merits[rank % 3 * 4 + rank / 3] & kLastIndex)]);
  entry.score = entry.top[0].score;
  return entry;
}

bool PositionTable::find(std::uint64_t key, PositionEntry& entry) const {
  Slot& slot = slots_.at(key);
  Words words;
  key ^= std::atomic_ref(slot.check).load(std::memory_order_relaxed);
#pragma GCC unroll 8
  for (std::size_t at = 0; at < words.size(); ++at)
    key ^= words[at] = std::atomic_ref(slot.words[at]).load(std::memory_order_relaxed);
  if (key != 0) return false;
  entry = std::bit_cast<PositionEntry>(words);
  return entry.count > 0;
}

void PositionTable::store(std::uint64_t key, const PositionEntry& entry) {
  constexpr int kDraftPerGrace = 32;
  Slot& slot = slots_.at(key);
  const std::atomic_ref grace(slot.grace);
  const int earned = entry.draft / kDraftPerGrace, left = grace.load(std::memory_order_relaxed);
  grace.store(std::max(earned, left - 1), std::memory_order_relaxed);
  if (PositionEntry same; left > earned && !find(key, same)) return;
  const auto words = std::bit_cast<Words>(entry);
#pragma GCC unroll 8
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::atomic_ref(slot.words[at]).store(words[at], std::memory_order_relaxed);
    key ^= words[at];
  }
  std::atomic_ref(slot.check).store(key, std::memory_order_relaxed);
}

}  // namespace sternhalma::computer
