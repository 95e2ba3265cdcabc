#include "base/text/nicknames.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "base/text/catalogue.h"
#include "base/text/unicode.h"
#include "base/text/words.h"

namespace sternhalma::inline base {
namespace {

/// Labels that the program shows in place of a name, and that a nickname therefore must not resemble. Each is
/// written as `nicknameKey` would return it, but without digits.
constexpr std::string_view kOwnLabels[]{"emptyseat", "emptyseats", "you",    "nobody", "away",
                                        "watching",  "yourtoken",  "tojoin", "towatch"};

/// Names are cut to this length before Unicode normalisation, which takes quadratic time on a run of accents.
/// Real names are far shorter.
constexpr std::size_t kMostNameBytes = 1024;

void checkIcu(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

bool isIn(char32_t character, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

bool isIgnorable(char32_t character) {
  return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

bool isBlank(char32_t character) {
  constexpr char32_t kEmptyBraille = 0x2800;
  return isIn(character, U_GC_Z_MASK) || character == kEmptyBraille;
}

/// Whether this is a format character, which is invisible, or a private-use character, which looks different
/// in each font.
bool isUnseen(char32_t character) { return isIn(character, U_GC_CF_MASK | U_GC_CO_MASK); }

template <typename Test>
std::string charactersWhere(std::string_view text, const Test& test) {
  std::string kept;
  while (!text.empty()) {
    if (const char32_t character = takeCharacter(text); test(character)) kept += toUtf8(character);
  }
  return kept;
}

std::string withoutNumbers(std::string_view text) {
  return charactersWhere(text, [](char32_t character) { return !isIn(character, U_GC_N_MASK); });
}

std::string normalised(std::string_view text, const icu::Normalizer2* (*formOf)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = formOf(status);
  checkIcu(status);
  // Drop the characters that Unicode calls ignorable, except for unassigned code points. ICU would drop those
  // too, but stored nickname keys already contain them.
  const auto counts = [](char32_t character) {
    return !isIgnorable(character) || isIn(character, U_GC_CN_MASK);
  };
  // The length is passed as -1, since the constructor without a length fails to link if ICU was built with
  // another C++ library.
  const icu::UnicodeString pattern(u"[^\\u2065\\uFFF0-\\uFFF8\\U000E0000-\\U000E0FFF]", -1);
  const icu::UnicodeSet changeable(pattern, status);
  const std::string valid = charactersWhere(withoutControls(text.substr(0, kMostNameBytes)), counts);
  icu::UnicodeString normal;
  icu::FilteredNormalizer2(*form, changeable).normalize(icu::UnicodeString::fromUTF8(valid), normal, status);
  checkIcu(status);
  std::string result;
  return normal.toUTF8String(result);
}

/// Whether the text contains `(`, `)` or `:`, in their ordinary, full-width or small forms.
bool hasBracketOrColon(std::string_view text) {
  return folded(text).find_first_of("():") != std::string::npos;
}

/// Maps characters that look alike to one form. Unicode's security standard, UTS 39, calls the result a
/// skeleton.
std::string skeletonOf(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(text), skeleton,
                                  &status);
  checkIcu(status);
  std::string result;
  return skeleton.toUTF8String(result);
}

}  // namespace

std::string folded(std::string_view text) {
  return normalised(text, icu::Normalizer2::getNFKCCasefoldInstance);
}

std::string tidyName(std::string_view text) {
  const std::string whole = normalised(text, icu::Normalizer2::getNFCInstance);
  std::string name;
  for (std::string_view rest = whole; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    if (!isUnseen(character)) name += isBlank(character) ? " " : toUtf8(character);
  }
  return joined(wordsOf(name), " ");
}

std::optional<std::string> faultOfNickname(std::string_view name) {
  const std::string key = nicknameKey(name);
  const auto isSeen = [](char32_t character) {
    return !isIn(character, U_GC_M_MASK) && !isIgnorable(character);
  };
  if (charactersWhere(key, isSeen).empty()) return tr("a nickname needs a letter or a digit");
  if (hasBracketOrColon(name)) return tr("a nickname has no brackets or colons");

  // Refuse a name that imitates one of the program's labels, such as "you". The name may add a number
  // (`you2`), or use a digit for a letter (`y0u`).
  const std::string skeleton = nicknameSkeleton(name), word = nicknameSkeleton(withoutNumbers(key));
  const auto looksLike = [&](std::string_view label) {
    const std::string wanted = nicknameSkeleton(label);
    return word == wanted || withoutNumbers(skeleton) == wanted;
  };
  const std::string computer = nicknameSkeleton("computer"), digits = nicknameSkeleton("0123456789");
  const bool hasLevel = skeleton.starts_with(computer) &&
                        skeleton.find_first_not_of(digits, computer.size()) == std::string::npos;
  const auto namesComputer = [&](const Language& language) {
    const Parted title = partedAt(language.find(Phrase("Computer {level}")), '{');
    return title.after &&
           looksLike(std::string(title.before).append(partedAt(*title.after, '}').after.value_or("")));
  };
  if (hasLevel || looksLike("computer") || std::ranges::any_of(allLanguages(), namesComputer))
    return tr("that is the computer's name");
  if (std::ranges::any_of(kOwnLabels, looksLike)) return tr("that is one of the program's own labels");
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

std::string shownName(std::string_view name) {
  // Translators: In place of the name of somebody who has deleted their account.
  if (name == kDeletedName) return tr("(deleted)");
  // Translators: In place of the name of a guest who has given none.
  if (name == trimmed(kGuestMark)) return tr("(guest)");
  if (!name.ends_with(kGuestMark)) return std::string(name);
  // Translators: Keep the name first, and keep the brackets: no nickname has any, so none can imitate this.
  return tr("{name} (guest)", name.substr(0, name.size() - kGuestMark.size()));
}

std::string_view withoutGuestMark(std::string_view name) {
  for (const std::string& mark : {std::string(kGuestMark), shownName(kGuestMark)}) {
    if (name.ends_with(mark)) return name.substr(0, name.size() - mark.size());
  }
  return name;
}

std::string nameWithNote(std::string_view name, std::string_view note) {
  // Translators: {note} is a colour, or a word such as "invited".
  if (shownName(name) == shownName(trimmed(kGuestMark))) return tr("A guest ({note})", note);
  const std::string_view bare = withoutGuestMark(name);
  return bare == name ? tr("{name} ({note})", shownName(name), note)
                      : tr("{name} (guest, {note})", bare, note);
}

std::string nicknameKey(std::string_view name) {
  return charactersWhere(folded(tidyName(name)), [](char32_t character) {
    if (character < 0x80)
      return isLetter(static_cast<char>(character)) || isDigit(static_cast<char>(character));
    return !isIn(character, U_GC_P_MASK) && !isBlank(character);
  });
}

std::string nicknameSkeleton(std::string_view name) {
  const std::string seen =
      charactersWhere(tidyName(name), [](char32_t character) { return !isIgnorable(character); });
  // Map look-alike letters twice: before and after `nicknameKey` folds the case. Some letters look alike only
  // as capitals, such as Cyrillic `В` and Latin `B`, and others only in lower case.
  std::string skeleton = nicknameKey(skeletonOf(nicknameKey(skeletonOf(seen))));
  // `I` looks like `l`, and case is ignored, so `i` must count as `l` too.
  std::ranges::replace(skeleton, 'i', 'l');
  return skeleton;
}

}  // namespace sternhalma::inline base
