#pragma once
// A real server on 127.0.0.1, set up from the files in docs/examples, and the real clients of OpenSSH and
// PuTTY.

#include <memory>

#include "support/pseudo_terminal.h"

namespace sternhalma {

enum class FrontDoor { Host, Sshd };

/// Runs a server. Everything that the server and its clients read or write is in a scratch directory.
class GameServer {
 public:
  /// `options` are further words for `sternhalma host`. Throws if it does not start.
  explicit GameServer(FrontDoor door, std::vector<std::string> options = {}, const std::string& data = "",
                      std::string program = STERNHALMA_PROGRAM);
  GameServer(const GameServer&) = delete;
  GameServer& operator=(const GameServer&) = delete;
  ~GameServer() { kill(); }

  /// Starts the server again, on the same port.
  void start();
  /// Sends SIGKILL to the server and to every process that serves a visitor or keeps the tables.
  void kill();
  /// Sends SIGTERM to the server alone, and returns its exit status.
  int stop();
  int waitForExit();

  int port() const { return port_; }
  const std::string& data() const { return data_; }
  std::string file(const std::string& name) const { return scratch_ / name; }
  /// What the server has printed.
  std::string output() const;
  /// The Sternhalma processes that work on this server's data.
  std::vector<pid_t> processes() const;

  /// The file of somebody's private key, which is made on first use.
  std::string keyOf(const std::string& name) const;
  /// How to start `ssh` with no key, no configuration and no agent. The options come before the destination.
  Launch ssh(const std::string& user, std::vector<std::string> options, const std::string& words) const;
  /// How to start PuTTY's client. It takes keys in its own format, which `puttyKeyOf` makes.
  Launch plink(const std::string& name, std::vector<std::string> options, const std::string& words) const;
  std::string puttyKeyOf(const std::string& name) const;
  /// Runs a command to its end, with somebody's key and no terminal.
  Outcome command(const std::string& name, const std::string& words, const std::string& input = "") const;
  Outcome admin(std::vector<std::string> words) const;

  /// Connects with somebody's key, and with a terminal.
  std::unique_ptr<PseudoTerminal> connect(const std::string& name, const std::string& words) const;
  std::unique_ptr<PseudoTerminal> connectAsGuest(const std::string& name, const std::string& words) const;

 private:
  Launch hostLaunch() const;
  Launch sshdLaunch() const;

  FrontDoor door_;
  std::vector<std::string> options_;
  std::string program_;
  Scratch scratch_;
  std::string data_;
  int port_;
  pid_t pid_ = -1;
};

/// Returns a TCP port of 127.0.0.1 that nothing listens on.
int freePort();

/// Waits until the screen shows a line of the form `ssh -p PORT SECRET@ADDRESS`, and returns every such line.
std::vector<std::string> linesShownOn(PseudoTerminal& terminal);

/// How to run an `ssh` line as somebody does who pastes it, and who has no key. `knownHosts` is their file of
/// host keys, and `words` follow the line.
Launch pasted(const std::string& line, const std::string& knownHosts, const std::string& words = "");

/// Starts OpenSSH's server in the foreground: the one that packaging/set-up.sh has unpacked, or the system's.
Launch sshdWith(const std::string& configuration, const Scratch& scratch);
std::string ownAccount();

/// Connects to a TCP port of 127.0.0.1. The descriptor is closed if the connection is refused.
Descriptor connectTo(int port);

/// Waits until the screen shows the command that joins a table, and returns the table's code.
std::string codeShownOn(PseudoTerminal& terminal);

/// The time that some processes have spent on a processor.
std::chrono::nanoseconds processorTime(const std::vector<pid_t>& processes);

}  // namespace sternhalma
