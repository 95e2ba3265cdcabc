#pragma once

#include <set>
#include <stdexcept>

#include "base/os/descriptor.h"
#include "computer/arena/mover.h"
#include "game/table/table.h"

namespace sternhalma::club {

/// Thrown when an engine does something that forfeits its game. The table's chat stores only `kind` and
/// `move`. `what()` is for the log and the bot's author, and completes a sentence that begins "The engine".
struct BotFault : std::runtime_error {
  enum class Kind { Crashed, TimedOut, Flooded, IllegalMove };

  BotFault(Kind which, const std::string& text, std::string illegalMove = "")
      : std::runtime_error(text), kind(which), move(std::move(illegalMove)) {}
  static BotFault flood() {
    return {Kind::Flooded, "flooded the host: it wrote more than the limit of 1 MiB between two requests"};
  }

  Kind kind;
  std::string move;
};

/// Thrown when the connection is lost or the host is stopping. The bot loses only clock time, not a game.
struct BotLinkLost {};

/// Returns how long a bot may think about its next move. With a clock in minutes, the usual time for a move
/// is divided by `games`, the number of games that the bot is playing at once.
Milliseconds movetimeAt(const Table& table, int seat, Uptime now, int games);

/// Speaks the engine protocol to an engine at the other end of a visitor's connection. The methods throw
/// BotFault or BotLinkLost on failure.
class BotLink {
 public:
  /// `alarms` are file descriptors. Whenever one becomes readable, `attend` is called. `attend` may throw.
  /// The engine has `startTime` to answer `uci` or `isready`, and may exceed its move time by `patience`.
  BotLink(int input, int output, std::vector<int> alarms, std::function<void()> attend,
          Milliseconds startTime, Milliseconds patience = computer::kMostLateness);

  void greet();
  /// The presets that the engine has listed in its `Rules` option. An engine with no list plays any rules.
  const std::optional<std::set<Preset>>& presets() const { return presets_; }
  /// Tells the engine to start a new game, unless `table` is the same table as in the previous call.
  void turnTo(const Table& table);
  /// Asks for a move, and checks that it is legal.
  Move ask(const Table& table, Uptime now, Milliseconds movetime);
  /// Reads and discards the engine's output. Returns at the deadline, or once one of the descriptors in
  /// `alarms_` has become readable and `attend_` has been called.
  void idle(Instant deadline);
  /// Call this after the connection is lost. Returns whether the cause was an engine that wrote too much. The
  /// SSH server may disconnect such an engine before BotLink's own limit on output is reached.
  bool wasLostToFlood();

 private:
  /// Waits for a line. Returns false at the deadline, or after an alarm.
  bool listen(std::string& line, Instant deadline);
  std::vector<std::string> request(const std::string& lines, std::string_view keyword, Milliseconds allowed);
  void noteOption(std::string_view line);
  void count(const std::string& line);
  void send(std::string_view text, Instant deadline);
  [[noreturn]] void heedEndOfInput();

  int input_, output_;
  std::vector<int> alarms_;
  std::function<void()> attend_;
  Milliseconds startTime_, patience_;
  std::optional<std::set<Preset>> presets_;
  LineReader reader_;
  std::string table_, awaited_;
  std::size_t bytesHeard_ = 0;
  /// Used to detect an engine that writes too fast. Each byte of output moves this time later, by a second
  /// for every 16 KiB. Each request resets it.
  Instant backlogEnds_;
  Deadline lastKeepalive_;
};

}  // namespace sternhalma::club
