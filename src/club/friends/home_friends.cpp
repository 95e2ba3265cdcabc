// The part of a game at home that serves friends over SSH. It admits them, carries out their requests, and
// sends them the table's changes.

#include <algorithm>
#include <list>
#include <set>

#include "base/text/words.h"
#include "club/commands/commands.h"
#include "club/friends/door.h"
#include "club/friends/link.h"
#include "club/lobby/limits.h"
#include "club/pages/company.h"
#include "club/pages/invitation.h"
#include "club/ssh/server.h"
#include "game/notation/rules_text.h"
#include "home/game/friends.h"
#include "home/menus/draft.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using nlohmann::json;

namespace {

const Parameter kFriendsListen =
    listenOption(Phrase("Where to wait for friends; every interface by default"));
const Parameter kFriendsPort =
    portOption(Phrase("The port for friends; by default 2222, or else a free one"));

Parameters doorOptions() { return {kFriendsListen, kFriendsPort, kPublicAddress}; }

class HomeFriends final : public home::Friends {
 public:
  explicit HomeFriends(const Arguments& options) { takeOptions(options); }

  void attach(Page& page, LocalTable& table) override {
    page_ = &page;
    local_ = &table;
    room_.emplace(page, [this] { return chat_; }).update(0);
    for (Connected& one : connected_) one.eventsSent.reset();
    awaitedTold_.clear();
    trouble_.clear();
  }

  std::vector<int> descriptors() const override {
    std::vector<int> fds{door_ ? door_->knocks().get() : -1};
    for (const Connected& one : connected_) fds.push_back(one.link.fd());
    return fds;
  }

  void tend() override {
    if (!door_ && trouble_.empty() && !awaited().empty()) open();
    if (!door_) return;
    announceReports();
    for (Connected& one : connected_) {
      if (!seatOf(one)) sendAway(one, "unseated");
    }
    if (std::optional<Knock> knock = takeKnock(door_->knocks())) letIn(std::move(*knock));
    // Read at most one request from each friend. A friend's process sends no more until it gets an answer.
    for (Connected& one : connected_) {
      if (const std::optional<json> request = one.link.receive(Clock::now())) answer(one, *request);
    }
    noteWhoLeft();
    for (Connected& one : connected_) sendNews(one);
    if (hasLostReader(door_->knocks().get())) trouble_ = tr("The server for friends has stopped.");
    if (!local_->hasFriends() || !trouble_.empty()) return close();
    // Store the server's address and port with the game. A fallback port replaces the stored port only once a
    // friend has connected.
    if (!hasMoved_ || !connected_.empty()) local_->setDoor(door_->place());
  }

  void update() override {
    room_->updateAt(table());
    std::vector<std::string> news;
    for (const int seat : awaited()) news.push_back(door_ ? lineTo(seat) : trouble_);
    const auto isNew = [this](const std::string& line) {
      return std::ranges::count(awaitedTold_, line) == 0;
    };
    const auto fresh = std::ranges::count_if(news, isNew);
    awaitedTold_ = news;
    if (fresh == 0) return;
    page_->clearMessage();  // An old message would hide the friend's `ssh` command.
    if (!door_) return page_->speak(sentences({trouble_, tr(kToTryAgain)}));
    if (page_->isPlain() || fresh > 1) showLines(awaited());
  }

  bool showsLineToCopy() const override { return door_ && !awaited().empty(); }

  void show(View& view) const override {
    if (!local_->hasFriends()) return;
    room_->showAt(table(), view);
    const std::vector<int> seats = awaited();
    for (const int seat : seats)
      view.board().notes.push_back({tr("Away: {names}", table().names()[seat]), Tone::Faint});
    if (seats.empty() || table().undoTo) return;
    if (!door_) return showLine(view, tr(kToTryAgain), trouble_);
    showLine(view, sentenceFor(seats.front()), lineTo(seats.front()));
    if (seats.size() > 1)
      view.board().notes.push_back({tr("Type invite for each friend's line."), Tone::Good});
  }

  std::vector<Text> help() const override {
    if (!showsLineToCopy()) return {};
    return std::vector<Text>{{tr("To send to a friend"), Tone::Strong}} + lines(awaited()) +
           door_->waysBeyond(table().seats[awaited().front()].token) + std::vector<Text>(1);
  }

