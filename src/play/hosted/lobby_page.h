#pragma once

#include "play/hosted/tables_page.h"

namespace sternhalma {

/// Where a visitor arrives: their own games, what can be done here, and other people's tables.
class LobbyPage final : public Menu {
 public:
  LobbyPage(Session& session, Visitor& visitor) : Menu(session), visitor_(visitor) {}

 private:
  std::string title() const override { return "Sternhalma - lobby"; }
  std::vector<Text> introduction() const override { return introduction_; }
  std::vector<MenuItem> items() override;
  int revision() const override { return visitor_.hallNews(); }
  void onOpen() override { visitor_.goTo(std::nullopt); }
  bool takeLine(const std::string& line) override;
  void addOwnCommands(Commands& commands) override;

  std::vector<Text> greeting() const;
  std::vector<MenuItem> mainItems();
  void openList(TablesPage::Purpose purpose, const std::string& code = "");
  void showRatings();

  Visitor& visitor_;
  std::vector<Text> introduction_;
};

}  // namespace sternhalma
