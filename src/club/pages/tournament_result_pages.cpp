// A tournament's results: its games as a list, and its cross-table.

#include <algorithm>

#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/pages/pages.h"
#include "club/pages/visitor.h"
#include "club/tournaments/hosted_tournament.h"
#include "club/tournaments/tournament_text.h"
#include "terminal/page/board/choices.h"
#include "terminal/page/menu.h"
#include "terminal/page/page.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

constexpr int kMostTournamentGamesListed = 300;

/// Opens a pairing's table. The visitor joins if it is their own unfinished game, and otherwise watches.
void goToPairing(Page& page, Visitor& visitor, const HostedTournament& tournament, int index) {
  const std::string& table = tournament.games[index].table;
  if (table.empty()) refuse("no game was played: {result}", toText(pairingMessage(tournament, index)));
  const std::optional<EntrantId> own = tournament.entrantOf(visitor.person().id);
  if (own && tournament.openPairingOf(*own) == index) {
    performClubAction(page, "join", table);
  } else {
    openTablePage(page.session(), visitor, *tournament.games[index].game,
                  {.onlyWatches = true, .keepsPages = true});
  }
}

/// Lists all of a tournament's games, or one entrant's games, with the latest round first.
class TournamentGamesPage final : public ClubMenu {
 public:
  TournamentGamesPage(Session& session, Visitor& visitor, TournamentId id, std::optional<std::int64_t> entry)
      : ClubMenu(session, visitor), tournament_(loadTournament(visitor.lobby(), id)), entry_(entry) {}

 private:
  std::string title() const override {
    return entrant() ? fmt::format("{} - {}", tournament_.plan.name, tournament_.nameOf(*entrant()))
                     : tr("{event} - games", tournament_.plan.name);
  }

  std::vector<Text> introduction() const override {
    if (count_ == 0) return {{tr("There are no games yet.")}};
    std::vector<Text> text;
    if (count_ == kMostTournamentGamesListed)
      text.push_back({tr("These are the latest. The standings lead to each entrant's games.")});
    if (tournament_.organiser == visitor_.person().id)
      text.push_back({tr("To correct one, type: result TABLE PLACES"), Tone::Faint});
    return text;
  }

  std::vector<MenuItem> items() override {
    tournament_ = loadTournament(visitor_.lobby(), tournament_.id);
    const std::vector<Pairing>& pairings = tournament_.course.pairings;
    const std::optional<EntrantId> only = entrant();
    std::vector<int> shown;
    for (int index = 0; index < std::ssize(pairings); ++index) {
      if (!entry_ || (only && pairings[index].seatOf(*only))) shown.push_back(index);
    }
    std::stable_sort(shown.begin(), shown.end(),
                     [&](int a, int b) { return pairings[a].round > pairings[b].round; });
    count_ = std::min<int>(shown.size(), kMostTournamentGamesListed);
    std::vector<MenuItem> items;
    for (int at = 0; at < count_; ++at) {
      const int index = shown[at];
      const Pairing& pairing = pairings[index];
      const std::string& table = tournament_.games[index].table;
      const std::string result = toText(pairingMessage(tournament_, index));
      const std::string offer = table.empty()         ? tr("No game")
                                : pairing.isDecided() ? tr(Phrase("verb", "Review"))
                                                      : tr("Watch");
      items.push_back(
          {.label = std::string(trimmed(tr("Round {round}", pairing.round) + ' ' + table)),
           .description = tr("{sentence}.", isPlain() ? offer : tr("{label}: {text}", offer, result)),
           .choose = [this, index] { goToPairing(*this, visitor_, tournament_, index); },
           .value = result,
           .startsGroup = !entry_ && at > 0 && pairings[shown[at - 1]].round != pairing.round});
    }
    return items;
  }

  void addOwnActions(Actions& actions) override {
    if (tournament_.organiser == visitor_.person().id) addResultAction(actions, *this, tournament_.code);
  }

  std::optional<EntrantId> entrant() const {
    for (EntrantId entrant = 0; entrant < std::ssize(tournament_.entries); ++entrant) {
      if (tournament_.entries[entrant].id == entry_) return entrant;
    }
    return std::nullopt;
  }

  HostedTournament tournament_;
  std::optional<std::int64_t> entry_;
  int count_ = 0;
};

/// Shows a tournament's cross-table. The visitor can move a cursor to a result and open that game.
class CrossTablePage final : public Page {
 public:
  CrossTablePage(Session& session, Visitor& visitor, TournamentId id)
      : Page(session),
        visitor_(visitor),
        tournament_(loadTournament(visitor.lobby(), id)),
        table_(tournament_),
        newsRead_(visitor.lobbyNews()) {
    // The cursor starts on the visitor's latest game, or on the leader's if the visitor is not an entrant.
    for (int row = 0; row < table_.rowCount(); ++row) {
      if (table_.standing(row).entrant == tournament_.entrantOf(visitor.person().id)) row_ = row;
    }
    for (int column = 0, latest = -1; column < table_.columnCount(); ++column) {
      const std::vector<int>& pairings = table_.cell(row_, column).pairings;
      if (pairings.empty() || pairings.back() < latest) continue;
      latest = pairings.back();
      column_ = column;
    }
  }

