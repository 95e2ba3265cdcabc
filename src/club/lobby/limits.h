#pragma once
// The limits that a host can set. They are in the database, so a change applies at once to every process.

#include <array>
#include <atomic>

#include "base/os/descriptor.h"
#include "club/lobby/lobby.h"

namespace sternhalma::club {

struct Limit {
  std::string_view name;
  int usual, most;
  std::string_view meaning;
};

inline constexpr Limit kVisitorsLimit{"visitors", 300, 100'000, "Visitors connected at once"};
inline constexpr Limit kAddressLimit{"visitors-per-address", 30, 100'000,
                                     "Visitors from one address, other than 127.0.0.1 and ::1"};
inline constexpr Limit kLoginLimit{"login-seconds", 60, 3600, "Time to log in"};
inline constexpr Limit kIdleLimit{"idle-seconds", 7200, 30 * 86'400,
                                  "Time without a key press, or a move at the visitor's table"};
inline constexpr Limit kSilenceLimit{"silence-seconds", 90, 3600,
                                     "Time after which a link that does not answer counts as dead"};
inline constexpr Limit kTablesLimit{"tables-per-player", 50, 10'000, "Unfinished tables of one player"};
inline constexpr Limit kChatLengthLimit{"chat-length", 200, 1000, "Characters in a chat line"};
inline constexpr Limit kChatRateLimit{"chat-per-minute", 20, 10'000,
                                      "Chat lines, hints and offers from one player"};
inline constexpr Limit kInvitationRateLimit{"invitations-per-minute", 12, 10'000,
                                            "Invitations from one player"};
inline constexpr Limit kClaimLimit{"claim-seconds", 120, 86'400,
                                   "Time away after which a seat can be claimed, in a game at one sitting"};
inline constexpr Limit kUntimedClaimLimit{"claim-untimed-seconds", 3 * 86'400, 90 * 86'400,
                                          "The same in other games with no clock"};
inline constexpr Limit kThinkingLimit{
    "thinking", 2, 256,
    "Slow computer moves worked out at once; as many again for quick ones, and for advice and pictures"};

inline constexpr Limit kPlayerQuota{"kilobytes-per-player", 4096, 10'000'000,
                                    "Imported games and studies of one player"};
inline constexpr Limit kAddressQuota{"kilobytes-per-address", 12'288, 10'000'000,
                                     "The same from one address in 30 days"};

inline constexpr std::array kLimits{kVisitorsLimit,       kAddressLimit, kLoginLimit,        kIdleLimit,
                                    kSilenceLimit,        kTablesLimit,  kChatLengthLimit,   kChatRateLimit,
                                    kInvitationRateLimit, kClaimLimit,   kUntimedClaimLimit, kThinkingLimit,
                                    kPlayerQuota,         kAddressQuota};

int valueOf(Lobby& lobby, const Limit& limit);
/// Throws Refused if there is no limit called `name`, or if `value` is out of its range.
void setLimit(Lobby& lobby, std::string_view name, std::string_view value);

/// Returns how many visitors may connect from an address. The limit per address does not apply to loopback
/// addresses, because all visitors who use a tunnel or a proxy come from those.
int visitorsAllowedFrom(Lobby& lobby, const std::string& address);

AbsenceLimits absenceLimits(Lobby& lobby);
/// Stores the time at which `host` started, so that a player's absence is counted only while the server is
/// up. Under OpenSSH this is never called, and the boot time is used instead.
void noteHostStarted(Lobby& lobby);

std::vector<std::string> welcomeLines(Lobby& lobby);
/// Throws Refused if `text` is too long for the lobby's screen.
void setWelcome(Lobby& lobby, std::string_view text);

/// Charges an imported game or a study to the disk quotas of a person and their address. Only its journal's
/// events from index `first` on are counted. Call this in the transaction that stores those events. Throws
/// Refused if a quota is exceeded.
void chargeQuota(Lobby& lobby, PersonId person, const std::string& address, store::GameId game, int first);

/// Tries to lock a file. The lock lasts until the returned descriptor is closed or the process dies. Returns
/// an invalid descriptor if the file is already locked. Throws std::system_error if it cannot be opened.
Descriptor tryLock(const std::string& path);

/// A thread-safe semaphore made of lock files. It allows `kThinkingLimit` engine searches at once across all
/// of a host's processes. Each `purpose` has its own set of locks, so that one purpose cannot starve another.
class ThinkingPlaces {
 public:
  ThinkingPlaces(Lobby& lobby, const std::string& purpose);

  /// Waits for one of the locks and takes it. Returns an invalid descriptor if `stop` is set first.
  Descriptor waitForOne(const std::atomic<bool>& stop) const;

 private:
  std::string stem_;
  int count_;
};

}  // namespace sternhalma::club
