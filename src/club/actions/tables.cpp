// The actions with which a visitor opens, joins, watches or waits for a table.

#include <unistd.h>

#include "base/os/signals.h"
#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/seating.h"
#include "club/lobby/shared_table.h"
#include "club/pages/invitation.h"
#include "club/pages/pages.h"
#include "game/notation/score_sheet.h"
#include "game/table/journal.h"
#include "game/table/referee.h"
#include "home/commands/options.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using namespace home;

namespace {

const Flag kOpen{"--open", Phrase("List the table in the lobby")};
const Flag kRated{"--rated", Phrase("Count the game for the ratings")};
const Parameter kClock{"--clock CLOCK", readTimeControl,
                       Phrase("Minutes and seconds a move, or days a move: 5+3 or 2d")};
const Parameter kOpponent{"NAME...", withPlainSpaces};
const Parameter kTableCode{"[CODE]", asPlain};
const Parameter kSeatToken{"[TOKEN]", asPlain};

Terms termsOf(const Request& request) {
  return {.listed = request.has(kOpen), .rated = request.has(kRated), .clock = request[kClock]};
}

/// Fills the seats of `plan` from the `--who` option. Returns a warning if `--who` gives a human seat a name,
/// since such names are ignored. Otherwise returns an empty string.
std::string seatPlayers(TablePlan& plan, const Request& request) {
  std::vector<std::string> unused;
  std::size_t seat = 0;
  for (const auto& [player, invitee] :
       seatRequests(request, plan.setup.seats).value_or(std::vector<SeatRequest>())) {
    plan.players[seat++] = player;
    plan.reservations.push_back(
        invitee.empty() ? std::nullopt : std::optional(playerNamed(visitorOf(request).lobby(), invitee).id));
    if (player.isHuman() && !player.isFriend && !player.name.empty()) unused.push_back(player.name);
  }
  if (unused.empty()) return "";
  return tr(
      "The name {names} in --who is not used: a seat is named after whoever takes it. "
      "@{name} invites that player.",
      listed(unused), unused.back());
}

void sitAt(Request& request, GameId id, const std::string& warning = "") {
  request.open([&](Session& session) {
    openTablePage(session, visitorOf(request), id, {.tellsWayBack = request.page() == nullptr});
    if (!warning.empty()) session.inbox().post({{warning, Tone::Warning}});
  });
}

void newTable(Request& request) {
  Visitor& visitor = visitorOf(request);
  if (request.page() != nullptr && request.isEmpty())
    return openTableSetup(request.page()->session(), visitor);
  const SetupChoice choice = setupChoice(request);
  const Setup setup = settle(choice);
  TablePlan plan{setup, std::vector(setup.seats.count(), Player::human()), termsOf(request)};
  const std::string warning = seatPlayers(plan, request);
  if (!request.has(whoOption()) && !plan.terms.rated) plan.players = playersOf(request, setup.seats);
  if (choice.colour) plan.openersSeat = setup.seats.ownerOf(*choice.colour);
  sitAt(request, visitor.openTable(plan), warning);
}

void challenge(Request& request) {
  Visitor& visitor = visitorOf(request);
  const SetupChoice choice = setupChoice(request);
  const Setup setup = settle(choice);
  if (setup.seats.count() != 2)
    throw UsageError(tr("a challenge is for two; for more, use new --who human,@NAME,@NAME"));
  TablePlan plan = challengeTo(visitor.person(), playerNamed(visitor.lobby(), *request[kOpponent]), setup,
                               termsOf(request));
  if (choice.colour && setup.seats.ownerOf(*choice.colour) == 1)
    std::swap(plan.reservations[0], plan.reservations[1]);
  sitAt(request, visitor.openTable(plan));
}

void seek(Request& request) {
  sitAt(request,
        visitorOf(request).seekTable({.setup = settle(setupChoice(request)), .terms = termsOf(request)}));
}

void importGame(Request& request) {
  constexpr std::size_t kMostBytes = 1 << 20;
  constexpr int kMostMoves = kMostHostedEvents / 2;
  Visitor& visitor = visitorOf(request);
  if (isatty(STDIN_FILENO) != 0)
    throw UsageError(tr("import reads a record: run it without -t, and add < FILE"));
  const Record record = loadRecord(request, "-", {.others = Player::human()}, kMostBytes);
  if (record.game.isOver()) refuse("that game is over, so there is nothing to go on with");
  if (Journal(record).eventCount() > kMostMoves)
    refuse("that record is past the limit of {limit} moves and notes for a hosted game", kMostMoves);
  // An imported game is tagged as practice, so that its result does not count. Its earlier moves were played
  // elsewhere, and prove nothing about the players' strength.
  TablePlan plan{record.game.setup(), record.players, termsOf(request), {}, {}, {kPracticeTag}, record};
  if (const std::string warning = seatPlayers(plan, request); !warning.empty())
    fmt::print(stderr, "{}\n", warning);
  visitor.checkCanOpen(plan);
  const GameId id =
      openTable(visitor.lobby(), visitor.person(), plan, [&](GameId game) { visitor.charge(game, 0); });
  request.say(trn("The game goes on after {count} move. To play: {command}",
                  "The game goes on after {count} moves. To play: {command}", record.game.plies(),
                  commandToSit(visitor, loadTable(visitor.lobby(), id))));
}

/// Returns the table code of the visitor's invitation, if any. Throws Refused if there are several.
std::optional<std::string> onlyInvitation(Visitor& visitor) {
  std::vector<std::string> codes;
  for (const Call& call : callsFor(visitor.lobby(), visitor.person().id)) {
    if (call.why == Call::Why::Invitation) codes.push_back(call.code);
  }
  if (codes.size() > 1) refuse("you are invited to {codes}; give the code after the word", listed(codes));
  return codes.empty() ? std::nullopt : std::optional(codes.front());
}

std::optional<std::string> onlyOtherTable(Visitor& visitor) {
  std::vector<TableSummary> tables = unfinishedTablesOf(visitor.lobby(), visitor.person().id);
  std::erase_if(tables, [&](const TableSummary& table) { return table.game.id == visitor.visit().table(); });
  return tables.size() == 1 ? std::optional(tables.front().code) : std::nullopt;
}

/// Gives the visitor every seat that has this guest token. Skips tables where the visitor already has a seat.
void reclaimEverySeat(Visitor& visitor, std::string_view token) {
  for (const GuestSeat& seat : seatsWithToken(visitor.lobby(), token)) {
    try {
      SharedTable table(visitor.lobby(), seat.table);
      if (!table.state().formerSeatOf(visitor.person().id)) table.join(visitor.person(), token);
    } catch (const DamagedData& error) {
      visitor.lobby().log(fmt::format("failed to give a guest a seat back: {}", error.what()));
    }
  }
}

/// Handles a missing table code. On a page, opens a list of tables to choose from. On the command line,
/// throws UsageError, so that a script notices the mistake.
void listTables(Request& request, TableList list) {
  if (request.page() == nullptr) throw UsageError(tr("give the table's CODE after the word"));
  openTableList(request.page()->session(), visitorOf(request), list);
}

/// Seats the visitor, and opens the table's page. If `asksName` is set, first asks for their name.
void takeSeat(Session& session, Visitor& visitor, GameId id, const std::string& token, bool asksName) {
  SharedTable table(visitor.lobby(), id);
  if (asksName && !objectionTo(table.state(), actorOf(visitor.person()), Sit{}, visitor.lobby().moment())) {
    return askName(session, table.state(), [&session, &visitor, id, token](const std::string& name) {
      setNickname(visitor.lobby(), visitor.person(), name);
      visitor.visit().refresh();
      takeSeat(session, visitor, id, token, false);
    });
  }
  table.join(visitor.person(), token);
  if (!token.empty()) reclaimEverySeat(visitor, token);
  openTablePage(session, visitor, id);
}

void join(Request& request) {
  Visitor& visitor = visitorOf(request);
  std::optional<std::string> code = request[kTableCode];
  if (!code) code = onlyInvitation(visitor);
  if (!code) code = onlyOtherTable(visitor);
  if (!code) return listTables(request, TableList::ToJoin);
  request.open([&](Session& session) {
    const bool isToken = !request.has(kSeatToken) && looksLikeToken(*code);
    const GameId id = isToken ? visitor.tableWithToken(*code) : visitor.tableWithCode(*code);
    const std::string token = isToken ? *code : request[kSeatToken].value_or("");
    takeSeat(session, visitor, id, token, needsName(visitor.person()) && isatty(STDIN_FILENO) != 0);
  });
}

void decline(Request& request) {
  Visitor& visitor = visitorOf(request);
  const std::optional<std::string> code =
      request.has(kTableCode) ? request[kTableCode] : onlyInvitation(visitor);
  if (!code) throw UsageError(tr("you have no invitation; give a table's code after the word"));
  SharedTable table(visitor.lobby(), visitor.tableWithCode(*code));
  table.submit(visitor.person(), Decline{});
  request.say(tr("You have declined the game at table {code}.", table.state().code));
}

GameId tableToWatch(Visitor& visitor, std::string_view code) {
  try {
    return visitor.tableWithCode(code);
  } catch (const Refused&) {
    for (const Presence& other : peopleHere(visitor.lobby())) {
      if (personKey(other.name) != personKey(code)) continue;
      if (other.table.empty())
        refuse("{name} is at no listed table; watch takes a code, which they can give you",
               shownName(other.name));
      refuse("watch takes a code; {name} is at table {code}", shownName(other.name), other.table);
    }
    throw;
  }
}

void watch(Request& request) {
  Visitor& visitor = visitorOf(request);
  if (!request.has(kTableCode)) return listTables(request, TableList::ToWatch);
  request.open([&](Session& session) {
    openTablePage(session, visitor, tableToWatch(visitor, *request[kTableCode]), {.onlyWatches = true});
  });
}

void goToNextTable(Request& request) {
  Visitor& visitor = visitorOf(request);
  std::vector<Call> calls = callsFor(visitor.lobby(), visitor.person().id);
  std::erase_if(calls, [](const Call& call) { return call.why == Call::Why::Invitation; });
  const auto here = std::ranges::find(calls, visitor.visit().table().value_or(0), &Call::table);
  if (calls.empty() || (calls.size() == 1 && here != calls.end()))
    throw Refused(visitor.visit().table() ? tr("no other game waits for your move")
                                          : tr("no game waits for your move"));
  // Go to the next game that waits for the visitor, wrapping round after the last. Repeating `next` thus
  // reaches every such game.
  const GameId id = here == calls.end() || here + 1 == calls.end() ? calls.front().table : here[1].table;
  request.open([&](Session& session) { openTablePage(session, visitor, id); });
}

int waitForCall(Visitor& visitor) {
  // How often to check whether the client has disconnected. Under sshd, no signal reports a disconnection.
  constexpr std::chrono::seconds kBetweenLooksAtClient{20};
  SignalWatch signals{SIGINT, SIGTERM, SIGHUP};
  visitor.noteDoing(Activity::WaitingForMove);
  for (; visitor.letsStay(); visitor.noteActivity()) {
    for (const Call& call : callsFor(visitor.lobby(), visitor.person().id)) {
      if (call.why == Call::Why::FirstMove) continue;
      fmt::print("{}\n", call.code);
      return 0;
    }
    waitForInput({visitor.fd(), signals.fd()}, Clock::now() + kBetweenLooksAtClient);
    if (const std::vector<int> heard = signals.take(); !heard.empty()) return 128 + heard.front();
    if (hasLostReader(STDOUT_FILENO)) return 128 + SIGPIPE;
  }
  throw Refused(visitor.dismissal());
}

}  // namespace