  void arrive() override {
    visitor_.goTo(std::nullopt);
    reload();
    speak(sentences({tr("Cross-table of {event}.", tournament_.plan.name), describeProgress(tournament_)}));
    std::vector<Names> results(table_.rowCount());
    for (const Pairing& pairing : tournament_.course.pairings) {
      for (int seat = 0; seat < std::ssize(pairing.seats) && isPlain(); ++seat) {
        const EntrantId entrant = pairing.seats[seat];
        if (entrant != kStandIn) results[entrant].push_back(describeSeat(pairing, seat));
      }
    }
    for (int row = 0; row < table_.rowCount(); ++row) {
      const StandingsRow& standing = table_.standing(row);
      speak(tr("{number}. {name}, {score}: {results}.", row + 1, labelOf(tournament_, standing.entrant),
               toText(scoreMessage(standing)),
               results[standing.entrant].empty() ? tr("none yet") : joined(results[standing.entrant], "; ")));
    }
    speak(tr("Type a number for that entrant's games, or list, back, help or quit."));
  }

  void update() override {
    if (std::exchange(newsRead_, visitor_.lobbyNews()) != visitor_.lobbyNews() && !isPlain()) reload();
  }

 private:
  View content() const override {
    const int width = session().room.rowWidth, fit = table_.columnsThatFit(width);
    const int top = topRow(), end = std::min(table_.rowCount(), top + rowsInSight());
    const int left = std::clamp(column_ - fit / 2, 0, std::max(0, table_.columnCount() - fit));
    const std::vector<std::string> lines = table_.lines({width, left, std::pair(row_, column_)});
    MenuView list{.introduction = {{table_.legend(), Tone::Faint}},
                  .rows = {{lines[0] + (left + fit < table_.columnCount() ? " >" : "")}},
                  .selected = row_ - top + 1,
                  .description = describeCell()};
    for (int row = top; row < end; ++row) list.rows.push_back({lines[row + 1]});
    return {.title = tr("{event} - cross-table", tournament_.plan.name),
            .corner = {end < table_.rowCount() ? tr("{rows} more below", table_.rowCount() - end)
                                               : describeStage(tournament_)},
            .body = std::move(list),
            .buttons = buttons()};
  }

  std::vector<Button> buttons() const {
    using Kind = Key::Kind;
    std::vector<Button> offered{Button::back()};
    if (table_.rowCount() > 0) offered.insert(offered.begin(), {{Kind::Enter}, tr(Phrase("verb", "open"))});
    for (const std::vector<Button>& arrows :
         {arrowButtons({{Kind::Left, column_ > 0}, {Kind::Right, column_ + 1 < table_.columnCount()}},
                       tr(Phrase("button: choose a game", "game"))),
          arrowButtons({{Kind::Up, row_ > 0}, {Kind::Down, row_ + 1 < table_.rowCount()}},
                       tr(Phrase("button: choose a player", "player")))})
      offered.insert(offered.end(), arrows.begin(), arrows.end());
    offered.push_back(Button::help());
    return offered;
  }

  bool onKey(const Key& key) override {
    constexpr int kPage = 10;
    switch (key.kind) {
      case Key::Kind::Up: moveTo(row_ - 1, column_); break;
      case Key::Kind::Down: moveTo(row_ + 1, column_); break;
      case Key::Kind::Left: moveTo(row_, column_ - 1); break;
      case Key::Kind::Right: moveTo(row_, column_ + 1); break;
      case Key::Kind::PageUp: moveTo(row_ - kPage, column_); break;
      case Key::Kind::PageDown: moveTo(row_ + kPage, column_); break;
      case Key::Kind::Home: moveTo(row_, 0); break;
      case Key::Kind::End: moveTo(row_, table_.columnCount()); break;
      case Key::Kind::ClickItem: moveTo(topRow() + key.item - 1, column_); break;
      case Key::Kind::Enter: openCell(); return true;
      case Key::Kind::Escape: session().close(); return true;
      default: return false;
    }
    clearMessage();
    return true;
  }

  void onLine(const std::string& line) override {
    const auto row = readNumber(line, table_.rowCount());
    if (row < 1) refuse("type an entrant's number, from 1 to {last}, for their games", table_.rowCount());
    const Entry& entry = tournament_.entries[table_.standing(static_cast<int>(*row) - 1).entrant];
    session().open<TournamentGamesPage>(visitor_, tournament_.id, entry.id);
  }

