#include "notation/score_sheet.h"

#include <algorithm>

#include "rules/handicap.h"

namespace sternhalma {
namespace {

std::optional<int> pointsOf(const Game& game, int seat) {
  if (game.resigned()) return std::nullopt;
  if (game.rules().isCapture()) return game.position().captures[seat];
  return game.standing().hasFinished(seat) ? 0 : -game.distance(seat);
}

}  // namespace

ScoreSheet scoreSheetOf(const Game& game, const std::vector<Player>& began,
                        const std::vector<Player>& ended) {
  const Handicap handicap = handicapOf(game.setup()).value_or(Handicap(began.size()));
  const std::vector<int> places = game.places();
  ScoreSheet sheet{game.rules(), std::max(1, game.seats().sets())};
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    ScoreSheet::Line& line = sheet.lines.emplace_back();
    line = {.handicap = handicap[seat], .place = places[seat], .points = pointsOf(game, seat)};
    const Player& player = began[seat];
    if (player.kind != ended[seat].kind) continue;
    // Turning a computer up for its last move does not make a win worth more.
    if (player.kind == Player::Kind::Computer) line.level = std::min(player.level, ended[seat].level);
    // Two people with one name, or with none, cannot be told apart.
    if (player.isHuman() && player == ended[seat] && std::count(began.begin(), began.end(), player) == 1)
      line.person = player.name;
  }
  return sheet;
}

}  // namespace sternhalma
