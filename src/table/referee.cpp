#include "table/referee.h"

#include <algorithm>
#include <climits>

namespace sternhalma {
namespace {

/// Has a function for each intent. Each makes all its checks before it changes anything.
class Referee {
 public:
  using Code = TableRefusal::Code;
  using Kind = TableEvent::Kind;

  Referee(Table& table, const Actor& actor, Moment now)
      : table_(table), actor_(actor), date_(now.date), now_(now.uptime) {}

  void operator()(const Sit& sit) {
    require(actor_.person.has_value(), Code::NoSeat);
    if (table_.formerSeatOf(*actor_.person)) return;
    require(isUnfinished(table_.stage), Code::Finished);
    require(table_.freeSeats() > 0, Code::Full);
    occupy(seatOnOffer(sit.preferred), sit.token);
    withdrawUndo();
    note(Kind::SatDown);
  }

  void operator()(const Reclaim& reclaim) {
    const std::optional<int> seat = table_.seatWithToken(reclaim.token);
    require(seat && actor_.person, Code::WrongToken);
    if (table_.seats[*seat].person == actor_.person) return;
    require(!table_.formerSeatOf(*actor_.person), Code::SeatedAlready);
    occupy(*seat, reclaim.token);
    withdrawUndo();
    note(Kind::Reclaimed);
  }

  void operator()(const PlayMove& intent) {
    if (actor_.person) requireSeat();
    requireUnfinished();
    require(actsFor(game().player()), Code::NotYourTurn);
    require(game().plies() < kMostRecordedMoves, Code::TooManyMoves);
    Move move = intent.move;
    if (const auto refusal = game().check(move)) throw TableRefusal{Code::IllegalMove, refusal};
    play(move);
  }

  void operator()(const Resign& resign) {
    require(resign.seat >= 0 && resign.seat < table_.seatCount() && actsFor(resign.seat), Code::NoSeat);
    requireUnfinished();
    if (table_.stage == Stage::Waiting && actor_.person) return standUp(resign.seat);
    require(table_.seatCount() > 1, Code::NobodyToResignTo);
    require(!game().standing().hasFinished(resign.seat), Code::AlreadyFinished);
    note(Kind::Resigned);
    giveUp(resign.seat, Ending::Resigned, resign.level);
  }

  void operator()(const Reseat& reseat) {
    require(isOpenerAlone() && !table_.terms.clock && table_.freeSeats() == 0, Code::NotAlone);
    require(reseat.seat >= 0 && reseat.seat < table_.seatCount(), Code::NoSuchSeat);
    require(table_.stage != Stage::Closed, Code::TableClosed);
    record(Reseated{reseat.seat, reseat.player});
    table_.seats[reseat.seat] = {};
    if (reseat.player.isHuman()) occupy(reseat.seat, "");
    note(Kind::Reseated);
  }

  void operator()(AskToUndo /*intent*/) {
    requireSeat();
    require(!table_.terms.rated, Code::RatedNoUndo);
    // Somebody who is alone may think better of the end too, unless their clock decided it.
    if (table_.stage != Stage::Over || !isAlone() || game().ending() == Ending::OutOfTime)
      requireUnfinished();
    require(!table_.undoTo, Code::UndoPending);
    table_.undoTo = game().resigned() ? game().plies() : lastOwnTurn();
    if (!isAlone()) note(Kind::AskedToUndo);
    consentToUndo();
  }

  void operator()(const AgreeToUndo& agreement) {
    const int seat = requireSeat();
    require(table_.undoTo == agreement.plies, Code::NoUndoPending);
    requireUnfinished();
    require(!table_.seats[seat].agreesToUndo, Code::AgreedAlready);
    note(Kind::AgreedToUndo);
    consentToUndo();
  }

  void operator()(RefuseUndo /*intent*/) {
    requireSeat();
    require(table_.undoTo.has_value(), Code::NoUndoPending);
    withdrawUndo();
    note(Kind::RefusedUndo);
  }

  void operator()(Redo /*intent*/) {
    requireSeat();
    require(isAlone() && !table_.terms.rated, Code::NotAlone);
    requireUnfinished();
    const MoveTree& tree = table_.journal.tree();
    const auto goesOn = [&] { return game().plies() < tree.lineLength() && !game().isOver(); };
    require(goesOn(), Code::NoMoveToRedo);
    do {
      play(Move(tree.moveTo(tree.nodeAt(game().plies() + 1))));
    } while (goesOn() && (!actsFor(game().player()) || game().mustPass()));
  }

  void operator()(PlayOn /*intent*/) {
    require(isAlone() && !table_.terms.rated && (isSeated() || isOpenerAlone()), Code::NotAlone);
    require(table_.stage != Stage::Closed, Code::TableClosed);
    require(game().canPlayOn(), Code::NoPlacesLeft);
    record(PlayedOn{});
    note(Kind::PlayedOn);
  }

