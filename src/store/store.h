#pragma once

#include "store/database.h"

namespace sternhalma {

/// `chosen`, else $STERNHALMA_DATA, else $XDG_DATA_HOME/sternhalma, else ~/.local/share/sternhalma.
std::string dataDirectory(const std::optional<std::string>& chosen);

/// The database in a data directory. It is opened, and if need be made, on first use.
class Store {
 public:
  explicit Store(std::string directory) : directory_(std::move(directory)) {}

  const std::string& directory() const { return directory_; }
  std::string path() const { return directory_ + "/sternhalma.db"; }

  /// Throws StoreError if it cannot be opened, and tries again on the next call.
  Database& database();

 private:
  std::unique_ptr<Database> open() const;

  std::string directory_;
  std::unique_ptr<Database> database_;
};

}  // namespace sternhalma
