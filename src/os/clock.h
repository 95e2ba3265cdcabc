#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace sternhalma {

using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Milliseconds = std::chrono::milliseconds;

/// When something next needs doing; empty for never.
using Deadline = std::optional<Instant>;

inline Deadline earlier(Deadline a, Deadline b) { return a && (!b || *a < *b) ? a : b; }

/// Milliseconds since 1970, for times that outlive the process.
using WallTime = std::int64_t;

WallTime wallTime();
/// A time in the local zone, in the format of `strftime`.
std::string formatTime(WallTime time, const char* format);

}  // namespace sternhalma
