#include "ssh/connection.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "os/signals.h"
#include "ssh/channel.h"
#include "ssh/link.h"
#include "ssh/login.h"

namespace sternhalma {
namespace {

constexpr std::chrono::seconds kTimeToSayGoodbye{2};

class Connection {
 public:
  Connection(Listener::Accepted accepted, SshKey hostKey, const Door& door, const DoorLimits& limits)
      : door_(door),
        limits_(limits),
        caller_{.address = accepted.address},
        inbox_(caller_),
        link_(std::move(accepted.socket), std::move(hostKey)),
        login_(link_.session(), caller_,
               door.members ? std::optional(readMembers(*door.members)) : std::nullopt) {
    login_.onChannel = [this](ssh_channel channel) { inbox_.listenTo(channel); };
  }

  void serve() {
    if (!logIn()) return;
    try {
      VisitorProcess process(inbox_.window, [this] { return door_.visit(caller_); });
      if (relay(process)) close(finish(process));
    } catch (const std::system_error& error) {
      drop(fmt::format("the server is out of room ({})", error.what()));
    }
  }

 private:
  bool logIn() {
    const Instant deadline = Clock::now() + limits_.login;
    if (link_.exchangeKeys(deadline)) {
      while (!inbox_.started && link_.isOpen() && Clock::now() < deadline) link_.wait({}, deadline);
    }
    if (inbox_.started) return true;
    if (login_.turnedAway()) door_.log(fmt::format("refused {}: not a member", caller_.address));
    if (Clock::now() >= deadline) drop(fmt::format("no login within {} s", limits_.login.count()));
    return false;
  }

  void drop(const std::string& reason) {
    door_.log(fmt::format("dropped {}: {}", caller_.address, reason));
    link_.disconnect(reason);
  }

  /// Carries bytes both ways. Returns true once the program has said everything, or false if the client
  /// is gone first.
  bool relay(VisitorProcess& process) {
    SignalWatch signals({SIGTERM, SIGINT});
    Instant lastAbleToSend = Clock::now();
    while (process.output || process.errors) {
      if (!link_.isOpen() || inbox_.closed) return false;
      if (!signals.take().empty() && !stopBy_) {
        process.signal(SIGTERM);
        stopBy_ = Clock::now() + kTimeToSayGoodbye;
      }
      if (stopBy_ && Clock::now() >= *stopBy_) break;
      if (inbox_.flooded || (room() == 0 && Clock::now() - lastAbleToSend >= limits_.stall)) {
        drop(inbox_.flooded ? "too much input" : "the client has stopped reading");
        return false;
      }
      const bool sending = room() > 0;
      link_.wait({{signals.fd(), POLLIN, 0},
                  {inbox_.input.empty() ? -1 : process.input.get(), POLLOUT, 0},
                  {sending ? process.output.get() : -1, POLLIN, 0},
                  {sending ? process.errors.get() : -1, POLLIN, 0}},
                 earlier(stopBy_, sending ? Deadline() : lastAbleToSend + limits_.stall));
      if (sending) lastAbleToSend = Clock::now();
      passInput(process);
      passOutput(process.output, ssh_channel_write);
      passOutput(process.errors, ssh_channel_write_stderr);
    }
    return true;
  }

  /// How many bytes the client will take now.
  std::size_t room() const { return link_.isBackedUp() ? 0 : ssh_channel_window_size(login_.channel()); }

  void passInput(VisitorProcess& process) {
    if (std::exchange(inbox_.resized, false)) process.resize(*inbox_.window);
    std::string& input = inbox_.input;
    if (!input.empty()) {
      const ssize_t written = write(process.input.get(), input.data(), input.size());
      if (written >= 0) input.erase(0, written);
      if (written < 0 && errno != EAGAIN && errno != EINTR) input.clear();
    }
    if (input.empty() && inbox_.inputEnded) process.input.close();
  }

  void passOutput(Descriptor& from, int (*send)(ssh_channel, const void*, std::uint32_t)) {
    std::array<char, 8192> bytes;
    if (!from || !link_.isOpen() || room() == 0) return;
    const ssize_t count = read(from.get(), bytes.data(), std::min(bytes.size(), room()));
    if (count > 0) {
      send(login_.channel(), bytes.data(), count);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
      from.close();
    }
  }

  int finish(VisitorProcess& process) {
    const int status = process.finish();
    if (stopBy_) {
      const std::string_view notice = "The host has stopped the server. Your seats are kept.\r\n";
      ssh_channel_write_stderr(login_.channel(), notice.data(), notice.size());
    } else if (status > 128 && status != 128 + SIGINT && status != 128 + SIGQUIT) {
      door_.log(fmt::format("crashed visitor from {}: signal {}", caller_.address, status - 128));
    }
    return status;
  }

  /// Lets the client hang up first, since it reports anything else as a broken connection.
  void close(int status) {
    ssh_channel_request_send_exit_status(login_.channel(), status);
    ssh_channel_close(login_.channel());
    Instant end = Clock::now() + (stopBy_ ? kTimeToSayGoodbye : limits_.login);
    while (link_.isOpen() && Clock::now() < end) {
      link_.wait({}, end);
      // A client with ControlPersist would stay, and ask in vain for another session.
      if (inbox_.closed) end = std::min(end, Clock::now() + std::chrono::seconds(1));
    }
  }

  const Door& door_;
  DoorLimits limits_;
  Caller caller_;
  ChannelInbox inbox_;
  SshLink link_;
  Login login_;
  Deadline stopBy_;
};

}  // namespace

void serveConnection(Listener::Accepted accepted, SshKey hostKey, const Door& door,
                     const DoorLimits& limits) {
  const std::string address = accepted.address;
  try {
    Connection(std::move(accepted), std::move(hostKey), door, limits).serve();
  } catch (const std::exception& error) {
    door.log(fmt::format("refused {}: {}", address, error.what()));
  }
}

}  // namespace sternhalma
