#pragma once

#include "os/descriptor.h"

namespace sternhalma {

/// A named pipe on which other processes wake this one. Ringing never blocks, so a process that is stuck
/// holds nobody up; and the kernel knows whether anyone listens, even after a SIGKILL.
class Doorbell {
 public:
  /// Throws std::system_error.
  explicit Doorbell(std::string path);
  Doorbell(const Doorbell&) = delete;
  Doorbell& operator=(const Doorbell&) = delete;
  ~Doorbell();

  int fd() const { return pipe_.get(); }
  /// Whether it has rung since the last call.
  bool answer() const;

 private:
  std::string path_;
  Descriptor pipe_;
};

void ringDoorbell(const std::string& path);
bool hasListener(const std::string& path);

}  // namespace sternhalma
