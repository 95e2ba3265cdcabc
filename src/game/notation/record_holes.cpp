#include "game/notation/record_holes.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"

namespace sternhalma::inline game {
namespace {

constexpr std::array<std::string_view, 3> kNotationNames{"letters", "numbers", "axial"};

struct Axial {
  int q, r;
};

// Each `take` function removes what it reads from the front of the text.

bool takeSign(std::string_view& text, std::string_view sign) {
  text = withoutLeading(text, " ");
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(sign.size());
  return true;
}

std::optional<int> takeNumber(std::string_view& text, int most) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || std::cmp_greater(number, most)) return std::nullopt;
  text.remove_prefix(end - text.data());
  return static_cast<int>(number);
}

/// Takes a number from 0 to 121. The last hole is 120, but accepting 121 lets the reader diagnose a record
/// that wrongly numbers its holes from 1.
std::optional<int> takeHoleNumber(std::string_view& text) { return takeNumber(text, kHoleCount); }

std::optional<int> takeCoordinate(std::string_view& text) {
  const bool isNegative = takeSign(text, "-") || takeSign(text, "\u2212") || takeSign(text, "\u2013");
  if (!isNegative) takeSign(text, "+");
  const auto number = takeNumber(text, 9999);
  return number && isNegative ? -*number : number;
}

/// Takes a list of two or more items in square or round brackets, with commas or spaces between them.
/// `takeOne` takes each item.
template <typename TakeOne>
auto takeList(std::string_view& text, const TakeOne& takeOne) {
  std::vector<typename decltype(takeOne(text))::value_type> items;
  if (!text.starts_with('[') && !text.starts_with('(')) return items;
  std::string_view rest = withoutLeading(text.substr(1), " \n");
  while (const auto item = takeOne(rest)) {
    items.push_back(*item);
    rest = withoutLeading(rest, " \n,");
  }
  if (items.size() < 2 || !takeSign(rest, text[0] == '[' ? "]" : ")")) return decltype(items)();
  text = rest;
  return items;
}

std::optional<Axial> takePair(std::string_view& text) {
  std::string_view rest = text;
  const std::vector<int> numbers = takeList(rest, takeCoordinate);
  if (numbers.size() != 2) return std::nullopt;
  text = rest;
  return Axial{numbers[0], numbers[1]};
}

bool hasMinus(const std::vector<Axial>& pairs) {
  return std::ranges::any_of(pairs, [](Axial pair) { return pair.q < 0 || pair.r < 0; });
}

bool takeJoint(std::string_view& text) {
  std::string_view rest = withoutLeading(text, " ");
  std::size_t length = jointLength(rest);
  const auto isSame = [](char ours, char theirs) { return ours == lowered(theirs); };
  for (const std::string_view joint : {"to", "=>", "-->", "\u21d2", "\u27f6"}) {
    if (rest.size() >= joint.size() && std::equal(joint.begin(), joint.end(), rest.begin(), isSame))
      length = joint.size();
  }
  if (length == 0) return false;
  text = withoutLeading(rest.substr(length), " \n");
  return true;
}

bool takeLetteredHole(std::string_view& text) {
  if (!beginsLikeHole(text) || lowered(text[0]) >= 'a' + kRowCount) return false;
  text.remove_prefix(1);
  return takeNumber(text, kColumnCount).has_value();
}

Hole numberedHole(std::optional<int> index, std::string_view written) {
  if (!index || *index < 0 || *index >= kHoleCount)
    cannotRead("{text} is not a hole; as numbers, the holes are 0 to 120", inQuotes(written));
  return Hole(*index);
}

Hole takeNumberedHole(std::string_view& text) {
  const std::string_view written = text;
  return numberedHole(takeHoleNumber(text), written);
}

Hole axialHole(Axial pair) {
  const auto hole = Hole::at(kCentre.row() + pair.r, kMiddleColumn + 2 * pair.q + pair.r);
  if (!hole) cannotRead("there is no hole ({q}, {r}); the centre is (0, 0)", pair.q, pair.r);
  return *hole;
}

