#include "play/game/local_table.h"

#include "notation/errors.h"

namespace sternhalma {

Journal storedGame(Store& store, GameId id) {
  std::optional<Journal> journal = loadGame(store.database(), id);
  if (!journal) refuse("there is no game {} in {}; `sternhalma games` lists them", id, store.directory());
  return std::move(*journal);
}

LocalTable::LocalTable(Store& store, const Record& record) : store_(store), journal_(record) {
  save(journal_.eventCount());
}

LocalTable::LocalTable(Store& store, GameId id)
    : store_(store), journal_(storedGame(store, id)), id_(id), eventsStored_(journal_.eventCount()) {}

void LocalTable::submit(const std::vector<Event>& events) {
  const int eventsShown = journal_.eventCount();
  for (const Event& event : events) journal_.apply(event);
  if (auto newer = save(eventsShown)) {
    journal_ = std::move(*newer);
    eventsStored_ = journal_.eventCount();
    refuse("this game has moved on in another window, so that was not played; here it is as it stands now");
  }
}

std::optional<Journal> LocalTable::save(int eventsShown) {
  try {
    Database& database = store_.database();
    if (!id_ || !appendEvents(database, *id_, journal_, eventsStored_)) {
      // Giving way is safe only if nothing on the screen would be lost. Otherwise, and if the game has
      // been deleted, it becomes a game of its own.
      if (id_ && eventsStored_ == eventsShown) {
        if (auto newer = loadGame(database, *id_)) return newer;
      }
      id_ = createGame(database, journal_);
    }
    eventsStored_ = journal_.eventCount();
    trouble_.clear();
    store_.syncInBackground();
  } catch (const StoreError& error) {
    trouble_ = error.what();
  }
  return std::nullopt;
}

}  // namespace sternhalma
