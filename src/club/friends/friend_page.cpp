// The friend's side of a game at home: the SSH server that they log in to, and the page on which they play.

#include <unistd.h>

#include <csignal>

#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/commands/commands.h"
#include "club/commands/reception.h"
#include "club/friends/link.h"
#include "club/lobby/limits.h"
#include "club/pages/company.h"
#include "club/pages/invitation.h"
#include "club/ssh/server.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "game/table/referee.h"
#include "home/game/game_board.h"
#include "home/menus/pages.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using nlohmann::json;

namespace {

/// A friend's copy of the table. Intents are sent to the game's process, and the copy changes only when that
/// process sends an update.
class RemoteTable final : public TableAccess {
 public:
  explicit RemoteTable(FriendLink link) : link_(std::move(link)) {
    if (const auto first = link_.receive(std::nullopt)) take(*first);
    if (!table_) throw Refused(whyEnded());
  }

  const Table& table() const override { return *table_; }
  std::optional<PersonId> person() const override { return friendIn(seat_); }
  int seat() const { return seat_; }
  const std::vector<ChatLine>& chat() const { return chat_; }
  const FriendLink& link() const { return link_; }
  bool awaitsAnswer() const { return awaitsAnswer_; }

  void submit(const Intent& intent) override {
    const auto* play = std::get_if<PlayMove>(&intent);
    const json message{{"intent", intent.index()},
                       {"move", toText(play != nullptr ? play->move : Move())},
                       {"undo", table().undoTo.value_or(0)}};
    request(message, [&] {
      orRefuse({.refusal = objectionTo(table(), {person()}, intent, 0)}, table());
      intentOf(message, seat_);
    });
  }

  void say(const std::string& text) {
    request({{"say", text}}, [&] { readChatLine(text, kChatLengthLimit.usual); });
  }

  void giveName(const std::string& text) {
    request({{"name", text}}, [&] { readFriendsName(text, table(), seat_); });
  }

  /// Reads the game's messages. If a request is unanswered, waits until `deadline` for the answer.
  void read(Instant deadline = Clock::now()) {
    while (!hasNextGame()) {
      std::optional<json> news = link_.receive(awaitsAnswer_ ? deadline : Clock::now());
      if (!news) return;
      news->contains("start") ? void(nextGame_ = std::move(news)) : take(*news);
    }
  }

  /// Whether the start of a new game has arrived. `table()` keeps the old game until `beginNextGame`, because
  /// an open board cannot switch games.
  bool hasNextGame() const { return nextGame_.has_value(); }
  void beginNextGame() { take(*std::exchange(nextGame_, std::nullopt)); }

  std::string whyEnded() const {
    return end_ == "replaced" ? tr("your line has been used in another window, and your seat is there now")
           : end_ == "unseated"
               ? tr("you no longer have a seat in the game on the other machine")
               : tr("the game was closed on the other machine; your line works when it is resumed");
  }

 private:
  /// Sends a request, and waits for the answer. `check` throws Refused if the table does not allow the
  /// request.
  void request(const json& message, const std::function<void()>& check) {
    constexpr std::chrono::seconds kLongestWait{3};
    check();
    if (hasNextGame()) refuse("another game has begun");
    if (!std::exchange(awaitsAnswer_, true)) {
      link_.send(message);
      read(Clock::now() + kLongestWait);
    }
    if (!link_.isOpen()) throw Refused(whyEnded());
    if (hasNextGame()) return;
    if (awaitsAnswer_) refuse("the other machine does not answer; the game goes on as soon as it does");
    if (wasDone_) return;
    // The table changed while the request was on its way. That news came before the answer.
    check();
    refuse("the game has moved on meanwhile");
  }

  void take(const json& news) {
    if (news.contains("start")) table_ = homeTable(Journal(parseRecord(news["start"].get<std::string>())));
    for (const json& row : news.value("events", json::array()))
      table_->journal.apply({eventOf({row[0], row[1], row[2]})});
    for (const json& line : news.value("chat", json::array())) chat_.push_back(chatLineOf(line, table()));
    if (chat_.size() > kMostFriendsChat) chat_.erase(chat_.begin(), chat_.end() - kMostFriendsChat);
    if (news.contains("seats")) {
      table_ = homeTable(std::move(table_->journal));
      seat_ = news["seat"];
      if (news.contains("undo")) table_->undoTo = news["undo"].get<int>();
      for (int seat = 0; seat < table_->seatCount(); ++seat) {
        if (news["seats"][seat]["friend"]) table_->seats[seat].person = friendIn(seat);
        table_->seats[seat].agreesToUndo = news["seats"][seat]["agrees"];
        table_->seats[seat].isAway = news["seats"][seat]["away"];
      }
    }
    if (news.contains("answer"))
      std::tie(wasDone_, awaitsAnswer_) = std::pair(news["answer"].get<bool>(), false);
    end_ = news.value("end", end_);
  }

  FriendLink link_;
  std::optional<Table> table_;
  std::optional<json> nextGame_;
  int seat_ = 0;
  std::vector<ChatLine> chat_;
  bool awaitsAnswer_ = false, wasDone_ = false;
  std::string end_;
};

void openFriendPage(Session& session, RemoteTable& remote, bool isFirst);

/// The page on which a friend plays and chats. It offers no action that names a file, a program or another
/// game.
class FriendPage final : public Page {
 public:
  /// `isFirst` is false for a rematch, in which the chat so far is not printed again.
  FriendPage(Session& session, RemoteTable& remote, bool isFirst)
      : Page(session),
        remote_(remote),
        board_(*this, remote, [this] { return choices(); }),
        chat_(*this, [&remote] { return remote.chat(); }) {
    if (!isFirst) chat_.update(0);
  }

