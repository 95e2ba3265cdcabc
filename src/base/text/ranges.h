#pragma once
// What C++23's ranges would give: making a vector from another, or from a test of each index.

#include <functional>
#include <optional>
#include <ranges>
#include <vector>

namespace sternhalma::inline base {

/// Returns what `function` makes of each element.
template <typename Range, typename Function>
auto mapped(const Range& range, Function function) {
  using Result = std::invoke_result_t<Function&, std::ranges::range_reference_t<const Range>>;
  std::vector<std::remove_cvref_t<Result>> results;
  results.reserve(std::ranges::distance(range));
  for (const auto& element : range) results.push_back(std::invoke(function, element));
  return results;
}

/// Returns the numbers below `count` that pass `test`.
template <typename Test>
std::vector<int> indicesWhere(int count, Test test) {
  std::vector<int> indices;
  for (int index = 0; index < count; ++index) {
    if (test(index)) indices.push_back(index);
  }
  return indices;
}

template <typename Test>
std::optional<int> firstIndexWhere(int count, Test test) {
  for (int index = 0; index < count; ++index) {
    if (test(index)) return index;
  }
  return std::nullopt;
}

}  // namespace sternhalma::inline base
