#include "club/commands/address.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/text/words.h"

namespace sternhalma::club {

using namespace terminal;

namespace {

/// Reads `HOST`, `HOST:PORT` or `[IPV6]:PORT`.
PublicAddress readPublicAddress(const std::string& text, int usualPort) {
  std::string host = text;
  std::optional<std::int64_t> port = usualPort;
  const std::size_t colon = text.rfind(':');
  if (colon != std::string::npos && (text.find(':') == colon || text[colon - 1] == ']')) {
    host = text.substr(0, colon);
    port = readNumber(text.substr(colon + 1), 65535);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const auto fitsHost = [](char c) {
    return isLetter(c) || isDigit(c) || c == '.' || c == '-' || c == '_' || c == ':';
  };
  if (host.empty() || host[0] == '-' || !std::all_of(host.begin(), host.end(), fitsHost) ||
      port.value_or(0) == 0) {
    throw UsageError(
        tr("--public-address takes HOST or HOST:PORT, such as example.org:2222, not {text}", inQuotes(text)));
  }
  return {host, static_cast<int>(*port)};
}

std::string checkedPublicAddress(const std::string& text) {
  readPublicAddress(text, kUsualPort);
  return text;
}

}  // namespace

Parameter<std::string> listenOption(Help help) { return {"--listen ADDRESS", asTyped, help}; }

Parameter<std::int64_t> portOption(Help help) { return {"--port N", between(0, 65535), help}; }

const Parameter<std::string> kPublicAddress{"--public-address HOST[:PORT]", checkedPublicAddress,
                                            Phrase("How friends reach this machine")};

std::vector<std::string> networkAddresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owned(first, freeifaddrs);
  std::vector<std::string> addresses;
  for (const ifaddrs* next = first; next != nullptr; next = next->ifa_next) {
    const bool onNetwork = (next->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!onNetwork || next->ifa_addr == nullptr || next->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    addresses.emplace_back(inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(next->ifa_addr)->sin_addr,
                                     text.data(), text.size()));
  }
  return addresses;
}

std::string PublicAddress::destination(const std::string& user) const {
  return fmt::format("{}{}{}", port == 22 ? "" : fmt::format("-p {} ", port), user.empty() ? "" : user + "@",
                     host);
}

PublicAddress reachedAt(const std::string& listen, int port, const std::string& publicAddress) {
  if (!publicAddress.empty()) return readPublicAddress(publicAddress, port);
  if (!isEveryInterface(listen)) return {listen, port};
  const std::vector<std::string> addresses = networkAddresses();
  return {addresses.empty() ? "localhost" : addresses.front(), port};
}

}  // namespace sternhalma::club
