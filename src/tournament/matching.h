#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace sternhalma {

/// Parts an even number of things into the pairs whose costs add up to the least, and returns each one's
/// partner. `cost` is asked once for each pair, the lower number first.
std::vector<int> cheapestMatching(int count, const std::function<std::int64_t(int, int)>& cost);

}  // namespace sternhalma
