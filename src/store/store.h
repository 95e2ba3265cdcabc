#pragma once
// Finds the data directory, opens its database, and writes its log files.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/text/language.h"
#include "store/database.h"

namespace sternhalma::store {

/// Returns the first of these that is set: `chosen`, $STERNHALMA_DATA, $XDG_DATA_HOME/sternhalma,
/// ~/.local/share/sternhalma.
std::string dataDirectory(const std::optional<std::string>& chosen);

/// The database in a data directory. It is opened, and if need be made or upgraded, on first use.
class Store {
 public:
  /// `news` has one argument, `detail`. The listener words it, since a log needs it in English.
  using Listener = std::function<void(Phrase news, const std::string& detail)>;

  explicit Store(std::string directory) : directory_(std::move(directory)) {}
  /// Returns an empty store that touches no file, and is gone when the process ends.
  static Store inMemory();

  const std::string& directory() const { return directory_; }
  std::string path() const { return directory_ + "/sternhalma.db"; }
  std::string hostKeyPath() const { return directory_ + "/host_key"; }
  /// Where the processes of a host keep their pipes and locks.
  std::string runFolder() const { return directory_ + "/run"; }

  /// Returns the connection. A database that cannot be written or upgraded is opened read-only, and each
  /// later call tries again to open it for writing. Throws StoreError if the database cannot even be read.
  Database& database();
  /// Opens another connection, without upgrading the database.
  std::unique_ptr<Database> openAsItIs() const;

  /// Makes a damaged database page fail only the queries that read it. A host calls this before first using
  /// the database, so that one bad page does not stop every game.
  void carryOnAfterDamage() { carriesOn_ = true; }
  /// Sets the function that is told when the database is upgraded, or cannot be. By default these messages go
  /// to standard error.
  void setListener(Listener listener) { listener_ = std::move(listener); }
  /// Runs `work` with no busy timeout. A write throws StoreError at once if another program holds the lock.
  void withoutWaiting(const std::function<void()>& work) {
    writable_ ? writable_->withoutWaiting(work) : work();
  }

 private:
  std::unique_ptr<Database> openForWriting() const;
  /// Returns null if the database is empty.
  std::unique_ptr<Database> openForReading(const std::string& why) const;
  /// Returns the connection and the version of its schema.
  std::pair<std::unique_ptr<Database>, int> openChecked(const std::string& whyReadOnly) const;
  void upgrade(Database& database) const;
  std::string keepCopy(int version) const;
  void tell(Phrase news, const std::string& detail) const;

  std::string directory_;
  bool carriesOn_ = false;
  Listener listener_;
  std::unique_ptr<Database> writable_, readOnly_;
};

/// Appends a line to a log. Errors are ignored, so that a logging failure never stops a game.
void appendToLog(const std::string& path, std::string_view event);
inline std::string hostLogPath(const std::string& directory) { return directory + "/host.log"; }
inline void logEvent(const std::string& directory, std::string_view event) {
  appendToLog(hostLogPath(directory), event);
}

}  // namespace sternhalma::store
