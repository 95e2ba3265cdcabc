#pragma once
// The tables of the database, and the migrations that bring an older database up to date.

#include "store/database.h"

namespace sternhalma::store {

/// The version that this program writes.
int schemaVersion();

/// Returns the version of a database, which is 0 if it is empty. Throws UnfitDatabase, having written
/// nothing, if the database is not ours or is newer than this program.
int checkSchema(Database& database);

/// Brings a database up to a version, in one transaction.
void migrate(Database& database, int target = schemaVersion());

// The parts of the migrations that SQL cannot do are in conversions.cpp.

/// Completes the migration to a version, after its SQL has run.
void finishMigration(Database& database, int version);

/// Recomputes every nickname's skeleton, which is used to detect look-alike names. Nobody is renamed.
void renewSkeletons(Database& database);

}  // namespace sternhalma::store
