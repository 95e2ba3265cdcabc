#include "play/board/panel.h"

#include <fmt/core.h>

#include <algorithm>

#include "notation/result_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

PlayerRow playerRow(const Game& game, const Names& names, int seat) {
  PlayerRow row{.colours = game.seats().coloursOf(seat),
                .name = names[seat],
                .toMove = !game.isOver() && seat == game.player()};
  if (game.rules().isCapture()) {
    row.label = std::to_string(seat + 1);
    row.figures = std::to_string(game.position().captures[seat]);
    return row;
  }
  row.figures = game.standing().hasFinished(seat) ? "done" : std::to_string(game.distance(seat));
  // At the end, the places need the room.
  if (!game.isOver()) {
    row.figures = fmt::format("{} {:>4}", piecesArrived(game.rules(), game.seats(), game.position(), seat),
                              row.figures);
  }
  return row;
}

}  // namespace

void fillPanel(BoardView& board, const Game& game, const Names& names) {
  board.figuresHeading = game.rules().isCapture() ? "captured" : game.isOver() ? "left" : "home left";
  if (game.isOver()) {
    const std::vector<int> places = game.places();
    for (const int seat : seatsByPlace(game)) {
      board.players.push_back(playerRow(game, names, seat));
      board.players.back().label = ordinal(places[seat]);
    }
  } else {
    for (int seat = 0; seat < game.seats().count(); ++seat)
      board.players.push_back(playerRow(game, names, seat));
  }

  constexpr int kMostShown = 100;
  const auto& history = game.history();
  for (int index = std::max(0, game.plies() - kMostShown); index < game.plies(); ++index) {
    const Game::Ply& ply = history[index];
    const bool beginsRound = index == 0 || history[index - 1].round != ply.round;
    board.moves.push_back(
        {beginsRound ? ply.round : 0, game.seats().coloursOf(ply.player), ply.player, ply.move});
  }
}

}  // namespace sternhalma
