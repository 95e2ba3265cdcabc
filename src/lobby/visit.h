#pragma once

#include "lobby/doorbell.h"
#include "lobby/people.h"

namespace sternhalma {

/// Who is at the door. The key, if there is one, has been proved.
struct Arrival {
  std::string key;
  std::string user;
  std::string address;
};

/// One connection's stay, from which the others learn who is here and whom to wake.
class Visit {
 public:
  /// Finds or makes the visitor's player. Throws Refused if they are banned, or there is no room.
  Visit(Lobby& lobby, Arrival arrival);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit();

  Lobby& lobby() const { return lobby_; }
  const Arrival& arrival() const { return arrival_; }
  const Person& person() const { return person_; }
  bool isFirst() const { return first_; }
  const Doorbell& doorbell() const { return *doorbell_; }

  /// Reads the person again. Throws Refused if the host has banned them meanwhile.
  void refresh();
  /// Says which table the visitor looks at, if any.
  void goTo(std::optional<GameId> game);

 private:
  void checkRoom();
  void checkNotBanned();

  Lobby& lobby_;
  Arrival arrival_;
  Person person_{};
  bool first_ = false;
  VisitId id_ = 0;
  std::optional<Doorbell> doorbell_;
  std::optional<GameId> game_;
};

/// Strikes out the visits whose processes were killed.
void sweepVisits(Lobby& lobby);

struct Present {
  PersonId person;
  std::string name, address;
  std::string table;  ///< Its code, or empty.
};

std::vector<Present> whoIsHere(Lobby& lobby);
std::vector<Present> whoIsAt(Lobby& lobby, GameId game);
bool isAnybodyAt(Lobby& lobby, const std::string& code);

/// Bans a player by nickname, or an address, and shows them out; or lifts the ban. Throws Refused.
void setBanned(Lobby& lobby, const std::string& whom, bool banned);
std::vector<std::string> bannedAddresses(Lobby& lobby);

}  // namespace sternhalma
