#pragma once

#include <string>
#include <string_view>

#include "os/descriptor.h"

namespace sternhalma {

/// The first `most` bytes of a file, or of standard input for "-". Throws std::system_error.
std::string readFile(const std::string& path, std::size_t most);

/// Writes a file so that a crash leaves either the old one or the whole new one.
/// Throws std::runtime_error.
void writeFileAtomically(const std::string& path, std::string_view content);

bool fileExists(const std::string& path);

/// Remembers which file a path named, whatever becomes of the name.
class FileIdentity {
 public:
  explicit FileIdentity(const std::string& path);

  bool isStillAt(const std::string& path) const;

 private:
  Descriptor file_;  ///< Keeps the inode's number from being given to another file.
};

/// The value of a variable of the environment, or empty.
std::string environmentValue(const char* name);

/// A path as a shell would read a leading `~/`.
std::string withHomeExpanded(const std::string& path);

}  // namespace sternhalma
