#pragma once
// All tables share one write lock, so a move that waited for the disk would hold up every other move.
// A visitor's process therefore only hands its writes to the kernel, where they survive any crash of the
// server, and the keeper has them put on the disk every few seconds.

#include "store/database.h"

namespace sternhalma {

void leaveFlushingToKeeper(Database& database);
/// Holds up no reader and no writer.
void flushToDisk(Database& database);

}  // namespace sternhalma
