#pragma once

#include <string>

#include "base/os/descriptor.h"

namespace sternhalma::inline base {

/// The reason for ringing a doorbell. A greater value is more urgent.
enum class Ring : char {
  None,
  ForAll = ' ',  ///< The change is visible to everybody in the lobby.
  ForYou = '!',  ///< The change concerns this listener in particular.
};

/// A named pipe through which other processes wake this process. Writing to the pipe never blocks, so a stuck
/// process delays no other. The pipe also reveals whether its owner is still running.
class Doorbell {
 public:
  /// Throws std::system_error.
  explicit Doorbell(std::string path);
  ~Doorbell();

  int fd() const { return pipe_.get(); }
  /// Returns the most urgent ring since the last call.
  Ring answer() const;

 private:
  std::string path_;
  Descriptor pipe_;
};

void ringDoorbell(const std::string& path, Ring ring = Ring::ForYou);
/// Whether a running process owns the doorbell at this path.
bool hasListener(const std::string& path);
/// Whether any doorbell in a folder has a listener.
bool hasAnyListener(const std::string& folder);

}  // namespace sternhalma::inline base
