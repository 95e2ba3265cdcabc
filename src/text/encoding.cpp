#include "text/encoding.h"

#include <algorithm>

#include "text/unicode.h"

namespace sternhalma {
namespace {

std::u32string fromUtf16(std::string_view bytes, bool bigEndian) {
  std::u32string text;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const char32_t unit = static_cast<unsigned char>(bytes[bigEndian ? 0 : 1]) << 8 |
                          static_cast<unsigned char>(bytes[bigEndian ? 1 : 0]);
    const bool completesPair = unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36;
    if (completesPair) {
      text.back() = 0x10000 + ((text.back() & 0x3ff) << 10 | (unit & 0x3ff));
    } else {
      text += unit;
    }
  }
  if (!bytes.empty()) text += kReplacementCharacter;
  return text;
}

std::u32string fromWindows1252(std::string_view bytes) {
  // Only 0x80 to 0x9f differ from Latin-1. Unlike iconv, this lets the five unassigned bytes through.
  constexpr std::u32string_view kExtras = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::u32string text;
  for (const unsigned char byte : bytes) text += byte >= 0x80 && byte < 0xa0 ? kExtras[byte - 0x80] : byte;
  return text;
}

std::u32string charactersOf(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
    return fromUtf16(bytes, bytes[0] == '\xfe');
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  if (!isUtf8(bytes)) return fromWindows1252(bytes);
  std::u32string text;
  while (!bytes.empty()) text += takeCharacter(bytes);
  return text;
}

bool isOtherSpace(char32_t character) {
  constexpr std::u32string_view kSpaces = U"\t\v\f\x1a\u00a0\u202f\u3000";
  return kSpaces.find(character) != std::u32string_view::npos || (character >= 0x2000 && character <= 0x200a);
}

}  // namespace

std::string decodeTextFile(std::string_view bytes) {
  const auto isPlain = [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); };
  if (std::all_of(bytes.begin(), bytes.end(), isPlain)) return std::string(bytes);
  std::string text;
  bool afterReturn = false;
  for (const char32_t character : charactersOf(bytes)) {
    const bool invisible = character == 0xfeff || character == 0x200b || (afterReturn && character == '\n');
    afterReturn = character == '\r';
    if (!invisible) text += toUtf8(afterReturn ? U'\n' : isOtherSpace(character) ? U' ' : character);
  }
  return text;
}

}  // namespace sternhalma
