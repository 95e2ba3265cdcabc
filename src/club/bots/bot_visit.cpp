#include "club/bots/bot_visit.h"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/os/signals.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "club/bots/bot_link.h"
#include "club/bots/bot_protocol.h"
#include "club/lobby/chat.h"
#include "club/lobby/people.h"
#include "club/lobby/shared_table.h"
#include "club/lobby/table_list.h"
#include "game/notation/rules_text.h"

namespace sternhalma::club {

using namespace store;

namespace {

void tellAuthor(const std::string& line) { writeAll(STDERR_FILENO, withoutControls(line) + '\n'); }

class BotVisit {
 public:
  BotVisit(Visitor& visitor, Milliseconds startTime)
      : visitor_(visitor),
        lobby_(visitor.lobby()),
        ticket_(connectBot(lobby_, visitor.person())),
        link_(
            STDIN_FILENO, STDOUT_FILENO, {signals_.fd(), visitor.fd()}, [this] { attend(); }, startTime) {}

  int run() {
    std::optional<BotFault> fault;
    try {
      play();
    } catch (const BotFault& error) {
      fault = error;
    } catch (const BotLinkLost&) {
      if (link_.wasLostToFlood()) fault = BotFault::flood();
    }
    if (!isBotsConnection(lobby_, bot().id, ticket_)) {
      tellAuthor("A newer connection plays for this bot now.");
      return kBotReplaced;
    }
    if (!fault) return kBotLinkLost;
    forfeit(*fault);
    return hasGreeted_ ? kBotFaulted : kBotNeverGreeted;
  }

 private:
  const Person& bot() const { return visitor_.person(); }

  [[noreturn]] void play() {
    constexpr std::chrono::seconds kBetweenChecks{2};
    visitor_.visit().refresh();
    link_.greet();
    if (link_.presets() && link_.presets()->empty()) refuseWith("bot-lists-no-preset");
    hasGreeted_ = true;
    tellAuthor(fmt::format("Connected as the bot {}. To play it: {}", bot().name,
                           visitor_.command("challenge " + bot().name)));
    while (true) {
      takeSeats();
      // Discard any output that was not asked for, so that it is not mistaken for the engine's next answer.
      link_.idle(Clock::now() + (nextMove() ? Milliseconds(0) : kBetweenChecks));
      if (const std::optional<GameId> table = nextMove()) moveAt(*table);
      if (!seats_.empty()) visitor_.ensureKeeper();
    }
  }

  void attend() {
    if (!signals_.take().empty()) throw BotLinkLost();
    if (visitor_.visit().doorbell().answer() == Ring::None) return;
    visitor_.visit().refresh();
    if (!isBotsConnection(lobby_, bot().id, ticket_)) throw BotLinkLost();
    if (hasGreeted_) takeSeats();
  }

  void takeSeats() {
    for (const Notice& notice : notices_.takeFor(bot().id)) {
      // The bot's author is not told of invitations, since the bot accepts them automatically.
      const bool isInvitation = notice.from && notice.table;
      if (!isInvitation) tellAuthor(toText(notice.message));
    }
    seats_ = seatsOfBot(lobby_, bot().id);
    std::erase_if(seats_, [this](const OwnSeat& seat) { return !takeSeat(seat); });
    std::erase_if(tables_, [this](auto& entry) {
      const auto isThere = [&](const OwnSeat& seat) { return seat.table == entry.first; };
      if (entry.first == asked_ || std::any_of(seats_.begin(), seats_.end(), isThere)) return false;
      tellEnd(entry.second);
      return true;
    });
    visitor_.visit().setDoing(seats_.empty() ? Activity::WaitingForGame : Activity::Playing);
  }

  /// Tries to seat the bot in `seat`, unless it sits there already. Returns whether the bot now has the seat.
  bool takeSeat(const OwnSeat& seat) {
    if (declined_.contains(seat.table)) return false;
    try {
      const auto [entry, isNew] = tables_.try_emplace(seat.table, lobby_, seat.table);
      SharedTable& table = entry->second;
      if (const std::optional<Message> reason = reasonNotToPlay(table.state().game().setup())) {
        seat.isReserved
            ? table.decline(bot(), *reason)
            : table.forfeit(table.state().seatOf(bot().id).value_or(-1), Ending::Resigned, reason);
        throw ClubRefusal(*reason);
      }
      if (seat.isReserved) table.join(bot());
      if (seat.isWaiting) table.checkClock();
      if (isNew) {
        tellAuthor(
            fmt::format("Table {}: {}; {}.", table.state().code, joined(table.state().names(), " v "),
                        toText(termsMessage(toText(table.state().game().rules()), table.state().terms))));
      }
      return true;
    } catch (const Refused& refusal) {
      tellAuthor(fmt::format("The seat at table {} was not taken: {}.", seat.code, refusal.what()));
    } catch (const DamagedData& damage) {
      tellAuthor(fmt::format("A table is left alone: {}.", damage.what()));
    }
    tables_.erase(seat.table);
    declined_.insert(seat.table);
    return false;
  }

