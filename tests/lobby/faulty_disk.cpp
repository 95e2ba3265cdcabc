#include "lobby/faulty_disk.h"

#include <sqlite3.h>

#include <csignal>
#include <map>

namespace sternhalma {
namespace {

// SQLite's callbacks take no argument of ours.
DiskFault plannedFault;
int diskCalls = 0;
sqlite3_vfs* realFileSystem = nullptr;

/// A file points at the first member, and so at this.
struct FaultyMethods {
  sqlite3_io_methods faulty;
  const sqlite3_io_methods* real;
};

const sqlite3_io_methods& realMethodsOf(sqlite3_file* file) {
  return *reinterpret_cast<const FaultyMethods*>(file->pMethods)->real;
}

/// Counts a call, and returns whether it has to fail.
bool strikes(bool isWrite) {
  using Kind = DiskFault::Kind;
  const int call = diskCalls++;
  if (call < plannedFault.at) return false;
  if (plannedFault.kind == Kind::Kill) raise(SIGKILL);
  if (plannedFault.kind == Kind::Stop && call == plannedFault.at) raise(SIGSTOP);
  return plannedFault.kind == Kind::FailFromThen || (plannedFault.kind == Kind::DiskFull && isWrite) ||
         (plannedFault.kind == Kind::FailOnce && call == plannedFault.at);
}

FaultyMethods withFaults(const sqlite3_io_methods* real) {
  FaultyMethods methods{*real, real};
  methods.faulty.xWrite = [](sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
    realMethodsOf(file).xWrite(file, bytes, count / 2, offset);
    return strikes(true) ? SQLITE_FULL : realMethodsOf(file).xWrite(file, bytes, count, offset);
  };
  // No power is cut, so a sync that succeeds has nothing to do.
  methods.faulty.xSync = [](sqlite3_file*, int) { return strikes(false) ? SQLITE_IOERR_FSYNC : SQLITE_OK; };
  methods.faulty.xLock = [](sqlite3_file* file, int level) {
    return strikes(false) ? SQLITE_IOERR_LOCK : realMethodsOf(file).xLock(file, level);
  };
  methods.faulty.xShmLock = [](sqlite3_file* file, int offset, int count, int flags) {
    if ((flags & SQLITE_SHM_LOCK) != 0 && strikes(false)) return SQLITE_IOERR_SHMLOCK;
    return realMethodsOf(file).xShmLock(file, offset, count, flags);
  };
  return methods;
}

}  // namespace

void injectDiskFault(DiskFault fault) {
  plannedFault = fault;
  realFileSystem = sqlite3_vfs_find(nullptr);
  static sqlite3_vfs faulty = *realFileSystem;
  faulty.zName = "faulty";
  faulty.xOpen = [](sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
    static std::map<const sqlite3_io_methods*, FaultyMethods> methods;
    const int result = realFileSystem->xOpen(realFileSystem, name, file, flags, granted);
    if (result == SQLITE_OK)
      file->pMethods = &methods.try_emplace(file->pMethods, withFaults(file->pMethods)).first->second.faulty;
    return result;
  };
  faulty.xSleep = [](sqlite3_vfs*, int microseconds) { return microseconds; };  // Nobody waits for a lock.
  sqlite3_vfs_register(&faulty, 1);
}

}  // namespace sternhalma
