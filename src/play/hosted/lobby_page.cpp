#include "play/hosted/lobby_page.h"

#include "lobby/codes.h"
#include "lobby/limits.h"
#include "page/board/explanations.h"
#include "play/hosted/profile_page.h"
#include "play/hosted/table_page.h"
#include "play/hosted/table_setup_page.h"
#include "play/menus/progress_page.h"
#include "play/menus/settings_page.h"
#include "text/nicknames.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// Of each kind. The lists have the rest.
constexpr int kTablesInLobby = 3;

}  // namespace

std::vector<Text> LobbyPage::greeting() const {
  constexpr std::size_t kMostNamed = 5;
  const Person& person = visitor_.person();
  std::vector<Text> text;
  for (std::string& line : welcomeLines(visitor_.lobby())) text.push_back({std::move(line), Tone::Good});

  std::set<std::string> others;
  for (const Present& other : whoIsHere(visitor_.lobby())) {
    if (other.person != person.id) others.insert(other.name);
  }
  text.push_back(
      {fmt::format("You are {}. {}", person.name,
                   others.empty() ? "Nobody else is connected."
                   : others.size() > kMostNamed
                       ? fmt::format("{} others are connected.", others.size())
                       : fmt::format("Also connected: {}.", listed({others.begin(), others.end()})))});

  const std::string wanted = nicknameLike(visitor_.visit().arrival().user);
  if (person.guest) {
    text.push_back(
        {"With a key (run ssh-keygen once) you would keep your name, games and rating.", Tone::Faint});
  } else if (visitor_.visit().isFirst() && person.name != wanted && person.name.starts_with(wanted)) {
    text.push_back(
        {fmt::format("The name {} belongs to another key. Profile changes yours, or links the keys.", wanted),
         Tone::Warning});
  } else if (visitor_.visit().isFirst()) {
    text.push_back({"This server will know you by your key. Profile changes your nickname.", Tone::Faint});
  }
  return text;
}

std::vector<MenuItem> LobbyPage::items() {
  introduction_ = greeting();
  Lobby& lobby = visitor_.lobby();
  const PersonId person = visitor_.person().id;
  std::vector<MenuItem> items;
  const auto addGroup = [&items](std::vector<MenuItem> group) {
    if (!group.empty()) group.front().startsGroup = true;
    items.insert(items.end(), group.begin(), group.end());
  };
  const auto addTables = [&](const std::vector<TableSummary>& tables) {
    std::vector<MenuItem> group;
    for (const TableSummary& table : tables) {
      if (std::ssize(group) < kTablesInLobby) group.push_back(tableItem(session(), visitor_, table));
    }
    addGroup(std::move(group));
  };
  addTables(unfinishedTablesOf(lobby, person));
  addGroup(mainItems());
  addTables(listedTables(lobby, person, kTablesInLobby));
  addGroup(learningItems(session(), person, hostedStarter(session(), visitor_)));
  addGroup({{"How to play", "The rules and the keys, in a page.",
             [this] { showSheet("How to play", howToPlay(Rules(), isPlain())); }},
            {"Profile", "Your nickname, and a second key for another computer.",
             [this] { session().open<ProfilePage>(visitor_); }},
            {"Settings", "The look, animation, mouse and bell.", [this] { session().open<SettingsPage>(); }},
            {"Quit", "Your seats are kept.", [this] { session().quit(); }}});
  return items;
}

std::vector<MenuItem> LobbyPage::mainItems() {
  using Purpose = TablesPage::Purpose;
  return {playTheComputerItem(session(), visitor_.person().id, hostedStarter(session(), visitor_)),
          {"Open a table", "Any game, for any mix of people and computers.",
           [this] { session().open<TableSetupPage>(visitor_); }},
          {"Join", "The tables with a free seat. Or just type a table's code.",
           [this] { openList(Purpose::Join); }},
          {"Watch", "The games that are being played.", [this] { openList(Purpose::Watch); }},
          {"My games", "Those in which it is your move come first.", [this] { openList(Purpose::Own); }},
          {"Ratings", "Everyone who has played a rated game.", [this] { showRatings(); }}};
}

void LobbyPage::openList(TablesPage::Purpose purpose, const std::string& code) {
  if (!code.empty()) return goToTable(session(), visitor_, code, purpose);
  session().open<TablesPage>(visitor_, purpose);
}

void LobbyPage::showRatings() {
  std::vector<Text> lines;
  for (const std::string& line : ratingLines(visitor_.lobby())) lines.push_back({line});
  showSheet("Ratings", lines);
}

bool LobbyPage::takeLine(const std::string& line) {
  if (!beginsWithTableCode(line)) return false;
  const std::vector<TableSummary> shown =
      listedTables(visitor_.lobby(), visitor_.person().id, kTablesInLobby);
  const auto named = std::find_if(shown.begin(), shown.end(),
                                  [&](const TableSummary& table) { return table.code == normalCode(line); });
  named != shown.end() ? tableItem(session(), visitor_, *named).choose()
                       : openList(TablesPage::Purpose::Join, line);
  return true;
}

void LobbyPage::addOwnCommands(Commands& commands) {
  commands.add("join", "[CODE [TOKEN]]", "Takes a seat at a table",
               [this](const std::string& code) { openList(TablesPage::Purpose::Join, code); });
  commands.add("watch", "[CODE]", "Looks on at a table",
               [this](const std::string& code) { openList(TablesPage::Purpose::Watch, code); });
  commands.add("new", "Opens a table", [this] { session().open<TableSetupPage>(visitor_); });
}

}  // namespace sternhalma
