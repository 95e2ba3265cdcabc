#include "ssh/login.h"

#include "ssh/keys.h"

namespace sternhalma {
namespace {

/// A certificate changes whenever it is renewed. Refused, the client offers the key itself.
bool isCertificate(ssh_key key) {
  const char* type = ssh_key_type_to_char(ssh_key_type(key));
  return type == nullptr || std::string_view(type).find("-cert-") != std::string_view::npos;
}

void sendMembersOnlyBanner([[maybe_unused]] ssh_session session) {
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 10, 0)
  ssh_string banner =
      ssh_string_from_char("This Sternhalma server is for members. Send its host your public key.\n");
  ssh_send_issue_banner(session, banner);
  ssh_string_free(banner);
#endif
}

}  // namespace

Login::Login(ssh_session session, Caller& caller, std::optional<std::set<std::string>> members)
    : session_(session), caller_(caller), members_(std::move(members)) {
  ssh_callbacks_init(&callbacks_);
  callbacks_.userdata = this;
  callbacks_.auth_pubkey_function = [](ssh_session, const char* user, ssh_key key, char state, void* self) {
    return static_cast<Login*>(self)->checkKey(user, key, state);
  };
  callbacks_.channel_open_request_session_function = [](ssh_session, void* self) {
    return static_cast<Login*>(self)->openChannel();
  };
  ssh_set_server_callbacks(session, &callbacks_);
  // Whatever has no callback comes here, and 1 has libssh refuse it: passwords, forwarding, SFTP.
  const auto onMessage = [](ssh_session, ssh_message message, void* self) {
    return static_cast<Login*>(self)->answerGuest(message) ? 0 : 1;
  };
  ssh_set_message_callback(session, onMessage, this);
  ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}

int Login::checkKey(const char* user, ssh_key key, char signature) {
  const std::string fingerprint = fingerprintOf(key);
  if (done_ || fingerprint.empty() || isCertificate(key)) return SSH_AUTH_DENIED;
  if (members_ && !members_->contains(fingerprint)) {
    turnedAway_ = true;
    return SSH_AUTH_DENIED;
  }
  // Without a signature the client only asks whether this key would do, which proves nothing.
  if (signature == SSH_PUBLICKEY_STATE_NONE) return SSH_AUTH_SUCCESS;
  if (signature != SSH_PUBLICKEY_STATE_VALID) return SSH_AUTH_DENIED;
  caller_.user = user;
  caller_.key = fingerprint;
  done_ = true;
  return SSH_AUTH_SUCCESS;
}

// Clients try `none` before their keys and keyboard-interactive after them, so the latter marks a guest.
bool Login::answerGuest(ssh_message message) {
  if (done_ || ssh_message_type(message) != SSH_REQUEST_AUTH ||
      ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE) {
    return false;
  }
  if (members_) {
    turnedAway_ = true;
    sendMembersOnlyBanner(session_);
    ssh_set_auth_methods(session_, SSH_AUTH_METHOD_PUBLICKEY);
    return false;
  }
  const char* user = ssh_message_auth_user(message);
  if (user == nullptr) return false;
  caller_.user = user;
  done_ = true;
  ssh_message_auth_reply_success(message, 0);
  return true;
}

ssh_channel Login::openChannel() {
  if (!done_ || channel_ != nullptr) return nullptr;
  channel_ = ssh_channel_new(session_);
  if (channel_ != nullptr) onChannel(channel_);
  return channel_;
}

}  // namespace sternhalma
