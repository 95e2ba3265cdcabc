#pragma once
// Adds the games of a file to the games at home.

#include <string>
#include <unordered_set>
#include <vector>

#include "game/table/journal.h"
#include "store/games.h"

namespace sternhalma::store {

/// Stores games, and skips each one whose record is the same as a stored game's. Games are written in small
/// batches, so that other windows can store their moves in between.
class Importer {
 public:
  explicit Importer(Database& database);

  void add(const Record& record);
  /// Writes the games that are still waiting, in one transaction. Call this after the last `add`.
  void flush();

  int stored() const { return stored_; }
  int skipped() const { return skipped_; }

 private:
  struct Waiting {
    Journal journal;
    std::string text;
  };

  void learnNewGames();

  Database& database_;
  std::unordered_set<std::string> known_;  ///< The records of the stored games, up to the ID `lastKnown_`.
  GameId lastKnown_ = 0;
  std::vector<Waiting> waiting_;
  std::size_t bytesWaiting_ = 0;
  int stored_ = 0, skipped_ = 0;
};

}  // namespace sternhalma::store