Hole takeAxialHole(std::string_view& text) {
  const auto pair = takePair(text);
  if (!pair) cannotRead("{text} is not a hole; write a pair such as (-4, 5)", inQuotes(text));
  return axialHole(*pair);
}

/// The holes of a move such as `[111, 103]`, or none if it is not written as a list.
std::vector<Hole> takeListedHoles(std::string_view& text, Notation notation) {
  if (notation == Notation::Axial) return mapped(takeList(text, takePair), axialHole);
  return mapped(takeList(text, takeCoordinate),
                [](int number) { return numberedHole(number, std::to_string(number)); });
}

std::string axialText(Hole hole) {
  const int r = hole.row() - kCentre.row();
  return fmt::format("({}, {})", (hole.column() - kMiddleColumn - r) / 2, r);
}

}  // namespace

std::string_view nameOf(Notation notation) { return kNotationNames[static_cast<int>(notation)]; }

Notation readNotation(std::string_view name) {
  const auto* const found = std::ranges::find(kNotationNames, foldedWord(name));
  if (found == kNotationNames.end())
    cannotRead("{text} is not a notation; there are letters, numbers and axial", inQuotes(name));
  return static_cast<Notation>(found - kNotationNames.begin());
}

std::string toText(const Move& move, Notation notation) {
  if (notation == Notation::Letters || move.isPass()) return toText(move);
  if (notation == Notation::Axial) return joined(mapped(move.route, axialText), " to ");
  return joined(mapped(move.route, [](Hole hole) { return std::to_string(hole.index()); }), "-");
}

std::optional<Notation> notationOfMoveAt(std::string_view text) {
  if (std::string_view rest = text; takeLetteredHole(rest)) {
    takeJoint(rest);
    return takeLetteredHole(rest) ? std::optional(Notation::Letters) : std::nullopt;
  }
  if (std::string_view rest = text; takePair(rest) && takeJoint(rest) && takePair(rest))
    return Notation::Axial;
  if (std::string_view rest = text; hasMinus(takeList(rest, takePair))) return Notation::Axial;
  if (const std::vector<int> numbers = takeList(text, takeCoordinate); !numbers.empty()) {
    constexpr int kLargestCoordinate = 8;
    const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
    const bool areHoles = *least >= 0 && *most > kLargestCoordinate && *most <= kHoleCount;
    return areHoles ? std::optional(Notation::Numbers) : std::nullopt;
  }
  const bool isNumbered = takeHoleNumber(text) && takeJoint(text) && takeHoleNumber(text);
  return isNumbered ? std::optional(Notation::Numbers) : std::nullopt;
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

std::size_t listedMoveLength(std::string_view text, Notation notation) {
  if (!text.starts_with('[') && !text.starts_with('(')) return 0;
  std::string_view rest = text;
  // `[[111, 103], [6, 15]]` could be two moves between numbered holes, or one move between two axial pairs.
  // Read it as pairs only if the notation is axial, or if the text looks axial.
  if (notation == Notation::Axial || notationOfMoveAt(text) == Notation::Axial) takeList(rest, takePair);
  if (rest.size() == text.size()) takeList(rest, takeCoordinate);
  return text.size() - rest.size();
}

std::string adviceToReadAs(Notation notation) {
  return notation == Notation::Axial
             ? tr("the holes seem to be (q, r) pairs; read them with --notation axial")
             : tr("the holes seem to be numbers from 0 to 120; read them with --notation numbers");
}

Move readMove(std::string_view text, Notation notation) {
  const Notation seen = notationOfMoveAt(text).value_or(Notation::Letters);
  if (seen != Notation::Letters && seen != notation) throw ReadError(adviceToReadAs(seen));
  if (notation == Notation::Letters || beginsLikeHole(text) || lowered(text) == "pass") return readMove(text);
  Move move{takeListedHoles(text, notation)};
  if (move.route.empty()) {
    do {
      move.route.push_back(notation == Notation::Axial ? takeAxialHole(text) : takeNumberedHole(text));
    } while (takeJoint(text));
  }
  if (!text.empty()) cannotRead("{text} is no part of a move", inQuotes(text));
  if (move.route.size() == 1) cannotRead("that is only one hole; a move also says where the piece goes");
  return move;
}

}  // namespace sternhalma::inline game
