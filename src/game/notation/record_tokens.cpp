#include "game/notation/record_tokens.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/move_text.h"

namespace sternhalma::inline game {
namespace {

using TokenKind = RecordToken::Kind;

constexpr std::size_t kLongestLabel = 80;
constexpr std::string_view kDigits = "0123456789", kEllipsis = "\u2026";

/// What PGN's `$1` to `$6` stand for.
constexpr std::array<std::string_view, 6> kMoveMarks{"!", "?", "!!", "??", "!?", "?!"};

struct Glyph {
  std::string_view written, kept;
};

/// The signs that chess players write as marks. The first match wins, so `=+` must be listed before `=`.
constexpr std::array<Glyph, 20> kGlyphs{{
    {"+/-", "$16"},    {"-/+", "$17"},    {"+/=", "$14"},    {"=/+", "$15"},    {"+-", "$18"},
    {"-+", "$19"},     {"+=", "$14"},     {"=+", "$15"},     {"=", "$10"},      {"\u221e", "$13"},
    {"\u2a72", "$14"}, {"\u2a71", "$15"}, {"\u00b1", "$16"}, {"\u2213", "$17"}, {"\u203c", "!!"},
    {"\u2047", "??"},  {"\u2049", "!?"},  {"\u2048", "?!"},  {"+", ""},         {"#", ""},
}};

const Glyph* glyphAt(std::string_view text) {
  if (text.empty() || isLetter(text[0]) || isDigit(text[0]) || text[0] == ' ' || text[0] == '\n')
    return nullptr;
  if (text[0] == '-' && beginsLikeHole(text.substr(1))) return nullptr;
  const auto* const found =
      std::ranges::find_if(kGlyphs, [text](const Glyph& glyph) { return text.starts_with(glyph.written); });
  return found == kGlyphs.end() ? nullptr : found;
}

std::size_t endOfRun(std::string_view text, std::string_view characters, std::size_t from = 0) {
  return std::min(text.find_first_not_of(characters, from), text.size());
}

std::size_t markLength(std::string_view text) {
  if (text[0] == '$') return text.size() > 1 && isDigit(text[1]) ? endOfRun(text, kDigits, 1) : 0;
  const Glyph* const glyph = glyphAt(text);
  return glyph != nullptr ? glyph->written.size() : endOfRun(text, "!?");
}

std::size_t roundNumberLength(std::string_view text) {
  const std::size_t digits = endOfRun(text, kDigits);
  if (digits == 0 || digits == text.size()) return 0;
  if (text[digits] == '.') return endOfRun(text, ".", digits);
  return text[digits] == ')' || text[digits] == ':' ? digits + 1 : 0;
}

bool beginsWithPass(std::string_view text) {
  return lowered(text.substr(0, 4)) == "pass" && (text.size() == 4 || !isLetter(text[4]));
}

/// Returns the length of a leading round number without its dot, or of a leading `...` (which stands for
/// other players' moves). Returns 0 for any other text.
std::size_t looseRoundLength(std::string_view text) {
  if (text.starts_with(kEllipsis)) return kEllipsis.size();
  if (text[0] == '.') return endOfRun(text, ".");
  const std::size_t digits = endOfRun(text, kDigits);
  const std::string_view next = text.substr(endOfRun(text, " \n", digits));
  const bool leadsOn = next.starts_with('.') || next.starts_with(kEllipsis) || beginsWithPass(next);
  return digits > 0 && (leadsOn || notationOfMoveAt(next)) ? digits : 0;
}

/// Returns the length of the first word. Spaces beside a dash or an arrow do not end it, as in `e3 - g5`.
std::size_t wordLength(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::size_t next = endOfRun(text, " ", end);
    if (glyphAt(text.substr(next)) != nullptr) break;
    const std::size_t joint =
        next < text.size() && lowered(text[next]) != 'x' ? jointLength(text.substr(next)) : 0;
    if (joint > 0) {
      // Mail programs wrap a long move after a dash, so skip newlines as well as spaces here.
      end = endOfRun(text, " \n", next + joint);
    } else if (std::string_view(" \n,;{[]()!?$*").find(text[end]) == std::string_view::npos) {
      ++end;
    } else {
      break;
    }
  }
  return std::max<std::size_t>(end, 1);
}

std::size_t labelLength(std::string_view text, Notation notation) {
  const std::string_view front = text.substr(0, kLongestLabel);
  const std::size_t colon = front.find_first_of(":\n;{[");
  if (colon == std::string_view::npos || front[colon] != ':' || beginsWithPass(text)) return 0;
  const std::string_view label = front.substr(0, colon);
  // If the label begins with a letter and a digit, accept only those two characters, a colon and a space, as
  // in `P1: `. Anything else may be a mistyped move, and must not be skipped.
  if (beginsLikeHole(label) && (label.size() != 2 || !text.substr(colon + 1).starts_with(' '))) return 0;
  return holdsMove(label, Notation::Letters) || holdsMove(label, notation) ? 0 : colon + 1;
}

bool opensList(std::string_view text) {
  const std::string_view first = withoutLeading(text.substr(1), " \n");
  return first.starts_with('[') || first.starts_with('(');
}

/// The longest tag value that may lack quotes. Without a limit, a file full of unclosed brackets would take
/// quadratic time.
constexpr std::size_t kLongestUnquotedValue = 1000;

std::size_t quoteLength(std::string_view text) {
  for (const std::string_view quote : {"\"", "\u201c", "\u201d", "\u201e", "\u00ab", "\u00bb", "\uff02"}) {
    if (text.starts_with(quote)) return quote.size();
  }
  return 0;
}

/// Removes and returns the first character if it is ASCII and passes `test`, and otherwise returns 0. A
/// full-width character is treated as its ASCII equivalent.
template <typename Test>
char takeIf(std::string_view& text, const Test& test) {
  std::string_view rest = text;
  const char32_t character = rest.empty() ? 0 : plainForm(takeCharacter(rest));
  if (character == 0 || character > 0x7f || !test(static_cast<char>(character))) return 0;
  text = rest;
  return static_cast<char>(character);
}

bool takeOneOf(std::string_view& text, std::string_view signs) {
  return takeIf(text, [signs](char sign) { return signs.find(sign) != std::string_view::npos; }) != 0;
}

void skipAll(std::string_view& text, std::string_view signs) {
  while (takeOneOf(text, signs)) continue;
}

template <typename Test>
std::string takeWhile(std::string_view& text, const Test& test) {
  std::string taken;
  while (const char character = takeIf(text, test)) taken += character;
  return taken;
}

// Takes a tag's quoted value and closing bracket. The value ends at a quote that is followed by `]`, so other
// quotes need no escape. An escaped quote, as in "C:\games\", ends the value only as a last resort. So does a
// curly quote, if the value began with a straight quote.
std::optional<std::string> takeQuotedValue(std::string_view& text) {
  const std::size_t opening = quoteLength(text);
  if (opening == 0) return std::nullopt;
  std::string value;
  bool inBrackets = false;
  std::optional<std::pair<std::string, std::string_view>> closed;  // The value, and what follows the tag.
  for (std::string_view rest = text.substr(opening); !rest.empty() && rest[0] != '\n';) {
    const bool escaped =
        rest[0] == '\\' && (rest.substr(1).starts_with('\\') || quoteLength(rest.substr(1)) > 0);
    rest.remove_prefix(escaped ? 1 : 0);
    const std::size_t quote = quoteLength(rest);
    const std::string_view piece = rest.substr(0, std::max<std::size_t>(quote, 1));
    rest.remove_prefix(piece.size());
    if (quote > 0) {
      std::string_view after = rest;
      skipAll(after, " \n");
      const bool closes = takeOneOf(after, "]"), isFirm = !escaped && (quote == 1 || opening > 1);
      if (closes && (isFirm || !closed)) closed = {escaped ? value + '\\' : value, after};
      // Stop at this tag's closing quote, or at a quote of the next tag. The next tag is assumed to have
      // begun after an unmatched `[`, or once a possible end of this tag has been found (`closed`).
      if (isFirm && (closes || closed || inBrackets)) break;
    }
    inBrackets = piece == "[" || (inBrackets && piece != "]");
    value += escaped && quote > 0 ? "\"" : piece;
  }
  if (!closed) return std::nullopt;
  text = closed->second;
  return closed->first;
}

/// Strips single quotes from around a value, or a double quote that has no partner.
std::string_view withoutStrayQuotes(std::string_view value) {
  if (value.size() > 1 && value.starts_with('\'') && value.ends_with('\''))
    return value.substr(1, value.size() - 2);
  if (std::ranges::count(value, '"') != 1) return value;
  return value.starts_with('"') ? value.substr(1)
                                : value.substr(0, value.size() - (value.ends_with('"') ? 1 : 0));
}

/// Takes the words up to the bracket that closes the tag, which must be on the same line.
std::optional<std::string> takeUnquotedValue(std::string_view& text) {
  std::string_view rest = text;
  for (int depth = 0;
       !rest.empty() && rest[0] != '\n' && text.size() - rest.size() < kLongestUnquotedValue;) {
    const std::string_view value = trimmed(text.substr(0, text.size() - rest.size()));
    const char32_t character = plainForm(takeCharacter(rest));
    depth += character == '[' ? 1 : character == ']' ? -1 : 0;
    if (depth >= 0) continue;
    if (value.empty()) break;
    text = rest;
    return std::string(withoutStrayQuotes(value));
  }
  return std::nullopt;
}

}  // namespace

