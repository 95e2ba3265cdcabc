#include <algorithm>
#include <cmath>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/limits.h"
#include "club/pages/company.h"
#include "club/pages/hosted_table.h"
#include "club/pages/invitation.h"
#include "club/pages/pages.h"
#include "club/tournaments/tournament_text.h"
#include "coach/pages/pages.h"
#include "coach/teach/even_game.h"
#include "game/notation/rules_text.h"
#include "home/game/game_board.h"
#include "home/menus/pages.h"
#include "terminal/page/page.h"
#include "terminal/picture/sharing.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using namespace coach;

namespace {

/// The part of a table's page for invitations. A player is invited by name. A guest is invited with an `ssh`
/// command that logs them in to their seat.
class Invitations {
 public:
  Invitations(Page& page, HostedTable& hosted) : page_(page), hosted_(hosted) {}

  void update() {
    const std::optional<int> seat = table().seatWithToken(latest_);
    if (seat && !table().isFree(*seat) && !table().isAbsentGuest(*seat)) latest_.clear();
  }

  void addActions(Actions& actions) {
    if (visitor().isConfined()) return;
    actions
        .add(
            "invite", Parameter("[NAME]", withPlainSpaces),
            tr("Gives a line for a guest with no key; or keeps a seat for that player, or asks them to watch"),
            [this](const std::string& name) { invite(name); })
        .inMenu(givesLines() && !table().terms.rated ? tr("Invite a guest") : tr("Invite somebody"))
        .when([this] {
          return absentGuest() ||
                 !hosted_.objectionToVisitor(Invite{kAnybodyElse, "", visitor().person().bot});
        });
  }

  bool showsLine() const { return !awaitedGuests().empty(); }

  void show(View& view) const {
    if (showsLine()) showLine(view, sentenceFor(awaitedGuests().back()), lineTo(awaitedGuests().back()));
    if (const std::string advice = adviceToInvite(); !advice.empty())
      view.board().notes.push_back({advice, Tone::Good});
  }

  /// Returns the `ssh` command to send to each invited guest who has not arrived, and advice on inviting.
  std::vector<Text> about() const {
    std::vector<Text> text;
    for (const int seat : awaitedGuests()) text.insert(text.end(), {{sentenceFor(seat)}, {lineTo(seat)}});
    if (const std::string advice = adviceToInvite(); !advice.empty()) text.push_back({advice});
    return text;
  }

 private:
  static constexpr PersonId kAnybodyElse = -1;

  const Table& table() const { return hosted_.table(); }
  Visitor& visitor() const { return hosted_.visitor(); }
  std::string lineTo(int seat) const { return visitor().lineFor(table().seats[seat].token); }
  bool givesLines() const { return visitor().givesLines() && !visitor().isConfined(); }

  bool canInviteGuest() const {
    return givesLines() && table().openSeat() &&
           !hosted_.objectionToVisitor(Invite{.person = kAnybodyElse, .secret = "any"});
  }

  std::string sentenceFor(int seat) const {
    return tr("Send this line to the guest who is to play {colour}:",
              nameOfSeat(table().game().seats(), seat));
  }

  std::string adviceToInvite() const {
    if (canInviteGuest()) return tr("Type invite for a friend with no SSH key.");
    return absentGuest() && !showsLine() ? tr("Type invite if a guest cannot get back.") : "";
  }

  /// Returns the seats whose `ssh` commands this page shows, because their guests have not arrived. The
  /// table's opener gets every seat reserved for a guest. Any visitor gets the seat of their own latest
  /// invitation.
  std::vector<int> awaitedGuests() const {
    if (!givesLines() || !isUnfinished(table().stage)) return {};
    return indicesWhere(table().seatCount(), [this](int seat) {
      const std::string& secret = table().seats[seat].token;
      const bool isOwn = table().opener == visitor().person().id || secret == latest_;
      return !secret.empty() && isOwn &&
             (table().isFree(seat) || (secret == latest_ && table().isAbsentGuest(seat)));
    });
  }

