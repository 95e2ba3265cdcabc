#include "game/notation/player.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::inline game {
namespace {

std::string kindOfPlayer(std::string_view text) { return foldedWord(trimmed(partedAt(text, ':').before)); }

}  // namespace

std::string toText(Level level) {
  const int tenth = level.tenths() % 10;
  return tenth == 0 ? std::to_string(level.whole()) : fmt::format("{}.{}", level.whole(), tenth);
}

Level readLevel(std::string_view written) {
  const std::string plain = plainForm(written);
  const std::string_view text = plain;
  const std::size_t point = text.find('.');
  const std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
  const auto whole = readNumber(point == 0 ? "0" : text.substr(0, point), kTopLevel.whole());
  if (whole && !decimals.empty() && isDigit(decimals[0]) &&
      decimals.find_first_not_of('0', 1) == std::string_view::npos) {
    const int tenths = static_cast<int>(10 * *whole) + (decimals[0] - '0');
    if (Level::ofTenths(tenths).tenths() == tenths) return Level::ofTenths(tenths);
  }
  cannotRead("a computer's level is {lowest} to {highest}, in tenths such as 2.5, not {text}",
             toText(kLowestLevel), toText(kTopLevel), inQuotes(text));
}

std::string toText(const Player& player) {
  if (player.automatic) return "computer:auto";
  if (player.kind == Player::Kind::Computer) return "computer:" + toText(player.level);
  if (player.kind == Player::Kind::Engine) return "engine:" + player.name;
  const std::string kind = player.isFriend ? "friend" : "human";
  return player.name.empty() ? kind : kind + ':' + player.name;
}

std::vector<Player> usualPlayers(int count, int humanSeat) {
  std::vector<Player> players(count, Player::computer());
  players[humanSeat] = Player::human();
  return players;
}

std::optional<Level> levelOfComputers(const std::vector<Player>& players, int exceptSeat) {
  std::vector<Level> levels;
  for (int seat = 0; seat < std::ssize(players); ++seat) {
    if (seat != exceptSeat && players[seat].kind == Player::Kind::Computer)
      levels.push_back(players[seat].level);
  }
  if (levels.empty()) return std::nullopt;
  std::ranges::sort(levels);
  return levels[(levels.size() - 1) / 2];
}

std::string readName(std::string_view text) {
  std::string name(trimmed(withoutControls(text)));
  if (characterCount(name) > kLongestName) {
    cannotRead("the name {name} is longer than the limit of {limit} characters", inQuotes(name),
               kLongestName);
  }
  return name;
}

Player readPlayer(std::string_view text) {
  const std::string kind = kindOfPlayer(text);
  const std::optional<std::string_view> afterColon = partedAt(text, ':').after;
  const std::string_view detail = trimmed(afterColon.value_or(""));
  if (kind == "human") return Player::human(readName(detail));
  if (kind == "friend") return Player::friendNamed(readName(detail));
  if (kind == "computer" && foldedWord(detail) == "auto") return Player::automaticComputer();
  if (kind == "computer") return Player::computer(afterColon ? readLevel(detail) : kUsualLevel);
  if (kind == "engine" && !detail.empty()) return {Player::Kind::Engine, std::string(detail)};
  cannotRead(
      "{text} is not a player; write human, human:NAME, friend, friend:NAME, computer, computer:LEVEL, "
      "computer:auto or engine:COMMAND",
      inQuotes(text));
}

Player readRecordedPlayer(std::string_view text) {
  const std::string kind = kindOfPlayer(text);
  if (kind == "engine") return Player::computer();
  return kind == "human" || kind == "computer" ? readPlayer(text) : Player::human(readName(text));
}

}  // namespace sternhalma::inline game
