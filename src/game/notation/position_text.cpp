#include "game/notation/position_text.h"

#include <algorithm>
#include <utility>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/rules_text.h"

namespace sternhalma::inline game {
namespace {

constexpr int kMostCaptures = 1'000'000;

void readRow(std::string_view text, int row, Position& position) {
  const char rowName = static_cast<char>('a' + row);
  const int length = kRowLengths[row];
  int filled = 0;
  while (!text.empty() && filled <= length) {
    if (isDigit(text[0])) {
      const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
      if (digits[0] == '0')
        cannotRead("row {row} of the position has a run of 0 holes; orange is the letter O", rowName);
      filled += static_cast<int>(readNumber(digits, length).value_or(length + 1));
      text.remove_prefix(digits.size());
      continue;
    }
    if (text[0] == '.') {
      ++filled;
      text.remove_prefix(1);
      continue;
    }
    const auto colour = colourOfLetter(text[0]);
    if (!colour && lowered(text[0]) != 'x') {
      cannotRead("row {row} of the position has {text}, which is not a piece (G R B O P Y or X)", rowName,
                 inQuotes(toUtf8(takeCharacter(text))));
    }
    if (filled < length) position.put(*Hole::at(row, kMiddleColumn + 1 - length + 2 * filled), colour);
    ++filled;
    text.remove_prefix(1);
  }
  if (filled < length)
    cannotRead("row {row} of the position has too few holes; it needs {holes}", rowName, length);
  if (filled > length)
    cannotRead("row {row} of the position has too many holes; it needs {holes}", rowName, length);
}

int readCaptures(const std::string& text, Position& position) {
  const std::vector<std::string> counts = split(text, ',');
  if (counts.size() > kMostPlayers)
    cannotRead("the position lists captures for more than {limit} players", kMostPlayers);
  for (std::size_t seat = 0; seat < counts.size(); ++seat) {
    const auto count = readNumber(counts[seat], kMostCaptures);
    if (!count)
      cannotRead("the position's captures should be numbers up to 1,000,000, such as 5,12, not {text}",
                 inQuotes(text));
    position.captures[seat] = static_cast<int>(*count);
  }
  return static_cast<int>(counts.size());
}

std::string rulerFrom(int firstColumn, bool flipped) {
  std::string line = "  ";
  for (int column = firstColumn; column <= kColumnCount; column += 2) {
    line.resize(2 + 2 * column, ' ');
    line += std::to_string(flipped ? kColumnCount + 1 - column : column);
  }
  return line;
}

}  // namespace

WrittenPosition readPosition(std::string_view text) {
  std::string spaced = plainForm(text);
  std::ranges::replace(spaced, '_', ' ');
  const std::vector<std::string> fields = wordsOf(spaced);
  const std::vector<std::string> rows = split(fields.empty() ? "" : fields[0], '/');
  if (rows.size() != kRowCount)
    cannotRead("a position has {needed} rows joined by /, and this one has {found}", kRowCount, rows.size());
  WrittenPosition written;
  for (int row = 0; row < kRowCount; ++row) readRow(rows[row], row, written.position);

  if (fields.size() < 2)
    cannotRead("the position needs the number of the player to move after its rows, such as 1");
  const auto player = readNumber(fields[1], kMostPlayers);
  if (player.value_or(0) == 0)
    cannotRead("the position's player to move is a number from 1, not {text}", inQuotes(fields[1]));
  written.position.player = static_cast<int>(*player) - 1;

  if (fields.size() > 2) {
    written.captureLists = readCaptures(joined({fields.begin() + 2, fields.end()}, " "), written.position);
  }
  return written;
}

std::string toText(const Position& position, const Seats& seats) {
  std::string text;
  int empty = 0;
  for (const Hole hole : Bitboard::all()) {
    const bool piece = position.occupied.has(hole);
    const bool endsRow = !Hole::at(hole.row(), hole.column() + 2);
    empty += piece ? 0 : 1;
    if (empty > 0 && (piece || endsRow)) text += std::to_string(std::exchange(empty, 0));
    if (piece) text += letterOf(position.colourAt(hole));
    if (endsRow) text += hole.row() + 1 < kRowCount ? '/' : ' ';
  }
  text += std::to_string(position.player + 1);
  if (seats.sets() > 0) return text;
  for (int seat = 0; seat < seats.count(); ++seat)
    text += fmt::format("{}{}", seat == 0 ? ' ' : ',', position.captures[seat]);
  return text;
}

std::vector<std::string> diagramLines(const Position& position, bool flipped) {
  std::vector<std::string> lines(kRowCount);
  for (const Hole place : Bitboard::all()) {
    const Hole hole = flipped ? place.opposite() : place;
    std::string& line = lines[place.row()];
    if (line.empty()) line = {' ', static_cast<char>('a' + hole.row())};
    line.resize(2 + 2 * place.column(), ' ');
    line += position.occupied.has(hole) ? letterOf(position.colourAt(hole)) : '.';
  }
  lines.insert(lines.begin(), rulerFrom(1, flipped));
  lines.push_back(rulerFrom(2, flipped));
  return lines;
}

}  // namespace sternhalma::inline game
