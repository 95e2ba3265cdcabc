// The `admin` commands, with which the owner of a host manages it.

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>
#include <filesystem>

#include "base/os/files.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/commands/commands.h"
#include "club/lobby/accounts.h"
#include "club/lobby/keeper.h"
#include "club/lobby/limits.h"
#include "club/lobby/shared_table.h"
#include "club/lobby/table_list.h"
#include "club/lobby/visit.h"
#include "club/pages/club_text.h"
#include "club/tournaments/hosted_tournament.h"
#include "club/tournaments/organising.h"
#include "home/commands/options.h"
#include "store/backup.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

const Flag kAllTables{"--all", "List finished tables too"};
const Parameter kWhom{"WHOM", asTyped}, kPlayerName{"NAME", asTyped}, kOldName{"OLD", asTyped},
    kNewName{"NEW", asTyped};
const Parameter kCodeToClose{"CODE", asTyped}, kCodeOrName{"CODE|NAME", asTyped},
    kAnyTable{"[CODE]", asTyped};
const Parameter kLimitName{"LIMIT", asTyped}, kLimitValue{"NUMBER", asTyped};
const Parameter kBackupFile{"FILE", asTyped}, kWelcomeText{"TEXT", asTyped};

/// The context and arguments that every `admin` subcommand receives.
struct AdminRequest {
  std::optional<std::string> operator[](const Parameter<std::string>& parameter) const {
    return given[parameter];
  }
  bool wantsJson() const { return given.has(home::kJsonOption); }

  const Request& given;
  Lobby& lobby;
};

std::string cellText(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (!value.is_array()) return value.is_null() ? "-" : value.dump();
  return joined(mapped(value, cellText), ", ");
}

/// Prints `list` as JSON or in columns. `list` is an array of objects that all have the same fields. The
/// field names become the column headings.
void printAdminList(const Json& list, bool json, std::string_view ifEmpty) {
  if (json || list.empty()) return fmt::print("{}\n", json ? list.dump() : std::string(ifEmpty));
  std::vector<std::string> lines(list.size() + 1);
  for (const auto& field : list.front().items()) {
    std::vector<std::string> cells{field.key()};
    for (const Json& row : list) cells.push_back(cellText(row[field.key()]));
    int width = 0;
    for (const std::string& cell : cells) width = std::max(width, displayWidth(cell));
    for (std::size_t row = 0; row < cells.size(); ++row) lines[row] += padToWidth(cells[row], width + 2);
  }
  for (const std::string& line : lines) fmt::print("{}\n", trimmed(line));
}

std::string adminTime(WallTime time) { return formatTime(time, "%Y-%m-%d %H:%M"); }

void printPlayers(const AdminRequest& request) {
  Json list = Json::array();
  for (const Person& player : allPlayers(request.lobby)) {
    list.push_back({{"name", player.name},
                    {"rating", player.ratedGames > 0 ? Json(std::lround(player.rating.mean)) : Json()},
                    {"rated_games", player.ratedGames},
                    {"seen", adminTime(player.seen)},
                    {"banned", player.banned},
                    {"number", player.id},
                    {"keys", keysOf(request.lobby, player.id)}});
  }
  printAdminList(list, request.wantsJson(), "No player with a key has come yet.");
  const std::vector<std::string> addresses = bannedAddresses(request.lobby);
  if (!request.wantsJson() && !addresses.empty())
    fmt::print("\nBanned addresses: {}\n", joined(addresses, ", "));
}

void printVisitors(const AdminRequest& request) {
  sweepVisits(request.lobby);
  Json list = Json::array();
  for (const Presence& visitor : whoIsHere(request.lobby)) {
    list.push_back({{"name", visitor.name},
                    {"address", visitor.address},
                    {"table", visitor.table.empty() ? Json() : Json(visitor.table)}});
  }
  printAdminList(list, request.wantsJson(), "Nobody is connected.");
}

