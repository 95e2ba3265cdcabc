#include "club/lobby/limits.h"

#include <fcntl.h>
#include <sys/file.h>

#include <thread>

#include "base/os/platform.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "store/club/players.h"
#include "store/club/tables.h"
#include "store/user_data.h"

namespace sternhalma::club {

using namespace store;

namespace {

std::string hostSetting(Lobby& lobby, std::string_view name) { return storedSetting(lobby, "host", name); }

void setHostSetting(Lobby& lobby, std::string_view name, std::string_view value) {
  storeSetting(lobby, "host", name, value);
  lobby.wakeEveryone();
}

}  // namespace

int valueOf(Lobby& lobby, const Limit& limit) {
  return static_cast<int>(readNumber(hostSetting(lobby, limit.name), limit.most).value_or(limit.usual));
}

void setLimit(Lobby& lobby, std::string_view name, std::string_view value) {
  std::vector<std::string> names;
  for (const Limit& limit : kLimits) {
    names.emplace_back(limit.name);
    if (limit.name != name) continue;
    if (readNumber(value, limit.most).value_or(0) == 0)
      refuseWith("limit-range", names.back(), limit.most, inQuotes(value));
    return setHostSetting(lobby, name, value);
  }
  refuseWith("no-such-limit", inQuotes(name), alternatives(names));
}

int visitorsAllowedFrom(Lobby& lobby, const std::string& address) {
  return address == "127.0.0.1" || address == "::1" ? kAddressLimit.most : valueOf(lobby, kAddressLimit);
}

AbsenceLimits absenceLimits(Lobby& lobby) {
  const Uptime now = lobby.uptime();
  const bool isOfThisBoot = hostSetting(lobby, "started-in-boot") == bootId();
  const Uptime since = isOfThisBoot ? readNumber(hostSetting(lobby, "started-at"), now).value_or(0) : 0;
  return {std::chrono::seconds(valueOf(lobby, kClaimLimit)),
          std::chrono::seconds(valueOf(lobby, kUntimedClaimLimit)), Milliseconds(now - since)};
}

void noteHostStarted(Lobby& lobby) {
  setHostSetting(lobby, "started-in-boot", bootId());
  setHostSetting(lobby, "started-at", std::to_string(lobby.uptime()));
  deleteExpiredLinkCodes(lobby, lobby.now());
}

std::vector<std::string> welcomeLines(Lobby& lobby) {
  const std::string text = hostSetting(lobby, "welcome");
  return text.empty() ? std::vector<std::string>() : split(text, '\n');
}

void setWelcome(Lobby& lobby, std::string_view text) {
  constexpr int kMostLines = 4, kWidth = 76;
  std::vector<std::string> lines;
  for (const std::string& paragraph : split(trimmed(text), '\n')) {
    for (std::string& line : wrapped(withoutControls(paragraph), kWidth)) lines.push_back(std::move(line));
  }
  if (std::ssize(lines) > kMostLines) refuseWith("welcome-too-long", std::ssize(lines), kWidth, kMostLines);
  setHostSetting(lobby, "welcome", joined(lines, "\n"));
}

void chargeQuota(Lobby& lobby, PersonId person, const std::string& address, GameId game, int first) {
  constexpr Milliseconds kAddressPeriod = std::chrono::days(30);
  storeCharge(lobby, game, first, person, address, lobby.now());
  if (const std::int64_t most = valueOf(lobby, kPlayerQuota); bytesChargedTo(lobby, person) > most * 1024)
    refuseWith("player-quota", most);
  if (const std::int64_t most = valueOf(lobby, kAddressQuota);
      bytesChargedTo(lobby, address, lobby.now() - kAddressPeriod.count()) > most * 1024)
    refuseWith("address-quota", most);
}

Descriptor tryLock(const std::string& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file) throwErrno("cannot write " + path);
  return flock(file.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : Descriptor();
}

ThinkingPlaces::ThinkingPlaces(Lobby& lobby, const std::string& purpose)
    : stem_(lobby.runFile(purpose)), count_(valueOf(lobby, kThinkingLimit)) {}

Descriptor ThinkingPlaces::waitForOne(const std::atomic<bool>& stop) const {
  for (; !stop; std::this_thread::sleep_for(Milliseconds(50))) {
    for (int place = 1; place <= count_; ++place) {
      if (Descriptor lock = tryLock(fmt::format("{}-{}.lock", stem_, place))) return lock;
    }
  }
  return {};
}

}  // namespace sternhalma::club
