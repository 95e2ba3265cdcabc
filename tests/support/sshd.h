#pragma once

#include "support/process.h"

namespace sternhalma {

/// OpenSSH's server in the foreground: the one that packaging/set-up.sh has unpacked, or else the system's.
Launch sshdWith(const std::string& configuration, const Scratch& scratch);

}  // namespace sternhalma
