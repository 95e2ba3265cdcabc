#pragma once

#include "page/menu.h"

namespace sternhalma {

class SettingsPage final : public Menu {
 public:
  using Menu::Menu;

 private:
  std::string title() const override { return "Settings"; }
  std::vector<Text> introduction() const override {
    return {{"A change takes effect at once, and is remembered."}};
  }
  std::vector<MenuItem> items() override;
  std::optional<StarView> preview() const override;
};

}  // namespace sternhalma
