#include "game/table/referee.h"

#include <algorithm>
#include <tuple>

#include "game/rules/game.h"
#include "game/table/change.h"
#include "game/table/table_plan.h"

namespace sternhalma::inline game {
namespace {

/// Thrown when an intent has passed every check in a dry run, to stop the referee before it changes the
/// table.
struct NoObjection {};

/// Has an `operator()` for each intent. Each operator makes all its checks before it changes anything.
class Referee {
 public:
  using Code = TableRefusal::Code;
  using Kind = TableReport::Kind;

  /// If `change` is null, the referee only checks the intent.
  Referee(const Table& table, const Actor& actor, Moment now, TableChange* change)
      : table_(table), actor_(actor), now_(now), change_(change) {}

  // Seats.

  void operator()(const Sit& sit) const {
    require(actor_.person.has_value(), Code::NoSeat);
    if (table_.formerSeatOf(*actor_.person) && !sit.oneMore) return;
    require(isUnfinished(table_.stage), Code::Finished);
    require(table_.freeSeats() > 0, Code::Full);
    std::vector<int> seats = table_.seatsReservedFor(*actor_.person);
    if (seats.empty()) seats = {requireOpenSeat()};
    requireFitForRating(actor_, seats.size());
    for (const int seat : seats) change().occupy(seat, sit.token);
    change().note(Kind::SatDown);
  }

  void operator()(const Reclaim& reclaim) const {
    const std::optional<int> first = table_.seatWithToken(reclaim.token);
    require(first && actor_.person, Code::WrongToken);
    const std::optional<PersonId> guest = table_.seats[*first].person;
    if (guest == actor_.person) return;
    require(!table_.formerSeatOf(*actor_.person), Code::SeatedAlready);
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      if (table_.seats[seat].token == reclaim.token) change().occupy(seat, reclaim.token);
    }
    change().note(Kind::Reclaimed);
  }

  void operator()(const Invite& invite) const {
    require(isSeated() || isOpener(), Code::NoSeat);
    require(isUnfinished(table_.stage), Code::Finished);
    if (invite.insteadOf) return replaceGuest(*invite.insteadOf, invite);
    require(!table_.formerSeatOf(invite.person) && table_.seatsReservedFor(invite.person).empty(),
            Code::InvitedAlready);
    require(table_.freeSeats() > 0, Code::Full);
    const int seat = requireOpenSeat();
    requireFitForRating({.person = invite.person, .isGuest = !invite.secret.empty(), .isBot = invite.isBot});
    change().table().seats[seat].reservedFor = invite.person;
    change().table().seats[seat].name = invite.name;
    change().table().seats[seat].token = invite.secret;
  }

  void operator()(Decline /*intent*/) const {
    const std::vector<int> seats = table_.seatsReservedFor(actor_.person.value_or(kKeyboard));
    require(!seats.empty() && isUnfinished(table_.stage), Code::NotInvited);
    change().note(Kind::Declined);
    for (const int seat : seats) change().vacate(seat);
    // Close a declined challenge (an unlisted table for two), since nobody else would find its free seat.
    if (table_.seatCount() == 2 && !table_.terms.listed) change().end(Stage::Closed);
  }

  void operator()(Stand /*intent*/) const {
    const int seat = requireSeat();
    requireUnfinished();
    requireNoTournament();
    require(table_.stage == Stage::Waiting, Code::HasStarted);
    standUp(seat);
  }

  void operator()(const Start& start) const {
    require(isOpener(), Code::OnlyOpener);
    requireUnfinished();
    requireNoTournament();
    require(table_.freeSeats() > 0, table_.stage == Stage::Waiting ? Code::AwaitsPeople : Code::HasStarted);
    require(!table_.terms.rated, Code::RatedNeedsPeople);
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      if (!table_.isFree(seat)) continue;
      change().vacate(seat);
      change().record(Reseated{seat, Player::computer(start.level)});
    }
    change().note(Kind::FilledSeats);
  }

