#include "club/lobby/visit.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "club/lobby/limits.h"
#include "club/lobby/seating.h"

namespace sternhalma::club {

using namespace store;

namespace {

void endVisit(Lobby& lobby, VisitId id) {
  Transaction transaction(lobby.database());
  const Presence visit = findVisit(lobby, id).value_or(Presence{});
  deleteVisit(lobby, id, lobby.now());
  forgetGuests(lobby);
  transaction.commit();
  if (allVisits(lobby).empty()) lobby.wakeKeeper();
  if (visit.game) lobby.wakeForPresence(*visit.game);
  if (!visit.game && visit.doing != Activity::Connected) lobby.wakeLobby();
}

}  // namespace

Visit::Visit(Lobby& lobby, Arrival arrival) : lobby_(lobby), arrival_(std::move(arrival)) {
  sweepVisits(lobby);
  try {
    Transaction transaction(lobby.database());
    const std::optional<Person> known = arrival_.hasSecret
                                            ? personWithId(lobby, seatWithSecret(lobby, arrival_.user).guest)
                                            : playerWithKey(lobby, arrival_.key);
    first_ = !known;
    person_ = known                  ? *known
              : arrival_.key.empty() ? addGuest(lobby, arrival_.user)
                                     : addPlayer(lobby, arrival_.key, arrival_.user);
    checkNotBanned();
    checkRoom();
    id_ = insertVisit(lobby, person_.id, arrival_.address, lobby.now());
    doorbell_.emplace(lobby.doorbellOf(id_));
    transaction.commit();
  } catch (const ClubRefusal& refusal) {
    const InEnglish english;
    lobby.log(fmt::format("refused {}: {}", arrival_.address, toText(refusal.message)));
    throw;
  }
  lobby.log(fmt::format("arrived {} from {} with {}", logName(person_.id), arrival_.address,
                        person_.guest ? "no key" : arrival_.key));
}

Visit::~Visit() {
  lobby_.log(fmt::format("left {}", logName(person_.id)));
  try {
    endVisit(lobby_, id_);
  } catch (const StoreError& error) {
    // Logging the error is enough. The next `sweepVisits` will find that nobody is reading this visit's named
    // pipe, and will end the visit.
    lobby_.log(fmt::format("failed to end a visit: {}", error.what()));
  }
}

void Visit::checkRoom() {
  if (const int most = valueOf(lobby_, kVisitorsLimit); std::ssize(allVisits(lobby_)) >= most)
    refuseWith("server-full", most);
  const int most = visitorsAllowedFrom(lobby_, arrival_.address);
  if (visitorsFrom(lobby_, arrival_.address) >= most) refuseWith("address-full", most);
}

void Visit::checkNotBanned() {
  if (person_.banned || isAddressBanned(lobby_, arrival_.address)) refuseWith("banned");
}

void Visit::refresh() {
  const std::optional<PersonId> person = personOfVisit(lobby_, id_);
  if (!person) refuseWith("visit-lost");
  person_ = personWithId(lobby_, *person);
  if (!arrival_.key.empty() && std::ranges::count(keysOf(lobby_, *person), arrival_.key) == 0)
    person_.guest ? refuseWith("account-deleted") : refuseWith("key-unlinked");
  checkNotBanned();
}

void Visit::goTo(std::optional<GameId> game) {
  if (game == game_) return;
  moveVisit(lobby_, id_, game, lobby_.now());
  followed_.reset();
  for (const std::optional<GameId>& changed : {std::exchange(game_, game), game}) {
    if (changed) lobby_.wakeForPresence(*changed);
  }
}

void Visit::setDoing(Activity doing) {
  if (doing == doing_) return;
  storeActivity(lobby_, id_, doing);
  doing_ = doing;
  followed_.reset();
  if (!game_) lobby_.wakeLobby();
}

void Visit::follow(std::optional<GameId> game) {
  if (std::exchange(followed_, game) != game) storeFollowedTable(lobby_, id_, game);
}

void sweepVisits(Lobby& lobby) {
  for (const VisitId visit : allVisits(lobby)) {
    if (hasListener(lobby.doorbellOf(visit))) continue;
    unlink(lobby.doorbellOf(visit).c_str());
    endVisit(lobby, visit);
  }
}

std::vector<Presence> peopleHere(Lobby& lobby) {
  std::vector<Presence> people;
  for (Presence& one : whoIsHereByName(lobby)) {
    if (!people.empty() && people.back().person == one.person) continue;
    if (!one.table.empty()) one.doing = one.isSeated ? Activity::Playing : Activity::Watching;
    if (!one.isListed) one.table.clear();
    one.address.clear();
    people.push_back(std::move(one));
  }
  return people;
}

}  // namespace sternhalma::club
