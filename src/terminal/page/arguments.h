#pragma once
// What can follow an action's name, and how the typed words become values.

#include <any>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/notation/errors.h"

namespace sternhalma::terminal {

/// Thrown when the arguments do not fit the action. On a command line this gives exit status 2.
struct UsageError : Refused {
  using Refused::Refused;
};

/// A parameter's help. Parameters are constants, so it is translated only when it is shown.
struct Help : Phrase {
  Help(Phrase phrase = {}) : Phrase(phrase) {}
  /// For the commands that stay in English.
  Help(const char* text) : Phrase(text) {}
};

/// An option or a positional argument, whatever the type of its value.
struct AnyParameter {
  using Suggest = std::function<std::vector<std::string>()>;

  /// Such as "--rules" or "CODE".
  std::string name() const;
  bool isOption() const { return syntax.starts_with('-'); }
  bool takesValue() const { return syntax.find(' ') != std::string::npos; }

  /// How the parameter is written in a manual page: "--json", "--rules RULES", "CODE", "[CODE]", or "NAME..."
  /// for all further words. If an option has two names, a comma separates them.
  std::string syntax;
  Help help;
  std::function<std::any(const std::string&)> read;
  Suggest suggest;  ///< Returns the candidates for shell completion.
  bool isRequired = !isOption() && !(syntax.starts_with('[') && syntax.ends_with(']'));
};
using Parameters = std::vector<AnyParameter>;

/// A parameter whose value has the type `Value`. `reader` converts the text, or throws ReadError.
template <typename Value>
struct Parameter : AnyParameter {
  Parameter(std::string form, std::function<Value(const std::string&)> reader, Help meaning = {},
            Suggest values = {})
      : AnyParameter{std::move(form), meaning, std::move(reader), std::move(values)} {}
};
template <typename Read, typename... Rest>
Parameter(std::string, Read, Rest...) -> Parameter<std::invoke_result_t<Read, const std::string&>>;

/// An option with no value.
struct Flag : AnyParameter {
  Flag(std::string form, Help meaning) : AnyParameter{std::move(form), meaning} {}
};

/// Translates the placeholders in a syntax, such as FILE in "--log FILE". They are read, and not typed.
std::string shownSyntax(std::string_view syntax);

/// A reader for paths and free text. It leaves full-width characters unchanged.
std::string asTyped(const std::string& text);
/// A reader for keywords and codes. It converts full-width characters to ordinary ones.
std::string asPlain(const std::string& text);
/// Returns a reader that accepts whole numbers from `least` to `most`.
std::function<std::int64_t(const std::string&)> between(std::int64_t least, std::int64_t most);
/// Offers these space-separated words for shell completion.
AnyParameter::Suggest oneOf(std::string_view words);

AnyParameter required(AnyParameter option);
Parameters operator+(Parameters some, const Parameters& more);

/// The values that were given to one action.
class Arguments {
 public:
  /// Treats every word as positional, even if it looks like an option.
  explicit Arguments(std::vector<std::string> positional) : words(std::move(positional)) {}
  /// Splits a command line into the `known` options and the positional words. Throws UsageError.
  Arguments(const std::vector<std::string>& line, const Parameters& known);

  /// Assigns the words to `parameters` and converts them. Throws UsageError, which may quote `usage`.
  void bind(const Parameters& parameters, const std::string& usage);

  bool has(const AnyParameter& parameter) const { return given_.contains(parameter.name()); }
  bool isEmpty() const { return given_.empty(); }
  template <typename Value>
  std::optional<Value> operator[](const Parameter<Value>& parameter) const {
    if (!has(parameter)) return std::nullopt;
    return std::any_cast<Value>(given_.at(parameter.name()).value);
  }
  /// Returns the separate words of a parameter such as "NAME...", which takes all remaining words.
  const std::vector<std::string>& wordsOf(const AnyParameter& parameter) const {
    return given_.at(parameter.name()).words;
  }

  std::vector<std::string> words;  ///< The positional words that `bind` has not yet taken.

 private:
  struct Given {
    std::vector<std::string> words;
    std::any value;
  };

  std::map<std::string, Given> given_;
  std::vector<std::string> unknownOptions_;
};

}  // namespace sternhalma::terminal
