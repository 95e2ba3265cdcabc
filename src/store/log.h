#pragma once
// The logs beside the database.

#include <string>
#include <string_view>

namespace sternhalma {

std::string hostLogPath(const std::string& directory);
/// Adds a line to a log, if it can: no game stops for a log.
void appendToLog(const std::string& path, std::string_view event);
inline void logEvent(const std::string& directory, std::string_view event) {
  appendToLog(hostLogPath(directory), event);
}

}  // namespace sternhalma