  void arrive() override { board_.arrive(); }
  void tend() override { remote_.read(); }

  void update() override {
    if (remote_.hasNextGame()) {
      remote_.beginNextGame();
      session().inbox().post({{tr("A new game has begun."), Tone::Good}});
      session().close();
      return openFriendPage(session(), remote_, false);
    }
    // Once a late answer arrives, clear the message "the other machine does not answer".
    if (std::exchange(wasKeptWaiting_, remote_.awaitsAnswer()) && !wasKeptWaiting_) clearMessage();
    guarded([this] { board_.update(); });
    chat_.updateAt(remote_.table());
    if (!remote_.link().isOpen()) session().quit();
  }

  std::vector<int> descriptors() const override { return {remote_.hasNextGame() ? -1 : remote_.link().fd()}; }
  Deadline deadline() const override { return board_.deadline(); }
  bool isBusy() const override { return board_.isBusy(); }

 private:
  View content() const override {
    const Table& table = remote_.table();
    View view = board_.view();
    for (int seat = 0; seat < table.seatCount(); ++seat) {
      if (table.seats[seat].isAway)
        view.board().notes.push_back({tr("Away: {names}", table.names()[seat]), Tone::Faint});
    }
    chat_.showAt(table, view);
    return view;
  }

  bool onKey(const Key& key) override { return board_.press(key); }
  void onLine(const std::string& line) override { board_.enter(line); }
  bool intercepts(const std::string& line) override { return board_.postpones(line); }
  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return board_.help(actionList);
  }

  void addActions(Actions& actions) override {
    chat_.addActions(actions, [this](const std::string& text) { remote_.say(text); });
    board_.addGameActions(actions, [this] {
      remote_.submit(AskForRematch{});
      say(tr("You have asked for a rematch. It begins when it is started on the other machine."), Tone::Good);
    });
    board_.addBoardActions(actions);
    home::addSettingsAction(actions, session());
  }

  std::vector<Choice> choices() const {
    std::vector<Choice> choices = board_.endChoices();
    choices.push_back({"quit", tr("Quit")});
    return choices;
  }

  RemoteTable& remote_;
  home::GameBoard board_;
  ChatRoom chat_;
  bool wasKeptWaiting_ = false;
};

void openFriendPage(Session& session, RemoteTable& remote, bool isFirst) {
  session.open<FriendPage>(remote, isFirst);
  const Player own = remote.table().players()[remote.seat()];
  if (!own.isHuman() || !own.name.empty()) return;
  askName(session, remote.table(), [&](const std::string& name) {
    // If a new game has begun, drop the name. The new game's page asks for the name again.
    if (!remote.hasNextGame()) remote.giveName(name);
    session.close();
  });
}

void sitAsFriend(Request& request, const std::string& secret) {
  RemoteTable remote(knock(secret, false));
  request.open([&remote](Session& session) { openFriendPage(session, remote, true); });
  remote.read();
  if (std::exchange(request.status, 0) == 128 + SIGTERM || !remote.link().isOpen())
    return request.say(asSentence(remote.whyEnded()));
  if (isUnfinished(remote.table().stage))
    request.say(tr("Your seat is kept. The same line leads back to it."));
}

int receiveFriend(const Login& login) try {
  prepareForVisitor(login);
  // Ignore the SIGTERM that is sent when the game closes, so that the goodbye message is still printed. An
  // open page watches for the signal separately.
  std::signal(SIGTERM, SIG_IGN);
  Store store = Store::inMemory();
  const auto actions = [&] {
    return seatActions([&](Request& request) { sitAsFriend(request, login.user); });
  };
  return runCommandLine({fmt::format("ssh {}@HOST", login.user), actions, &store, {.visitor = true}},
                        readVisitorLine(login.words));
} catch (const UsageError& error) {
  return reportFailure(error, "help");
}

void serveFriends(Request& request) {
  using std::chrono::seconds;
  // These limits allow eleven friends from one address, since friends who use a tunnel share an address.
  static constexpr ConnectionLimits kFriendsLimits{48, 16, seconds(kLoginLimit.usual),
                                                   seconds(kIdleLimit.usual), seconds(kSilenceLimit.usual)};
  Descriptor listener(kListeningSocket);
  if (portOf(listener) == 0) refuse("a game at home starts this by itself; type invite at its board");
  Server(std::move(listener), request.store().hostKeyPath(),
         {.limits = [](const std::string&) { return kFriendsLimits; },
          .log = [](const std::string&) {},
          .checkSecret =
              [](const std::string& user) {
                return knock(user, true).receive(std::nullopt) ? Secret::Right : Secret::Wrong;
              },
          .visit = receiveFriend,
          .keptDescriptors = kKnockingSocket + 1,
          .hidesFiles = true})
      .run();
}

}  // namespace

void addFriendsCommand(Actions& actions) {
  actions.add(kFriendsCommand, Parameters{kDataOption}, "", serveFriends);
}

}  // namespace sternhalma::club
