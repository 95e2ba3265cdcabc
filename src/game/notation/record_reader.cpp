#include "game/notation/record_reader.h"

#include <algorithm>
#include <utility>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record_tokens.h"
#include "game/notation/rules_text.h"

namespace sternhalma::inline game {
namespace {

/// How many of a record's first moves are used to guess who plays which colours. This is enough to tell all
/// seatings apart, even when each player has several colours.
constexpr int kMovesToCompare = 300;

/// Returns up to `most` of the first moves, stopping at one that cannot be read.
std::vector<Move> openingOf(const ScannedLine& main, Notation notation, std::size_t most) {
  std::vector<Move> moves;
  try {
    while (moves.size() < std::min(most, main.moves.size()))
      moves.push_back(readMove(main.moves[moves.size()].text, notation));
  } catch (const ReadError&) {
    // The unreadable move is reported later, when the game is played through.
  }
  return moves;
}

int legalMovesOf(const std::vector<Move>& moves, const Setup& setup) {
  Game game(setup);
  for (auto move = moves.begin(); move != moves.end() && !game.play(*move);) ++move;
  return game.plies();
}

/// Guesses the players' colours and turn order from the homes that the first moves start in. Each new home
/// adds one player. The search stops when a home repeats, or when a move starts outside every home.
std::vector<Seats::Colours> homesLeft(const Rules& rules, const std::vector<Move>& moves) {
  std::vector<Seats::Colours> players;
  for (const Move& move : moves) {
    const auto* const home = std::ranges::find_if(
        kColours, [&](Colour colour) { return !move.isPass() && rules.homeOf(colour).has(move.from()); });
    if (home == kColours.end() || Seats(players).ownerOf(*home)) break;
    players.push_back({*home});
  }
  return players;
}

/// Returns the seatings that the moves might be for, the likeliest first.
std::vector<Seats> seatingsToTry(const Rules& rules, const std::vector<Move>& moves,
                                 const ScannedLine& main) {
  std::vector<Seats> seatings;
  const std::vector<Seats::Colours> homes = homesLeft(rules, moves);
  // Decide whether a record that opens with two moves by one colour is a solitaire, and not just a mistake.
  // It is a solitaire if its second move has a round number. It is also a solitaire if it has three or more
  // moves, and no round number before the first.
  const bool playsAlone = moves.size() > 1 && (main.moves[1].followsRoundNumber ||
                                               (moves.size() > 2 && !main.moves[0].followsRoundNumber));
  if (homes.size() > 1 || (homes.size() == 1 && playsAlone)) seatings.emplace_back(homes);
  for (int sets = 1; sets <= 3; ++sets) {
    for (int players = 2; players <= kColourCount; ++players) {
      for (const Colour first : kColours) {
        std::optional<Seats> seats = Seats::standard(players, sets, first);
        for (int turn = 0; seats && turn < players; ++turn, seats = seats->rotated())
          seatings.push_back(*seats);
      }
    }
  }
  return seatings;
}

/// Guesses who plays which colours, for a race whose record does not say. Returns `usual` if the first round
/// is legal in that set-up. Otherwise returns the set-up that best fits the first moves, among those that
/// agree with `known`.
Setup seatedByFirstMoves(const Setup& usual, const SetupChoice& known, const ScannedLine& main,
                         Notation notation) {
  const std::vector<Move> firstRound = openingOf(main, notation, usual.seats.count());
  if (legalMovesOf(firstRound, usual) == std::ssize(firstRound)) return usual;

  // Choose the seating in which the most moves are legal. A wrong seating would make the error message blame
  // a correct move.
  const std::vector<Move> moves = openingOf(main, notation, kMovesToCompare);
  Setup best = usual;
  int furthest = legalMovesOf(moves, usual);
  for (const Seats& seats : seatingsToTry(usual.rules, moves, main)) {
    if (known.players.value_or(seats.count()) != seats.count() ||
        known.sets.value_or(seats.sets()) != seats.sets() || !seats.fit(usual.rules)) {
      continue;
    }
    const Setup setup{usual.rules, seats};
    const int legal = legalMovesOf(moves, setup);
    if (legal <= furthest) continue;
    best = setup;
    furthest = legal;
  }
  return best;
}

using TagLines = std::vector<ScannedRecord::TagLine>;

/// If `tags` has a tag with this name, calls `use` with its value and removes the tag.
template <typename Use>
void useTag(TagLines& tags, std::string_view name, const Use& use) {
  const auto found = std::ranges::find_if(tags, [&](const auto& t) { return isNamed(t.tag, name); });
  if (found == tags.end()) return;
  try {
    use(trimmed(found->tag.value));
  } catch (const ReadError& error) {
    throw ReadError(atLine(found->line, error.what()));
  }
  tags.erase(found);
}

int readPlayerNumber(std::string_view text, std::string_view tag, int most) {
  const auto number = readNumber(text, most);
  if (number.value_or(0) == 0)
    cannotRead("the {tag} tag should be a number from 1 to {most}, not {text}", tag, most, inQuotes(text));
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

/// Returns the set-up that the tags describe. Missing parts come from `fallback`, if they fit the tags.
Setup settleWithFallback(const SetupChoice& tags, const SetupChoice& fallback, int line) {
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
    throw ReadError(atLine(line, tr("the record's tags do not make a game: {reason}", error.what())));
  }
}

void playWrittenMove(Game& game, const ScannedLine::WrittenMove& move, Notation notation) {
  try {
    if (game.plies() == kMostRecordedMoves) cannotRead("a line has at most 100,000 moves");
    if (const auto refusal = game.play(readMove(move.text, notation)))
      throw ReadError(explain(*refusal, game));
  } catch (const ReadError& error) {
    const std::string written = cutToWidth(withoutControls(move.text.substr(0, 1000)), 120);
    throw ReadError(atLine(move.line, tr("{move}: {reason}", written, error.what())));
  }
}

/// Whether text such as `1-0` is the game's result, in a record that writes holes as numbers. `1-0` is a
/// result only if the move from hole 1 to hole 0 is illegal.
bool isResultNotMove(const Game& game, std::string_view text, Notation notation) {
  if (notationOfMoveAt(text) != notation || usualFormOfResult(text).empty()) return false;
  Move move = readMove(text, notation);
  return game.check(move).has_value();
}

/// Plays the moves of `written` in `game`. Each variation is played and then undone. This avoids copying the
/// game, so deeply nested variations still take linear time.
Variation playLine(Game& game, const ScannedLine& written, Notation notation) {
  Variation line{.comments = written.comments, .marks = written.marks, .replaces = written.replaces};
  auto variation = written.variations.begin();
  for (int index = 0; index < std::ssize(written.moves); ++index) {
    const ScannedLine::WrittenMove& move = written.moves[index];
    const bool endsBare = &move == &written.moves.back() && variation == written.variations.end();
    if (endsBare && isResultNotMove(game, move.text, notation)) {
      for (const auto& [moves, text] : written.comments) {
        if (moves > index) line.comments.emplace(index, text);
      }
      line.comments.erase(index + 1);
      line.marks.erase(index + 1);
      break;
    }
    const int before = game.plies();
    playWrittenMove(game, move, notation);
    line.moves.push_back(game.history().back().move);
    if (variation == written.variations.end() || variation->replaces != index) continue;
    for (; variation != written.variations.end() && variation->replaces == index; ++variation) {
      game.rewind(before);
      Variation side = playLine(game, *variation, notation);
      if (!side.moves.empty()) line.variations.push_back(std::move(side));
    }
    game.rewind(before);
    game.play(line.moves.back());
  }
  return line;
}

bool givesSeats(const SetupChoice& choice) {
  return choice.seats || choice.position || choice.colour || choice.handicap;
}

Setup setupOfRecord(const SetupChoice& tags, const ScannedRecord& scanned, const RecordDefaults& defaults) {
  Setup setup = settleWithFallback(tags, defaults.game, scanned.tags.empty() ? 1 : scanned.tags.front().line);
  if (givesSeats(tags) || givesSeats(defaults.game) || setup.rules.isCapture()) return setup;
  const SetupChoice known{.players = tags.players ? tags.players : defaults.game.players,
                          .sets = defaults.game.sets};
  return seatedByFirstMoves(setup, known, scanned.main, defaults.notation);
}

/// Reads from the Termination tag what the moves cannot show: a loss on time, an abandonment or an agreed
/// tie. If the game is over, removes the Places and Termination tags, since `toText` generates them again.
void takeEndingTags(TagLines& tags, Game& game) {
  const auto says = [&tags](Ending how) {
    return std::ranges::any_of(tags, [how](const ScannedRecord::TagLine& line) {
      return isNamed(line.tag, "Termination") &&
             foldedWord(trimmed(line.tag.value)).starts_with(terminationOf(how));
    });
  };
  for (const Ending how : {Ending::OutOfTime, Ending::Abandoned}) {
    if (const auto seat = game.resigned(); seat && says(how)) {
      game.rewind(game.plies());
      game.resign(*seat, how);
    }
  }
  if (says(Ending::Agreed)) game.resign(kEverybody, Ending::Agreed);
  if (!game.isOver()) return;
  std::erase_if(
      tags, [](const auto& line) { return isNamed(line.tag, "Places") || isNamed(line.tag, "Termination"); });
}

void resignByTag(Game& game, std::string_view player) {
  if (game.seats().count() != 2) cannotRead("the Resigned tag is only for a game of two players");
  if (!game.resign(readPlayerNumber(player, "Resigned", 2) - 1)) {
    cannotRead("the record says that a player resigned, but the game is over after its last move");
  }
}

Record playedRecord(const ScannedRecord& scanned, const RecordDefaults& defaults) {
  TagLines tags = scanned.tags;
  Record record{Game(setupOfRecord(takeSetupTags(tags), scanned, defaults))};
  std::fill(record.players.begin() + 1, record.players.end(), defaults.others);
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    useTag(tags, fmt::format("player{}", seat + 1),
           [&](auto value) { record.players[seat] = readRecordedPlayer(value); });
  }
  Variation main = playLine(record.game, scanned.main, defaults.notation);
  record.comments = std::move(main.comments);
  record.marks = std::move(main.marks);
  record.variations = std::move(main.variations);
  for (std::size_t number = 1, left = tags.size() + 1; std::exchange(left, tags.size()) != tags.size();
       ++number)
    useTag(tags, fmt::format("handover{}", number), [&](auto value) { readHandover(record, value); });
  useTag(tags, "resigned", [&](auto value) { resignByTag(record.game, value); });
  takeEndingTags(tags, record.game);

