#pragma once

#include <set>

#include "play/hosted/tables_page.h"

namespace sternhalma {

/// Where a visitor arrives: their own games, what can be done here, and other people's tables.
class LobbyPage : public LiveMenu {
 public:
  using LiveMenu::LiveMenu;

  void arrive() override;

 protected:
  std::string title() const override { return "Sternhalma - lobby"; }
  std::vector<Text> introduction() const override { return introduction_; }
  std::vector<MenuItem> liveItems() override;
  void onNews() override;
  void onLine(const std::string& line) override;
  std::vector<Word> words() override;

 private:
  std::vector<Text> greeting() const;
  std::vector<MenuItem> mainItems();
  void openList(TablesPage::Purpose purpose, const std::string& code = "");
  void playComputer();
  std::vector<GameSummary> ownGames() const;
  void showRatings();
  /// The codes of the tables at which it is the visitor's move.
  std::set<std::string> awaitedAt() const;

  std::vector<Text> introduction_;
  std::set<std::string> awaited_;
};

}  // namespace sternhalma
