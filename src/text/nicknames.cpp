#include "text/nicknames.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// The keys, less any number, of what the program itself puts where a player's or a speaker's name goes.
constexpr std::string_view kOwnLabels[]{"computer", "emptyseat", "emptyseats", "you",    "nobody",
                                        "away",     "watching",  "yourtoken",  "tojoin", "towatch"};

/// Putting a run of accents in order takes quadratic time, and no name is anywhere near this long.
constexpr std::size_t kMostNameBytes = 1024;

std::string composed(std::string_view text, int options) {
  const std::string valid = withoutControls(text.substr(0, kMostNameBytes));
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE | options));
  const std::unique_ptr<void, void (*)(void*)> owned(bytes, std::free);
  if (size < 0) throw std::bad_alloc();
  return {bytes, bytes + size};
}

std::string folded(std::string_view text) { return composed(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD); }

/// The first letter of a character's general category: L for a letter, M for a mark, and so on.
char classOf(char32_t character) {
  return utf8proc_category_string(static_cast<utf8proc_int32_t>(character))[0];
}

bool isBlank(char32_t character) {
  constexpr char32_t kEmptyBraille = 0x2800;
  return classOf(character) == 'Z' || character == kEmptyBraille;
}

/// Formats, and private characters, which look as each font pleases.
bool isUnseen(char32_t character) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_CO;
}

/// Also in their wide and small forms.
bool hasBracketOrColon(std::string_view text) {
  return folded(text).find_first_of("():") != std::string::npos;
}

template <typename Test>
std::string charactersWhere(std::string_view text, const Test& test) {
  std::string kept;
  while (!text.empty()) {
    if (const char32_t character = takeCharacter(text); test(character)) kept += toUtf8(character);
  }
  return kept;
}

}  // namespace

std::string tidyName(std::string_view text) {
  const std::string whole = composed(text, 0);
  std::string name;
  for (std::string_view rest = whole; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    if (!isUnseen(character)) name += isBlank(character) ? " " : toUtf8(character);
  }
  return joined(wordsOf(name), " ");
}

std::optional<std::string_view> faultOfNickname(std::string_view name) {
  const std::string key = nicknameKey(name);
  if (charactersWhere(key, [](char32_t character) { return classOf(character) != 'M'; }).empty()) {
    return "a nickname needs a letter or a digit";
  }
  if (hasBracketOrColon(name)) return "a nickname has no brackets or colons";
  const std::string word = charactersWhere(key, [](char32_t character) { return classOf(character) != 'N'; });
  if (word == "computer") return "that is the computer's name";
  if (std::count(std::begin(kOwnLabels), std::end(kOwnLabels), word) > 0)
    return "that is one of the program's own labels";
  return std::nullopt;
}

std::string nicknameLike(std::string_view text) {
  constexpr int kRoomForNumber = 4;
  int room = kLongestNickname - kRoomForNumber;
  const auto fits = [&room](char32_t character) {
    return room > 0 && !hasBracketOrColon(toUtf8(character)) && --room >= 0;
  };
  std::string name = tidyName(charactersWhere(tidyName(text), fits));
  return faultOfNickname(name) ? "player" : name;
}

std::string nicknameKey(std::string_view name) {
  return charactersWhere(folded(tidyName(name)), [](char32_t character) {
    if (character < 0x80)
      return isLetter(static_cast<char>(character)) || isDigit(static_cast<char>(character));
    return classOf(character) != 'P' && !isBlank(character);
  });
}

}  // namespace sternhalma
