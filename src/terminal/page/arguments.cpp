#include "terminal/page/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/text/unicode.h"
#include "base/text/words.h"

namespace sternhalma::terminal {
namespace {

constexpr Phrase kPlaceholders[]{
    // Translators: Each "placeholder" stands for what is typed, as in "save FILE". Make it one word, and use
    // the same word in the sentences that mention it.
    Phrase("placeholder", "ADDRESS"),  Phrase("placeholder", "BOT"),      Phrase("placeholder", "CLOCK"),
    Phrase("placeholder", "CODE"),     Phrase("placeholder", "COLOUR"),   Phrase("placeholder", "COMMAND"),
    Phrase("placeholder", "COUNT"),    Phrase("placeholder", "DEPTH"),    Phrase("placeholder", "DIR"),
    Phrase("placeholder", "FILE"),     Phrase("placeholder", "FORMAT"),   Phrase("placeholder", "HOLE"),
    Phrase("placeholder", "HOLES"),    Phrase("placeholder", "HOST"),     Phrase("placeholder", "ID"),
    Phrase("placeholder", "LESSON"),   Phrase("placeholder", "LEVEL"),    Phrase("placeholder", "LIST"),
    Phrase("placeholder", "LOOK"),     Phrase("placeholder", "MARK"),     Phrase("placeholder", "NAME"),
    Phrase("placeholder", "NICKNAME"), Phrase("placeholder", "NUMBER"),   Phrase("placeholder", "OPTIONS"),
    Phrase("placeholder", "PACE"),     Phrase("placeholder", "PLACES"),   Phrase("placeholder", "PLAYER"),
    Phrase("placeholder", "PORT"),     Phrase("placeholder", "POSITION"), Phrase("placeholder", "PUZZLE"),
    Phrase("placeholder", "ROUND"),    Phrase("placeholder", "RULES"),    Phrase("placeholder", "SEATS"),
    Phrase("placeholder", "SECONDS"),  Phrase("placeholder", "TABLE"),    Phrase("placeholder", "TEXT"),
    Phrase("placeholder", "TIME"),     Phrase("placeholder", "TOKEN"),    Phrase("placeholder", "WHO"),
    Phrase("placeholder", "WORD"),     Phrase("placeholder", "WORDS"),    Phrase("placeholder", "or"),
};

/// Appends a zero byte to a word that CLI11 would misread: `[a,b]` and `{}` as lists, `%%` and `++` as
/// separators. Real arguments never contain a zero byte, so `unshielded` can safely remove it after parsing.
std::string shielded(const std::string& word) {
  const bool looksSpecial = word.ends_with(']') || word == "{}" || word == "%%" || word == "++";
  return looksSpecial ? word + '\0' : word;
}

std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

/// Prepares the words for CLI11: reverses their order, and converts full-width characters in option names.
std::vector<std::string> forParser(const std::vector<std::string>& line, const CLI::App& parser) {
  std::vector<std::string> words;
  bool takesOptions = true;
  for (const std::string& word : line) {
    const auto [written, value] = partedAt(word, '=');
    const std::string name = plainForm(written);
    const bool isKnown =
        takesOptions && name.starts_with("--") && parser.get_option_no_throw(name) != nullptr;
    words.push_back(shielded(!isKnown ? word : value ? fmt::format("{}={}", name, *value) : name));
    takesOptions = takesOptions && word != "--";
  }
  return {words.rbegin(), words.rend()};
}

/// Says why the parser rejected a line. CLI11's own messages are only in English.
std::string faultIn(const std::vector<std::string>& line, const CLI::App& parser) {
  for (const CLI::Option* option : parser.get_options()) {
    if (option->get_positional()) continue;
    const std::string name = option->get_name();
    const auto isSwitch = [](const std::string& value) { return value == "true"; };
    if (option->get_expected_min() == 0 && !std::ranges::all_of(option->results(), isSwitch))
      return tr("{option} takes no value", name);
    if (option->get_expected_min() > 0 && option->count() > 1)
      return tr("{option} is given more than once", name);
  }
  // An option takes the next word as its value, whatever that is. So only the last word can lack a value.
  return tr("{option} needs a value", withoutControls(line.back()));
}

}  // namespace

std::string AnyParameter::name() const {
  if (isOption()) return syntax.substr(0, syntax.find_first_of(", "));
  const std::size_t first = syntax.starts_with('[') ? 1 : 0;
  return syntax.substr(first, syntax.find_first_of(".]") - first);
}

std::string shownSyntax(std::string_view syntax) {
  std::string shown;
  while (!syntax.empty()) {
    const auto letters = std::ranges::find_if_not(syntax, isLetter) - syntax.begin();
    const std::string_view word = syntax.substr(0, std::max<std::size_t>(letters, 1));
    const Phrase* placeholder = std::ranges::find(kPlaceholders, word, &Phrase::english);
    shown += placeholder == std::end(kPlaceholders) ? std::string(word) : tr(*placeholder);
    syntax.remove_prefix(word.size());
  }
  return shown;
}

std::string asTyped(const std::string& text) { return text; }
std::string asPlain(const std::string& text) { return plainForm(text); }

std::function<std::int64_t(const std::string&)> between(std::int64_t least, std::int64_t most) {
  return [least, most](const std::string& text) {
    const std::optional<std::int64_t> number = readNumber(text, most);
    if (!number || *number < least)
      cannotRead("{text} is not a number from {least} to {most}", inQuotes(text), least, most);
    return *number;
  };
}

AnyParameter::Suggest oneOf(std::string_view words) {
  return [words] { return wordsOf(words); };
}

AnyParameter required(AnyParameter option) {
  option.isRequired = true;
  return option;
}

Parameters operator+(Parameters some, const Parameters& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

Arguments::Arguments(const std::vector<std::string>& line, const Parameters& known) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  for (const AnyParameter& option : known) {
    if (!option.isOption() || parser.get_option_no_throw(option.name()) != nullptr) continue;
    const std::string names = option.syntax.substr(0, option.syntax.find(' '));
    const auto keep = [this, &option](const std::string& text) {
      given_[option.name()] = {{unshielded(text)}};
    };
    option.takesValue() ? parser.add_option_function<std::string>(names, keep)
                        : parser.add_flag_callback(names, [keep] { keep(""); });
  }
  parser.add_option("WORDS", words);
  try {
    parser.parse(forParser(line, parser));
  } catch (const CLI::ParseError&) {
    throw UsageError(faultIn(line, parser));
  }
  std::ranges::transform(words, words.begin(), unshielded);
  unknownOptions_ = parser.remaining();
  std::erase(unknownOptions_, "--");
}

void Arguments::bind(const Parameters& parameters, const std::string& usage) {
  for (const auto& option : given_) {
    if (std::ranges::count(parameters, option.first, &AnyParameter::name) == 0)
      unknownOptions_.push_back(option.first);
  }
  if (!unknownOptions_.empty())
    throw UsageError(tr("there is no option {option} here", inQuotes(unknownOptions_.front())));

  for (const AnyParameter& parameter : parameters) {
    if (!parameter.isOption() && !words.empty()) {
      const auto end = parameter.syntax.find("...") != std::string::npos ? words.end() : words.begin() + 1;
      given_[parameter.name()] = {{words.begin(), end}};
      words.erase(words.begin(), end);
    }
    if (parameter.isRequired && !has(parameter))
      throw UsageError(tr("{parameter} is missing; type {usage}", shownSyntax(parameter.name()), usage));
  }
  if (!words.empty() && parameters.empty()) throw UsageError(tr("type {usage} with nothing after it", usage));
  if (!words.empty())
    throw UsageError(tr("{text} was not expected; type {usage}", inQuotes(words.front()), usage));

  for (const AnyParameter& parameter : parameters) {
    if (!has(parameter) || !parameter.read) continue;
    Given& given = given_.at(parameter.name());
    try {
      given.value = parameter.read(joined(given.words, " "));
    } catch (const ReadError& error) {
      throw UsageError(parameter.isOption() ? tr("{option}: {reason}", parameter.name(), error.what())
                                            : error.what());
    }
  }
}

}  // namespace sternhalma::terminal
