#pragma once

#include "notation/rules_text.h"
#include "play/menu.h"
#include "play/menus/draft.h"

namespace sternhalma {

/// Chooses a game, its players and its house rules. It closes itself before it calls `onStart`.
class SetupPage : public Menu {
 public:
  SetupPage(Session& session, std::function<void(const Record&)> onStart);

 protected:
  std::string title() const override { return "New game"; }
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> items() override;
  std::optional<StarView> preview() const override;
  virtual MenuItem seatItem(int seat);

  const Draft& draft() const { return draft_; }
  Draft& draft() { return draft_; }

 private:
  void start();
  std::vector<MenuItem> tableItems();
  MenuItem ruleItem(const RuleKey& key);

  Draft draft_;
  std::function<void(const Record&)> onStart_;
};

}  // namespace sternhalma
