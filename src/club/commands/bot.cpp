// The `bot` command. It connects an engine to an SSH client, and reconnects whenever the connection is lost.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/types.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <optional>
#include <string>

#include "base/os/child_process.h"
#include "base/os/descriptor.h"
#include "base/os/signals.h"
#include "base/text/words.h"
#include "club/bots/bot_protocol.h"
#include "club/commands/commands.h"
#include "computer/arena/command_text.h"
#include "game/notation/errors.h"
#include "home/commands/options.h"

namespace sternhalma::club {

using namespace terminal;

namespace {

const Parameter kEngineCommand{"--engine COMMAND", asTyped, "A program that speaks the engine protocol"};
const Parameter kSshCommand{"[SSH-COMMAND...]", asTyped, "After --, the command that reaches the host"};

/// Runs the user's SSH client, with pipes for its input and output. Unlike a ChildProcess, the client stays
/// in this process's group, so that it can prompt at the terminal about a host key or a passphrase. The
/// client is killed when this process dies.
class SshClient {
 public:
  /// Throws std::system_error.
  explicit SshClient(const std::vector<std::string>& words) {
    Pipe in, out, failure;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = const_cast<char*>(words[at].c_str());
    const pid_t parent = getpid();
    pid_ = fork();
    if (pid_ < 0) throwErrno("cannot start another process");
    if (pid_ == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      std::signal(SIGPIPE, SIG_DFL);
      dup2(in.reader.get(), STDIN_FILENO);
      dup2(out.writer.get(), STDOUT_FILENO);
      if (getppid() == parent) execvp(arguments[0], arguments.data());
      writeAll(failure.writer.get(), std::string(1, static_cast<char>(errno)));
      _exit(1);
    }
    failure.writer.close();
    if (const std::string cause = readSome(failure.reader.get()); !cause.empty()) {
      reap(Clock::now());
      errno = static_cast<unsigned char>(cause[0]);
      throwErrno("cannot start " + words.front());
    }
    input_ = std::move(in.writer);
    output_ = std::move(out.reader);
    fcntl(input_.get(), F_SETFL, O_NONBLOCK);
  }

  ~SshClient() { reap(Clock::now()); }

  int output() const { return output_.get(); }

  /// Writes to the client without blocking, and returns the number of bytes written.
  std::size_t offer(std::string_view bytes) const {
    return std::max<ssize_t>(0, write(input_.get(), bytes.data(), bytes.size()));
  }

  void closeInput() { input_.close(); }
  /// Gives the client 5 seconds to exit, and kills it if it has not. Returns its status as `reapChild` does.
  int finish() { return reap(Clock::now() + std::chrono::seconds(5)); }

 private:
  int reap(Instant deadline) { return pid_ > 0 ? reapChild(std::exchange(pid_, -1), deadline) : 0; }

  Descriptor input_, output_;
  pid_t pid_ = -1;
};

struct RelayEnd {
  int status;        ///< The SSH client's exit status.
  bool wasAnswered;  ///< Something came from the host.
  bool sawGo;        ///< The engine was asked for a move.
};

/// Starts an engine and an SSH client, and passes lines between them for as long as the client runs.
class Relay {
 public:
  Relay(const std::vector<std::string>& engine, const std::vector<std::string>& client)
      : engine_(engine, STDERR_FILENO), client_(client) {}

