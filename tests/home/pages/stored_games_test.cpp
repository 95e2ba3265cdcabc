#include "home/menus/pages.h"
#include "home/pages/sitting.h"
#include "store/collection.h"
#include "store/local_table.h"
#include "support/catch.h"

using namespace sternhalma;

namespace {

struct WithImportedGames : Sitting {
  void import(const std::vector<std::string>& records) {
    Importer importer(store.database());
    for (const std::string& record : records) importer.add(readRecord(record));
    importer.flush();
  }

  void openThreeGames() {
    import(
        {"[Date \"2024-03-09\"] [Player1 \"Ada\"] [Player2 \"Émile\"] [Resigned \"2\"] n10-m11",
         "[Date \"2023-05-02\"] [Player1 \"Ada\"] [Player2 \"computer:2\"] [Resigned \"1\"] n10-m11",
         "[Date \"2023-06-12\"] [Player1 \"Rex\"] [Player2 \"computer:3\"] [Rules \"hop-across\"] n10-m11"});
    open(openStoredGames);
  }

  std::string listed() const {
    std::vector<std::string> rows;
    for (const MenuRow& row : menu().rows) rows.push_back(row.label);
    return joined(rows, "; ");
  }
};

}  // namespace

TEST_CASE_METHOD(WithImportedGames, "Stored games says who won, by colour if two players have one name") {
  import({"[Date \"2020-01-01\"] [Player1 \"computer:3\"] [Resigned \"1\"] n10-m11"});
  openThreeGames();
  std::vector<std::string> values;
  for (const MenuRow& row : menu().rows) values.push_back(row.value);
  CHECK(values == std::vector<std::string>{"Jun 2023, unfinished", "May 2023, Computer 2 won",
                                           "Mar 2024, Ada won", "Jan 2020, Orange won"});
}

TEST_CASE_METHOD(WithImportedGames, "Stored games cuts names only to make room for the board") {
  import({"[Date \"2020-01-01\"] [Player1 \"Alexandria\"] [Player2 \"Bartholomew the Great\"] n10-m11"});
  for (const auto& [width, label] : {std::pair{74, "Alexandria v Bartholomew .."},
                                     {94, "Alexandria v Bartholomew the Great"},
                                     {39, "Alexandria v Bartholomew the Great"}}) {
    session.room.rowWidth = width;
    open(openStoredGames);
    CHECK(listed() == label);
  }
}

TEST_CASE_METHOD(WithImportedGames, "Stored games narrows while a name, a date or a result is typed") {
  openThreeGames();
  const auto found = [this](const std::string& typed) {
    keys(typed);
    std::string rows = listed();
    keys("<Esc>");
    return rows;
  };
  CHECK(found("ad") == "Ada v Computer 2; Ada v Émile");
  CHECK(found("éMILE ada") == "Ada v Émile");
  CHECK(found("ada won") == "Ada v Émile");
  CHECK(found("ada 2023") == "Ada v Computer 2");
  CHECK(found("computer 2") == "Ada v Computer 2");
  for (const char* typed : {"2023-06", "hop", "unfinished", "rex"}) CHECK(found(typed) == "Rex v Computer 3");
  CHECK(found("nobody").empty());
  CHECK(menu().rows.size() == 3);
}

TEST_CASE_METHOD(WithImportedGames, "a narrowed list stays for the arrows and for commands, until Esc") {
  openThreeGames();
  CHECK(keys("ada<Down>r").menu().selected == 1);
  CHECK(listed() == "Ada v Computer 2; Ada v Émile");
  keys("<Backspace>delete\nyes\n");
  CHECK(listed() == "Ada v Computer 2");
  CHECK(keys("<Esc>").menu().rows.size() == 2);
  keys("find re\n");
  CHECK(listed() == "Rex v Computer 3");
  CHECK_THAT(keys("\n").view().title, says("Hop Across"));
}

TEST_CASE_METHOD(WithImportedGames, "imported games come after one's own, and give no Continue or result") {
  const GameId own = createGame(store.database(), Journal({after("classic", "G,O", "n10-m9")}));
  openThreeGames();
  CHECK(listGames(store.database()).at(0).id == own);
  deleteGame(store.database(), own);
  CHECK_FALSE(latestUnfinishedGame(store.database()));
  CHECK(resultsOf(store.database(), kKeyboard).empty());
}

TEST_CASE_METHOD(WithImportedGames, "an imported game is played on in place, as practice") {
  import({"[Player1 \"Ada\"] [Player2 \"Bo\"] n10-m11 {first} (n10-m9)"});
  LocalTable otherWindow(store, 1);
  open(openStored, 1, 1);
  keys("d10-e11\n");
  CHECK(latestUnfinishedGame(store.database()).value().id == 1);
  CHECK_THAT(toText(stored()), says("1. n10-m11 {first} (1. n10-m9) d10-e11"));
  CHECK_THROWS_WITH(otherWindow.submit(PlayMove{readMove("d10-e9")}), says("another window"));
  keys("resign\nyes\n");
  CHECK(stored().game.isOver());
  CHECK(resultsOf(store.database(), kKeyboard).empty());
}
