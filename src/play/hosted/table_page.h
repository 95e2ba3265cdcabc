#pragma once

#include "page/game_starter.h"
#include "play/game/game_board.h"
#include "play/hosted/company.h"

namespace sternhalma {

/// A game at a hosted table, which adds company, clocks and the way back to it.
class TablePage final : public Page {
 public:
  TablePage(Session& session, Visitor& visitor, GameId id,
            HostedTable::Role role = HostedTable::Role::Player);

  void arrive() override;
  void update() override;
  Deadline deadline() const override { return earlier(board_.deadline(), hosted_.deadline()); }
  bool isBusy() const override { return board_.isBusy(); }

  /// Shows the command that leads back to this table, until the first move.
  void tellWayBack() { tellsWayBack_ = true; }

 private:
  View content() const override;
  bool onKey(const Key& key) override { return board_.press(key); }
  void onLine(const std::string& line) override;
  bool intercepts(const std::string& line) override { return board_.postpones(line); }
  void addCommands(Commands& commands) override;
  std::vector<Text> help(const std::vector<Text>& commandList) const override {
    return board_.help(commandList);
  }

  const Table& table() const { return hosted_.table(); }
  std::vector<Choice> choices() const;
  std::string joinCommand() const { return visitor_.command("join " + table().code); }
  std::string commandBack() const;
  std::vector<Text> aboutTable() const;
  std::string standingRequest() const;
  void tellChanges();

  Visitor& visitor_;
  HostedTable hosted_;
  GameBoard board_;
  Company company_;
  bool isFresh_ = true;
  bool tellsWayBack_ = false;
  std::string requestTold_;
  Stage stageTold_;
};

/// Takes the visitor's seat at a table, a free one or a token's, and opens its page.
TablePage& joinTable(Session& session, Visitor& visitor, std::string_view code, std::string_view token = {});
TablePage& watchTable(Session& session, Visitor& visitor, std::string_view code);
/// Opens a table at the record's last position. The visitor takes the first person's seat.
GameStarter hostedStarter(Session& session, Visitor& visitor);

}  // namespace sternhalma
