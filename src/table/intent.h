#pragma once
// What can be asked of a table, and what comes of it.

#include "table/table.h"

namespace sternhalma {

/// Who asks: a person, or the house, which moves for the computers and watches the clocks.
struct Actor {
  static Actor house() { return {}; }

  std::optional<PersonId> person;
  std::string name;
  bool isGuest = false;
  bool isBot = false;
  Rating rating;
};

/// Takes the seat that is reserved for the actor, or else an open one. Whoever has a seat keeps it.
struct Sit {
  std::optional<int> preferred;
  std::string token;  ///< What will bring a guest back to it.
};
/// Takes over the seat that a guest's token belongs to.
struct Reclaim {
  std::string token;
};
struct PlayMove {
  Move move;
};
/// Before the game, frees the seat. In a game for two, ends it. With more, the computer takes the seat.
struct Resign {
  int seat;
  std::optional<Level> level;  ///< For that computer. By default that of the others at the table.
};
/// Puts another player in a seat. It is for the opener, while nobody else sits.
struct Reseat {
  int seat;
  Player player;
};
/// Back to the actor's last turn: at once if they are alone, and otherwise once all have agreed.
struct AskToUndo {};
struct AgreeToUndo {
  int plies;  ///< Which undo, as `Table::undoTo` gave it.
};
struct RefuseUndo {};
/// On to the actor's next turn in the line that was taken back.
struct Redo {};
struct PlayOn {};
struct TakeHint {};
struct Chat {};
struct AskForRematch {};
/// Ends the table with no result. It is for the house, and for an opener while nobody else sits.
struct Close {};
/// Lets whatever is due happen: a game starts, a clock runs out, or a player with no move passes.
struct Tick {};

using Intent = std::variant<Sit, Reclaim, PlayMove, Resign, Reseat, AskToUndo, AgreeToUndo, RefuseUndo, Redo,
                            PlayOn, TakeHint, Chat, AskForRematch, Close, Tick>;

/// Something that has happened at a table. What happened to its game is in the journal too.
struct TableEvent {
  enum class Kind {
    SatDown,
    Reclaimed,
    StoodUp,
    Moved,
    Resigned,
    RanOutOfTime,
    Reseated,
    AskedToUndo,
    AgreedToUndo,
    RefusedUndo,
    TookBack,
    PlayedOn,
    TookHint,
    AskedForRematch,
    Started,
    CalledOff,
    Aborted,  ///< A rated game was given up before everybody had moved.
    Ended,    ///< With a result.
    Closed,   ///< With none.
  };

  Kind kind;
  std::string name;                ///< Whom it is about.
  std::optional<PersonId> person;  ///< Who asked for it; nobody, if the house did.
};

struct TableRefusal {
  enum class Code {
    NoSeat,
    NotYourTurn,
    IllegalMove,
    TooManyMoves,
    GameOver,
    TableClosed,
    OutOfTime,
    AlreadyFinished,
    NobodyToResignTo,
    NoSuchSeat,
    NotAlone,
    NoMoveToUndo,
    NoMoveToRedo,
    UndoPending,
    NoUndoPending,
    AgreedAlready,
    NoPlacesLeft,
    NotOver,
    OnlyPlayers,
    RatedNoUndo,
    RatedNoHints,
    RatedNoKibitzing,
    RatedNeedsKey,
    RatedNeedsPeople,
    RatedNeedsStandardStart,
    Finished,
    Full,
    Reserved,
    WrongToken,
    SeatedAlready,
  };

  Code code;
  std::optional<Refusal> move;  ///< For IllegalMove.
};

/// Either events, or a refusal.
struct TableOutcome {
  bool has(TableEvent::Kind kind) const {
    for (const TableEvent& event : events) {
      if (event.kind == kind) return true;
    }
    return false;
  }

  std::vector<TableEvent> events;
  std::optional<TableRefusal> refusal;
};

}  // namespace sternhalma
