#include "play/hosted/table_setup_page.h"

#include <algorithm>

#include "lobby/seating.h"
#include "play/hosted/table_page.h"
#include "text/words.h"

namespace sternhalma {

TableSetupPage::TableSetupPage(Session& session, Visitor& visitor)
    : Menu(session), visitor_(visitor), form_(session, visitor.person().id) {
  // A first table is most likely meant for a friend. Later ones are like the last.
  if (!session.userData().get("opened-a-table").empty()) return;
  for (int seat = 0; seat < form_.draft().playerCount(); ++seat)
    form_.draft().setPlayer(seat, Player::human());
}

std::optional<int> TableSetupPage::ownSeat() const {
  const std::vector<Player>& players = form_.draft().players();
  const std::optional<int> owner = form_.draft().seats().ownerOf(form_.draft().colour());
  if (owner && players[*owner].isHuman()) return owner;
  const auto first =
      std::find_if(players.begin(), players.end(), [](const Player& player) { return player.isHuman(); });
  return first == players.end() ? std::nullopt : std::optional<int>(first - players.begin());
}

void TableSetupPage::finishSeat(MenuItem& item, int seat) const {
  if (!form_.draft().players()[seat].isHuman()) return;
  item.value = ownSeat() == seat ? "human: you" : "human: a friend";
  item.description = ownSeat() == seat ? "You take this seat." : "This seat waits for somebody to join.";
}

MenuItem TableSetupPage::clockItem() {
  const auto set = [this](const std::string& text) {
    terms_.clock = lowered(text) == "none" ? std::nullopt : std::optional(readTimeControl(text));
  };
  std::vector<std::string> options{"none", "5+3", "10+5", "20+10", "1d", "2d", "7d"};
  const std::string value = terms_.clock ? toText(*terms_.clock) : "none";
  if (std::count(options.begin(), options.end(), value) == 0) options.push_back(value);
  MenuItem item =
      pickItem("Clock", "Minutes plus seconds a move, or days a move; or type your own. Running out loses.",
               options, static_cast<int>(std::find(options.begin(), options.end(), value) - options.begin()),
               [set, options](int index) { set(options[index]); });
  item.edit = set;
  return item;
}

std::vector<MenuItem> TableSetupPage::items() {
  return form_.itemsAfter(
      {{"Start", "Opens the table, and shows the command that joins it.", [this] { openIt(); }},
       pickItem("Listed", "Whether the lobby shows the table. If not, only its code leads to it.",
                {"no", "yes"}, terms_.listed ? 1 : 0, [this](int index) { terms_.listed = index == 1; }),
       pickItem("Rated", "A rated game is between people with keys, and has no undo and no hints.",
                {"no", "yes"}, terms_.rated ? 1 : 0, [this](int index) { terms_.rated = index == 1; }),
       clockItem()},
      [this](MenuItem& item, int seat) { finishSeat(item, seat); });
}

void TableSetupPage::openIt() {
  visitor_.checkPace();
  const GameId id = openTable(visitor_.lobby(), visitor_.person(),
                              {form_.draft().setup(), form_.draft().players(), terms_, ownSeat()});
  form_.draft().remember(session().userData());
  session().userData().set("opened-a-table", "yes");
  session().quit();
  session().open<TablePage>(visitor_, id);
}

}  // namespace sternhalma