void printTables(const AdminRequest& request) {
  Json list = Json::array();
  std::vector<std::string> damage;
  for (const TableSummary& table : allTables(request.lobby, request.given.has(kAllTables), &damage)) {
    list.push_back({{"id", table.code},
                    {"stage", nameOf(table.stage)},
                    {"plies", table.game.plies},
                    {"updated", adminTime(table.game.updated)},
                    {"open", table.terms.listed},
                    {"game", toText(termsMessage(table.game.rules, table.terms))},
                    {"players", describePlayers(table)}});
    if (request.wantsJson()) list.back().update(tableFacts(table));
  }
  printAdminList(list, request.wantsJson(),
                 request.given.has(kAllTables) ? "There is no table." : "There is no unfinished table.");
  for (const std::string& line : damage) fmt::print(stderr, "sternhalma: {}\n", line);
}

void printEvents(const AdminRequest& request) {
  Json list = Json::array();
  for (const TournamentSummary& event : listTournaments(request.lobby)) {
    list.push_back({{"code", event.code},
                    {"stage", nameOf(event.stage)},
                    {"entrants", event.entrantCount},
                    {"organiser", event.organiserName},
                    {"name", event.plan.name}});
  }
  printAdminList(list, request.wantsJson(), "There is no event.");
}

/// Prints the host's status. If no host has used the data directory, this creates no files in it.
void printStatus(const AdminRequest& request) {
  const bool isUsed = fileExists(Store(request.lobby.directory()).path());
  const bool isRunning = isUsed && (hasListener(request.lobby.runFile("host")) || hasKeeper(request.lobby));
  Json status{{"running", isRunning}};
  if (isUsed) {
    if (isRunning) sweepVisits(request.lobby);
    const ClubFigures figures = clubFigures(request.lobby);
    status.update({{"visitors", isRunning ? whoIsHere(request.lobby).size() : 0},
                   {"players", figures.players},
                   {"tables_waiting", figures.waiting},
                   {"tables_playing", figures.playing},
                   {"games_finished", figures.finished},
                   {"computers_to_move", computerTurns(request.lobby).size()}});
  }
  if (request.wantsJson()) fmt::print("{}\n", status.dump());
  for (const auto& field : status.items()) {
    if (!request.wantsJson()) fmt::print("{:<19}{}\n", field.key(), cellText(field.value()));
  }
  if (!isRunning) throw Refused(fmt::format("no host is running on {}", request.lobby.directory()));
}

void printLimits(const AdminRequest& request) {
  Json list = Json::array();
  for (const Limit& limit : kLimits) {
    list.push_back(
        {{"limit", limit.name}, {"value", valueOf(request.lobby, limit)}, {"meaning", limit.meaning}});
  }
  printAdminList(list, request.wantsJson(), "");
}

void makeBackup(const AdminRequest& request) {
  const std::string path = std::filesystem::absolute(*request[kBackupFile]);
  if (fileExists(path))
    throw Refused(fmt::format("{} exists already; choose a new name for the backup", path));
  std::vector<std::string> losses;
  try {
    losses = backUp(request.given.store(), path);
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("no backup was made in {}: {}", path, error.what()));
  }
  if (!losses.empty())
    throw std::runtime_error(fmt::format("the database is damaged; {} has what could be read, and lacks {}",
                                         path, listed(losses)));
  fmt::print("Backed up to {}\n", path);
}

void changeBan(const AdminRequest& request, bool banned) {
  setBanned(request.lobby, *request[kWhom], banned);
  banned ? fmt::print("{} is banned\n", inQuotes(*request[kWhom]))
         : fmt::print("{} is not banned\n", inQuotes(*request[kWhom]));
}

void changeNickname(const AdminRequest& request) {
  const Person player = playerNamed(request.lobby, *request[kOldName]);
  setNickname(request.lobby, player, *request[kNewName]);
  fmt::print("{} is now {}\n", player.name, personWithId(request.lobby, player.id).name);
}

