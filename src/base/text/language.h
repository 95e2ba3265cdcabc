#pragma once
// The game's sentences, in the reader's language. The code has the English, and `languages/*.po` the rest.
//
// A sentence names its arguments, and takes their values in the order in which the English first names them:
// `tr("{name} sat down at table {code}.", name, code)`. A translation may use them in any order.

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sternhalma::inline base {

/// An English sentence that is translated later, such as one in a table of constants.
struct Phrase {
  constexpr Phrase() = default;
  constexpr explicit Phrase(const char* text) : english(text) {}
  /// `context` tells apart two meanings of the same English, such as "Open" as a verb and as a state.
  constexpr Phrase(const char* meaning, const char* text) : context(meaning), english(text) {}

  std::string_view context, english;
};

/// The same for a sentence that depends on a number, which it calls `{count}`.
struct Plural {
  constexpr Plural(const char* singular, const char* plural) : one(singular), other(plural) {}

  std::string_view one, other;
};

/// Returns the translation, with the values filled in.
std::string translated(Phrase phrase, std::span<const std::string> values = {});
/// `values` are for the arguments other than `{count}`, in the order of the English plural.
std::string translated(Plural plural, std::int64_t count, std::span<const std::string> values = {});

/// Returns the names of a sentence's arguments, each once and in order, apart from `skipped`.
constexpr auto argumentsOf(std::string_view sentence, std::string_view skipped = {}) {
  struct {
    std::string_view names[12];
    std::size_t count = 0;
  } found;
  for (auto at = sentence.find('{'); at != std::string_view::npos; at = sentence.find('{', at + 1)) {
    const std::string_view name = sentence.substr(at + 1, sentence.find('}', at) - at - 1);
    bool isNew = name != skipped;
    for (std::size_t known = 0; known < found.count; ++known) isNew &= found.names[known] != name;
    if (isNew) found.names[found.count++] = name;
  }
  return found;
}

/// A string literal that must name `Count` arguments. Otherwise the program does not compile.
template <std::size_t Count, bool IsPlural = false>
struct Sentence {
  consteval Sentence(const char* literal) : text(literal) {
    if (argumentsOf(literal, IsPlural ? "count" : "").count != Count) throw "one value for each argument";
  }

  const char* text;
};

template <typename... Values>
std::string tr(Phrase phrase, const Values&... values) {
  return translated(phrase, std::array<std::string, sizeof...(Values)>{fmt::to_string(values)...});
}

template <typename... Values>
std::string tr(Sentence<sizeof...(Values)> sentence, const Values&... values) {
  return tr(Phrase(sentence.text), values...);
}

/// `trn("{count} move is left for {name}.", "{count} moves are left for {name}.", moves, name)`
template <typename... Values>
std::string trn(const char* one, Sentence<sizeof...(Values), true> other, std::int64_t count,
                const Values&... values) {
  return translated(Plural(one, other.text), count,
                    std::array<std::string, sizeof...(Values)>{fmt::to_string(values)...});
}

/// While one of these exists, this thread's sentences are in English. It is for records, JSON and logs.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();
};

}  // namespace sternhalma::inline base
