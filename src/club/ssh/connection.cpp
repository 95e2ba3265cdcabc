#include "club/ssh/connection.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <thread>
#include <utility>

#include "base/os/signals.h"
#include "club/ssh/forked_process.h"
#include "club/ssh/sandbox.h"
#include "club/ssh/transport.h"

namespace sternhalma::club {
namespace {

constexpr std::chrono::seconds kTimeToSayGoodbye{2};

/// Authenticates the client, by a seat's secret, by key or as a guest, and fills in the Login. The client may
/// open its channel only after that.
class Authenticator {
 public:
  Authenticator(const Transport& transport, Channel& channel, Login& login, const ServerOptions& options,
                const MemberList* members)
      : transport_(transport), channel_(channel), login_(login), options_(options), members_(members) {
    ssh_callbacks_init(&callbacks_);
    callbacks_.userdata = this;
    callbacks_.auth_pubkey_function = [](ssh_session, const char* user, ssh_key key, char state, void* self) {
      return static_cast<Authenticator*>(self)->checkKey(user, key, state);
    };
    callbacks_.channel_open_request_session_function = [](ssh_session, void* self) {
      return static_cast<Authenticator*>(self)->openChannel();
    };
    ssh_set_server_callbacks(transport.session(), &callbacks_);
    // Any request without a callback of its own, such as forwarding or SFTP, goes to `onMessage`. Returning 1
    // refuses the request.
    const auto onMessage = [](ssh_session, ssh_message message, void* self) {
      return static_cast<Authenticator*>(self)->admitGuest(message) ? 0 : 1;
    };
    ssh_set_message_callback(transport.session(), onMessage, this);
    ssh_set_auth_methods(transport.session(),
                         SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE | SSH_AUTH_METHOD_PASSWORD);
  }
  Authenticator(const Authenticator&) = delete;
  Authenticator& operator=(const Authenticator&) = delete;

  /// Returns why the client was refused, or an empty string if it was not.
  std::string refusal() const { return done_ ? "" : refusal_; }

 private:
  static constexpr const char* kNoMember = "not a member";

  /// Checks whether the user name is a seat's secret. To slow down guessing, each connection gets only one
  /// try, and a wrong secret causes a pause.
  Secret secretIn(const char* user) {
    constexpr std::chrono::seconds kPauseAfterWrongSecret{1};
    if (secret_) return *secret_;
    secret_ = options_.checkSecret(user);
    login_.user = user;
    login_.hasSecret = secret_ == Secret::Right;
    if (secret_ == Secret::Wrong) {
      std::this_thread::sleep_for(kPauseAfterWrongSecret);
      turnAway("a wrong secret", "That line leads to no seat here. Ask whoever invited you for a new one.\n");
    }
    return *secret_;
  }

  int checkKey(const char* user, ssh_key key, char signature) {
    // If the user name is meant as a secret, refuse every key. The client then tries a method without a key,
    // which `admitGuest` handles.
    if (secretIn(user) != Secret::None) return SSH_AUTH_DENIED;
    const std::string fingerprint = fingerprintOf(key);
    const char* type = ssh_key_type_to_char(ssh_key_type(key));
    // Refuse certificates: a certificate changes at each renewal, so it cannot identify a player. After the
    // refusal, the client offers its plain key.
    if (done_ || fingerprint.empty() || type == nullptr || isCertificate(type)) return SSH_AUTH_DENIED;
    const Member* member = members_ != nullptr ? findMember(fingerprint) : nullptr;
    if (members_ != nullptr && member == nullptr) return SSH_AUTH_DENIED;
    // A request without a signature only asks whether the key is acceptable. It does not log the client in.
    if (signature == SSH_PUBLICKEY_STATE_NONE) return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID) return SSH_AUTH_DENIED;
    login_.user = user;
    login_.key = fingerprint;
    getsTerminal_ = member == nullptr || member->getsTerminal;
    done_ = true;
    return SSH_AUTH_SUCCESS;
  }

  const Member* findMember(const std::string& fingerprint) {
    if (refusal_.empty()) refusal_ = kNoMember;
    for (const Member& member : members_->members) {
      if (member.key != fingerprint) continue;
      std::string objection = member.objection(login_.address, wallTime());
      if (objection.empty()) return &member;
      refusal_ = std::move(objection);
    }
    return nullptr;
  }

