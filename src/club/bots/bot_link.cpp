#include "club/bots/bot_link.h"

#include <poll.h>

#include "base/text/words.h"
#include "club/bots/bot_protocol.h"
#include "computer/arena/mover.h"
#include "computer/arena/protocol.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"

namespace sternhalma::club {

using namespace computer;

namespace {

/// Returns the clock arguments of the `go` command, for engines that manage their own time.
std::string botClocks(const Table& table, Uptime now) {
  if (!table.terms.clock || table.terms.clock->days > 0) return "";
  const int increment = 1000 * table.terms.clock->seconds;
  if (table.seatCount() != 2)
    return fmt::format(" time {} inc {}", table.timeLeft(table.game().player(), now).count(), increment);
  return fmt::format(" wtime {} btime {} winc {} binc {}", table.timeLeft(0, now).count(),
                     table.timeLeft(1, now).count(), increment, increment);
}

}  // namespace

Milliseconds movetimeAt(const Table& table, int seat, Uptime now, int games) {
  using namespace std::chrono_literals;
  // Cap the thinking time at `kLongest`, because the bot's clock may start in another game while the engine
  // thinks.
  constexpr Milliseconds kForTheNetwork = 2s, kLongest = 30s;
  if (!table.terms.clock) return OutsideEngine::kUsualMovetime;
  if (table.terms.clock->days > 0) return 5s;
  const MoverClock clock{table.timeLeft(seat, now) - kForTheNetwork, table.terms.clock->seconds * 1s};
  return std::clamp(timeForMove(table.game(), clock) / std::max(games, 1), 1ms, kLongest);
}

BotLink::BotLink(int input, int output, std::vector<int> alarms, std::function<void()> attend,
                 Milliseconds startTime, Milliseconds patience)
    : input_(input),
      output_(output),
      alarms_(std::move(alarms)),
      attend_(std::move(attend)),
      startTime_(startTime),
      patience_(patience),
      reader_(input, kLongestBotLine) {}

void BotLink::greet() { request("uci\n", "uciok", startTime_); }

void BotLink::turnTo(const Table& table) {
  if (std::exchange(table_, table.code) == table.code) return;
  request(fmt::format("{}setoption name Seed value {}\nucinewgame\nisready\n",
                      setupCommands(table.game().setup()), std::hash<std::string>()(table.code) % (1U << 31)),
          "readyok", startTime_);
}

Move BotLink::ask(const Table& table, Uptime now, Milliseconds movetime) {
  const Game& game = table.game();
  const std::vector<std::string> answer = request(
      fmt::format("{}go movetime {}{}\n", positionCommand(game), movetime.count(), botClocks(table, now)),
      "bestmove", movetime + patience_);
  const std::string written = answer.size() > 1 ? answer[1] : "";
  try {
    return readLegalMove(written, game);
  } catch (const ReadError& error) {
    throw BotFault(BotFault::Kind::IllegalMove,
                   fmt::format("played the illegal move {}: {}", inQuotes(written), error.what()),
                   inQuotes(written));
  }
}

void BotLink::idle(Instant deadline) {
  for (std::string line; listen(line, deadline) && Clock::now() < deadline;) {
  }
}

std::vector<std::string> BotLink::request(const std::string& lines, std::string_view keyword,
                                          Milliseconds allowed) {
  bytesHeard_ = 0;
  backlogEnds_ = {};
  awaited_ = keyword;
  const Instant deadline = Clock::now() + allowed, lastChance = deadline + 3 * kKeepaliveGap;
  send(lines, deadline);
  while (true) {
    std::string line;
    listen(line, lastKeepalive_ ? lastChance : deadline);
    std::vector<std::string> words = wordsOf(line);
    if (keyword == "uciok") noteOption(line);
    if (!words.empty() && words.front() == keyword) {
      awaited_.clear();
      return words;
    }
    // A keepalive after the deadline proves that the connection works, so the timeout is the engine's fault.
    if (lastKeepalive_.value_or(Clock::now()) >= deadline)
      throw BotFault(BotFault::Kind::TimedOut,
                     fmt::format("timed out: it did not say {} within {} ms", keyword, allowed.count()));
    if (Clock::now() >= lastChance) throw BotLinkLost();
  }
}

bool BotLink::listen(std::string& line, Instant deadline) {
  std::vector<int> watched = alarms_;
  watched.push_back(input_);
  while (true) {
    const LineReader::Event event = reader_.next(line, Clock::now());
    if (event == LineReader::Event::End) heedEndOfInput();
    if (event == LineReader::Event::TooLong)
      throw BotFault(BotFault::Kind::Flooded, "wrote a line longer than the limit of 64 KiB");
    if (event == LineReader::Event::Line) {
      const bool isKeepalive =
          line == kKeepalive && Clock::now() - lastKeepalive_.value_or(Instant()) > kKeepaliveGap / 2;
      if (isKeepalive) {
        lastKeepalive_ = Clock::now();
        send(line + '\n', Clock::now() + patience_);
      } else {
        count(line);
        if (bytesHeard_ > kMostBotOutput) throw BotFault::flood();
      }
      return true;
    }
    const std::vector<int> ready = waitForInput(watched, deadline);
    if (ready.empty() && Clock::now() >= deadline) return false;
    if (ready.empty() || ready.front() == input_) continue;
    attend_();
    return false;
  }
}

void BotLink::noteOption(std::string_view line) {
  const std::string option = joined(wordsOf(lowered(line)), " ") + ' ';
  if (!option.starts_with("option name rules type combo ")) return;
  presets_.emplace();
  for (const Preset preset : kPresets) {
    if (option.find(fmt::format(" var {} ", nameOf(preset))) != std::string::npos) presets_->insert(preset);
  }
}

void BotLink::count(const std::string& line) {
  constexpr std::chrono::microseconds kForAByte{61};
  bytesHeard_ += line.size() + 1;
  backlogEnds_ = std::max(backlogEnds_, Clock::now()) + kForAByte * static_cast<int>(line.size() + 1);
}

bool BotLink::wasLostToFlood() {
  for (std::string line; bytesHeard_ <= kMostBotOutput;) {
    const LineReader::Event event = reader_.next(line, Clock::now());
    if (event == LineReader::Event::TooLong) return true;
    if (event != LineReader::Event::Line) break;
    count(line);
  }
  return backlogEnds_ > Clock::now() + std::chrono::seconds(2);
}

void BotLink::send(std::string_view text, Instant deadline) {
  const auto goOn = [&] {
    attend_();
    return Clock::now() < deadline;
  };
  if (writeWhile(output_, text, goOn)) return;
  if (Clock::now() < deadline || lastKeepalive_) throw BotLinkLost();
  throw BotFault(BotFault::Kind::TimedOut, "timed out: it does not read what it is sent");
}

// Finds out why the input has ended. If the connection was lost, the output also closes within a moment. If
// the output stays open, the engine has exited.
void BotLink::heedEndOfInput() {
  constexpr int kMomentInMilliseconds = 1000;
  pollfd output{output_, 0, 0};
  if (poll(&output, 1, kMomentInMilliseconds) != 0) throw BotLinkLost();
  attend_();
  throw BotFault(BotFault::Kind::Crashed, awaited_.empty()
                                              ? "crashed or quit"
                                              : fmt::format("crashed or quit before it said {}", awaited_));
}

}  // namespace sternhalma::club
