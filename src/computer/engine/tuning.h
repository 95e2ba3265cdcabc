#pragma once
// The search constants that tests/bench/tune.cpp tunes by playing games.

namespace sternhalma::computer {

/// In scores, kOneMove equals one move. Depths are in sixteenths of a ply.
struct AlphaBetaTuning {
  int depthStep;       ///< Each iteration of the search goes this much deeper.
  int leastReduction;  ///< The depth of every move but the first is reduced by this.
  int rankReduction;   ///< Extra reduction for every sixteen moves that are ranked above a move.
  int scoreReduction;  ///< Extra reduction for each kOneMove that a move rates below the best.
  int rootReduction;   ///< At the root and on the principal variation, this many sixteenths apply.
  int cutReduction;    ///< A position is reduced by this for each kOneMove that it rates above beta.
  int allReduction;    ///< The same for each kOneMove that it rates below alpha.
  int tableWeight;   ///< For those two, a stored bound counts this many sixteenths, and the rating the rest.
  int gapExtension;  ///< The best-rated move is extended by up to this, if it clearly leads the next.
  int futilityMargin;  ///< A move is pruned if it is rated this far below alpha.
  int futilityPerPly;  ///< The futility margin grows by this for each ply that is left.
};

struct Tuning {
  // Alpha-beta, for two players. The duel networks rate moves well enough for a narrow, deep search. Paces
  // do not know whose turn it is or who can block, so their search is broad.
  // clang-format off
  //                     step least rank score root  cut  all table  gap futility
  AlphaBetaTuning duel {   27,    4, 115,  130,  11, 130,  62,   11,   6,  48, 13};
  AlphaBetaTuning paces{   16,    0,  55,   55,   6,   0,   0,    0,   0, 110, 13};
  // clang-format on
  int sideMargin = 240;  ///< `addSideEffects` skips moves that are rated this far below the best.

  // MCTS, for three or more.
  int visitsPerExtra = 6;      ///< A node gets one more playout in a row for this many of its visits.
  int exploration = 570;       ///< The exploration constant for the player who is searching.
  int rivalExploration = 285;  ///< The exploration constant for every other player.
  int priorHalving = 66;       ///< A move that is rated this much lower gets half the prior.
  int leastSpread = 280;   ///< The estimated lead that wins six times in seven, at the very end of a race.
  int spreadPerMove = 34;  ///< Added to `leastSpread` for each move that the leader still needs.
  int trioPercent = 45;    ///< The trio's network gives this share of a utility. At 0 it is not used at all.
  int trioHalving = 35;    ///< Replaces `priorHalving` for that network's ratings.
};

inline constexpr Tuning kTuned;

}  // namespace sternhalma::computer
