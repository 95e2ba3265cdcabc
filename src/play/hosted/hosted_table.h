#pragma once

#include "lobby/chat.h"
#include "lobby/shared_table.h"
#include "play/game/table.h"
#include "play/hosted/visitor.h"

namespace sternhalma {

/// A table on a server, as one visitor sees it. The keeper, and not this process, moves for computers.
class HostedTable : public Table {
 public:
  enum class Role { Player, Watcher };

  HostedTable(Visitor& visitor, GameId id, Role role);

  const Journal& journal() const override { return state().journal; }
  bool isMine(int seat) const override { return ownSeat() == seat; }
  bool drives(int /*seat*/) const override { return false; }
  void submit(const std::vector<Event>& events) override;
  void update() override;
  Deadline deadline() const override;

  /// Shows the others that the visitor is here.
  void arrive();
  const TableState& state() const { return shared_.state(); }
  std::optional<int> ownSeat() const;
  /// For a deed that takes a seat. Throws Refused for a watcher.
  SharedTable& asPlayer();
  SharedTable& shared() { return shared_; }

  /// Who is connected and looks at this table, each once.
  const std::vector<Present>& present() const { return present_; }
  const std::vector<ChatLine>& chat() const { return chat_; }
  /// Whether the visitor has just moved from another connection.
  bool wasJustPlayedElsewhere() const;

 private:
  void readCompany();

  Visitor& visitor_;
  Role role_;
  SharedTable shared_;
  std::vector<Present> present_;
  std::vector<ChatLine> chat_;
  int newsRead_;
  int pliesAtArrival_ = state().game().plies();
  int pliesAfterOwnMove_ = -1;
};

}  // namespace sternhalma
