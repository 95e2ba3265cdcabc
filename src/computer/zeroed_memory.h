#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace sternhalma {

/// Gives back what `zeroedPages` gave.
struct PageRelease {
  void operator()(void* pages) const;

  std::size_t bytes;
};

using Pages = std::unique_ptr<void, PageRelease>;

/// The system hands them out as they are first used, so even many are ready at once. They are small ones,
/// since a huge page can take milliseconds to come. Throws std::bad_alloc.
Pages zeroedPages(std::size_t bytes);

/// The slots of a hash table, and at least one.
template <typename Slot>
class ZeroedMemory {
 public:
  explicit ZeroedMemory(std::size_t bytes)
      : count_(std::max<std::size_t>(bytes / sizeof(Slot), 1)), pages_(zeroedPages(count_ * sizeof(Slot))) {}

  /// Only the low half of the key chooses the slot.
  Slot& at(std::uint64_t key) const {
    return static_cast<Slot*>(pages_.get())[(key & 0xffff'ffff) * count_ >> 32];
  }

 private:
  std::size_t count_;
  Pages pages_;
};

}  // namespace sternhalma