  /// Returns the seat of an absent guest whom the visitor may invite again. An empty `name` matches any
  /// guest.
  std::optional<int> absentGuest(const std::string& name = "") const {
    for (int seat = 0; seat < table().seatCount() && givesLines(); ++seat) {
      if (!table().isAbsentGuest(seat)) continue;
      const std::string key = nicknameKey(table().seats[seat].name);
      const bool isMeant = name.empty() || key == nicknameKey(name) ||
                           key == nicknameKey(name + std::string(kGuestMark)) ||
                           findSeat(name, table().game().seats(), table().names()) == seat;
      if (isMeant && !hosted_.objectionToVisitor(Invite{.insteadOf = seat})) return seat;
    }
    return std::nullopt;
  }

  void invite(const std::string& name) {
    if (name.empty() && canInviteGuest()) return inviteGuest(std::nullopt);
    if (name.empty() && showsLine()) return page_.showSheet(tr("Invitations"), about());
    if (const std::optional<int> seat = absentGuest(name)) return inviteGuest(seat);
    if (name.empty()) {
      return page_.ask(tr("Whom to invite:"), [this](const std::string& answer) {
        if (!answer.empty()) invite(answer);
      });
    }
    const Person invitee = playerNamed(visitor().lobby(), name.substr(name.starts_with('@') ? 1 : 0));
    page_.say(hosted_.invite(invitee)
                  ? tr("A seat is kept for {name}, who is invited.", shownName(invitee.name))
                  : tr("No seat is open, so {name} is invited to watch.", shownName(invitee.name)),
              Tone::Good);
  }

  void inviteGuest(std::optional<int> insteadOf) {
    visitor().checkPace();
    latest_ = hosted_.inviteGuest(insteadOf);
    if (awaitedGuests().size() > 1 || page_.isPlain()) page_.showSheet(tr("Invitations"), about());
  }

  Page& page_;
  HostedTable& hosted_;
  std::string latest_;  ///< The secret of this page's latest invitation. Cleared when the guest arrives.
};

/// The part of a table's page that has the actions for seats, ties and claims against absent players.
class SeatActions {
 public:
  SeatActions(Page& page, HostedTable& hosted) : page_(page), hosted_(hosted) {}

  /// Works out when the visitor may make a claim against an absent player. Call this after the table changes.
  void update() {
    claimAt_.reset();
    Lobby& lobby = hosted_.visitor().lobby();
    for (int seat = 0; seat < table().seatCount() && hosted_.ownSeat(); ++seat) {
      if (!table().seats[seat].isAway) continue;
      const auto left = graceLeft(table(), seat, *hosted_.person(), absenceLimits(lobby), lobby.moment());
      if (!left || (claimAt_ && *claimAt_ < Clock::now() + *left)) continue;
      claimAt_ = Clock::now() + *left;
      absent_ = seat;
    }
    if (!claimAt_) return;
    const auto objection = hosted_.objectionToVisitor(Claim{absenceLimits(lobby)});
    if (objection && objection->code != TableRefusal::Code::TooEarlyToClaim) claimAt_.reset();
  }

  Deadline deadline() const { return claimAt_ > Clock::now() ? claimAt_ : std::nullopt; }

