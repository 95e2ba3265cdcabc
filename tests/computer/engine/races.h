#pragma once
// Races for the computer's tests.

#include "bench/opponents.h"
#include "computer/engine/computer.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/parts.h"

namespace sternhalma {

struct RaceKind {
  std::string_view rules, seats;
};

/// Every rule key, and every kind of seating.
inline constexpr RaceKind kRaceKinds[]{
    {"classic", "G"},
    {"classic", "G,O"},
    {"classic", "B,Y"},
    {"classic", "G,R"},
    {"classic", "GR"},
    {"classic", "GR,OP"},
    {"classic", "GO,RP"},
    {"classic", "GBP,ROY"},
    {"classic", "G,B,P"},
    {"classic", "GR,BO,PY"},
    {"classic", "G,R,O,P"},
    {"classic", "G,R,B,O,P"},
    {"classic,finish=places", "G,R,B,O,P,Y"},
    {"classic,corners=pass", "G,R,O,P"},
    {"classic,leave=no", "G,O"},
    {"classic,leave=never,goal=filled,finish=round", "O,G"},
    {"hop-across,leave=never", "G,R,O,P"},
    {"classic,pieces=15", "G,B,P"},
    {"classic,goal=filled", "G,O"},
    {"classic,goal=filled", "GR,BO,PY"},
    {"classic,pieces=15", "G"},
    {"classic,pieces=15,leave=no", "R,P"},
    {"classic,stall=0", "G,O"},
    {"classic,stall=3", "G,O"},
    {"hop-across", "G"},
    {"hop-across", "G,O"},
    {"hop-across,pieces=15", "G,O"},
    {"hop-across,corners=closed", "GR,BO,PY"},
    {"hop-across", "G,R,B,O,P,Y"},
    {"xt", "G,O"},
    {"xt", "G,B,P"},
    {"xt", "G,R,B,O,P,Y"},
    {"classic,teams=yes", "G,R,O,P"},
    {"classic,teams=yes", "G,R,B,O,P,Y"},
    {"hop-across,goal=filled,teams=yes", "G,O,B,Y"},
};

using RaceChooser = std::function<Move(const Game&)>;

/// A computer that thinks for at most so many nodes.
inline RaceChooser computerAt(Level level, std::uint64_t seed = 1, std::uint64_t nodes = 100) {
  auto computer = std::make_shared<Computer>(ComputerOptions{.level = level, .hashMiB = 1, .seed = seed});
  return [computer, nodes](const Game& game) { return computer->choose(game, {.nodes = nodes}); };
}

/// Races with every piece but those on some holes, which never move.
inline RaceChooser parkedOn(Bitboard parked) {
  return [parked](const Game& game) { return greediestMove(game, 1, parked); };
}

/// Plays to the end, or to so many moves. With fewer players than seats, they go round again.
inline Game raceOn(Game game, const std::vector<RaceChooser>& players, int plies = 2000) {
  while (!game.isOver() && game.plies() < plies) {
    const Move move = players[game.player() % players.size()](game);
    if (game.play(move) || game.history().back().move != move) FAIL("not legal hop by hop: " << toText(move));
  }
  return game;
}

inline Game middleGame(const RaceKind& kind, int rounds = 10) {
  const Game start(setupOf(kind.rules, kind.seats));
  return raceOn(start, {computerAt(3)}, rounds * start.seats().count());
}

}  // namespace sternhalma
