#include "computer/arena/mover.h"

#include <fcntl.h>

#include <system_error>
#include <utility>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "computer/arena/command_text.h"
#include "computer/arena/protocol.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "game/notation/rules_text.h"

namespace sternhalma::computer {
namespace {

class ComputerMover : public Mover {
 public:
  explicit ComputerMover(const ComputerOptions& options) : computer_(options) {}

  Move choose(const Game& game, const SearchLimits& limits) override {
    return computer_.choose(game, limits);
  }

 private:
  Computer computer_;
};

constexpr std::size_t kLongestAnswer = 1 << 16;
constexpr Milliseconds kBetweenLooks{10};
constexpr Milliseconds kTimeToStop{100};
constexpr std::uint64_t kSeedsThatAnyEngineReads = std::uint64_t{1} << 31;

/// Thrown when the caller has stopped the search and the engine has not answered.
struct Abandoned {};

std::string optionCommand(const EngineOption& option) {
  return fmt::format("setoption name {} value {}\n", withoutControls(option.name),
                     withoutControls(option.value));
}

}  // namespace

std::unique_ptr<Mover> makeMover(const Player& player, std::uint64_t seed,
                                 const std::vector<EngineOption>& options, const Supervision& supervision) {
  if (player.kind == Player::Kind::Engine)
    return std::make_unique<OutsideEngine>(player.name, seed, options, supervision);
  ComputerOptions settings{.level = player.level, .seed = seed};
  for (const EngineOption& option : options) setComputerOption(settings, option);
  return std::make_unique<ComputerMover>(settings);
}

std::string setupCommands(const Setup& setup) {
  return optionCommand({"Rules", toText(setup.rules)}) +
         (setup.rules.isCapture() ? optionCommand({"Players", std::to_string(setup.seats.count())})
                                  : optionCommand({"Seats", toText(setup.seats)}));
}

std::string positionCommand(const Game& game) {
  std::string text = game.setup().hasStandardStart()
                         ? "position startpos"
                         : "position fen " + toText(game.setup().start, game.seats());
  if (game.plies() > 0) text += " moves";
  for (const Game::Ply& ply : game.history()) text += " " + toText(ply.move);
  return text + "\n";
}

OutsideEngine::OutsideEngine(std::string command, std::uint64_t seed, std::vector<EngineOption> options,
                             Supervision supervision)
    : command_(std::move(command)),
      seed_(seed),
      options_(std::move(options)),
      supervision_(std::move(supervision)) {
  fcntl(errors_.reader.get(), F_SETFL, O_NONBLOCK);
}

OutsideEngine::~OutsideEngine() {
  if (!process_) return;
  note(Stream::Input, "quit");
  process_->offer("quit\n");
  process_->closeInput();
  const Instant deadline = Clock::now() + kTimeToStop;
  for (std::string line; Clock::now() < deadline;) {
    const LineReader::Event event = listen(line);
    if (event == LineReader::Event::End || event == LineReader::Event::TooLong) break;
  }
  endProcess();
}

void OutsideEngine::forfeit(const std::string& message) {
  endProcess();
  throw Forfeit(message, std::exchange(lastErrors_, {}));
}

Move OutsideEngine::choose(const Game& game, const SearchLimits& limits) {
  stop_ = limits.stop;
  try {
    if (!process_ || setup_ != game.setup()) start(game.setup());
    return askForMove(game, limits);
  } catch (const Abandoned&) {
    // End the engine's process, so that a late answer cannot be mistaken for the next move. The next call to
    // `choose` restarts the engine.
    endProcess();
    return Computer({.level = 1, .seed = seed_}).choose(game);
  }
}

void OutsideEngine::start(const Setup& setup) {
  endProcess();
  try {
    process_.emplace(commandWords(command_), errors_.writer.get());
  } catch (const ReadError& error) {
    throw NoSuchEngine(tr("The engine {engine} cannot be started: {reason}", name(), error.what()));
  } catch (const std::system_error& error) {
    throw NoSuchEngine(tr("The engine {engine} cannot be started: {reason}", name(), error.code().message()));
  }
  answers_.emplace(process_->output(), kLongestAnswer);
  setup_ = setup;
  ask("uci\n", "uciok", supervision_.startTime);
  std::string request = setupCommands(setup);
  request += optionCommand({"Seed", std::to_string(seed_ % kSeedsThatAnyEngineReads)});
  for (const EngineOption& option : options_) request += optionCommand(option);
  ask(request + "ucinewgame\nisready\n", "readyok", supervision_.startTime);
}

Move OutsideEngine::askForMove(const Game& game, const SearchLimits& limits) {
  const Milliseconds movetime = limits.movetime.value_or(kUsualMovetime);
  std::string go = fmt::format("go movetime {}", movetime.count());
  if (limits.nodes) go += fmt::format(" nodes {}", *limits.nodes);
  if (limits.depth) go += fmt::format(" depth {}", *limits.depth);
  const Words answer = ask(positionCommand(game) + go + "\n", "bestmove", movetime + supervision_.lateness);
  const std::string written = answer.size() > 1 ? answer[1] : "";
  try {
    return readLegalMove(written, game);
  } catch (const ReadError& error) {
    forfeit(tr("The engine {engine} played the illegal move {move}: {reason}", name(), inQuotes(written),
               error.what()));
  }
}

OutsideEngine::Words OutsideEngine::ask(std::string request, std::string_view keyword, Milliseconds allowed) {
  const Instant deadline = Clock::now() + allowed;
  Deadline abandonAt;
  note(Stream::Input, request);
  for (std::string line; Clock::now() < deadline;) {
    if (!abandonAt && stop_ != nullptr && *stop_) {
      request += "stop\n";
      note(Stream::Input, "stop");
      abandonAt = Clock::now() + kTimeToStop;
    }
    if (abandonAt && Clock::now() >= *abandonAt) throw Abandoned();
    if (!request.empty()) request.erase(0, process_->offer(request));
    const LineReader::Event event = listen(line);
    if (event == LineReader::Event::End)
      forfeit(tr("The engine {engine} crashed or quit before it said {keyword}", name(), keyword));
    if (event == LineReader::Event::TooLong)
      forfeit(tr("The engine {engine} wrote a line longer than the limit of 64 KiB", name()));
    if (event == LineReader::Event::Timeout) continue;
    if (Words words = wordsOf(line); !words.empty() && words.front() == keyword) return words;
  }
  forfeit(tr("The engine {engine} timed out: it did not say {keyword} within {time} ms", name(), keyword,
             allowed.count()));
}

LineReader::Event OutsideEngine::listen(std::string& line) {
  hearErrors();
  const LineReader::Event event = answers_->next(line, Clock::now());
  if (event == LineReader::Event::Line) note(Stream::Output, line);
  if (event == LineReader::Event::Timeout)
    waitForInput({process_->output(), errors_.reader.get()}, Clock::now() + kBetweenLooks);
  return event;
}

bool OutsideEngine::hearErrors() {
  constexpr std::size_t kLongestLine = 4096;
  const std::string bytes = readSome(errors_.reader.get());
  for (const char byte : bytes) {
    unfinishedError_ += byte;
    if (byte == '\n' || unfinishedError_.size() == kLongestLine)
      note(Stream::Errors, std::exchange(unfinishedError_, {}));
  }
  return !bytes.empty();
}

void OutsideEngine::note(Stream stream, std::string_view lines) {
  constexpr std::size_t kErrorLinesKept = 20;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    if (supervision_.log) supervision_.log(stream, line);
    if (stream == Stream::Errors) lastErrors_.emplace_back(line);
    if (lastErrors_.size() > kErrorLinesKept) lastErrors_.erase(lastErrors_.begin());
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
}

void OutsideEngine::endProcess() {
  process_.reset();
  // Read the engine's remaining error output. Limit the number of reads, since a child process of the engine
  // may still be writing.
  constexpr int kMostReads = 256;
  for (int reads = 0; reads < kMostReads && hearErrors();) ++reads;
  note(Stream::Errors, std::exchange(unfinishedError_, {}));
}

}  // namespace sternhalma::computer
