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

std::string visitorExamples() {
  return fmt::format(R"({}
{}
  new --who human,@bob,computer:2.5 --rules hop-across
  challenge bob --rated --clock 5+3
  seek --clock 2d --plain)",
                     tr("Words that open a page need `ssh -t`. `help WORD` lists a word's options."),
                     tr("Examples:"));
}

void goToLobby(Request& request) {
  request.open([&](Session& session) { openLobby(session, visitorOf(request)); });
}

void addVisitorActions(Actions& actions) {
  actions
      .add("", screenOptions(), tr("Sternhalma: Chinese Checkers. With no words, you come to the lobby."),
           goToLobby)
      .explained(visitorExamples);
  actions.add("lobby", screenOptions(), tr("Goes to the lobby; your seats are kept"), goToLobby)
      .onEveryPage();
  addTableActions(actions);
  addRecordActions(actions);
  addPeopleActions(actions);
  addTournamentActions(actions);
  actions.add(
      "bot", Parameters{home::kStartTimeOption},
      tr("Makes this key a bot for good, and speaks the engine protocol to it"),
      [](Request& request) { request.status = playAsBot(visitorOf(request), home::startTimeOf(request)); });
}

}  // namespace

const Actions& visitorActions() {
  // A visitor can change their language while one of these actions runs, so each language keeps its own set.
  static std::map<std::string_view, Actions> byLanguage;
  Actions& actions = byLanguage[currentLanguage().code];
  if (actions.all().empty()) addVisitorActions(actions);
  return actions;
}

Actions seatActions(const std::function<void(Request&)>& goToSeat) {
  Actions actions;
  actions.add("", screenOptions(), tr("Sternhalma: Chinese Checkers. This line leads to your seat."),
              goToSeat);
  actions.add("join", screenOptions(), tr("Goes to your seat with options, as in join --plain; needs ssh -t"),
              goToSeat);
  return actions;
}

void performClubAction(Page& page, std::string_view name, std::string_view rest) {
  page.perform(*visitorActions().named(name), rest);
}

}  // namespace sternhalma::club
