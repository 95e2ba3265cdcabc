#pragma once
// The functions that open the club's pages, and the parts of menus that several pages share.

#include "club/lobby/table_list.h"
#include "club/pages/visitor.h"
#include "terminal/page/menu.h"
#include "terminal/page/session.h"

namespace sternhalma::club {

/// A menu that lists what is going on in the club, and so is refreshed by the lobby's news. A visitor who
/// looks at it is at no table.
class ClubMenu : public terminal::Menu {
 public:
  ClubMenu(terminal::Session& session, Visitor& visitor) : Menu(session), visitor_(visitor) {}

 protected:
  Visitor& visitor_;

 private:
  int revision() const final { return visitor_.lobbyNews(); }
  void onOpen() final { visitor_.goTo(std::nullopt); }
};

/// Closes all pages and opens the lobby.
void openLobby(terminal::Session& session, Visitor& visitor);

struct TablePageOptions {
  bool onlyWatches = false;
  bool keepsPages = false;    ///< Opens the page on top of the open pages, instead of replacing them.
  bool tellsWayBack = false;  ///< Until the first move, shows the `ssh` command for returning to the table.
};
void openTablePage(terminal::Session& session, Visitor& visitor, store::GameId id,
                   const TablePageOptions& options = {});

void openPeopleList(terminal::Session& session, Visitor& visitor);
void openProfile(terminal::Session& session, Visitor& visitor, PersonId player);

enum class TableList { ToJoin, ToWatch, Own, ToReview };
/// `player` is used only with `TableList::ToReview`, which lists that player's finished games.
void openTableList(terminal::Session& session, Visitor& visitor, TableList list, PersonId player = 0);
/// Returns a menu line for one of the visitor's tables. Its cells are the code, the state (such as "your
/// move"), the other players, the game and the time left.
terminal::MenuItem ownTableItem(terminal::Page& page, Visitor& visitor, const store::TableSummary& table);
/// Returns a menu line for a table with an open seat. Its cells are the code, the waiting player, that
/// player's rating, the game, the clock, and whether that player is present.
terminal::MenuItem offerItem(terminal::Page& page, Visitor& visitor, const store::TableSummary& table);

void openTableSetup(terminal::Session& session, Visitor& visitor,
                    const std::optional<store::Person>& invitee = {});
void openSeekPage(terminal::Session& session, Visitor& visitor);
inline bool isNarrow(const terminal::Session& session) { return session.room.rowWidth < 54; }
terminal::MenuItem clockItem(const std::optional<TimeControl>& clock,
                             const std::function<void(std::optional<TimeControl>)>& set,
                             bool offersNone = true);
/// Returns a callback that starts a game from a record, by opening a table at the record's last position. The
/// visitor takes the first human seat.
terminal::GameStarter hostedStarter(terminal::Session& session, Visitor& visitor);

void openTournamentList(terminal::Session& session, Visitor& visitor);
void openTournamentPage(terminal::Session& session, Visitor& visitor, store::TournamentId id);
void openTournamentSetup(terminal::Session& session, Visitor& visitor);
/// Opens a list of all of a tournament's games, or only the games of the entrant whose ID is `entry`.
void openTournamentGames(terminal::Session& session, Visitor& visitor, store::TournamentId id,
                         std::optional<std::int64_t> entry = {});
void openCrossTable(terminal::Session& session, Visitor& visitor, store::TournamentId id);
/// Adds the action `result`, with which an organiser corrects a game's result. It runs `event result` with
/// `eventCode` filled in.
void addResultAction(terminal::Actions& actions, terminal::Page& page, const std::string& eventCode);

}  // namespace sternhalma::club
