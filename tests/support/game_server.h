#pragma once
// A real server on 127.0.0.1, set up from the files in docs/examples, and the real clients of OpenSSH and
// PuTTY.

#include <memory>

#include "support/pseudo_terminal.h"

namespace sternhalma {

enum class FrontDoor { Host, Sshd };

/// Everything that it and its clients read or write is in a scratch directory.
class GameServer {
 public:
  /// `options` are further words for `sternhalma host`. Throws if it does not start.
  explicit GameServer(FrontDoor door, std::vector<std::string> options = {}, const std::string& data = "");
  GameServer(const GameServer&) = delete;
  GameServer& operator=(const GameServer&) = delete;
  ~GameServer() { kill(); }

  /// On the same port as before.
  void start();
  /// SIGKILL for the server and for every process that serves a visitor or keeps the tables.
  void kill();
  /// Sends SIGTERM to the server alone, and returns its exit status.
  int stop();
  int waitForExit();

  int port() const { return port_; }
  const std::string& data() const { return data_; }
  std::string file(const std::string& name) const { return scratch_ / name; }
  /// What the server has printed.
  std::string output() const;
  /// The processes of Sternhalma's that work on this server's data.
  std::vector<pid_t> processes() const;
  /// An sshd that is not root cannot give out terminals on every machine.
  bool givesTerminals() const { return givesTerminals_; }

  /// The file of somebody's private key, which is made on first use.
  std::string keyOf(const std::string& name) const;
  /// `ssh` with no key, no configuration and no agent. The options come before the destination.
  Launch ssh(const std::string& user, std::vector<std::string> options, const std::string& words) const;
  /// The same for PuTTY's client, and a key in its format.
  Launch plink(const std::string& name, std::vector<std::string> options, const std::string& words) const;
  std::string puttyKeyOf(const std::string& name) const;
  /// A command with somebody's key and no terminal, run to its end.
  Outcome command(const std::string& name, const std::string& words, const std::string& input = "") const;
  Outcome admin(std::vector<std::string> words) const;

  /// Somebody with a key, on the screen where the server gives terminals and in the plain mode elsewhere.
  std::unique_ptr<PseudoTerminal> connect(const std::string& name, const std::string& words) const;
  std::unique_ptr<PseudoTerminal> connectAsGuest(const std::string& name, const std::string& words) const;

 private:
  Launch hostLaunch() const;
  Launch sshdLaunch() const;

  FrontDoor door_;
  std::vector<std::string> options_;
  Scratch scratch_;
  std::string data_;
  int port_;
  pid_t pid_ = -1;
  bool givesTerminals_ = true;
};

/// A TCP connection to a port of 127.0.0.1; invalid if it is refused.
Descriptor connectTo(int port);

/// Waits until the screen shows the command that joins a table, and returns the table's code.
std::string codeShownOn(PseudoTerminal& terminal);

/// The time that some processes have spent on a processor.
std::chrono::nanoseconds processorTime(const std::vector<pid_t>& processes);

}  // namespace sternhalma
