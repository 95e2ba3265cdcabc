#include "base/os/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

#include "base/os/platform.h"

namespace sternhalma::inline base {

void Descriptor::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (!openPipe(ends)) throwErrno("cannot make a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

void throwErrno(const std::string& what) { throw std::system_error(errno, std::generic_category(), what); }

bool writeAll(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(fd, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable{fd, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

bool writeWhile(int fd, std::string_view bytes, const std::function<bool()>& goOn) {
  constexpr int kMillisecondsBetweenLooks = 250;
  const int flags = fcntl(fd, F_GETFL);
  while (!bytes.empty()) {
    // Set O_NONBLOCK for this one write only. The user's shell shares the terminal's flags, so leaving the
    // flag set could break the shell.
    fcntl(fd, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(fd, bytes.data(), bytes.size());
    const int error = written < 0 ? errno : 0;
    fcntl(fd, F_SETFL, flags);
    if (error == 0) {
      bytes.remove_prefix(written);
      continue;
    }
    pollfd writable{fd, POLLOUT, 0};
    if (error != EAGAIN && error != EINTR) return false;
    if (poll(&writable, 1, kMillisecondsBetweenLooks) <= 0 && !goOn()) return false;
  }
  return true;
}

bool hasLostReader(int fd) {
  pollfd watched{fd, 0, 0};
  return poll(&watched, 1, 0) > 0;
}

std::string readSome(int fd) {
  std::array<char, 4096> buffer;
  ssize_t count = 0;
  do {
    count = read(fd, buffer.data(), buffer.size());
  } while (count < 0 && errno == EINTR);
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

void takeOverLineEditing(int terminal) {
  termios modes{};
  if (tcgetattr(terminal, &modes) != 0) return;
  modes.c_iflag &= ~(ICRNL | IXON);
  modes.c_lflag &= ~(ICANON | ECHO);
  modes.c_cc[VMIN] = 1;
  modes.c_cc[VTIME] = 0;
  tcsetattr(terminal, TCSANOW, &modes);
}

int pollTimeout(Deadline deadline) {
  if (!deadline) return -1;
  const Milliseconds left = std::chrono::ceil<Milliseconds>(*deadline - Clock::now());
  return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT_MAX));
}

std::vector<int> waitForInput(const std::vector<int>& fds, Deadline deadline) {
  std::vector<pollfd> watched;
  watched.reserve(fds.size());
  for (const int fd : fds) watched.push_back({fd, POLLIN, 0});
  std::vector<int> ready;
  if (poll(watched.data(), watched.size(), pollTimeout(deadline)) <= 0) return ready;
  for (const pollfd& entry : watched) {
    if (entry.revents != 0) ready.push_back(entry.fd);
  }
  return ready;
}

LineReader::Event LineReader::next(std::string& line, Deadline deadline) {
  while (true) {
    if (const auto event = takeLine(line)) return *event;
    if (ended_) return Event::End;
    if (waitForInput({fd_}, deadline).empty()) {
      if (deadline && Clock::now() >= *deadline) return Event::Timeout;
      continue;
    }
    const std::string bytes = readSome(fd_);
    ended_ = bytes.empty();
    pending_.add(ended_ && !pending_.empty() ? "\n" : bytes);
  }
}

std::optional<LineReader::Event> LineReader::takeLine(std::string& line) {
  std::size_t end = pending_.view().find('\n', std::exchange(searched_, 0));
  if (skipping_) {
    skipping_ = end == std::string::npos;
    pending_.drop(skipping_ ? pending_.size() : end + 1);
    end = pending_.view().find('\n');
  }
  if (std::min(end, pending_.size()) > longest_) {
    skipping_ = true;
    return Event::TooLong;
  }
  if (end == std::string::npos) {
    searched_ = pending_.size();
    return std::nullopt;
  }
  line = pending_.view().substr(0, end);
  pending_.drop(end + 1);
  return Event::Line;
}

Waker::Waker() {
  for (const int end : {pipe_.reader.get(), pipe_.writer.get()}) fcntl(end, F_SETFL, O_NONBLOCK);
}

void Waker::wake() const {
  // A failed write does no harm, since a full pipe wakes the reader anyway.
  const int before = errno;
  [[maybe_unused]] const ssize_t written = write(pipe_.writer.get(), "!", 1);
  errno = before;
}

void Waker::clear() const {
  while (!readSome(fd()).empty()) {
  }
}

}  // namespace sternhalma::inline base
