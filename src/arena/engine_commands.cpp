#include "arena/engine_commands.h"

#include <algorithm>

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

SearchLimits readGoCommand(std::span<const std::string> words) {
  constexpr int kDeepestAsked = 1000;
  SearchLimits limits;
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
    } else {
      fail<ReadError>("{} is not a limit; go takes movetime MS, depth N, nodes N or infinite",
                      inQuotes(name));
    }
  }
  if (limits.infinite && words.size() > 1) fail<ReadError>("go infinite takes no other limit");
  return limits;
}

}  // namespace sternhalma