  void addActions(Actions& actions) {
    const auto allowed = [this](const Intent& intent) {
      return [this, intent] { return !hosted_.objectionToVisitor(intent); };
    };
    if (isAskedToTie() && !table().undoTo) {
      actions.add("yes", tr("Agrees to the tie"), [this] { hosted_.submit(OfferTie{}); })
          .inMenu(tr("Agree to the tie"));
      actions.add("no", tr("Refuses the tie"), [this] { hosted_.submit(RefuseTie{}); }).inMenu(tr("No tie"));
    }
    actions
        .add("sit", tr("Takes a free seat; with one already, another for somebody at your keyboard"),
             [this] { hosted_.sit(); })
        .inMenu(hosted_.ownSeat() ? tr("Take one more seat") : tr("Take a seat"))
        .when(allowed(Sit{.oneMore = true}));
    actions.add("stand", tr("Before the game, frees your seat"), [this] { hosted_.submit(Stand{}); })
        .inMenu(tr("Stand up"))
        .when(hosted_.allowing(Stand{}))
        .grave();
    actions.add("start", tr("For the opener: gives the empty seats to the computer"), [this] { start(); })
        .inMenu(tr("Start with computers"))
        .when(allowed(Start{kUsualLevel}))
        .grave();
    actions
        .add("abort", tr("Closes the table with no result, until everybody has moved"),
             [this] { hosted_.submitAsVisitor(Abort{}); })
        .inMenu(tr("Abort the game"))
        .when(allowed(Abort{}))
        .grave();
    actions.add("draw", tr("Offers a tie, or accepts one"), [this] { hosted_.submit(OfferTie{}); })
        .inMenu(tr("Offer a tie"))
        .when([this] { return !table().isTieOffered() && hosted_.allows(OfferTie{}); })
        .grave();
    actions
        .add("claim", tr("Takes the seat from somebody who has been away for too long"),
             [this] { hosted_.claim(); })
        .inMenu(tr("Claim the game"))
        .when(canClaim())
        .grave();
  }

  bool isAskedToTie() const {
    return hosted_.ownSeat() && table().isTieOffered() && !table().seats[*hosted_.ownSeat()].offersTie;
  }

  /// Returns a message about an offered tie or a seat that can be claimed, or else an empty string.
  std::string standingRequest() const {
    if (isAskedToTie()) return tr("Do you agree to a tie? Type yes or no; a move says no too.");
    if (canClaim()) {
      const std::string name = table().names()[absent_];
      return table().stage == Stage::Waiting
                 ? tr("{name} has been away for too long. Type claim to free the seat.", name)
             : table().seatCount() == 2
                 ? tr("{name} has been away for too long. Type claim to end the game.", name)
                 : tr("{name} has been away for too long. Type claim to give the seat to the computer.",
                      name);
    }
    return hosted_.ownSeat() && table().isTieOffered() ? tr("Waiting for consent to a tie.") : "";
  }

 private:
  const Table& table() const { return hosted_.table(); }
  bool canClaim() const { return claimAt_ && *claimAt_ <= Clock::now(); }

  void start() {
    const Strengths strengths(page_.session().resultsOf(hosted_.visitor().person().id));
    int seat = 0;
    while (seat + 1 < table().seatCount() && !table().isFree(seat)) ++seat;
    hosted_.submitAsVisitor(
        Start{tableLevel(strengths, table().game().setup(), table().journal.players(), seat)});
  }

  Page& page_;
  HostedTable& hosted_;
  Deadline claimAt_;
  int absent_ = 0;
};

/// The part of a table's page for the clocks. It reports the time left, warns before the visitor's clock runs
/// out, and has the actions that give time and pause the game.
class ClockActions {
 public:
  ClockActions(Page& page, HostedTable& hosted) : page_(page), hosted_(hosted) {}

  void update() {
    using namespace std::chrono_literals;
    constexpr std::array<Milliseconds, 4> kWarnings{1h, 1min, 30s, 10s};
    const Table& table = hosted_.table();
    if (!table.isClockRunning() || !hosted_.isMyTurn()) {
      turnTold_ = -1;
      return;
    }
    const Milliseconds left = timeLeft(table.game().player()), before = std::exchange(lastLeft_, left);
    if (std::exchange(turnTold_, table.game().plies()) != table.game().plies())
      return page_.speak(tr("You have {time} left.", clockFace(left)));
    const auto isPassed = [&](Milliseconds mark) { return left <= mark && mark < before; };
    if (left == 0ms || std::none_of(kWarnings.begin(), kWarnings.end(), isPassed)) return;
    page_.clearMessage();
    page_.say(tr("Only {time} left on your clock.", clockFace(left)), Tone::Warning);
    if (page_.session().settings().bell != Bell::Never) page_.session().ring();
  }

