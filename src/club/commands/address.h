#pragma once
// Where the SSH server listens, and the address at which other people reach it.

#include <string>
#include <vector>

#include "terminal/page/arguments.h"

namespace sternhalma::club {

inline constexpr int kUsualPort = 2222;

// These return `--listen` and `--port`, with the calling command's own help text.
terminal::Parameter<std::string> listenOption(terminal::Help help = {});
terminal::Parameter<std::int64_t> portOption(terminal::Help help = {});
extern const terminal::Parameter<std::string> kPublicAddress;

inline bool isEveryInterface(const std::string& listen) { return listen == "0.0.0.0" || listen == "::"; }

/// Returns this machine's IPv4 addresses, except the loopback. Finding them sends nothing.
std::vector<std::string> networkAddresses();

/// The host name and port that visitors use to connect to the server.
struct PublicAddress {
  /// Returns the arguments of `ssh` that connect to the server, such as `-p 2222 ada@example.org`.
  std::string destination(const std::string& user = "") const;

  std::string host;
  int port;
};

/// Returns the address for visitors to connect to: `publicAddress` if it is given, and otherwise `listen`. If
/// `listen` means all interfaces, uses this machine's first network address, or else "localhost".
PublicAddress reachedAt(const std::string& listen, int port, const std::string& publicAddress);

}  // namespace sternhalma::club
