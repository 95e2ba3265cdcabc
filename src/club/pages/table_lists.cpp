// The menu lines that describe tables, and the page that lists tables.

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/lobby.h"
#include "club/lobby/ratings.h"
#include "club/lobby/shared_table.h"
#include "club/lobby/table_list.h"
#include "club/pages/club_text.h"
#include "club/pages/pages.h"
#include "club/pages/visitor.h"
#include "club/tournaments/tournament_text.h"
#include "coach/pages/pages.h"
#include "game/notation/errors.h"
#include "game/notation/rules_text.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/menu.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

/// Returns a text such as "Classic" or "Hop Across for 3". An asterisk marks a rule set in which a rule was
/// changed.
std::string gameInShort(const TableSummary& table) {
  const std::size_t comma = table.game.rules.find(',');
  const std::string game =
      gameInWords(table.game.rules.substr(0, comma)) + (comma == std::string::npos ? "" : "*");
  return table.seats.size() == 2 ? game : tr("{rules} for {players}", game, table.seats.size());
}

/// Names the first of the other players, and counts the rest: "bob +2".
std::string othersInShort(const TableSummary& table, PersonId viewer) {
  const Names names = playerNames(table.game.seats, table.game.players);
  Names others;
  for (std::size_t number = 0; number < names.size(); ++number) {
    const SeatSummary& seat = table.seats[number];
    if (seat.person && seat.person != viewer) others.push_back(markedName(names[number], seat.isBot));
  }
  for (std::size_t number = 0; number < names.size(); ++number) {
    const SeatSummary& seat = table.seats[number];
    if (!seat.person && !table.game.players[number].isHuman()) others.push_back(names[number]);
    if (!seat.person && !seat.name.empty() && !table.isInvited)
      others.push_back(markedName(seat.name, seat.isBot));
  }
  if (others.empty()) return table.freeSeats > 0 ? tr("nobody yet") : tr("alone");
  return others.size() == 1 ? others[0] : fmt::format("{} +{}", others[0], others.size() - 1);
}

std::string clockOf(const TableSummary& table) {
  return table.terms.clock ? clockInShort(*table.terms.clock) : "-";
}

/// Returns a text such as "Classic, rated, 3 days a move".
std::string termsInWords(const TableSummary& table) {
  std::vector<std::string> parts{gameInWords(table.game.rules)};
  if (table.terms.rated) parts.emplace_back(tr("rated"));
  if (table.terms.clock) parts.push_back(clockInWords(*table.terms.clock));
  return clauses(parts);
}

/// Returns a sentence for each house rule of a table.
std::string houseRulesOf(const TableSummary& table) try {
  const Rules rules = readRules(table.game.rules);
  std::vector<std::string> unusual;
  for (const RuleKey& key : ruleKeys()) {
    if (key.get(rules) != key.get(Rules::of(rules.preset))) unusual.push_back(explain(key, rules));
  }
  return sentences(unusual);
} catch (const ReadError&) {
  return "";  // A damaged table is still listed.
}

/// Returns a menu line for a table. Choosing it joins the table if the visitor has a seat there or can take
/// one, and otherwise watches it.
MenuItem tableItem(Page& page, const TableSummary& table, bool onlyToWatch = false) {
  const bool sits = !onlyToWatch &&
                    (table.ownSeat || table.isInvited || (table.openSeats > 0 && isUnfinished(table.stage)));
  const std::string offer = !sits ? tr("Watch") : table.ownSeat ? tr("Your game") : tr("Join");
  // Translators: the offer is "Watch", "Your game" or "Join".
  const std::string about =
      trn("{offer}: {terms}, after {count} move.", "{offer}: {terms}, after {count} moves.", table.game.plies,
          offer, termsInWords(table));
  return {
      .label = table.code,
      .description = sentences({about, table.ownSeat ? "" : houseRulesOf(table)}),
      .choose = [&page, sits, code = table.code] { performClubAction(page, sits ? "join" : "watch", code); },
      .value = tr("{label}: {text}", describeStage(table), describePlayers(table))};
}

MenuItem reviewItem(Session& session, Visitor& visitor, const TableSummary& table) {
  const auto review = [&session, &visitor, id = table.game.id, seat = table.ownSeat] {
    const Table played = loadTable(visitor.lobby(), id);
    coach::openReview(session, played.record(), hostedStarter(session, visitor),
                      {.seat = seat, .exportCommand = visitor.exportCommand(played)});
  };
  return {table.code,
          trn("Review: {terms}, {count} move, on {date}.", "Review: {terms}, {count} moves, on {date}.",
              table.game.plies, termsInWords(table), formatTime(table.game.updated, "%F")),
          review, describeOutcome(table)};
}

/// Lists tables, depending on `purpose`: tables with a free seat, games to watch, the visitor's own games, or
/// a player's finished games.
class TablesPage final : public ClubMenu {
 public:
  TablesPage(Session& session, Visitor& visitor, TableList purpose, PersonId player)
      : ClubMenu(session, visitor), purpose_(purpose), player_(player) {}

 private:
  void goTo(const std::string& code) {
    performClubAction(*this, purpose_ == TableList::ToWatch ? "watch" : "join", code);
  }

  std::string title() const override {
    return purpose_ == TableList::ToJoin     ? tr("Join a table")
           : purpose_ == TableList::ToWatch  ? tr("Watch a game")
           : purpose_ == TableList::ToReview ? tr("Games to review")
                                             : tr("My games");
  }

