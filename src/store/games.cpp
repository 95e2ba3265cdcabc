#include "store/games.h"

#include <algorithm>
#include <array>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record.h"
#include "game/notation/rules_text.h"

namespace sternhalma::store {
namespace {

// Conversion between a journal's events and database rows.

/// The stored names of Edited::Kind, in its order.
constexpr std::array<std::string_view, 5> kEditNames{"go-to", "promote", "remove", "drop-comments",
                                                     "drop-mark"};

Ending endingNamed(std::string_view name) {
  for (const Ending how : {Ending::OutOfTime, Ending::Abandoned, Ending::Agreed}) {
    if (name == terminationOf(how)) return how;
  }
  return Ending::Resigned;
}

struct RowMaker {
  EventRow operator()(const Moved& moved) const {
    return {"move", moved.clock.value_or(Milliseconds(0)).count(), toText(moved.move)};
  }
  EventRow operator()(const TookBack& undo) const { return {"undo", undo.plies}; }
  EventRow operator()(const Resigned& resigned) const {
    return {"resign", resigned.seat,
            resigned.how == Ending::Resigned ? "" : std::string(terminationOf(resigned.how))};
  }
  EventRow operator()(const Reseated& reseated) const {
    if (!reseated.gaveUp) return {"seat", reseated.seat, toText(reseated.player)};
    return {"give-up", reseated.seat,
            std::string(terminationOf(*reseated.gaveUp)) + ' ' + toText(reseated.player)};
  }
  EventRow operator()(const Helped& helped) const {
    return {"help", helped.seat, helped.isGuided ? "guide" : ""};
  }
  EventRow operator()(PlayedOn /*playedOn*/) const { return {"play-on"}; }
  EventRow operator()(const Commented& commented) const {
    return {commented.comment.comesFirst ? "preface" : "comment", commented.plies, commented.comment.text};
  }
  EventRow operator()(const Marked& marked) const { return {"mark", marked.plies, marked.mark.text}; }
  EventRow operator()(const Shuffling& shuffling) const {
    return {"shuffle", shuffling.seat, shuffling.begins ? "on" : "off"};
  }
  EventRow operator()(const Named& named) const { return {"name", 0, named.name}; }
  EventRow operator()(const Edited& edited) const {
    return {std::string(kEditNames[static_cast<int>(edited.kind)]), edited.node};
  }
};

/// Damage is a fault, which is logged, so the functions that report it read their rows in English.
[[noreturn]] void damagedGame(const Database& database, GameId id, const ReadError& error) {
  throw DamagedData(fmt::format("game {} in {} is damaged: {}", id, database.path(), error.what()));
}

GameId insertGame(Database& database, const std::string& start, Venue venue = Venue::Local) {
  database.run("INSERT INTO games (hosted, start, created) VALUES (?, ?, ?)", venue == Venue::Hosted, start,
               wallTime());
  return database.lastRowId();
}

// Summaries, which are stored so that a list needs no replay.

constexpr std::string_view kSummaries =
    "SELECT id, updated, rules, seats, players, plies, is_over, places, study FROM games";

struct SummaryRow {
  auto columns() { return std::tie(id, updated, rules, seats, players, plies, isOver, places, study); }

