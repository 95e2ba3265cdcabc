#include <algorithm>

#include "notation/errors.h"
#include "notation/record_scanner.h"
#include "notation/refusal_text.h"
#include "notation/rules_text.h"
#include "notation/seats_text.h"
#include "text/encoding.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

using TagLines = std::vector<ScannedRecord::TagLine>;

/// If there is a tag of this name, hands its value to `use` and takes it off the list.
template <typename Use>
void useTag(TagLines& tags, std::string_view name, const Use& use) {
  const auto found =
      std::find_if(tags.begin(), tags.end(), [&](const auto& t) { return lowered(t.tag.name) == name; });
  if (found == tags.end()) return;
  try {
    use(trimmed(found->tag.value));
  } catch (const ReadError& error) {
    fail<ReadError>("line {}: {}", found->line, error.what());
  }
  tags.erase(found);
}

int readPlayerNumber(std::string_view text, std::string_view tag, int most) {
  const auto number = readNumber(text, most);
  if (number.value_or(0) == 0)
    fail<ReadError>("the {} tag should be a number from 1 to {}, not {}", tag, most, inQuotes(text));
  return static_cast<int>(*number);
}

SetupChoice takeSetupTags(TagLines& tags) {
  SetupChoice choice;
  useTag(tags, "rules", [&](auto value) { choice.rules = readRules(value); });
  useTag(tags, "seats", [&](auto value) { choice.seats = readSeats(value); });
  useTag(tags, "players",
         [&](auto value) { choice.players = readPlayerNumber(value, "Players", kMostPlayers); });
  useTag(tags, "position", [&](auto value) { choice.position = readPosition(value); });
  return choice;
}

/// Tags win: the fallback fills their gaps as far as it agrees with them.
Setup settleWithFallback(const SetupChoice& tags, const SetupChoice& fallback) {
  if (!tags.rules && !tags.seats && !tags.players && !tags.position) return settle(fallback);
  const auto either = [](const auto& first, const auto& second) { return first ? first : second; };
  SetupChoice withRules = tags;
  withRules.rules = either(tags.rules, fallback.rules);
  SetupChoice withPosition = withRules;
  withPosition.position = either(tags.position, fallback.position);
  const SetupChoice withAll{withRules.rules,
                            either(tags.seats, fallback.seats),
                            either(tags.players, fallback.players),
                            fallback.sets,
                            fallback.colour,
                            withPosition.position,
                            withPosition.position ? std::nullopt : fallback.handicap};
  for (const SetupChoice& attempt : {withAll, withPosition, withRules}) {
    try {
      return settle(attempt);
    } catch (const ReadError&) {
      continue;
    }
  }
  try {
    return settle(tags);
  } catch (const ReadError& error) {
    fail<ReadError>("the record's tags do not make a game: {}", error.what());
  }
}

void playMoves(Game& game, const std::vector<ScannedRecord::MoveLine>& moves) {
  for (const auto& move : moves) {
    try {
      playWritten(game, move.text);
    } catch (const ReadError& error) {
      fail<ReadError>("line {}: {}: {}", move.line,
                      cutToWidth(withoutControls(move.text.substr(0, 1000)), 120), error.what());
    }
  }
}

/// Takes `[Termination "time"]` off the list. Any other termination stays a tag like the rest.
Ending takeWayOfResigning(TagLines& tags) {
  const auto saysTime = [](const ScannedRecord::TagLine& line) {
    return lowered(line.tag.name) == "termination" && lowered(trimmed(line.tag.value)) == "time";
  };
  return std::erase_if(tags, saysTime) > 0 ? Ending::OutOfTime : Ending::Resigned;
}

void resignByTag(Game& game, std::string_view player) {
  if (game.seats().count() != 2) fail<ReadError>("the Resigned tag is only for a game of two players");
  if (!game.resign(readPlayerNumber(player, "Resigned", 2) - 1)) {
    fail<ReadError>("the record says that a player resigned, but the game is over after its last move");
  }
}

}  // namespace

Record readRecord(std::string_view bytes, const RecordDefaults& defaults) {
  if (bytes.size() > kLargestRecord) fail<ReadError>("the record is larger than 4 MiB, which is the limit");
  return parseRecord(decodeTextFile(bytes), defaults);
}

Record parseRecord(std::string_view text, const RecordDefaults& defaults) {
  ScannedRecord scanned = scanRecord(text);
  TagLines& tags = scanned.tags;

  Record record{Game(settleWithFallback(takeSetupTags(tags), defaults.game))};
  std::fill(record.players.begin() + 1, record.players.end(), defaults.others);
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    useTag(tags, fmt::format("player{}", seat + 1),
           [&](auto value) { record.players[seat] = readRecordedPlayer(value); });
  }
  playMoves(record.game, scanned.moves);
  useTag(tags, "resigned", [&](auto value) { resignByTag(record.game, value); });
  if (const auto seat = record.game.resigned()) {
    record.game.rewind(record.game.plies());
    record.game.resign(*seat, takeWayOfResigning(tags));
  }
  for (auto& other : tags) {
    if (lowered(other.tag.name) != "format") record.tags.push_back(std::move(other.tag));
  }
  record.comments = std::move(scanned.comments);
  return record;
}

}  // namespace sternhalma
