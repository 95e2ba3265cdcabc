#pragma once
// Stored games, studies and results. Every function here throws StoreError if the database fails.

#include <optional>
#include <string>
#include <vector>

#include "game/notation/score_sheet.h"
#include "game/table/table.h"
#include "store/store.h"

namespace sternhalma::store {

using GameId = std::int64_t;

/// Hosted games are stored like local ones, but the local lists leave them out.
enum class Venue { Local, Hosted };

/// What a list shows of a game.
struct GameSummary {
  GameId id;
  WallTime updated;
  std::string rules;
  Seats seats;
  std::vector<Player> players;
  int plies;
  bool over;
  std::vector<int> places;           ///< This is empty until the game is over.
  std::optional<std::string> study;  ///< The name of a study. A study is never over.
};

/// An event of a journal, in the form in which it is stored.
struct EventRow {
  auto columns() { return std::tie(kind, number, text); }

  std::string kind;
  std::int64_t number = 0;
  std::string text;
};

EventRow rowOf(const Event& event);
/// Throws ReadError if the row is damaged.
Event::What eventOf(const EventRow& row);

GameId createGame(Database& database, const Journal& journal, Venue venue = Venue::Local);
/// Stores a game from a file, whose record is `text`. Call this inside a transaction.
GameId importGame(Database& database, const Journal& journal, const std::string& text, WallTime played);
/// Whether a game came from `importGame`, and has not been changed since. Such a game may be a stranger's, so
/// it is listed after all the others, and is never the latest unfinished game.
bool isImported(Database& database, GameId id);

/// Stores the journal's events from index `first` on. Returns false, storing nothing, unless the stored game
/// has exactly `first` events. So if two writers append to the same state, only one succeeds.
bool appendEvents(Database& database, GameId id, const Journal& journal, int first);

std::optional<Journal> loadGame(Database& database, GameId id);
/// Loads a game that somebody has asked for, and throws Refused if there is no such game.
Journal storedGame(Store& store, GameId id);
[[noreturn]] void refuseMissingGame(const Store& store, std::string_view name);
/// Applies the stored events that the journal lacks.
void catchUp(Database& database, GameId id, Journal& journal);

void deleteGame(Database& database, GameId id);

std::optional<GameSummary> summaryOf(Database& database, GameId id);
/// Lists the local games, the most recently played first. A negative `most` means no limit. Unreadable games
/// are left out, and described in `damage`.
std::vector<GameSummary> listGames(Database& database, int most = -1, int skip = 0,
                                   std::vector<std::string>* damage = nullptr);
bool isLocalGame(Database& database, GameId id);
std::optional<GameSummary> latestUnfinishedGame(Database& database);

struct StudySummary {
  auto columns() { return std::tie(id, name); }

  GameId id;
  std::string name;
};

/// Call this inside a transaction. An empty `owner` means the local user.
GameId createStudy(Database& database, const Journal& journal, const std::string& owner);
/// Lists an owner's studies, the latest first.
std::vector<StudySummary> listStudies(Database& database, const std::string& owner);

/// Stores the result of a game that has just ended, if that result counts towards the players' progress (see
/// `endsWithResult`). The result stays even if the game is later deleted.
void recordResult(Database& database, GameId id, const Journal& journal);

/// A visitor's level is estimated from at most this many recent games, so that the lobby stays fast.
inline constexpr int kResultsForLevel = 1000;

/// Returns a person's latest `most` results (all, if negative), the oldest first. For `kKeyboard`, these are
/// the results of all local games. For a visitor, they are the visitor's own games, with the visitor's name
/// left empty in each sheet. A damaged result is left out, and described in `damage`.
std::vector<ScoreSheet> resultsOf(Database& database, PersonId person, int most = -1,
                                  std::string* damage = nullptr);

}  // namespace sternhalma::store
