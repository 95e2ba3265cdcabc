#include "arena/engine_commands.h"

#include <algorithm>
#include <map>

#include "arena/time_division.h"
#include "notation/errors.h"
#include "notation/refusal_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// A position does not say who owns what, so `Players` brings its usual seats if they fit the pieces.
void seatPlayers(SetupChoice& choice) {
  const Rules rules = choice.rules.value_or(Rules());
  if (!choice.players || !choice.position || rules.isCapture()) return;
  const auto usual = Seats::standard(*choice.players, Seats::usualSets(rules, *choice.players));
  const auto fits = [&](Colour colour) {
    return choice.position->position.pieces(colour).any() == usual->ownerOf(colour).has_value();
  };
  if (usual && std::all_of(kColours.begin(), kColours.end(), fits)) choice.seats = usual;
}

/// What `go` has said about clocks, by the name of each number.
using ClockWords = std::map<std::string, std::int64_t>;

MoverClock clockOfMover(const ClockWords& given, const Game& game) {
  const std::string side = given.contains("time") || game.player() > 1 ? "" : game.player() == 0 ? "w" : "b";
  if (!given.contains(side + "time")) {
    fail<ReadError>("go needs the clock of the player to move, which is {}time MS", side);
  }
  MoverClock clock{std::chrono::milliseconds(given.at(side + "time"))};
  if (given.contains(side + "inc")) clock.increment = std::chrono::milliseconds(given.at(side + "inc"));
  if (given.contains("movestogo")) clock.movesToGo = static_cast<int>(given.at("movestogo"));
  return clock;
}

}  // namespace

EngineOption readOptionCommand(std::span<const std::string> words) {
  if (words.size() < 4 || words[0] != "name" || words[2] != "value") {
    fail<ReadError>("write setoption name NAME value VALUE");
  }
  return {words[1], joined({words.begin() + 3, words.end()}, " ")};
}

Game readPositionCommand(std::span<const std::string> words, SetupChoice choice) {
  const auto moves = std::find(words.begin(), words.end(), "moves");
  if (moves - words.begin() > 1 && words[0] == "fen") {
    choice.position = readPosition(joined({words.begin() + 1, moves}, " "));
    seatPlayers(choice);
  } else if (moves - words.begin() != 1 || words[0] != "startpos") {
    fail<ReadError>("write position startpos [moves ...] or position fen POSITION [moves ...]");
  }
  Game game(settle(choice));
  for (auto word = moves; word != words.end() && ++word != words.end();) {
    try {
      playWritten(game, *word);
    } catch (const ReadError& error) {
      fail<ReadError>("move {}, {}: {}", game.plies() + 1, inQuotes(*word), error.what());
    }
  }
  return game;
}

SearchLimits readGoCommand(std::span<const std::string> words, const Game& game) {
  constexpr int kDeepestAsked = 1000;
  constexpr int kMostMovesToGo = 10'000;
  constexpr std::int64_t kLongestClock = 1000 * kLongestMovetime;
  SearchLimits limits;
  ClockWords clocks;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& name = words[at];
    const auto value = [&](std::int64_t least, std::int64_t most) {
      return readSetting(name, ++at < words.size() ? words[at] : "", least, most);
    };
    if (name == "infinite") {
      limits.infinite = true;
    } else if (name == "movetime") {
      limits.movetime = std::chrono::milliseconds(value(0, kLongestMovetime));
    } else if (name == "depth") {
      limits.depth = static_cast<int>(value(1, kDeepestAsked));
    } else if (name == "nodes") {
      limits.nodes = value(1, std::numeric_limits<std::int64_t>::max());
    } else if (name == "movestogo") {
      clocks[name] = value(1, kMostMovesToGo);
    } else if (name == "time" || name == "wtime" || name == "btime" || name == "inc" || name == "winc" ||
               name == "binc") {
      clocks[name] = value(0, kLongestClock);
    } else {
      fail<ReadError>(
          "{} is not a limit; go takes movetime, depth, nodes, infinite, time, inc, wtime, btime, winc, binc "
          "and movestogo",
          inQuotes(name));
    }
  }
  if (limits.infinite && words.size() > 1) fail<ReadError>("go infinite takes no other limit");
  if (!clocks.empty() && !game.isOver()) {
    const std::chrono::milliseconds share = timeForMove(game, clockOfMover(clocks, game));
    limits.movetime = std::min(limits.movetime.value_or(share), share);
  }
  return limits;
}

}  // namespace sternhalma
