#pragma once

#include "ssh/door.h"
#include "ssh/keys.h"
#include "ssh/listener.h"

namespace sternhalma {

/// Serves one client from the key exchange to the end of its visit, in a process that does nothing else.
void serveConnection(Listener::Accepted accepted, SshKey hostKey, const Door& door, const DoorLimits& limits);

}  // namespace sternhalma
