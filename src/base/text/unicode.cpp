#include "base/text/unicode.h"

#include <fmt/format.h>
#include <langinfo.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unorm2.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <utility>

#if __has_include(<xlocale.h>)  // macOS declares newlocale there.
#include <xlocale.h>
#endif

namespace sternhalma::inline base {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff, kFullWidthSpace = 0x3000;

/// Removes and returns the text's first code point. The result is negative if the bytes are not UTF-8.
UChar32 takeCodePoint(std::string_view& text) {
  std::size_t length = 0;
  UChar32 character = 0;
  U8_NEXT(text, length, text.size(), character);
  text.remove_prefix(length);
  return character;
}

/// Removes and returns the printable ASCII at the front of the text. Copying it whole is far quicker than
/// converting each character.
std::string_view takePrintableAscii(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && text[length] >= ' ' && text[length] <= '~') ++length;
  return std::exchange(text, text.substr(length)).substr(0, length);
}

bool isUnusualSpace(char32_t character) {
  constexpr char32_t kEndOfDosFile = 0x1a;
  return character == '\t' || character == '\v' || character == '\f' || character == kEndOfDosFile ||
         (character != kFullWidthSpace && u_charType(static_cast<UChar32>(character)) == U_SPACE_SEPARATOR);
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const UChar32 character = takeCodePoint(text);
  return character < 0 ? kReplacementCharacter : character;
}

void dropLastCharacter(std::string& text) {
  auto length = static_cast<std::int32_t>(text.size());
  if (length > 0) U8_BACK_1(reinterpret_cast<const std::uint8_t*>(text.data()), 0, length);
  text.resize(length);
}

std::string toUtf8(char32_t character) {
  std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
  int length = 0;
  U8_APPEND_UNSAFE(bytes, length, character);
  return {bytes.begin(), bytes.begin() + length};
}

bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    if (takeCodePoint(text) < 0) return false;
  }
  return true;
}

bool continuesCharacter(char byte) { return U8_IS_TRAIL(byte); }

bool isUnfinishedCharacter(std::string_view bytes) {
  return !bytes.empty() && std::ssize(bytes) <= U8_COUNT_TRAIL_BYTES(bytes[0]);
}

char32_t plainForm(char32_t character) {
  if (character < kFullWidthSpace) return character;  // U+3000 is the lowest full-width form.
  // Chinese and Japanese input methods type the next three characters for the keys `.`, `>` and `-`. Unicode
  // does not list them as full-width forms, so they are special cases.
  if (character == U'。') return '.';
  if (character == U'》') return '>';
  if (character == U'ー') return '-';
  const auto code = static_cast<UChar32>(character);
  if (u_getIntPropertyValue(code, UCHAR_DECOMPOSITION_TYPE) != U_DT_WIDE) return character;
  UErrorCode status = U_ZERO_ERROR;
  UChar plain = 0;
  unorm2_getRawDecomposition(unorm2_getNFKCInstance(&status), code, &plain, 1, &status);
  return plain;
}

std::string plainForm(std::string_view text) {
  std::string plain(takePrintableAscii(text));
  while (!text.empty()) {
    plain += toUtf8(plainForm(takeCharacter(text)));
    plain += takePrintableAscii(text);
  }
  return plain;
}

int characterCount(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) takeCharacter(text);
  return count;
}

bool isControl(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  return (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
         u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0 || character == kByteOrderMark;
}

std::string withoutControls(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character == '\t' || character == '\n') clean += ' ';
    if (!isControl(character)) clean += toUtf8(character);
  }
  return clean;
}

std::string withOrdinarySpaces(std::string_view text) {
  constexpr char32_t kZeroWidthSpace = 0x200b;
  std::string tidy;
  while (tidy += takePrintableAscii(text), !text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character == '\r' && text.starts_with('\n')) continue;
    if (character == kByteOrderMark || character == kZeroWidthSpace) continue;
    tidy += toUtf8(character == '\r' ? U'\n' : isUnusualSpace(character) ? U' ' : character);
  }
  return tidy;
}

