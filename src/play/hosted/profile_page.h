#pragma once

#include "play/hosted/live_menu.h"

namespace sternhalma {

/// A player's nickname and keys.
class ProfilePage : public LiveMenu {
 public:
  using LiveMenu::LiveMenu;

 protected:
  std::string title() const override { return "Profile"; }
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> liveItems() override;

 private:
  void changeNickname(const std::string& name);
};

/// Makes a code that links another key to the visitor's player, and says how to use it.
std::vector<std::string> offerLink(Visitor& visitor);
/// The rated players, a line each, the strongest first.
std::vector<std::string> ratingLines(Lobby& lobby);

}  // namespace sternhalma
