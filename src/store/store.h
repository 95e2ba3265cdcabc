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

  /// A database that cannot be opened for writing is opened for reading, so that its games can still be
  /// had. Throws StoreError if that fails too. Either way, the next call tries again.
  Database& database();

  /// For a host, where one bad page must not stop every table. Call it before the first use.
  void carryOnAfterDamage() { carriesOn_ = true; }

  /// Has a thread take what is committed through to the disk, and stops later commits from waiting for
  /// the disk, which can take longer than a frame. Call it after each of them.
  void syncInBackground();

 private:
  std::unique_ptr<Database> openForWriting() const;
  /// Also gives the version of its schema.
  std::pair<std::unique_ptr<Database>, int> openChecked(const std::string& whyReadOnly) const;

  std::string directory_;
  bool carriesOn_ = false;
  std::unique_ptr<Database> writable_, readOnly_;
  bool syncsInBackground_ = false;
};

}  // namespace sternhalma
