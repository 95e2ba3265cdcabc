#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <optional>
#include <thread>
#include <utility>

#include "base/os/descriptor.h"

namespace sternhalma::inline base {

/// Runs one task on a separate thread, so that key presses are still handled. Wakes the main loop when the
/// task is done. The task must own the data that it reads, and must return soon after `stop` is set.
template <typename Result>
class Background {
 public:
  using Work = std::function<Result(const std::atomic<bool>& stop)>;

  explicit Background(const Waker& waker) : waker_(waker) {}
  ~Background() { cancel(); }

  void start(Work work) {
    cancel();
    thread_ = std::thread([this, work = std::move(work)] {
      try {
        result_ = work(stop_);
      } catch (...) {
        failure_ = std::current_exception();
      }
      done_ = true;
      waker_.wake();
    });
  }

  /// True from `start` until the result is taken or the task is cancelled.
  bool isRunning() const { return thread_.joinable(); }

  /// Returns the result if it is ready, or rethrows the task's exception. Never waits.
  std::optional<Result> take() {
    if (!done_) return std::nullopt;
    std::optional<Result> result = stop_ ? std::nullopt : std::move(result_);
    const std::exception_ptr failure = failure_;
    cancel();
    if (failure) std::rethrow_exception(failure);
    return result;
  }

  /// Asks the task to stop, but does not wait for it. `take` will then return no result.
  void abandon() { stop_ = true; }

  /// Asks the task to stop, and waits until it has.
  void cancel() {
    stop_ = true;
    if (thread_.joinable()) thread_.join();
    stop_ = done_ = false;
    result_.reset();
    failure_ = nullptr;
  }

 private:
  const Waker& waker_;
  std::thread thread_;
  std::atomic<bool> stop_ = false, done_ = false;
  std::optional<Result> result_;
  std::exception_ptr failure_;
};

}  // namespace sternhalma::inline base