  const bool endsInResult = main.moves.size() < scanned.main.moves.size();
  std::string_view result = endsInResult ? usualFormOfResult(scanned.main.moves.back().text) : scanned.result;
  for (auto& other : tags) {
    if (isNamed(other.tag, "Result")) result = "";
    if (!isNamed(other.tag, "Format")) record.tags.push_back(std::move(other.tag));
  }
  if (!result.empty() && result != "*") record.tags.push_back({"Result", std::string(result)});
  return record;
}

/// Subtracts 1 from each hole's number. Returns false if a hole is numbered 0.
bool countFromZero(ScannedLine& line) {
  constexpr std::string_view kDigits = "0123456789";
  for (ScannedLine::WrittenMove& move : line.moves) {
    std::string& text = move.text;
    if (text.empty() || isLetter(text[0]) || !usualFormOfResult(text).empty()) continue;
    for (std::size_t at = 0; (at = text.find_first_of(kDigits, at)) != std::string::npos;) {
      const std::size_t length = std::min(text.find_first_not_of(kDigits, at), text.size()) - at;
      const auto number = readNumber(text.substr(at, length), kHoleCount).value_or(0);
      if (number == 0) return false;
      text.replace(at, length, fmt::format("{:0{}}", number - 1, length));
      at += length;
    }
  }
  return std::ranges::all_of(line.variations, countFromZero);
}

bool fitsCountedFromOne(ScannedRecord scanned, const RecordDefaults& defaults) {
  try {
    return countFromZero(scanned.main) && playedRecord(scanned, defaults).game.plies() > 0;
  } catch (const ReadError&) {
    return false;
  }
}

/// Sets up the game that the tags describe, and plays all its moves. Throws ReadError.
Record checkedRecord(const ScannedRecord& scanned, const RecordDefaults& defaults) {
  if (!scanned.fault.empty()) throw ReadError(scanned.fault);
  try {
    return playedRecord(scanned, defaults);
  } catch (const ReadError&) {
    if (defaults.notation != Notation::Numbers || !fitsCountedFromOne(scanned, defaults)) throw;
    throw ReadError(atLine(
        scanned.main.moves.front().line,
        tr("these moves fit only if the holes are counted from 1, but as numbers the holes are 0 to 120; subtract 1 from each")));
  }
}

/// An upper bound on the factor by which a record grows when it is rewritten with every hop and in UTF-8.
constexpr std::size_t kMostGrowth = 64;
/// Bytes reserved below `kLargestRecord`, for the tags and moves that are added if the game is continued.
constexpr std::size_t kRoomToGrow = 1 << 20;

std::string decodedRecord(std::string_view bytes, const std::string& encoding) {
  try {
    return decodeTextFile(bytes, encoding);
  } catch (const EncodingError& error) {
    cannotRead(
        "{reason}; correct it, or name the file's encoding with --encoding NAME, such as windows-1252 or gbk",
        error.what());
  }
}

/// Whether the record would be too large once it is written out. Writing is slow, so a cheap upper bound is
/// tried first.
bool outgrowsLimit(const Record& record, std::size_t bytesRead) {
  // Apart from moves, each byte that was read is written as at most 4 bytes. The worst case is the mark `=`,
  // which becomes ` $10`.
  constexpr std::size_t kMostForByte = 4, kMostForHole = 4, kMostForRound = 12;
  constexpr std::size_t kLimit = kLargestRecord - kRoomToGrow;
  if (bytesRead <= kLargestRecord / kMostGrowth) return false;
  std::size_t most = kRoomToGrow + kMostForByte * bytesRead;
  for (const Game::Ply& ply : record.game.history())
    most += kMostForRound + kMostForHole * ply.move.route.size();
  return (most > kLimit || !record.variations.empty()) && toText(record).size() > kLimit;
}

// Scans a file. A first line such as `Opening: n10-m11` is normally read as a move. If the first game is
// invalid with that line but valid without it, the line is skipped as a title.
ScannedFile scannedFile(std::string_view text, const RecordDefaults& defaults) {
  if (!hasLabelledOpening(text, defaults.notation))
    return scanRecords(text, defaults.notation, LabelledOpening::Read);
  for (const LabelledOpening opening : {LabelledOpening::Read, LabelledOpening::Skip}) {
    try {
      ScannedFile scanned = scanRecords(text, defaults.notation, opening);
      checkedRecord(scanned.games.front(), defaults);
      return scanned;
    } catch (const ReadError&) {
      continue;
    }
  }
  return scanRecords(text, defaults.notation, LabelledOpening::Read);
}

}  // namespace

