#include "club/friends/door.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

#include "base/os/child_process.h"
#include "base/text/words.h"
#include "club/friends/link.h"
#include "club/ssh/forked_process.h"
#include "club/ssh/server.h"
#include "store/backup.h"

namespace sternhalma::club {

using namespace terminal;

namespace {

constexpr const char* kLoopback = "localhost,127.0.0.0/8,::1";
/// Addresses that cannot be reached from the internet, such as private, VPN and link-local addresses.
constexpr const char* kPrivateNetworks =
    "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,169.254.0.0/16,192.0.0.0/24,198.18.0.0/15,"
    "192.0.2.0/24,198.51.100.0/24,203.0.113.0/24,fc00::/7,fe80::/10,fe80:*,*.local";

}  // namespace

Door::Door(store::Store& store, std::string listen, Descriptor listener)
    : place_{std::move(listen), portOf(listener)}, listener_(std::move(listener)) {
  // Use the same host key as the `host` command, so that a friend's ssh never sees this machine's key change.
  store::restoreHostKey(store);
  fingerprint_ = fingerprintOf(loadHostKey(store.hostKeyPath()).get());
  Descriptor serversEnd;
  std::tie(knocks_, serversEnd) = socketPair(SOCK_SEQPACKET);
  // The child may make only system calls before `execl`. A library call could wait forever for a lock that
  // another thread held at the fork.
  server_ = runForked(SIGTERM, [&] {
    std::signal(SIGTERM, SIG_DFL);
    setsid();
    const int knocking = fcntl(serversEnd.get(), F_DUPFD, kListeningSocket + 1),
              listening = fcntl(listener_.get(), F_DUPFD, kListeningSocket + 1),
              nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    dup2(knocking, kKnockingSocket);
    dup2(listening, kListeningSocket);
    closefrom(kListeningSocket + 1);
    return execl("/proc/self/exe", "sternhalma", kFriendsCommand, "--data", store.directory().c_str(),
                 nullptr);
  });
  if (server_ < 0) throwErrno("cannot start another process");
}

Door::~Door() {
  kill(server_, SIGTERM);
  shutdown(listener_.get(), SHUT_RDWR);  // Free the port now, before the server has exited.
  reapChild(server_, Clock::now() + std::chrono::seconds(1));
}

void Door::advertise(const std::string& publicAddress) {
  place_.publicAddress = publicAddress;
  reached_ = reachedAt(place_.listen, place_.port, publicAddress);
}

std::string Door::reach() const {
  if (matchesOrigin(reached_.host, kLoopback)) {
    return isEveryInterface(place_.listen) && place_.publicAddress.empty()
               ? tr("No network was found, so this line works only on this machine. ? says more.")
               : tr("This line works only on this machine. ? has the ways from further away.");
  }
  if (matchesOrigin(reached_.host, kPrivateNetworks))
    return tr("Send this line to a friend on this network. ? has the ways from further away.");
  return place_.publicAddress.empty()
             ? tr("Send this line to a friend anywhere, if no firewall blocks it. ? says more.")
             : tr("Send this line to a friend. It works if its address leads here. ? says more.");
}

std::vector<Text> Door::waysBeyond(const std::string& secret) const {
  constexpr int kServersPort = 22022;
  const std::vector<std::string> own = networkAddresses();
  const std::string target = isEveryInterface(place_.listen)                ? "127.0.0.1"
                             : place_.listen.find(':') == std::string::npos ? place_.listen
                                                                            : '[' + place_.listen + ']';
  std::vector<Text> text{
      {tr("A friend's ssh asks once whether to trust this machine, whose key is {fingerprint}",
          fingerprint_)},
      {},
      {tr("From further away"), Tone::Strong}};
  if (own.empty())
    text.push_back({tr("Once this machine is on a network, type invite for a line with its address.")});
  if (!isEveryInterface(place_.listen))
    text.push_back({tr("For the first two ways, first type invite --listen 0.0.0.0")});
  const auto way = [&text](const std::string& name, const std::string& how, Tone tone = Tone::Plain) {
    text.emplace_back(Text::defining(name, how)).tone = tone;
  };
  way(tr("A forwarded port"), tr("Have your router forward TCP port {port} to this machine, and type invite "
                                 "--public-address with its public address.",
                                 place_.port));
  way(tr("A shared VPN"),
      tr("Type invite --public-address with this machine's address in the VPN. Its addresses are: {addresses}",
         own.empty() ? "127.0.0.1" : withCommas(own)));
  way(tr("Any SSH server"), tr("Leave this running in another terminal:"));
  way("", fmt::format("ssh -N -R {}:{}:{} YOU@SERVER", kServersPort, target, place_.port), Tone::Strong);
  way("", tr("A friend with an account on that server then runs:"));
  way("", fmt::format("ssh -J THEM@SERVER -p {} {}@localhost", kServersPort, secret), Tone::Strong);
  way("",
      tr("If its sshd has GatewayPorts yes, they need no account: type invite --public-address SERVER:{port}",
         kServersPort));
  return text;
}

}  // namespace sternhalma::club
