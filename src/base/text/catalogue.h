#pragma once
// The languages that are built into the program, and the choice among them.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/text/language.h"

namespace sternhalma::inline base {

struct Language {
  /// Returns the translation, with a zero byte between its plural forms. It is empty if there is none.
  std::string_view find(Phrase phrase) const;
  /// The language's name for itself, such as "Deutsch".
  const char* name() const;

  std::string_view code;  ///< The name of its file, such as "zh_CN".
  const char* catalogue;  ///< In gettext's compiled format. Null for English.
  int (*pluralForm)(std::uint64_t count);
};

/// English, and then one language for each file in `languages/`. The build generates this function.
std::span<const Language> allLanguages();

/// Finds the language of a locale such as `de_AT.UTF-8`, in another region's form if need be. May be null.
const Language* languageOf(std::string_view locale);

/// Returns the value of an environment variable, or an empty string.
using Variables = std::function<std::string(const char* name)>;

/// The language that `LANGUAGE`, `LC_ALL`, `LC_MESSAGES` and `LANG` ask for. No locale need be installed.
const Language& preferredLanguage(const Variables& variables);
/// Whether `LC_ALL`, `LC_CTYPE` and `LANG` name a locale in UTF-8.
bool namesUtf8(const Variables& variables);

/// Makes the process speak the language with this code, or else the one that its environment prefers. If the
/// terminal cannot show that language, the process speaks English.
void chooseLanguage(std::string_view code = {});
void setLanguage(const Language& language);
/// The language of this thread's sentences.
const Language& currentLanguage();

}  // namespace sternhalma::inline base
