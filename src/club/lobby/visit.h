#pragma once
// A visit is one connection to the club, from login to disconnection.

#include <optional>
#include <string>
#include <vector>

#include "base/os/doorbell.h"
#include "club/lobby/people.h"

namespace sternhalma::club {

/// Who is connecting. `key` has already been authenticated, and is empty for a guest.
struct Arrival {
  std::string key;
  std::string user;
  std::string address;
  bool hasSecret = false;  ///< Whether `user` is a seat's secret, with which an invited guest logs in.
};

/// Registers a connection in the database while it lasts, so that other processes can list it and wake it.
class Visit {
 public:
  /// Finds or creates the visitor's `Person`. Throws Refused for a ban, or if a visitor limit is reached.
  Visit(Lobby& lobby, Arrival arrival);
  ~Visit();

  Lobby& lobby() const { return lobby_; }
  const Arrival& arrival() const { return arrival_; }
  const store::Person& person() const { return person_; }
  bool isFirst() const { return first_; }
  const Doorbell& doorbell() const { return *doorbell_; }

  /// Reloads `person()`. Throws Refused if they have since been banned, or their key has been removed.
  void refresh();
  /// Stores which table the visitor is viewing, if any.
  void goTo(std::optional<store::GameId> game);
  std::optional<store::GameId> table() const { return game_; }
  /// Stores what the visitor is doing, such as solving puzzles. If they are not at a table, a change also
  /// wakes the visitors in the lobby, so that they see it.
  void setDoing(store::Activity doing);
  /// Subscribes the visitor to the moves of a table that they have not entered, for the lobby's live board.
  void follow(std::optional<store::GameId> game);

 private:
  void checkRoom();
  void checkNotBanned();

  Lobby& lobby_;
  Arrival arrival_;
  store::Person person_{};
  bool first_ = false;
  store::VisitId id_ = 0;
  std::optional<Doorbell> doorbell_;
  std::optional<store::GameId> game_, followed_;
  store::Activity doing_ = store::Activity::Connected;
};

/// Ends the visits whose processes were killed.
void sweepVisits(Lobby& lobby);

/// Returns the connected people, each once and sorted by name. Addresses and the codes of unlisted tables are
/// removed, so the list can be shown to any visitor.
std::vector<store::Presence> peopleHere(Lobby& lobby);

}  // namespace sternhalma::club
