#pragma once
// Winning chances, from each player's lead, the play that is left and the players' levels.

#include <array>

#include "game/notation/player.h"
#include "game/rules/game.h"

namespace sternhalma::coach {

/// The levels, in tenths, whose waste is a constant of the model. Other levels are interpolated.
inline constexpr std::array kFittedLevels{1, 5, 10, 20, 30, 40, 50, 60};

/// The constants for one kind of game. `make chances` fits them to games between the computer's levels.
struct ChanceModel {
  /// How much each of `kFittedLevels` loses against level 5, for each move that is left.
  std::array<double, kFittedLevels.size()> waste;
  /// The variance of a player's result has a fixed part, and a part for each move that is left.
  double fixedVariance, variancePerMove;
  /// A player who wastes more varies more: by this factor at first, and less so as `damping` takes effect.
  double variancePerWaste, damping;
};

/// The kinds of game that have a model of their own. A duel is a race that suits the duel networks.
enum class ChanceKind : std::uint8_t { Duel, Race, LongHopDuel, LongHopRace, Capture };

/// What the winning chances in one position depend on.
struct Prospects {
  struct Seat {
    /// The moves until the seat's team finishes with the best play, or the seat's captures negated.
    double result;
    double
        left;  ///< The moves that the team has yet to make, or the seat's share of the pieces on the board.
    Level level;
    int team;
    bool isPerson = false;
  };

  ChanceKind kind;
  std::vector<Seat> seats;
  std::vector<double> settled;  ///< Each seat's share of the win, if the winner is known. Otherwise empty.
  int sets = 1;  ///< The colours that each player has. More colours make each move less predictable.

  /// Returns the prospects if the team of `seat` were `hundredths` of a move or a piece better off.
  Prospects improvedFor(int seat, int hundredths) const;
};

/// Weighs up a position with a short search. A person is assumed to be a match for the computers in the game.
Prospects prospectsOf(const Game& game, const std::vector<Player>& players);

/// Returns each seat's chance to come first, from 0 to 1. Partners have the same chance, and a shared first
/// place counts as a share of a win. Every machine gives the same numbers.
std::vector<double> chancesOf(const Prospects& prospects);
std::vector<double> chancesOf(const Prospects& prospects, const ChanceModel& model);

}  // namespace sternhalma::coach
