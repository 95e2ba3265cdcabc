#pragma once

#include "lobby/lobby.h"
#include "lobby/time_control.h"

namespace sternhalma {

/// What the opener of a table chooses besides the game.
struct Terms {
  bool listed = false;
  bool rated = false;
  std::optional<TimeControl> clock;
};

enum class Stage { Waiting, Playing, Over, Closed };

std::string_view nameOf(Stage stage);
Stage stageNamed(std::string_view name);
inline bool isUnfinished(Stage stage) { return stage == Stage::Waiting || stage == Stage::Playing; }

struct TableSeat {
  /// Stays after they have given the seat up. Empty for a computer, and for a seat that waits.
  std::optional<PersonId> person;
  std::string name;
  std::string token;  ///< With which a guest gets the seat back.
  int givenUp = 0;    ///< 1 for the first player to give up, and so on.
  Milliseconds timeLeft{};
  bool agreesToUndo = false;
  std::optional<double> ratingChange;
};

/// A hosted game with its seats and clocks, and the rules of the house. It knows no database, and is told
/// the time. What cannot be done throws Refused or ReadError.
struct TableState {
  const Game& game() const { return journal.game(); }
  /// The record, with the nicknames of today.
  Record record() const;
  std::vector<Player> players() const;
  std::string nameAt(int seat) const;

  bool isComputer(int seat) const { return !journal.record().players[seat].isHuman(); }
  bool isFree(int seat) const { return !isComputer(seat) && !seats[seat].person; }
  int freeSeats() const;
  /// The seat that a person plays, or played to the end.
  std::optional<int> seatOf(PersonId person) const;
  std::optional<int> seatWithToken(std::string_view token) const;
  /// The seats of the other people, who must agree to an undo.
  std::vector<int> othersThan(int seat) const;
  bool awaitsComputer() const { return isUnfinished(stage) && isComputer(game().player()); }

  /// Clocks start once every seat is taken, and a computer has none.
  bool isClockRunning() const { return terms.clock && stage == Stage::Playing && !awaitsComputer(); }
  Milliseconds timeLeft(int seat, WallTime now) const;
  /// When the keeper has something to do: 0 for a computer's move, or else the end of a clock.
  std::optional<WallTime> due() const;
  /// For ratings: whoever gave up comes after everyone who played on.
  std::vector<int> placesOfPeople() const;

  void sit(int seat, PersonId person, WallTime now);
  void play(const Move& move, WallTime now);
  /// In a game for two this ends it. With more, the computer takes the seat.
  void giveUp(int seat, WallTime now);
  /// Asks to go back to the seat's last turn, or agrees to that. It is done once everybody has agreed.
  void wantUndo(int seat, WallTime now);
  void dropUndo();
  void redo(int seat, WallTime now);
  void playOn(int seat, WallTime now);
  /// Passes for whoever has no move, and brings the stage up to date.
  void settle();

  GameId id = 0;
  std::string code;
  Terms terms;
  Journal journal;
  std::vector<TableSeat> seats;
  Stage stage = Stage::Waiting;
  WallTime turnStarted = 0;
  std::optional<int> undoTo;  ///< The number of moves that an undo which awaits consent would leave.
  std::string rematch;        ///< The code of the table that follows this one.

 private:
  void stopClock(WallTime now);
  void requireUnfinished() const;
  void requireAlone(int seat, std::string_view deed) const;
};

}  // namespace sternhalma
