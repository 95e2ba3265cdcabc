#include "lobby/nicknames.h"

#include "lobby/lobby.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::optional<std::string_view> faultOfNickname(const std::string& name) {
  const std::string key = nicknameKey(name);
  if (key.empty()) return "a nickname needs a letter or a digit";
  if (name.find_first_of("():") != std::string::npos) return "a nickname has no brackets or colons";
  if (key.substr(0, key.find_last_not_of("0123456789") + 1) == "computer")
    return "that is the computer's name";
  return std::nullopt;
}

}  // namespace

std::string readNickname(std::string_view text) {
  std::string name = joined(wordsOf(withoutControls(text)), " ");
  if (characterCount(name) > kLongestNickname) {
    refuse("{} is longer than a nickname's {} characters", inQuotes(name), kLongestNickname);
  }
  if (const auto fault = faultOfNickname(name)) refuse("{} will not do: {}", inQuotes(name), *fault);
  return name;
}

std::string nicknameLike(std::string_view text) {
  constexpr int kRoomForNumber = 4;
  std::string name = withoutControls(text.substr(0, 1024));
  std::erase_if(name, [](char c) { return c == '(' || c == ')' || c == ':'; });
  name = joined(wordsOf(name), " ");
  while (characterCount(name) > kLongestNickname - kRoomForNumber) dropLastCharacter(name);
  return faultOfNickname(name) ? "player" : std::string(trimmed(name));
}

std::string nicknameKey(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const char32_t character = takeCharacter(name);
    const char ascii = static_cast<char>(character);
    if (character < 0x80 && (isLetter(ascii) || isDigit(ascii))) key += lowered(ascii);
    if (character > 0xa0 && displayWidth(character) > 0) key += toUtf8(character);
  }
  return key;
}

}  // namespace sternhalma