  /// Logs the client in as a guest. A client with a seat's secret may use any authentication method. Any
  /// other client must use keyboard-interactive or a password (which is ignored), so that its keys are tried
  /// first.
  bool admitGuest(ssh_message message) {
    const char* user =
        ssh_message_type(message) == SSH_REQUEST_AUTH ? ssh_message_auth_user(message) : nullptr;
    if (done_ || user == nullptr || secretIn(user) == Secret::Wrong) return false;
    if (!login_.hasSecret) {
      const int method = ssh_message_subtype(message);
      if (method != SSH_AUTH_METHOD_INTERACTIVE && method != SSH_AUTH_METHOD_PASSWORD) return false;
      if (members_ != nullptr) {
        turnAway(kNoMember, "This Sternhalma server is for members. Send its host your public key.\n");
        return false;
      }
      login_.user = user;
    }
    done_ = true;
    ssh_message_auth_reply_success(message, 0);
    return true;
  }

  /// Shows the client a sentence, and stops the client from asking for a password. `reason` is for the log.
  /// The sentence is in English, since a client names its language only after it has logged in.
  void turnAway(const char* reason, const char* sentence) {
    if (refusal_.empty()) refusal_ = reason;
    ssh_string banner = ssh_string_from_char(sentence);
    ssh_send_issue_banner(transport_.session(), banner);
    ssh_string_free(banner);
    ssh_set_auth_methods(transport_.session(), SSH_AUTH_METHOD_PUBLICKEY);
  }

  ssh_channel openChannel() { return done_ ? channel_.open(transport_, getsTerminal_) : nullptr; }

  const Transport& transport_;
  Channel& channel_;
  Login& login_;
  const ServerOptions& options_;
  const MemberList* members_;
  std::optional<Secret> secret_;
  ssh_server_callbacks_struct callbacks_{};
  bool done_ = false;
  bool getsTerminal_ = true;
  std::string refusal_;
};

/// Logs a client in, starts the visitor's program, and relays bytes between the client and the program.
class Connection {
 public:
  Connection(ClientSocket client, SshKey hostKey, const ServerOptions& options,
             const ConnectionLimits& limits, const MemberList* members)
      : options_(options),
        limits_(limits),
        login_{.address = client.address},
        transport_(std::move(client.socket), std::move(hostKey)),
        authenticator_(transport_, channel_, login_, options, members) {}

  void serve() {
    if (!logIn()) return;
    login_.words = *channel_.command;
    login_.environment = channel_.environment;
    try {
      VisitorProcess process(channel_.window, options_.keptDescriptors, [this] {
        if (options_.hidesFiles) hideFiles({});
        return options_.visit(login_);
      });
      SignalWatch signals({SIGTERM, SIGINT});
      if (relay(process, signals)) close(finish(process));
    } catch (const std::system_error& error) {
      drop(fmt::format("the server is out of room ({})", error.what()));
    }
  }

 private:
  bool logIn() {
    const Instant deadline = Clock::now() + limits_.login;
    if (transport_.exchangeKeys(deadline)) {
      while (!channel_.command && transport_.isOpen() && Clock::now() < deadline)
        transport_.wait({}, deadline);
    }
    if (channel_.command) return true;
    if (!authenticator_.refusal().empty())
      options_.log(fmt::format("refused {}: {}", login_.address, authenticator_.refusal()));
    if (Clock::now() >= deadline) {
      // List the supported key types in the timeout message. A client whose key libssh cannot read gets no
      // other error.
      drop(fmt::format("no login within {} s; a key has to be of type {}", limits_.login.count(),
                       kKeyTypesThatWork));
    }
    return false;
  }

  /// Disconnects the client. Always returns false, so that `relay` can write `return drop(...)`.
  bool drop(const std::string& reason) {
    options_.log(fmt::format("dropped {}: {}", login_.address, reason));
    transport_.disconnect(reason);
    return false;
  }