  GameId id;
  WallTime updated;
  std::string rules, seats, players, places;
  int plies;
  bool isOver;
  std::optional<std::string> study;
};

void writeSummary(Database& database, GameId id, const Journal& journal) {
  const Game& game = journal.game();
  std::vector<std::string> players, places;
  for (const Player& player : journal.players()) players.push_back(withoutControls(toText(player)));
  const MoveTree& tree = journal.tree();
  const bool isOver = game.isOver() && !journal.studyName();
  const int plies =
      journal.studyName() ? static_cast<int>(tree.pathTo(tree.endOfLine()).size()) - 1 : game.plies();
  if (isOver) {
    for (const int place : game.places()) places.push_back(std::to_string(place));
  }
  database.run(
      "UPDATE games SET updated = ?, events = ?, rules = ?, seats = ?, "
      "players = ?, plies = ?, is_over = ?, places = ?, study = ?, recency = 1 + max(0, "
      "(SELECT max(recency) FROM games other WHERE other.hosted = games.hosted)) WHERE id = ?",
      wallTime(), journal.eventCount(), toText(game.rules()),
      game.rules().isCapture() ? "" : toText(game.seats()), joined(players, "\n"), plies, isOver,
      joined(places, " "), journal.studyName(), id);
}

/// Parses a stored summary. If it is damaged, rebuilds it by replaying the game's events.
GameSummary readSummary(Database& database, const SummaryRow& row) try {
  const std::vector<Player> players = mapped(split(row.players, '\n'), readRecordedPlayer);
  if (std::ssize(players) > kMostPlayers) throw ReadError("it has too many players");
  const Seats seats =
      row.seats.empty() ? Seats::forCapture(static_cast<int>(players.size())) : readSeats(row.seats);
  std::vector<int> places;
  for (const std::string& place : wordsOf(row.places))
    places.push_back(readNumber(place, kMostPlayers).value_or(0));
  if (!seats.fit(readRules(row.rules)) || seats.count() != std::ssize(players) ||
      (row.isOver && places.size() != players.size()))
    throw ReadError("its seats do not add up");
  return {row.id, row.updated, row.rules, seats, players, row.plies, row.isOver, places, row.study};
} catch (const ReadError&) {
  const Journal journal = loadGame(database, row.id).value();
  const Game& game = journal.game();
  const std::vector<int> places = game.isOver() ? game.places() : std::vector<int>();
  return {row.id,        row.updated, toText(game.rules()), game.seats(), journal.players(), game.plies(),
          game.isOver(), places,      journal.studyName()};
}

std::vector<GameSummary> latestLocalGames(Database& database, std::string_view condition, int most, int skip,
                                          std::vector<std::string>* damage) {
  const std::string sql = fmt::format("{} WHERE hosted = 0 AND {} ORDER BY recency DESC LIMIT -1 OFFSET ?",
                                      kSummaries, condition);
  std::vector<GameSummary> games;
  for (const SummaryRow& row : database.each<SummaryRow>(sql, skip)) {
    if (std::ssize(games) == most) break;
    try {
      games.push_back(readSummary(database, row));
    } catch (const DamagedData& error) {
      if (damage != nullptr) damage->emplace_back(error.what());
    }
  }
  return games;
}

// Game results. In a stored result, columns such as `players` and `places` are lists with an entry per seat.

/// The list entry for a seat whose player was replaced during the game, or for points that are not known.
constexpr std::string_view kUnknown = "?";

struct ResultRow {
  auto columns() { return std::tie(game, rules, sets, players, places, handicap, points, helped); }

  GameId game;
  int sets;
  std::string rules, players, places, handicap, points, helped;
};

std::string playerOfLine(const ScoreSheet::Line& line) {
  if (line.level) return toText(Player::computer(*line.level));
  return line.person ? toText(Player::human(*line.person)) : std::string(kUnknown);
}

/// Returns the value for `seat` in a list, or nothing if it is unknown. In old results a list may be empty.
std::optional<int> entryOf(const std::vector<std::string>& list, std::size_t seat) {
  constexpr int kLargest = 1'000'000;
  if (seat >= list.size() || list[seat] == kUnknown) return std::nullopt;
  const bool negative = list[seat].starts_with('-');
  const auto number = readNumber(list[seat].substr(negative ? 1 : 0), kLargest);
  if (!number) throw ReadError(inQuotes(list[seat]) + " is not a number");
  return static_cast<int>(negative ? -*number : *number);
}

ScoreSheet readSheet(const ResultRow& row) {
  const InEnglish english;
  ScoreSheet sheet{readRules(row.rules), std::max(1, row.sets), {}, row.game};
  const std::vector<std::string> players = split(row.players, '\n'), places = wordsOf(row.places),
                                 handicap = wordsOf(row.handicap), points = wordsOf(row.points),
                                 helped = wordsOf(row.helped);
  if (players.size() != places.size()) throw ReadError("its seats do not add up");
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    ScoreSheet::Line line{.handicap = entryOf(handicap, seat).value_or(0),
                          .place = entryOf(places, seat).value_or(1),
                          .points = entryOf(points, seat),
                          .isHelped = entryOf(helped, seat) == 1};
    if (players[seat] != kUnknown) line.seat(readPlayer(players[seat]));
    sheet.lines.push_back(std::move(line));
  }
  return sheet;
}

/// Fills in the players' names in a hosted game's score sheet, leaving the name of `visitor` empty. The names
/// are looked up through the `seats` table, so they are correct even after a rename or a merge of accounts.
void nameVisitors(Database& database, GameId game, PersonId visitor, ScoreSheet& sheet) {
  auto seats = database.all<std::pair<std::optional<PersonId>, std::optional<std::string>>>(
      "SELECT player, name FROM seats LEFT JOIN players ON id = player WHERE game = ? ORDER BY seat", game);
  seats.resize(sheet.lines.size());
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const auto& [person, name] = seats[seat];
    if (sheet.lines[seat].person) sheet.lines[seat].person = person == visitor ? "" : name;
  }
}

}  // namespace

