#pragma once

#include "notation/record.h"

namespace sternhalma {

/// Reads a record from a file, or from standard input for "-". A message names the file.
Record loadRecord(const std::string& path, const SetupChoice& fallback = {});

}  // namespace sternhalma
