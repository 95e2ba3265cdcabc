#include "notation/score_sheet.h"

#include <algorithm>

#include "rules/handicap.h"
#include "text/nicknames.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::optional<int> pointsOf(const Game& game, int seat) {
  if (game.conceder()) return std::nullopt;
  if (game.rules().isCapture()) return game.position().captures[seat];
  return game.standing().hasFinished(seat) ? 0 : -game.distance(seat);
}

}  // namespace

std::string personKey(std::string_view name) {
  // Every result is read at each start, so the usual name skips Unicode's tables.
  if (std::all_of(name.begin(), name.end(), [](unsigned char byte) { return byte < 0x80; }))
    return lowered(name);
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
  return line.person && lines.size() > 1 && std::count_if(lines.begin(), lines.end(), isNamesake) == 1;
}

ScoreSheet scoreSheetOf(const Game& game, const std::vector<Player>& began,
                        const std::vector<Player>& ended) {
  const Handicap handicap = handicapOf(game.setup()).value_or(Handicap(began.size()));
  const std::vector<int> places = game.places();
  ScoreSheet sheet{game.rules(), std::max(1, game.seats().sets())};
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    ScoreSheet::Line& line = sheet.lines.emplace_back();
    line = {.handicap = handicap[seat], .place = places[seat], .points = pointsOf(game, seat)};
    const Player &first = began[seat], &last = ended[seat];
    if (first.kind != last.kind || personKey(first.name) != personKey(last.name)) continue;
    // Turning a computer up for its last move does not make a win worth more.
    line.seat(last.level < first.level ? last : first);
  }
  return sheet;
}

}  // namespace sternhalma