  void operator()(const Reseat& reseat) const {
    require(isOpenerAlone(), Code::NotAlone);
    require(!table_.terms.clock, Code::ClockFixesSeats);
    require(table_.freeSeats() == 0, Code::SeatIsFree);
    require(reseat.seat >= 0 && reseat.seat < table_.seatCount(), Code::NoSuchSeat);
    require(table_.stage != Stage::Closed, Code::TableClosed);
    change().record(Reseated{reseat.seat, reseat.player});
    change().table().seats[reseat.seat] = {};
    if (reseat.player.isHuman()) change().occupy(reseat.seat, "");
  }

  // Play.

  void operator()(const PlayMove& intent) const {
    if (actor_.person) requireSeat();
    requireUnpaused();
    require(actsFor(game().player()), Code::NotYourTurn);
    // While the table is still waiting to start, people may play the first round but no more. Otherwise they
    // could play a whole game with the clocks stopped, and leave it without a loss.
    require(table_.stage == Stage::Playing || !table_.hasEverybodyMoved() || !actor_.person,
            Code::AwaitsPeople);
    require(game().plies() < kMostRecordedMoves, Code::TooManyMoves);
    Move move = intent.move;
    if (const auto refusal = game().check(move)) throw TableRefusal{Code::IllegalMove, refusal};
    change().play(move);
  }

  void operator()(const Shuffle& shuffle) const {
    require(shuffle.seat >= 0 && shuffle.seat < table_.seatCount() && actsFor(shuffle.seat), Code::NoSeat);
    requireUnpaused();
    const bool begins = !table_.journal.isShuffling(shuffle.seat);
    require(!begins || (table_.stage == Stage::Playing && isGoalBlocked(game(), shuffle.seat)),
            Code::NotBlocked);
    // Let a player turn on automatic waiting moves only in their own turn, so that doing so always plays a
    // move. Otherwise a player could toggle the option until the journal was full and the table closed.
    require(!begins || shuffle.seat == game().player(), Code::NotYourTurn);
    require(!begins || stallLimit(game().rules(), game().seats()) > 0, Code::NeverStalls);
    require(!begins || shufflingMove(game()), Code::NotBlocked);
    change().record(Shuffling{shuffle.seat, begins});
  }

  void operator()(AskToUndo /*intent*/) const {
    requireSeat();
    require(!table_.terms.rated, Code::RatedNoUndo);
    requireNoTournament();
    // Refuse to undo in a finished game, unless the actor played with no other person or bot. Even that actor
    // cannot undo a game that ended on time or by abandonment.
    if (table_.stage != Stage::Over || !isAlone() || table_.hasBot() ||
        game().ending() == Ending::OutOfTime || game().ending() == Ending::Abandoned)
      requireUnfinished();
    require(!table_.undoTo, Code::UndoPending);
    const int plies = game().conceder() ? game().plies() : lastOwnTurn();
    change().table().undoTo = plies;
    if (!isAlone()) change().note(Kind::AskedToUndo);
    consentToUndo();
  }

  void operator()(const AgreeToUndo& agreement) const {
    const int seat = requireSeat();
    require(table_.undoTo == agreement.plies, Code::NoUndoPending);
    requireUnfinished();
    require(!table_.seats[seat].agreesToUndo, Code::AgreedAlready);
    change().note(Kind::AgreedToUndo);
    consentToUndo();
  }

  void operator()(RefuseUndo /*intent*/) const {
    requireSeat();
    require(table_.undoTo.has_value(), Code::NoUndoPending);
    change().withdrawUndo();
    change().note(Kind::RefusedUndo);
  }

  void operator()(Redo /*intent*/) const {
    requireSeat();
    require(isAlone() && !table_.terms.rated && !table_.hasBot(), Code::NotAlone);
    requireUnpaused();
    const MoveTree& tree = table_.journal.tree();
    const auto goesOn = [&] { return game().plies() < tree.lineLength() && !game().isOver(); };
    require(goesOn(), Code::NoMoveToRedo);
    do {
      change().play(Move(tree.moveTo(tree.nodeAt(game().plies() + 1))));
    } while (goesOn() && (!actsFor(game().player()) || game().mustPass()));
  }

  void operator()(PlayOn /*intent*/) const {
    require(isAlone() && !table_.hasBot() && !table_.terms.rated && (isSeated() || isOpenerAlone()),
            Code::NotAlone);
    requireNoTournament();
    require(table_.stage != Stage::Closed, Code::TableClosed);
    require(game().canPlayOn(), Code::NoPlacesLeft);
    change().record(PlayedOn{});
  }

