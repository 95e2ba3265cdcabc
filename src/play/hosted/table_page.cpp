#include "play/hosted/table_page.h"

#include <cmath>

#include "coach/analysis/studies_page.h"
#include "coach/review/review_page.h"
#include "lobby/seating.h"
#include "lobby/table_list.h"
#include "notation/rules_text.h"
#include "play/hosted/lobby_page.h"
#include "play/hosted/table_setup_page.h"
#include "play/menus/settings_page.h"
#include "text/words.h"

namespace sternhalma {

TablePage::TablePage(Session& session, Visitor& visitor, GameId id, HostedTable::Role role)
    : Page(session),
      visitor_(visitor),
      hosted_(visitor, id, role),
      board_(*this, hosted_, freshSeed(), [this] { return choices(); }),
      company_(*this, hosted_),
      stageTold_(table().stage) {}

void TablePage::arrive() {
  company_.arrive();
  isFresh_ = true;
  if (isPlain()) showSheet("", aboutTable());
  board_.arrive();
}

void TablePage::update() {
  bool hasNews = std::exchange(isFresh_, false);
  guarded([&] { hasNews = hosted_.update() || hasNews; });
  guarded([this] { board_.update(); });
  if (hasNews) company_.update();
  tellChanges();
  session().farewell = hosted_.ownSeat() && isUnfinished(table().stage)
                           ? "Your seat is kept. To come back: " + commandBack()
                           : "";
}

void TablePage::tellChanges() {
  const std::string request = standingRequest();
  if (std::exchange(requestTold_, request) != request && !request.empty()) {
    clearMessage();
    speak(request);
    if (board_.isAskedToUndo()) board_.callForAttention();
  }
  const Stage before = std::exchange(stageTold_, table().stage);
  if (before == table().stage) return;
  tellsWayBack_ = false;
  if (table().stage == Stage::Closed) speak("The table is closed.");
  if (before == Stage::Waiting && hosted_.isMyTurn()) board_.callForAttention();
  std::vector<std::string> changes;
  for (const TableSeat& seat : table().seats) {
    if (seat.ratingChange)
      changes.push_back(fmt::format("{} {:+}", seat.name, std::lround(*seat.ratingChange)));
  }
  if (!changes.empty()) speak(fmt::format("Rating: {}.", joined(changes, ", ")));
}

std::string TablePage::commandBack() const {
  const std::optional<int> seat = hosted_.ownSeat();
  if (!seat) return visitor_.command("watch " + table().code);
  return std::string(trimmed(joinCommand() + ' ' + table().seats[*seat].token));
}

std::vector<Text> TablePage::aboutTable() const {
  std::vector<Text> text{{fmt::format("Table {}: {}.", table().code,
                                      describeTerms(toText(table().game().rules()), table().terms))}};
  if (table().stage == Stage::Closed) text.push_back({"The table is closed."});
  if (table().stage == Stage::Waiting && table().freeSeats() > 0)
    text.push_back({"To join: " + joinCommand()});
  if (const std::optional<int> seat = hosted_.ownSeat()) {
    if (const std::string& token = table().seats[*seat].token; !token.empty())
      text.push_back({"Your token: " + token});
    text.push_back({"To come back: " + commandBack()});
  }
  text.push_back({"To watch: " + visitor_.command("watch " + table().code)});
  for (const std::string& line : company_.presence()) text.push_back({line + '.'});
  for (int seat = 0; seat < table().seatCount() && table().terms.clock; ++seat) {
    if (table().isComputer(seat)) continue;
    text.push_back({fmt::format("{} has {} left.", table().names()[seat],
                                clockFace(table().timeLeft(seat, visitor_.lobby().uptime())))});
  }
  return text;
}

std::string TablePage::standingRequest() const {
  if (!hosted_.ownSeat()) return "";
  if (table().undoTo) {
    const std::string moves = counted(table().game().plies() - *table().undoTo, "move");
    return board_.isAskedToUndo() ? fmt::format("Do you agree to undo {}? Type yes or no.", moves)
                                  : fmt::format("Waiting for consent to undo {}.", moves);
  }
  if (const Names away = table().awaitedPeople(); !away.empty() && table().freeSeats() == 0) {
    return fmt::format("The game starts when everybody is here. Away: {}.", joined(away, ", "));
  }
  if (table().rematch.empty()) return "";
  return fmt::format(
      "The rematch is at table {}{}. Type rematch to go there.", table().rematch,
      isAnybodyAt(visitor_.lobby(), table().rematch) ? "" : ", but whoever asked for it is away");
}

View TablePage::content() const {
  View view = board_.view();
  BoardView& board = view.board();
  view.title = fmt::format("Sternhalma - table {} - {}", table().code,
                           describeTerms(toText(table().game().rules()), table().terms));
  for (PlayerRow& row : board.players) {
    if (const auto change = table().seats[row.seat].ratingChange) row.ratingChange = std::lround(*change);
    if (table().terms.clock && !table().game().isOver() && !table().isComputer(row.seat))
      row.clock = table().timeLeft(row.seat, visitor_.lobby().uptime());
  }
  const std::optional<int> seat = hosted_.ownSeat();
  if (seat && !table().seats[*seat].token.empty() && isUnfinished(table().stage))
    board.notes.push_back({"Your token: " + table().seats[*seat].token, Tone::Strong});
  if (tellsWayBack_ && table().game().plies() == 0)
    view.tell(Priority::Backdrop, {"To come back: " + commandBack()});
  company_.show(view);
  if (table().stage == Stage::Waiting && table().freeSeats() > 0)
    view.tell(Priority::Invitation, {"To join: " + joinCommand(), Tone::Good});
  if (const std::string request = standingRequest(); !request.empty())
    view.tell(board_.isAskedToUndo() ? Priority::Request : Priority::Invitation, {request, Tone::Strong});
  return view;
}

void TablePage::onLine(const std::string& line) {
  if (lowered(line.substr(0, line.find(' '))) == "save")
    refuse("a visitor cannot name a file; this prints the record: {}",
           visitor_.command("export " + table().code, false));
  board_.enter(line);
}

std::vector<Choice> TablePage::choices() const {
  std::vector<Choice> choices = hosted_.ownSeat() ? board_.waysOn() : std::vector<Choice>();
  choices.insert(
      choices.end(),
      {{"review", "Review the game"}, {"analyse", "Analyse"}, {"lobby", "Lobby"}, {"quit", "Quit"}});
  return choices;
}

void TablePage::addCommands(Commands& commands) {
  if (const std::optional<int> plies = table().undoTo) {
    commands.add("yes", "Agrees to the undo", [=, this] { hosted_.submit(AgreeToUndo{*plies}); })
        .inMenu(board_.isAskedToUndo() ? "Agree to the undo" : "");
    commands.add("no", "Refuses the undo", [this] { hosted_.submit(RefuseUndo{}); }).inMenu("No undo");
  }
  company_.addCommands(commands);
  board_.addGameCommands(commands, [this] { session().replace<TablePage>(visitor_, hosted_.rematch()); });
  board_.addBoardCommands(commands);
  const auto review = [this] {
    session().open<ReviewPage>(table().record(), hostedStarter(session(), visitor_), hosted_.ownSeat());
  };
  const auto goToLobby = [this] {
    session().quit();
    session().open<LobbyPage>(visitor_);
  };
  commands
      .add("table", "Who is here, the clocks, and how to join or watch",
           [this] { showSheet("Table " + table().code, aboutTable()); })
      .inMenu("About the table");
  if (isUnfinished(table().stage) && table().opener == visitor_.person().id) {
    const auto close = [this] { confirm("Close the table, with no result?", [this] { hosted_.close(); }); };
    commands.add("close", "Ends your table, while nobody else sits at it", close).inFull = true;
  }
  if (!isUnfinished(table().stage)) {
    commands.add("review", "Steps through the game with the computer's comments", review);
    addAnalyseCommand(
        commands, *this, [this] { return table().record(); }, hostedStarter(session(), visitor_));
  }
  commands
      .add("new", "Opens another table; this seat is kept",
           [this] { session().open<TableSetupPage>(visitor_); })
      .inFull = true;
  commands.add("settings", "The look, animation, mouse and bell", [this] { session().open<SettingsPage>(); })
      .inMenu("Settings");
  commands.add("lobby", "Goes to the lobby; this seat is kept", goToLobby).inMenu("Lobby");
}

TablePage& joinTable(Session& session, Visitor& visitor, std::string_view code, std::string_view token) {
  const GameId id = visitor.tableWithCode(code);
  SharedTable(visitor.lobby(), id).join(visitor.person(), token);
  return session.open<TablePage>(visitor, id);
}

TablePage& watchTable(Session& session, Visitor& visitor, std::string_view code) {
  return session.open<TablePage>(visitor, visitor.tableWithCode(code), HostedTable::Role::Watcher);
}

GameStarter hostedStarter(Session& session, Visitor& visitor) {
  return [&session, &visitor](const Record& record) {
    visitor.checkPace();
    const Game& game = record.game;
    const TablePlan plan{{game.rules(), game.seats(), game.position()}, record.players};
    session.open<TablePage>(visitor, openTable(visitor.lobby(), visitor.person(), plan));
  };
}

}  // namespace sternhalma
