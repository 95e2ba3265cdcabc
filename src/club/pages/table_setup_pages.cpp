// The forms "Open a table", which sets up a new table, and "Find a game", which seeks a matching table.

#include <algorithm>

#include "base/text/words.h"
#include "club/pages/pages.h"
#include "club/pages/visitor.h"
#include "club/tournaments/tournament_text.h"
#include "game/notation/rules_text.h"
#include "game/table/table.h"
#include "game/table/table_plan.h"
#include "home/menus/setup_form.h"
#include "terminal/page/menu.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

MenuItem ratedItem(Terms& terms) {
  return home::yesOrNoItem(
      tr("Rated"),
      tr("A rated game counts for the ranking, and has no undo or hints. Guests cannot play one."),
      terms.rated, [&terms](bool isRated) { terms.rated = isRated; });
}

MenuItem clockItemOf(Terms& terms) {
  return clockItem(withClockIfRated(terms).clock,
                   [&terms](std::optional<TimeControl> clock) { terms.clock = clock; });
}

/// Asks which game the visitor wants, and finds a table for that game.
class SeekPage final : public Menu {
 public:
  SeekPage(Session& session, Visitor& visitor) : Menu(session), visitor_(visitor) {}

 private:
  std::string title() const override { return tr("Find a game"); }
  std::vector<Text> introduction() const override {
    return {{tr("You join somebody who wants the same game, or wait until somebody comes.")}};
  }

  std::vector<MenuItem> items() override {
    constexpr int kFewest = 2;
    return {{tr(Phrase("verb", "Start")), tr("Looks for a table."), [this] { seek(); }},
            home::gameItem(preset_, [this](Preset preset) { preset_ = preset; }),
            pickItem(tr("Players"), tr("How many people play."), {"2", "3", "4", "5", "6"},
                     players_ - kFewest, [this](int index) { players_ = index + kFewest; }),
            clockItemOf(terms_),
            ratedItem(terms_)};
  }

  void seek() {
    const GameId id = visitor_.seekTable(
        {.setup = settle({.rules = Rules::of(preset_), .players = players_}), .terms = terms_});
    openTablePage(session(), visitor_, id);
  }

  Visitor& visitor_;
  Preset preset_ = Preset::Classic;
  int players_ = 2;
  Terms terms_;
};

/// The form for a new hosted table: the game, who takes each seat, and the table's terms.
class TableSetupPage final : public Menu {
 public:
  /// With an `invitee`, the form starts as a game for two, with one seat reserved for the invitee.
  TableSetupPage(Session& session, Visitor& visitor, const std::optional<Person>& invitee)
      : Menu(session), visitor_(visitor), form_(session, visitor.person().id), terms_{.listed = !invitee} {
    if (invitee) form_.draft().setPlayerCount(2);
    // Make every seat human if there is an invitee, or if this is the visitor's first table, which is most
    // likely for a friend. Otherwise keep the players that the form remembers.
    if (!invitee && !session.userData().get("opened-a-table").empty()) return;
    for (int seat = 0; seat < form_.draft().playerCount(); ++seat)
      form_.draft().setPlayer(seat, Player::human());
    if (invitee) invitees_.emplace(1 - ownSeat().value_or(0), *invitee);
  }

 private:
  std::string title() const override { return tr("Open a table"); }
  std::vector<Text> introduction() const override { return form_.introduction(); }
  std::optional<StarView> preview() const override { return form_.preview(); }

  std::vector<MenuItem> items() override {
    MenuItem listed =
        pickItem(tr("Listed"), tr("Anybody can join a table that the lobby shows. Any other needs its code."),
                 {tr("no"), tr("yes, in the lobby")}, terms_.listed ? 1 : 0,
                 [this](int index) { terms_.listed = index == 1; });
    return form_.items({tr(Phrase("verb", "Start")),
                        tr("Opens the table, and shows the command that joins it."), [this] { openIt(); }},
                       {clockItemOf(terms_), ratedItem(terms_), std::move(listed)},
                       [this](MenuItem& item, int seat) { finishSeat(item, seat); });
  }

