#include "play/hosted/live_menu.h"

#include <algorithm>

#include "play/hosted/table_page.h"
#include "text/words.h"

namespace sternhalma {

void LiveMenu::arrive() {
  visitor_.visit().goTo(std::nullopt);
  newsRead_ = visitor_.news();
  Menu::arrive();
}

void LiveMenu::update() {
  // In a crowded lobby every arrival wakes everybody, so news is read a few times a second at most.
  constexpr Milliseconds kRest{300};
  if (newsRead_ == visitor_.news() || Clock::now() < nextRead_) return;
  newsRead_ = visitor_.news();
  nextRead_ = Clock::now() + kRest;
  onNews();
  if (isPlain()) return;
  const std::string label = labels_.empty() ? "" : labels_[selected()];
  refresh();
  const auto same = std::find(labels_.begin(), labels_.end(), label);
  if (same != labels_.end()) select(static_cast<int>(same - labels_.begin()));
}

Deadline LiveMenu::deadline() const { return newsRead_ == visitor_.news() ? Deadline() : nextRead_; }

std::vector<MenuItem> LiveMenu::items() {
  std::vector<MenuItem> items = liveItems();
  labels_.clear();
  for (const MenuItem& item : items) labels_.push_back(item.label);
  return items;
}

std::vector<Word> LiveMenu::words() {
  std::vector<Word> words = Menu::words();
  for (Word& word : words) {
    if (word.name == "list") word = simpleWord("list", "Reads this list as it is now", [this] { arrive(); });
  }
  return words;
}

MenuItem LiveMenu::tableItem(const TableSummary& table, bool onlyToWatch) {
  const bool sits = !onlyToWatch && (table.ownSeat || (table.freeSeats > 0 && isUnfinished(table.stage)));
  const std::string who = describePlayers(table);
  return {.label = table.code,
          .description =
              fmt::format("{} {}, after {}.",
                          !sits           ? "Watch:"
                          : table.ownSeat ? "Your game:"
                                          : "Join:",
                          describeTerms(table.game.rules, table.terms), counted(table.game.plies, "move")),
          .choose =
              [this, sits, code = table.code] {
                sits ? joinTable(session(), visitor_, code) : watchTable(session(), visitor_, code);
              },
          .value = fmt::format("{}: {}", describeStage(table), who)};
}

}  // namespace sternhalma