  void addActions(Actions& actions) override {
    const Parameter player("[PLAYER]", [this](const std::string& who) {
      return readSeat(who, table().game().seats(), table().names());
    });
    actions
        .add("invite", Parameters{player} + doorOptions(),
             tr("Gives a seat to a friend on another machine, and shows the line to send them"),
             [=, this](Request& request) { invite(request[player], request); })
        .inMenu(tr("Invite a friend"))
        .grave()
        .when(!table().game().isOver() && table().seatCount() > 1);
    if (!local_->hasFriends()) return;
    room_->addActions(actions, [this](const std::string& text) { say(kKeyboard, text); });
  }

 private:
  static constexpr Phrase kToTryAgain =
      Phrase("No friend can come. Type invite, or invite --port 0, to try again.");

  /// A friend whose process is connected, and what that process has been sent.
  struct Connected {
    std::string secret;
    FriendLink link;
    std::optional<int> eventsSent;  ///< Empty until the start of the game has been sent.
    std::int64_t chatSent = 0;
    json seatsSent;
  };

  const Table& table() const { return local_->table(); }
  std::optional<int> seatOf(const Connected& one) const { return table().seatWithToken(one.secret); }
  std::string lineTo(int seat) const { return door_->lineFor(table().seats[seat].token); }

  std::vector<int> friendsSeats() const {
    return indicesWhere(table().seatCount(),
                        [this](int seat) { return table().holds(friendIn(seat), seat); });
  }

  /// Returns the seats of the friends for whom an unfinished game waits. A friend is awaited until they have
  /// connected and given a name.
  std::vector<int> awaited() const {
    std::vector<int> seats = friendsSeats();
    std::erase_if(seats, [this](int seat) {
      const auto sitsThere = [&](const Connected& one) { return seatOf(one) == seat; };
      return table().game().isOver() || (isNamed(seat) && std::ranges::any_of(connected_, sitsThere));
    });
    return seats;
  }

  bool isNamed(int seat) const { return !local_->friendAt(seat)->name.empty(); }

  /// Returns what the chat calls a person, in the form that `nameOfSpeaker` reads.
  json speakerOf(PersonId person) const {
    if (person != kKeyboard) {
      const int seat = static_cast<int>(person - friendIn(0));
      return local_->friendAt(seat) && isNamed(seat) ? json(local_->friendAt(seat)->name) : json(seat);
    }
    const std::vector<int> own = local_->mySeats();
    const Player player =
        own.empty() ? home::usualHuman(page_->session().userData()) : table().players()[own.front()];
    return player.name.empty() ? json(own.empty() ? -1 : own.front()) : json(player.name);
  }

  // The SSH server, and the `ssh` commands with which friends connect.

  void takeOptions(const Arguments& options) {
    if (options.has(kFriendsListen)) listen_ = options[kFriendsListen];
    if (options.has(kFriendsPort)) port_ = static_cast<int>(*options[kFriendsPort]);
    if (options.has(kPublicAddress)) publicAddress_ = options[kPublicAddress];
  }

  /// Starts the SSH server. The address and port come from the options, or else from those stored with the
  /// game.
  void open() {
    const FriendsDoor& before = local_->door();
    const std::string listen = listen_.value_or(before.listen.empty() ? "0.0.0.0" : before.listen);
    const int port = port_ > 0 ? *port_ : before.port > 0 ? before.port : port_.value_or(kUsualPort);
    hasMoved_ = false;
    try {
      Descriptor listener;
      try {
        listener = listenOn(listen, port);
      } catch (const PortInUse&) {
        // The port is busy, so fall back to any free port. Fail instead if the user chose the port, or if a
        // stored public address depends on the port.
        if (port_ > 0 || (!port_ && !before.publicAddress.empty())) throw;
        listener = listenOn(listen, 0);
        hasMoved_ = before.port > 0;
      }
      door_.emplace(page_->session().store(), listen, std::move(listener));
      door_->advertise(publicAddress_.value_or(before.publicAddress));
    } catch (const std::runtime_error& error) {
      trouble_ = asSentence(error.what());
    }
  }

