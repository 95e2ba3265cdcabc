#include "base/text/catalogue.h"
#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/limits.h"
#include "club/lobby/lobby.h"
#include "club/lobby/shared_table.h"
#include "club/lobby/table_list.h"
#include "club/pages/club_text.h"
#include "club/pages/company.h"
#include "club/pages/pages.h"
#include "club/pages/visitor.h"
#include "home/menus/pages.h"
#include "home/menus/setup_form.h"
#include "terminal/page/board/star.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

/// The most open tables that the lobby lists: `kOffersShown` on the screen, and `kOffersSpoken` in the plain
/// mode. The Join page lists more.
constexpr int kOffersShown = 12, kOffersSpoken = 3;
/// In the plain mode, the lobby stops announcing arrivals when more than this many people are connected.
constexpr std::size_t kMostGreeted = 12;

/// The board in the lobby on which visitors can follow a publicly listed game that is in progress.
class LiveBoard {
 public:
  explicit LiveBoard(Visitor& visitor) : visitor_(visitor) {}

  /// Reloads the game that is shown. If that game has ended or everybody has left its table, switches to
  /// another game. Shows no game if `hasRoom` is false.
  void update(bool hasRoom) {
    Lobby& lobby = visitor_.lobby();
    try {
      if (table_) reloadTable(lobby, id_, *table_);
      if (!hasRoom || !table_ || table_->stage != Stage::Playing || !isAnybodyAt(lobby, table_->code)) {
        const std::vector<TableSummary> games =
            listedTables(lobby, visitor_.person().id, hasRoom ? 1 : 0, Stage::Playing);
        if (games.empty()) table_.reset();
        if (!games.empty() && (!table_ || games[0].game.id != id_))
          table_ = loadTable(lobby, id_ = games[0].game.id);
      }
    } catch (const DamagedData&) {
      table_.reset();
    }
    visitor_.visit().follow(table_ ? std::optional(id_) : std::nullopt);
  }

  void show(MenuView& menu) const {
    menu.preview = table_ ? starOf(table_->game()) : fullStar();
    if (table_)
      menu.caption = tr("Live at {code}: {players}", table_->code,
                        lineUpOf(table_->game().rules(), table_->game().seats(), table_->names()));
  }

 private:
  Visitor& visitor_;
  GameId id_ = 0;
  std::optional<Table> table_;
};

/// The page at which a visitor arrives. It shows their games, the main menu, the open tables, who is
/// connected and the chat.
class LobbyPage final : public Menu {
 public:
  LobbyPage(Session& session, Visitor& visitor)
      : Menu(session),
        visitor_(visitor),
        chat_(*this, [&visitor] { return lobbyChat(visitor.lobby(), visitor.person().id); }),
        live_(visitor) {}

 private:
  std::string title() const override { return tr("Sternhalma - lobby"); }

  std::vector<Text> introduction() const override {
    const Person& person = visitor_.person();
    std::vector<Text> text;
    for (const std::string& line : welcome_) text.push_back({line, Tone::Good});
    if (isPlain()) {
      text.push_back({sentences({tr("You are {name}.", shownName(person.name)),
                                 people_.size() > 1 ? "" : tr("Nobody else is connected.")})});
      for (const Text& line : whoByActivity(people_.size() > 1 ? people_ : std::vector<Presence>()))
        text.push_back({tr("{sentence}.", line.text)});
    }
    const std::string wanted = nicknameLike(visitor_.visit().arrival().user);
    if (person.guest) {
      text.push_back(
          {tr("With a key (run ssh-keygen once) you would keep your name, games and rating."), Tone::Faint});
    } else if (visitor_.visit().isFirst() && person.name != wanted && person.name.starts_with(wanted)) {
      text.push_back(
          {tr("The name {name} belongs to another key. Profile changes yours, or links the keys.", wanted),
           Tone::Warning});
    } else if (visitor_.visit().isFirst()) {
      text.push_back(
          {tr("This server will know you by your key. Profile changes your nickname."), Tone::Faint});
    }
    return text;
  }

