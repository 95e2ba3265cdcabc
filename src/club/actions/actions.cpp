#include "club/actions/actions.h"

#include <map>

#include "base/text/catalogue.h"
#include "club/bots/bot_visit.h"
#include "club/pages/pages.h"
#include "home/commands/options.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace terminal;

namespace {

constexpr std::string_view kVisitorExamples =
    R"(Words that open a page need `ssh -t`. `help WORD` lists a word's options.
Examples:
  new --who human,@bob,computer:2.5 --rules hop-across
  challenge bob --rated --clock 5+3
  seek --clock 2d --plain)";

void goToLobby(Request& request) {
  request.open([&](Session& session) { openLobby(session, visitorOf(request)); });
}

}  // namespace

const Actions& visitorActions() {
  // The actions hold their help, and a visitor may change language. Earlier ones may still be in use.
  static std::map<const Language*, Actions> byLanguage;
  Actions& actions = byLanguage[&currentLanguage()];
  if (!actions.all().empty()) return actions;
  actions
      .add("", screenOptions(), "Sternhalma: Chinese Checkers. With no words, you come to the lobby.",
           goToLobby)
      .explained([] { return std::string(kVisitorExamples); });
  actions.add("lobby", screenOptions(), "Goes to the lobby; your seats are kept", goToLobby).onEveryPage();
  addTableActions(actions);
  addRecordActions(actions);
  addPeopleActions(actions);
  addTournamentActions(actions);
  actions.add("bot", Parameters{home::kStartTimeOption},
              "Makes this key a bot for good, and speaks the engine protocol to it", [](Request& request) {
                request.status = playAsBot(visitorOf(request), home::startTimeOf(request));
              });
  return actions;
}

Actions seatActions(const std::function<void(Request&)>& goToSeat) {
  Actions actions;
  actions.add("", screenOptions(), "Sternhalma: Chinese Checkers. This line leads to your seat.", goToSeat);
  actions.add("join", screenOptions(), "Goes to your seat with options, as in join --plain; needs ssh -t",
              goToSeat);
  return actions;
}

void performClubAction(Page& page, std::string_view name, std::string_view rest) {
  page.perform(*visitorActions().named(name), rest);
}

}  // namespace sternhalma::club
