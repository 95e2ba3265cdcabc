#pragma once

#include "notation/record.h"
#include "os/clock.h"

namespace sternhalma {

/// One thing that happened to a game. Events are only ever added: an undo is one more event.
struct Event {
  enum class Kind { Move, Undo, Resign, Seat, PlayOn, Comment };

  static Event move(const Move& move);
  /// Back to when `plies` moves had been made.
  static Event undoTo(int plies) { return {Kind::Undo, plies}; }
  static Event resign(int seat) { return {Kind::Resign, seat}; }
  static Event seat(int seat, const Player& player) { return {Kind::Seat, seat, toText(player)}; }
  static Event playOn() { return {Kind::PlayOn}; }
  static Event comment(int afterPlies, std::string text) {
    return {Kind::Comment, afterPlies, std::move(text)};
  }

  Kind kind;
  int number = 0;
  std::string text;
  WallTime time = wallTime();
};

/// A game that begins today.
Record newRecord(Setup setup, std::vector<Player> players);

/// A game as its start and its events, and the record that they add up to.
class Journal {
 public:
  /// The moves, comments and resignation of the record become its first events.
  explicit Journal(const Record& record);
  /// From the text of `start()`, with no events yet. Throws ReadError.
  static Journal fromStart(std::string start);

  const std::string& start() const { return start_; }
  const std::vector<Event>& events() const { return events_; }
  int eventCount() const { return static_cast<int>(events_.size()); }
  const Record& record() const { return record_; }
  const Game& game() const { return record_.game; }

  /// The moves that were taken back and can be played again, the next one last.
  const std::vector<Move>& undone() const { return undone_; }

  /// Throws ReadError with the reason, and changes nothing, if the event cannot happen.
  void apply(Event event);

 private:
  void play(Event& event);
  void undoTo(int plies);

  std::string start_;
  std::vector<Event> events_;
  Record record_;
  std::vector<Move> undone_;
};

}  // namespace sternhalma