  std::optional<Message> reasonNotToPlay(const Setup& setup) const {
    if (!link_.presets()) return std::nullopt;
    std::vector<std::string> names;
    for (const Preset preset : *link_.presets()) {
      if (setup.rules == Rules::of(preset) && setup.hasStandardStart()) return std::nullopt;
      names.push_back(nameOf(preset));
    }
    return messageOf("bot-plays-only", mentionOf(bot()), joined(names, ", "));
  }

  static void tellEnd(SharedTable table) {
    table.refresh();
    const Table& state = table.state();
    if (state.stage == Stage::Closed)
      tellAuthor(fmt::format("Table {} is closed, with no result.", state.code));
    if (state.stage != Stage::Over) return;
    tellAuthor(fmt::format("Table {}: {}. {}", state.code, verdictOf(state.game(), state.names()),
                           reasonForEnding(state.game(), state.names())));
  }

  std::optional<GameId> nextMove() const {
    const auto seat =
        std::find_if(seats_.begin(), seats_.end(), [](const OwnSeat& any) { return any.isToMove; });
    return seat == seats_.end() ? std::nullopt : std::optional(seat->table);
  }

  /// Returns how long the engine may think about its move at the table `asked`. This is the shortest time
  /// that any of the bot's games allows, since the bot's other clocks may run while the engine thinks.
  Milliseconds movetime(const Table& asked) const {
    const auto isPlaying = [](const OwnSeat& seat) { return !seat.isWaiting; };
    const int games = static_cast<int>(std::count_if(seats_.begin(), seats_.end(), isPlaying));
    Milliseconds least = Milliseconds::max();
    for (const auto& [id, shared] : tables_) {
      const Table& table = shared.state();
      const std::optional<int> seat = table.seatOf(bot().id);
      const bool hasMinutes = table.terms.clock && table.terms.clock->days == 0;
      if (seat && (&table == &asked || (hasMinutes && table.stage == Stage::Playing)))
        least = std::min(least, movetimeAt(table, *seat, lobby_.uptime(), games));
    }
    return least;
  }

  void moveAt(GameId id) {
    lastAsked_ = asked_ = id;
    SharedTable& table = tables_.at(id);
    link_.turnTo(table.state());
    table.refresh();
    const Table& state = table.state();
    if (state.stage == Stage::Playing && state.holds(bot().id, state.game().player())) {
      const Move move = link_.ask(state, lobby_.uptime(), movetime(state));
      try {
        table.submit(bot(), PlayMove{move});
      } catch (const Refused& refusal) {
        tellAuthor(fmt::format("Table {}: the move was not played: {}.", state.code, refusal.what()));
      }
    }
    asked_.reset();
  }

  Message announcementOf(const BotFault& fault) const {
    switch (fault.kind) {
      case BotFault::Kind::Crashed: return messageOf("engine-crashed", mentionOf(bot()));
      case BotFault::Kind::TimedOut: return messageOf("engine-timed-out", mentionOf(bot()));
      case BotFault::Kind::Flooded: return messageOf("engine-flooded", mentionOf(bot()));
      case BotFault::Kind::IllegalMove: break;
    }
    return messageOf("engine-illegal-move", mentionOf(bot()), fault.move);
  }

  /// Forfeits one game because the engine has failed. The game is the last one in which the engine was asked
  /// for a move, or else the first one in which the bot is to move.
  void forfeit(const BotFault& fault) {
    if (!hasGreeted_) seats_ = seatsOfBot(lobby_, bot().id);
    std::string cost;
    if (const std::optional<GameId> id = lastAsked_ ? lastAsked_ : nextMove()) {
      SharedTable table(lobby_, *id);
      const std::optional<int> seat = table.state().seatOf(bot().id);
      if (seat && isUnfinished(table.state().stage) && !table.state().game().standing().hasFinished(*seat)) {
        table.forfeit(*seat, Ending::Resigned, announcementOf(fault));
        cost = fmt::format("Table {} is forfeited. ", table.state().code);
      }
    }
    lobby_.log(fmt::format("dropped {}: its engine {}", logName(bot().id), fault.what()));
    tellAuthor(fmt::format("{}The engine {}.", cost, fault.what()));
  }

  Visitor& visitor_;
  Lobby& lobby_;
  SignalWatch signals_{SIGHUP, SIGTERM, SIGINT};
  std::string ticket_;
  BotLink link_;
  NoticeReader notices_{lobby_};
  bool hasGreeted_ = false;
  std::vector<OwnSeat> seats_;
  std::map<GameId, SharedTable> tables_;
  std::set<GameId> declined_;
  /// `asked_` is the table at which the engine is thinking now. `lastAsked_` keeps that table afterwards.
  std::optional<GameId> asked_, lastAsked_;
};

}  // namespace

int playAsBot(Visitor& visitor, Milliseconds startTime) {
  if (isatty(STDIN_FILENO) != 0)
    throw Refused(
        "`bot` is for a program, and would make this key a bot for good; run it without -t, or see "
        "`sternhalma bot --help`");
  return BotVisit(visitor, startTime).run();
}

}  // namespace sternhalma::club
