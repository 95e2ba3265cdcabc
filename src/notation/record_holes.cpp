#include "notation/record_holes.h"

#include <algorithm>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr std::array<std::string_view, 3> kNotationNames{"letters", "numbers", "axial"};

struct Axial {
  int q, r;
};

// Each of these takes something off the front of the text, if it is there.

void takeBlanks(std::string_view& text, std::string_view blanks = " ") {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
}

bool takeSign(std::string_view& text, std::string_view sign) {
  takeBlanks(text);
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(sign.size());
  return true;
}

std::optional<int> takeNumber(std::string_view& text, int most) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  const auto number = readNumber(digits, most);
  if (!number) return std::nullopt;
  text.remove_prefix(digits.size());
  return static_cast<int>(*number);
}

std::optional<int> takeCoordinate(std::string_view& text) {
  const bool isNegative = takeSign(text, "-") || takeSign(text, "\u2212") || takeSign(text, "\u2013");
  if (!isNegative) takeSign(text, "+");
  const auto number = takeNumber(text, 9999);
  return number && isNegative ? -*number : number;
}

std::optional<Axial> takePair(std::string_view& text) {
  if (!text.starts_with('(')) return std::nullopt;
  std::string_view rest = text.substr(1);
  const auto q = takeCoordinate(rest);
  if (!q || !takeSign(rest, ",")) return std::nullopt;
  const auto r = takeCoordinate(rest);
  if (!r || !takeSign(rest, ")")) return std::nullopt;
  text = rest;
  return Axial{*q, *r};
}

bool takeJoint(std::string_view& text) {
  std::string_view rest = text;
  takeBlanks(rest);
  std::size_t length = jointLength(rest);
  const auto isSame = [](char ours, char theirs) { return ours == lowered(theirs); };
  for (const std::string_view joint : {"to", "=>", "-->", "\u21d2", "\u27f6"}) {
    if (rest.size() >= joint.size() && std::equal(joint.begin(), joint.end(), rest.begin(), isSame))
      length = joint.size();
  }
  if (length == 0) return false;
  text = rest.substr(length);
  takeBlanks(text, " \n");
  return true;
}

bool takeLetteredHole(std::string_view& text) {
  if (!beginsLikeHole(text) || lowered(text[0]) >= 'a' + kRowCount) return false;
  text.remove_prefix(1);
  return takeNumber(text, kColumnCount).has_value();
}

Hole takeNumberedHole(std::string_view& text) {
  const auto index = takeNumber(text, kHoleCount - 1);
  if (!index) fail<ReadError>("{} is not a hole; as numbers, the holes are 0 to 120", inQuotes(text));
  return Hole(*index);
}

Hole takeAxialHole(std::string_view& text) {
  const auto pair = takePair(text);
  if (!pair) fail<ReadError>("{} is not a hole; write a pair such as (-4, 5)", inQuotes(text));
  const auto hole = Hole::at(kCentre.row() + pair->r, kMiddleColumn + 2 * pair->q + pair->r);
  if (!hole) fail<ReadError>("there is no hole ({}, {}); the centre is (0, 0)", pair->q, pair->r);
  return *hole;
}

std::string axialText(Hole hole) {
  const int r = hole.row() - kCentre.row();
  return fmt::format("({}, {})", (hole.column() - kMiddleColumn - r) / 2, r);
}

}  // namespace

std::string_view nameOf(Notation notation) { return kNotationNames[static_cast<int>(notation)]; }

Notation readNotation(std::string_view name) {
  const auto* const found = std::find(kNotationNames.begin(), kNotationNames.end(), lowered(name));
  if (found == kNotationNames.end())
    fail<ReadError>("{} is not a notation; there are letters, numbers and axial", inQuotes(name));
  return static_cast<Notation>(found - kNotationNames.begin());
}

std::string toText(const Move& move, Notation notation) {
  if (notation == Notation::Letters || move.isPass()) return toText(move);
  const bool isAxial = notation == Notation::Axial;
  std::vector<std::string> holes;
  holes.reserve(move.route.size());
  for (const Hole hole : move.route)
    holes.push_back(isAxial ? axialText(hole) : std::to_string(hole.index()));
  return joined(holes, isAxial ? " to " : "-");
}

std::optional<Notation> notationOfMoveAt(std::string_view text) {
  if (takePair(text))
    return takeJoint(text) && takePair(text) ? std::optional(Notation::Axial) : std::nullopt;
  if (takeNumber(text, kHoleCount - 1)) {
    return takeJoint(text) && takeNumber(text, kHoleCount - 1) ? std::optional(Notation::Numbers)
                                                               : std::nullopt;
  }
  if (!takeLetteredHole(text)) return std::nullopt;
  takeJoint(text);
  return takeLetteredHole(text) ? std::optional(Notation::Letters) : std::nullopt;
}

std::size_t axialMoveLength(std::string_view text) {
  std::string_view rest = text;
  std::size_t length = 0;
  while (takePair(rest)) {
    length = text.size() - rest.size();
    if (!takeJoint(rest)) break;
  }
  return length;
}

std::string adviceToReadAs(Notation notation) {
  return fmt::format("the holes seem to be {}; read them with --notation {}",
                     notation == Notation::Axial ? "(q, r) pairs" : "numbers from 0 to 120",
                     nameOf(notation));
}

Move readMove(std::string_view text, Notation notation) {
  const Notation seen = notationOfMoveAt(text).value_or(Notation::Letters);
  if (seen != Notation::Letters && seen != notation) throw ReadError(adviceToReadAs(seen));
  if (notation == Notation::Letters || beginsLikeHole(text) || lowered(text) == "pass") return readMove(text);
  Move move;
  do {
    move.route.push_back(notation == Notation::Axial ? takeAxialHole(text) : takeNumberedHole(text));
  } while (takeJoint(text));
  if (!text.empty()) fail<ReadError>("{} is no part of a move", inQuotes(text));
  if (move.route.size() == 1) fail<ReadError>("that is only one hole; a move also says where the piece goes");
  return move;
}

}  // namespace sternhalma
