#include "game/table/table.h"

#include <algorithm>
#include <functional>

#include "base/text/language.h"
#include "base/text/nicknames.h"
#include "base/text/ranges.h"
#include "game/notation/record.h"
#include "game/table/codes.h"

namespace sternhalma::inline game {
namespace {

/// The name of each `Stage`, in the enum's order.
constexpr std::array<std::string_view, 4> kStageNames{"waiting", "playing", "over", "closed"};

Player withNickname(Player player, const TableSeat& seat) {
  if (player.isHuman() && seat.person && !seat.name.empty()) player.name = seat.name;
  return player;
}

/// Whether the game counts as live, so that `AbsenceLimits::live` applies to the player in seat `absent`.
/// Every game with a clock is live. A game with no clock is live if it is unrated, at least two other people
/// play in it, and all the other people are present.
bool isAtOneSitting(const Table& table, int absent) {
  if (table.terms.clock) return true;
  std::vector<PersonId> waiting;
  for (const int seat : table.companyOf(*table.seats[absent].person)) {
    if (table.seats[seat].isAway) return false;
    waiting.push_back(*table.seats[seat].person);
  }
  return !table.terms.rated && std::ranges::adjacent_find(waiting, std::not_equal_to()) != waiting.end();
}

Milliseconds timeAwaited(const Table& table, Moment now) {
  // Measure the wait by the game's clock if it is running, since that clock does not count server outages.
  if (table.isClockRunning()) return Milliseconds(now.uptime - table.turnStarted);
  const std::vector<Event>& events = table.journal.events();
  return table.stage == Stage::Playing && !events.empty() ? Milliseconds(now.date - events.back().time)
                                                          : Milliseconds::max();
}

}  // namespace

std::string_view nameOf(Stage stage) { return kStageNames[static_cast<int>(stage)]; }

Stage stageNamed(std::string_view name) {
  return static_cast<Stage>(std::find(kStageNames.begin(), kStageNames.end() - 1, name) -
                            kStageNames.begin());
}

Record Table::record() const {
  Record named = journal.record();
  for (int seat = 0; seat < seatCount(); ++seat)
    named.players[seat] = withNickname(named.players[seat], seats[seat]);
  for (Handover& handover : named.handovers)
    handover.from = withNickname(handover.from, seats[handover.seat]);
  if (code.empty()) return named;
  setTag(named, "Table", code);
  setTag(named, "Clock", terms.clock ? toText(*terms.clock) : "none");
  setTag(named, "Rated", terms.rated ? "yes" : "no");
  if (isAnnulled()) setTag(named, "Annulled", "yes");
  return named;
}

std::vector<Player> Table::players() const {
  std::vector<Player> named = journal.players();
  for (int seat = 0; seat < seatCount(); ++seat) {
    named[seat] = withNickname(named[seat], seats[seat]);
    named[seat].isFriend = code.empty() && !seats[seat].token.empty() && !isComputer(seat);
  }
  return named;
}

Names Table::names() const {
  Names names = playerNames(game().seats(), players());
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (isFree(seat))
      // Translators: A note in brackets after a name: this player is invited, and has not come yet.
      names[seat] =
          seats[seat].name.empty() ? tr("Empty seat") : nameWithNote(seats[seat].name, tr("invited"));
    if (game().isOver() && game().hasGivenUp(seat) && !seats[seat].name.empty())
      names[seat] = shownName(seats[seat].name);
  }
  return names;
}

SeatKind Table::kindOf(int seat) const {
  if (isComputer(seat)) return SeatKind::Computer;
  if (seats[seat].person) return seats[seat].isBot ? SeatKind::Bot : SeatKind::Human;
  return seats[seat].reservedFor ? SeatKind::Reserved : SeatKind::Open;
}

std::optional<int> Table::openSeat(std::optional<int> preferred) const {
  std::optional<int> open;
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (kindOf(seat) == SeatKind::Open && (!open || seat == preferred)) open = seat;
  }
  return open;
}

int Table::freeSeats() const {
  int count = 0;
  for (int seat = 0; seat < seatCount(); ++seat) count += isFree(seat) ? 1 : 0;
  return count;
}

std::optional<int> Table::seatOf(PersonId person) const {
  return firstIndexWhere(seatCount(), [&](int seat) { return holds(person, seat); });
}

std::optional<int> Table::formerSeatOf(PersonId person) const {
  return firstIndexWhere(seatCount(), [&](int seat) { return seats[seat].person == person; });
}

std::optional<int> Table::seatWithToken(std::string_view token) const {
  return firstIndexWhere(seatCount(),
                         [&](int seat) { return !token.empty() && isSameToken(seats[seat].token, token); });
}

