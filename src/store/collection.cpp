#include "store/collection.h"

#include <ctime>
#include <optional>
#include <utility>

#include "base/os/clock.h"
#include "game/notation/errors.h"
#include "game/notation/record.h"

namespace sternhalma::store {
namespace {

Journal journalToImport(const Record& record) {
  Journal journal(record);
  for (const Tag& tag : record.tags) {
    if (isNamed(tag, kStudyTag)) journal.apply({Named{tag.value}});
  }
  return journal;
}

/// Returns the day in a record's Date tag, if the tag gives the year first. In `01/02/2024`, either number
/// could be the month.
std::optional<WallTime> dayOf(const Record& record) {
  for (const Tag& tag : record.tags) {
    for (const char* format : {"%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d"}) {
      std::tm day{.tm_isdst = -1};
      if (isNamed(tag, "Date") && strptime(tag.value.c_str(), format, &day) != nullptr && day.tm_year > 0)
        return WallTime{1000} * std::mktime(&day);
    }
  }
  return std::nullopt;
}

}  // namespace

Importer::Importer(Database& database) : database_(database) { learnNewGames(); }

void Importer::add(const Record& record) {
  constexpr std::size_t kBytesInBatch = 256 << 10;
  Journal journal = journalToImport(record);
  std::string text = toText(journal.record());
  bytesWaiting_ += text.size();
  waiting_.push_back({std::move(journal), std::move(text)});
  if (bytesWaiting_ >= kBytesInBatch) flush();
}

void Importer::flush() {
  Transaction transaction(database_);
  learnNewGames();  // Another import may be storing the same games.
  for (const auto& [journal, text] : std::exchange(waiting_, {})) {
    const bool isNew = known_.insert(text).second;
    if (isNew) lastKnown_ = importGame(database_, journal, text, dayOf(journal.start()).value_or(wallTime()));
    ++(isNew ? stored_ : skipped_);
  }
  transaction.commit();
  bytesWaiting_ = 0;
}

void Importer::learnNewGames() {
  for (const auto& [id, importedText] : database_.each<GameId, std::optional<std::string>>(
           "SELECT id, iif(events = 0 AND recency < 0, start, NULL) FROM games "
           "WHERE id > ? AND NOT hosted ORDER BY id",
           lastKnown_)) {
    lastKnown_ = id;
    try {
      // A game that was played here is exported and read again before it is compared. Reading tidies a
      // record, for example the spaces in its comments.
      const auto reread = [this](GameId game) {
        return readRecord(toText(loadGame(database_, game).value().record()));
      };
      known_.insert(importedText ? *importedText : toText(journalToImport(reread(id)).record()));
    } catch (const DamagedData&) {
      continue;  // A damaged game counts as missing, so that a sound copy can be imported.
    } catch (const ReadError&) {
      continue;
    }
  }
}

}  // namespace sternhalma::store
