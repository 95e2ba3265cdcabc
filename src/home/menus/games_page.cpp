// The list of stored games, and the words that describe a game in a list.

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include "base/os/clock.h"
#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "coach/pages/pages.h"
#include "game/notation/errors.h"
#include "game/notation/result_text.h"
#include "game/notation/rules_text.h"
#include "home/game/pages.h"
#include "home/menus/pages.h"
#include "store/games.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/star.h"
#include "terminal/page/menu.h"

namespace sternhalma::home {

using namespace store;
using namespace terminal;

namespace {

struct MonthName {
  Phrase full, brief;
};

constexpr MonthName kMonths[]{
    {Phrase("month", "January"), Phrase("short month", "Jan")},
    {Phrase("month", "February"), Phrase("short month", "Feb")},
    {Phrase("month", "March"), Phrase("short month", "Mar")},
    {Phrase("month", "April"), Phrase("short month", "Apr")},
    {Phrase("month", "May"), Phrase("short month", "May")},
    {Phrase("month", "June"), Phrase("short month", "Jun")},
    {Phrase("month", "July"), Phrase("short month", "Jul")},
    {Phrase("month", "August"), Phrase("short month", "Aug")},
    {Phrase("month", "September"), Phrase("short month", "Sep")},
    {Phrase("month", "October"), Phrase("short month", "Oct")},
    {Phrase("month", "November"), Phrase("short month", "Nov")},
    {Phrase("month", "December"), Phrase("short month", "Dec")},
};

const MonthName& monthOf(WallTime time) { return kMonths[std::stoi(formatTime(time, "%m")) - 1]; }

/// Returns "Mar 05", or "Mar 2025" for a time in another year.
std::string dateInShort(WallTime time) {
  const std::string month = tr(monthOf(time).brief), year = formatTime(time, "%Y");
  if (year != formatTime(wallTime(), "%Y")) return tr("{month} {year}", month, year);
  return tr("{month} {day}", month, formatTime(time, "%d"));
}

/// Returns, for example, "unfinished" or "Ada won", with the winners' names cut to `width`. Players who share
/// a name, as two computers of one level do, are called by their colours.
std::string outcomeOf(const GameSummary& game, int width = INT_MAX) {
  if (game.study) return tr("a study");
  if (!game.over) return tr(Phrase("game", "unfinished"));
  if (game.players.size() == 1) return tr(Phrase("game", "finished"));
  const Names names = playerNames(game.seats, game.players);
  Names winners;
  for (int seat = 0; seat < std::ssize(names); ++seat) {
    if (game.places[seat] != 1) continue;
    winners.push_back(std::ranges::count(names, names[seat]) > 1 ? defaultName(game.seats, seat)
                                                                 : names[seat]);
  }
  const std::string who = cutToWidth(listed(winners), width);
  if (std::ssize(winners) != readRules(game.rules).teamSize()) return tr("{names} tied", who);
  return trn("{names} won", "{names} won", std::ssize(winners), who);
}

std::string dateAndOutcomeOf(const GameSummary& game, int winnersWidth) {
  return clauses({dateInShort(game.updated), outcomeOf(game, winnersWidth)});
}

struct NameWidths {
  int players = INT_MAX, winners = INT_MAX;
};

/// Names are cut only as far as the picture of the board needs. If it would not fit anyway, they stay whole.
NameWidths nameWidthsIn(const Room& room, std::span<const GameSummary> games) {
  constexpr int kPictureAndGap = 27, kLeastForPlayers = 20, kLeastForWinners = 12;
  int players = 0, rest = 0;
  for (const GameSummary& game : games) {
    players = std::max(players, displayWidth(playersInWords(game)));
    rest = std::max(rest, displayWidth(dateAndOutcomeOf(game, kLeastForWinners)));
  }
  const int left = room.rowWidth - kPictureAndGap - rest;
  if (left < std::min(players, kLeastForPlayers)) return {};
  return {left, kLeastForWinners + std::max(0, left - players)};
}

/// A stored game with the words by which it can be found. They are in the reader's language, as the list is.
struct FindableGame {
  explicit FindableGame(GameSummary summary)
      : game(std::move(summary)),
        outcome(folded(outcomeOf(game))),
        facts(folded(fmt::format(" {} {} {} {} {} {} {} {} ", formatTime(game.updated, "%F"),
                                 tr(monthOf(game.updated).full), dateInShort(game.updated), game.rules,
                                 gameInWords(game.rules), game.over ? "" : outcome, playersInWords(game),
                                 joined(playerNames(game.seats, game.players), " ")))) {}