  void operator()(TakeHint /*intent*/) const {
    require(!table_.terms.rated, Code::RatedNoHints);
    requireNoTournament();
    requireSeat();
    requireUnfinished();
    require(actsFor(game().player()), Code::NotYourTurn);
    if (!isAlone()) change().note(Kind::TookHint);
    change().help({game().player()});
  }

  void operator()(TakeGuidance /*intent*/) const {
    require(!table_.terms.rated, Code::RatedNoHints);
    requireNoTournament();
    const int seat = requireSeat();
    requireUnfinished();
    require(isAlone(), Code::NotAlone);
    change().help({actsFor(game().player()) ? game().player() : seat, true});
  }

  void operator()(Chat /*intent*/) const {
    require(!table_.terms.rated || table_.stage != Stage::Playing || isSeated(), Code::RatedNoKibitzing);
  }

  // Clocks. A tournament's games get no pause and no extra time, since the whole round would have to wait.

  void operator()(GiveTime /*intent*/) const {
    requireSeat();
    requireUnfinished();
    requireNoTournament();
    std::vector<int> opponents;
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      if (table_.isInPlay(seat) && !actsFor(seat) && !actsFor(game().partnerOf(seat)))
        opponents.push_back(seat);
    }
    require(table_.terms.clock && !opponents.empty(), Code::NoOpponentsClock);
    require(table_.stage == Stage::Playing, Code::NotStarted);
    for (const int seat : opponents) change().table().seats[seat].timeLeft += table_.terms.clock->gift();
    change().note(table_.terms.clock->days > 0 ? Kind::GaveDay : Kind::GaveMinute);
  }

  void operator()(AskToPause /*intent*/) const {
    const int own = requireSeat();
    requireUnpaused();
    requireNoTournament();
    require(table_.terms.clock && table_.terms.clock->days > 0, Code::PauseNeedsDays);
    require(!table_.hasBot(), Code::PauseNeedsPeople);
    require(table_.stage == Stage::Playing, Code::NotStarted);
    require(!table_.seats[own].wantsPause, Code::AgreedAlready);
    if (!isAlone()) change().note(table_.isPauseRequested() ? Kind::AgreedToPause : Kind::AskedToPause);
    if (consent(&TableSeat::wantsPause)) change().pause();
  }

  void operator()(EndPause /*intent*/) const {
    requireSeat();
    require(table_.isPaused || table_.isPauseRequested(), Code::NotPaused);
    change().note(table_.isPaused ? Kind::Resumed : Kind::RefusedPause);
    table_.isPaused ? change().resume() : change().withdrawPauseRequest();
  }

  // Ending or leaving a game.

  void operator()(const Resign& resign) const {
    require(resign.seat >= 0 && resign.seat < table_.seatCount() && actsFor(resign.seat), Code::NoSeat);
    requireUnfinished();
    if (table_.stage == Stage::Waiting && actor_.person && !isTournament()) return standUp(resign.seat);
    require(table_.seatCount() > 1, Code::NobodyToResignTo);
    require(!game().standing().hasFinished(resign.seat), Code::AlreadyFinished);
    change().note(Kind::Resigned);
    change().giveUp(resign.seat, Ending::Resigned, resign.level);
  }

  void operator()(Abort /*intent*/) const {
    require(isSeated() || (isOpener() && table_.stage == Stage::Waiting), Code::NoSeat);
    requireUnfinished();
    requireNoTournament();
    require(table_.stage == Stage::Waiting || !table_.hasEverybodyMoved(), Code::TooLateToAbort);
    change().note(Kind::CalledOff);
    change().end(Stage::Closed);
  }

  void operator()(OfferTie /*intent*/) const {
    const int own = requireSeat();
    requireUnfinished();
    require(!table_.hasBot() && !isAlone(), Code::TieNeedsPeople);
    require(table_.stage == Stage::Playing && table_.hasEverybodyMoved(), Code::TooEarlyToTie);
    require(!table_.seats[own].offersTie, Code::AgreedAlready);
    change().note(table_.isTieOffered() ? Kind::AcceptedTie : Kind::OfferedTie);
    if (consent(&TableSeat::offersTie)) change().record(Resigned{kEverybody, Ending::Agreed});
  }

  void operator()(RefuseTie /*intent*/) const {
    requireSeat();
    require(table_.isTieOffered(), Code::NoTieOffered);
    change().withdrawTie();
    change().note(Kind::RefusedTie);
  }

  void operator()(const Claim& claim) const {
    requireSeat();
    requireUnpaused();
    requireNoTournament();
    require(!table_.terms.clock || table_.terms.clock->days == 0, Code::ClockDecides);
    std::optional<Milliseconds> least;
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      const auto left = graceLeft(table_, seat, *actor_.person, claim.limits, now_);
      if (left == Milliseconds(0)) return forfeit(seat, Ending::Abandoned);
      if (left) least = std::min(*left, least.value_or(*left));
    }
    throw least ? TableRefusal{.code = Code::TooEarlyToClaim, .wait = *least}
                : TableRefusal{Code::NobodyAway};
  }

  void operator()(const ForfeitSeat& intent) const {
    require(!actor_.person, Code::OnlyHouse);
    require(intent.seat >= 0 && intent.seat < table_.seatCount() && table_.seats[intent.seat].person &&
                !table_.isComputer(intent.seat),
            Code::NoSuchSeat);
    requireUnfinished();
    require(!game().standing().hasFinished(intent.seat), Code::AlreadyFinished);
    forfeit(intent.seat, intent.how);
  }

  void operator()(Close /*intent*/) const {
    require(!actor_.person || isOpenerAlone() || (isSeated() && table_.seatCount() == 1), Code::NotAlone);
    if (actor_.person) requireNoTournament();
    require(isUnfinished(table_.stage), table_.stage == Stage::Over ? Code::GameOver : Code::TableClosed);
    change().note(Kind::CalledOff);
    change().end(Stage::Closed);
  }

  void operator()(Annul /*intent*/) const {
    require(!actor_.person, Code::OnlyHouse);
    if (table_.stage != Stage::Over) return (*this)(Close{});
    change().annul();
  }

  void operator()(AskForRematch /*intent*/) const {
    require(actor_.person && (table_.formerSeatOf(*actor_.person) || isOpenerAlone()), Code::OnlyPlayers);
    require(table_.stage == Stage::Over, Code::NotOver);
    if (table_.rematch.empty()) change().note(Kind::AskedForRematch);
  }

  void operator()(Tick /*intent*/) const {
    if (!table_.isOutOfTime(now_.uptime)) return;
    const int seat = game().player();
    change().note(Kind::RanOutOfTime, seat);
    change().giveUp(seat, Ending::OutOfTime);
  }

 private:
  TableChange& change() const { return change_ != nullptr ? *change_ : throw NoObjection(); }
  const Game& game() const { return table_.game(); }
  bool isSeated() const { return actor_.person && table_.seatOf(*actor_.person); }
  bool isAlone() const { return actor_.person && table_.companyOf(*actor_.person).empty(); }
  bool isOpener() const { return actor_.person && actor_.person == table_.opener; }
  bool isTournament() const { return table_.terms.origin == Origin::Tournament; }

  /// Whether the actor opened the table, and no other person has a seat or has given one up. In a game at
  /// home, seated friends are ignored, since the game belongs to the people at the keyboard.
  bool isOpenerAlone() const {
    const auto isOthers = [this](const TableSeat& seat) {
      return seat.person && seat.person != actor_.person;
    };
    return isOpener() && (actor_.person == kKeyboard || std::ranges::none_of(table_.seats, isOthers));
  }

  bool actsFor(int seat) const {
    return actor_.person ? table_.holds(*actor_.person, seat) : table_.isComputer(seat);
  }

  static void require(bool holds, Code otherwise) {
    if (!holds) throw TableRefusal{otherwise};
  }

  int requireSeat() const {
    require(isSeated(), Code::NoSeat);
    return *table_.seatOf(*actor_.person);
  }

  void requireUnfinished() const {
    require(table_.stage != Stage::Over, Code::GameOver);
    require(table_.stage != Stage::Closed, Code::TableClosed);
    require(!table_.isOutOfTime(now_.uptime), Code::OutOfTime);
  }

  void requireUnpaused() const {
    requireUnfinished();
    require(!table_.isPaused, Code::Paused);
  }

  void requireNoTournament() const { require(!isTournament(), Code::NotInTournament); }

  /// At a rated table, refuses a guest, a person's second seat, or a mix of people and bots. People and bots
  /// have separate rankings.
  void requireFitForRating(const Actor& newcomer, std::size_t seats = 1) const {
    if (!table_.terms.rated) return;
    std::vector<Actor> company(seats, newcomer);
    for (const TableSeat& seat : table_.seats) {
      if (seat.person) company.push_back({.person = seat.person, .isBot = seat.isBot});
    }
    if (const auto refusal = checkRatedCompany(company)) require(false, refusal->code);
  }

  int requireOpenSeat() const {
    const std::optional<int> open = table_.openSeat();
    require(open.has_value(), Code::Reserved);
    return *open;
  }

  void replaceGuest(int absent, const Invite& invite) const {
    require(isOpener() && absent >= 0 && absent < table_.seatCount() && table_.isAbsentGuest(absent),
            Code::NoAbsentGuest);
    const std::optional<PersonId> guest = table_.seats[absent].person;
    for (TableSeat& seat : change().table().seats) {
      if (seat.person == guest) std::tie(seat.person, seat.token) = std::pair(invite.person, invite.secret);
    }
  }

  /// Frees a seat before the game starts. If the last person leaves a table that a player opened, closes the
  /// table instead. That person keeps the seat, so that the table stays in their list of games.
  void standUp(int seat) const {
    const auto isTaken = [](const TableSeat& any) { return any.person.has_value(); };
    if (std::count_if(table_.seats.begin(), table_.seats.end(), isTaken) == 1 &&
        table_.terms.origin == Origin::Players)
      return change().end(Stage::Closed);
    actsFor(seat) ? change().note(Kind::StoodUp) : change().note(Kind::StoodUp, seat);
    change().vacate(seat);
    // In a rated game, take back the seat's moves, so that its next player is not rated on them.
    const auto& history = game().history();
    const auto first = std::find_if(history.begin(), history.end(),
                                    [seat](const Game::Ply& ply) { return ply.player == seat; });
    if (table_.terms.rated && first != history.end())
      change().takeBack(static_cast<int>(first - history.begin()));
  }

  void forfeit(int seat, Ending how) const {
    if (table_.stage == Stage::Waiting && !isTournament()) return standUp(seat);
    change().note(how == Ending::Abandoned ? Kind::Abandoned : Kind::Forfeited, seat);
    change().giveUp(seat, how);
  }

  int lastOwnTurn() const {
    for (int ply = game().plies() - 1; ply >= 0; --ply) {
      const Game::Ply& past = game().history()[ply];
      if (actsFor(past.player) && !past.move.isPass()) return ply;
    }
    throw TableRefusal{Code::NoMoveToUndo};
  }

  /// Sets the flag `agrees` on the actor's seats, and returns whether all the people have now agreed.
  bool consent(bool TableSeat::*agrees) const {
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      if (actsFor(seat)) change().table().seats[seat].*agrees = true;
    }
    const std::vector<int> others = table_.companyOf(*actor_.person);
    return std::all_of(others.begin(), others.end(), [&](int seat) { return table_.seats[seat].*agrees; });
  }

  void consentToUndo() const {
    if (!consent(&TableSeat::agreesToUndo)) return;
    const int plies = *table_.undoTo;
    if (plies < game().plies()) change().help({game().history()[plies].player});
    change().takeBack(plies);
  }

  const Table& table_;
  const Actor& actor_;
  Moment now_;
  TableChange* change_;
};

}  // namespace

TableOutcome act(Table& table, const Actor& actor, const Intent& intent, Moment now) {
  TableChange change(table, actor, now);
  try {
    std::visit(Referee(table, actor, now, &change), intent);
  } catch (const TableRefusal& refusal) {
    return {.refusal = refusal};
  }
  return {change.settle()};
}

std::optional<TableRefusal> objectionTo(const Table& table, const Actor& actor, const Intent& intent,
                                        Moment now) {
  try {
    std::visit(Referee(table, actor, now, nullptr), intent);
  } catch (const TableRefusal& refusal) {
    return refusal;
  } catch (const NoObjection&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace sternhalma::inline game