RecordFile::RecordFile(std::string_view bytes, RecordDefaults defaults)
    : defaults_(std::move(defaults)),
      scanned_(scannedFile(decodedRecord(bytes, defaults_.encoding), defaults_)) {}

Record RecordFile::game(int index) const {
  try {
    Record record = checkedRecord(scanned_.games.at(index), defaults_);
    if (outgrowsLimit(record, scanned_.games[index].size)) {
      cannotRead("written out, the game would be larger than {size} MiB, which is the limit",
                 (kLargestRecord - kRoomToGrow) >> 20);
    }
    return record;
  } catch (const Disagreement&) {
    throw;
  } catch (const ReadError& error) {
    if (gameCount() == 1) throw;
    cannotRead("game {number}: {reason}", index + 1, error.what());
  }
}

Record RecordFile::onlyGame() const {
  // Report a scan error first, since a stray bracket or the like can make one game look like several.
  for (const ScannedRecord& scanned : scanned_.games) {
    if (!scanned.fault.empty()) throw ReadError(scanned.fault);
  }
  if (gameCount() > 1)
    throw ReadError(trn("it holds {count} game; choose one with --game 1 to --game {count}",
                        "it holds {count} games; choose one with --game 1 to --game {count}", gameCount()));
  return game(0);
}

Record readRecord(std::string_view bytes, const RecordDefaults& defaults) {
  if (bytes.size() > kLargestRecord)
    cannotRead("the record is larger than {size} MiB, which is the limit", kLargestRecord >> 20);
  return RecordFile(bytes, defaults).onlyGame();
}

Record parseRecord(std::string_view text, const RecordDefaults& defaults) {
  return checkedRecord(scanRecords(text, defaults.notation, LabelledOpening::Read).games.front(), defaults);
}

}  // namespace sternhalma::inline game
