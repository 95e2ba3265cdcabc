#pragma once

#include "page/menu.h"
#include "play/hosted/visitor.h"

namespace sternhalma {

/// A player's nickname and keys.
class ProfilePage final : public Menu {
 public:
  ProfilePage(Session& session, Visitor& visitor) : Menu(session), visitor_(visitor) {}

 private:
  std::string title() const override { return "Profile"; }
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> items() override;
  void changeNickname(const std::string& name);

  Visitor& visitor_;
};

/// Makes a code that links another key to the visitor's player, and says how to use it.
std::vector<std::string> offerLink(Visitor& visitor);
/// The rated players, a line each, the strongest first.
std::vector<std::string> ratingLines(Lobby& lobby);

}  // namespace sternhalma