void closeByCode(const AdminRequest& request) {
  if (const auto event = findTournament(request.lobby, *request[kCodeToClose]);
      event && !findTable(request.lobby, *request[kCodeToClose]))
    return fmt::print("{}\n", toText(closeTournament(request.lobby, *event)));
  const GameId id = tableWithCode(request.lobby, *request[kCodeToClose]);
  closeTable(request.lobby, id);
  fmt::print("Table {} is closed\n", codeOfTable(request.lobby, id));
}

void annul(const AdminRequest& request) {
  Lobby& lobby = request.lobby;
  const std::string which = *request[kCodeOrName];
  const std::optional<GameId> table = findTable(lobby, which);
  const std::optional<PersonId> player = ownerOfName(lobby, which);
  if (table && player)
    throw Refused(
        fmt::format("{} is both a table's code and a nickname; rename that player first", inQuotes(which)));
  if (!table && !player)
    throw Refused(fmt::format("no table has the code {}, and no player has that name", inQuotes(which)));
  const std::vector<GameId> games = table ? std::vector{*table} : finishedGamesOf(lobby, *player);
  annulGames(lobby, games);
  if (table) return fmt::print("Table {} is closed, and has no result\n", codeOfTable(lobby, *table));
  fmt::print("Annulled {} {} of {}\n", games.size(), games.size() == 1 ? "game" : "games",
             personWithId(lobby, *player).name);
}

void printChat(const AdminRequest& request) {
  const std::vector<ChatLine> lines =
      !request[kAnyTable] ? lobbyChat(request.lobby)
                          : chatAt(request.lobby, tableWithCode(request.lobby, *request[kAnyTable]));
  for (const ChatLine& line : lines) fmt::print("{}\n", chatParagraph(line).text);
  if (lines.empty()) fmt::print("Nothing has been said.\n");
}

void exportTables(const AdminRequest& request) {
  if (request[kAnyTable])
    return fmt::print(
        "{}", toText(loadTable(request.lobby, tableWithCode(request.lobby, *request[kAnyTable])).record()));
  std::vector<std::string> damage;
  const bool isWhole = printRecords(request.lobby, allTables(request.lobby, true, &damage));
  for (const std::string& line : damage) fmt::print(stderr, "sternhalma: {}\n", line);
  if (!isWhole || !damage.empty()) throw std::runtime_error("the export lacks the tables that are damaged");
}

void linkForPlayer(const AdminRequest& request) {
  const Person player = playerNamed(request.lobby, *request[kPlayerName]);
  fmt::print("Whoever connects with a new key within {} hours, and gives these words, becomes {}:\nlink {}\n",
             kHostsLinkCodeLife.count(), player.name,
             makeLinkCode(request.lobby, player, kHostsLinkCodeLife));
}

void deletePlayer(const AdminRequest& request) {
  const Person player = playerNamed(request.lobby, *request[kPlayerName]);
  deleteAccount(request.lobby, player);
  fmt::print("{} is deleted, and their past games are anonymous\n", player.name);
}

void changeLimit(const AdminRequest& request) {
  setLimit(request.lobby, *request[kLimitName], *request[kLimitValue]);
  fmt::print("{} is now {}\n", *request[kLimitName], *request[kLimitValue]);
}

void changeWelcome(const AdminRequest& request) {
  setWelcome(request.lobby, *request[kWelcomeText]);
  const std::vector<std::string> lines = welcomeLines(request.lobby);
  fmt::print("{}\n",
             lines.empty() ? "There is no welcome text" : "The lobby now says:\n" + joined(lines, "\n"));
}

