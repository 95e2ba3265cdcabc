#pragma once
// File descriptors: owning them, reading and writing them, and waiting for them.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/os/clock.h"

namespace sternhalma::inline base {

/// Owns a file descriptor, and closes it.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int fd) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }
  void close();

 private:
  int fd_ = -1;
};

/// A new pipe, whose ends are closed on exec.
struct Pipe {
  Pipe();

  Descriptor reader, writer;
};

/// A queue of bytes. Dropping bytes from the front is cheap, however long the queue is.
class ByteQueue {
 public:
  std::string_view view() const { return std::string_view(bytes_).substr(taken_); }
  std::size_t size() const { return bytes_.size() - taken_; }
  bool empty() const { return size() == 0; }

  void add(std::string_view bytes) { bytes_ += bytes; }
  void drop(std::size_t count) {
    taken_ += count;
    if (taken_ < size()) return;
    bytes_.erase(0, taken_);
    taken_ = 0;
  }
  void clear() { drop(size()); }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

/// Throws a std::system_error whose message is `what`, followed by the reason in errno.
[[noreturn]] void throwErrno(const std::string& what);

/// Writes everything, and waits if it must. Returns false on failure, with the reason in errno.
bool writeAll(int fd, std::string_view bytes);

/// Writes everything. While the write is blocked, calls `goOn` several times a second to ask whether to keep
/// waiting. Returns false if `goOn` says no or the write fails.
bool writeWhile(int fd, std::string_view bytes, const std::function<bool()>& goOn);

/// Whether the other end of a pipe or terminal has been closed.
bool hasLostReader(int fd);

/// Reads once. The result is empty at the end of input, on an error, or if a non-blocking read finds nothing.
std::string readSome(int fd);

/// Makes a terminal deliver each byte at once, with no echo, no line editing and no pause at Ctrl-S. The old
/// modes are never restored. So use this only on an SSH visitor's terminal, which ends with the visit.
void takeOverLineEditing(int terminal);

/// Converts a deadline to the timeout that `poll` takes.
int pollTimeout(Deadline deadline);

/// Sleeps until a descriptor is readable or has hung up, a signal arrives, or the deadline passes. Returns
/// the descriptors that are ready. Negative descriptors are ignored.
std::vector<int> waitForInput(const std::vector<int>& fds, Deadline deadline);

/// Reads lines from a descriptor. It never holds much more than `longest` bytes, whatever arrives.
class LineReader {
 public:
  enum class Event { Line, TooLong, Timeout, End };

  LineReader(int fd, std::size_t longest) : fd_(fd), longest_(longest) {}

  /// Waits for the next line. A line that is too long is reported at once, and the rest of it is skipped.
  Event next(std::string& line, Deadline deadline);

 private:
  std::optional<Event> takeLine(std::string& line);

  int fd_;
  std::size_t longest_;
  ByteQueue pending_;
  std::size_t searched_ = 0;  ///< The number of pending bytes that are known to hold no line end.
  bool skipping_ = false;
  bool ended_ = false;
};

/// Lets another thread or a signal handler end a `waitForInput`.
class Waker {
 public:
  Waker();

  int fd() const { return pipe_.reader.get(); }
  void wake() const;
  void clear() const;

 private:
  Pipe pipe_;
};

}  // namespace sternhalma::inline base
