#include "terminal/page/plain.h"

#include <unistd.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/os/signals.h"
#include "base/text/unicode.h"
#include "terminal/page/page.h"
#include "terminal/page/prompt.h"

namespace sternhalma::terminal {
namespace {

constexpr std::size_t kMostBytesInLine = 8 * kLongestLine;

constexpr char withCtrl(char letter) { return static_cast<char>(letter & 0x1f); }

bool isControlByte(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == '\x7f'; }

/// Splits the plain mode's input into lines, which may end in CR, LF or both. A huge line is cut to a length
/// that the page still refuses as too long. On a keyboard, Backspace, Ctrl-W and Ctrl-U erase text, and the
/// arrows are ignored.
class LineEditor {
 public:
  explicit LineEditor(bool fromKeyboard) : fromKeyboard_(fromKeyboard) {}

  /// Adds bytes of input. An empty string marks the end of input.
  void feed(std::string_view bytes) {
    ended_ = ended_ || bytes.empty();
    unread_.add(bytes);
  }

  std::optional<std::string> takeLine() {
    while (!unread_.empty()) {
      char byte = unread_.view().front();
      unread_.drop(1);
      if (std::exchange(afterReturn_, byte == '\r') && byte == '\n') continue;
      if (fromKeyboard_ && skipsKeySequence(byte)) continue;
      if (byte == '\n' || byte == '\r') return finishLine();
      if (byte == '\t') byte = ' ';
      if (fromKeyboard_ && isControlByte(byte)) {
        edit(byte);
      } else if (partial_.size() < kMostBytesInLine) {
        partial_ += byte;
        echo_ += byte;
      }
    }
    return ended_ && !partial_.empty() ? std::optional(finishLine()) : std::nullopt;
  }

  bool hasEnded() const { return ended_ && unread_.empty(); }

  /// Returns the bytes to echo to the terminal for the typing and erasing since the last call.
  std::string takeEcho() { return std::exchange(echo_, ""); }
  const std::string& partialLine() const { return partial_; }
  void discardLine() { partial_.clear(); }

 private:
  enum class Sequence { None, Escape, Parameters, LastByte };

  /// Returns whether the byte is part of an escape sequence, such as an arrow key sends.
  bool skipsKeySequence(char byte) {
    const Sequence before = std::exchange(sequence_, byte == '\033' ? Sequence::Escape : Sequence::None);
    if (isControlByte(byte)) return byte == '\033';
    if (before == Sequence::Escape) {
      sequence_ = byte == '[' ? Sequence::Parameters : byte == 'O' ? Sequence::LastByte : Sequence::None;
      return sequence_ != Sequence::None;
    }
    if (before == Sequence::Parameters && byte < '@') sequence_ = Sequence::Parameters;
    if (before == Sequence::Parameters && byte == '[') sequence_ = Sequence::LastByte;  // Linux's F1 to F5.
    return before != Sequence::None;
  }

  void edit(char control) {
    if (control == '\b' || control == '\x7f') {
      eraseCharacter();
    } else if (control == withCtrl('U')) {
      while (!partial_.empty()) eraseCharacter();
    } else if (control == withCtrl('W')) {
      while (partial_.ends_with(' ')) eraseCharacter();
      while (!partial_.empty() && !partial_.ends_with(' ')) eraseCharacter();
    } else if (control == withCtrl('D') && partial_.empty()) {
      ended_ = true;
      unread_.clear();
    }
  }

  void eraseCharacter() {
    constexpr std::size_t kLongestCharacter = 4;
    const std::size_t start = partial_.size() - std::min(partial_.size(), kLongestCharacter);
    const std::string end = partial_.substr(start);
    dropLastCharacter(partial_);
    const std::string erased = end.substr(partial_.size() - std::min(partial_.size(), start));
    for (int cell = displayWidth(erased); cell > 0; --cell) echo_ += "\b \b";
  }

  std::string finishLine() {
    echo_ += '\n';
    return std::exchange(partial_, "");
  }

  bool fromKeyboard_;
  ByteQueue unread_;
  std::string partial_, echo_;
  Sequence sequence_ = Sequence::None;
  bool afterReturn_ = false;
  bool ended_ = false;
};

class PlainMode {
 public:
  explicit PlainMode(Session& session) : session_(session) {}

  int run() {
    while (hearSignals()) {
      session_.update();
      speak();
      if (session_.isOver() || endedBy_ != 0) break;
      const bool listening = !session_.page().isBusy();
      if (listening && enterLine()) continue;
      if (endedBy_ != 0 || (listening && editor_.hasEnded())) break;
      const std::vector<int> ready = session_.wait({signals_.fd(), listening ? STDIN_FILENO : -1});
      if (std::count(ready.begin(), ready.end(), STDIN_FILENO) > 0) editor_.feed(readSome(STDIN_FILENO));
    }
    return endedBy_;
  }

 private:
  /// Handles pending signals. Returns false if the loop must end at once.
  bool hearSignals() {
    for (const int signal : signals_.take()) {
      if (signal != SIGINT) {
        endedBy_ = signal;
      } else if (!session_.isOver()) {
        editor_.discardLine();
        session_.page().interrupt();
        if (session_.isOver()) endedBy_ = signal;
      }
    }
    return endedBy_ == 0 || endedBy_ == SIGINT;
  }

  /// Writes to standard output. Even while the write is blocked, a signal or the server can end the session.
  void print(std::string_view text) {
    SessionHost* host = session_.options().host;
    const auto goOn = [&] { return hearSignals() && endedBy_ == 0 && (host == nullptr || host->letsStay()); };
    const bool printed = writeWhile(STDOUT_FILENO, text, goOn);
    if (!printed && (endedBy_ == 0 || endedBy_ == SIGINT)) endedBy_ = SIGPIPE;
  }

  void speak() {
    std::string speech = session_.takeSpeech();
    if (session_.takeRing() && interactive_) speech += '\a';
    if (!speech.empty()) print(std::exchange(prompted_, false) ? '\n' + speech : speech);
  }

  /// Passes the next line of input to the page. Returns false if it must wait for more input.
  bool enterLine() {
    const std::string begun = echoes_ ? editor_.partialLine() : "";
    const std::optional<std::string> line = editor_.takeLine();
    // Print the prompt once per line. Omit the prompt if the terminal has already echoed the whole line,
    // since the prompt would come too late.
    if (interactive_ && (echoes_ || !line) && !std::exchange(prompted_, true)) print("> " + begun);
    if (const std::string echo = editor_.takeEcho(); echoes_) print(echo);
    if (!line || session_.isOver()) return session_.isOver();
    prompted_ = false;
    if (!isUtf8(*line))
      session_.speak(tr("Part of that line is not UTF-8, and is lost. Set the terminal to UTF-8."));
    session_.page().enter(withOrdinarySpaces(*line));
    return true;
  }

  Session& session_;
  SignalWatch signals_{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
  LineEditor editor_{isatty(STDIN_FILENO) != 0};
  bool interactive_ = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  /// The program echoes a visitor's typing itself, since `takeOverLineEditing` turns the terminal's echo off.
  bool echoes_ = interactive_ && session_.options().visitor;
  bool prompted_ = false;
  int endedBy_ = 0;
};

}  // namespace

int runPlain(Session& session) { return PlainMode(session).run(); }

}  // namespace sternhalma::terminal
