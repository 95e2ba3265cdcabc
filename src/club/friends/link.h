#pragma once
// How a game at home talks to the process of a friend who plays over SSH.
//
// The friend's process never opens the database. It sends requests over a socket, and the game sends back
// the table's changes. Each message is a line of JSON:
//
//   a request  {"say": TEXT}, {"name": TEXT}, or {"intent": INDEX, "move": TEXT, "undo": PLIES}
//   news       any of "start" (a new game), "events", "seats" with "seat" and "undo", and "chat"
//   an answer  {"answer": WHETHER IT WAS DONE}
//   the end    {"end": "replaced"} or {"end": "unseated"}
//
// No sentence crosses the link, since each end has its own language. Both ends make the same checks of a
// request, so the friend's process can find the reason for a refusal by itself.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "base/os/descriptor.h"
#include "game/table/intent.h"
#include "store/club/chat.h"

namespace sternhalma::club {

/// The hidden command that runs the SSH server of a game at home.
inline constexpr const char* kFriendsCommand = "host-friends";
/// The descriptors that `kFriendsCommand` inherits: a socket to the game for `knock`, and the listening TCP
/// socket.
inline constexpr int kKnockingSocket = 3, kListeningSocket = 4;

/// How many lines of chat each end keeps.
inline constexpr int kMostFriendsChat = 100;

/// Converts a friend's request into an intent for their own `seat`. Refuses any that a friend may not send.
Intent intentOf(const nlohmann::json& request, int seat);
/// Reads the name that the friend in `seat` asks for. Refuses one that is unfit, or is another player's.
std::string readFriendsName(const std::string& text, const Table& table, int seat);
/// `who` is a name. For somebody with no name it is their seat, or -1 if they have none.
std::string nameOfSpeaker(const nlohmann::json& who, const Table& table);
/// Reads a line of the chat, which is [ID, CODE, WHO] or, for a remark, [ID, CODE, WHO, TEXT].
store::ChatLine chatLineOf(const nlohmann::json& line, const Table& table);

/// One end of the connection between the game and a friend's process.
class FriendLink {
 public:
  /// A message of over `longest` bytes ends the link.
  FriendLink(Descriptor socket, std::size_t longest);

  int fd() const { return socket_.get(); }
  bool isOpen() const { return static_cast<bool>(socket_); }
  void close() { socket_.close(); }
  /// Sends a message. If the other end has stopped reading, closes the link, so that the game does not stall.
  void send(const nlohmann::json& message);
  /// Returns nothing if the deadline passes or the link ends.
  std::optional<nlohmann::json> receive(Deadline deadline);

 private:
  Descriptor socket_;
  LineReader reader_;
};

/// A friend's request to join the game, as the game's process receives it.
struct Knock {
  std::string secret;
  bool onlyAsks;  ///< The SSH server is only checking the secret, and nobody sits down yet.
  FriendLink link;
};

/// Returns the two ends of a new local socket of this type. Throws std::system_error.
std::pair<Descriptor, Descriptor> socketPair(int type);

/// Asks the game to admit the holder of `secret`, and returns a new link to the game. If the secret is wrong,
/// the game closes the link without a message.
FriendLink knock(const std::string& secret, bool onlyAsks);
/// Returns the next request to join the game, or nothing if none has arrived.
std::optional<Knock> takeKnock(const Descriptor& socket);

}  // namespace sternhalma::club
