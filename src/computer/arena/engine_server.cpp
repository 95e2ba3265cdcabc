#include "computer/arena/engine_server.h"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "base/os/descriptor.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "computer/arena/ccp.h"
#include "computer/arena/protocol.h"
#include "computer/engine/computer.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"

namespace sternhalma::computer {
namespace {

/// Runs searches one after another on a separate thread, so that the engine can read commands meanwhile.
class SearchQueue {
 public:
  /// Runs one search within the given limits, and returns the `bestmove` line to send.
  using Search = std::function<std::string(const SearchLimits&)>;
  using Say = std::function<void(const std::string&)>;

  explicit SearchQueue(Say say) : say_(std::move(say)), worker_([this] { work(); }) {}

  /// Stops an infinite search, and waits for all the others to finish.
  ~SearchQueue() {
    {
      const std::lock_guard lock(mutex_);
      closing_ = true;
      if (!jobs_.empty() && jobs_.back().limits.infinite) jobs_.back().stop = true;
    }
    changed_.notify_all();
    worker_.join();
  }

  /// Queues a search, and blocks if the queue is full. Do not call this while `isEndless()` is true.
  void add(Search search, const SearchLimits& limits) {
    constexpr std::size_t kMostWaiting = 64;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.size() < kMostWaiting; });
    Job& job = jobs_.emplace_back();
    job.search = std::move(search);
    job.limits = limits;
    job.limits.stop = &job.stop;
    changed_.notify_all();
  }

  /// Stops the running search and all that are queued.
  void stop() {
    const std::lock_guard lock(mutex_);
    for (Job& job : jobs_) job.stop = true;
    changed_.notify_all();
  }

  /// Whether an infinite search is running or queued, and has not been told to stop.
  bool isEndless() {
    const std::lock_guard lock(mutex_);
    return !jobs_.empty() && jobs_.back().limits.infinite && !jobs_.back().stop;
  }

 private:
  struct Job {
    Search search;
    SearchLimits limits;
    std::atomic<bool> stop = false;
  };

  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
      if (jobs_.empty()) return;
      Job& job = jobs_.front();
      lock.unlock();
      const std::string verdict = job.search(job.limits);
      lock.lock();
      changed_.wait(lock, [&job] { return !job.limits.infinite || job.stop; });
      say_(verdict);
      jobs_.pop_front();
      changed_.notify_all();
    }
  }

  Say say_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Job> jobs_;
  bool closing_ = false;
  std::thread worker_;
};

/// What the engine protocol and CCP write differently in an `info` line.
struct Dialect {
  std::string_view score;
  std::string (*write)(const Move&);
};

constexpr Dialect kOwnDialect{"score", toText}, kCcpDialect{"score cp", toCcpText};

std::string infoLine(const SearchReport& report, const Dialect& dialect) {
  const auto time = report.time.count();
  const std::string rank = report.rank > 0 ? fmt::format(" multipv {}", report.rank) : "";
  std::string line =
      fmt::format("info depth {}{} {} {} nodes {} nps {} time {} pv", report.depth, rank, dialect.score,
                  report.score, report.nodes, report.nodes * 1000 / std::max<std::int64_t>(time, 1), time);
  for (const Move& move : report.line) line += " " + dialect.write(move);
  return line;
}

class EngineServer {
 public:
  EngineServer(const std::string& name, const ChooserMaker& makeChooser)
      : name_(name), makeChooser_(makeChooser), searches_([this](const std::string& line) { say(line); }) {}

  void run() {
    constexpr std::size_t kLongestCommand = 1 << 20;
    LineReader input(STDIN_FILENO, kLongestCommand);
    for (std::string line; !quitting_;) {
      const LineReader::Event event = input.next(line, {});
      if (event == LineReader::Event::End) return;
      try {
        if (event == LineReader::Event::TooLong) throw ReadError("a line is longer than the limit of 1 MiB");
        const std::vector<std::string> words = wordsOf(plainForm(line));
        if (!words.empty()) obey(words.front(), std::span(words).subspan(1));
      } catch (const ReadError& error) {
        complain(error.what());
      }
    }
  }

 private:
  void obey(const std::string& command, std::span<const std::string> words) {
    if (command == "uci") {
      speaksCcp_ = false;
      say(fmt::format("id name {}\n{}\nuciok", name_, joined(optionLines(), "\n")));
    } else if (command == "isready") {
      say("readyok");
    } else if (command == "setoption") {
      setOption(readOptionCommand(words));
    } else if (command == "ccp") {
      speaksCcp_ = true;
      startAfresh();
      say(fmt::format("id name {}\nccpok", name_));
    } else if (command == "protocol") {
      say("protocol ccp 1");
    } else if (command == "ucinewgame") {
      startAfresh();
    } else if (command == "position" && speaksCcp_) {
      ccpPosition_ = readCcpPosition(words);
    } else if (command == "position") {
      setPosition(words);
    } else if (command == "state") {
      say(stateLine(speaksCcp_ ? ccpPosition_->game : *currentGame()));
    } else if (command == "go") {
      if (searches_.isEndless()) throw ReadError("an infinite search is going on; send stop first");
      if (!chooser_) chooser_ = std::make_shared<Chooser>(makeChooser_(options_));
      speaksCcp_ ? goInCcp(words) : go(words);
    } else if (command == "stop" || command == "quit") {
      searches_.stop();
      quitting_ = command == "quit";
    } else {
      throw ReadError(fmt::format(
          "{} is not a command; use uci, ccp, protocol, isready, setoption, ucinewgame, position, state, go, "
          "stop or quit",
          inQuotes(command)));
    }
  }