  std::vector<MenuItem> items() override {
    lookAround();
    if (!isPlain()) chat_.update();
    live_.update(isWide());
    std::vector<MenuItem> items;
    const auto addGroup = [&items](std::vector<MenuItem> group, std::optional<int> section = {}) {
      for (MenuItem& item : group) item.section = section;
      home::appendGroup(items, std::move(group));
    };
    addGroup(ownTableItems(), 0);
    hasOwnTables_ = !items.empty();
    addGroup(mainItems());
    std::vector<MenuItem> offers;
    for (const TableSummary& table : offers_) {
      if (!isPlain() || std::ssize(offers) < kOffersSpoken)
        offers.push_back(offerItem(*this, visitor_, table));
    }
    addGroup(std::move(offers), hasOwnTables_ ? 1 : 0);
    addGroup(home::learningItems(session(), visitor_.person().id, hostedStarter(session(), visitor_)));
    addGroup({home::howToPlayItem(*this),
              {tr("Profile"), tr("Your ratings and results, your nickname and your keys."),
               [this] { performClubAction(*this, "profile"); }},
              home::settingsItem(session()),
              {tr("Quit"), tr("Your seats are kept."), [this] { quit(); }}});
    return items;
  }

  void decorate(View& view) const override {
    constexpr std::size_t kMostChatShown = 30;
    auto& menu = std::get<MenuView>(view.body);
    view.corner = {tr("You are {name}", shownName(visitor_.person().name))};
    if (hasOwnTables_) menu.sections.push_back({tr("Your games")});
    menu.sections.push_back({tr("Open tables"), {{tr("None. Find a game opens one."), Tone::Faint}}});
    menu.sections.push_back({tr("Here: {number}", people_.size()), whoByActivity(people_)});
    std::vector<Text> said = chat_.text(kMostChatShown);
    if (said.empty())
      said = {{chat_.isMuted() ? tr("(chat muted)") : tr("To talk, type: say hello"), Tone::Faint}};
    menu.sections.push_back({tr("Chat"), std::move(said), true});
    live_.show(menu);
  }

  int revision() const override {
    return 3 * visitor_.lobbyNews() + (isWide() ? 2 : isNarrow(session()) ? 0 : 1);
  }
  Deadline staleAt() const override { return nextTick_; }

  void onOpen() override {
    visitor_.goTo(std::nullopt);
    playItems_.clear();
  }

  void speakChanges() override {
    constexpr std::size_t kOldLinesSpoken = 3;
    chat_.update(std::exchange(hasSpoken_, true) ? SIZE_MAX : kOldLinesSpoken);
    const std::vector<Presence> people = people_;
    const std::vector<TableSummary> offers = offers_;
    lookAround();
    for (const Presence& now : people_) {
      const auto isSame = [&now](const Presence& before) {
        return before.person == now.person && before.doing != Activity::Connected;
      };
      if (people_.size() <= kMostGreeted && now.doing != Activity::Connected &&
          now.person != visitor_.person().id && std::none_of(people.begin(), people.end(), isSame))
        speak(tr("{name} has come in.", markedName(now.name, now.isBot)));
    }
    for (const TableSummary& now : offers_) {
      const auto isSame = [&now](const TableSummary& before) { return before.code == now.code; };
      if (std::none_of(offers.begin(), offers.end(), isSame) && now.game.id > newestOfferTold_)
        speak(tr("New table: {players}; {terms}. Type join {code} to play.", describePlayers(now),
                 describeTerms(now.game.rules, now.terms), now.code));
    }
    for (const TableSummary& now : offers_) newestOfferTold_ = std::max(newestOfferTold_, now.game.id);
  }

