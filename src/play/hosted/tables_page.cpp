#include "play/hosted/tables_page.h"

#include "lobby/codes.h"
#include "play/hosted/table_page.h"
#include "text/words.h"

namespace sternhalma {

std::string TablesPage::title() const {
  return purpose_ == Purpose::Join    ? "Join a table"
         : purpose_ == Purpose::Watch ? "Watch a game"
                                      : "My games";
}

std::vector<Text> TablesPage::introduction() const {
  if (!empty_) return {};
  if (purpose_ == Purpose::Own) return {{"You have no games here yet."}};
  return {{purpose_ == Purpose::Join ? "No listed table has a free seat just now."
                                     : "No listed game is being played just now."}};
}

std::vector<TableSummary> TablesPage::tables() const {
  constexpr int kMostListed = 100;
  Lobby& lobby = visitor_.lobby();
  const PersonId person = visitor_.person().id;
  if (purpose_ != Purpose::Own) {
    return listedTables(lobby, person, kMostListed,
                        purpose_ == Purpose::Join ? Stage::Waiting : Stage::Playing);
  }
  std::vector<TableSummary> tables = unfinishedTablesOf(lobby, person);
  for (TableSummary& table : tablesOf(lobby, person, kMostListed)) {
    if (!isUnfinished(table.stage) || !table.ownSeat) tables.push_back(std::move(table));
  }
  return tables;
}

std::vector<MenuItem> TablesPage::items() {
  std::vector<MenuItem> items;
  for (const TableSummary& table : tables())
    items.push_back(tableItem(session(), visitor_, table, purpose_ == Purpose::Watch));
  empty_ = items.empty();
  if (purpose_ == Purpose::Own) return items;
  const auto go = [this](const std::string& line) {
    if (!line.empty()) goToTable(session(), visitor_, line, purpose_);
  };
  items.push_back({.label = "By code",
                   .description = "For a table that is not listed, or a seat that a token brings back.",
                   .choose = [this, go] { ask("The table's code, and your token if you have one:", go); },
                   .startsGroup = true});
  return items;
}

bool TablesPage::takeLine(const std::string& line) {
  if (beginsWithTableCode(line)) goToTable(session(), visitor_, line, purpose_);
  return beginsWithTableCode(line);
}

MenuItem tableItem(Session& session, Visitor& visitor, const TableSummary& table, bool onlyToWatch) {
  const bool sits = !onlyToWatch && (table.ownSeat || (table.freeSeats > 0 && isUnfinished(table.stage)));
  const char* offer = !sits ? "Watch:" : table.ownSeat ? "Your game:" : "Join:";
  return {.label = table.code,
          .description = fmt::format("{} {}, after {}.", offer, describeTerms(table.game.rules, table.terms),
                                     counted(table.game.plies, "move")),
          .choose =
              [&session, &visitor, sits, code = table.code] {
                sits ? joinTable(session, visitor, code) : watchTable(session, visitor, code);
              },
          .value = fmt::format("{}: {}", describeStage(table), describePlayers(table))};
}

void goToTable(Session& session, Visitor& visitor, const std::string& words, TablesPage::Purpose purpose) {
  const std::vector<std::string> parts = wordsOf(words);
  if (purpose == TablesPage::Purpose::Watch) {
    watchTable(session, visitor, parts.at(0));
  } else {
    joinTable(session, visitor, parts.at(0), parts.size() > 1 ? parts[1] : "");
  }
}

}  // namespace sternhalma
