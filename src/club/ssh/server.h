#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/os/signals.h"
#include "club/ssh/connection.h"
#include "game/notation/errors.h"

namespace sternhalma::club {

struct PortInUse : Refused {
  using Refused::Refused;
};

/// Returns a listening socket. Port 0 takes any free port. Throws PortInUse or another Refused.
Descriptor listenOn(const std::string& address, int port);
int portOf(const Descriptor& listener);

/// An SSH server that runs one program and offers nothing else. This process only accepts connections. Each
/// connection gets a child process, so that one visitor's crash or stall affects nobody else.
class Server {
 public:
  /// Reads or makes the host key. Throws std::runtime_error.
  Server(Descriptor listener, const std::string& hostKeyFile, ServerOptions options);

  std::string fingerprint() const { return fingerprintOf(hostKey_.get()); }

  /// Serves until SIGTERM or SIGINT arrives, and then waits for every visit to end. If the database is
  /// removed, the server stops in the same way and then throws std::runtime_error.
  void run();

 private:
  pid_t startChild(const std::function<int()>& work);
  void admit(ClientSocket client);
  /// Reads the members file again, if there is one. Returns false if it cannot be read.
  bool refreshMembers();
  /// Reaps the children that have exited, and returns whether a signal asks the server to stop.
  bool takeSignals();
  void stopChildren();

  ServerOptions options_;
  Descriptor database_, listener_;
  SshKey hostKey_;
  std::optional<MembersFile> members_;
  std::optional<SignalWatch> signals_;
  std::map<pid_t, std::string> addresses_;  ///< Maps each connection's process to its client's address.
  pid_t keeper_ = -1;
};

}  // namespace sternhalma::club
