#include "play/plain.h"

#include <unistd.h>

#include <algorithm>
#include <deque>

#include "os/signals.h"
#include "play/page.h"
#include "text/encoding.h"

namespace sternhalma {
namespace {

/// Standard input as lines, however they end. An endless one is cut, and so refused as too long.
class InputLines {
 public:
  void read() {
    constexpr std::size_t kMostBytes = 8 * kLongestLine;
    const std::string bytes = readSome(STDIN_FILENO);
    ended_ = bytes.empty();
    for (const char byte : bytes) {
      if (std::exchange(afterReturn_, byte == '\r') && byte == '\n') continue;
      if (byte == '\n' || byte == '\r') {
        finishLine();
      } else if (partial_.size() < kMostBytes) {
        partial_ += byte;
      }
    }
    if (ended_ && !partial_.empty()) finishLine();
  }

  bool hasEnded() const { return ended_; }

  std::optional<std::string> take() {
    if (lines_.empty()) return std::nullopt;
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
  }

 private:
  void finishLine() { lines_.push_back(decodeTextFile(std::exchange(partial_, ""))); }

  std::deque<std::string> lines_;
  std::string partial_;
  bool afterReturn_ = false;
  bool ended_ = false;
};

/// Prints what a session says, with a prompt after it if a person is typing.
class Voice {
 public:
  bool print(Session& session) {
    std::string speech = session.takeSpeech();
    if (session.takeRing() && interactive_) speech += '\a';
    if (speech.empty()) return true;
    return writeAll(STDOUT_FILENO, std::exchange(prompted_, false) ? '\n' + speech : speech);
  }

  void prompt() {
    if (interactive_ && !std::exchange(prompted_, true)) writeAll(STDOUT_FILENO, "> ");
  }

  void noteLineEntered() { prompted_ = false; }

 private:
  bool interactive_ = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  bool prompted_ = false;
};

}  // namespace

int runPlain(Session& session) {
  SignalWatch signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
  InputLines input;
  Voice voice;
  int endedBy = 0;
  while (true) {
    for (const int signal : signals.take()) {
      if (signal != SIGINT) return signal;
      if (!session.isOver()) session.page().interrupt();
      if (session.isOver()) endedBy = signal;
    }
    session.update();
    if (!voice.print(session)) return SIGPIPE;
    if (session.isOver()) return endedBy;

    const bool listening = !session.page().isBusy();
    if (const auto line = listening ? input.take() : std::nullopt) {
      voice.noteLineEntered();
      session.page().enter(*line);
      continue;
    }
    if (listening && input.hasEnded()) return 0;
    if (listening) voice.prompt();
    const std::vector<int> ready = session.wait({signals.fd(), listening ? STDIN_FILENO : -1});
    if (std::count(ready.begin(), ready.end(), STDIN_FILENO) > 0) input.read();
  }
}

}  // namespace sternhalma
