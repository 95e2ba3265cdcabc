#include "base/text/catalogue.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "base/os/files.h"
#include "base/text/unicode.h"
#include "base/text/words.h"

namespace sternhalma::inline base {
namespace {

std::atomic<const Language*> chosenLanguage = nullptr;
thread_local int englishScopes = 0;

/// A compiled catalogue has two tables of strings: the English ones, sorted, and their translations. Its
/// header has the tables' length and places at these offsets.
constexpr std::size_t kEntryCount = 8, kOriginals = 12, kTranslations = 16;

std::size_t numberAt(const char* catalogue, std::size_t offset) {
  std::size_t number = 0;
  for (int byte = 3; byte >= 0; --byte)
    number = number << 8 | static_cast<unsigned char>(catalogue[offset + byte]);
  return number;
}

std::string_view stringAt(const char* catalogue, std::size_t table, std::size_t index) {
  const std::size_t entry = numberAt(catalogue, table) + 8 * index;
  return {catalogue + numberAt(catalogue, entry + 4), numberAt(catalogue, entry)};
}

/// Returns the locale that is in force for a category such as `LC_CTYPE`.
std::string localeFor(const char* category, const Variables& variables) {
  for (const char* name : {"LC_ALL", category}) {
    if (std::string locale = variables(name); !locale.empty()) return locale;
  }
  return variables("LANG");
}

bool terminalShows(const Language& language) {
  // The Linux console's fonts have no wide characters.
  const std::string_view name = language.name();
  if (displayWidth(name) > characterCount(name) && environmentValue("TERM").starts_with("linux"))
    return false;
  return namesUtf8(environmentValue) || isLocaleUtf8();
}

/// Whether a character is of a script with no spaces between its words. Hangul is wide too, but has them.
bool isUnspaced(char32_t character) {
  return displayWidth(character) == 2 && (character < U'\uac00' || character > U'\ud7a3');
}

/// Whether `text` has a space at `at`, with Chinese on both sides.
bool isNeedlessSpace(std::string_view text, std::size_t at) {
  if (at == 0 || at + 1 >= text.size() || text[at] != ' ') return false;
  std::size_t start = at - 1;
  while (start > 0 && continuesCharacter(text[start])) --start;
  std::string_view before = text.substr(start), after = text.substr(at + 1);
  return isUnspaced(takeCharacter(before)) && isUnspaced(takeCharacter(after));
}

/// Replaces each `{name}` in `sentence`. The values are in the order of the arguments of `english`.
std::string filledIn(std::string_view sentence, std::string_view english, std::span<const std::string> values,
                     const std::int64_t* count = nullptr) {
  const auto arguments = argumentsOf(english, count != nullptr ? "count" : "");
  std::string text;
  std::vector<std::size_t> spaces;
  for (auto open = sentence.find('{'); open != std::string_view::npos; open = sentence.find('{')) {
    const auto close = sentence.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string_view name = sentence.substr(open + 1, close - open - 1);
    const std::size_t index = std::ranges::find(arguments.names, name) - arguments.names;
    text += sentence.substr(0, open);
    if (open > 1 && text.ends_with(' ')) spaces.push_back(text.size() - 1);
    if (count != nullptr && name == "count") text += std::to_string(*count);
    if (index < values.size()) text += values[index];
    sentence.remove_prefix(close + 1);
    if (sentence.starts_with(' ')) spaces.push_back(text.size());
  }
  text += sentence;
  // A Chinese sentence has spaces beside an argument, which a Latin name needs and a Chinese one does not.
  for (auto space = spaces.rbegin(); space != spaces.rend(); ++space) {
    if (isNeedlessSpace(text, *space)) text.erase(*space, 1);
  }
  return text;
}

}  // namespace

std::string_view Language::find(Phrase phrase) const {
  // The empty string is the key of the catalogue's own header.
  if (catalogue == nullptr || phrase.english.empty()) return {};
  const std::string key =
      fmt::format("{}{}{}", phrase.context, phrase.context.empty() ? "" : "\4", phrase.english);
  for (std::size_t first = 0, end = numberAt(catalogue, kEntryCount); first < end;) {
    const std::size_t middle = (first + end) / 2;
    const std::string_view forms = stringAt(catalogue, kOriginals, middle);
    const int order = forms.substr(0, forms.find('\0')).compare(key);
    if (order == 0) return stringAt(catalogue, kTranslations, middle);
    order < 0 ? first = middle + 1 : end = middle;
  }
  return {};
}

const char* Language::name() const {
  // Translators: Not the word for English, but the name of your own language, as the settings list it.
  const std::string_view own = find(Phrase("this language", "English"));
  return catalogue == nullptr ? "English" : own.empty() ? code.data() : own.data();
}

const Language* languageOf(std::string_view locale) {
  std::string wanted = lowered(locale.substr(0, locale.find_first_of(".@")));
  std::ranges::replace(wanted, '-', '_');
  const auto withoutRegion = [](std::string_view code) { return code.substr(0, code.find('_')); };
  const Language* related = nullptr;
  for (const Language& language : allLanguages()) {
    if (lowered(language.code) == wanted) return &language;
    if (related == nullptr && withoutRegion(language.code) == withoutRegion(wanted)) related = &language;
  }
  return related;
}

const Language& preferredLanguage(const Variables& variables) {
  for (const std::string& locale :
       split(variables("LANGUAGE") + ':' + localeFor("LC_MESSAGES", variables), ':')) {
    if (const Language* language = languageOf(locale)) return *language;
  }
  return allLanguages().front();
}

bool namesUtf8(const Variables& variables) {
  const std::string locale = lowered(localeFor("LC_CTYPE", variables));
  return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
}

void chooseLanguage(std::string_view code) {
  const Language* named = languageOf(code);
  const Language& wanted = named != nullptr ? *named : preferredLanguage(environmentValue);
  setLanguage(wanted.catalogue == nullptr || terminalShows(wanted) ? wanted : allLanguages().front());
}

void setLanguage(const Language& language) { chosenLanguage = &language; }

const Language& currentLanguage() {
  const Language* chosen = chosenLanguage;
  return chosen == nullptr || englishScopes > 0 ? allLanguages().front() : *chosen;
}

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

InEnglish::InEnglish() { ++englishScopes; }
InEnglish::~InEnglish() { --englishScopes; }

}  // namespace sternhalma::inline base
