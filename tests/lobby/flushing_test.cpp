#include "lobby/flushing.h"

#include <unistd.h>

#include <atomic>
#include <filesystem>

#include "support/club.h"

namespace {
std::atomic<int> syncsOfLog = 0;
}  // namespace

// Stands in for the C library's, in all of this program, which has no power cut to fear.
extern "C" int fdatasync(int fd) {  // NOLINT(readability-inconsistent-declaration-parameter-name)
  std::error_code unknown;
  if (std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd), unknown)
          .string()
          .ends_with("-wal"))
    ++syncsOfLog;
  return 0;
}

namespace sternhalma {

TEST_CASE_METHOD(Club, "moves reach the disk even while a reader holds the checkpoint up") {
  leaveFlushingToKeeper(lobby.database());
  SharedTable table = adaAgainstBob();
  Database other(store.path());
  Statement reader = other.query("SELECT id FROM players");
  reader.step();
  flushToDisk(lobby.database());

  table.submit(ada, PlayMove{readMove("n12-m13")});
  const int before = syncsOfLog;
  flushToDisk(lobby.database());
  CHECK(syncsOfLog > before);
}

}  // namespace sternhalma