  bool takeLine(const std::string& line) override {
    if (!beginsWithCode(line)) return false;
    // Typing a table's code normally joins the table. The visitor watches instead if the table is listed and
    // full, and none of its seats is theirs.
    const bool watches = normalCode(line).size() == kTableCodeLength && [&] {
      const Table table = loadTable(visitor_.lobby(), visitor_.tableWithCode(line));
      return table.terms.listed && table.freeSeats() == 0 && !table.formerSeatOf(visitor_.person().id);
    }();
    performClubAction(*this, watches ? "watch" : "join", line);
    return true;
  }

  void addOwnActions(Actions& actions) override {
    for (const char* name : {"new", "seek", "challenge", "profile", "name"})
      actions.borrow(*visitorActions().named(name));
    chat_.addActions(actions, [this](const std::string& text) {
      sayInLobby(visitor_.lobby(), visitor_.person(), text);
      chat_.update();
    });
  }

  bool isWide() const { return session().room.hasBoardBesideSections; }

  /// Reloads the welcome text, the people who are connected, and the open tables.
  void lookAround() {
    Lobby& lobby = visitor_.lobby();
    welcome_ = welcomeLines(lobby);
    people_ = peopleHere(lobby);
    offers_ = listedTables(lobby, visitor_.person().id, kOffersShown, Stage::Waiting);
  }

  std::vector<MenuItem> ownTableItems() {
    std::vector<MenuItem> items;
    nextTick_.reset();
    for (const TableSummary& table : unfinishedTablesOf(visitor_.lobby(), visitor_.person().id)) {
      items.push_back(ownTableItem(*this, visitor_, table));
      if (!table.endOfClock) continue;
      const Milliseconds left(*table.endOfClock - visitor_.lobby().uptime());
      nextTick_ = earlier(nextTick_, Clock::now() + untilFaceChanges(left));
    }
    return items;
  }

  std::vector<MenuItem> mainItems() {
    const auto list = [this](TableList which) {
      return [this, which] { openTableList(session(), visitor_, which); };
    };
    MenuItem& play = playItems_[currentLanguage().code];
    if (!play.choose)
      play = home::playTheComputerItem(session(), visitor_.person().id, hostedStarter(session(), visitor_));
    return {play,
            {tr("Find a game"), tr("A seat with whoever wants the same game as you."),
             [this] { openSeekPage(session(), visitor_); }},
            {tr("Open a table"), tr("Any game, for any mix of people and computers."),
             [this] { performClubAction(*this, "new"); }},
            {tr("Join"), tr("The tables with a free seat. Or just type a table's code."),
             list(TableList::ToJoin)},
            {tr("Watch"), tr("The games that are being played."), list(TableList::ToWatch)},
            {tr("My games"), tr("Those in which it is your move come first."), list(TableList::Own)},
            {tr("Events"), tr("Tournaments: enter one, follow the standings, or run your own."),
             [this] { openTournamentList(session(), visitor_); }},
            {tr("People here"), tr("Their profiles, and a way to challenge them."),
             [this] { openPeopleList(session(), visitor_); }},
            {tr("Ratings"), tr("The rankings for the race, Hop Across and the capture game."),
             [this] { performClubAction(*this, "ratings"); }}};
  }

  Visitor& visitor_;
  ChatRoom chat_;
  LiveBoard live_;
  std::vector<std::string> welcome_;
  std::vector<Presence> people_;
  std::vector<TableSummary> offers_;
  Deadline nextTick_;  ///< When a clock shown under "Your games" next changes.
  /// The first line of the menu, by language. It is cached, since making it reads all the visitor's results.
  std::map<std::string_view, MenuItem> playItems_;
  GameId newestOfferTold_ = 0;
  bool hasSpoken_ = false;
  bool hasOwnTables_ = false;
};

}  // namespace

void openLobby(Session& session, Visitor& visitor) { session.openAlone<LobbyPage>(visitor); }

}  // namespace sternhalma::club
