#pragma once
// Running a function in a child process.

#include <sys/ioctl.h>
#include <sys/types.h>

#include <functional>
#include <optional>

#include "base/os/descriptor.h"

namespace sternhalma::club {

/// Runs `work` in a child process, which exits with its result. If this process dies first, the child is sent
/// `signalIfOrphaned`. Returns -1 if no process can be started.
pid_t runForked(int signalIfOrphaned, const std::function<int()>& work);

/// Runs a visitor's program: on a pseudo-terminal if `window` is set, and otherwise on pipes.
class VisitorProcess {
 public:
  /// The program keeps only the descriptors below `keptDescriptors`. Throws std::system_error.
  VisitorProcess(std::optional<winsize> window, int keptDescriptors, const std::function<int()>& program);
  ~VisitorProcess() { finish(); }

  void resize(winsize window) const;
  void signal(int number) const;
  /// Sends SIGHUP, closes the streams and waits for the program to exit. Kills the program if that takes too
  /// long. Returns its status as `reapChild` does.
  int finish();

  /// The parent's non-blocking ends of the program's standard streams. With a terminal, `errors` is unused.
  Descriptor input, output, errors;

 private:
  pid_t pid_ = -1;
  std::optional<int> status_;
};

}  // namespace sternhalma::club
