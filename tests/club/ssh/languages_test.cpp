#include <regex>

#include "club/ssh/hosting.h"

namespace sternhalma {

TEST_CASE("each visitor reads the same announcement in their own language") {
  const FrontDoor door = eachDoor();
  const GameServer server(door, {}, "", MADE_UP_PROGRAM);
  const auto ada = server.connect("ada", "new --who human,human,human");
  const std::string code = codeShownOn(*ada);
  Launch launch = server.ssh("cy", {"-t", "-i", server.keyOf("cy")}, "watch " + code);
  launch.environment.emplace_back("LANG=xx_XX.UTF-8");
  PseudoTerminal cy(launch);
  cy.expect("ĥ");

  server.command("bob", "name bob");
  const auto bob = server.connect("bob", "join " + code);
  ada->expect("bob sat down");
  const std::regex satDown("bob (š)+(á)+(ţ)+");
  CHECK(cy.waitUntil([&] { return std::regex_search(cy.screen(), satDown); }));
  CHECK_FALSE(cy.shows("sat down"));

  if (door == FrontDoor::Sshd) return;  // A guest cannot choose a user name there.
  const auto gil = server.connectAsGuest("gil", "join " + code);
  ada->expect("gil (guest) sat down");
  const std::regex guestSatDown(R"(gil \([^a-z]+\) (š)+(á)+(ţ)+)");
  CHECK(cy.waitUntil([&] { return std::regex_search(cy.screen(), guestSatDown); }));
  CHECK_FALSE(cy.shows("guest"));
}

TEST_CASE("a friend reads refusals in their own language, whatever that of the game at home") {
  const Scratch files;
  PseudoTerminal ada(Launch{
      .arguments = wordsOf("play --who human:Ada,friend --listen 127.0.0.1 --port 0 --language xx --data " +
                           files / "data"),
      .program = MADE_UP_PROGRAM});
  PseudoTerminal bo(pasted(linesShownOn(ada).front(), files / "known_hosts"));
  bo.expect("What is your name?");
  bo.enter("ada");
  bo.expect("is called Ada already");
  bo.enter("Bo");
  bo.expect("Ada (green) to move");
  bo.enter("undo");
  bo.expect("There is no move to undo");
  const std::regex isHere("Bo (í)+(š)+ (ĥ)+");
  CHECK(ada.waitUntil([&] { return std::regex_search(ada.screen(), isHere); }));
}

}  // namespace sternhalma