  void operator()(TakeHint /*intent*/) {
    require(!table_.terms.rated, Code::RatedNoHints);
    requireSeat();
    requireUnfinished();
    require(actsFor(game().player()), Code::NotYourTurn);
    if (!isAlone()) note(Kind::TookHint);
  }

  void operator()(Chat /*intent*/) const {
    require(!table_.terms.rated || table_.stage != Stage::Playing || isSeated(), Code::RatedNoKibitzing);
  }

  void operator()(AskForRematch /*intent*/) {
    require(actor_.person && (table_.formerSeatOf(*actor_.person) || isOpenerAlone()), Code::OnlyPlayers);
    require(table_.stage == Stage::Over, Code::NotOver);
    if (table_.rematch.empty()) note(Kind::AskedForRematch);
  }

  void operator()(Close /*intent*/) {
    require(!actor_.person || isOpenerAlone() || (isSeated() && table_.seatCount() == 1), Code::NotAlone);
    require(isUnfinished(table_.stage), table_.stage == Stage::Over ? Code::GameOver : Code::TableClosed);
    note(Kind::CalledOff);
    end(Stage::Closed);
  }

  void operator()(Tick /*intent*/) {
    if (!table_.isOutOfTime(now_)) return;
    const int seat = game().player();
    events_.push_back({Kind::RanOutOfTime, table_.names()[seat]});
    giveUp(seat, Ending::OutOfTime);
  }

  /// Passes for whoever has no move, and brings the stage up to date.
  void settle() {
    if (table_.stage == Stage::Closed) return;
    while (game().mustPass() && !table_.isDeadlocked() && !isExhausted() &&
           game().plies() < kMostRecordedMoves) {
      record(Moved{});
      events_.push_back({Kind::Moved});
    }
    const bool isFull = table_.freeSeats() == 0;
    if (game().isOver()) {
      if (table_.stage != Stage::Over) end(isFull ? Stage::Over : Stage::Closed);
    } else if (isExhausted()) {
      end(Stage::Closed);
    } else if (isFull && table_.stage != Stage::Playing && table_.awaitedPeople().empty()) {
      if (table_.stage == Stage::Waiting) events_.push_back({Kind::Started});
      table_.stage = Stage::Playing;
      table_.turnStarted = now_;
    }
  }

  std::vector<TableEvent> takeEvents() { return std::move(events_); }

 private:
  const Game& game() const { return table_.game(); }
  bool isSeated() const { return actor_.person && table_.seatOf(*actor_.person); }
  bool isAlone() const { return actor_.person && table_.companyOf(*actor_.person).empty(); }
  bool isExhausted() const {
    return table_.journal.eventCount() >= table_.terms.mostEvents.value_or(INT_MAX);
  }

  /// Whether the actor opened the table, and nobody else has a stake in it.
  bool isOpenerAlone() const {
    const auto isOthers = [this](const TableSeat& seat) {
      return seat.person && seat.person != actor_.person;
    };
    return actor_.person && actor_.person == table_.opener &&
           std::none_of(table_.seats.begin(), table_.seats.end(), isOthers);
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
    require(!table_.isOutOfTime(now_), Code::OutOfTime);
  }

  void note(Kind kind) { events_.push_back({kind, actor_.name, actor_.person}); }
  void record(Event::What what) { table_.journal.apply({std::move(what), date_}); }

  int seatOnOffer(std::optional<int> preferred) const {
    std::optional<int> open;
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      if (table_.kindOf(seat) == SeatKind::Reserved && table_.seats[seat].reservedFor == actor_.person)
        return seat;
      if (table_.kindOf(seat) == SeatKind::Open && (!open || seat == preferred)) open = seat;
    }
    require(open.has_value(), Code::Reserved);
    return *open;
  }

  void occupy(int number, const std::string& token) {
    require(!table_.terms.rated || !actor_.isGuest, Code::RatedNeedsKey);
    require(!table_.terms.rated || !actor_.isBot, Code::RatedNeedsPeople);
    TableSeat& seat = table_.seats[number];
    seat.person = actor_.person;
    seat.name = actor_.name;
    seat.isBot = actor_.isBot;
    seat.isAway = false;
    seat.rating = actor_.rating;
    seat.token = actor_.isGuest ? token : "";
    seat.reservedFor.reset();
  }

  /// The last to leave keeps their seat, so that the closed table stays among their games.
  void standUp(int seat) {
    const auto isTaken = [](const TableSeat& any) { return any.person.has_value(); };
    if (std::count_if(table_.seats.begin(), table_.seats.end(), isTaken) == 1) return end(Stage::Closed);
    table_.seats[seat] = {.timeLeft = table_.seats[seat].timeLeft};
    withdrawUndo();
    note(Kind::StoodUp);
  }

