#pragma once

#include "lobby/table_list.h"
#include "play/hosted/visitor.h"
#include "play/menu.h"

namespace sternhalma {

/// A menu of the lobby, which follows what other people do. On the screen it changes at once, and keeps
/// its selection. In the plain mode it changes only on `list`, so that a number means what was read out.
class LiveMenu : public Menu {
 public:
  LiveMenu(Session& session, Visitor& visitor) : Menu(session), visitor_(visitor) {}

  void arrive() override;
  void update() override;
  Deadline deadline() const override;

 protected:
  virtual std::vector<MenuItem> liveItems() = 0;
  /// Somebody else has done something.
  virtual void onNews() {}
  std::vector<Word> words() override;

  Visitor& visitor() const { return visitor_; }
  /// A line that leads to the visitor's seat, or else to a free one, or else to watching.
  MenuItem tableItem(const TableSummary& table, bool onlyToWatch = false);

 private:
  std::vector<MenuItem> items() final;

  Visitor& visitor_;
  int newsRead_ = 0;
  Instant nextRead_;
  std::vector<std::string> labels_;
};

}  // namespace sternhalma