RecordToken tokenAt(std::string_view text, Notation notation) {
  const auto token = [text](TokenKind kind, std::size_t length) {
    return RecordToken{kind, text.substr(0, length)};
  };
  if (const std::size_t length = axialMoveLength(text)) return token(TokenKind::Move, length);
  if (const std::size_t length = listedMoveLength(text, notation)) return token(TokenKind::Move, length);
  switch (text[0]) {
    case '[': return token(opensList(text) ? TokenKind::List : TokenKind::Tag, 1);
    case ']': return token(TokenKind::List, 1);
    case '{': return token(TokenKind::Comment, 1);
    case ';': return token(TokenKind::Semicolon, 1);
    case '(': return token(TokenKind::Open, 1);
    case ')': return token(TokenKind::Close, 1);
    case '*': return token(TokenKind::Result, 1);
    default: break;
  }
  if (const std::size_t length = roundNumberLength(text)) return token(TokenKind::Round, length);
  if (const std::size_t length = markLength(text)) return token(TokenKind::Mark, length);
  const auto shape = notationOfMoveAt(text);
  if (const std::size_t length = shape ? 0 : looseRoundLength(text)) return token(TokenKind::Round, length);
  if (const std::size_t length = shape ? 0 : labelLength(text, notation))
    return token(TokenKind::Label, length);

  const std::string_view word = text.substr(0, wordLength(text));
  // Return a Result token for `1-0`, unless the record writes holes as numbers. In such a record `1-0` may be
  // a move, so `isResultNotMove` decides later.
  if (shape != notation && !usualFormOfResult(word).empty()) return {TokenKind::Result, word};
  if (shape == notation || shape == Notation::Letters || lowered(word) == "pass")
    return {TokenKind::Move, word};
  return {beginsLikeHole(word) ? TokenKind::Move : TokenKind::Word, word};
}

