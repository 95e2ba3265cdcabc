#pragma once

#include <thread>

#include "computer/budget.h"

namespace sternhalma {

/// The further threads of a search. They work until this goes out of scope, so it is declared after all that
/// they use. Where the system has no room for one, the search goes on without it.
class Helpers {
 public:
  /// Gets its thread's number, from 1, and a budget that is spent when the helpers are to stop.
  using Work = std::function<void(int number, Budget& budget, Helpers& all)>;

  Helpers(int count, const Work& work);
  // The threads are joined after this body has run.
  ~Helpers() { stop_ = true; }

  /// For work that ends by itself.
  void waitForAll() { threads_.clear(); }
  /// For the work to call from time to time.
  void addNodes(std::uint64_t nodes) { nodes_ += nodes; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  std::atomic<bool> stop_ = false;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace sternhalma
