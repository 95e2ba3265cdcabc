#include "lobby/seating.h"

#include "lobby/codes.h"
#include "lobby/limits.h"
#include "lobby/outage.h"
#include "lobby/table_rows.h"
#include "store/results.h"
#include "table/referee.h"
#include "table/table_text.h"
#include "teach/even_game.h"
#include "text/words.h"

namespace sternhalma {

GameId openTable(Lobby& lobby, const Person& opener, const TablePlan& plan) {
  Transaction transaction(lobby.database());
  const GameId id = makeTable(lobby, opener, plan);
  transaction.commit();
  lobby.wakeKeeper();
  lobby.wakeHall();
  return id;
}

std::string newSeatToken() {
  constexpr int kTokenLength = 12;
  return randomCode(kTokenLength);
}

GameId makeTable(Lobby& lobby, const Person& opener, TablePlan plan) {
  for (Player& player : plan.players) {
    if (player.kind == Player::Kind::Engine) refuse("a hosted table has no engines; use computer:LEVEL");
    player.name.clear();
  }
  // The opener's results speak for every person, since nobody else has sat down yet.
  Record chosen = withLevelsChosen(Strengths(resultsOf(lobby.database(), opener.id)),
                                   Record{Game(plan.setup), plan.players, plan.tags});
  plan.players = std::move(chosen.players);
  plan.tags = std::move(chosen.tags);
  plan.terms.mostEvents = kMostHostedEvents;
  const Moment now = lobby.moment();
  if (plan.terms.clock) storeHeartbeat(lobby, now.uptime);
  Table table = emptyTable(plan, opener.id, now);
  orRefuse({.refusal = checkPlan(plan)}, table);
  checkTableLimit(lobby, opener);
  const Intent first = table.freeSeats() > 0 ? Intent(Sit{plan.openersSeat, newSeatToken()}) : Tick{};
  orRefuse(act(table, actorOf(opener), first, now), table);
  const GameId id = insertTable(lobby, table);
  lobby.log(fmt::format("opened {} by {}", table.code, inQuotes(opener.name)));
  return id;
}

void checkTableLimit(Lobby& lobby, const Person& person) {
  const int most = valueOf(lobby, kTablesLimit);
  // A table at which only computers are left counts for its opener.
  const auto held = lobby.database().number(
      "SELECT count(*) FROM tables t WHERE stage IN ('waiting', 'playing') AND ("
      "game IN (SELECT game FROM seats WHERE player = ?1 AND given_up = 0) OR (opener = ?1 AND NOT EXISTS "
      "(SELECT 1 FROM seats WHERE game = t.game AND player IS NOT NULL AND given_up = 0)))",
      person.id);
  if (held >= most)
    refuse("you are at the limit of {}; finish or resign a game first", counted(most, "unfinished table"));
}

void passOnReservation(Lobby& lobby, const std::string& code, PersonId from, PersonId to) {
  lobby.database().run(
      "UPDATE seats SET reserved_for = ? WHERE reserved_for = ? AND game = (SELECT game FROM tables WHERE "
      "code = ?)",
      to, from, code);
}

}  // namespace sternhalma