  void close() {
    connected_.clear();
    door_.reset();
  }

  std::string sentenceFor(int seat) const {
    if (hasMoved_ && door_->place() != local_->door())
      return tr("Port {port} is in use, so the line has changed. Send this new one.", local_->door().port);
    if (!gone_.contains(table().seats[seat].token)) return door_->reach();
    return tr("{name} has left. The same line leads back to the seat:", table().names()[seat]);
  }

  std::vector<Text> lines(const std::vector<int>& seats) const {
    std::vector<Text> text;
    for (const int seat : seats) {
      if (friendsSeats().size() > 1)
        text.push_back({nameWithColour(table().game(), table().names(), seat) + ':'});
      text.push_back({lineTo(seat), Tone::Strong});
    }
    return text;
  }

  void showLines(const std::vector<int>& seats) {
    page_->showSheet(tr("Friends"),
                     std::vector<Text>{{sentenceFor(seats.front()), Tone::Good}} + lines(seats));
  }

  /// Returns the default seat for `invite`. In order of preference: an absent friend's, a computer's, any
  /// friend's, the last seat. If `changesDoor` is set, any friend's seat comes first.
  int seatToOffer(bool changesDoor) const {
    const std::vector<int> friends = changesDoor ? friendsSeats() : awaited();
    if (!friends.empty()) return friends.front();
    for (int seat = 0; seat < table().seatCount(); ++seat) {
      if (table().isComputer(seat) && !table().game().hasGivenUp(seat)) return seat;
    }
    return friendsSeats().empty() ? table().seatCount() - 1 : friendsSeats().front();
  }

  void invite(std::optional<int> named, const Arguments& options) {
    if (table().game().isOver()) refuse("the game is over; type rematch or new, and then invite");
    if (table().seatCount() == 1) refuse("a solitaire has no seat for a friend; type new for another game");
    const bool moves = options.has(kFriendsListen) || options.has(kFriendsPort);
    const int seat = named.value_or(seatToOffer(moves || options.has(kPublicAddress)));
    const Player player = table().players()[seat];
    if (!player.isFriend)
      local_->submit(Reseat{seat, Player::friendNamed(player.isHuman() ? player.name : "")});
    takeOptions(options);
    if (moves) close();
    trouble_.clear();
    gone_.clear();
    awaitedTold_.clear();
    if (!door_) open();
    if (!door_) return;
    door_->advertise(publicAddress_.value_or(door_->place().publicAddress));
    if (std::ranges::count(awaited(), seat) == 0) showLines(friendsSeats());
  }

  // The friends' processes.

  void letIn(Knock knock) {
    const std::string secret = normalCode(knock.secret);
    const std::optional<int> seat = table().seatWithToken(secret);
    if (!seat) return;
    if (knock.onlyAsks) return knock.link.send(json::object());
    // Disconnect any older connection to this seat. That connection may have died unnoticed.
    for (Connected& one : connected_) {
      if (one.secret == secret) sendAway(one, "replaced");
    }
    connected_.push_back({secret, std::move(knock.link)});
    if (isNamed(*seat)) welcome(*seat);
  }

  static void sendAway(Connected& one, const char* why) {
    one.link.send({{"end", why}});
    one.link.close();
    one.secret.clear();
  }

  void welcome(int seat) {
    post("came", friendIn(seat));
    if (page_->session().settings().bell != Bell::Never) page_->session().ring();
  }

  void noteWhoLeft() {
    for (const Connected& one : connected_) {
      if (one.link.isOpen() || !seatOf(one) || !isNamed(*seatOf(one))) continue;
      post("went", friendIn(*seatOf(one)));
      gone_.insert(one.secret);
    }
    connected_.remove_if([](const Connected& one) { return !one.link.isOpen(); });
  }

  void answer(Connected& one, const json& request) {
    const int seat = *seatOf(one);
    bool isDone = true;
    try {
      if (request.contains("say")) {
        say(friendIn(seat), request["say"].get<std::string>());
      } else if (request.contains("name")) {
        name(seat, request["name"].get<std::string>());
      } else {
        local_->submitAs({friendIn(seat)}, intentOf(request, seat));
      }
    } catch (const Refused&) {
      isDone = false;
    } catch (const json::exception&) {
      one.link.close();
    }
    announceReports();
    sendNews(one);
    one.link.send({{"answer", isDone}});
  }

