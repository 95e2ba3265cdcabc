// Databases that released programs wrote, on a host.

#include <filesystem>

#include "club/lobby/chat.h"
#include "club/lobby/limits.h"
#include "club/lobby/ratings.h"
#include "club/lobby/shared_table.h"
#include "club/pairing/standings.h"
#include "club/tournaments/director.h"
#include "club/tournaments/hosted_tournament.h"
#include "coach/study/study.h"
#include "game/notation/player.h"
#include "store/games.h"
#include "store/local_table.h"
#include "store/upgraded.h"
#include "store/user_data.h"
#include "support/catch.h"
#include "support/club.h"

namespace sternhalma {
namespace {

/// Puts a name in the place of each @.
std::string withEach(std::string text, const std::string& name) {
  for (std::size_t at = 0; (at = text.find('@')) != std::string::npos;) text.replace(at, 1, name);
  return text;
}

struct UpgradedHost : Upgraded {
  UpgradedHost() : Upgraded("release-1.0-host.db") {}
  SharedTable table(const std::string& code) { return {lobby, tableWithCode(lobby, code)}; }

  Lobby lobby{store, [] { return WallTime{1'798'192'088'000}; }};  // A second after its last move.
  Person ada = playerNamed(lobby, "ada"), bob = playerNamed(lobby, "bob"), cy = playerNamed(lobby, "cy");
};

}  // namespace

TEST_CASE_METHOD(UpgradedHost,
                 "a 1.0 host keeps its ratings, results and chat, and knows its losses on time") {
  CHECK(allTables(lobby, true).size() == 6);
  CHECK(std::lround(bob.rating.mean) == 1525);
  CHECK(bob.ratedGames == 2);
  CHECK(table("WKNX9W").state().game().ending() == Ending::OutOfTime);
  CHECK(table("NSS28X").state().game().ending() == Ending::Resigned);
  CHECK(std::lround(*table("NSS28X").state().seats[0].ratingChange) == 158);
  CHECK(toText(chatAt(lobby, table("NSS28X").id()).at(1).message) == "bob: good luck");
  CHECK(table("BKSGXM").state().names() == Names{"cy", "ada", "Computer 3"});
}

TEST_CASE_METHOD(UpgradedHost, "the ratings and results of a 1.0 host become its players' history") {
  const Profile profile = profileOf(lobby, bob, bob.id);
  REQUIRE(profile.kinds.size() == 1);
  const KindHistory& race = profile.kinds[0];
  CHECK((race.standing.kind == GameKind::Race && race.standing.rating == bob.rating &&
         race.standing.games == 2));
  REQUIRE(race.history.size() == 2);
  CHECK(std::lround(race.history[0].rating) == 1342);
  CHECK(std::lround(race.history[1].rating) == 1525);
  CHECK(race.results == Results{1, 0, 1});
  CHECK(profile.rivals.at(0).name == "ada");
  CHECK(callsFor(lobby, ada.id).back().code == "CB74BT");
}

TEST_CASE("the finished games of 1.0 become results, at home and on a host") {
  Upgraded home("release-1.0-local.db");
  const std::vector<ScoreSheet> results = resultsOf(home.store.database(), kKeyboard);
  deleteGame(home.store.database(), 2);
  CHECK(resultsOf(home.store.database(), kKeyboard) == results);
  REQUIRE(results.size() == 1);
  CHECK(results[0].lines == std::vector<ScoreSheet::Line>{{.person = "Ada", .place = 2}, {.level = 2}});

  UpgradedHost host;
  CHECK(resultsOf(host.store.database(), kKeyboard).empty());
  const std::vector<ScoreSheet> bobs = resultsOf(host.store.database(), host.bob.id);
  REQUIRE(bobs.size() == 2);
  CHECK(bobs[1].lines == std::vector<ScoreSheet::Line>{{.person = "ada", .place = 2}, {.person = ""}});
}

TEST_CASE_METHOD(UpgradedHost, "the tables of a 1.0 host play on") {
  SharedTable asked = table("MPCPXT");
  asked.submit(ada, AgreeToUndo{1});
  CHECK(asked.state().game() == after("classic", "G,O", "n14-m15"));
  CHECK(asked.state().seats[1].timeLeft == Milliseconds(35'999'957));

  SharedTable rematch = table("CB74BT");
  CHECK_THROWS_WITH(rematch.join(cy), says("kept for the players"));
  rematch.join(ada);
  CHECK(rematch.state().names() == Names{"bob", "ada"});

  SharedTable alone = table("MB5PTJ");
  alone.submit(cy, Redo{});
  CHECK(alone.state().game().plies() == 4);
  CHECK_NOTHROW(table("BKSGXM").submit(ada, PlayMove{readMove("g5-h6")}));
}

TEST_CASE("a database of schema 3 opens whole") {
  Upgraded both("version-3.db");
  CHECK_THAT(toText(storedGame(both.store, 1).record()), says("2. m11-l12 (2. n12-m13)"));
  CHECK_THAT(toText(Study(both.store, "", 3).record()), says("d10-e11 {mirror} (1... d16-e17?!)"));
  CHECK(listStudies(both.store.database(), "").at(0).name == "Openings");
  CHECK(listStudies(both.store.database(), "player:1").at(0).name == "Mine");
  CHECK(resultsOf(both.store.database(), kKeyboard).at(0).lines ==
        std::vector<ScoreSheet::Line>{{.person = "Ada", .handicap = 2, .place = 2},
                                      {.level = readLevel("2.5")}});

  Lobby lobby{both.store, [] { return WallTime{1'798'198'605'000}; }};
  const Person ada = playerNamed(lobby, "ada"), bob = playerNamed(lobby, "bob");
  CHECK(std::lround(ada.rating.mean) == 1658);
  CHECK(resultsOf(both.store.database(), bob.id).size() == 1);
  CHECK(toText(chatAt(lobby, tableWithCode(lobby, "HRP8HZ")).at(1).message) == "ada: good luck");

  SharedTable overDays(lobby, tableWithCode(lobby, "VX446Q"));
  CHECK(overDays.state().game() == after("classic", "G,O", "n10-m11"));
  CHECK(overDays.state().seats[1].timeLeft == std::chrono::days(3));

  SharedTable rematch(lobby, tableWithCode(lobby, "JJHQ4H"));
  rematch.join(ada);
  CHECK(rematch.state().names() == Names{"bob", "ada"});
}

TEST_CASE("a database of schema 4 opens whole") {
  Upgraded host("version-4.db");
  Lobby lobby{host.store, [] { return WallTime{1'798'214'615'000}; }};
  const auto table = [&](const char* code) { return SharedTable(lobby, tableWithCode(lobby, code)); };
  const Person ada = playerNamed(lobby, "ada"), bob = playerNamed(lobby, "bob"),
               cy = playerNamed(lobby, "cy");
  CHECK(table("GN2NN6").state().game().ending() == Ending::Agreed);
  CHECK(table("SGMKDX").state().game().ending() == Ending::Abandoned);
  CHECK(table("SGMKDX").state().names() == Names{"(deleted)", "bob"});
  CHECK(std::lround(ratingHistory(lobby, ada.id, GameKind::LongHopRace).at(0).rating) == 1658);
  CHECK(profileOf(lobby, ada, ada.id).rivals.at(0).results == Results{1, 1, 0});
  CHECK(toText(lobbyChat(lobby).at(0).message).ends_with(": club night"));
  CHECK(hasBlocked(lobby, cy.id, bob.id));
  CHECK_THAT(toText(NoticeReader(lobby).takeFor(cy.id).at(0).message), says("join FBR4N3"));

  SharedTable shuffled = table("FQDFV7");
  shuffled.submit(bob, PlayMove{readMove("m1-m3")});
  CHECK(shuffled.state().game().plies() == 3);

  const HostedTournament cup = loadTournament(lobby, tournamentWithCode(lobby, "PPWXPJ"));
  CHECK((cup.plan.name == "Winter Cup" && cup.entries.size() == 3 && cup.round == 1));
  CHECK(table("WX6JKR").state().terms.origin == Origin::Tournament);
}

TEST_CASE("a host of release 1.1 opens whole, and its games keep their terms") {
  Upgraded host("release-1.1-host.db");
  Lobby lobby{host.store};
  const auto table = [&](const char* code) { return SharedTable(lobby, tableWithCode(lobby, code)); };
  const Person ada = playerNamed(lobby, "ada"), bob = playerNamed(lobby, "bob"),
               cy = playerNamed(lobby, "cy"), dee = playerNamed(lobby, "dee");
  CHECK(allTables(lobby, true).size() == 7);
  CHECK((std::lround(ada.rating.mean) == 1363 && std::lround(bob.rating.mean) == 1702 &&
         std::lround(cy.rating.mean) == 1437));
  CHECK(ratingHistory(lobby, ada.id, GameKind::Race).size() == 3);
  CHECK(toText(chatAt(lobby, table("BKQBFP").id()).at(1).message) == "ada: good luck");
  CHECK((toText(lobbyChat(lobby).at(0).message).ends_with(": club night") &&
         welcomeLines(lobby) == Names{"Fridays at eight"}));
  CHECK(valueOf(lobby, kChatLengthLimit) == 300);
  const UserData adas(host.store, userDataOwner(ada.id));
  CHECK((adas.get("theme") == "light" && adas.all().mistakes.size() == 1));
  CHECK(listStudies(lobby.database(), userDataOwner(ada.id)).at(0).name == "Our game");

  // All three resigned, and the computers finished in another order.
  CHECK_THAT(toText(table("PDT7BS").state().record()),
             says("[Player3 \"human:cy\"]") && says("[Places \"2,1,3\"]"));
  CHECK(summaryOf(lobby.database(), table("PDT7BS").id())->places == std::vector{2, 1, 3});

  SharedTable rated = table("NKPRRW");
  rated.submit(dee, PlayMove{readMove("d10-e11")});
  CHECK((rated.state().terms.rated && !rated.state().terms.clock && rated.state().game().rules().stall == 0));

  setNickname(lobby, ada, "adele");
  CHECK(toText(NoticeReader(lobby).takeFor(dee.id).at(0).message) ==
        "Winter Cup, round 1: the result is now adele v dee, 1-0 by the organiser.");
  CHECK_REFUSED(setNickname(lobby, bob, "d\u0435e"), "name-alike");

  const TournamentId cup = tournamentWithCode(lobby, "VG4MJ4");
  CHECK_FALSE(table("VN6B9W").state().terms.clock);
  table("VN6B9W").submit(cy, Resign{1});
  advanceTournament(lobby, cup);
  const HostedTournament next = loadTournament(lobby, cup);
  CHECK((next.round == 2 && standingsOf(next.course).at(1).points == kPoint));
  CHECK(loadTable(lobby, next.games.back().game.value()).terms.clock == kUsualClock);
}

TEST_CASE("a database of schema 5 opens whole") {
  Upgraded both("version-5.db");
  CHECK(storedGame(both.store, 1).isHelped(0));
  CHECK(UserData(both.store, "").all().mistakes.size() == 1);
  Lobby lobby{both.store};
  const Person ada = playerNamed(lobby, "ada");
  CHECK(describeOutcome(finishedTablesOf(lobby, ada.id, ada.id, 1).at(0)) == "1st bob, 2nd ada, 3rd cy");
  CHECK(ratingHistory(lobby, ada.id, GameKind::Race).size() == 1);
  CHECK_THAT(toText(NoticeReader(lobby).takeFor(ada.id).at(0).message), says("you play bob"));
}

TEST_CASE("the chat of every older schema reads as it did, and no known announcement stays English") {
  Upgraded host(GENERATE("release-1.0-host.db", "release-1.1-host.db", "version-4.db", "version-5.db"));
  const auto before =
      Database(host.store.path())
          .all<std::pair<GameId, std::string>>(
              "SELECT game, iif(speaker = '', text, speaker || ': ' || text) FROM chat ORDER BY game, id");
  Lobby lobby{host.store};
  std::vector<std::pair<GameId, std::string>> after;
  for (const TableSummary& table : allTables(lobby, true)) {
    for (const ChatLine& line : chatAt(lobby, table.game.id)) {
      after.emplace_back(table.game.id, toText(line.message));
      CHECK(line.message.code != "text");
    }
  }
  CHECK((!before.empty() && after == before));
}

TEST_CASE("every announcement of schema 5 gets its code, and follows a change of name") {
  const std::string code = GENERATE("stood-up", "declined", "filled-seats", "forfeited", "refused-tie",
                                    "refused-undo", "took-hint", "engine-fault", "closed", "closed-by",
                                    "closed-by-host", "annulled", "aborted", "text");
  const auto wording = [&](const std::string& name) {
    return code == "text" ? "A sentence of no release" : toText(Message{code, {name, "was silent"}});
  };
  Upgraded host("version-5.db");
  Database(host.store.path()).run("UPDATE players SET is_bot = 1");
  Database(host.store.path())
      .run("INSERT INTO chat (game, speaker, text, time) VALUES (2, '', ?, 0)", wording("bob"));
  Lobby lobby{host.store};
  setNickname(lobby, playerNamed(lobby, "bob"), "rob");
  const Message message = chatAt(lobby, 2).back().message;
  CHECK(message.code == code);
  CHECK(toText(message) == wording("rob"));
}

TEST_CASE("every notice of schema 5 gets its code, and reads as it did") {
  // bob sends those that begin in lower case, and stands for each @.
  const auto [code, text] = GENERATE(table<std::string, std::string>(
      {{"invited-to-play",
        "invites you to a game (xt, rated, 5+3, for 3). Type join BCDFGH or decline BCDFGH."},
       {"invited-to-watch", "invites you to look on at a game (classic). Type watch BCDFGH."},
       {"invitation-declined", "declined the game at table BCDFGH."},
       {"round-bye", "Cats, and Dogs, round 12: you have a bye."},
       {"round-walkover", "Cup, round 1: you win by forfeit, since @ has left."},
       {"round-game", "Cup, round 1: you play @, Computer 2.5 and @ at table BCDFGH."},
       {"round-game-with-wait", "Cup, round 1: you play @. Within 1 hour, type: join BCDFGH."},
       {"round-forfeited", "Cup, round 2: you have forfeited, after table BCDFGH waited 90 seconds for you."},
       {"round-corrected",
        "Cup, round 1: the result is now @ (absent) v a stand-in v @, 0-x-1 by the organiser."},
       {"missed-games", "Cup: you have missed 2 games in a row, and are withdrawn until you join again."},
       {"taken-out", "Cup: the organiser has taken you out."},
       {"called-off", "Cup has been called off."},
       {"ended", "Cup is over."},
       {"ended-with-rank", "Cup is over. You came 2nd of 3: 1.5 points, 1 game."},
       {"text", "A sentence of no release."},
       {"text-after-name", "says something of no release."}}));
  const bool hasSender = text[0] >= 'a';
  Upgraded host("version-5.db");
  Database(host.store.path())
      .run("INSERT INTO notices (player, sender, text, time) VALUES (3, ?, ?, 0)",
           hasSender ? std::optional(2) : std::nullopt,
           withEach(text,
                    "\x1f"
                    "2\x1f"));
  Lobby lobby{host.store};
  setNickname(lobby, playerNamed(lobby, "bob"), "rob");
  const Message message = NoticeReader(lobby).takeFor(3).at(0).message;
  CHECK(message.code == code);
  // These sentences have been reworded, so that they no longer end in a table's code.
  const std::map<std::string, std::string> reworded{
      {"invited-to-play",
       "invites you to a game (X.T. Checkers, rated, 5+3, for 3). Type join BCDFGH or decline BCDFGH to answer."},
      {"invited-to-watch", "invites you to look on at a game (Classic). Type watch BCDFGH to go there."},
      {"round-game-with-wait", "Cup, round 1: you play @. Type join BCDFGH within 1 hour."}};
  CHECK(toText(message) ==
        (hasSender ? "rob " : "") + withEach(reworded.contains(code) ? reworded.at(code) : text, "rob"));
}

TEST_CASE("the clocks of release 1.0 go on from its heartbeat file") {
  Upgraded host("release-1.0-host.db");
  std::filesystem::create_directory(host.data / "run");
  run({.arguments = {"-d", "@1798192108", host.data / "run/heartbeat"}, .program = "touch"});
  Lobby lobby{host.store, [] { return Moment(1'800'000'000'000, 5000); }};
  noteRunning(lobby);
  const Table table = loadTable(lobby, tableWithCode(lobby, "BKSGXM"));
  CHECK(table.timeLeft(table.game().player(), 5000) == std::chrono::days(2) - Milliseconds(20'763));
}

TEST_CASE("a database of schema 6 or 7 opens whole") {
  Upgraded host(GENERATE("version-6.db", "version-7.db"));
  Lobby lobby{host.store};
  CHECK(toText(lobbyChat(lobby).at(0).message) == "ada: club night");
  CHECK(toText(chatAt(lobby, 2).at(0).message) == "bob sat down");
  const std::vector<Notice> notices = NoticeReader(lobby).takeFor(playerNamed(lobby, "cy").id);
  CHECK_THAT(toText(notices.at(0).message), says("ada invites you to a game (Classic, rated, 3d)."));
  CHECK(UserData(host.store, "").get("facing") == "own");
}

TEST_CASE("a database of schema 7 keeps a pause, an event's pace, teams and a friend's line") {
  Upgraded data("version-7.db");
  Lobby lobby{data.store};
  CHECK(SharedTable(lobby, tableWithCode(lobby, "WHZG8S")).state().isPaused);
  Database& database = data.store.database();
  CHECK(readTournament(database, tournamentOfCode(database, "XG6WHW").value())->row.pace ==
        RoundPace::Manual);
  const LocalTable home(data.store, 6);
  CHECK(toText(home.table().game().rules()) == "classic,teams=yes");
  CHECK(home.table().seatWithToken("TRMHM8Z58394T64G") == 2);
  CHECK(home.door() == FriendsDoor{"127.0.0.1", 42771, ""});
}

}  // namespace sternhalma
