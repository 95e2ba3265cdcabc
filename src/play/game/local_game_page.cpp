#include "play/game/local_game_page.h"

#include <fmt/core.h>

#include "os/files.h"
#include "play/game/turns.h"
#include "play/menus/settings_page.h"
#include "play/menus/setup_page.h"
#include "play/menus/start_page.h"
#include "play/review/review_page.h"

namespace sternhalma {

GameStarter localStarter(Session& session) {
  return [&session](const Record& record) { session.open<LocalGamePage>(record); };
}

LocalGamePage::LocalGamePage(Session& session, const Record& record, std::uint64_t seed)
    : GamePage(session, std::make_unique<LocalTable>(session.store(), record), seed) {}

LocalGamePage::LocalGamePage(Session& session, GameId id, std::uint64_t seed)
    : GamePage(session, std::make_unique<LocalTable>(session.store(), id), seed) {}

void LocalGamePage::update() {
  guarded([this] { GamePage::update(); });
  const std::string& trouble = localTable().trouble();
  if (trouble != troubleSaid_ && trouble.empty()) say("The whole game is stored again.", Tone::Good);
  if (trouble != troubleSaid_ && !trouble.empty()) {
    say(fmt::format("This game is not being stored: {}.", trouble), Tone::Warning);
    speak("To keep it, type save and the name of a file.");
  }
  troubleSaid_ = trouble;
  // The screen may have had too little room for all of it.
  if (!trouble.empty())
    session().farewell = isPlain() ? "" : fmt::format("The game was not stored: {}.", trouble);
  if (trouble.empty())
    session().farewell = game().isOver() ? "" : "The game is stored. `sternhalma resume` continues it.";
}

View LocalGamePage::content() const {
  View view = GamePage::content();
  if (!localTable().trouble().empty()) {
    auto& notes = std::get<BoardView>(view.body).notes;
    notes.insert(notes.begin(), {"Not being stored! Type save FILE to keep it.", Tone::Warning});
    view.title = "NOT STORED - " + view.title;
  }
  return view;
}

void LocalGamePage::leave(const std::string& doing, const std::function<void()>& go) {
  if (localTable().trouble().empty() || eventsInFile_ == table().journal().eventCount()) return go();
  confirm(fmt::format("This game is not stored; save FILE would keep it. {} anyway?", doing), go);
}

void LocalGamePage::quit() {
  leave("Quit", [this] { session().quit(); });
}

void LocalGamePage::rematch() {
  leave("Play again", [this] { session().replace<LocalGamePage>(rematchOf(table().journal())); });
}

void LocalGamePage::newGame() {
  leave("Start another", [this] {
    session().open<SetupPage>([this](const Record& record) { session().replace<LocalGamePage>(record); });
  });
}

void LocalGamePage::save(const std::string& name) {
  const std::string path = typedPath(name);
  const auto write = [this, path] {
    writeFileAtomically(path, toText(table().journal().record()));
    eventsInFile_ = table().journal().eventCount();
    say(fmt::format("Saved to {}.", path), Tone::Good);
  };
  if (!fileExists(path)) return write();
  confirm(fmt::format("Overwrite {}, which exists already?", path), write);
}

std::vector<BoardPage::Choice> LocalGamePage::choices() const {
  std::vector<Choice> choices = GamePage::choices();
  if (!choices.empty())
    choices.insert(
        choices.end(),
        {{"review", "Review the game"}, {"new", "New game"}, {"menu", "Start screen"}, {"quit", "Quit"}});
  return choices;
}

std::vector<Word> LocalGamePage::words() {
  std::vector<Word> words = GamePage::words();
  words.push_back(
      {"save", "FILE", "Writes the game as a record", [this](const std::string& name) { save(name); }});
  words.push_back(simpleWord("review", "Steps through the game with the computer's comments", [this] {
    session().open<ReviewPage>(table().journal().record(), localStarter(session()));
  }));
  words.push_back(simpleWord(
      "new", "Sets up another game", [this] { newGame(); }, true));
  words.push_back(
      simpleWord("settings", "Theme, animation, mouse and bell", [this] { session().open<SettingsPage>(); }));
  words.push_back(simpleWord("menu", "Back to the start screen", [this] {
    leave("Leave", [this] {
      session().quit();
      session().open<StartPage>();
    });
  }));
  return words;
}

}  // namespace sternhalma
