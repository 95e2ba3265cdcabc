#pragma once

#include "play/game/table.h"
#include "store/games.h"
#include "store/store.h"

namespace sternhalma {

/// A table with nobody else at it. If the store fails the game goes on in memory, and each new event
/// is another try at storing all of it.
class LocalTable : public Table {
 public:
  /// Stores the record as a new game.
  LocalTable(Store& store, const Record& record);
  /// Throws if there is no such game.
  LocalTable(Store& store, GameId id);

  const Journal& journal() const override { return journal_; }
  bool isMine(int seat) const override { return journal_.record().players[seat].isHuman(); }
  bool drives(int /*seat*/) const override { return true; }
  void submit(const std::vector<Event>& events) override;

  std::optional<GameId> id() const { return id_; }
  /// Why the game is not stored as it stands; empty if it is.
  const std::string& trouble() const { return trouble_; }

 private:
  /// Returns the game as another copy of the program has it, if that copy got there first.
  std::optional<Journal> save(int eventsShown);

  Store& store_;
  Journal journal_;
  std::optional<GameId> id_;
  int eventsStored_ = 0;
  std::string trouble_;
};

/// Throws ReadError if there is no such game.
Journal storedGame(Store& store, GameId id);

}  // namespace sternhalma
