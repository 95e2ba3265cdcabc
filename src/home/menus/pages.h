#pragma once
// Functions that open the menus, and the menu items that the start screen shares with a club's lobby.

#include "terminal/page/menu.h"

namespace sternhalma::home {

/// Closes all pages and opens the start screen.
void openStartPage(terminal::Session& session);
/// Opens the form for a new game at this terminal. The form closes itself before it calls `start`.
void openSetupPage(terminal::Session& session, terminal::GameStarter start);
void addSettingsAction(terminal::Actions& actions, terminal::Session& session);
void openStoredGames(terminal::Session& session);
/// Shows the results of `owner`, which is `kKeyboard` at home or a visitor's ID on a host.
void openProgress(terminal::Session& session, PersonId owner, terminal::GameStarter start);

/// Returns the menu items that open the lessons, puzzles, progress and analysis.
std::vector<terminal::MenuItem> learningItems(terminal::Session& session, PersonId owner,
                                              const terminal::GameStarter& start);
terminal::MenuItem howToPlayItem(terminal::Page& page);
terminal::MenuItem settingsItem(terminal::Session& session);
/// Returns the menu item that starts a classic game against `computer:auto`. Its text names the level.
terminal::MenuItem playTheComputerItem(terminal::Session& session, PersonId owner,
                                       const terminal::GameStarter& start);

/// Names a stored game by its players, as "Ada v Computer 3" or "Ada v 5 computers", and a study by its name.
std::string playersInWords(const store::GameSummary& game);
/// Returns, for example, "12 moves, unfinished" or "141 moves, Ada won".
std::string stateInWords(const store::GameSummary& game);

}  // namespace sternhalma::home
