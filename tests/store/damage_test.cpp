// What is stored stays as it was written, and one bad row costs only itself.
#include "store/games.h"
#include "store/store.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"

namespace sternhalma {
namespace {

struct TwoStoredGames {
  GameId add(const Player& opponent) {
    return createGame(database, Journal(newRecord(setupOf("classic", "G,O"), {Player::human(), opponent})));
  }

  Scratch data;
  Store store{data.path()};
  Database& database = store.database();
  GameId older = add(Player::computer()), newer = add({Player::Kind::Engine, "one\ntwo"});
};

TEST_CASE_METHOD(TwoStoredGames, "a line break in an engine's command is no further player") {
  CHECK(summaryOf(database, newer)->players.size() == 2);
  database.run("UPDATE games SET players = ? WHERE id = ?", "human\nengine:one\ntwo",
               newer);  // As 1.0 had it.
  CHECK(summaryOf(database, newer)->players.size() == 2);
}

TEST_CASE_METHOD(TwoStoredGames, "a game that cannot be read is named, and the others are listed") {
  database.run("UPDATE games SET seats = '?', start = '[' WHERE id = ?", newer);
  std::vector<std::string> damage;
  CHECK(listGames(database, 1, 0, &damage).at(0).id == older);
  CHECK_THAT(damage.at(0), says("game 2") && says("is damaged"));
  CHECK(latestUnfinishedGame(database)->id == older);
}

TEST_CASE_METHOD(TwoStoredGames,
                 "after a game that is dated next year, the next is dated today and comes first") {
  const WallTime nextYear = wallTime() + Milliseconds(std::chrono::days(365)).count();
  database.run("UPDATE games SET updated = ?", nextYear);
  const GameId latest = add(Player::computer());
  CHECK(listGames(database).at(0).id == latest);
  CHECK(listGames(database).at(0).updated < nextYear);
}

}  // namespace
}  // namespace sternhalma
