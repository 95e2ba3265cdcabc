#include "club/lobby/people.h"

#include <algorithm>

#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "store/club/table_lists.h"
#include "store/club/tables.h"
#include "store/user_data.h"

namespace sternhalma::club {

using namespace store;

namespace {

constexpr std::string_view kBotTicketSetting = "bot-connection";

/// Returns whether somebody other than the asker has the name, or one that looks like it.
bool isTaken(Lobby& lobby, std::string_view name, std::optional<PersonId> asker = {}) {
  if (const std::optional<PersonId> owner = ownerOfName(lobby, name)) return owner != asker;
  return std::ranges::any_of(lookAlikesOf(lobby, name), [&](PersonId other) { return other != asker; });
}

}  // namespace

std::string markedName(const std::string& name, bool isBot) {
  return isBot ? tr("{name} (bot)", name) : shownName(name);
}

Person personWithId(Lobby& lobby, PersonId id) {
  const std::optional<Person> person = findPerson(lobby, id);
  if (!person) refuseWith("player-gone");
  return *person;
}

Person playerNamed(Lobby& lobby, std::string_view name) {
  const std::optional<PersonId> id = ownerOfName(lobby, name);
  if (!id) refuseWith("no-such-player", inQuotes(name));
  return personWithId(lobby, *id);
}

Person personNamed(Lobby& lobby, std::string_view name) {
  const std::string_view bare = withoutGuestMark(name);
  if (bare != name || !ownerOfName(lobby, name)) {
    const std::vector<Person> guests = guestsNamed(lobby, std::string(bare).append(kGuestMark));
    if (!guests.empty()) return guests.front();
  }
  return playerNamed(lobby, name);
}

Person addPlayer(Lobby& lobby, const std::string& key, std::string_view suggestion) {
  Transaction transaction(lobby.database());
  const std::string wanted = nicknameLike(suggestion);
  std::string name = wanted;
  for (int number = 2; isTaken(lobby, name); ++number) name = wanted + std::to_string(number);
  const PersonId player = insertPlayer(lobby, name, key, lobby.now());
  transaction.commit();
  return personWithId(lobby, player);
}

Person addGuest(Lobby& lobby, std::string_view suggestion) {
  return personWithId(lobby, insertGuest(lobby, nicknameLike(suggestion).append(kGuestMark), lobby.now()));
}

Person addInvitedGuest(Lobby& lobby, std::string_view name) {
  return name.empty() ? personWithId(lobby, insertGuest(lobby, std::string(trimmed(kGuestMark)), lobby.now()))
                      : addGuest(lobby, name);
}

bool needsName(const Person& person) {
  return person.name == trimmed(kGuestMark) || person.name == std::string("root").append(kGuestMark);
}

std::string readNickname(std::string_view name) {
  std::string nickname = tidyName(name);
  if (characterCount(nickname) > kLongestNickname)
    refuseWith("name-too-long", inQuotes(nickname), kLongestNickname);
  if (const auto fault = faultOfNickname(nickname))
    refuseWith("name-unfit", inQuotes(nickname), std::string(*fault));
  return nickname;
}

void setNickname(Lobby& lobby, const Person& player, std::string_view name) {
  std::string nickname = readNickname(name);
  if (player.guest) {
    renameGuest(lobby, player.id, nickname.append(kGuestMark));
    return lobby.wakeEveryone();
  }
  Transaction transaction(lobby.database());
  if (ownerOfName(lobby, nickname).value_or(player.id) != player.id)
    refuseWith("name-taken", inQuotes(nickname));
  if (isTaken(lobby, nickname, player.id)) refuseWith("name-alike", inQuotes(nickname));
  renamePlayer(lobby, personWithId(lobby, player.id).id, nickname);
  transaction.commit();
  lobby.log("renamed " + logName(player.id));
  lobby.wakeEveryone();
}

std::string connectBot(Lobby& lobby, const Person& player) {
  if (player.guest) refuseWith("bot-needs-key");
  Transaction transaction(lobby.database());
  if (!player.bot) {
    if (hasEverPlayed(lobby, player.id)) refuseWith("bot-has-played", player.name);
    // The new bot may already have seats, for example in a tournament. Make those tables unrated, because
    // games between people and bots are not rated.
    for (const OwnSeat& seat : unfinishedSeatsOf(lobby, player.id)) {
      if (!seat.isReserved) unrateTable(lobby, seat.table);
    }
    markAsBot(lobby, player.id);
  }
  std::string ticket = randomCode(kTokenLength);
  storeSetting(lobby, userDataOwner(player.id), kBotTicketSetting, ticket);
  transaction.commit();
  lobby.wakeEveryone();
  return ticket;
}

bool isBotsConnection(Lobby& lobby, PersonId bot, const std::string& ticket) {
  return storedSetting(lobby, userDataOwner(bot), kBotTicketSetting) == ticket;
}

}  // namespace sternhalma::club
