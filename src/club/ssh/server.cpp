#include "club/ssh/server.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "club/ssh/forked_process.h"

namespace sternhalma::club {
namespace {

constexpr std::chrono::seconds kKeeperPause{2};
constexpr std::chrono::seconds kTimeToLeave{5};

void setSocketOption(const Descriptor& socket, int level, int name, int value) {
  setsockopt(socket.get(), level, name, &value, sizeof value);
}

[[noreturn]] void failToListen(const std::string& address, int port, std::string_view reason, int error) {
  const std::string advice =
      error == EADDRINUSE ? tr("stop what uses that port, or choose another with --port")
      : error == EACCES   ? tr("choose a port above 1023 with --port")
                          : tr("give --listen an address of this machine, or 0.0.0.0 for all of them");
  // Translators: {reason} is the system's own message, in English. {advice} says what to do about it.
  const std::string message =
      tr("cannot listen on {address} port {port}: {reason}; {advice}", address, port, reason, advice);
  if (error == EADDRINUSE) throw PortInUse(message);
  throw Refused(message);
}

/// Returns the next connection, if one is waiting.
std::optional<ClientSocket> acceptClient(const Descriptor& listener) {
  sockaddr_storage peer{};
  socklen_t size = sizeof peer;
  Descriptor socket(
      accept4(listener.get(), reinterpret_cast<sockaddr*>(&peer), &size, SOCK_CLOEXEC | SOCK_NONBLOCK));
  if (!socket) return std::nullopt;
  setSocketOption(socket, IPPROTO_TCP, TCP_NODELAY, 1);  // Send small packets without delay.
  std::array<char, NI_MAXHOST> name{};
  getnameinfo(reinterpret_cast<sockaddr*>(&peer), size, name.data(), name.size(), nullptr, 0, NI_NUMERICHOST);
  std::string_view address = name.data();
  constexpr std::string_view kMappedIpv4 = "::ffff:";
  if (address.starts_with(kMappedIpv4)) address.remove_prefix(kMappedIpv4.size());
  return ClientSocket{std::move(socket), std::string(address)};
}

/// Returns whether `path` still names the open `file`. Returns true if an error makes it impossible to tell.
bool isStillAt(const Descriptor& file, const std::string& path) {
  struct stat named {};
  if (stat(path.c_str(), &named) != 0) return errno != ENOENT && errno != ENOTDIR;
  struct stat own {};
  return fstat(file.get(), &own) != 0 || (own.st_dev == named.st_dev && own.st_ino == named.st_ino);
}

}  // namespace

Descriptor listenOn(const std::string& address, int port) {
  const addrinfo wanted{.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found))
    failToListen(address, port, gai_strerror(error), 0);
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owned(found, freeaddrinfo);
  int error = 0;
  for (const addrinfo* place = found; place != nullptr && error != EADDRINUSE; place = place->ai_next) {
    Descriptor listener(socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (listener) {
      setSocketOption(listener, SOL_SOCKET, SO_REUSEADDR, 1);
      if (place->ai_family == AF_INET6) setSocketOption(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
      if (bind(listener.get(), place->ai_addr, place->ai_addrlen) == 0 &&
          listen(listener.get(), SOMAXCONN) == 0)
        return listener;
    }
    error = errno;
  }
  failToListen(address, port, std::strerror(error), error);
}

int portOf(const Descriptor& listener) {
  sockaddr_in6 own{};  // This also works for IPv4, which has the port at the same offset.
  socklen_t size = sizeof own;
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&own), &size);
  return ntohs(own.sin6_port);
}

Server::Server(Descriptor listener, const std::string& hostKeyFile, ServerOptions options)
    : options_(std::move(options)),
      // Keep the database file open, so that a replacement file cannot reuse its inode number and go
      // unnoticed. Use O_PATH, because closing any other kind of descriptor would drop SQLite's locks.
      database_(open(options_.database.c_str(), O_PATH | O_CLOEXEC)),
      listener_(std::move(listener)),
      hostKey_(loadHostKey(hostKeyFile)) {
  if (options_.members) members_.emplace(*options_.members);
  std::signal(SIGPIPE, SIG_IGN);
  signals_.emplace(std::initializer_list<int>{SIGTERM, SIGINT, SIGCHLD});
}