  /// Both arguments hold the same search. The outcome must fit the whole `phrase`, or "Ada won" would also
  /// find the games that Ada lost.
  bool fits(const std::string& phrase, const std::vector<std::string>& words) const {
    return outcome.find(phrase) != std::string::npos || std::ranges::all_of(words, [this](const auto& word) {
             // A lone digit must be a whole word, so that "Computer 2" does not find the 2 in a date.
             const bool isLevel = word.size() == 1 && isDigit(word[0]);
             return facts.find(isLevel ? ' ' + word + ' ' : word) != std::string::npos;
           });
  }

  GameSummary game;
  std::string outcome, facts;
};

/// Lists the stored games, a page at a time. Typing narrows the list.
class GamesPage final : public Menu {
 public:
  using Menu::Menu;

  void update() override {
    if (wantedSearch() == search_) return;
    first_ = 0;
    select(0);
    guarded([this] { refresh(); });
  }

 private:
  static constexpr Phrase kOlder = Phrase("Older games"), kNewer = Phrase("Newer games");

  std::string title() const override { return tr("Stored games"); }
  int atOnce() const { return isPlain() ? 10 : 100; }
  void onOpen() override { findable_.clear(); }
  bool hasEnglishNames() override { return wantedSearch().empty(); }

  std::vector<Text> introduction() const override {
    if (search_.empty()) {
      return {{ids_.empty()
                   ? tr("No games yet. Every game that you play is stored here.")
                   : tr("Choose a game, or type review. To narrow the list, type a name or a date.")}};
    }
    if (found_ == 0) return {{tr("No game fits {search}.", inQuotes(search_))}};
    return {{sentences(
        {trn("{count} game fits {search}.", "{count} games fit {search}.", found_, inQuotes(search_)),
         isPlain() ? tr("Type find to list them all.") : tr("Esc shows them all.")})}};
  }

  std::vector<MenuItem> items() override {
    search_ = wantedSearch();
    const std::vector<GameSummary> games =
        search_.empty() ? listGames(session().store().database(), atOnce() + 1, first_) : foundGames();
    if (games.empty() && first_ > 0) {  // The last game of the last page has been deleted.
      first_ -= atOnce();
      return items();
    }
    std::vector<MenuItem> items;
    ids_.clear();
    const auto listedGames = std::span(games).first(std::min<int>(atOnce(), games.size()));
    const NameWidths widths = isPlain() ? NameWidths() : nameWidthsIn(session().room, listedGames);
    for (const GameSummary& game : listedGames) items.push_back(gameItem(game, widths));
    if (std::ssize(games) > atOnce())
      items.push_back(
          {tr(kOlder), tr("Shows the games before these."), [this] { turnTo(first_ + atOnce()); }});
    if (first_ > 0)
      items.push_back(
          {tr(kNewer), tr("Shows the games after these."), [this] { turnTo(first_ - atOnce()); }});
    return items;
  }

  /// Counts the games that fit the search. Returns those of this page, and the first of the next page.
  std::vector<GameSummary> foundGames() {
    if (findable_.empty()) {
      for (GameSummary& game : listGames(session().store().database()))
        findable_.emplace_back(std::move(game));
    }
    const std::vector<std::string> words = wordsOf(folded(search_));
    const std::string phrase = joined(words, " ");
    std::vector<GameSummary> games;
    found_ = 0;
    for (const FindableGame& one : findable_) {
      if (one.fits(phrase, words) && found_++ >= first_ && std::ssize(games) <= atOnce())
        games.push_back(one.game);
    }
    return games;
  }

