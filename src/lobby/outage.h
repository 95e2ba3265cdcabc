#pragma once

#include "lobby/lobby.h"

namespace sternhalma {

/// How often the keeper calls `noteRunning`.
inline constexpr std::chrono::seconds kHeartbeat{5};

/// Notes that the server runs now. If it has not for a while, because it was stopped or the machine
/// slept, every running clock gets that time back.
void noteRunning(Lobby& lobby);

}  // namespace sternhalma
