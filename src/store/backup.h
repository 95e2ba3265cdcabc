#pragma once

#include <vector>

#include "store/database.h"

namespace sternhalma {

/// Copies a database, as of one moment, into an empty file. Of a damaged one it copies what can be read, a
/// game whole or not at all, and returns a phrase for each thing that the copy lacks.
std::vector<std::string> copyDatabase(Database& database, const std::string& path);

}  // namespace sternhalma
