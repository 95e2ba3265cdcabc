#pragma once
// Public keys, which this program knows by their fingerprints: `SHA256:` and 43 characters.

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

struct ssh_key_struct;

namespace sternhalma {

struct FreeKey {
  void operator()(ssh_key_struct* key) const;
};
using SshKey = std::unique_ptr<ssh_key_struct, FreeKey>;

std::string fingerprintOf(ssh_key_struct* key);

/// The key on a line of an `authorized_keys` file, or of the file that sshd names in `SSH_USER_AUTH`.
std::optional<std::string> fingerprintOnLine(std::string_view line);

/// The keys of an `authorized_keys` file. Throws std::system_error.
std::set<std::string> readMembers(const std::string& path);

/// Reads the host's private key, after making it if there is none. Throws std::runtime_error.
SshKey loadHostKey(const std::string& path);

}  // namespace sternhalma
