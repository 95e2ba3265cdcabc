#pragma once

#include "base/os/files.h"
#include "store/store.h"
#include "support/games.h"
#include "support/process.h"

namespace sternhalma {

/// A data directory with a copy of a fixture, which is upgraded on first use.
struct Upgraded {
  explicit Upgraded(const std::string& fixture) {
    writeFileAtomically(store.path(), testFile("store/fixtures/" + fixture));
    store.setListener([](Phrase, const std::string&) {});
  }

  Scratch data;
  Store store{data.path()};
};

}  // namespace sternhalma
