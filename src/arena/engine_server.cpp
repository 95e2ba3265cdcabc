#include "arena/engine_server.h"

#include <unistd.h>

#include "arena/engine_commands.h"
#include "arena/search_queue.h"
#include "notation/errors.h"
#include "notation/move_text.h"
#include "os/descriptor.h"
#include "os/line_reader.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string infoLine(const SearchReport& report) {
  const auto time = report.time.count();
  std::string line =
      fmt::format("info depth {} score {} nodes {} nps {} time {} pv", report.depth, report.score,
                  report.nodes, report.nodes * 1000 / std::max<std::int64_t>(time, 1), time);
  for (const Move& move : report.line) line += " " + toText(move);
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
        if (event == LineReader::Event::TooLong) fail<ReadError>("a line is longer than the limit of 1 MiB");
        const std::vector<std::string> words = wordsOf(line);
        if (!words.empty()) obey(words.front(), std::span(words).subspan(1));
      } catch (const ReadError& error) {
        complain(error.what());
      }
    }
  }

 private:
  void obey(const std::string& command, std::span<const std::string> words) {
    if (command == "uci") {
      say(fmt::format("id name {}\n{}\nuciok", name_, joined(optionLines(), "\n")));
    } else if (command == "isready") {
      say("readyok");
    } else if (command == "setoption") {
      setOption(readOptionCommand(words));
    } else if (command == "ucinewgame") {
      chooser_.reset();
      game_.reset();
    } else if (command == "position") {
      game_ = std::make_shared<const Game>(readPositionCommand(words, choice_));
    } else if (command == "go") {
      go(readGoCommand(words));
    } else if (command == "stop" || command == "quit") {
      searches_.stop();
      quitting_ = command == "quit";
    } else {
      fail<ReadError>(
          "{} is not a command; use uci, isready, setoption, ucinewgame, position, go, stop or quit",
          inQuotes(command));
    }
  }

  void setOption(const EngineOption& option) {
    if (!setGameOption(choice_, option)) setComputerOption(options_, option);
    chooser_.reset();
  }

  void go(SearchLimits limits) {
    if (searches_.isEndless()) fail<ReadError>("an infinite search is going on; send stop first");
    const auto game = game_ ? game_ : std::make_shared<const Game>(settle(choice_));
    if (!chooser_) chooser_ = std::make_shared<Chooser>(makeChooser_(options_));
    if (game->isOver()) limits.infinite = false;
    const auto search = [this, game, chooser = chooser_](const SearchLimits& bounds) {
      return "bestmove " + (game->isOver() ? "none" : toText(bestMove(*chooser, *game, bounds)));
    };
    searches_.add(search, limits);
  }

  Move bestMove(const Chooser& chooser, const Game& game, const SearchLimits& limits) {
    try {
      return chooser(game, limits, [this](const SearchReport& report) { say(infoLine(report)); });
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
  // A search keeps its own game and chooser, so later commands cannot disturb it.
  std::shared_ptr<const Game> game_;
  std::shared_ptr<Chooser> chooser_;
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

}  // namespace sternhalma
