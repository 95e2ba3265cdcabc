#include <regex>

#include "club/ssh/hosting.h"

namespace sternhalma {

TEST_CASE("each visitor reads the same announcement in their own language") {
  const GameServer server(eachDoor(), {}, "", MADE_UP_PROGRAM);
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
}

}  // namespace sternhalma
