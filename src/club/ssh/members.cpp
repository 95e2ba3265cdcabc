#include "club/ssh/members.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <stdexcept>

#include "base/os/files.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "club/ssh/keys.h"

namespace sternhalma::club {
namespace {

struct UnusableLine : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// These options concern features that the server does not offer, so they can be ignored. `command` is
/// ignored too, just as sshd ignores it when ForceCommand is set.
constexpr std::string_view kHarmlessOptions[]{
    "agent-forwarding", "no-agent-forwarding", "port-forwarding", "no-port-forwarding",
    "x11-forwarding",   "no-x11-forwarding",   "user-rc",         "no-user-rc",
    "permitopen",       "permitlisten",        "tunnel",          "environment",
    "command",          "no-touch-required"};

/// Removes and returns the text up to the first separator. Separators in double quotes do not count.
std::string_view takeField(std::string_view& line, std::string_view separators) {
  std::size_t end = 0;
  for (bool quoted = false; end < line.size(); ++end) {
    if (!quoted && separators.find(line[end]) != std::string_view::npos) break;
    if (line[end] == '"' && (end == 0 || line[end - 1] != '\\')) quoted = !quoted;
  }
  const std::string_view field = line.substr(0, end);
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(separators, end)));
  return field;
}

/// Reads a time as YYYYMMDD[HHMM[SS]]. It is in the local zone, unless a Z follows.
WallTime readExpiry(const std::string& text) {
  const bool utc = lowered(text).ends_with('z');
  const std::string digits = text.substr(0, text.size() - (utc ? 1 : 0));
  const bool wellFormed = (digits.size() == 8 || digits.size() == 12 || digits.size() == 14) &&
                          std::ranges::all_of(digits, isDigit);
  std::tm parts{.tm_isdst = -1};
  const char* rest =
      wellFormed ? strptime((digits + "000000").substr(0, 14).c_str(), "%Y%m%d%H%M%S", &parts) : nullptr;
  if (rest == nullptr) throw UnusableLine("its expiry-time is not YYYYMMDD[HHMM[SS]][Z]");
  return WallTime{utc ? timegm(&parts) : mktime(&parts)} * 1000;
}

void applyOption(Member& member, std::string_view option) {
  const std::string name = lowered(takeField(option, "="));
  if (option.size() >= 2 && option.front() == '"' && option.back() == '"') {
    option = option.substr(1, option.size() - 2);
  }
  if (name == "expiry-time") {
    const WallTime expiry = readExpiry(std::string(option));
    member.expiry = std::min(expiry, member.expiry.value_or(expiry));
  } else if (name == "from") {
    member.origins.emplace_back(option);
  } else if (name == "restrict" || name == "no-pty" || name == "pty") {
    member.getsTerminal = name == "pty";
  } else if (name == "cert-authority") {
    throw UnusableLine("a cert-authority admits nobody here; list each member's own key");
  } else if (std::ranges::count(kHarmlessOptions, name) == 0) {
    throw UnusableLine(fmt::format("its option {} cannot be honoured", inQuotes(name)));
  }
}

Member readMember(std::string_view line) {
  constexpr std::string_view kBlanks = " \t";
  const std::string first(takeField(line, kBlanks)), second(takeField(line, kBlanks));
  if (const auto key = fingerprintOf(first, second)) return {.key = *key};
  const auto key = fingerprintOf(second, std::string(takeField(line, kBlanks)));
  if (!key) throw UnusableLine(fmt::format("it has no public key of type {}", kKeyTypesThatWork));
  Member member{.key = *key};
  for (std::string_view options = first; !options.empty();) applyOption(member, takeField(options, ","));
  return member;
}

bool isInNetwork(const std::string& address, const std::string& network, std::string_view length) {
  const int family = address.find(':') == std::string::npos ? AF_INET : AF_INET6;
  std::array<unsigned char, sizeof(in6_addr)> own{}, other{};
  const int most = family == AF_INET ? 32 : 128;
  const auto bits = length.empty() ? most : readNumber(length, most);
  if (!bits || inet_pton(family, address.c_str(), own.data()) != 1 ||
      inet_pton(family, network.c_str(), other.data()) != 1) {
    return false;
  }
  for (int bit = 0; bit < *bits; ++bit) {
    if (((own[bit / 8] ^ other[bit / 8]) & (0x80 >> bit % 8)) != 0) return false;
  }
  return true;
}

}  // namespace

bool matchesOrigin(const std::string& address, const std::string& patterns) {
  bool matched = false;
  for (const std::string& entry : split(lowered(patterns), ',')) {
    const bool negated = entry.starts_with('!');
    std::string_view length = std::string_view(entry).substr(negated ? 1 : 0);
    const std::string pattern(takeField(length, "/"));
    if (!isInNetwork(address, pattern, length) && fnmatch(pattern.c_str(), address.c_str(), 0) != 0) continue;
    if (negated) return false;
    matched = true;
  }
  return matched;
}

std::string Member::objection(const std::string& address, WallTime now) const {
  if (expiry && now > *expiry) return fmt::format("the key on line {} has expired", line);
  const auto matches = [&address](const std::string& patterns) { return matchesOrigin(address, patterns); };
  if (std::ranges::all_of(origins, matches)) return "";
  return fmt::format("the key on line {} is for other addresses", line);
}

MemberList readMembers(std::string_view authorizedKeys) {
  MemberList list;
  int number = 0;
  const auto leaveOut = [&](std::string_view reason) {
    list.unused.push_back(fmt::format("line {} is not used: {}", number, reason));
  };
  bool inPuttyKey = false;
  for (const std::string& line : split(authorizedKeys, '\n')) {
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with("---- BEGIN SSH2")) {
      leaveOut("it begins a key in PuTTYgen's format; convert that with `ssh-keygen -i -f FILE`");
      inPuttyKey = true;
    }
    try {
      Member& member = list.members.emplace_back(readMember(line));
      member.line = number;
      if (member.expiry && *member.expiry < wallTime()) leaveOut("its key has expired");
    } catch (const UnusableLine& reason) {
      if (!inPuttyKey) leaveOut(reason.what());
    }
    if (line.starts_with("---- END SSH2")) inPuttyKey = false;
  }
  return list;
}

bool MembersFile::refresh() {
  constexpr std::size_t kLargest = 16 << 20;
  std::string text = readFile(path_, kLargest);
  if (text == text_) return false;
  // Keys are ASCII, but the file's comments may be in any encoding. ISO-8859-1 accepts every byte.
  list_ = readMembers(decodeTextFile(text, "ISO-8859-1"));
  text_ = std::move(text);
  return true;
}

}  // namespace sternhalma::club