  /// Charges the player to move for their turn so far.
  void stopClock() {
    table_.seats[game().player()].timeLeft = table_.timeLeft(game().player(), now_);
    table_.turnStarted = now_;
  }

  void play(const Move& move) {
    TableSeat& mover = table_.seats[game().player()];
    const bool hasClock = table_.terms.clock && !table_.isComputer(game().player());
    const std::optional<Milliseconds> before = hasClock ? std::optional(mover.timeLeft) : std::nullopt;
    const bool timed = table_.isClockRunning();
    stopClock();
    record(Moved{move, before});
    if (timed) mover.timeLeft = table_.terms.clock->afterMove(mover.timeLeft);
    withdrawUndo();
    note(Kind::Moved);
  }

  bool hasEverybodyMoved() const {
    std::vector<bool> moved(table_.seats.size());
    for (const Game::Ply& ply : game().history()) moved[ply.player] = true;
    return std::find(moved.begin(), moved.end(), false) == moved.end();
  }

  void giveUp(int seat, Ending how, std::optional<Level> level = {}) {
    if (table_.terms.rated && !hasEverybodyMoved()) {
      events_.push_back({Kind::Aborted});
      return end(Stage::Closed);
    }
    if (seat == game().player() || table_.seatCount() == 2) stopClock();
    withdrawUndo();
    const auto hasGivenUp = [](const TableSeat& other) { return other.givenUp > 0; };
    if (!table_.isComputer(seat))
      table_.seats[seat].givenUp =
          1 + static_cast<int>(std::count_if(table_.seats.begin(), table_.seats.end(), hasGivenUp));
    if (table_.seatCount() == 1) return end(Stage::Closed);
    if (table_.seatCount() == 2) return record(Resigned{seat, how});
    if (!level) level = levelOfComputers(table_.journal.players(), seat);
    record(Reseated{seat, Player::computer(level.value_or(kUsualLevel))});
  }

  int lastOwnTurn() const {
    for (int ply = game().plies() - 1; ply >= 0; --ply) {
      const Game::Ply& past = game().history()[ply];
      if (actsFor(past.player) && !past.move.isPass()) return ply;
    }
    throw TableRefusal{Code::NoMoveToUndo};
  }

  void consentToUndo() {
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      if (actsFor(seat)) table_.seats[seat].agreesToUndo = true;
    }
    const std::vector<int> others = table_.companyOf(*actor_.person);
    if (std::all_of(others.begin(), others.end(),
                    [this](int seat) { return table_.seats[seat].agreesToUndo; }))
      takeBack(*table_.undoTo);
  }

  /// The clocks go back with the pieces.
  void takeBack(int plies) {
    const MoveTree& tree = table_.journal.tree();
    for (int ply = game().plies(); table_.terms.clock && ply > plies; --ply) {
      const Game::Ply& past = game().history()[ply - 1];
      Milliseconds& left = table_.seats[past.player].timeLeft;
      if (const auto* reading = tree.find<ClockReading>(tree.nodeAt(ply))) {
        left = reading->left;
      } else if (!past.move.isPass() && !table_.isComputer(past.player)) {
        left = table_.terms.clock->beforeMove(left);  // Release 1.0 stored no readings.
      }
    }
    if (const auto seat = game().resigned()) table_.seats[*seat].givenUp = 0;
    table_.turnStarted = now_;
    record(TookBack{plies});
    withdrawUndo();
    note(Kind::TookBack);
  }

  void withdrawUndo() {
    table_.undoTo.reset();
    for (TableSeat& seat : table_.seats) seat.agreesToUndo = false;
  }

  /// Every game ends here, however it ends. Only one that is Over has a result.
  void end(Stage stage) {
    if (!game().isOver()) stopClock();
    withdrawUndo();
    table_.stage = stage;
    note(stage == Stage::Over ? Kind::Ended : Kind::Closed);
    if (stage == Stage::Over && table_.terms.rated) rate();
  }

  void rate() {
    std::vector<Rating> before;
    before.reserve(table_.seats.size());
    for (const TableSeat& seat : table_.seats) before.push_back(seat.rating);
    const std::vector<Rating> after = ratingsAfter(before, table_.placesOfPeople());
    for (int seat = 0; seat < table_.seatCount(); ++seat) {
      table_.seats[seat].rating = after[seat];
      table_.seats[seat].ratingChange = after[seat].mean - before[seat].mean;
    }
  }

  Table& table_;
  const Actor& actor_;
  WallTime date_;
  Uptime now_;
  std::vector<TableEvent> events_;
};

}  // namespace

TableOutcome act(Table& table, const Actor& actor, const Intent& intent, Moment now) {
  Referee referee(table, actor, now);
  try {
    std::visit(referee, intent);
  } catch (const TableRefusal& refusal) {
    return {.refusal = refusal};
  }
  referee.settle();
  return {referee.takeEvents()};
}

}  // namespace sternhalma
