#pragma once

namespace sternhalma {

/// What goes wrong with SQLite's writes, syncs and locks. They are counted from 0.
struct DiskFault {
  enum class Kind {
    None,
    FailOnce,
    FailFromThen,
    DiskFull,  ///< From then on no write succeeds, though locks do.
    Kill,      ///< The process dies, in a write halfway through.
    Stop,      ///< The process stops, with whatever locks it holds, until it is continued.
  };

  Kind kind = Kind::None;
  int at = 0;
};

/// For every database that this process opens from now on, and for good: call it in a child.
void injectDiskFault(DiskFault fault);

}  // namespace sternhalma