  void setOption(const EngineOption& option) {
    if (!setGameOption(choice_, option)) setComputerOption(options_, option);
    chooser_.reset();
    positionWords_.clear();
  }

  /// Handles a `position` command. If the command just adds moves to the previous `position` command, only
  /// the new moves are played, because replaying a long game at every turn would be slow.
  void setPosition(std::span<const std::string> words) {
    const std::size_t known = positionWords_.size();
    const bool goesOn = game_ && game_->plies() > 0 && known > 0 && known <= words.size() &&
                        std::ranges::equal(positionWords_, words.first(known));
    game_ = std::make_shared<const Game>(goesOn ? afterMoves(*game_, words.subspan(known))
                                                : readPositionCommand(words, choice_));
    positionWords_.assign(words.begin(), words.end());
  }

  /// Returns the game that the last `position` command set up, or else a new game. Throws ReadError if the
  /// options do not describe a valid game.
  std::shared_ptr<const Game> currentGame() const {
    return game_ ? game_ : std::make_shared<const Game>(settle(choice_));
  }

  void startAfresh() {
    chooser_.reset();
    game_.reset();
    ccpPosition_ = readCcpPosition(std::array{std::string("startpos")});
    ccpHistory_ = std::make_shared<CcpHistory>();
  }

  void go(std::span<const std::string> words) {
    std::shared_ptr<const Game> game;
    try {
      game = currentGame();
    } catch (const ReadError& error) {
      complain(error.what());
      return searches_.add([](const SearchLimits&) { return "bestmove none"; }, {});
    }
    const auto search = [this, game, chooser = chooser_](const SearchLimits& limits) {
      return "bestmove " + (game->isOver() ? "none" : toText(bestMove(*chooser, *game, limits, kOwnDialect)));
    };
    searches_.add(search, limitsFor(*game, words));
  }

  void goInCcp(std::span<const std::string> words) {
    const auto search = [this, now = *ccpPosition_, history = ccpHistory_,
                         chooser = chooser_](SearchLimits limits) {
      if (now.game.isOver()) return "bestmove " + toCcpText({});
      const Game& game = history->arriveAt(now);
      limits.avoided = history->repeatingMoves();
      const Move move = bestMove(*chooser, game, limits, kCcpDialect);
      history->answer(move);
      return "bestmove " + toCcpText(move);
    };
    searches_.add(search, limitsFor(ccpPosition_->game, words));
  }

  SearchLimits limitsFor(const Game& game, std::span<const std::string> words) {
    auto [limits, fault] = readGoCommand(words, game);
    if (!fault.empty()) complain(fault);
    if (game.isOver()) limits.infinite = false;
    return limits;
  }

  Move bestMove(const Chooser& chooser, const Game& game, const SearchLimits& limits,
                const Dialect& dialect) {
    try {
      return chooser(game, limits, [&](const SearchReport& report) { say(infoLine(report, dialect)); });
    } catch (const std::exception& error) {
      complain(fmt::format("the search failed ({}); try a smaller Hash or fewer Threads", error.what()));
      return makeChooser_({.level = 1, .hashMiB = 1})(game, {}, {});
    }
  }

  void complain(std::string_view message) { say("info string error: " + withoutControls(message)); }

  void say(const std::string& lines) {
    const std::lock_guard lock(output_);
    writeAll(STDOUT_FILENO, lines + "\n");
  }

  const std::string& name_;
  const ChooserMaker& makeChooser_;
  SetupChoice choice_;
  ComputerOptions options_;
  std::vector<std::string>
      positionWords_;  ///< The words of the last `position`. Setting an option clears them.
  // Each queued search copies the pointers below, so later commands cannot affect that search.
  std::shared_ptr<const Game> game_;
  std::shared_ptr<Chooser> chooser_;
  std::optional<CcpPosition> ccpPosition_;
  std::shared_ptr<CcpHistory> ccpHistory_;  ///< Only the search thread touches this.
  bool speaksCcp_ = false;
  bool quitting_ = false;
  std::mutex output_;
  SearchQueue searches_;
};

}  // namespace

Chooser makeComputerChooser(const ComputerOptions& options) {
  return [computer = std::make_shared<Computer>(options)](const Game& game, const SearchLimits& limits,
                                                          const SearchListener& listener) {
    return computer->choose(game, limits, listener);
  };
}

void serveEngine(const std::string& name, const ChooserMaker& makeChooser) {
  EngineServer(name, makeChooser).run();
}

}  // namespace sternhalma::computer
