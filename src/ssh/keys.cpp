#include "ssh/keys.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <libssh/libssh.h>
#include <unistd.h>

#include <cerrno>
#include <sstream>

#include "os/descriptor.h"
#include "os/files.h"

namespace sternhalma {
namespace {

constexpr std::size_t kLargestKeyFile = 16 << 20;

std::string takeText(char* text) {
  const std::unique_ptr<char, void (*)(char*)> owned(text, ssh_string_free_char);
  return text == nullptr ? "" : text;
}

/// The next word of a line. Spaces in quotes, as in `command="a b"`, do not end it.
std::string takeField(std::string_view& line) {
  constexpr std::string_view kBlanks = " \t\r";
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(kBlanks)));
  std::size_t end = 0;
  for (bool quoted = false; end < line.size(); ++end) {
    if (!quoted && kBlanks.find(line[end]) != std::string_view::npos) break;
    if (line[end] == '"' && (end == 0 || line[end - 1] != '\\')) quoted = !quoted;
  }
  std::string field(line.substr(0, end));
  line.remove_prefix(end);
  return field;
}

/// libssh's own export would leave the file readable by everyone.
void makeHostKey(const std::string& path) {
  ssh_key made = nullptr;
  char* exported = nullptr;
  const bool generated = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &made) == SSH_OK;
  const SshKey key(made);
  if (!generated || ssh_pki_export_privkey_base64(made, nullptr, nullptr, nullptr, &exported) != SSH_OK) {
    throw std::runtime_error("libssh cannot make an Ed25519 host key");
  }
  const std::string text = takeText(exported);
  std::string draft = path + ".XXXXXX";
  const Descriptor file(mkostemp(draft.data(), O_CLOEXEC));
  if (!file) throwErrno("cannot write " + path);
  // Unlike a rename, a link never replaces the key of a host that started at the same moment.
  const bool written =
      writeAll(file.get(), text) && fsync(file.get()) == 0 &&
      (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST || rename(draft.c_str(), path.c_str()) == 0);
  const int reason = errno;
  unlink(draft.c_str());
  errno = reason;
  if (!written) throwErrno("cannot write " + path);
}

}  // namespace

void FreeKey::operator()(ssh_key_struct* key) const { ssh_key_free(key); }

std::string fingerprintOf(ssh_key_struct* key) {
  unsigned char* hash = nullptr;
  std::size_t length = 0;
  if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK) return "";
  std::string fingerprint = takeText(ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length));
  ssh_clean_pubkey_hash(&hash);
  return fingerprint;
}

std::optional<std::string> fingerprintOnLine(std::string_view line) {
  std::string type = takeField(line);
  // The key of an authority signs other keys, and does not itself get in.
  if (type.starts_with('#') || type.find("cert-authority") != std::string::npos) return std::nullopt;
  if (ssh_key_type_from_name(type.c_str()) == SSH_KEYTYPE_UNKNOWN) type = takeField(line);
  const ssh_keytypes_e kind = ssh_key_type_from_name(type.c_str());
  ssh_key read = nullptr;
  if (kind == SSH_KEYTYPE_UNKNOWN ||
      ssh_pki_import_pubkey_base64(takeField(line).c_str(), kind, &read) != SSH_OK) {
    return std::nullopt;
  }
  const std::string fingerprint = fingerprintOf(SshKey(read).get());
  return fingerprint.empty() ? std::nullopt : std::optional(fingerprint);
}

std::set<std::string> readMembers(const std::string& path) {
  std::set<std::string> members;
  std::istringstream lines(readFile(path, kLargestKeyFile));
  for (std::string line; std::getline(lines, line);) {
    if (const auto fingerprint = fingerprintOnLine(line)) members.insert(*fingerprint);
  }
  return members;
}

SshKey loadHostKey(const std::string& path) {
  if (!fileExists(path)) makeHostKey(path);
  const auto noPassphrase = [](const char*, char*, std::size_t, int, int, void*) { return -1; };
  ssh_key key = nullptr;
  if (ssh_pki_import_privkey_base64(readFile(path, kLargestKeyFile).c_str(), nullptr, noPassphrase, nullptr,
                                    &key) != SSH_OK) {
    throw std::runtime_error(fmt::format(
        "{} is not a private key without a passphrase; restore it, or remove it to get a new one", path));
  }
  return SshKey(key);
}

}  // namespace sternhalma