  void name(int seat, const std::string& text) {
    if (isNamed(seat) || table().isComputer(seat)) return;
    local_->submit(Reseat{seat, Player::friendNamed(readFriendsName(text, table(), seat))});
    welcome(seat);
  }

  void say(PersonId person, const std::string& text) {
    post("said", person, readChatLine(text, kChatLengthLimit.usual));
  }

  /// Adds a line to the chat. `code` is that of a message about `person`.
  void post(const std::string& code, PersonId person, const std::string& remark = "") {
    json line = json::array({chat_.empty() ? 1 : chat_.back().id + 1, code, speakerOf(person)});
    if (!remark.empty()) line.push_back(remark);
    chat_.push_back(chatLineOf(line, table()));
    chatToSend_.push_back(std::move(line));
    if (chat_.size() <= kMostFriendsChat) return;
    chat_.erase(chat_.begin());
    chatToSend_.erase(chatToSend_.begin());
  }

  void announceReports() {
    for (const TableReport& report : local_->takeReports()) {
      if (!report.person) continue;
      if (const std::optional<Message> message = announcementOf(report)) post(message->code, *report.person);
      if (report.kind == TableReport::Kind::AskedForRematch && report.person != kKeyboard)
        page_->say(tr("{name} wants a rematch. Type rematch to start it.",
                      nameOfSpeaker(speakerOf(*report.person), table())),
                   Tone::Good);
    }
  }

  void sendNews(Connected& one) {
    if (!seatOf(one)) return;
    const Journal& journal = table().journal;
    json seats{{"seat", *seatOf(one)}}, news = json::object();
    const std::vector<int> away = awaited();
    for (int seat = 0; seat < table().seatCount(); ++seat) {
      seats["seats"].push_back({{"friend", !table().seats[seat].token.empty()},
                                {"agrees", table().seats[seat].agreesToUndo},
                                {"away", std::ranges::count(away, seat) > 0}});
    }
    if (table().undoTo) seats["undo"] = *table().undoTo;
    if (!one.eventsSent) news["start"] = toText(journal.start());
    for (int event = one.eventsSent.value_or(0); event < journal.eventCount(); ++event) {
      const EventRow row = rowOf(journal.events()[event]);
      news["events"].push_back(json::array({row.kind, row.number, row.text}));
    }
    for (const json& line : chatToSend_) {
      if (line[0] <= one.chatSent) continue;
      one.chatSent = line[0];
      // Friends are not told of their own coming and going.
      if ((line[1] == "came" || line[1] == "went") && line[2] == speakerOf(friendIn(*seatOf(one)))) continue;
      news["chat"].push_back(line);
    }
    one.eventsSent = journal.eventCount();
    if (std::exchange(one.seatsSent, seats) == seats && news.empty()) return;
    news.update(seats);
    one.link.send(news);
  }

  Page* page_ = nullptr;
  LocalTable* local_ = nullptr;
  std::optional<std::string> listen_, publicAddress_;
  std::optional<int> port_;
  std::optional<Door> door_;
  bool hasMoved_ = false;  ///< Whether the server uses another port because the stored port was busy.
  std::string trouble_;    ///< Why the SSH server is not running, if it has failed.
  /// Declared after `door_`, so that these links close before the SSH server stops. Each friend can thus
  /// still be told that the game has closed.
  std::list<Connected> connected_;
  std::set<std::string> gone_;  ///< The secrets of the friends who have been here and left.
  std::vector<std::string> awaitedTold_;
  std::vector<ChatLine> chat_;
  std::vector<json> chatToSend_;  ///< The same lines, in no language.
  std::optional<ChatRoom> room_;
};

}  // namespace

home::FriendsHook hookForFriends() {
  return {doorOptions(), [](const Arguments& options) -> std::unique_ptr<home::Friends> {
            return std::make_unique<HomeFriends>(options);
          }};
}

}  // namespace sternhalma::club
