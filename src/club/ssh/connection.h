#pragma once
// Serves one SSH client, and declares the types that the SSH server shares with the program it runs.

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/os/descriptor.h"
#include "club/ssh/keys.h"
#include "club/ssh/members.h"

namespace sternhalma::club {

/// A client that has logged in. `key` is verified, but `user`, `words` and `environment` are untrusted text.
struct Login {
  std::string user;
  std::string key;  ///< The fingerprint of the key. It is empty for a guest.
  std::string address;
  std::string words;  ///< The command that follows the destination on the `ssh` command line.
  /// The terminal's type as `TERM`, and whatever other variables the client sent.
  std::map<std::string, std::string> environment;
  bool hasSecret = false;  ///< Whether `user` is the secret of a seat. Such a visitor has no key.
};

/// Whether a user name is meant as the secret of a seat, and if so, whether any seat has that secret.
enum class Secret { None, Right, Wrong };

struct ConnectionLimits {
  int connections;
  int connectionsFromOneAddress;
  std::chrono::seconds login;    ///< How long a client may take to log in.
  std::chrono::seconds stall;    ///< How long a client may leave its output unread.
  std::chrono::seconds silence;  ///< How long a client may leave a keepalive request unanswered.
};

/// The callbacks and settings that the program gives to the SSH server. The server forks and never execs, so
/// no callback may leave a thread running or a database open.
struct ServerOptions {
  /// Called for each new connection.
  std::function<ConnectionLimits(const std::string& address)> limits;
  std::function<void(const std::string& line)> log;
  /// Checks whether a user name is a seat's secret, once for each connection. A client with a right secret
  /// needs no key or password. A client with a wrong secret is refused.
  std::function<Secret(const std::string& user)> checkSecret;
  /// Runs one visit, in a child process whose standard streams go to the client. Returns the exit status.
  std::function<int(const Login&)> visit;
  /// Runs the keeper, if any, in a child process. The server restarts the keeper whenever it exits.
  std::function<int()> keeper;
  /// The database's path, if any. The server stops when that file has been removed or replaced.
  std::string database;
  /// The path of an `authorized_keys` file. If it is set, a client needs one of its keys or a seat's secret.
  std::optional<std::string> members;
  /// Returns what a visitor is told when the server stops, if anything. It runs in the connection's process.
  std::function<std::string(const Login&)> goodbye;
  int keptDescriptors = 3;  ///< A visit's process keeps the descriptors below this number.
  bool hidesFiles = false;  ///< Whether the processes that serve a client call `hideFiles`.
};

/// A connection that the server has accepted.
struct ClientSocket {
  Descriptor socket;
  std::string address;
};

/// Serves one client, from the key exchange to the end of its visit. Call it in a process that does nothing
/// else. If `members` is not null, only the keys in that list may log in.
void serveConnection(ClientSocket client, SshKey hostKey, const ServerOptions& options,
                     const ConnectionLimits& limits, const MemberList* members);

}  // namespace sternhalma::club