  void addActions(Actions& actions) {
    const auto tell = [this] {
      const std::vector<Text> text = readings();
      page_.answer(tr("Clocks"), text.empty() ? std::vector<Text>{{tr("This game has no clock.")}} : text);
    };
    actions.add("clock", tr("The time that each player has left"), tell);
    if (isAskedToPause() && actions.named("yes") == nullptr) {
      actions.add("yes", tr("Agrees to the pause"), [this] { hosted_.submit(AskToPause{}); })
          .inMenu(tr("Agree to the pause"));
      actions.add("no", tr("Refuses the pause"), [this] { hosted_.submit(EndPause{}); })
          .inMenu(tr("No pause"));
    }
    // `moretime` takes no abbreviation, so that `mo` still means `moves`.
    actions
        .add("moretime", tr("Gives each opponent another minute, or another day"),
             [this] { hosted_.submit(GiveTime{}); })
        .inMenu(tr("Give more time"))
        .when(hosted_.allowing(GiveTime{}))
        .takesAbbreviation = false;
    actions
        .add("pause", tr("Stops a game with days for a move, if all agree"),
             [this] { hosted_.submit(AskToPause{}); })
        .inMenu(tr("Ask for a pause"))
        .when([this] { return !isAskedToPause() && hosted_.allows(AskToPause{}); });
    actions.add("resume", tr("Ends a pause; any player may"), [this] { hosted_.submit(EndPause{}); })
        .inMenu(tr("Resume the game"))
        .when([this] { return hosted_.table().isPaused && hosted_.allows(EndPause{}); })
        .takesAbbreviation = false;
  }

  bool isAskedToPause() const {
    const Table& table = hosted_.table();
    return table.isPauseRequested() && hosted_.ownSeat() && !table.seats[*hosted_.ownSeat()].wantsPause;
  }

  /// Returns a sentence for each clock.
  std::vector<Text> readings() const {
    const Table& table = hosted_.table();
    std::vector<Text> text;
    for (int seat = 0; seat < table.seatCount() && table.terms.clock; ++seat) {
      if (!table.isComputer(seat))
        text.push_back({tr("{name} has {time} left.", table.names()[seat], clockFace(timeLeft(seat)))});
    }
    return text;
  }

 private:
  Milliseconds timeLeft(int seat) const {
    return hosted_.table().timeLeft(seat, hosted_.visitor().lobby().uptime());
  }

  Page& page_;
  HostedTable& hosted_;
  int turnTold_ = -1;  ///< The game's ply count when the time left was last spoken.
  Milliseconds lastLeft_{};
};

/// The page of a hosted table. Besides the board, it shows who is present, the chat, the clocks, and the
/// command for returning to the table.
class TablePage final : public Page {
 public:
  TablePage(Session& session, Visitor& visitor, GameId id, const TablePageOptions& options)
      : Page(session),
        visitor_(visitor),
        hosted_(visitor, id, options.onlyWatches ? HostedTable::Role::Watcher : HostedTable::Role::Player),
        board_(*this, hosted_, [this] { return choices(); }),
        company_(*this, hosted_),
        tellsWayBack_(options.tellsWayBack),
        stageTold_(table().stage) {}

  void arrive() override {
    company_.arrive();
    isFresh_ = true;
    if (isPlain()) showSheet("", aboutTable());
    board_.arrive();
  }

