#pragma once

#include "play/menu.h"

namespace sternhalma {

/// The start screen. Its first line, which Enter alone chooses, always leads into a game.
class StartPage : public Menu {
 public:
  using Menu::Menu;

 protected:
  std::string title() const override { return "Sternhalma"; }
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> items() override;
  std::optional<StarView> preview() const override;

 private:
  std::optional<MenuItem> continueItem();
  void showRules();

  std::string trouble_;
  bool isFirstUse_ = false;
};

}  // namespace sternhalma