void goToInvitedSeat(Request& request) {
  Visitor& visitor = visitorOf(request);
  const GameId id = seatWithSecret(visitor.lobby(), visitor.visit().arrival().user).table;
  request.open([&](Session& session) { takeSeat(session, visitor, id, "", needsName(visitor.person())); });
}

void addTableActions(Actions& actions) {
  const Parameters options = gameOptions() + Parameters{kOpen, kRated, kClock} + screenOptions();
  const AnyParameter who =
      whoOption(Phrase("For each seat: human, @NAME, friend[:NAME] or computer[:0.1-6|auto]"));
  actions.add("new", Parameters{who} + options, tr("Opens a table; your other seats are kept"), newTable);
  actions.add("challenge", Parameters{kOpponent} + options,
              tr("Opens a table for two, and invites that player"), challenge);
  actions.add("seek", options, tr("Joins whoever waits for the same game, or waits for them"), seek);
  actions.add("import", Parameters{who, kOpen, kClock, Flag("--rated", "")} + recordOptions(),
              tr("Opens a table that goes on from the record on standard input; without -t"), importGame);
  actions
      .add("join", Parameters{kTableCode, kSeatToken} + screenOptions(),
           tr("Takes a seat at that table, or at the one that waits for you; a guest's token alone will do"),
           join)
      .onEveryPage();
  actions.add("decline", Parameters{kTableCode}, tr("Turns an invitation down"), decline).onEveryPage();
  actions.add("watch", Parameters{kTableCode} + screenOptions(), tr("Looks on at a table"), watch)
      .onEveryPage();
  actions
      .add("next", screenOptions(), tr("Goes to the game that has waited longest for your move"),
           goToNextTable)
      .onEveryPage();
  actions.add("wait", Parameters(),
              tr("Waits until it is your move or you are invited, and prints that table's code"),
              [](Request& request) { request.status = waitForCall(visitorOf(request)); });
}

}  // namespace sternhalma::club
