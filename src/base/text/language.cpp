#include "base/text/language.h"

#include <algorithm>

namespace sternhalma::inline base {
namespace {

thread_local int englishScopes = 0;

/// Replaces each `{name}` in `sentence`. The values are in the order of the arguments of `english`.
std::string filledIn(std::string_view sentence, std::string_view english, std::span<const std::string> values,
                     const std::int64_t* count = nullptr) {
  const auto arguments = argumentsOf(english, count != nullptr ? "count" : "");
  std::string text;
  std::size_t unnamed = 0;
  for (auto open = sentence.find('{'); open != std::string_view::npos; open = sentence.find('{')) {
    const auto close = sentence.find('}', open);
    const std::string_view name = sentence.substr(open + 1, close - open - 1);
    const std::size_t index =
        name.empty() ? unnamed++ : std::ranges::find(arguments.names, name) - arguments.names;
    text += sentence.substr(0, open);
    if (count != nullptr && name == "count") text += std::to_string(*count);
    if (index < values.size()) text += values[index];
    sentence.remove_prefix(close + 1);
  }
  return text += sentence;
}

}  // namespace

std::string translated(Phrase phrase, std::span<const std::string> values) {
  return filledIn(phrase.english, phrase.english, values);
}

std::string translated(Plural plural, std::int64_t count, std::span<const std::string> values) {
  return filledIn(count == 1 ? plural.one : plural.other, plural.other, values, &count);
}

InEnglish::InEnglish() { ++englishScopes; }
InEnglish::~InEnglish() { --englishScopes; }

}  // namespace sternhalma::inline base
