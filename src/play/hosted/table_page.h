#pragma once

#include "play/game/game_page.h"
#include "play/game/game_starter.h"
#include "play/hosted/hosted_table.h"

namespace sternhalma {

/// The board screen at a hosted table, which adds company, clocks and chat.
class TablePage : public GamePage {
 public:
  TablePage(Session& session, Visitor& visitor, GameId id,
            HostedTable::Role role = HostedTable::Role::Player);

  void arrive() override;
  void update() override;
  bool isBusy() const override;

  /// Says the command that leads back to this table.
  void tellWayBack();

 protected:
  void undo() override;
  void redo() override;
  void hint() override;
  void rematch() override;
  void onMyTurn() override;
  Names names() const override;
  void onMove(const Move& move) override;
  void onLine(const std::string& line) override;
  std::vector<Choice> choices() const override;
  View content() const override;
  std::vector<Word> words() override;

 private:
  HostedTable& hosted() const { return static_cast<HostedTable&>(table()); }
  const TableState& state() const { return hosted().state(); }
  bool hasCompany() const;
  bool isAskedToUndo() const;
  bool isMuted() const;
  void toggleMute();
  void closeSolitaire();
  void goToLobby();

  std::vector<Text> chatText(std::int64_t after) const;
  std::string joinCommand() const;
  std::string commandBack() const;
  std::vector<Text> aboutTable() const;
  std::string standingRequest() const;
  void tellNews();
  void showClocks(BoardView& board) const;

  Visitor& visitor_;
  /// Shown in the place of the last move, until the next one.
  struct Notice {
    std::string text;
    int plies = 0;
  } notice_;
  /// What the plain mode has been told, or the bell has rung for.
  struct Told {
    std::int64_t chatLine = 0;
    std::vector<std::string> company;
    std::string request;
    Stage stage = Stage::Playing;
  } told_;
};

/// Takes the visitor's seat at a table, the next free one or a token's, and opens its page.
TablePage& joinTable(Session& session, Visitor& visitor, std::string_view code, std::string_view token = {});
/// Opens a table at the record's last position. The visitor takes the first person's seat.
GameStarter hostedStarter(Session& session, Visitor& visitor);
TablePage& watchTable(Session& session, Visitor& visitor, std::string_view code);

}  // namespace sternhalma
