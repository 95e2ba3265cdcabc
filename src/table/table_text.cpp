#include "table/table_text.h"

#include "notation/refusal_text.h"

namespace sternhalma {

std::string explain(const TableRefusal& refusal, const Table& table) {
  using Code = TableRefusal::Code;
  const auto turnAway = [&table](std::string_view why) {
    return fmt::format("table {0} {1}; to look on, use: watch {0}", table.code, why);
  };
  switch (refusal.code) {
    case Code::NoSeat: return "you have no seat at this table, and can only watch";
    case Code::NotYourTurn:
      return fmt::format("it is not your turn: {} is to move", table.names()[table.game().player()]);
    case Code::IllegalMove: return explain(*refusal.move, table.game());
    case Code::TooManyMoves: return "a game has at most 100,000 moves, so that its record can be read";
    case Code::GameOver: return "the game is over";
    case Code::TableClosed: return "this table is closed";
    case Code::OutOfTime: return table.names()[table.game().player()] + " ran out of time";
    case Code::AlreadyFinished: return "you have finished, so your place is safe";
    case Code::NobodyToResignTo: return "there is nobody to resign to; type new for another game";
    case Code::NoSuchSeat: return "there is no such seat";
    case Code::NotAlone: return "that cannot be done with other people at the table";
    case Code::NoMoveToUndo: return "there is no move to undo";
    case Code::NoMoveToRedo: return "there is no move to redo";
    case Code::UndoPending: return "an undo has been asked for already, and waits for an answer";
    case Code::NoUndoPending: return "nobody is asking for that undo";
    case Code::AgreedAlready: return "the others have yet to answer";
    case Code::NoPlacesLeft: return "there are no places left to play for";
    case Code::NotOver: return "a rematch comes after the end of a game";
    case Code::OnlyPlayers: return "only the players can ask for a rematch";
    case Code::RatedNoUndo: return "a rated game has no undo";
    case Code::RatedNoHints: return "a rated game has no hints";
    case Code::RatedNoKibitzing: return "watchers keep quiet until a rated game is over";
    case Code::RatedNeedsKey:
      return "a rated game is for players with a key; make one with ssh-keygen, and connect again";
    case Code::RatedNeedsPeople: return "a rated game is for two or more people, and no computer";
    case Code::RatedNeedsStandardStart:
      return "a rated game begins from the standard start, with no handicap";
    case Code::Finished: return turnAway(fmt::format("is {}", nameOf(table.stage)));
    case Code::Full: return turnAway("is full: it has no free seat");
    case Code::Reserved: return turnAway("is kept for the players of a rematch");
    case Code::WrongToken: return fmt::format("that token belongs to no seat at table {}", table.code);
    case Code::SeatedAlready: return "you have a seat at this table already";
  }
  return "";
}

TableOutcome orRefuse(TableOutcome outcome, const Table& table) {
  if (outcome.refusal) throw Refused(explain(*outcome.refusal, table));
  return outcome;
}

std::string standstillOf(const Table& table) {
  if (table.isDeadlocked()) return "Nobody can move.";
  if (!table.isGivenUpByComputer()) return "";
  return fmt::format("The computer has stopped: {} moves have brought it no nearer to its goal.",
                     kMostIdleSolitaireMoves);
}

std::string announcementOf(const TableEvent& event) {
  using Kind = TableEvent::Kind;
  switch (event.kind) {
    case Kind::SatDown: return event.name + " sat down";
    case Kind::StoodUp: return event.name + " stood up, and the seat is free";
    case Kind::Resigned: return event.name + " resigned";
    case Kind::RanOutOfTime: return event.name + " ran out of time";
    case Kind::AskedToUndo: return event.name + " asked to undo";
    case Kind::AgreedToUndo: return event.name + " agreed to the undo";
    case Kind::RefusedUndo: return event.name + " said no to the undo";
    case Kind::TookHint: return event.name + " took a hint";
    case Kind::AskedForRematch: return event.name + " wants a rematch";
    case Kind::CalledOff: return (event.name.empty() ? "The host" : event.name) + " closed the table";
    case Kind::Aborted: return "There is no result, since not everybody had moved";
    default: return "";
  }
}

}  // namespace sternhalma