std::string usualFormOfMark(std::string_view mark) {
  if (const Glyph* const glyph = glyphAt(mark)) return std::string(glyph->kept);
  const auto number = mark.starts_with('$') ? readNumber(mark.substr(1), kMoveMarks.size()) : std::nullopt;
  if (!number) return std::string(mark);
  return *number == 0 ? "" : std::string(kMoveMarks[*number - 1]);
}

std::string_view usualFormOfResult(std::string_view text) {
  if (text == "*") return "*";
  const auto isScore = [text](std::string_view first, std::string_view second) {
    if (!text.starts_with(first)) return false;
    const std::string_view rest = trimmed(text.substr(first.size()));
    return jointLength(rest) > 0 && trimmed(rest.substr(jointLength(rest))) == second;
  };
  if (isScore("1", "0")) return "1-0";
  if (isScore("0", "1")) return "0-1";
  return isScore("1/2", "1/2") || isScore("\u00bd", "\u00bd") ? "1/2-1/2" : "";
}

bool startsRecord(std::string_view line) {
  return line.starts_with('[') || line.starts_with('{') || roundNumberLength(line) > 0 ||
         beginsWithPass(line) || beginsLikeHole(line);
}

bool isOnlyMoves(std::string_view line, Notation notation) {
  if (line.starts_with(';') || line.starts_with('%')) return false;
  bool hasMove = false;
  while (line = withoutLeading(line, " ,"), !line.empty()) {
    const RecordToken token = tokenAt(line, notation);
    if (token.kind == TokenKind::Word || token.kind == TokenKind::Tag) return false;
    if (token.kind == TokenKind::Open && !hasMove) return false;
    if (const auto shape = notationOfMoveAt(token.text); shape && token.kind == TokenKind::Move)
      hasMove = hasMove || *shape == notation || *shape == Notation::Letters;
    const std::size_t length = token.kind == TokenKind::Comment ? line.find('}') : token.text.size() - 1;
    if (length == std::string_view::npos) break;
    line.remove_prefix(length + 1);
    if (token.kind == TokenKind::Semicolon && isRemark(line, notation)) break;
  }
  return hasMove;
}

