#include "base/text/language.h"

#include <algorithm>
#include <cstdlib>

#include "base/text/catalogue.h"

namespace sternhalma::inline base {
namespace {

/// Replaces each `{name}` in `sentence`. The values are in the order of the arguments of `english`.
std::string filledIn(std::string_view sentence, std::string_view english, std::span<const std::string> values,
                     const std::int64_t* count = nullptr) {
  const auto arguments = argumentsOf(english, count != nullptr ? "count" : "");
  std::string text;
  for (auto open = sentence.find('{'); open != std::string_view::npos; open = sentence.find('{')) {
    const auto close = sentence.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string_view name = sentence.substr(open + 1, close - open - 1);
    const std::size_t index = std::ranges::find(arguments.names, name) - arguments.names;
    text += sentence.substr(0, open);
    if (count != nullptr && name == "count") text += std::to_string(*count);
    if (index < values.size()) text += values[index];
    sentence.remove_prefix(close + 1);
  }
  return text += sentence;
}

}  // namespace

std::string translated(Phrase phrase, std::span<const std::string> values) {
  const std::string_view found = currentLanguage().find(phrase);
  return filledIn(found.empty() ? phrase.english : found.substr(0, found.find('\0')), phrase.english, values);
}

std::string translated(Plural plural, std::int64_t count, std::span<const std::string> values) {
  const Language& language = currentLanguage();
  std::string_view forms = language.find(Phrase(plural.one.data()));
  for (int skipped = forms.empty() ? 0 : language.pluralForm(std::abs(count)); skipped > 0; --skipped)
    forms.remove_prefix(std::min(forms.find('\0'), forms.size() - 1) + 1);
  const std::string_view english = count == 1 ? plural.one : plural.other;
  return filledIn(forms.empty() ? english : forms.substr(0, forms.find('\0')), plural.other, values, &count);
}

}  // namespace sternhalma::inline base
