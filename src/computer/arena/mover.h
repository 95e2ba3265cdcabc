#pragma once
// The players that are not people: the built-in computer, and outside engines that speak the engine protocol.

#include <memory>
#include <stdexcept>

#include "base/os/child_process.h"
#include "base/os/descriptor.h"
#include "base/text/unicode.h"
#include "computer/arena/protocol.h"
#include "computer/engine/computer.h"
#include "game/notation/player.h"

namespace sternhalma::computer {

/// Thrown when an outside engine crashes, hangs or moves illegally. The message is a sentence for the user.
struct Forfeit : std::runtime_error {
  explicit Forfeit(const std::string& message, std::vector<std::string> errors = {})
      : std::runtime_error(message), lastErrors(std::move(errors)) {}

  std::vector<std::string> lastErrors;  ///< The last lines of the engine's error output.
};

/// Thrown when an outside engine cannot be started.
struct NoSuchEngine : Forfeit {
  using Forfeit::Forfeit;
};

/// A player that is not a person. Any thread may use a Mover, but only one thread at a time.
class Mover {
 public:
  virtual ~Mover() = default;

  /// Returns a legal move, with every hop listed. Setting `limits.stop` makes the call return soon. The game
  /// must not be over. Throws Forfeit.
  virtual Move choose(const Game& game, const SearchLimits& limits) = 0;
};

inline constexpr std::chrono::seconds kUsualStartTime{30}, kMostLateness{5};

/// One of an outside engine's standard streams. Each value is the sign that marks the stream in a log.
enum class Stream : char { Input = '>', Output = '<', Errors = '!' };

/// How long an outside engine may take, and who is told of the lines that it reads and writes.
struct Supervision {
  Milliseconds startTime = kUsualStartTime;  ///< The time allowed for answering `uci`, and again `isready`.
  Milliseconds lateness = kMostLateness;     ///< By how much the engine may exceed its time for a move.
  std::function<void(Stream, std::string_view line)> log;
};

/// Makes the Mover for the built-in computer or an outside engine. This is cheap, since an engine's process
/// starts only at its first move. Destroying the Mover ends the process. Throws ReadError if the built-in
/// computer does not accept one of `options`.
std::unique_ptr<Mover> makeMover(const Player& player, std::uint64_t seed,
                                 const std::vector<EngineOption>& options = {},
                                 const Supervision& supervision = {});

/// The `setoption` lines that tell an engine which game is played.
std::string setupCommands(const Setup& setup);
/// The `position` line that tells an engine the game so far.
std::string positionCommand(const Game& game);

/// Runs an outside engine as a child process, and asks it for moves over the engine protocol.
class OutsideEngine : public Mover {
 public:
  static constexpr Milliseconds kUsualMovetime{1000};

  OutsideEngine(std::string command, std::uint64_t seed, std::vector<EngineOption> options,
                Supervision supervision);
  ~OutsideEngine() override;

  Move choose(const Game& game, const SearchLimits& limits) override;

 private:
  using Words = std::vector<std::string>;

  void start(const Setup& setup);
  Move askForMove(const Game& game, const SearchLimits& limits);
  /// Sends lines, and returns the words of the first answer that begins with `keyword`.
  Words ask(std::string request, std::string_view keyword, Milliseconds allowed);
  /// Reads one line of the engine's output. Waits only briefly, and reads its error output meanwhile.
  LineReader::Event listen(std::string& line);
  /// Reads some of the engine's error output, without waiting. Returns whether there was any.
  bool hearErrors();
  void note(Stream stream, std::string_view lines);
  void endProcess();
  /// Ends the engine's process, and throws Forfeit.
  [[noreturn]] void forfeit(const std::string& message);
  std::string name() const { return withoutControls(command_); }

  std::string command_;
  std::uint64_t seed_;
  std::vector<EngineOption> options_;
  Supervision supervision_;
  const std::atomic<bool>* stop_ = nullptr;
  std::optional<Setup> setup_;
  std::optional<ChildProcess> process_;
  std::optional<LineReader> answers_;
  Pipe errors_;
  std::string unfinishedError_;  ///< Error output that still lacks the end of its line.
  std::vector<std::string> lastErrors_;
};

}  // namespace sternhalma::computer