  /// Relays until the connection ends. Returns nothing if one of `signals` arrives first.
  std::optional<RelayEnd> run(SignalWatch& signals) {
    constexpr Milliseconds kWhileFull{5};
    while (signals.take().empty()) {
      if (lastEcho_ && Clock::now() - *lastEcho_ > kLongestSilence)
        return RelayEnd{kBotLinkLost, true, sawGo_};
      write();
      const bool isFull = !toEngine_.empty() || !toHost_.empty();
      // Stop reading from an engine that writes too much. Slightly more than the host's limit is relayed
      // first, so that the host sees that the limit was exceeded.
      const bool hearsEngine = !engineHasEnded_ && bytesRelayed_ <= kMostBotOutput + 2 * kLongestBotLine;
      for (const int fd : waitForInput({signals.fd(), client_.output(), hearsEngine ? engine_.output() : -1},
                                       isFull ? Clock::now() + kWhileFull : nextKeepalive_)) {
        if (fd == engine_.output()) hearEngine();
        if (fd == client_.output() && !hearHost()) return RelayEnd{client_.finish(), wasAnswered_, sawGo_};
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::chrono::seconds kLongestSilence{20};

  void write() {
    if (Clock::now() >= nextKeepalive_) {
      nextKeepalive_ = Clock::now() + kKeepaliveGap;
      if (!engineHasEnded_ && toHost_.empty()) toHost_.add(std::string(kKeepalive) + '\n');
    }
    if (!toEngine_.empty()) toEngine_.drop(engine_.offer(toEngine_.view()));
    if (!toHost_.empty()) toHost_.drop(client_.offer(toHost_.view()));
    if (engineHasEnded_ && toHost_.empty()) client_.closeInput();
  }

  /// Reads the engine's output. Only whole lines are passed on, so that no keepalive is inserted into a line.
  void hearEngine() {
    const std::string bytes = readSome(engine_.output());
    engineHasEnded_ = bytes.empty();
    bytesRelayed_ += bytes.size();
    fromEngine_ += bytes;
    const bool takesAll = engineHasEnded_ || fromEngine_.size() > 2 * kLongestBotLine;
    const std::size_t whole = takesAll ? fromEngine_.size() : fromEngine_.rfind('\n') + 1;
    toHost_.add(std::string_view(fromEngine_).substr(0, whole));
    fromEngine_.erase(0, whole);
  }

  /// Reads the host's output. Returns false if that output has ended, or if too much of it is buffered.
  bool hearHost() {
    constexpr std::size_t kMostHeld = 4 << 20;
    const std::string bytes = readSome(client_.output());
    wasAnswered_ = wasAnswered_ || !bytes.empty();
    fromHost_ += bytes;
    for (std::size_t end = 0; (end = fromHost_.find('\n')) != std::string::npos;
         fromHost_.erase(0, end + 1)) {
      const std::string_view line = std::string_view(fromHost_).substr(0, end + 1);
      if (line.starts_with(kKeepalive)) {
        lastEcho_ = Clock::now();
        continue;
      }
      sawGo_ = sawGo_ || line.starts_with("go ");
      bytesRelayed_ = 0;
      toEngine_.add(line);
    }
    return !bytes.empty() && fromHost_.size() + toEngine_.size() <= kMostHeld;
  }

  ChildProcess engine_;
  SshClient client_;
  std::string fromEngine_, fromHost_;
  ByteQueue toEngine_, toHost_;
  std::size_t bytesRelayed_ = 0;  ///< Bytes read from the engine since the host's last command.
  Instant nextKeepalive_;
  Deadline lastEcho_;
  bool engineHasEnded_ = false, wasAnswered_ = false, sawGo_ = false;
};

/// Decides how long to wait before reconnecting, and when to give up.
class Retries {
 public:
  /// Returns how long to wait before the next attempt. Throws Refused if another attempt would be useless.
  Milliseconds pauseAfter(const RelayEnd& end) {
    if (end.status == kBotReplaced) throw Refused("another connection has taken this bot's place");
    const bool wasRefused = end.status == 1 || end.status == 2 || end.status == kBotNeverGreeted;
    const bool worked = end.wasAnswered && !wasRefused;
    hasWorked_ = hasWorked_ || worked;
    refusals_ = wasRefused ? refusals_ + 1 : worked ? 0 : refusals_;
    // Count the failed connections in a row, since each lengthens the pause before reconnecting. A connection
    // succeeds only if the host accepts the bot and asks it for a move.
    failures_ = worked && end.sawGo ? 0 : failures_ + 1;
    if (refusals_ >= (hasWorked_ ? kMostRefusals : 1))
      throw Refused(end.status == kBotNeverGreeted
                        ? "the engine does not answer `uci` with `uciok`"
                        : "the host has turned the bot away, or the command after `--` has failed");
    if (!hasWorked_ && failures_ >= kMostFirstTries)
      throw Refused("the command after `--` does not reach a host; try it by hand, with `help` after it");
    return std::min(kLongestPause, kShortestPause * (1 << std::min(failures_, 8)));
  }

 private:
  static constexpr int kMostFirstTries = 5, kMostRefusals = 20;
  static constexpr Milliseconds kShortestPause{200}, kLongestPause{3000};

  bool hasWorked_ = false;
  int failures_ = 0, refusals_ = 0;
};

void runBot(Request& request) {
  if (trimmed(*request[kEngineCommand]).empty()) throw UsageError("--engine needs a command");
  if (!request.has(kSshCommand))
    throw UsageError("say how to reach the host after --, as in: -- ssh -p 2222 robo@HOST");
  const std::vector<std::string> engine = computer::commandWords(*request[kEngineCommand]);
  std::vector<std::string> ssh = request.wordsOf(kSshCommand);
  ssh.emplace_back("bot");
  if (const auto seconds = request[home::kStartTimeOption])
    ssh.insert(ssh.end(), {home::kStartTimeOption.name(), std::to_string(*seconds)});

  std::signal(SIGPIPE, SIG_IGN);
  SignalWatch signals{SIGINT, SIGTERM, SIGHUP};
  for (Retries retries;;) {
    const std::optional<RelayEnd> end = Relay(engine, ssh).run(signals);
    if (!end) return;
    const Milliseconds pause = retries.pauseAfter(*end);
    const double seconds = std::chrono::duration<double>(pause).count();
    end->status == kBotFaulted ? fmt::print(stderr, "Starting the engine afresh in {:.1f} s.\n", seconds)
                               : fmt::print(stderr, "Connecting again in {:.1f} s.\n", seconds);
    waitForInput({signals.fd()}, Clock::now() + pause);
    if (!signals.take().empty()) return;
  }
}

}  // namespace

void addBotCommand(Actions& actions) {
  actions
      .add("bot", {required(kEngineCommand), home::kStartTimeOption, kSshCommand},
           tr("Let an engine play on a host, and keep it connected"), runBot)
      .explained([] { return "Example:\n  sternhalma bot --engine ./my-engine -- ssh -p 2222 robo@HOST"; });
}

}  // namespace sternhalma::club
