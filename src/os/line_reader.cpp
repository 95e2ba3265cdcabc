#include "os/line_reader.h"

#include "os/descriptor.h"

namespace sternhalma {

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
    pending_ += ended_ && !pending_.empty() ? "\n" : bytes;
  }
}

std::optional<LineReader::Event> LineReader::takeLine(std::string& line) {
  std::size_t end = pending_.find('\n');
  if (skipping_) {
    skipping_ = end == std::string::npos;
    pending_.erase(0, skipping_ ? end : end + 1);
    end = pending_.find('\n');
  }
  if (std::min(end, pending_.size()) > longest_) {
    skipping_ = true;
    return Event::TooLong;
  }
  if (end == std::string::npos) return std::nullopt;
  line.assign(pending_, 0, end);
  pending_.erase(0, end + 1);
  return Event::Line;
}

}  // namespace sternhalma
