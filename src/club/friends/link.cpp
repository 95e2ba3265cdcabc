#include "club/friends/link.h"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "club/lobby/people.h"
#include "game/notation/move_text.h"
#include "game/notation/result_text.h"
#include "game/notation/score_sheet.h"

namespace sternhalma::club {
namespace {

/// The buffers with which `sendmsg` and `recvmsg` pass a `Knock`: a flag, a secret and one descriptor.
struct KnockMessage {
  KnockMessage() = default;
  KnockMessage(const KnockMessage&) = delete;
  KnockMessage& operator=(const KnockMessage&) = delete;

  struct {
    char onlyAsks;
    std::array<char, 64> secret;
  } content{};
  iovec part{&content, sizeof content};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{
      .msg_iov = &part, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

}  // namespace

Intent intentOf(const nlohmann::json& request, int seat) {
  for (const Intent& intent : std::initializer_list<Intent>{
           PlayMove{readMove(request.at("move").get<std::string>())}, Resign{seat}, Shuffle{seat},
           AskToUndo{}, AgreeToUndo{request.at("undo")}, RefuseUndo{}, Redo{}, PlayOn{}, TakeHint{},
           TakeGuidance{}, AskForRematch{}}) {
    if (request.at("intent") == intent.index()) return intent;
  }
  refuse("that can be done only on the other machine");
}

std::string readFriendsName(const std::string& text, const Table& table, int seat) {
  std::string name = readNickname(text);
  for (int other = 0; other < table.seatCount(); ++other) {
    const Player player = table.players()[other];
    if (other != seat && player.isHuman() && personKey(player.name) == personKey(name))
      refuse("somebody at this table is called {name} already; choose another name", player.name);
  }
  return name;
}

std::string nameOfSpeaker(const nlohmann::json& who, const Table& table) {
  if (who.is_string()) return who.get<std::string>();
  const int seat = who.get<int>();
  if (seat >= 0 && seat < table.seatCount()) return defaultName(table.game().seats(), seat);
  // Translators: the name in the chat of somebody who runs a game for friends, but has no seat or name.
  return tr(Phrase("person", "Home"));
}

store::ChatLine chatLineOf(const nlohmann::json& line, const Table& table) {
  store::Message message{line.at(1).get<std::string>(), {nameOfSpeaker(line.at(2), table)}};
  if (line.size() > 3) message.arguments.emplace_back(line[3].get<std::string>());
  return {line.at(0), std::move(message)};
}

FriendLink::FriendLink(Descriptor socket, std::size_t longest)
    : socket_(std::move(socket)), reader_(socket_.get(), longest) {
  const timeval longestWait{.tv_usec = 250'000};
  setsockopt(fd(), SOL_SOCKET, SO_SNDTIMEO, &longestWait, sizeof longestWait);
}

void FriendLink::send(const nlohmann::json& message) {
  const std::string line = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
  for (std::string_view rest = line; !rest.empty() && isOpen();) {
    const ssize_t sent = ::send(fd(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent >= 0) rest.remove_prefix(sent);
    if (sent < 0 && errno != EINTR) close();
  }
}

std::optional<nlohmann::json> FriendLink::receive(Deadline deadline) {
  std::string line;
  const LineReader::Event event = isOpen() ? reader_.next(line, deadline) : LineReader::Event::End;
  if (event == LineReader::Event::Timeout) return std::nullopt;
  nlohmann::json message = nlohmann::json::parse(line, nullptr, false);
  if (message.is_object()) return std::make_optional(std::move(message));
  close();
  return std::nullopt;
}

std::pair<Descriptor, Descriptor> socketPair(int type) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0) throwErrno("cannot make a socket");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

FriendLink knock(const std::string& secret, bool onlyAsks) {
  constexpr std::size_t kLongestNews = 64 << 20;
  auto [own, other] = socketPair(SOCK_STREAM);
  KnockMessage message;
  message.content.onlyAsks = onlyAsks ? 1 : 0;
  secret.copy(message.content.secret.data(), message.content.secret.size());
  cmsghdr* rights = CMSG_FIRSTHDR(&message.header);
  rights->cmsg_len = CMSG_LEN(sizeof(int));
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  const int fd = other.get();
  std::memcpy(CMSG_DATA(rights), &fd, sizeof fd);
  sendmsg(kKnockingSocket, &message.header, MSG_NOSIGNAL);  // On failure, the caller gets a dead link.
  return {std::move(own), kLongestNews};
}

std::optional<Knock> takeKnock(const Descriptor& socket) {
  constexpr std::size_t kLongestRequest = 1 << 16;
  KnockMessage message;
  if (recvmsg(socket.get(), &message.header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) <= 0) return std::nullopt;
  const cmsghdr* rights = CMSG_FIRSTHDR(&message.header);
  if (rights == nullptr || rights->cmsg_type != SCM_RIGHTS) return std::nullopt;
  int fd = -1;
  std::memcpy(&fd, CMSG_DATA(rights), sizeof fd);
  const auto& secret = message.content.secret;
  return Knock{{secret.data(), strnlen(secret.data(), secret.size())},
               message.content.onlyAsks != 0,
               {Descriptor(fd), kLongestRequest}};
}

}  // namespace sternhalma::club
