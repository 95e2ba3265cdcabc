#include "lobby/visit.h"

#include <arpa/inet.h>
#include <unistd.h>

#include "lobby/limits.h"
#include "text/words.h"

namespace sternhalma {
namespace {

template <typename... Values>
std::vector<Present> presentWhere(Lobby& lobby, const std::string& condition, const Values&... values) {
  std::vector<Present> present;
  const std::string all =
      "SELECT player, name, address, code FROM visits JOIN players ON players.id = player "
      "LEFT JOIN tables USING (game) ";
  for (Statement row = lobby.database().query(all + condition, values...); row.step();) {
    present.push_back({row.number(0), row.text(1), row.text(2), row.text(3)});
  }
  return present;
}

void endVisit(Lobby& lobby, VisitId visit) {
  Transaction transaction(lobby.database());
  const auto game = lobby.database().number("SELECT game FROM visits WHERE id = ?", visit);
  lobby.database().run("DELETE FROM visits WHERE id = ?", visit);
  forgetGuests(lobby);
  transaction.commit();
  if (!lobby.database().number("SELECT 1 FROM visits")) lobby.wakeKeeper();
  if (game) lobby.wakeForPresence(*game);
  lobby.wakeHall();
}

/// An address as the front doors write it, if the text is one.
std::optional<std::string> asAddress(const std::string& text) {
  in6_addr bytes{};
  std::array<char, INET6_ADDRSTRLEN> written{};
  for (const int family : {AF_INET, AF_INET6}) {
    if (inet_pton(family, text.c_str(), &bytes) == 1)
      return inet_ntop(family, &bytes, written.data(), written.size());
  }
  return std::nullopt;
}

}  // namespace

Visit::Visit(Lobby& lobby, Arrival arrival) : lobby_(lobby), arrival_(std::move(arrival)) {
  sweepVisits(lobby);
  Database& database = lobby.database();
  try {
    Transaction transaction(database);
    const std::optional<Person> known = playerWithKey(lobby, arrival_.key);
    first_ = !known;
    person_ = known                  ? *known
              : arrival_.key.empty() ? addGuest(lobby, arrival_.user)
                                     : addPlayer(lobby, arrival_.key, arrival_.user);
    checkNotBanned();
    checkRoom();
    database.run("UPDATE players SET seen = ? WHERE id = ?", lobby.now(), person_.id);
    database.run("INSERT INTO visits (player, address) VALUES (?, ?)", person_.id, arrival_.address);
    id_ = database.lastRowId();
    doorbell_.emplace(lobby.doorbellOf(id_));
    transaction.commit();
  } catch (const Refused& error) {
    lobby.log(fmt::format("refused {}: {}", arrival_.address, error.what()));
    throw;
  }
  lobby.log(fmt::format("arrived {} from {} with {}", inQuotes(person_.name), arrival_.address,
                        person_.guest ? "no key" : arrival_.key));
  lobby.wakeHall();
}

Visit::~Visit() {
  lobby_.log(fmt::format("left {}", inQuotes(person_.name)));
  try {
    endVisit(lobby_, id_);
  } catch (const StoreError&) {
    // The next sweep finds that nobody listens to the doorbell.
  }
}

void Visit::checkRoom() {
  Database& database = lobby_.database();
  if (const int most = valueOf(lobby_, kVisitorsLimit);
      database.number("SELECT count(*) FROM visits") >= most) {
    refuse("the server is full, at its limit of {}; try again later", counted(most, "visitor"));
  }
  const int most = visitorsAllowedFrom(lobby_, arrival_.address);
  if (database.number("SELECT count(*) FROM visits WHERE address = ?", arrival_.address) >= most) {
    refuse("the server takes {} from one address; close another connection first", counted(most, "visitor"));
  }
}

void Visit::checkNotBanned() {
  if (person_.banned ||
      lobby_.database().number("SELECT 1 FROM banned_addresses WHERE address = ?", arrival_.address)) {
    refuse("you are banned from this server; ask its host if that is a mistake");
  }
}

void Visit::refresh() {
  const auto person = lobby_.database().number("SELECT player FROM visits WHERE id = ?", id_);
  if (!person) refuse("the server has lost track of this visit; connect again");
  person_ = personWithId(lobby_, *person);
  checkNotBanned();
}

void Visit::goTo(std::optional<GameId> game) {
  if (game == game_) return;
  lobby_.database().run("UPDATE visits SET game = ? WHERE id = ?", game, id_);
  for (const std::optional<GameId>& changed : {std::exchange(game_, game), game}) {
    if (changed) lobby_.wakeForPresence(*changed);
  }
}

void sweepVisits(Lobby& lobby) {
  std::vector<VisitId> dead;
  for (Statement row = lobby.database().query("SELECT id FROM visits"); row.step();) {
    if (!hasListener(lobby.doorbellOf(row.number(0)))) dead.push_back(row.number(0));
  }
  for (const VisitId visit : dead) {
    unlink(lobby.doorbellOf(visit).c_str());
    endVisit(lobby, visit);
  }
}

std::vector<Present> whoIsHere(Lobby& lobby) { return presentWhere(lobby, "ORDER BY visits.id"); }

std::vector<Present> whoIsAt(Lobby& lobby, GameId game) {
  return presentWhere(lobby, "WHERE game = ? ORDER BY visits.id", game);
}

bool isAnybodyAt(Lobby& lobby, const std::string& code) {
  return lobby.database()
      .number("SELECT 1 FROM tables JOIN visits USING (game) WHERE code = ?", code)
      .has_value();
}

void setBanned(Lobby& lobby, const std::string& whom, bool banned) {
  if (const auto address = asAddress(whom)) {
    lobby.database().run(banned ? "INSERT OR IGNORE INTO banned_addresses (address) VALUES (?)"
                                : "DELETE FROM banned_addresses WHERE address = ?",
                         *address);
  } else {
    lobby.database().run("UPDATE players SET banned = ? WHERE id = ?", banned, playerNamed(lobby, whom).id);
  }
  lobby.log(fmt::format("{} {}", banned ? "banned" : "unbanned", inQuotes(whom)));
  lobby.wakeEveryone();
}

std::vector<std::string> bannedAddresses(Lobby& lobby) {
  std::vector<std::string> addresses;
  for (Statement row = lobby.database().query("SELECT address FROM banned_addresses"); row.step();) {
    addresses.push_back(row.text(0));
  }
  return addresses;
}

}  // namespace sternhalma
