#pragma once
// Splitting lines into words, and building sentences.

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/ranges.h"

namespace sternhalma::inline base {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isLetter(char c) { return lowered(c) >= 'a' && lowered(c) <= 'z'; }

std::string lowered(std::string_view text);
/// The form in which typed words are compared: in lower case, and with no full-width characters.
std::string foldedWord(std::string_view text);
/// Makes the first letter a capital, also after an opening ¿ or ¡.
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);
std::string_view withoutLeading(std::string_view text, std::string_view characters);
/// Replaces each full-width space by an ordinary one.
std::string withPlainSpaces(std::string_view text);

struct Parted {
  std::string_view before;
  std::optional<std::string_view> after;  ///< Null if the text does not contain the sign.
};
/// Splits a text at the first `sign`, ordinary or full-width. The two parts are not trimmed or converted.
Parted partedAt(std::string_view text, char sign);

/// Splits a text at each separator, and trims the parts. Empty parts are kept.
std::vector<std::string> split(std::string_view text, char separator);
/// Splits a text at white space.
std::vector<std::string> wordsOf(std::string_view text);
/// Splits a command line at white space, full-width spaces included. Double or single quotes hold a word
/// together and are removed, but an apostrophe inside a word, as in `O'Brien`, is an ordinary character.
/// Nothing else has a special meaning. The words are valid UTF-8. Returns nothing if a quote is not closed.
std::optional<std::vector<std::string>> shellWords(std::string_view line);
/// Reads a number from 0 to `most`. The text may hold only digits, which may be full-width.
std::optional<std::int64_t> readNumber(std::string_view written, std::int64_t most);

std::string joined(const std::vector<std::string>& parts, std::string_view between);
/// Joins items with the language's comma: "a, b, c".
std::string withCommas(const std::vector<std::string>& parts);
/// Joins facts about one thing: "3 moves, unfinished". Chinese has another comma for these than for items.
std::string clauses(const std::vector<std::string>& parts);
/// Makes a list for a sentence: "a", "a and b", or "a, b and c".
std::string listed(const std::vector<std::string>& parts);
/// The same with "or".
std::string alternatives(const std::vector<std::string>& parts);
/// Joins whole sentences, with spaces if the language has them. Empty ones are left out.
std::string sentences(const std::vector<std::string>& parts);
/// Returns "1st", "2nd", "12th" and so on.
std::string ordinal(int number);
/// Gives a number such as "+0.35" the language's decimal sign.
std::string withDecimalSign(std::string_view number);
/// Prepares somebody's text for use in a message: cuts it short, strips controls, and adds quotes.
std::string inQuotes(std::string_view text);

/// Breaks a text into lines of at most `width` cells, at spaces or between Chinese characters if it can.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace sternhalma::inline base
