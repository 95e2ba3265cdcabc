#include "game/notation/score_sheet.h"

#include <algorithm>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "game/rules/position.h"

namespace sternhalma::inline game {
namespace {

std::optional<int> pointsOf(const Game& game, int seat) {
  if (game.conceder() || game.hasGivenUp(seat)) return std::nullopt;
  if (game.rules().isCapture()) return game.position().captures[seat];
  return game.standing().hasFinished(seat) ? 0 : -game.distance(seat);
}

/// Returns the player whom a seat's result counts for, or nobody if two different players held the seat.
std::optional<Player> soleHolder(const Record& record, int seat, Player holder) {
  std::vector<Player> others{firstPlayers(record)[seat]};
  for (const Handover& handover : record.handovers) {
    if (handover.seat != seat) continue;
    if (handover.gaveUp) break;
    others.push_back(handover.to);
  }
  for (const Player& other : others) {
    if (other.kind != holder.kind || personKey(other.name) != personKey(holder.name)) return std::nullopt;
    // Use the lowest level that the seat's computer had. Otherwise raising the level for the last few moves
    // would make a win worth more.
    holder.level = std::min(holder.level, other.level);
  }
  return holder;
}

}  // namespace

std::string personKey(std::string_view name) {
  // ASCII names skip the slower Unicode tables, because this runs for every stored result at start-up.
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; })) return lowered(name);
  const std::string key = nicknameKey(name);
  return key.empty() ? std::string(name) : key;
}

void ScoreSheet::Line::seat(const Player& player) {
  if (player.kind == Player::Kind::Computer) level = player.level;
  if (player.isHuman()) person = player.name;
}

bool ScoreSheet::countsFor(const Line& line) const {
  const auto isNamesake = [&](const Line& other) {
    return other.person && personKey(*other.person) == personKey(*line.person);
  };
  return line.person && lines.size() > 1 && std::ranges::count_if(lines, isNamesake) == 1;
}

ScoreSheet scoreSheetOf(const Record& record, const std::vector<Player>& began) {
  const Game& game = record.game;
  const Handicap handicap = handicapOf(game.setup()).value_or(Handicap(record.players.size()));
  const std::vector<int> places = game.places();
  ScoreSheet sheet{game.rules(), std::max(1, game.seats().sets())};
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    ScoreSheet::Line& line = sheet.lines.emplace_back();
    line = {.handicap = handicap[seat], .place = places[seat], .points = pointsOf(game, seat)};
    if (const std::optional<Player> holder = soleHolder(record, seat, began[seat])) line.seat(*holder);
  }
  for (const int seat : seatsInTag(record, kHelpedTag)) sheet.lines[seat].isHelped = true;
  return sheet;
}

}  // namespace sternhalma::inline game
