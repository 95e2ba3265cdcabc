#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/os/descriptor.h"
#include "club/commands/address.h"
#include "store/local_table.h"
#include "terminal/page/view.h"

namespace sternhalma::club {

/// Runs the SSH server through which friends join a game at home. The server is a separate program, so that
/// it inherits none of the game's threads, database or terminal. The server stops when this object is
/// destroyed or this process dies.
class Door {
 public:
  /// Takes over `listener`, which listens on the address `listen`. Throws std::runtime_error.
  Door(store::Store& store, std::string listen, Descriptor listener);
  ~Door();

  /// The socket on which requests to join arrive; pass it to `takeKnock`. It hangs up if the server dies.
  const Descriptor& knocks() const { return knocks_; }
  const store::FriendsDoor& place() const { return place_; }
  /// Sets the address in the `ssh` commands for friends. An empty `publicAddress` means this machine's own.
  void advertise(const std::string& publicAddress);

  std::string lineFor(const std::string& secret) const { return "ssh " + reached_.destination(secret); }
  /// Returns a short message that says from where a friend's `ssh` command works, such as this network only.
  std::string reach() const;
  /// Returns help on how a friend can connect from another network: by a forwarded port, a VPN or a tunnel.
  std::vector<terminal::Text> waysBeyond(const std::string& secret) const;

 private:
  store::FriendsDoor place_;
  PublicAddress reached_;
  std::string fingerprint_;
  Descriptor listener_, knocks_;
  pid_t server_ = -1;
};

}  // namespace sternhalma::club
