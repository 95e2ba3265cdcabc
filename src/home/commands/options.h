#pragma once
// The options that several commands share, at home and after `ssh`.

#include <chrono>
#include <nlohmann/json_fwd.hpp>

#include "game/notation/setup_choice.h"
#include "store/games.h"
#include "terminal/page/arguments.h"

namespace sternhalma::home {

/// `--rules`, `--players` and the other options that describe a game.
const terminal::Parameters& gameOptions();
SetupChoice setupChoice(const terminal::Arguments& arguments);

/// An entry of `--who`. On a host, the entry `@NAME` reserves a seat for that person, who is the `invitee`.
struct SeatRequest {
  Player player;
  std::string invitee;
};
/// Returns the `--who` option, with the calling command's own help text.
terminal::Parameter<std::vector<SeatRequest>> whoOption(terminal::Help help = {});
/// Returns the entries of `--who`, if it was given. Throws UsageError unless there is one for each seat.
std::optional<std::vector<SeatRequest>> seatRequests(const terminal::Arguments& arguments,
                                                     const Seats& seats);
/// Returns the players that `--who` names. Without `--who`, a person has the seat of `--colour` (by default
/// the first seat), and computers have the other seats.
std::vector<Player> playersOf(const terminal::Arguments& arguments, const Seats& seats);

extern const terminal::Parameter<std::int64_t> kStartTimeOption;
/// Returns how long an outside engine may take to start and send its greeting.
std::chrono::seconds startTimeOf(const terminal::Arguments& arguments);

extern const terminal::Flag kJsonOption;
/// One entry of `games --json`.
nlohmann::ordered_json gameAsJson(const store::GameSummary& game);

/// `--json`, `--lines` and `--nodes` for `analyse`.
const terminal::Parameters& linesOptions();
/// Returns the node limit for `analyse --json`, or nothing if `--json` is absent. Throws UsageError if
/// `--lines` or `--nodes` is given without `--json`.
std::optional<std::uint64_t> nodesForLines(const terminal::Arguments& arguments);
void printBestLines(const terminal::Arguments& arguments, const Game& game);

extern const terminal::Parameter<Notation> kNotationOption;
Notation notationOf(const terminal::Arguments& arguments);
/// `--game`, `--encoding` and `--notation`, for the commands that read a record.
const terminal::Parameters& recordOptions();
/// Reads the game that `--game` selects from a file, or else the file's only game. A path of "-" is standard
/// input. Errors include the file's name, and warnings are printed.
Record loadRecord(const terminal::Arguments& arguments, const std::string& path,
                  const RecordDefaults& defaults, std::size_t mostBytes = kLargestRecord);
/// Calls `use` with the game that `--game` selects, or else with each game of the file, numbered from 1. If a
/// game cannot be read, prints the error and continues. Returns the number of such games.
int forEachRecord(const terminal::Arguments& arguments, const std::string& path,
                  const RecordDefaults& defaults,
                  const std::function<void(const Record& record, int number, int count)>& use,
                  std::size_t mostBytes = kLargestRecord);

/// Returns the ID of the stored game that `name` refers to, or nothing if `name` is a path. A number is tried
/// first as an ID and then as a file name. Throws Refused for a number that is neither.
std::optional<store::GameId> storedGameNamed(store::Store& store, const std::string& name);

/// Returns the most recently played game. Throws Refused if there is none.
store::GameId newestGame(store::Store& store);

}  // namespace sternhalma::home
