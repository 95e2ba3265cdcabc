#include "base/text/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text/language.h"
#include "base/text/unicode.h"

namespace sternhalma::inline base {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n", kWideSpace = "\u3000";

/// Returns the length in bytes of a text's first line. A word is broken only if it fills the whole line.
std::size_t firstLineOf(std::string_view text, int width) {
  std::size_t lastBreak = 0;
  char32_t before = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    const char32_t character = takeCharacter(rest);
    if (character == ' ' || (before != ' ' && mayBreakBetween(before, character))) lastBreak = at;
    if ((width -= displayWidth(character)) < 0) return lastBreak > 0 ? lastBreak : at;
    before = character;
  }
  return text.size();
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lowered(c);
  return lower;
}

std::string foldedWord(std::string_view text) { return lowered(plainForm(text)); }

std::string capitalised(std::string text) {
  std::string_view rest = text;
  if (rest.starts_with("¿") || rest.starts_with("¡")) takeCharacter(rest);
  if (rest.empty()) return text;
  const std::size_t at = text.size() - rest.size();
  const auto first = static_cast<UChar32>(takeCharacter(rest));
  if (u_isULowercase(first)) text.replace(at, text.size() - rest.size() - at, toUtf8(u_totitle(first)));
  return text;
}

std::string_view withoutLeading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; text.size() != std::exchange(before, text.size());) {
    text = withoutLeading(text, kWhiteSpace);
    text = text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
    if (text.starts_with(kWideSpace)) text.remove_prefix(kWideSpace.size());
    if (text.ends_with(kWideSpace)) text.remove_suffix(kWideSpace.size());
  }
  return text;
}

std::string withPlainSpaces(std::string_view text) {
  std::string spaced;
  for (std::size_t at = 0; (at = text.find(kWideSpace)) != std::string_view::npos;) {
    spaced.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + kWideSpace.size());
  }
  return spaced.append(text);
}

Parted partedAt(std::string_view text, char sign) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = text.substr(0, text.size() - rest.size());
    if (plainForm(takeCharacter(rest)) == static_cast<char32_t>(sign)) return {before, rest};
  }
  return {text, std::nullopt};
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.emplace_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string> wordsOf(std::string_view text) {
  std::vector<std::string> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.emplace_back(text.substr(0, text.find_first_of(kWhiteSpace)));
  }
  return words;
}

std::optional<std::vector<std::string>> shellWords(std::string_view line) {
  std::vector<std::string> words;
  bool inWord = false, afterLetter = false;
  char32_t quote = 0;
  while (!line.empty()) {
    const char32_t character = takeCharacter(line), plain = plainForm(character);
    const bool opensQuote = character == '"' || (character == '\'' && !afterLetter);
    afterLetter = plain >= 0x80 || isLetter(static_cast<char>(plain)) || isDigit(static_cast<char>(plain));
    if (quote == 0 && (plain == ' ' || (plain >= '\t' && plain <= '\r'))) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true)) words.emplace_back();
    if (quote == 0 ? opensQuote : character == quote) {
      quote = quote == 0 ? character : 0;
    } else {
      words.back() += toUtf8(character);
    }
  }
  return quote == 0 ? std::optional(words) : std::nullopt;
}

std::optional<std::int64_t> readNumber(std::string_view written, std::int64_t most) {
  const std::string text = plainForm(written);
  if (text.empty() || !isDigit(text.front())) return std::nullopt;
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number > most) return std::nullopt;
  return number;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  return fmt::format("{}", fmt::join(parts, between));
}

std::string withCommas(const std::vector<std::string>& parts) {
  // Translators: What stands between the items of a list, as in "Red, Green, Blue".
  return joined(parts, tr(Phrase("between items", ", ")));
}

std::string clauses(const std::vector<std::string>& parts) {
  // Translators: What stands between facts about one thing, as in "3 moves, unfinished".
  return joined(parts, tr(Phrase("between clauses", ", ")));
}

std::string listed(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return joined(parts, "");
  // Translators: The end of a list. {items} is one item, or several with commas.
  return tr("{items} and {last}", withCommas({parts.begin(), parts.end() - 1}), parts.back());
}

std::string alternatives(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return joined(parts, "");
  // Translators: The end of a list. {items} is one item, or several with commas.
  return tr("{items} or {last}", withCommas({parts.begin(), parts.end() - 1}), parts.back());
}

std::string sentences(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    if (part.empty()) continue;
    // Translators: Two whole sentences in a row. Leave out the space if the language has none there.
    text = text.empty() ? part : tr("{sentence} {next}", text, part);
  }
  return text;
}

std::string ordinal(int number) {
  const int last = number / 10 % 10 == 1 ? 0 : number % 10;
  // Translators: A place in a game or a tournament, for 1, 21, 31 and so on. Keep it short.
  if (last == 1) return tr("{number}st", number);
  // Translators: A place, for 2, 22, 32 and so on.
  if (last == 2) return tr("{number}nd", number);
  // Translators: A place, for 3, 23, 33 and so on.
  if (last == 3) return tr("{number}rd", number);
  // Translators: A place, for every other number.
  return tr("{number}th", number);
}

std::string withDecimalSign(std::string_view number) {
  const auto [whole, fraction] = partedAt(number, '.');
  // Translators: A number such as 0.8. Use the language's decimal sign.
  return fraction ? tr("{whole}.{fraction}", whole, *fraction) : std::string(whole);
}

std::string inQuotes(std::string_view text) {
  // Translators: The language's quotation marks, around something that a player typed.
  return tr("\"{text}\"", cutToWidth(withoutControls(text.substr(0, 400)), 40));
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  for (std::size_t end = 0; (end = firstLineOf(text, std::max(width, 2))) < text.size();) {
    lines.emplace_back(text.substr(0, end));
    text = trimmed(text.substr(end));
  }
  if (!text.empty() || lines.empty()) lines.emplace_back(text);
  return lines;
}

}  // namespace sternhalma::inline base
