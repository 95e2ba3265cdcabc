#include "game/table/time_control.h"

#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::inline game {

std::string toText(const TimeControl& control) {
  return control.days > 0 ? fmt::format("{}d", control.days)
                          : fmt::format("{}+{}", control.minutes, control.seconds);
}

TimeControl readTimeControl(std::string_view text) {
  constexpr int kMostMinutes = 600, kMostSeconds = 600, kMostDays = 60;
  const std::string written = foldedWord(trimmed(text));
  const std::vector<std::string> parts = split(written, '+');
  if (written.ends_with('d')) {
    const auto days = readNumber(written.substr(0, written.size() - 1), kMostDays);
    if (days > 0) return {.days = static_cast<int>(*days)};
  } else if (parts.size() == 1 || parts.size() == 2) {
    const auto minutes = readNumber(parts[0], kMostMinutes);
    const auto seconds = readNumber(parts.size() == 2 ? parts[1] : "0", kMostSeconds);
    if (minutes > 0 && seconds) return {static_cast<int>(*minutes), static_cast<int>(*seconds)};
  }
  cannotRead(
      "{text} is not a clock; write 1 to {minutes} minutes plus 0 to {seconds} seconds a move, as in 5+3, or 1 to {days} days a "
      "move, as in 2d",
      inQuotes(text), kMostMinutes, kMostSeconds, kMostDays);
}

std::string clockFace(Milliseconds left) {
  const std::int64_t seconds =
      std::chrono::ceil<std::chrono::seconds>(std::max(left, Milliseconds(0))).count();
  const std::int64_t minutes = seconds / 60, hours = minutes / 60;
  // Translators: What a clock shows. At most 8 cells with two digits in each number.
  if (hours >= 24) return tr("{days}d {hours}h", hours / 24, hours % 24);
  // Translators: What a clock shows, such as 3h05. At most 7 cells.
  if (hours > 0) return tr("{hours}h{minutes}", hours, fmt::format("{:02}", minutes % 60));
  return fmt::format("{}:{:02}", minutes, seconds % 60);
}

Milliseconds untilFaceChanges(Milliseconds left) {
  using namespace std::chrono_literals;
  if (left <= 0ms) return 1s;
  return left > 1h - 1s ? (left + 999ms) % 1min + 1ms : (left - 1ms) % 1s + 1ms;
}

}  // namespace sternhalma::inline game