  void update() override {
    bool hasNews = std::exchange(isFresh_, false);
    guarded([&] { hasNews = hosted_.update() || hasNews; });
    guarded([this] { board_.update(); });
    if (hasNews) company_.update();
    if (hasNews) seats_.update();
    invitations_.update();
    clocks_.update();
    tellChanges();
    if (table().isPaused) pliesAtPause_ = table().game().plies();
    session().farewell = hosted_.ownSeat() && isUnfinished(table().stage)
                             ? tr("Your seat is kept. To come back: {command}", commandBack())
                             : "";
  }

  Deadline deadline() const override {
    return earlier(earlier(board_.deadline(), hosted_.deadline()), seats_.deadline());
  }
  bool isBusy() const override { return board_.isBusy(); }
  bool showsLineToCopy() const override { return invitations_.showsLine(); }

 private:
  View content() const override {
    View view = board_.view();
    BoardView& board = view.board();
    view.title = tr("Sternhalma - table {code} - {terms}", table().code,
                    describeTerms(home::gameTitle(table().game().rules()), table().terms));
    for (PlayerRow& row : board.players) {
      if (const auto change = table().seats[row.seat].ratingChange) row.ratingChange = std::lround(*change);
      if (table().terms.clock && !table().game().isOver() && !table().isComputer(row.seat))
        row.clock = table().timeLeft(row.seat, visitor_.lobby().uptime());
    }
    const std::optional<int> seat = hosted_.ownSeat();
    if (seat && !table().seats[*seat].token.empty() && isUnfinished(table().stage) && !visitor_.isConfined())
      board.notes.push_back({tr("Your token: {token}", table().seats[*seat].token), Tone::Strong});
    if (tellsWayBack_ && table().game().plies() == 0)
      view.tell(Priority::Backdrop, {tr("To come back: {command}", commandBack())});
    if (table().isPaused) view.corner = {tr("Paused"), Tone::Strong};
    if (!table().isPaused && pliesAtPause_ == table().game().plies() && isUnfinished(table().stage))
      view.tell(Priority::Chat, {tr("The pause is over, and the clock runs again."), Tone::Good});
    if (visitor_.isAwaitedElsewhere()) board.notes.push_back({tr("Another game waits: next"), Tone::Good});
    company_.show(view);
    if (hasSeatToJoin() && !table().undoTo) view.tell(Priority::Invitation, {howToJoin(), Tone::Good});
    invitations_.show(view);
    if (const std::string request = standingRequest(); !request.empty())
      view.tell(isAsked() ? Priority::Request : Priority::Invitation, {request, Tone::Strong});
    return view;
  }

  bool onKey(const Key& key) override { return board_.press(key); }

  void onLine(const std::string& line) override {
    if (const std::string word = foldedWord(line.substr(0, line.find(' ')));
        (word == "save" || word == "export") && !visitor_.isConfined())
      refuse("a visitor cannot name a file; `{command}` prints the record",
             visitor_.command("export " + table().code, false));
    board_.enter(line);
  }

  bool intercepts(const std::string& line) override { return board_.postpones(line); }