  /// Relays bytes both ways. Returns true when the program's output ends, or false if the connection ends.
  bool relay(VisitorProcess& process, SignalWatch& signals) {
    Instant lastAbleToSend = Clock::now();
    while (process.output || process.errors || !channel_.hasSentAll()) {
      const Deadline nextKeepAlive = transport_.keepAlive(limits_.silence);
      if (!transport_.isOpen() || channel_.closed) return false;
      if (!signals.take().empty() && !stopBy_) {
        process.signal(SIGTERM);
        stopBy_ = Clock::now() + kTimeToSayGoodbye;
      }
      if (stopBy_ && Clock::now() >= *stopBy_) break;
      const bool sending = channel_.room() > 0;
      if (!nextKeepAlive) return drop(fmt::format("no sign of life for {} s", limits_.silence.count()));
      if (channel_.flooded) return drop("too much input");
      if (!sending && Clock::now() - lastAbleToSend >= limits_.stall)
        return drop("the client has stopped reading");

      const Deadline stalled = sending ? Deadline() : lastAbleToSend + limits_.stall;
      transport_.wait({{signals.fd(), POLLIN, 0},
                       {channel_.input.empty() ? -1 : process.input.get(), POLLOUT, 0},
                       {sending ? process.output.get() : -1, POLLIN, 0},
                       {sending ? process.errors.get() : -1, POLLIN, 0}},
                      earlier(nextKeepAlive, earlier(stopBy_, stalled)));
      if (sending) lastAbleToSend = Clock::now();
      // Send output to the client first, and give input to the program last. libssh may receive more input
      // while it sends, and that input must be passed on too.
      channel_.flush();
      passOutput(process.output, Channel::Stream::Output);
      passOutput(process.errors, Channel::Stream::Errors);
      passInput(process);
    }
    return true;
  }

  void passInput(VisitorProcess& process) {
    if (std::exchange(channel_.resized, false)) process.resize(*channel_.window);
    ByteQueue& input = channel_.input;
    if (!input.empty()) {
      const ssize_t written = write(process.input.get(), input.view().data(), input.size());
      if (written >= 0) input.drop(written);
      if (written < 0 && errno != EAGAIN && errno != EINTR) input.clear();
    }
    if (input.empty() && channel_.inputEnded) process.input.close();
  }

  void passOutput(Descriptor& from, Channel::Stream stream) {
    std::array<char, 8192> bytes;
    if (!from || channel_.room() == 0) return;
    const ssize_t count = read(from.get(), bytes.data(), std::min(bytes.size(), channel_.room()));
    if (count > 0) {
      channel_.send(stream, std::string(bytes.data(), count));
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
      from.close();
    }
  }

  int finish(VisitorProcess& process) {
    const int status = process.finish();
    if (stopBy_) {
      if (options_.goodbye) channel_.send(Channel::Stream::Errors, options_.goodbye(login_));
    } else if (status > 128 && status != 128 + SIGINT && status != 128 + SIGQUIT && status != 128 + SIGALRM) {
      options_.log(fmt::format("crashed visitor from {}: signal {}", login_.address, status - 128));
    }
    return status;
  }

  /// Sends the remaining output and the exit status, and then waits for the client to disconnect. If the
  /// server disconnected first, the client would report a broken connection.
  void close(int status) {
    Instant end = Clock::now() + (stopBy_ ? kTimeToSayGoodbye : limits_.login);
    for (; !channel_.hasSentAll() && transport_.isOpen() && Clock::now() < end; channel_.flush())
      transport_.wait({}, end);
    channel_.close(status);
    while (transport_.isOpen() && Clock::now() < end) {
      transport_.wait({}, end);
      // Wait only one more second once the channel is closed. A client with ControlPersist would otherwise
      // stay connected and ask for a second session, which this server refuses.
      if (channel_.closed) end = std::min(end, Clock::now() + std::chrono::seconds(1));
    }
  }

  const ServerOptions& options_;
  ConnectionLimits limits_;
  Login login_;
  /// `channel_` is declared first so that it outlives `transport_`, which uses the channel's callbacks.
  Channel channel_;
  Transport transport_;
  Authenticator authenticator_;
  Deadline stopBy_;  ///< Set once the server has been told to stop.
};

}  // namespace

void serveConnection(ClientSocket client, SshKey hostKey, const ServerOptions& options,
                     const ConnectionLimits& limits, const MemberList* members) {
  const std::string address = client.address;
  enterSandbox();  // A failure is ignored here, because `host` has already reported it at startup.
  if (options.hidesFiles) hideFiles({"/dev/ptmx", "/dev/pts"});
  try {
    Connection(std::move(client), std::move(hostKey), options, limits, members).serve();
  } catch (const std::exception& error) {
    options.log(fmt::format("refused {}: {}", address, error.what()));
  }
}

}  // namespace sternhalma::club
