#pragma once

#include "play/hosted/live_menu.h"

namespace sternhalma {

/// A list of tables: those with a free seat, those to watch, or the visitor's own.
class TablesPage : public LiveMenu {
 public:
  enum class Purpose { Join, Watch, Own };

  TablesPage(Session& session, Visitor& visitor, Purpose purpose)
      : LiveMenu(session, visitor), purpose_(purpose) {}

 protected:
  std::string title() const override;
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> liveItems() override;
  void onLine(const std::string& line) override;

 private:
  std::vector<TableSummary> tables() const;

  Purpose purpose_;
  bool empty_ = true;
};

/// Opens the table that `CODE` or `CODE TOKEN` names.
void goToTable(Session& session, Visitor& visitor, const std::string& words, TablesPage::Purpose purpose);

}  // namespace sternhalma
