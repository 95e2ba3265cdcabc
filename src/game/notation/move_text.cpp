#include "game/notation/move_text.h"

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/rules_text.h"

namespace sternhalma::inline game {
namespace {

Hole takeHole(std::string_view& text) {
  if (!beginsLikeHole(text))
    cannotRead("{text} is not a hole; a hole is a row and a column, such as e3", inQuotes(text));
  const std::string name = lowered(text.substr(0, text.find_first_not_of("0123456789", 1)));
  const int row = name[0] - 'a';
  if (row >= kRowCount) cannotRead("there is no hole {hole}: the rows are a to q", inQuotes(name));
  const auto hole = Hole::at(row, readNumber(name.substr(1), kColumnCount).value_or(0));
  if (!hole) {
    const int reach = kRowLengths[row] - 1;
    const int first = kMiddleColumn - reach, last = kMiddleColumn + reach;
    if (reach == 0)
      cannotRead("there is no hole {hole}: row {row} has only column {column}", inQuotes(name), name[0],
                 first);
    if (reach % 2 == 0)
      cannotRead("there is no hole {hole}: row {row} has the odd columns from {first} to {last}",
                 inQuotes(name), name[0], first, last);
    cannotRead("there is no hole {hole}: row {row} has the even columns from {first} to {last}",
               inQuotes(name), name[0], first, last);
  }
  text.remove_prefix(name.size());
  return *hole;
}

void takeRoute(std::string_view text, std::vector<Hole>& route) {
  constexpr std::string_view kSeparators = " ,\t\n";
  for (text = withoutLeading(text, kSeparators); !text.empty();) {
    route.push_back(takeHole(text));
    text = withoutLeading(text, kSeparators);
    const std::size_t joint = jointLength(text);
    text = withoutLeading(text.substr(joint), kSeparators);
    if (joint > 0 && text.empty()) cannotRead("a hole is missing after {hole}", toText(route.back()));
  }
}

}  // namespace

std::string toText(Hole hole) { return static_cast<char>('a' + hole.row()) + std::to_string(hole.column()); }

std::string toText(const Move& move) {
  if (move.isPass()) return "pass";
  std::string text;
  for (const Hole hole : move.route) text.append(text.empty() ? "" : "-").append(toText(hole));
  return text;
}

std::string toShortText(const Move& move, int width) {
  std::string text = toText(move);
  if (std::ssize(text) <= width || move.length() < 2) return text;
  return fmt::format("{}..{} ({})", toText(move.from()), toText(move.to()), move.length());
}

std::string toText(Bitboard holes) {
  std::vector<std::string> names;
  for (const Hole hole : holes) names.push_back(toText(hole));
  return joined(names, " ");
}

std::size_t jointLength(std::string_view text) {
  if (text.empty()) return 0;
  if (text[0] == '-') return text.starts_with("->") ? 2 : 1;
  if (static_cast<unsigned char>(text[0]) < 0x80) return text[0] == '>' || lowered(text[0]) == 'x' ? 1 : 0;
  // Word processors turn a hyphen into any of these dashes, and `->` into such a dash followed by `>`.
  for (const std::string_view dash : {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"}) {
    if (text.starts_with(dash)) return dash.size() + (text.substr(dash.size()).starts_with('>') ? 1 : 0);
  }
  for (const std::string_view joint : {"\u00d7", "\u2192"}) {
    if (text.starts_with(joint)) return joint.size();
  }
  return 0;
}

bool beginsLikeHole(std::string_view text) {
  const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  if (text.size() >= 2 && isAscii(text[0]) && isAscii(text[1])) return isLetter(text[0]) && isDigit(text[1]);
  const auto takePlain = [&text] {
    const char32_t character = text.empty() ? 0 : plainForm(takeCharacter(text));
    return character < 0x80 ? static_cast<char>(character) : '\0';
  };
  return isLetter(takePlain()) && isDigit(takePlain());
}

Hole readHole(std::string_view text) {
  const std::string plain = plainForm(text);
  std::string_view rest = trimmed(plain);
  const Hole hole = takeHole(rest);
  if (!rest.empty()) cannotRead("{text} is more than one hole", inQuotes(text));
  return hole;
}

Move readMove(std::string_view text) {
  Move move;
  if (foldedWord(trimmed(text)) == "pass") return move;
  move.route.reserve(2);
  takeRoute(plainForm(text), move.route);
  if (move.route.empty()) cannotRead("a move is missing; write one like e3-g5-i7");
  if (move.route.size() == 1)
    cannotRead("{hole} is only one hole; a move also says where the piece goes", toText(move.from()));
  return move;
}

std::vector<Hole> holesTypedSoFar(std::string_view text) {
  std::vector<Hole> route;
  try {
    takeRoute(plainForm(text), route);
  } catch (const ReadError&) {
    // Keep the holes read so far, and ignore the error. Errors are reported only when the move is submitted.
  }
  return route;
}

std::string explain(const Refusal& refusal, const Game& game) {
  using enum Refusal::Reason;
  const std::string from = toText(refusal.from), to = toText(refusal.to), obstacle = toText(refusal.obstacle);
  const std::string mover = nameOfSeat(game.seats(), game.player());
  switch (refusal.reason) {
    case GameOver:
      // Translators: A text that begins in lower case, with no full stop, is a refusal. The program adds the
      // capital and the full stop.
      return tr("the game is over");
    case NoPiece: return tr("there is no piece on {from}", from);
    case OthersPiece:
      // Translators: {colour} owns the piece. {mover} is one or more colours.
      return tr("the piece on {from} is {colour}, and it is {mover}'s turn", from,
                refusal.colour ? nameOf(*refusal.colour) : "", mover);
    case GoesNowhere: return tr("a move may not end on {to}, where it began", to);
    case Occupied: return tr("{to} is occupied", to);
    case NotOneHop: return tr("{to} is not one hop from {from}", to, from);
    case NothingToHop:
      return tr("{to} is not one hop from {from}: there is no piece on {obstacle} to hop over", to, from,
                obstacle);
    case NeedsLongHops:
      return tr("{to} is not one hop from {from}: long hops need the rule hop=long", to, from);
    case HopBlocked:
      return tr("the piece on {obstacle} blocks the long hop from {from} to {to}", obstacle, from, to);
    case StepInChain:
      return tr("{to} is a step from {from}, not a hop, and steps and hops do not mix", to, from);
    case OutOfReach: return tr("no step or chain of hops leads from {from} to {to}", from, to);
    case ClosedPoint: return tr("{to} is in a foreign point, where no piece may land (corners=closed)", to);
    case EndsInForeignPoint:
      return tr("{to} is in a foreign point, where a move may not end (corners=pass)", to);
    case LeavesGoal:
      return tr("{to} is outside the goal, which a piece may not leave (leave={leave})", to,
                game.rules().leave == Leave::Never ? "never" : "no");
    case PassWithMoves: return tr("{mover} has a move, and so may not pass", mover);
    case CaptureStep: return tr("{to} is a step from {from}, and the capture game has only hops", to, from);
    case CapturePass: return tr("there is no passing in the capture game");
    case CaptureNeedsEveryHop:
      return tr("{to} is not one hop from {from}; in the capture game, give every hop", to, from);
    case OneHopOnly: return tr("a turn is one hop (chain=no), so the move ends on {from}", from);
  }
  return "";
}

Move readLegalMove(std::string_view text, const Game& game) {
  Move move = readMove(text);
  if (const auto refusal = game.check(move)) throw ReadError(explain(*refusal, game));
  return move;
}

}  // namespace sternhalma::inline game