  std::optional<int> ownSeat() const {
    const auto isOpen = [this](int seat) {
      return form_.draft().players()[seat].isHuman() && !invitees_.contains(seat);
    };
    if (const std::optional<int> owner = form_.draft().seats().ownerOf(form_.draft().colour());
        owner && isOpen(*owner))
      return owner;
    for (int seat = 0; seat < form_.draft().playerCount(); ++seat) {
      if (isOpen(seat)) return seat;
    }
    return std::nullopt;
  }

  void finishSeat(MenuItem& item, int seat) {
    item.pick = [this, seat, pick = item.pick](int index) {
      invitees_.erase(seat);
      pick(index);
    };
    item.edit = [this, seat, edit = item.edit](const std::string& text) {
      if (plainForm(text).starts_with('@')) {
        invitees_.insert_or_assign(seat,
                                   playerNamed(visitor_.lobby(), std::string(*partedAt(text, '@').after)));
        return form_.draft().setPlayer(seat, Player::human());
      }
      edit(text);
      invitees_.erase(seat);
    };
    if (!form_.draft().players()[seat].isHuman()) return;
    if (const auto invitee = invitees_.find(seat); invitee != invitees_.end()) {
      item.value = '@' + invitee->second.name;
      item.description = invitee->second.id == visitor_.person().id
                             ? tr("You take this seat too.")
                             : tr("This seat is kept for them, and they are invited.");
      return;
    }
    item.value = ownSeat() == seat ? tr("you") : tr("a friend");
    item.description = ownSeat() == seat
                           ? tr("You take this seat.")
                           : tr("This seat waits for somebody to join. Type @NAME to invite that player.");
  }

  void openIt() {
    TablePlan plan{form_.draft().setup(), form_.draft().players(), terms_, ownSeat()};
    plan.reservations.resize(plan.players.size());
    for (const auto& [seat, invitee] : invitees_) {
      if (seat < std::ssize(plan.players)) plan.reservations[seat] = invitee.id;
    }
    const GameId id = visitor_.openTable(plan);
    form_.draft().remember(session().userData());
    session().userData().set("opened-a-table", "yes");
    openTablePage(session(), visitor_, id);
  }

  Visitor& visitor_;
  home::SetupForm form_;
  Terms terms_;
  std::map<int, Person> invitees_;  ///< The invited person for each reserved seat.
};

}  // namespace

MenuItem clockItem(const std::optional<TimeControl>& clock,
                   const std::function<void(std::optional<TimeControl>)>& set, bool offersNone) {
  const std::string description =
      !clock
          ? tr("Nobody's time runs out. For a clock of your own, type minutes plus seconds a move, as in 15+10.")
      : clock->days > 0
          ? trn("Whoever takes more than a day for a move loses.",
                "Whoever takes more than {count} days for a move loses.", clock->days)
          : sentences(
                {trn("Each player has {count} minute.", "Each player has {count} minutes.", clock->minutes),
                 trn("Each move adds {count} second.", "Each move adds {count} seconds.", clock->seconds),
                 tr("Running out loses.")});
  std::vector<std::string> clocks{"5+3", "10+5", "20+10", "1d", "2d", "3d", "7d"};
  if (offersNone) clocks.insert(clocks.begin(), "none");
  MenuItem item =
      pickOrTypeItem(tr("Clock"), description, std::move(clocks), clock ? toText(*clock) : "none",
                     [set](const std::string& text) {
                       set(foldedWord(text) == "none" ? std::nullopt : std::optional(readTimeControl(text)));
                     });
  item.value = clock ? clockInWords(*clock) : tr(Phrase("clock", "none"));
  return item;
}

void openTableSetup(Session& session, Visitor& visitor, const std::optional<Person>& invitee) {
  session.open<TableSetupPage>(visitor, invitee);
}

void openSeekPage(Session& session, Visitor& visitor) { session.open<SeekPage>(visitor); }

GameStarter hostedStarter(Session& session, Visitor& visitor) {
  return [&session, &visitor](const Record& record) {
    const Game& game = record.game;
    const TablePlan plan{{game.rules(), game.seats(), game.position()}, record.players};
    openTablePage(session, visitor, visitor.openTable(plan), {.keepsPages = true});
  };
}

}  // namespace sternhalma::club
