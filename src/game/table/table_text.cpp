// A table's refusals in words.

#include "game/notation/move_text.h"
#include "game/table/referee.h"

namespace sternhalma::inline game {

std::string explain(const TableRefusal& refusal, const Table& table) {
  using Code = TableRefusal::Code;
  switch (refusal.code) {
    case Code::NoSeat: return tr("you have no seat at this table, and can only watch");
    case Code::NotYourTurn:
      return tr("it is not your turn: {name} is to move", table.names()[table.game().player()]);
    case Code::IllegalMove: return explain(*refusal.move, table.game());
    case Code::TooManyMoves: return tr("a game has at most 100,000 moves, so that its record can be read");
    case Code::GameOver: return tr("the game is over");
    case Code::TableClosed: return tr("this table is closed");
    case Code::OutOfTime: return tr("{name} ran out of time", table.names()[table.game().player()]);
    case Code::AlreadyFinished:
      return table.game().rules().teams ? tr("you have finished, and your partner plays on")
                                        : tr("you have finished, so your place is safe");
    case Code::NobodyToResignTo: return tr("there is nobody to resign to; type new for another game");
    case Code::NoSuchSeat: return tr("there is no such seat");
    case Code::NotAlone: return tr("that cannot be done with other players at the table");
    case Code::ClockFixesSeats: return tr("the players cannot be changed in a game with a clock");
    case Code::SeatIsFree: return tr("the players can be changed once every seat is taken");
    case Code::NoMoveToUndo: return tr("there is no move to undo");
    case Code::NoMoveToRedo: return tr("there is no move to redo");
    case Code::UndoPending: return tr("an undo has been asked for already, and waits for an answer");
    case Code::NoUndoPending: return tr("nobody is asking for that undo");
    case Code::AgreedAlready: return tr("the others have yet to answer");
    case Code::NoPlacesLeft: return tr("there are no places left to play for");
    case Code::NotOver: return tr("a rematch comes after the end of a game");
    case Code::OnlyPlayers: return tr("only the players can ask for a rematch");
    case Code::RatedNoUndo: return tr("a rated game has no undo");
    case Code::RatedNoHints: return tr("a rated game has no hints");
    case Code::RatedNoKibitzing: return tr("watchers keep quiet until a rated game is over");
    case Code::RatedNeedsKey:
      return tr("a rated game is for players with a key; make one with ssh-keygen, and connect again");
    case Code::RatedNeedsPeople: return tr("a rated game is for two or more people, and no computer");
    case Code::RatedNeedsStandardStart:
      return tr("a rated game begins from the standard start, with no handicap");
    case Code::RatedNeedsStallRule:
      return tr(
          "a rated game needs the stall rule: with stall=0, one parked piece could hold it up for ever");
    case Code::RatedNoTeams:
      return tr("a game with teams is not rated, since a rating is for one player's own play");
    case Code::Finished:
      return table.stage == Stage::Over
                 ? tr("table {code} is over; type watch {code} to look on", table.code)
                 : tr("table {code} is closed; type watch {code} to look on", table.code);
    case Code::Full:
      for (int seat = 0; seat < table.seatCount(); ++seat) {
        if (table.isAbsentGuest(seat))
          return tr(
              "table {code} is full; if you are {name}, ask whoever opened it to type invite, which gives you a line "
              "back to your seat; type watch {code} to look on",
              table.code, table.names()[seat]);
      }
      return tr("table {code} is full: it has no free seat; type watch {code} to look on", table.code);
    case Code::Reserved:
      return tr(
          "table {code} has only seats that are kept for the players who were invited; type watch {code} to look on",
          table.code);
    case Code::WrongToken: return tr("that token belongs to no seat at table {code}", table.code);
    case Code::SeatedAlready: return tr("you have a seat at this table already");
    case Code::RatedOneSeat: return tr("in a rated game each player has one seat");
    case Code::RatedNoMixing:
      return tr("a rated game is among people or among bots, since each have their own ladder");
    case Code::InvitedAlready: return tr("that player has a seat at this table, or has been invited already");
    case Code::NotInvited: return tr("no seat at table {code} is kept for you", table.code);
    case Code::NoAbsentGuest:
      return tr("only whoever opened the table can give a new line, and only for a guest who is away");
    case Code::HasStarted:
      return table.hasEverybodyMoved()
                 ? tr("the game has started")
                 : tr("the game has started; until everybody has moved, abort closes the table");
    case Code::AwaitsPeople: return tr("the game goes on once everybody is at the table");
    case Code::OnlyOpener: return tr("only whoever opened the table can start it");
    case Code::OnlyHouse: return tr("only the host can do that");
    case Code::NotInTournament: return tr("that cannot be done in a game of an event");
    case Code::TooLateToAbort:
      return tr("everybody has moved, so it is too late to abort; you can still resign");
    case Code::TieNeedsPeople:
      return tr("a tie is agreed among people, and a computer or a bot accepts none");
    case Code::TooEarlyToTie:
      return tr("a tie can be offered once everybody has moved; until then, use abort");
    case Code::NoTieOffered: return tr("nobody is offering a tie");
    case Code::NoOpponentsClock: return tr("no opponent of yours plays with a clock");
    case Code::PauseNeedsDays: return tr("only a game with days for a move can be paused");
    case Code::PauseNeedsPeople: return tr("a pause is agreed among people, and a bot accepts none");
    case Code::Paused: return tr("the game is paused; type resume to go on");
    case Code::NotPaused: return tr("the game is not paused");
    case Code::NotStarted: return tr("the game has not started, so no clock is running yet");
    case Code::ClockDecides: return tr("with days for a move nobody need be here, and the clock decides");
    case Code::NobodyAway: return tr("the game is not waiting for anybody who is away");
    case Code::TooEarlyToClaim:
      return tr("it is too early to claim: they have {time} more to come back", clockFace(refusal.wait));
    case Code::NotBlocked:
      return tr("shuffle is for when only other people's pieces keep you out of your goal");
    case Code::NeverStalls: return tr("with stall=0, shuffling would never end the game");
  }
  return "";
}

TableOutcome orRefuse(TableOutcome outcome, const Table& table) {
  if (outcome.refusal) throw Refused(explain(*outcome.refusal, table));
  return outcome;
}

std::string standstillOf(const Table& table) {
  if (table.isPaused) return tr("The game is paused, until a player types resume.");
  if (table.isDeadlocked()) return tr("Nobody can move.");
  if (!table.isGivenUpByComputer()) return "";
  return trn("The computer has stopped: {count} move has brought it no nearer to its goal.",
             "The computer has stopped: {count} moves have brought it no nearer to its goal.",
             kMostIdleSolitaireMoves);
}

}  // namespace sternhalma::inline game
