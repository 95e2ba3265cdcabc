#include "lobby/doorbell.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace sternhalma {
namespace {

/// Opened both ways, a pipe has no end of input and raises no SIGPIPE.
Descriptor openBothWays(const std::string& path) {
  return Descriptor(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
}

}  // namespace

Doorbell::Doorbell(std::string path) : path_(std::move(path)) {
  unlink(path_.c_str());
  if (mkfifo(path_.c_str(), 0600) == 0) pipe_ = openBothWays(path_);
  if (!pipe_) throwErrno("cannot make the pipe " + path_);
}

Doorbell::~Doorbell() { unlink(path_.c_str()); }

bool Doorbell::answer() const {
  bool rung = false;
  while (!readSome(fd()).empty()) rung = true;
  return rung;
}

void ringDoorbell(const std::string& path) {
  if (const Descriptor pipe = openBothWays(path)) {
    // A full pipe has been rung already.
    [[maybe_unused]] const ssize_t written = write(pipe.get(), "!", 1);
  }
}

bool hasListener(const std::string& path) {
  const Descriptor pipe(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  return pipe || (errno != ENXIO && errno != ENOENT);
}

}  // namespace sternhalma
