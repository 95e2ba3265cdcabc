// What can be done at a hosted table. table_page_text.cpp has what the page shows and says.
#include "play/hosted/table_page.h"

#include "lobby/seating.h"
#include "play/hosted/lobby_page.h"
#include "play/hosted/table_setup_page.h"
#include "play/menus/settings_page.h"
#include "play/review/review_page.h"
#include "text/words.h"

namespace sternhalma {

TablePage::TablePage(Session& session, Visitor& visitor, GameId id, HostedTable::Role role)
    : GamePage(session, std::make_unique<HostedTable>(visitor, id, role), freshSeed()), visitor_(visitor) {
  told_.stage = state().stage;
}

void TablePage::update() {
  guarded([this] { GamePage::update(); });
  tellNews();
  session().farewell = hosted().ownSeat() && isUnfinished(state().stage)
                           ? "Your seat is kept. To come back: " + commandBack()
                           : "";
}

bool TablePage::isBusy() const {
  const std::optional<int> seat = hosted().ownSeat();
  return GamePage::isBusy() || (seat && state().awaitsComputer() && !game().standing().hasFinished(*seat));
}

bool TablePage::hasCompany() const {
  const std::optional<int> seat = hosted().ownSeat();
  return seat && !state().othersThan(*seat).empty();
}

bool TablePage::isAskedToUndo() const {
  const std::optional<int> seat = hosted().ownSeat();
  return seat && state().undoTo && !state().seats[*seat].agreesToUndo;
}

void TablePage::undo() {
  SharedTable& shared = hosted().asPlayer();
  isAskedToUndo() ? shared.agreeToUndo(visitor_.person()) : shared.askToUndo(visitor_.person());
}

void TablePage::redo() { hosted().asPlayer().redo(visitor_.person()); }

void TablePage::hint() {
  if (isMyTurn() || state().terms.rated) hosted().asPlayer().takeHint(visitor_.person());
  GamePage::hint();
}

void TablePage::rematch() {
  session().replace<TablePage>(visitor_, hosted().asPlayer().rematch(visitor_.person()));
}

void TablePage::onMyTurn() {
  const Bell bell = session().settings().bell;
  if (bell == Bell::Always || (bell == Bell::SharedTables && hasCompany())) session().ring();
}

void TablePage::onMove(const Move& move) {
  if (state().stage == Stage::Closed) refuse("this table is closed");
  // Kept for the next turn, it would be a second answer to the same position.
  if (!isMyTurn() && hosted().wasJustPlayedElsewhere()) refuse("you have just moved from another connection");
  GamePage::onMove(move);
}

void TablePage::onLine(const std::string& line) {
  if (lowered(line.substr(0, line.find(' '))) == "save") {
    refuse("a visitor cannot name a file; this prints the record: {}",
           visitor_.command("export " + state().code, false));
  }
  GamePage::onLine(line);
}

bool TablePage::isMuted() const { return session().userData().get("chat") == "muted"; }

void TablePage::toggleMute() {
  notice_ = {};
  session().userData().set("chat", isMuted() ? "shown" : "muted");
  say(isMuted() ? "The chat is hidden. Type mute again to show it." : "The chat is shown again.");
}

void TablePage::closeSolitaire() {
  confirm("Give up, and close the table?", [this] { submit({Event::resign(0)}); });
}

void TablePage::goToLobby() {
  session().quit();
  session().open<LobbyPage>(visitor_);
}

std::vector<BoardPage::Choice> TablePage::choices() const {
  if (isUnfinished(state().stage)) return {};
  std::vector<Choice> choices = hosted().ownSeat() ? GamePage::choices() : std::vector<Choice>();
  if (hasCompany()) std::erase_if(choices, [](const Choice& choice) { return choice.word == "continue"; });
  choices.insert(choices.end(), {{"review", "Review the game"}, {"lobby", "Lobby"}, {"quit", "Quit"}});
  return choices;
}

std::vector<Word> TablePage::words() {
  std::vector<Word> words{
      {"say", "TEXT", "Says something to the table",
       [this](const std::string& text) { hosted().shared().say(visitor_.person(), text); }},
      simpleWord("mute", "Hides the chat, or shows it again", [this] { toggleMute(); }),
      simpleWord("chat", "Everything that has been said",
                 [this] {
                   const std::vector<Text> lines = chatText(0);
                   answer("Chat", lines.empty() ? std::vector<Text>{{"Nothing has been said."}} : lines);
                 }),
      simpleWord("table", "Who is here, the clocks, and how to join or watch",
                 [this] { showSheet("Table " + state().code, aboutTable()); }),
  };
  if (state().undoTo) {
    words.push_back(simpleWord("yes", "Agrees to the undo",
                               [this] { hosted().asPlayer().agreeToUndo(visitor_.person()); }));
    words.push_back(
        simpleWord("no", "Refuses the undo", [this] { hosted().asPlayer().refuseUndo(visitor_.person()); }));
  }
  if (!isUnfinished(state().stage)) {
    words.push_back(simpleWord("review", "Steps through the game with the computer's comments", [this] {
      session().open<ReviewPage>(state().record(), hostedStarter(session(), visitor_), hosted().ownSeat());
    }));
  }
  for (Word& word : GamePage::words()) {
    // There is nobody to resign to in solitaire, but its table counts against the player's limit.
    if (word.name == "resign" && game().seats().count() == 1)
      word.run = [this](const std::string&) { closeSolitaire(); };
    words.push_back(std::move(word));
  }
  words.push_back(simpleWord(
      "new", "Opens another table; this seat is kept", [this] { session().open<TableSetupPage>(visitor_); },
      true));
  words.push_back(
      simpleWord("settings", "Theme, animation, mouse and bell", [this] { session().open<SettingsPage>(); }));
  words.push_back(simpleWord("lobby", "Goes to the lobby; this seat is kept", [this] { goToLobby(); }));
  return words;
}

TablePage& joinTable(Session& session, Visitor& visitor, std::string_view code, std::string_view token) {
  const GameId id = visitor.tableWithCode(code);
  SharedTable(visitor.lobby(), id).join(visitor.person(), token);
  return session.open<TablePage>(visitor, id);
}

GameStarter hostedStarter(Session& session, Visitor& visitor) {
  return [&session, &visitor](const Record& record) {
    const Game& game = record.game;
    const TablePlan plan{{game.rules(), game.seats(), game.position()}, record.players};
    session.open<TablePage>(visitor, openTable(visitor.lobby(), visitor.person(), plan));
  };
}

TablePage& watchTable(Session& session, Visitor& visitor, std::string_view code) {
  return session.open<TablePage>(visitor, visitor.tableWithCode(code), HostedTable::Role::Watcher);
}

}  // namespace sternhalma
