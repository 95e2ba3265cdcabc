#include "computer/helpers.h"

#include <cstdlib>

namespace sternhalma {

Helpers::Helpers(int count, const Work& work) {
  if (count == 0) return;
  const auto run = [this, work](int number) {
    try {
      Budget budget({.stop = &stop_});
      work(number, budget, *this);
    } catch (const std::bad_alloc&) {
      // The others go on without this one.
    }
  };
  // Held back while the helpers take their stacks, so that the search has memory left to work in.
  constexpr std::size_t kHeadroom = 16 << 20;
  void* volatile headroom = std::malloc(kHeadroom);
  try {
    for (int number = 1; number <= count && headroom != nullptr; ++number) threads_.emplace_back(run, number);
  } catch (const std::exception&) {
    // Those that there are will do.
  }
  std::free(headroom);
}

}  // namespace sternhalma
