#pragma once
// The intents (the requests that a table accepts), and the reports and refusals that they return.

#include <algorithm>
#include <variant>

#include "game/table/table.h"

namespace sternhalma::inline game {

/// Who asks: a person, or the house, which moves for the computers and watches the clocks.
struct Actor {
  static Actor house() { return {}; }

  std::optional<PersonId> person;
  std::string name;
  bool isGuest = false;
  bool isBot = false;
};

/// Seats the actor in the seats that are reserved for them, or else in an open seat. An actor who is already
/// seated gets another seat only if `oneMore` is set.
struct Sit {
  std::string token;     ///< The secret with which a guest can get the seat back.
  bool oneMore = false;  ///< Takes a further seat, for somebody else at the same keyboard.
};
/// Reserves an open seat.
struct Invite {
  PersonId person;
  std::string name;
  bool isBot = false;
  std::string secret;  ///< For a guest: the secret that leads to the seat.
  /// If this is set, the guest takes over from the absent guest in this seat. Only the opener may ask that.
  std::optional<int> insteadOf;
};
/// Gives up the seats that are reserved for the actor.
struct Decline {};
/// Frees a seat before the game.
struct Stand {};
/// Fills the free seats with computers. Only the person who opened the table may ask.
struct Start {
  Level level;
};
/// Gives the actor a guest's seats. `token` is the secret that was stored when the guest sat down.
struct Reclaim {
  std::string token;
};
struct PlayMove {
  Move move;
};
/// Turns automatic waiting moves on or off for a player whose goal is blocked (see `isGoalBlocked`).
struct Shuffle {
  int seat;
};
/// Gives up a seat. Before the start, the seat becomes free. After the start, a game for two ends, and a
/// larger game continues with a computer in the seat.
struct Resign {
  int seat;
  /// The level of the computer that takes the seat. The default is the median of the other computers.
  std::optional<Level> level;
};
/// Puts another player in a seat. Only the table's opener may ask, and only while no other person is seated.
struct Reseat {
  int seat;
  Player player;
};
/// Takes back moves to the actor's last turn. If other people are playing, they must all agree first.
struct AskToUndo {};
struct AgreeToUndo {
  int plies;  ///< Must equal `Table::undoTo`, so that the answer cannot apply to a different request.
};
struct RefuseUndo {};
/// Replays the moves that were taken back, up to the actor's next turn.
struct Redo {};
struct PlayOn {};
struct TakeHint {};
/// Asks for unlimited advice: a good move marked on every turn, or the use of the analysis board. It is
/// refused if other people are playing.
struct TakeGuidance {};
struct Chat {};
struct AskForRematch {};
/// Closes an unfinished table with no result. Allowed for the house, for a solitaire's player, and for the
/// table's opener while nobody else is seated.
struct Close {};
/// Closes the table with no result. Any player may abort until the game has started and everybody has moved.
/// A tournament game cannot be aborted.
struct Abort {};
/// Offers a tie, or accepts one.
struct OfferTie {};
struct RefuseTie {};
/// Adds `TimeControl::gift` to the clock of each opponent.
struct GiveTime {};
/// Asks for a pause, or agrees to one. A pause needs everybody's agreement, and a clock that counts in days.
struct AskToPause {};
/// Ends a pause, or declines a request for a pause. Any player may do so alone, so that no game stays paused
/// against a player's will.
struct EndPause {};
/// If the game is waiting for a player who has been away for too long, makes that player forfeit the seat.
struct Claim {
  AbsenceLimits limits;
};
/// Gives a seat up as if its player had resigned. Only the house may ask.
struct ForfeitSeat {
  int seat;
  Ending how = Ending::Abandoned;
};
/// Cancels a game's result. Only the house may ask.
struct Annul {};
/// Does whatever is due: starts the game, handles a clock that has run out, or plays a forced pass.
struct Tick {};

using Intent = std::variant<Sit, Reclaim, PlayMove, Resign, Reseat, AskToUndo, AgreeToUndo, RefuseUndo, Redo,
                            PlayOn, TakeHint, Chat, AskForRematch, Close, Tick, Invite, Decline, Stand, Start,
                            Shuffle, Abort, OfferTie, RefuseTie, Claim, ForfeitSeat, Annul, TakeGuidance,
                            GiveTime, AskToPause, EndPause>;

/// Tells the caller of `act` what happened at a table. Changes to the game are also stored in the journal.
struct TableReport {
  enum class Kind {
    SatDown,
    Reclaimed,
    StoodUp,
    Declined,
    FilledSeats,
    Resigned,
    RanOutOfTime,
    Abandoned,
    Forfeited,
    OfferedTie,
    AcceptedTie,
    RefusedTie,
    GaveMinute,
    GaveDay,
    AskedToPause,
    AgreedToPause,
    RefusedPause,
    Paused,
    Resumed,
    AskedToUndo,
    AgreedToUndo,
    RefusedUndo,
    TookHint,
    AskedForRematch,
    CalledOff,
    Annulled,
    Aborted,  ///< A seat was given up before everybody had moved.
    Ended,    ///< The game has ended with a result.
    Closed,   ///< The game has ended with no result.
  };

  Kind kind;
  std::optional<PersonId> person;  ///< Whom the report is about. It is empty for the house and computers.
  bool isOwnDoing;                 ///< Whether `person` sent the intent that caused the report.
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
    ClockFixesSeats,
    SeatIsFree,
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
    RatedNeedsStallRule,
    RatedNoTeams,
    Finished,
    Full,
    Reserved,
    WrongToken,
    SeatedAlready,
    RatedOneSeat,
    RatedNoMixing,
    InvitedAlready,
    NotInvited,
    NoAbsentGuest,
    HasStarted,
    AwaitsPeople,
    OnlyOpener,
    OnlyHouse,
    NotInTournament,
    TooLateToAbort,
    TieNeedsPeople,
    TooEarlyToTie,
    NoTieOffered,
    NoOpponentsClock,
    PauseNeedsDays,
    PauseNeedsPeople,
    Paused,
    NotPaused,
    NotStarted,
    ClockDecides,
    NobodyAway,
    TooEarlyToClaim,
    NotBlocked,
    NeverStalls,
  };

  Code code;
  std::optional<Refusal> move;  ///< For IllegalMove: why the move is illegal.
  Milliseconds wait{};          ///< For TooEarlyToClaim: the time until a claim is allowed.
};

/// The result of an intent: either reports of what happened, or a refusal.
struct TableOutcome {
  bool has(TableReport::Kind kind) const { return std::ranges::count(reports, kind, &TableReport::kind) > 0; }

  std::vector<TableReport> reports;
  std::optional<TableRefusal> refusal;
};

}  // namespace sternhalma::inline game
