// Backups and the modes of files.
#include <sys/stat.h>

#include <filesystem>

#include "base/os/files.h"
#include "store/backup.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"

namespace sternhalma {
namespace {

int modeOf(const std::string& path) { return static_cast<int>(std::filesystem::status(path).permissions()); }

TEST_CASE("a restored backup brings its host key, and keeps another that was there") {
  const Scratch scratch;
  Store store(scratch.path());
  store.database();
  writeFileAtomically(store.hostKeyPath(), "the club's key");
  backUp(store, scratch / "backup.db");
  const Scratch elsewhere;
  Store restored(elsewhere.path());
  std::filesystem::copy_file(scratch / "backup.db", restored.path());
  writeFileAtomically(restored.hostKeyPath(), "a new key", 0600);
  CHECK(readFile(restoreHostKey(restored), 100) == "a new key");
  CHECK(readFile(restored.hostKeyPath(), 100) == "the club's key");

  // Removing the file is still the way to a new key.
  std::filesystem::remove(restored.hostKeyPath());
  restoreHostKey(restored);
  CHECK_FALSE(fileExists(restored.hostKeyPath()));
}

TEST_CASE("only its owner can read the database, whatever the directory and the file allowed") {
  const Scratch data;
  chmod(data.path().c_str(), 0755);
  Store store(data.path());
  if (GENERATE(false, true)) {
    writeFileAtomically(store.path(), testFile("store/fixtures/release-1.1-home.db"));
    chmod(store.path().c_str(), 0644);
  }
  store.setListener([](Phrase, const std::string&) {});
  store.database();
  for (const char* ending : {"", "-wal", "-shm"}) CHECK(modeOf(store.path() + ending) == 0600);
}

}  // namespace

}  // namespace sternhalma