  void addActions(Actions& actions) override {
    company_.addActions(actions);
    board_.addGameActions(actions, [this] { goToRematch(); });
    invitations_.addActions(actions);
    seats_.addActions(actions);
    clocks_.addActions(actions);
    board_.addBoardActions(actions);
    const auto review = [this] {
      openReview(session(), table().record(), hostedStarter(session(), visitor_),
                 {.seat = hosted_.ownSeat(), .exportCommand = visitor_.exportCommand(table())});
    };

    actions
        .add("table", tr("Who is here, the clocks, and how to join or watch"),
             [this] { showSheet(tr("Table {code}", table().code), aboutTable()); })
        .inMenu(tr("About the table"));
    if (isUnfinished(table().stage) && table().opener == visitor_.person().id) {
      const auto close = [this] {
        confirm(tr("Close the table, with no result?"), [this] { hosted_.submitAsVisitor(Close{}); });
      };
      actions.add("close", tr("Ends your table, while nobody else sits at it"), close).grave();
    }
    if (!isUnfinished(table().stage)) {
      actions.add("review", tr("Steps through the game with the computer's comments"), review);
      addShareAction(actions, *this, visitor_.exportCommand(table()));
      addAnalyseAction(
          actions, [this] { openAnalysis(session(), table().record(), hostedStarter(session(), visitor_)); });
    }
    home::addSettingsAction(actions, session());
    if (visitor_.isConfined()) return;
    actions.borrow(*visitorActions().named("new"));
    actions.borrow(*visitorActions().named("next"))
        .inMenu(tr("Next game"))
        .when(visitor_.isAwaitedElsewhere());
    if (table().terms.origin == Origin::Tournament)
      addEventWord(actions, tr("The standings of this game's event; a seat here is kept"), [this] {
        goToEvent();
      }).inMenu(tr("The event"));
    actions.borrow(*visitorActions().named("lobby")).inMenu(tr("Lobby"));
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return board_.help(actionList);
  }

  const Table& table() const { return hosted_.table(); }

  std::vector<Choice> choices() const {
    std::vector<Choice> choices = hosted_.ownSeat() ? board_.endChoices() : std::vector<Choice>();
    if (table().terms.origin == Origin::Tournament) choices = {{"event", tr("Back to the event")}};
    if (choices.empty() && !table().rematch.empty()) choices.push_back({"rematch", tr("Follow the rematch")});
    choices.insert(choices.end(), {{"review", tr("Review the game")},
                                   {"analyse", tr("Analyse")},
                                   {"lobby", tr("Lobby")},
                                   {"quit", tr("Quit")}});
    if (!visitor_.exportCommand(table()).empty())
      choices.insert(choices.end() - 2, {"share", tr("Share as a GIF")});
    if (visitor_.isConfined()) choices.erase(choices.end() - 2);
    return choices;
  }

  std::string commandBack() const {
    return hosted_.ownSeat() ? commandToSit(visitor_, table()) : visitor_.command("watch " + table().code);
  }

  /// Whether a seat is free and is not reserved for an invited guest.
  bool hasSeatToJoin() const {
    for (int seat = 0; seat < table().seatCount() && table().stage == Stage::Waiting; ++seat) {
      if (table().isFree(seat) && table().seats[seat].token.empty()) return true;
    }
    return false;
  }

  std::vector<Text> aboutTable() const {
    std::vector<Text> text{{tr("Table {code}: {terms}.", table().code,
                               describeTerms(toText(table().game().rules()), table().terms))}};
    if (table().stage == Stage::Closed) text.push_back({tr("The table is closed.")});
    if (hasSeatToJoin()) text.push_back({howToJoin()});
    text = text + invitations_.about();
    if (const std::optional<int> seat = hosted_.ownSeat()) {
      if (const std::string& token = table().seats[*seat].token; !token.empty())
        text.push_back({tr("Your token: {token}", token)});
      text.push_back({tr("To come back: {command}", commandBack())});
    }
    text.push_back({tr("To watch: {command}", visitor_.command("watch " + table().code))});
    for (const std::string& line : company_.presence()) text.push_back({tr("{sentence}.", line)});
    for (Text& reading : clocks_.readings()) text.push_back(std::move(reading));
    return text;
  }

  std::string standingRequest() const {
    if (!hosted_.ownSeat()) return aboutRematch();
    if (table().undoTo) return "";  // The board itself shows a request to undo.
    if (clocks_.isAskedToPause() && !seats_.isAskedToTie())
      return tr("Do you agree to pause the game? Type yes or no; a move says no too.");
    if (std::string request = seats_.standingRequest(); !request.empty()) return request;
    if (table().isPauseRequested()) return tr("Waiting for consent to a pause. Until then the clock runs.");
    if (const Names away = table().awaitedPeople(); !away.empty() && table().freeSeats() == 0) {
      return tr("The game starts when everybody is here. Away: {names}.", withCommas(away));
    }
    return aboutRematch();
  }