// The widths come from the C library and not from ICU, because they must agree with those that curses uses.
int displayWidth(char32_t character) {
  if (character < 0x7f) return 1;
  static const locale_t kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(kUnicode);
  const int width = wcwidth(static_cast<wchar_t>(character));
  uselocale(before);
  return width < 0 ? 1 : width;
}

int displayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += displayWidth(takeCharacter(text));
  return width;
}

std::string_view takeGlyph(std::string_view& text) {
  const std::string_view whole = text;
  if (!text.empty()) takeCharacter(text);
  for (std::string_view rest = text; !rest.empty() && displayWidth(takeCharacter(rest)) == 0;) text = rest;
  return whole.substr(0, whole.size() - text.size());
}

std::string cutToWidth(std::string_view text, int width) {
  if (displayWidth(text) <= width) return std::string(text);
  std::string cut;
  for (int room = width - 2; !text.empty();) {
    const char32_t character = takeCharacter(text);
    room -= displayWidth(character);
    if (room < 0) break;
    cut += toUtf8(character);
  }
  return cut + std::string(std::clamp(width, 0, 2), '.');
}

std::string padToWidth(std::string_view text, int width) {
  const std::string cut = cutToWidth(text, width);
  return cut + std::string(std::max(0, width - displayWidth(cut)), ' ');
}

// ICU's iterator of line breaks is not used, since it also breaks moves such as e3-g5, options and paths.
bool mayBreakBetween(char32_t before, char32_t after) {
  constexpr std::uint32_t kOpening = U_GC_PS_MASK | U_GC_PI_MASK;
  constexpr std::uint32_t kClinging = (U_GC_P_MASK & ~kOpening) | U_GC_M_MASK | U_GC_LM_MASK;
  return (displayWidth(before) == 2 || displayWidth(after) == 2) &&
         (U_GET_GC_MASK(static_cast<UChar32>(before)) & kOpening) == 0 &&
         (U_GET_GC_MASK(static_cast<UChar32>(after)) & kClinging) == 0;
}

bool isLocaleUtf8() {
  const locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
  if (locale == nullptr) return false;
  const bool isWanted = std::string_view(nl_langinfo_l(CODESET, locale)) == kUtf8;
  freelocale(locale);
  return isWanted;
}

bool isEncoding(const std::string& name) {
  // Check the name against ICU's list of encodings before opening a converter. ICU searches the disk for an
  // unlisted name, which is unsafe if a visitor chose the name.
  UErrorCode status = U_ZERO_ERROR;
  const char* known = ucnv_getAlias(name.c_str(), 0, &status);
  return known != nullptr && icu::LocalUConverterPointer(ucnv_open(known, &status)).isValid();
}

std::string decodeTextFile(std::string_view bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const char* declared =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
  const char* name = declared != nullptr ? declared : encoding.c_str();
  const icu::LocalUConverterPointer converter(ucnv_open(name, &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

  std::string text;
  text.reserve(bytes.size());
  for (const char *next = bytes.data(), *end = next + bytes.size(); !bytes.empty();) {
    const UChar32 character = ucnv_getNextUChar(converter.getAlias(), &next, end, &status);
    if (status == U_INDEX_OUTOFBOUNDS_ERROR) break;
    // Treat a zero character as an error, to catch a UTF-16 file that is being read as UTF-8. UTF-16 has a
    // zero byte beside each ASCII letter.
    if (U_FAILURE(status) || character == 0) {
      const auto line = std::ranges::count(withOrdinarySpaces(text), '\n') + 1;
      if (declared == nullptr) throw EncodingError(fmt::format("line {} is not {}", line, name));
      throw EncodingError(fmt::format("line {} is not {}, which its byte order mark declares", line, name));
    }
    character < 0x80 ? text += static_cast<char>(character) : text += toUtf8(character);
  }
  return withOrdinarySpaces(text);
}

}  // namespace sternhalma::inline base
