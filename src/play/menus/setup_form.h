#pragma once

#include "notation/rules_text.h"
#include "play/menu.h"
#include "play/menus/draft.h"

namespace sternhalma {

/// The part of a page that chooses a game, its players and its house rules.
class SetupForm {
 public:
  /// Lets the page say more of a seat.
  using SeatFinisher = std::function<void(MenuItem&, int seat)>;

  explicit SetupForm(const UserData& userData) : draft_(userData) {}

  const Draft& draft() const { return draft_; }
  Draft& draft() { return draft_; }
  std::vector<Text> introduction() const;
  StarView preview() const;
  /// The page's own lines, and then the form's.
  std::vector<MenuItem> itemsAfter(std::vector<MenuItem> items, const SeatFinisher& finishSeat = {});

 private:
  std::vector<MenuItem> tableItems();
  MenuItem seatItem(int seat);
  MenuItem ruleItem(const RuleKey& key);

  Draft draft_;
};

}  // namespace sternhalma
