#pragma once

#include <atomic>
#include <functional>

#include "os/descriptor.h"

namespace sternhalma {

/// A thread calls this before it thinks hard, and keeps what it returns until it is done. It may wait,
/// but not once `stop` is set.
using ThinkingGate = std::function<Descriptor(const std::atomic<bool>& stop)>;

/// Holds a session to a server's limits, whatever page is open.
class SessionLimits {
 public:
  virtual ~SessionLimits() = default;

  /// When the descriptor is ready or the deadline has passed, `letsStay` may have changed.
  virtual int fd() const = 0;
  virtual Deadline deadline() const = 0;
  virtual void noteActivity() = 0;
  virtual bool letsStay() = 0;
  virtual ThinkingGate thinkingGate() = 0;
};

}  // namespace sternhalma