  /// Says who is invited, and gives the command that joins the table.
  std::string howToJoin() const {
    std::vector<std::string> names;
    for (const TableSeat& seat : table().seats) {
      if (seat.reservedFor && seat.token.empty() &&
          std::count(names.begin(), names.end(), shownName(seat.name)) == 0)
        names.push_back(shownName(seat.name));
    }
    const std::string invited = names.empty() ? ""
                                : names.size() == 1
                                    ? tr("{name} is invited.", names[0])
                                    : trn("{count} is invited.", "{count} are invited.", std::ssize(names));
    return sentences({invited, tr("To join: {command}", visitor_.command("join " + table().code))});
  }

  std::string aboutRematch() const {
    if (table().rematch.empty()) return "";
    return isAnybodyAt(visitor_.lobby(), table().rematch)
               ? tr("The rematch is at table {code}. Type rematch to go there.", table().rematch)
               : tr("The rematch is at table {code}, but whoever asked for it is away. Type rematch to go there.",
                    table().rematch);
  }

  bool isAsked() const { return seats_.isAskedToTie() || clocks_.isAskedToPause(); }

  void tellChanges() {
    const std::string request = standingRequest();
    if (std::exchange(requestTold_, request) != request && !request.empty()) {
      clearMessage();
      speak(request);
      if (isAsked()) board_.callForAttention();
    }
    const Stage before = std::exchange(stageTold_, table().stage);
    if (before == table().stage) return;
    tellsWayBack_ = false;
    if (table().stage == Stage::Closed) speak(tr("The table is closed."));
    if (before == Stage::Waiting && hosted_.isMyTurn()) board_.callForAttention();
    std::vector<std::string> changes;
    for (const TableSeat& seat : table().seats) {
      if (seat.ratingChange)
        changes.push_back(fmt::format("{} {:+}", shownName(seat.name), std::lround(*seat.ratingChange)));
    }
    if (!changes.empty()) speak(tr("Rating: {changes}.", clauses(changes)));
  }

  void goToEvent() {
    // If this page was opened on top of another page, just return to that page.
    if (session().depth() > 1) return session().close();
    const auto id = tournamentOfTable(visitor_.lobby(), hosted_.id());
    if (!id) refuse("the event was ended without this game");
    openLobby(session(), visitor_);
    openTournamentPage(session(), visitor_, *id);
  }

  void goToRematch() {
    const bool plays = hosted_.person() && table().formerSeatOf(*hosted_.person());
    if (visitor_.isConfined() && table().rematch.empty()) {
      // An invited guest may ask for a rematch, but may not open its table. Otherwise two guests could play
      // forever on a members-only host.
      visitor_.checkPace();
      hosted_.submit(AskForRematch{});
      say(tr("You have asked for a rematch."), Tone::Good);
    } else if (plays || table().rematch.empty()) {
      session().replace<TablePage>(visitor_, hosted_.rematch(), TablePageOptions());
    } else {
      performClubAction(*this, "watch", std::string(table().rematch));
    }
  }

  Visitor& visitor_;
  HostedTable hosted_;
  home::GameBoard board_;
  Company company_;
  Invitations invitations_{*this, hosted_};
  SeatActions seats_{*this, hosted_};
  ClockActions clocks_{*this, hosted_};
  bool isFresh_ = true;
  bool tellsWayBack_;
  std::string requestTold_;
  Stage stageTold_;
  int pliesAtPause_ = -1;  ///< How many moves had been played when the game was last seen paused.
};

}  // namespace

void openTablePage(Session& session, Visitor& visitor, GameId id, const TablePageOptions& options) {
  options.keepsPages ? session.open<TablePage>(visitor, id, options)
                     : session.openAlone<TablePage>(visitor, id, options);
}

}  // namespace sternhalma::club