void Server::run() {
  Instant nextKeeper = Clock::now();
  bool hasDatabase = true;
  const auto lacksKeeper = [this] { return options_.keeper && keeper_ < 0; };
  while (!takeSignals() &&
         (hasDatabase = options_.database.empty() || isStillAt(database_, options_.database))) {
    if (lacksKeeper() && Clock::now() >= nextKeeper) {
      keeper_ = startChild(options_.keeper);
      nextKeeper = Clock::now() + kKeeperPause;
    }
    if (auto client = acceptClient(listener_)) admit(std::move(*client));
    waitForInput({listener_.get(), signals_->fd()}, lacksKeeper() ? Deadline(nextKeeper) : std::nullopt);
  }
  listener_.close();
  stopChildren();
  if (!hasDatabase)
    throw std::runtime_error(
        fmt::format("{} has been removed or replaced, so the server stops", options_.database));
}

pid_t Server::startChild(const std::function<int()>& work) {
  return runForked(SIGTERM, [&] {
    listener_.close();
    signals_.reset();
    return work();
  });
}

void Server::admit(ClientSocket client) {
  const auto turnAway = [&](std::string_view reason) {
    options_.log(fmt::format("refused {}: {}", client.address, reason));
    // Send the reason as plain text, which SSH allows before the server's version string. `ssh -v` prints it.
    const std::string line = fmt::format("Sternhalma: {}. Try again later.\r\n", reason);
    send(client.socket.get(), line.data(), line.size(), MSG_DONTWAIT);
  };
  const ConnectionLimits limits = options_.limits(client.address);
  const auto isNeighbour = [&](const auto& other) { return other.second == client.address; };
  if (std::ssize(addresses_) >= limits.connections) return turnAway("too many connections");
  if (std::ranges::count_if(addresses_, isNeighbour) >= limits.connectionsFromOneAddress)
    return turnAway("too many connections from one address");
  if (!refreshMembers()) return turnAway("the list of members cannot be read");
  // The kernel ends the connection if something that was sent goes unacknowledged for this long.
  setSocketOption(client.socket, IPPROTO_TCP, TCP_USER_TIMEOUT,
                  static_cast<int>(Milliseconds(limits.silence).count()));
  const pid_t child = startChild([&] {
    serveConnection(std::move(client), std::move(hostKey_), options_, limits,
                    members_ ? &members_->list() : nullptr);
    return 0;
  });
  if (child < 0) return turnAway("the machine cannot start another process");
  addresses_[child] = client.address;
}

bool Server::refreshMembers() {
  try {
    if (!members_ || !members_->refresh()) return true;
    for (const std::string& note : members_->list().unused)
      options_.log(fmt::format("skipped in {}: {}", members_->path(), note));
    return true;
  } catch (const std::runtime_error& error) {
    options_.log(fmt::format("failed: {}", error.what()));
    return false;
  }
}

bool Server::takeSignals() {
  const std::vector<int> arrived = signals_->take();
  int status = 0;
  for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGTERM && WTERMSIG(status) != SIGINT) {
      options_.log(fmt::format("crashed process {}: signal {}", child, WTERMSIG(status)));
    }
    if (child == keeper_) keeper_ = -1;
    addresses_.erase(child);
  }
  return std::ranges::any_of(arrived, [](int signal) { return signal != SIGCHLD; });
}

void Server::stopChildren() {
  for (const int signal : {SIGTERM, SIGKILL}) {
    if (keeper_ > 0) kill(keeper_, signal);
    for (const auto& child : addresses_) kill(child.first, signal);
    const Instant end = Clock::now() + kTimeToLeave;
    while ((keeper_ > 0 || !addresses_.empty()) && Clock::now() < end) {
      waitForInput({signals_->fd()}, end);
      takeSignals();
    }
  }
}

}  // namespace sternhalma::club