EventRow rowOf(const Event& event) { return std::visit(RowMaker(), event.what); }

Event::What eventOf(const EventRow& row) {
  const int number = static_cast<int>(row.number);
  if (row.kind == "move")
    return Moved{readMove(row.text), row.number > 0 ? std::optional(Milliseconds(row.number)) : std::nullopt};
  if (row.kind == "undo") return TookBack{number};
  if (row.kind == "resign") return Resigned{number, endingNamed(row.text)};
  if (row.kind == "shuffle") return Shuffling{number, row.text == "on"};
  if (row.kind == "seat") return Reseated{number, readRecordedPlayer(row.text)};
  if (row.kind == "give-up") {
    const std::size_t gap = row.text.find(' ');
    return Reseated{number, readRecordedPlayer(row.text.substr(gap + 1)),
                    endingNamed(row.text.substr(0, gap))};
  }
  if (row.kind == "help") return Helped{number, row.text == "guide"};
  if (row.kind == "play-on") return PlayedOn{};
  if (row.kind == "comment" || row.kind == "preface")
    return Commented{number, {row.text, row.kind == "preface"}};
  if (row.kind == "mark") return Marked{number, {row.text}};
  if (row.kind == "name") return Named{row.text};
  if (const auto* edit = std::ranges::find(kEditNames, row.kind); edit != kEditNames.end())
    return Edited{static_cast<Edited::Kind>(edit - kEditNames.begin()), number};
  throw ReadError("it has an unknown event " + inQuotes(row.kind));
}

GameId createGame(Database& database, const Journal& journal, Venue venue) {
  Transaction transaction(database);
  const GameId id = insertGame(database, toText(journal.start()), venue);
  appendEvents(database, id, journal, 0);
  transaction.commit();
  return id;
}

// An imported game is one row, with its whole record in `start`. A row for each move would make importing
// much slower. A negative `recency` marks the game as imported.
GameId importGame(Database& database, const Journal& journal, const std::string& text, WallTime played) {
  constexpr std::int64_t kLowestRecency = INT64_MIN / 2;
  const GameId id = journal.studyName() ? createStudy(database, journal, "") : insertGame(database, text);
  writeSummary(database, id, journal);
  database.run(
      "UPDATE games SET events = iif(study IS NULL, 0, events), updated = ?, recency = ? WHERE id = ?",
      played, kLowestRecency + id, id);
  return id;
}

bool isImported(Database& database, GameId id) {
  return database.exists("SELECT 1 FROM games WHERE id = ? AND recency < 0", id);
}

bool appendEvents(Database& database, GameId id, const Journal& journal, int first) {
  Transaction transaction(database);
  const auto stored = database.number("SELECT events FROM games WHERE id = ?", id);
  if (stored == 0 && isImported(database, id)) {
    // An imported game has no rows for its events yet, so its first change stores them all.
    database.run("UPDATE games SET start = ? WHERE id = ?", toText(journal.start()), id);
    first = 0;
  }
  if (stored != first) return false;
  for (int sequence = first; sequence < journal.eventCount(); ++sequence) {
    const Event& event = journal.events()[sequence];
    const EventRow row = rowOf(event);
    database.run("INSERT INTO events (game, sequence, kind, number, text, time) VALUES (?, ?, ?, ?, ?, ?)",
                 id, sequence, row.kind, row.number, row.text, event.time);
  }
  writeSummary(database, id, journal);
  transaction.commit();
  return true;
}

std::optional<Journal> loadGame(Database& database, GameId id) try {
  const InEnglish english;
  for (const std::string& start : database.each<std::string>("SELECT start FROM games WHERE id = ?", id)) {
    Journal journal(parseRecord(start));
    catchUp(database, id, journal);
    return journal;
  }
  return std::nullopt;
} catch (const ReadError& error) {
  damagedGame(database, id, error);
}

