#pragma once

#include <set>

#include "coach/teach/strengths.h"
#include "game/notation/rules_text.h"
#include "game/table/table.h"
#include "home/menus/draft.h"
#include "terminal/page/menu.h"

namespace sternhalma::home {

/// Parses a player, such as "computer level 2.5", "level 2.5", "2.5", or a player as written in a record.
Player readTypedPlayer(const std::string& text);
/// Returns a computer for each of the levels 0.5, 1, 1.5 and so on, and for each of `levels`, weakest first.
std::vector<Player> computersOnOffer(std::set<Level> levels);
/// Returns a menu item for picking one of the `offered` players. `present` is selected at first.
terminal::MenuItem playerItem(std::string label, std::string description, const std::vector<Player>& offered,
                              const Player& present, const std::function<void(const Player&)>& set);

terminal::MenuItem yesOrNoItem(std::string label, std::string description, bool present,
                               const std::function<void(bool)>& set);
/// Adds `group` to a menu, with a gap before it.
void appendGroup(std::vector<terminal::MenuItem>& items, std::vector<terminal::MenuItem> group);

/// Returns a menu item for picking a game, by its title or its short name.
terminal::MenuItem gameItem(Preset present, const std::function<void(Preset)>& set);

/// The menu items with which a user chooses a game, its players and its house rules.
class SetupForm {
 public:
  /// A callback with which the page can change the menu item of a seat.
  using SeatFinisher = std::function<void(terminal::MenuItem&, int seat)>;

  /// Levels and handicaps are suggested from the results of `owner`, which is `kKeyboard` or a visitor's ID.
  SetupForm(terminal::Session& session, PersonId owner);

  const Draft& draft() const { return draft_; }
  Draft& draft() { return draft_; }
  std::vector<terminal::Text> introduction() const;
  terminal::StarView preview() const;
  /// Returns the form's menu items in order: `start`, the game, the players, `terms` and "House rules".
  std::vector<terminal::MenuItem> items(terminal::MenuItem start, std::vector<terminal::MenuItem> terms = {},
                                        const SeatFinisher& finishSeat = {});
  /// Returns the items of the "House rules" menu. An item with an unusual value has `Tone::Good`.
  std::vector<terminal::MenuItem> houseRules();

 private:
  std::vector<terminal::MenuItem> tableItems();
  terminal::MenuItem seatItem(int seat);
  std::string describeSeat(int seat) const;
  terminal::MenuItem houseRulesItem();

  terminal::Session& session_;
  bool takesNames_;  ///< False on a host, where a seat is named after whoever takes it.
  Draft draft_;
  coach::Strengths strengths_;
};

}  // namespace sternhalma::home
