#include "lobby/flushing.h"

#include <utility>

namespace sternhalma {

void leaveFlushingToKeeper(Database& database) {
  database.runScript("PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=10000");
}

void flushToDisk(Database& database) {
  // SQLite starts its log afresh only if nothing was added during a checkpoint. Each is shorter than the
  // last.
  constexpr int kMostPasses = 5;
  std::int64_t pages = -1;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    Statement result = database.query("PRAGMA wal_checkpoint(PASSIVE)");
    if (!result.step() || std::exchange(pages, result.number(1)) == result.number(1)) return;
  }
}

}  // namespace sternhalma