bool isRemark(std::string_view text, Notation notation) {
  while (text = withoutLeading(text, " ,"), !text.empty() && text[0] != '\n') {
    const auto [kind, word] = tokenAt(text, notation);
    if (kind == TokenKind::Semicolon || kind == TokenKind::Comment || kind == TokenKind::Tag) break;
    if (kind == TokenKind::Word || kind == TokenKind::Label) return true;
    text.remove_prefix(word.size());
  }
  return false;
}

bool holdsMove(std::string_view line, Notation notation) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char before = at == 0 ? ' ' : line[at - 1];
    // A move cannot begin inside a word, or the `12-25` of the date 2026-12-25 would count as a move.
    const bool continuesWord = isLetter(before) || isDigit(before) || (before == '-' && isDigit(line[at]));
    if (!continuesWord && notationOfMoveAt(line.substr(at)) == notation) return true;
  }
  return false;
}

std::optional<Tag> takeTag(std::string_view& text) {
  std::string_view rest = text;
  takeOneOf(rest, "[");
  skipAll(rest, " \n");
  Tag tag{takeWhile(rest, [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '-'; })};
  if (tag.name.empty()) return std::nullopt;
  const std::size_t afterName = rest.size();
  skipAll(rest, " \n");
  if (isNamed(tag, "Player")) tag.name += takeWhile(rest, isDigit);
  skipAll(rest, " :=");
  std::optional<std::string> value = takeQuotedValue(rest);
  // Accept an unquoted value only if the tag's name does not look like a hole, and a separator follows the
  // name. Otherwise a move in brackets would be read as a tag.
  const bool mayLackQuotes = rest.size() < afterName && isLetter(tag.name[0]) && !beginsLikeHole(tag.name);
  if (!value && mayLackQuotes) value = takeUnquotedValue(rest);
  if (!value) return std::nullopt;
  tag.value = withoutControls(*value);
  text = rest;
  return tag;
}

}  // namespace sternhalma::inline game
