#pragma once

#include "lobby/table_state.h"
#include "play/hosted/visitor.h"
#include "play/menus/setup_page.h"

namespace sternhalma {

/// The set-up page, with seats for friends and the terms of a table.
class TableSetupPage : public SetupPage {
 public:
  TableSetupPage(Session& session, Visitor& visitor);

 protected:
  std::string title() const override { return "Open a table"; }
  std::vector<MenuItem> items() override;
  MenuItem seatItem(int seat) override;

 private:
  std::optional<int> ownSeat() const;
  MenuItem clockItem();
  void openIt();

  Visitor& visitor_;
  Terms terms_{.listed = true};
};

}  // namespace sternhalma
