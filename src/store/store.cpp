#include "store/store.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "base/os/descriptor.h"
#include "base/os/doorbell.h"
#include "base/os/files.h"
#include "base/text/unicode.h"
#include "store/schema.h"

namespace sternhalma::store {
namespace {

std::string homeDirectory() {
  if (std::string home = environmentValue("HOME"); !home.empty()) return home;
  const passwd* account = getpwuid(getuid());
  return account == nullptr ? "." : account->pw_dir;
}

void makeDirectory(const std::string& directory) {
  std::error_code error;
  if (std::filesystem::create_directories(directory, error)) chmod(directory.c_str(), 0700);
  if (error)
    throw StoreError(fmt::format("cannot make the data directory {}: {}", directory, error.message()));
}

/// Makes the database readable only by its owner, since it holds chat and seat tokens. SQLite creates the
/// -wal and -shm files with the same permissions as the database file.
void keepPrivate(const std::string& path) {
  // Create a missing database file, but never open an existing one (O_EXCL). Closing a descriptor of an
  // existing file would release this process's SQLite locks on the file.
  Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)).close();
  for (const std::string& name : {path, path + "-wal", path + "-shm"}) {
    struct stat status {};
    if (stat(name.c_str(), &status) == 0 && (status.st_mode & 077) != 0)
      chmod(name.c_str(), status.st_mode & 0700);
  }
}

/// Checks a small database for damage. Checking a large one would slow the start too much.
void checkPagesIfSmall(Database& database) {
  constexpr std::uintmax_t kSmall = 2 << 20;
  std::error_code unknown;
  if (std::filesystem::file_size(database.path(), unknown) > kSmall) return;
  if (database.first<std::string>("PRAGMA quick_check(1)").value_or("ok") != "ok")
    database.abandonAsDamaged();
}

}  // namespace

std::string dataDirectory(const std::optional<std::string>& chosen) {
  if (chosen && !chosen->empty()) return *chosen;
  if (std::string own = environmentValue("STERNHALMA_DATA"); !own.empty()) return own;
  // The XDG specification says to ignore a relative path.
  if (std::string shared = environmentValue("XDG_DATA_HOME"); shared.starts_with('/'))
    return shared + "/sternhalma";
  return homeDirectory() + "/.local/share/sternhalma";
}

Store Store::inMemory() {
  Store store("/dev/null");  // No log can be made under this path.
  store.writable_ = std::make_unique<Database>(":memory:");
  migrate(*store.writable_);
  return store;
}

Database& Store::database() {
  try {
    if (!writable_) writable_ = openForWriting();
    return *writable_;
  } catch (const UnfitDatabase&) {
    throw;
  } catch (const StoreError& error) {
    if (readOnly_) return *readOnly_;
    std::error_code missing;
    if (std::filesystem::file_size(path(), missing) == 0 || missing) throw;
    readOnly_ = openForReading(error.what());
    if (!readOnly_) throw;
    return *readOnly_;
  }
}

std::unique_ptr<Database> Store::openAsItIs() const {
  return openChecked(access(directory_.c_str(), W_OK) == 0 ? "" : directory_ + " is read-only").first;
}

std::pair<std::unique_ptr<Database>, int> Store::openChecked(const std::string& whyReadOnly) const {
  // Make the path absolute, because SQLite would read a relative path that begins with "file:" as a URI.
  auto database = std::make_unique<Database>(std::filesystem::absolute(path()), whyReadOnly);
  const int version = checkSchema(*database);
  carriesOn_ ? database->carryOnAfterDamage() : checkPagesIfSmall(*database);
  return {std::move(database), version};
}

std::unique_ptr<Database> Store::openForWriting() const {
  makeDirectory(directory_);
  for (const std::string& name : {directory_, path()}) {
    if (access(name.c_str(), W_OK) != 0 && errno != ENOENT) {
      throw StoreError(fmt::format("cannot write to {}: {}", name, std::strerror(errno)));
    }
  }
  keepPrivate(path());
  auto [database, version] = openChecked("");
  database->useWriteAheadLog();
  database->runScript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA cache_size=-512");
  if (version < schemaVersion()) upgrade(*database);
  database->queueWritersAt(runFolder() + "/last-writer");
  return std::move(database);
}

std::unique_ptr<Database> Store::openForReading(const std::string& why) const {
  auto [database, version] = openChecked(why);
  if (version == 0) return nullptr;
  if (version == schemaVersion()) return std::move(database);
  // The queries need the current schema, so migrate a copy in memory and read from that.
  auto copy = std::make_unique<Database>(":memory:");
  database->copyTo(*copy);
  migrate(*copy);
  copy->refuseWrites(why);
  tell(Phrase("the database is open only for reading: {reason}"), why);
  return copy;
}

void Store::upgrade(Database& database) const {
  Transaction transaction(database);
  // Check the version again, since another process may have upgraded the database while this one waited for
  // the lock.
  const int version = checkSchema(database);
  if (version == schemaVersion()) return;
  if (version > 0 && hasAnyListener(runFolder())) {
    throw StoreError(fmt::format(
        "{} cannot be upgraded while an older host is running on it; stop that host first", path()));
  }
  const std::string copy = version > 0 ? keepCopy(version) : "";
  try {
    migrate(database);
    transaction.commit();
  } catch (const StoreError&) {
    unlink(copy.c_str());  // Delete the backup, or every failed upgrade would leave one behind.
    throw;
  }
  if (version > 0) tell(Phrase("the database has been upgraded; a copy of it as it was is {path}"), copy);
}

std::string Store::keepCopy(int version) const {
  std::string name = fmt::format("{}/sternhalma-schema-{}.db", directory_, version);
  for (int number = 2; fileExists(name); ++number)
    name = fmt::format("{}/sternhalma-schema-{}-{}.db", directory_, version, number);
  try {
    const auto fill = [this](const std::string& draft) {
      Database copy(draft);
      Database(std::filesystem::absolute(path())).copyTo(copy);
    };
    writeFileAtomically(name, fill, 0600);
  } catch (const std::runtime_error& error) {
    throw StoreError(
        fmt::format("{} is not upgraded, since no copy of it could be kept: {}", path(), error.what()));
  }
  return name;
}

void Store::tell(Phrase news, const std::string& detail) const {
  listener_ ? listener_(news, detail) : fmt::print(stderr, "sternhalma: {}\n", tr(news, detail));
}

void appendToLog(const std::string& path, std::string_view event) {
  constexpr off_t kLargestLog = 16 << 20;
  struct stat status {};
  if (stat(path.c_str(), &status) == 0 && status.st_size > kLargestLog) {
    rename(path.c_str(), (path + ".1").c_str());
  }
  const Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600));
  if (!file) return;
  writeAll(file.get(),
           fmt::format("{} {}\n", formatTime(wallTime(), "%Y-%m-%dT%H:%M:%S%z"), withoutControls(event)));
}

}  // namespace sternhalma::store