/// Refuses to run as root in another account's directory: the server could not open files created by root.
void checkOwner(const std::string& directory) {
  struct stat status {};
  if (geteuid() != 0 || stat(directory.c_str(), &status) != 0 || status.st_uid == 0) return;
  const passwd* owner = getpwuid(status.st_uid);
  throw Refused(fmt::format("{} belongs to another account; run this with `sudo -u {}`", directory,
                            owner != nullptr ? owner->pw_name : fmt::format("'#{}'", status.st_uid)));
}

enum class Needs { UsedDirectory, AnyDirectory };

void addAdmin(Actions& actions, const std::string& name, const Parameters& parameters,
              const std::string& help, void (*run)(const AdminRequest&), Needs needs = Needs::UsedDirectory) {
  actions.add("admin " + name, parameters + Parameters{kDataOption}, help, [=](Request& request) {
    Store& store = request.store();
    checkOwner(store.directory());
    if (needs == Needs::UsedDirectory && !fileExists(store.path()))
      throw Refused(fmt::format("nothing has been hosted in {}; give the host's directory with --data",
                                store.directory()));
    Lobby lobby(store);
    run({request, lobby});
  });
}

/// Runs `admin keep`. Unlike the other subcommands, it does not check who owns the data directory, because
/// `serve` starts it and may be running under any account.
void keepWhileNeeded(Request& request) {
  Lobby lobby(request.store());
  runKeeper(lobby, KeeperLifetime::WhileNeeded);
}

}  // namespace

void addAdminCommands(Actions& actions) {
  const AnyParameter json = home::kJsonOption;
  actions.add("admin", {json, kAllTables, kDataOption},
              tr("Look after a host, also while it runs: players, tables, bans, limits, backup"),
              [](Request&) { throw UsageError("say what to do, such as `sternhalma admin players`"); });
  addAdmin(actions, "status", {json}, "Say whether a host is running, and how busy it is", printStatus,
           Needs::AnyDirectory);
  addAdmin(actions, "players", {json}, "List the players, and any banned addresses", printPlayers);
  addAdmin(actions, "visitors", {json}, "List who is connected, and from where", printVisitors);
  addAdmin(actions, "tables", {json, kAllTables}, "List the unfinished tables", printTables);
  addAdmin(actions, "events", {json}, "List the events", printEvents);
  addAdmin(actions, "ban", {kWhom}, "Show out a player, guest or address, and clear up after them",
           [](const AdminRequest& request) { changeBan(request, true); });
  addAdmin(actions, "unban", {kWhom}, "Lift a ban",
           [](const AdminRequest& request) { changeBan(request, false); });
  addAdmin(actions, "rename", {kOldName, kNewName}, "Change a player's nickname", changeNickname);
  addAdmin(actions, "link", {kPlayerName}, "Make a one-time code that gives a player a new key",
           linkForPlayer);
  addAdmin(actions, "delete", {kPlayerName}, "Delete a player; their past games become anonymous",
           deletePlayer);
  addAdmin(actions, "close", {kCodeToClose}, "End a table without a result, or an event", closeByCode);
  addAdmin(actions, "annul", {kCodeOrName}, "Take back a game's result, or all of a player's", annul);
  addAdmin(actions, "chat", {kAnyTable}, "Print a table's chat, or the lobby's", printChat);
  addAdmin(actions, "export", {kAnyTable}, "Print a table's record, or every table's", exportTables);
  addAdmin(actions, "backup", {kBackupFile}, "Copy the database and the host key to a new file", makeBackup);
  addAdmin(actions, "limits", {json}, "List the limits", printLimits, Needs::AnyDirectory);
  addAdmin(actions, "set", {kLimitName, kLimitValue}, "Change a limit", changeLimit, Needs::AnyDirectory);
  addAdmin(actions, "welcome", {kWelcomeText}, "Set the text at the top of the lobby; \"\" removes it",
           changeWelcome, Needs::AnyDirectory);
  actions.add("admin keep", Parameters{kDataOption},
              "Move for computers and watch clocks while needed; `serve` runs this", keepWhileNeeded);
}

}  // namespace sternhalma::club