  /// Whether typed text is a search. A line's number and the beginning of a command are not searches, so
  /// that the list holds still while `review 2` is typed.
  bool isSearch(const std::string& text) {
    const std::string word = foldedWord(partedAt(text, ' ').before);
    const Actions offered = actions();
    const auto isBegun = [&word](const Action& action) { return action.name.starts_with(word); };
    return !isAsking() && !readNumber(trimmed(text), atOnce() + 2) &&
           std::ranges::none_of(offered.all(), isBegun) &&
           !foldedWord(tr(kOlder)).starts_with(foldedWord(text)) &&
           !foldedWord(tr(kNewer)).starts_with(foldedWord(text));
  }

  std::string wantedSearch() { return isSearch(typed()) ? std::string(trimmed(typed())) : kept_; }

  void keepSearch(const std::string& text) {
    kept_ = text;
    turnTo(0);
  }

  bool takeLine(const std::string& line) override {
    if (!isSearch(line)) return false;
    keepSearch(line);
    return true;
  }

  bool onKey(const Key& key) override {
    if (key.kind == Key::Kind::Escape && !kept_.empty()) {
      keepSearch("");
      return true;
    }
    kept_ = search_;  // An arrow or a click empties the prompt, and the list should stay narrowed.
    return Menu::onKey(key);
  }

  void addOwnActions(Actions& actions) override {
    actions.add("review", Parameter("[NUMBER]", asPlain),
                tr("Reviews the selected game, or the one on that line"), [this](const std::string& which) {
                  const int line = lineNamed(which);
                  if (line < 0 || line >= std::ssize(ids_)) refuse("there is no such game in this list");
                  coach::openReview(session(), storedGame(session().store(), ids_[line]).record(),
                                    localStarter(session()),
                                    {.isImported = isImported(session().store().database(), ids_[line])});
                });
    actions.add("find", Parameter("[WORDS]", asTyped),
                tr("Narrows the list by names, rules, a date or \"Ada won\". Typing just the words does too"),
                [this](const std::string& words) { keepSearch(words); });
  }

  MenuItem gameItem(const GameSummary& game, NameWidths widths) {
    const GameId id = ids_.emplace_back(game.id);
    const std::string players = playersInWords(game);
    MenuItem item{cutToWidth(players, widths.players),
                  tr("Game {number}, {game}: {state}.", id, gameInWords(game.rules), stateInWords(game)),
                  [this, id] { openStored(session(), id, freshSeed()); },
                  dateAndOutcomeOf(game, widths.winners)};
    if (item.label != players) item.description = sentences({tr("{sentence}.", players), item.description});
    item.preview = previewOf(session().store(), id);
    item.remove = [this, id, players] {
      confirm(tr("Delete game {number}, {players}, for good?", id, cutToWidth(players, 28)), [this, id] {
        deleteGame(session().store().database(), id);
        say(tr("Deleted game {number}.", id));
        arrive();
      });
    };
    return item;
  }

  void turnTo(int first) {
    first_ = first;
    select(0);
    isPlain() ? arrive() : refresh();
  }

  std::vector<FindableGame> findable_;  ///< Every stored game. They are loaded for the first search.
  std::string kept_;                    ///< The search that applies while no other is being typed.
  std::string search_;                  ///< The search whose games are shown.
  std::vector<GameId> ids_;
  int first_ = 0, found_ = 0;
};

}  // namespace

void openStoredGames(Session& session) { session.open<GamesPage>(); }

std::string playersInWords(const GameSummary& game) {
  if (game.study) return *game.study;
  const Names all = playerNames(game.seats, game.players);
  Names people;
  for (std::size_t seat = 0; seat < all.size(); ++seat) {
    if (game.players[seat].kind != Player::Kind::Computer) people.push_back(all[seat]);
  }
  const auto computers = std::ssize(all) - std::ssize(people);
  const Rules rules = readRules(game.rules);
  if (computers < 2 || all.size() == 2 || rules.teams) return lineUpOf(rules, game.seats, all);
  std::string lineUp = trn("{count} computer", "{count} computers", computers);
  for (auto name = people.rbegin(); name != people.rend(); ++name)
    lineUp = tr("{side} v {other}", *name, lineUp);
  return lineUp;
}

std::string stateInWords(const GameSummary& game) {
  return clauses({trn("{count} move", "{count} moves", game.plies), outcomeOf(game)});
}

}  // namespace sternhalma::home
