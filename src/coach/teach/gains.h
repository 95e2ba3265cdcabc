#pragma once
// Measures moves and holes. A move's gain is the steps that it advances, or the pieces that it takes.

#include "game/rules/game.h"
#include "game/rules/moves.h"

namespace sternhalma::coach {

int gainOf(const Position& position, const Move& move);
int gainOf(const Position& position, RaceMove move);
/// Lists the legal moves, the largest gain first. Ties are sorted by route, not by the generator's order.
std::vector<Move> movesByGain(const Game& game);
/// Lists the race moves at `setup.start`, the largest gain first. It finds only each move's start and end,
/// and so is far quicker than `movesByGain`.
std::vector<RaceMove> endsByGain(const Setup& setup);
/// Returns the largest gain that the player to move can make in one move of a race.
int mostGainIn(const Setup& setup, const Position& position);
/// Returns a game from `setup` in which the turn has passed to the next player. Use it to find their threats.
Game withTurnPassed(const Setup& setup);

/// Lists the holes on a race move's route that are no nearer to the goal than the previous hole.
std::vector<Hole> detoursOf(Colour colour, const Move& move);
/// Counts how often a chain changes its direction.
int bendsOf(const Move& move);
/// Returns the holes that a move hops over. A step has none.
Bitboard rungsOf(const Move& move);
/// Whether any hop of a move, or its step, ends on `hole`.
bool landsOn(const Move& move, Hole hole);

/// How one move prepares a later one.
enum class Preparation { LinesUp, GivesRung, ClearsHole, None };
Preparation preparationOf(const Move& early, const Move& late);

/// Counts the columns between a hole and the straight line from a colour's home to its goal.
int columnsOffCentre(Colour colour, Hole hole);
/// The middle of the board is as wide as the goal: it reaches this many columns to each side.
inline constexpr int kMiddleReach = 3;
/// Returns those of a colour's `pieces` that have furthest to go.
Bitboard rearmostOf(Bitboard pieces, Colour colour);

}  // namespace sternhalma::coach