std::vector<int> Table::seatsReservedFor(PersonId person) const {
  return indicesWhere(seatCount(),
                      [&](int seat) { return isFree(seat) && seats[seat].reservedFor == person; });
}

bool Table::isAbsentGuest(int seat) const {
  return kindOf(seat) == SeatKind::Human && seats[seat].isAway && !seats[seat].token.empty();
}

bool Table::hasBot() const {
  return firstIndexWhere(seatCount(), [this](int seat) { return kindOf(seat) == SeatKind::Bot; }).has_value();
}

bool Table::hasMoved(int seat) const {
  return std::ranges::find(game().history(), seat, &Game::Ply::player) != game().history().end();
}

bool Table::hasEverybodyMoved() const {
  return !firstIndexWhere(seatCount(), [this](int seat) { return isInPlay(seat) && !hasMoved(seat); });
}

bool Table::isTieOffered() const { return std::ranges::any_of(seats, &TableSeat::offersTie); }

bool Table::isPauseRequested() const { return std::ranges::any_of(seats, &TableSeat::wantsPause); }

std::vector<int> Table::companyOf(PersonId person) const {
  return indicesWhere(seatCount(),
                      [&](int seat) { return kindOf(seat) == SeatKind::Human && !holds(person, seat); });
}

bool Table::isDeadlocked() const {
  const auto& history = game().history();
  return stallLimit(game().rules(), game().seats()) == 0 && game().plies() >= seatCount() &&
         std::all_of(history.end() - seatCount(), history.end(),
                     [](const Game::Ply& ply) { return ply.move.isPass(); });
}

bool Table::isGivenUpByComputer() const {
  return seatCount() == 1 && isComputer(0) && game().standing().idleMoves() >= kMostIdleSolitaireMoves;
}

bool Table::awaitsComputer() const {
  return isUnfinished(stage) && !isPaused && isComputer(game().player()) && !isDeadlocked() &&
         !isGivenUpByComputer();
}

Names Table::awaitedPeople() const {
  if (stage != Stage::Waiting || !terms.clock || terms.clock->days > 0) return {};
  Names away;
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (seats[seat].isAway && !isComputer(seat)) away.push_back(shownName(seats[seat].name));
  }
  return away;
}

bool Table::isClockRunning() const {
  return terms.clock && stage == Stage::Playing && !isPaused && !isComputer(game().player()) &&
         !isDeadlocked();
}

Milliseconds Table::timeLeft(int seat, Uptime now) const {
  const bool running = isClockRunning() && seat == game().player();
  const Milliseconds used(running ? std::max<Uptime>(now - turnStarted, 0) : 0);
  return std::max(seats[seat].timeLeft - used, Milliseconds(0));
}

bool Table::isOutOfTime(Uptime now) const {
  return isClockRunning() && timeLeft(game().player(), now) == Milliseconds(0);
}

std::optional<Uptime> Table::due() const {
  if (awaitsComputer()) return 0;
  if (isClockRunning()) return turnStarted + seats[game().player()].timeLeft.count();
  return std::nullopt;
}

Table homeTable(Journal journal, const std::map<int, std::string>& secrets) {
  Table table{.journal = std::move(journal), .opener = kKeyboard};
  for (const Player& player : table.journal.players())
    table.seats.push_back({.person = player.isHuman() ? std::optional(kKeyboard) : std::nullopt});
  for (const auto& [seat, secret] : secrets) {
    if (seat >= 0 && seat < table.seatCount())
      table.seats[seat] = {.person = friendIn(seat), .token = secret};
  }
  table.stage = table.game().isOver() ? Stage::Over : Stage::Playing;
  return table;
}

std::optional<Milliseconds> graceLeft(const Table& table, int seat, PersonId claimant,
                                      const AbsenceLimits& limits, Moment now) {
  constexpr Milliseconds kMostAfterRestart = std::chrono::hours(12);
  const TableSeat& absent = table.seats[seat];
  const bool holdsUp = table.stage == Stage::Playing
                           ? seat == table.game().player()
                           : table.freeSeats() == 0 && table.seatCount() > 2 && table.stage == Stage::Waiting;
  if (!holdsUp || !absent.isAway || table.isComputer(seat) || absent.person == claimant ||
      (table.terms.clock && table.terms.clock->days > 0))
    return std::nullopt;
  const Milliseconds limit = isAtOneSitting(table, seat) ? limits.live : limits.untimed;
  const Milliseconds away = std::min(timeAwaited(table, now), Milliseconds(now.date - absent.lastThere));
  return std::max({limit - away, std::min(limit, kMostAfterRestart) - limits.served, Milliseconds(0)});
}

}  // namespace sternhalma::inline game
