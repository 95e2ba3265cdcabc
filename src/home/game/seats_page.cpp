

#include <algorithm>

#include "base/text/words.h"
#include "coach/teach/even_game.h"
#include "game/notation/errors.h"
#include "game/notation/player.h"
#include "game/notation/rules_text.h"
#include "game/table/table_access.h"
#include "home/game/friends.h"
#include "home/game/level_text.h"
#include "home/game/pages.h"
#include "home/menus/setup_form.h"
#include "terminal/page/board/star.h"
#include "terminal/page/menu.h"

namespace sternhalma::home {

using namespace terminal;
using namespace coach;

namespace {

Strengths strengthsAtHome(Session& session) { return Strengths(session.resultsOf(kKeyboard)); }

/// Returns the computer that takes over from somebody who leaves.
Player standInFor(Session& session, const Table& table, int seat) {
  return Player::computer(tableLevel(strengthsAtHome(session), table.game().setup(), table.players(), seat));
}

/// Returns the last person who played `seat`, so that somebody who comes back keeps their name.
Player lastPersonIn(const Table& table, int seat) {
  Player person = table.journal.start().players[seat];
  for (const Event& event : table.journal.events()) {
    const auto* reseated = event.as<Reseated>();
    if (reseated != nullptr && reseated->seat == seat && reseated->player.isHuman())
      person = reseated->player;
  }
  return person.isHuman() ? person : Player::human();
}

/// Parses who is to play `seat`. The word `human` alone means the last person who played that seat. The word
/// `computer` alone means a computer at the level that `tableLevel` suggests.
Player readSuccessor(Session& session, const Table& table, int seat, const std::string& text) {
  if (foldedWord(text) == "human") return lastPersonIn(table, seat);
  if (foldedWord(text) == "friend")
    return Player::friendNamed(table.isComputer(seat) ? "" : table.players()[seat].name);
  if (foldedWord(text) == "computer") return standInFor(session, table, seat);
  Player player = text.find(':') != std::string::npos ? readPlayer(text) : readTypedPlayer(text);
  if (!player.automatic) return player;
  std::vector<Player> players = table.players();
  players[seat] = player;
  return Player::computer(evenLevel(strengthsAtHome(session), table.game().setup(), players, seat));
}

void reseat(TableAccess& access, int seat, const Player& player) {
  checkCanSeat(player);
  if (player != access.table().players()[seat]) access.submit(Reseat{seat, player});
}

/// Lists who plays each seat of a game at this keyboard. A change is made at once.
class SeatsPage final : public Menu {
 public:
  SeatsPage(Session& session, TableAccess& access) : Menu(session), access_(access) {}

 private:
  std::string title() const override { return tr("Who plays"); }

  std::vector<Text> introduction() const override {
    return {{tr("Left and Right change who plays a seat. Or type a name, or computer 2.5.")}};
  }

  std::vector<MenuItem> items() override {
    const Table& table = access_.table();
    std::vector<MenuItem> items;
    for (int seat = 0; seat < table.seatCount(); ++seat) {
      const Player player = table.players()[seat];
      // On a person's seat, the Right key picks a computer at `tableLevel`. On a computer's seat, Right and
      // Left raise and lower the level.
      const std::vector<Player> computers = player.isHuman() ? std::vector{standInFor(session(), table, seat)}
                                                             : computersOnOffer({player.level});
      std::vector<Player> offered{lastPersonIn(table, seat)};
      if (player.isFriend) offered.insert(offered.begin(), player);
      offered.insert(offered.end(), computers.begin(), computers.end());
      MenuItem item = playerItem(
          capitalised(nameOfSeat(table.game().seats(), seat)),
          player.isHuman() ? tr("A person plays this seat.")
                           : tr("{label}: {text}", levelName(player.level), levelDescription(player.level)),
          offered, player, [this, seat](const Player& chosen) { reseat(access_, seat, chosen); });
      item.edit = [this, seat](const std::string& who) {
        reseat(access_, seat, readSuccessor(session(), access_.table(), seat, who));
      };
      if (player.isFriend) item.description = tr("A friend plays this seat from another machine.");
      if (!player.name.empty()) item.value = table.names()[seat];
      items.push_back(std::move(item));
    }
    items.push_back({.label = tr("Done"),
                     .description = tr("Back to the game."),
                     .choose = [this] { session().close(); },
                     .startsGroup = true});
    return items;
  }

  std::optional<StarView> preview() const override { return starOf(access_.table().game()); }

  TableAccess& access_;
};

}  // namespace

void addSeatAction(Actions& actions, Page& page, TableAccess& access) {
  const auto change = [&page, &access](const std::string& rest) {
    if (rest.empty()) return void(page.session().open<SeatsPage>(access));
    // PLAYER and WHO may both contain spaces, so PLAYER is the longest prefix that names a player.
    const Table& table = access.table();
    std::size_t end = rest.rfind(' ');
    if (end == std::string::npos)
      refuse("type seat PLAYER WHO, as in seat 2 computer:2 or seat orange human:Dad");
    while (end != rest.find(' ') && !findSeat(rest.substr(0, end), table.game().seats(), table.names()))
      end = rest.rfind(' ', end - 1);
    const int seat = readSeat(rest.substr(0, end), table.game().seats(), table.names());
    reseat(access, seat, readSuccessor(page.session(), table, seat, std::string(trimmed(rest.substr(end)))));
  };
  actions
      .add("seat", Parameter("[PLAYER WHO]", withPlainSpaces),
           tr("Changes who plays a seat: seat 2 computer:2, seat red human:Dad"), change)
      .inMenu(tr("Who plays"));
}

}  // namespace sternhalma::home
