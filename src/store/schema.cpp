#include "store/schema.h"

#include <fmt/core.h>

namespace sternhalma {
namespace {

constexpr int kApplicationId = 0x5374486c;  // "StHl"

// Step N takes a database from version N - 1 to N. A released step never changes: add another, and a
// fixture of the new version in tests/store/fixtures.
constexpr const char* kMigrations[]{
    R"(
      CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        hosted INTEGER NOT NULL,
        start TEXT NOT NULL,       -- a record with no moves
        created INTEGER NOT NULL,  -- milliseconds since 1970, like every time here
        -- The rest follows from the events, and is kept so that a list needs no replay.
        updated INTEGER NOT NULL DEFAULT 0,
        events INTEGER NOT NULL DEFAULT 0,
        rules TEXT NOT NULL DEFAULT '',
        seats TEXT NOT NULL DEFAULT '',
        players TEXT NOT NULL DEFAULT '',  -- one a line
        plies INTEGER NOT NULL DEFAULT 0,
        is_over INTEGER NOT NULL DEFAULT 0,
        places TEXT NOT NULL DEFAULT ''
      );
      CREATE INDEX games_by_time ON games (hosted, updated);
      CREATE INDEX unfinished_games ON games (hosted, updated) WHERE is_over = 0;
      CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        sequence INTEGER NOT NULL,  -- from 0
        kind TEXT NOT NULL,
        number INTEGER NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, sequence)
      ) WITHOUT ROWID;
      CREATE TABLE settings (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (owner, name)
      ) WITHOUT ROWID;
    )",
};

}  // namespace

int schemaVersion() { return std::size(kMigrations); }

int checkSchema(Database& database) {
  // One statement, so that another process cannot make the schema between the three answers.
  Statement header = database.query(
      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
      "FROM pragma_user_version, pragma_application_id");
  header.step();
  const std::int64_t version = header.number(0);
  if (version > schemaVersion()) {
    database.abandon(fmt::format(
        "is from a newer version of Sternhalma (schema {}; this one reads up to {}), and was left "
        "untouched; upgrade to open it",
        version, schemaVersion()));
  }
  if (version == 0 ? header.number(2) > 0 : version < 0 || header.number(1) != kApplicationId) {
    database.abandon(
        "is not a database of Sternhalma's, and was left untouched; move it away, or use another --data");
  }
  return static_cast<int>(version);
}

void migrate(Database& database) {
  Transaction transaction(database);
  for (int version = checkSchema(database); version < schemaVersion(); ++version)
    database.runScript(kMigrations[version]);
  database.run(fmt::format("PRAGMA application_id={}", kApplicationId));
  database.run(fmt::format("PRAGMA user_version={}", schemaVersion()));
  transaction.commit();
}

}  // namespace sternhalma