  void addActions(Actions& actions) override {
    if (isPlain()) actions.add("list", tr("Reads the table as it is now"), [this] { arrive(); });
    actions.add("back", tr("Goes back"), [this] { session().close(); });
    if (tournament_.organiser == visitor_.person().id) addResultAction(actions, *this, tournament_.code);
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    std::vector<Text> text{{tr("Type an entrant's number for a list of their games.")}, {}};
    if (!isPlain())
      text.insert(text.begin(),
                  {tr("The arrows choose a result, and Enter opens that game, to watch or review.")});
    text.insert(text.end(), actionList.begin(), actionList.end());
    return text;
  }

  /// Reloads the tournament. The cursor stays on the same entrant and game, even if the order changes.
  void reload() {
    const EntrantId entrant = table_.rowCount() > 0 ? table_.standing(row_).entrant : kStandIn;
    const std::vector<int> games =
        table_.columnCount() > 0 ? table_.cell(row_, column_).pairings : std::vector<int>();
    tournament_ = loadTournament(visitor_.lobby(), tournament_.id);
    table_ = CrossTable(tournament_);
    for (int row = 0; row < table_.rowCount(); ++row) {
      if (table_.standing(row).entrant == entrant) row_ = row;
    }
    moveTo(row_, column_);
    for (int column = 0; column < table_.columnCount() && !games.empty(); ++column) {
      const std::vector<int>& now = table_.cell(row_, column).pairings;
      if (!now.empty() && now.front() == games.front()) column_ = column;
    }
  }

  int rowsInSight() const {
    const Room& room = session().room;
    return std::max(1, room.menuLines - static_cast<int>(wrapped(table_.legend(), room.messageWidth).size()));
  }

  int topRow() const {
    return std::clamp(row_ - rowsInSight() / 2, 0, std::max(0, table_.rowCount() - rowsInSight()));
  }

  void moveTo(int row, int column) {
    row_ = std::max(0, std::min(row, table_.rowCount() - 1));
    column_ = std::max(0, std::min(column, table_.columnCount() - 1));
  }

  /// Says how the entrant in `seat` has fared in a pairing, as in "1 against bob".
  std::string describeSeat(const Pairing& pairing, int seat) const {
    if (pairing.isBye()) return tr("a bye");
    const std::string others = toText(opponentsMessage(tournament_, pairing, pairing.seats[seat]));
    if (!pairing.isDecided()) return tr("playing against {names}", others);
    if (pairing.places[seat] == kAbsent) return tr("absent against {names}", others);
    return tr("{points} against {names}", pointsText(pointsOf(tournament_.course, pairing, seat)), others);
  }

  /// Says which game is under the cursor.
  std::string describeCell() const {
    if (table_.columnCount() == 0) return "";
    if (table_.cell(row_, column_).pairings.empty())
      return tr("Enter lists the games of {name}.", tournament_.nameOf(table_.standing(row_).entrant));
    const std::vector<int>& pairings = table_.cell(row_, column_).pairings;
    const int latest = pairings.back();
    const std::string& code = tournament_.games[latest].table;
    const int round = tournament_.course.pairings[latest].round;
    const std::string result = toText(pairingMessage(tournament_, latest));
    return code.empty() ? tr("Round {round}: {result}.", round, result)
                        : tr("Round {round}, table {code}: {result}.", round, code, result);
  }

  void openCell() {
    if (table_.rowCount() == 0) return;
    if (table_.columnCount() > 0 && table_.cell(row_, column_).pairings.size() == 1)
      return goToPairing(*this, visitor_, tournament_, table_.cell(row_, column_).pairings.front());
    onLine(std::to_string(row_ + 1));
  }

  Visitor& visitor_;
  HostedTournament tournament_;
  CrossTable table_;
  int newsRead_;
  int row_ = 0, column_ = 0;
};

}  // namespace

void openTournamentGames(Session& session, Visitor& visitor, TournamentId id,
                         std::optional<std::int64_t> entry) {
  session.open<TournamentGamesPage>(visitor, id, entry);
}

void openCrossTable(Session& session, Visitor& visitor, TournamentId id) {
  session.open<CrossTablePage>(visitor, id);
}

void addResultAction(Actions& actions, Page& page, const std::string& eventCode) {
  const auto correct = [&page, eventCode](const std::string& rest) {
    if (wordsOf(rest).size() < 2)
      refuse("give the table's code and the places in turn order, as in `result BCDFGH 2,1`");
    performClubAction(page, "event result", fmt::format("{} {}", eventCode, rest));
  };
  actions
      .add("result", Parameter("TABLE PLACES", asPlain),
           tr("Corrects a result: places in turn order, and 0 for absent"), correct)
      .grave();
}

}  // namespace sternhalma::club
