#include "text/unicode.h"

#include <algorithm>
#include <bit>
#include <clocale>
#include <cwchar>

namespace sternhalma {
namespace {

bool isContinuation(char byte) { return (byte & 0xc0) == 0x80; }

int utf8Length(char32_t character) {
  return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || std::ssize(text) < length - 1) return kReplacementCharacter;
  char32_t character = lead & (0x7f >> length);
  for (const char byte : text.substr(0, length - 1)) {
    if (!isContinuation(byte)) return kReplacementCharacter;
    character = character << 6 | (byte & 0x3f);
  }
  const bool surrogate = character >= 0xd800 && character <= 0xdfff;
  if (utf8Length(character) != length || surrogate || character > 0x10ffff) return kReplacementCharacter;
  text.remove_prefix(length - 1);
  return character;
}

void dropLastCharacter(std::string& text) {
  while (!text.empty() && isContinuation(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

std::string toUtf8(char32_t character) {
  const int length = utf8Length(character);
  std::string bytes(length, '\0');
  for (int at = length - 1; at > 0; --at, character >>= 6)
    bytes[at] = static_cast<char>(0x80 | (character & 0x3f));
  bytes[0] = static_cast<char>(length == 1 ? character : (0xff00 >> length) | character);
  return bytes;
}

bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (takeCharacter(text) == kReplacementCharacter && before - text.size() == 1) return false;
  }
  return true;
}

int characterCount(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) takeCharacter(text);
  return count;
}

bool isControl(char32_t character) {
  const auto between = [character](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  return character < 0x20 || between(0x7f, 0x9f) || character == 0x61c || between(0x200e, 0x200f) ||
         between(0x2028, 0x202e) || between(0x2066, 0x2069) || character == 0xfeff;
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

}  // namespace sternhalma
