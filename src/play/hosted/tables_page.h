#pragma once

#include "lobby/table_list.h"
#include "page/menu.h"
#include "play/hosted/visitor.h"

namespace sternhalma {

/// A list of tables: those with a free seat, those to watch, or the visitor's own.
class TablesPage final : public Menu {
 public:
  enum class Purpose { Join, Watch, Own };

  TablesPage(Session& session, Visitor& visitor, Purpose purpose)
      : Menu(session), visitor_(visitor), purpose_(purpose) {}

 private:
  std::string title() const override;
  std::vector<Text> introduction() const override;
  std::vector<MenuItem> items() override;
  int revision() const override { return visitor_.hallNews(); }
  void onOpen() override { visitor_.goTo(std::nullopt); }
  bool takeLine(const std::string& line) override;
  std::vector<TableSummary> tables() const;

  Visitor& visitor_;
  Purpose purpose_;
  bool empty_ = true;
};

/// A line that leads to the visitor's seat, or else to a free one, or else to watching.
MenuItem tableItem(Session& session, Visitor& visitor, const TableSummary& table, bool onlyToWatch = false);
/// Opens the table that `CODE` or `CODE TOKEN` names.
void goToTable(Session& session, Visitor& visitor, const std::string& words, TablesPage::Purpose purpose);

}  // namespace sternhalma