  std::vector<Text> introduction() const override {
    if (!empty_) return {};
    if (purpose_ == TableList::Own) return {{tr("You have no games here yet.")}};
    return {
        {purpose_ == TableList::ToJoin
             ? tr("No listed table has a free seat just now.")
             : tr("No listed game is being played just now. Finished games are in My games, and in each player's profile.")}};
  }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> items = mapped(tables(), [this](const TableSummary& table) {
      if (purpose_ == TableList::ToReview) return reviewItem(session(), visitor_, table);
      if (purpose_ == TableList::Own) return ownTableItem(*this, visitor_, table);
      return tableItem(*this, table, purpose_ == TableList::ToWatch);
    });
    empty_ = items.empty();
    if (purpose_ == TableList::Own || purpose_ == TableList::ToReview) return items;
    const auto go = [this](const std::string& line) {
      if (!line.empty()) goTo(line);
    };
    items.push_back({.label = tr("By code"),
                     .description = tr("For a table that is not listed, or a seat that a token brings back."),
                     .choose = [this, go] { ask(tr("The table's code, or your token:"), go); },
                     .startsGroup = true});
    return items;
  }

  bool takeLine(const std::string& line) override {
    if (purpose_ == TableList::ToReview || !beginsWithCode(line)) return false;
    goTo(line);
    return true;
  }

  std::vector<TableSummary> tables() const {
    constexpr int kMostListed = 100;
    Lobby& lobby = visitor_.lobby();
    const PersonId person = visitor_.person().id;
    if (purpose_ == TableList::ToReview) return finishedTablesOf(lobby, player_, person, kMostListed);
    if (purpose_ != TableList::Own) {
      return listedTables(lobby, person, kMostListed,
                          purpose_ == TableList::ToJoin ? Stage::Waiting : Stage::Playing);
    }
    std::vector<TableSummary> tables = unfinishedTablesOf(lobby, person);
    for (TableSummary& table : tablesOf(lobby, person, kMostListed)) {
      if (!isUnfinished(table.stage) || (!table.ownSeat && !table.isInvited))
        tables.push_back(std::move(table));
    }
    return tables;
  }

  TableList purpose_;
  PersonId player_;  ///< The player whose games are listed for `TableList::ToReview`.
  bool empty_ = true;
};

}  // namespace

MenuItem ownTableItem(Page& page, Visitor& visitor, const TableSummary& table) {
  MenuItem item = tableItem(page, table);
  const std::string left =
      table.endOfClock ? clockFace(Milliseconds(*table.endOfClock - visitor.lobby().uptime())) : "";
  const bool isReady = table.stage == Stage::Waiting && table.freeSeats == 0;
  const std::string state = isReady                         ? tr(Phrase("table's state", "ready"))
                            : table.ownMove                 ? tr(Phrase("table's state", "your move"))
                            : table.isInvited               ? tr(Phrase("table's state", "invited"))
                            : table.isPaused                ? tr(Phrase("table's state", "paused"))
                            : table.stage == Stage::Playing ? tr(Phrase("table's state", "their move"))
                                                            : tr(Phrase("table's state", "waiting"));
  item.cells = {table.code, state, othersInShort(table, visitor.person().id), gameInShort(table),
                left.empty() ? clockOf(table) : left};
  item.tone = isReady || table.ownMove || table.isInvited ? Tone::Good : Tone::Plain;
  if (!left.empty())
    item.description =
        sentences({item.description, table.ownMove ? tr("{time} is left for your move.", left)
                                                   : tr("{time} is left for their move.", left)});
  if (table.isInvited) {
    item.description =
        sentences({item.description, page.isPlain() ? tr("Or type decline {code} to refuse.", table.code)
                                                    : tr("Del declines.")});
    item.remove = [&page, code = table.code] { performClubAction(page, "decline", code); };
  }
  return item;
}

MenuItem offerItem(Page& page, Visitor& visitor, const TableSummary& table) {
  MenuItem item = tableItem(page, table);
  const auto first = std::find_if(table.seats.begin(), table.seats.end(),
                                  [](const SeatSummary& seat) { return seat.person; });
  std::string rating, presence;
  // A narrow row leaves the rating and the presence to its description.
  const bool isBrief = isNarrow(page.session());
  if (first != table.seats.end()) {
    rating =
        ratingFace(ratingOf(visitor.lobby(), *first->person, coach::kindOf(readRules(table.game.rules))));
    if (first->isAway && !first->isConnected) item.tone = Tone::Faint;
    presence = !first->isAway       ? tr(Phrase("person", "here"))
               : first->isConnected ? tr(Phrase("person", "online"))
                                    : tr(Phrase("person", "away"));
    const std::string name = isBrief ? nameWithNote(first->name, rating) : shownName(first->name);
    const std::string where = !first->isAway       ? tr("{name} is at the table.", name)
                              : first->isConnected ? tr("{name} is elsewhere on the server.", name)
                                                   : tr("{name} is not connected.", name);
    item.description = sentences({item.description, where});
  }
  item.cells = {
      table.code,     othersInShort(table, visitor.person().id), isBrief ? "" : rating,  gameInShort(table),
      clockOf(table), table.terms.rated ? tr("rated") : "",      isBrief ? "" : presence};
  return item;
}

void openTableList(Session& session, Visitor& visitor, TableList list, PersonId player) {
  session.open<TablesPage>(visitor, list, player);
}

}  // namespace sternhalma::club
