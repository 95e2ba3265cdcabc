#pragma once

#include "notation/record.h"
#include "os/clock.h"
#include "rules/move_tree.h"

namespace sternhalma {

// What can happen to a game.

struct Moved {
  Move move;
  std::optional<Milliseconds> clock;  ///< The mover's, when their turn began.
  bool operator==(const Moved&) const = default;
};

struct TookBack {
  int plies;  ///< How many moves are left.
  bool operator==(const TookBack&) const = default;
};

struct Resigned {
  int seat;
  Ending how = Ending::Resigned;
  bool operator==(const Resigned&) const = default;
};

struct Reseated {
  int seat;
  Player player;
  bool operator==(const Reseated&) const = default;
};

struct PlayedOn {
  bool operator==(const PlayedOn&) const = default;
};

struct Commented {
  int plies;  ///< How many moves of the current line come before it.
  std::string text;
  bool operator==(const Commented&) const = default;
};

struct Event {
  using What = std::variant<Moved, TookBack, Resigned, Reseated, PlayedOn, Commented>;

  /// Null if it is of another kind.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
  bool operator==(const Event&) const = default;

  What what;
  WallTime time = wallTime();
};

/// A game that begins on the day of `now`.
Record newRecord(Setup setup, std::vector<Player> players, WallTime now = wallTime());

/// A game as its start and its events, and the tree of moves that they add up to. Events are only ever
/// added: an undo is one more.
class Journal {
 public:
  /// The moves, comments and resignation of the record become its first events.
  explicit Journal(const Record& record);

  /// The record before any event.
  const Record& start() const { return start_; }
  const std::vector<Event>& events() const { return events_; }
  int eventCount() const { return static_cast<int>(events_.size()); }
  const MoveTree& tree() const { return tree_; }
  const Game& game() const { return tree_.game(); }
  const std::vector<Player>& players() const { return players_; }
  /// The game as it stands, with its comments.
  Record record() const;

  /// Throws ReadError with the reason, and changes nothing, if the event cannot happen.
  void apply(Event event);

  bool operator==(const Journal&) const = default;

 private:
  void take(Moved& moved);
  void take(const TookBack& undo);
  void take(const Resigned& resigned);
  void take(const Reseated& reseated);
  void take(const PlayedOn& playedOn);
  void take(const Commented& commented);

  Record start_;
  std::vector<Event> events_;
  MoveTree tree_;
  std::vector<Player> players_;
};

}  // namespace sternhalma
