#pragma once
// Explains why one move is better than another, in terms such as chains, ladders and stragglers.

#include "computer/engine/analysis.h"
#include "game/notation/result_text.h"

namespace sternhalma::coach {

/// Whether a move cost so little that it is as good as the best.
constexpr bool isNegligible(const Rules& rules, int cost) { return cost < computer::leastMistake(rules) / 3; }

/// Why the played move is worse than the better move, such as a missed chain or a piece left behind.
struct Reason {
  enum class Kind : std::uint8_t {
    FinishMissed,
    HoleClosed,
    ChainMissed,
    LadderGiven,
    LadderLeft,
    Retreat,
    Straggler,
    TwoStragglers,
    LadderNotBuilt,
    PartnerLadderLost,
    CaptureMissed,
    CaptureGiven,
  };

  Kind kind;
  int amount = 0;       ///< The steps, pieces or moves that are at stake.
  int otherAmount = 0;  ///< What `amount` is compared with.
  Move followUp;        ///< The later chain or capture that makes the difference.
  int rival = 0;        ///< The other player who plays `followUp`.
  Hole hole;            ///< The goal hole that is closed off, or the straggler's hole.
  Move better, played;
};

/// Compares the better line and the played line of `analysis`, which was made at the position of `game`.
/// Returns nothing if the cost is negligible, or if the lines have no clear difference.
std::optional<Reason> reasonFor(const Game& game, const computer::MoveAnalysis& analysis);

/// Returns the reason's short name for scripts, such as "straggler". A name never changes.
std::string_view codeOf(const Reason& reason);
/// Returns a clause such as "it misses a longer chain", which does not reveal the better move.
std::string describeBriefly(const Reason& reason, const Names& names);
/// Returns a sentence or two that name the moves and the holes.
std::string describeFully(const Reason& reason, const Names& names);

}  // namespace sternhalma::coach