Journal storedGame(Store& store, GameId id) {
  std::optional<Journal> journal = loadGame(store.database(), id);
  if (!journal) refuseMissingGame(store, std::to_string(id));
  return std::move(*journal);
}

void refuseMissingGame(const Store& store, std::string_view name) {
  refuse("there is no game {name} in {directory}; `sternhalma games` lists them", name, store.directory());
}

void catchUp(Database& database, GameId id, Journal& journal) try {
  const InEnglish english;
  for (const auto& [row, time] : database.each<EventRow, WallTime>(
           "SELECT kind, number, text, time FROM events WHERE game = ? AND sequence >= ? ORDER BY sequence",
           id, journal.eventCount()))
    journal.apply({eventOf(row), time});
} catch (const ReadError& error) {
  damagedGame(database, id, error);
}

void deleteGame(Database& database, GameId id) { database.run("DELETE FROM games WHERE id = ?", id); }

std::optional<GameSummary> summaryOf(Database& database, GameId id) {
  const auto row = database.first<SummaryRow>(fmt::format("{} WHERE id = ?", kSummaries), id);
  return row ? std::optional(readSummary(database, *row)) : std::nullopt;
}

std::vector<GameSummary> listGames(Database& database, int most, int skip, std::vector<std::string>* damage) {
  return latestLocalGames(database, "1", most, skip, damage);
}

bool isLocalGame(Database& database, GameId id) {
  return database.number("SELECT hosted FROM games WHERE id = ?", id) == 0;
}

std::optional<GameSummary> latestUnfinishedGame(Database& database) {
  const std::vector<GameSummary> games =
      latestLocalGames(database, "is_over = 0 AND study IS NULL AND recency >= 0", 1, 0, nullptr);
  return games.empty() ? std::nullopt : std::optional(games.front());
}

GameId createStudy(Database& database, const Journal& journal, const std::string& owner) {
  const GameId id = createGame(database, journal, owner.empty() ? Venue::Local : Venue::Hosted);
  database.run("UPDATE games SET owner = ? WHERE id = ?", owner, id);
  return id;
}

std::vector<StudySummary> listStudies(Database& database, const std::string& owner) {
  return database.all<StudySummary>("SELECT id, study FROM games WHERE owner = ? ORDER BY recency DESC",
                                    owner);
}

void recordResult(Database& database, GameId id, const Journal& journal) {
  if (!endsWithResult(journal)) return;
  const ScoreSheet sheet = scoreSheetOf(journal.record(), startingPlayers(journal));
  std::vector<std::string> players, places, handicap, points, helped;
  for (const ScoreSheet::Line& line : sheet.lines) {
    players.push_back(playerOfLine(line));
    places.push_back(std::to_string(line.place));
    handicap.push_back(std::to_string(line.handicap));
    points.push_back(line.points ? std::to_string(*line.points) : std::string(kUnknown));
    helped.emplace_back(line.isHelped ? "1" : "0");
  }
  database.run(
      "INSERT OR IGNORE INTO results (game, hosted, ended, rules, sets, players, places, "
      "handicap, points, helped) SELECT id, hosted, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
      wallTime(), toText(sheet.rules), sheet.sets, joined(players, "\n"), joined(places, " "),
      joined(handicap, " "), joined(points, " "), joined(helped, " "), id);
}

std::vector<ScoreSheet> resultsOf(Database& database, PersonId person, int most, std::string* damage) {
  const std::string sql = fmt::format(
      "SELECT game, rules, sets, players, places, handicap, points, helped FROM results "
      "WHERE {} ORDER BY id DESC LIMIT ?2",
      person == kKeyboard ? "hosted = 0"
                          : "game IN (SELECT DISTINCT game FROM seats CROSS JOIN results USING (game) "
                            "WHERE player = ?1 ORDER BY game DESC LIMIT ?2)");
  std::vector<ScoreSheet> sheets;
  for (const ResultRow& row : database.each<ResultRow>(sql, person, most)) {
    try {
      ScoreSheet sheet = readSheet(row);
      if (person != kKeyboard) nameVisitors(database, row.game, person, sheet);
      sheets.push_back(std::move(sheet));
    } catch (const ReadError& error) {
      if (damage != nullptr)
        *damage = fmt::format("the result of game {} is damaged: {}", row.game, error.what());
    }
  }
  std::ranges::reverse(sheets);
  return sheets;
}

}  // namespace sternhalma::store
