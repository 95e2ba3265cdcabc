#pragma once

#include <libssh/callbacks.h>
#include <libssh/server.h>

#include <set>

#include "ssh/door.h"

namespace sternhalma {

/// Finds out who is calling: the holder of a key, or else a guest.
class Login {
 public:
  /// Notes the user and the key in `caller`. With `members`, nobody else gets in.
  Login(ssh_session session, Caller& caller, std::optional<std::set<std::string>> members);
  Login(const Login&) = delete;
  Login& operator=(const Login&) = delete;

  /// The one channel that a caller who has logged in may open; null until then.
  ssh_channel channel() const { return channel_; }
  bool turnedAway() const { return turnedAway_ && !done_; }

  /// Called as the channel opens, since its first requests may be in the same packet.
  std::function<void(ssh_channel)> onChannel;

 private:
  int checkKey(const char* user, ssh_key key, char signature);
  bool answerGuest(ssh_message message);
  ssh_channel openChannel();

  ssh_session session_;
  Caller& caller_;
  std::optional<std::set<std::string>> members_;
  ssh_server_callbacks_struct callbacks_{};
  ssh_channel channel_ = nullptr;
  bool done_ = false;
  bool turnedAway_ = false;
};

}  // namespace sternhalma
