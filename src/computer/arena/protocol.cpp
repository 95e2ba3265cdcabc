#include "computer/arena/protocol.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text/words.h"
#include "computer/engine/analysis.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/player.h"
#include "game/notation/position_text.h"
#include "game/notation/rules_text.h"
#include "game/rules/moves.h"

namespace sternhalma::computer {
namespace {

constexpr std::string_view kNoValue = "<empty>";

struct NumberOption {
  std::string_view name;
  std::int64_t least, most;

  std::string line(int usual) const {
    return fmt::format("option name {} type spin default {} min {} max {}", name, usual, least, most);
  }
  bool is(const EngineOption& option) const { return lowered(option.name) == lowered(name); }
  std::int64_t read(const EngineOption& option) const { return readSetting(name, option.value, least, most); }
};

constexpr NumberOption kPlayersOption{"Players", 1, kMostPlayers};
/// The `option` line declares `Level` as a whole number, but `setoption` also accepts tenths.
constexpr NumberOption kLevelOption{"Level", 1, kTopLevel.whole()};
constexpr NumberOption kThreadsOption{"Threads", 1, 64};
constexpr NumberOption kHashOption{"Hash", 1, 4096};
constexpr NumberOption kLinesOption{"MultiPV", 1, kMostLines};
constexpr NumberOption kSeedOption{"Seed", 0, kLargestSeed};

/// Sets `choice.seats` to the standard seats for the number of players, if those seats have exactly the
/// colours on the board. A position by itself does not say which player owns which colour.
void seatPlayers(SetupChoice& choice) {
  const Rules rules = choice.rules.value_or(Rules());
  if (!choice.players || !choice.position || rules.isCapture()) return;
  const auto usual = Seats::standard(*choice.players, Seats::usualSets(rules, *choice.players));
  const auto fits = [&](Colour colour) {
    return choice.position->position.pieces(colour).any() == usual->ownerOf(colour).has_value();
  };
  if (usual && std::ranges::all_of(kColours, fits)) choice.seats = usual;
}

/// The clock arguments of a `go` command, by name, such as `wtime` or `movestogo`.
using ClockWords = std::map<std::string, std::int64_t>;

std::string sideOfMover(const ClockWords& given, const Game& game) {
  return given.contains("time") || game.player() > 1 ? "" : game.player() == 0 ? "w" : "b";
}

MoverClock clockOfSide(const ClockWords& given, const std::string& side) {
  MoverClock clock{std::chrono::milliseconds(given.at(side + "time"))};
  if (given.contains(side + "inc")) clock.increment = std::chrono::milliseconds(given.at(side + "inc"));
  if (given.contains("movestogo")) clock.movesToGo = static_cast<int>(given.at("movestogo"));
  return clock;
}

/// Reads a number of any size or sign, drops its fraction, and clamps it to the range from 0 to `most`.
std::optional<std::int64_t> readClamped(std::string_view text, std::int64_t most) {
  const bool isNegative = text.starts_with('-');
  const std::vector<std::string> parts = split(text.substr(isNegative ? 1 : 0), '.');
  const auto isDigits = [](const std::string& part) {
    return !part.empty() && std::ranges::all_of(part, isDigit);
  };
  if (parts.size() > 2 || !std::ranges::all_of(parts, isDigits)) return std::nullopt;
  return isNegative ? 0 : readNumber(parts[0], most).value_or(most);
}

/// Estimates how many more moves the current player will make, for budgeting their time. The estimate is low
/// on purpose, since the last moves of a game need the least thought.
int movesExpected(const Game& game) {
  constexpr int kSpareMoves = 3, kStepsInAMove = 5, kCapturesInAMove = 3;
  if (!game.rules().isCapture()) return kSpareMoves + game.distance(game.player()) / kStepsInAMove;
  const int eachRound = game.seats().count() * (game.rules().chain ? kCapturesInAMove : 1);
  return kSpareMoves + game.position().occupied.count() / eachRound;
}

}  // namespace

std::vector<std::string> optionLines() {
  const ComputerOptions usual;
  return {"option name Rules type string default " + toText(Rules()),
          fmt::format("option name Seats type string default {}", kNoValue),
          kPlayersOption.line(2),
          kLevelOption.line(usual.level.whole()),
          kThreadsOption.line(usual.threads),
          kHashOption.line(usual.hashMiB),
          kSeedOption.line(0),
          kLinesOption.line(usual.lines)};
}

std::string stateLine(const Game& game) {
  constexpr std::size_t kMostMoves = 10'000;
  nlohmann::ordered_json state{{"position", toText(game.position(), game.seats())},
                               {"turn", game.player() + 1},
                               {"moves", nlohmann::ordered_json::array()},
                               {"over", game.isOver()},
                               {"places", nullptr}};
  nlohmann::ordered_json& moves = state["moves"];
  const auto add = [&](const Move& move) {
    if (moves.size() == kMostMoves) throw TooManyMoves();
    moves.push_back(toText(move));
  };
  try {
    if (game.isOver()) {
      state["places"] = game.places();
    } else if (game.rules().isCapture()) {
      // Avoid `forEachLegalMove`, which would first count the captures. There can be millions of them.
      forEachCapture(game.rules(), game.position().occupied, [&](const Move& move, Bitboard) { add(move); });
    } else {
      forEachLegalMove(game.rules(), game.seats(), game.position(), add);
    }
  } catch (const TooManyMoves&) {
    state["more"] = true;
  }
  return state.dump();
}

std::int64_t readSetting(std::string_view name, std::string_view text, std::int64_t least,
                         std::int64_t most) {
  const auto number = readNumber(text, most);
  if (number && *number >= least) return *number;
  throw ReadError(fmt::format("{} takes a number from {} to {}, not {}", name, least, most, inQuotes(text)));
}

void setComputerOption(ComputerOptions& options, const EngineOption& option) {
  if (kLevelOption.is(option)) {
    options.level = readLevel(option.value);
  } else if (kThreadsOption.is(option)) {
    options.threads = static_cast<int>(kThreadsOption.read(option));
  } else if (kHashOption.is(option)) {
    options.hashMiB = static_cast<int>(kHashOption.read(option));
  } else if (kSeedOption.is(option)) {
    options.seed = kSeedOption.read(option);
  } else if (kLinesOption.is(option)) {
    options.lines = static_cast<int>(kLinesOption.read(option));
  } else {
    throw ReadError(
        fmt::format("{} is not an option; the computer's are Level, Threads, Hash, Seed and MultiPV",
                    inQuotes(option.name)));
  }
}

bool setGameOption(SetupChoice& choice, const EngineOption& option) {
  if (lowered(option.name) == "rules") {
    choice.rules = readRules(option.value);
  } else if (lowered(option.name) == "seats") {
    choice.seats = option.value == kNoValue ? std::nullopt : std::optional(readSeats(option.value));
    choice.players.reset();
  } else if (kPlayersOption.is(option)) {
    choice.players = static_cast<int>(kPlayersOption.read(option));
    choice.seats.reset();
  } else {
    return false;
  }
  return true;
}

EngineOption readOptionCommand(std::span<const std::string> words) {
  if (words.size() < 4 || words[0] != "name" || words[2] != "value") {
    throw ReadError("write setoption name NAME value VALUE");
  }
  return {words[1], joined({words.begin() + 3, words.end()}, " ")};
}

Game readPositionCommand(std::span<const std::string> words, SetupChoice choice) {
  const auto moves = std::ranges::find(words, "moves");
  if (moves - words.begin() > 1 && words[0] == "fen") {
    choice.position = readPosition(joined({words.begin() + 1, moves}, " "));
    seatPlayers(choice);
  } else if (moves - words.begin() != 1 || words[0] != "startpos") {
    throw ReadError("write position startpos [moves ...] or position fen POSITION [moves ...]");
  }
  return afterMoves(Game(settle(choice)), {moves == words.end() ? moves : moves + 1, words.end()});
}

Game afterMoves(Game game, std::span<const std::string> words) {
  for (const std::string& word : words) {
    try {
      playWritten(game, word);
    } catch (const ReadError& error) {
      throw ReadError(fmt::format("move {}, {}: {}", game.plies() + 1, inQuotes(word), error.what()));
    }
  }
  return game;
}

GoCommand readGoCommand(std::span<const std::string> words, const Game& game) {
  constexpr int kDeepestAsked = 1000;
  constexpr int kMostMovesToGo = 10'000;
  constexpr std::int64_t kLongestClock = 1000 * kLongestMovetime;
  GoCommand go;
  SearchLimits& limits = go.limits;
  const auto complain = [&go](std::string fault) {
    if (go.fault.empty()) go.fault = std::move(fault);
  };
  ClockWords clocks;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& name = words[at];
    const std::string_view next = at + 1 < words.size() ? std::string_view(words[at + 1]) : "";
    const auto number = [&](std::int64_t most) {
      const auto value = readClamped(next, most);
      if (!value) complain(fmt::format("{} takes a number, not {}", name, inQuotes(next)));
      at += value ? 1 : 0;
      return value;
    };
    const auto limit = [&](std::int64_t least, std::int64_t most) {
      if (readNumber(next, most) < least)
        complain(fmt::format("{} takes a number from {} to {}, not {}", name, least, most, inQuotes(next)));
      const auto value = number(most);
      return value ? std::optional(std::max(*value, least)) : std::nullopt;
    };
    if (name == "infinite") {
      limits.infinite = words.size() == 1;
      if (!limits.infinite) complain("go infinite takes no other limit");
    } else if (name == "movetime") {
      if (const auto time = limit(0, kLongestMovetime)) limits.movetime = std::chrono::milliseconds(*time);
    } else if (name == "depth") {
      limits.depth = limit(1, kDeepestAsked);
    } else if (name == "nodes") {
      limits.nodes = limit(1, std::numeric_limits<std::int64_t>::max());
    } else if (name == "movestogo") {
      // Ignore `movestogo 0`, which some controllers send when the clock must last the whole game.
      if (const auto moves = number(kMostMovesToGo); moves > 0) clocks[name] = *moves;
    } else if (name == "time" || name == "wtime" || name == "btime" || name == "inc" || name == "winc" ||
               name == "binc") {
      // Controllers send a negative time once a clock has run out. It is read as 0.
      if (const auto time = number(kLongestClock)) clocks[name] = *time;
    } else {
      complain(fmt::format(
          "{} is not a limit; go takes movetime, depth, nodes, infinite, time, inc, wtime, btime, winc, binc "
          "and movestogo",
          inQuotes(name)));
    }
  }
  if (clocks.empty() || game.isOver()) return go;
  if (const std::string side = sideOfMover(clocks, game); clocks.contains(side + "time")) {
    const std::chrono::milliseconds share = timeForMove(game, clockOfSide(clocks, side));
    limits.movetime = std::min(limits.movetime.value_or(share), share);
  } else {
    complain(fmt::format("go needs the clock of the player to move, which is {}time MS", side));
  }
  return go;
}

std::chrono::milliseconds timeForMove(const Game& game, const MoverClock& clock) {
  using std::chrono::milliseconds;
  // kInTransit is the clock time that is lost in sending the request and the answer.
  constexpr milliseconds kInTransit(5), kReserve(50);
  const int moves = std::min(movesExpected(game), clock.movesToGo.value_or(movesExpected(game)));
  const milliseconds usable = std::max(clock.left - kReserve, milliseconds(0));
  const milliseconds share = (usable + clock.increment * (moves - 1)) / moves - kInTransit;
  return std::clamp(share, milliseconds(0), usable * 3 / 4);
}

}  // namespace sternhalma::computer
