#pragma once
// Explains a move in terms such as chains, ladders and stragglers: why it is worse than another, or why it is
// good.

#include "base/text/language.h"
#include "coach/teach/exercise.h"
#include "computer/engine/analysis.h"
#include "game/notation/result_text.h"

namespace sternhalma::coach {

/// Whether a move cost so little that it is as good as the best.
constexpr bool isNegligible(const Rules& rules, int cost) { return cost < computer::leastMistake(rules) / 3; }

/// A kind of mistake that a player may make again and again, and what helps against it.
struct Habit {
  Phrase name;              ///< Such as "drifting to the side".
  std::string_view lesson;  ///< The `name` of a lesson.
  Aim puzzles;
};

/// Why the played move is worse than the better move, such as a missed chain or a piece left behind.
struct Reason {
  enum class Kind : std::uint8_t {
    FinishMissed,
    HoleClosed,
    GoalOrder,
    GoalCrowded,
    GoalTidied,
    Retreat,
    Sideways,
    Side,
    Stranded,
    Runner,
    Straggler,
    Stragglers,
    LastPieceWaits,
    HopMissed,
    ChainMissed,
    ChainCutShort,
    ChainOverrun,
    LadderBroken,
    LadderNotBuilt,
    LadderNotBegun,
    LadderGiven,
    LadderLeft,
    PartnerLadderLost,
    CaptureMissed,
    CaptureGiven,
  };

  Kind kind;
  int amount = 0;       ///< The steps, pieces or moves that are at stake.
  int otherAmount = 0;  ///< What `amount` is compared with.
  Bitboard holes;       ///< The pieces or holes that the reason is about, for the board to mark.
  Move followUp;        ///< The later chain or capture that makes the difference.
  int rival = 0;        ///< The other player who plays `followUp`.
  Move better, played;
  /// The habits of the other reasons that also hold for the move. Only a mistake has any.
  std::vector<const Habit*> otherHabits;
};

/// Compares the better line and the played line of `analysis`, which was made at the position of `game`.
/// Returns nothing if the cost is negligible, or if the lines have no clear difference.
std::optional<Reason> reasonFor(const Game& game, const computer::MoveAnalysis& analysis);

/// Returns the reason's short name for scripts, such as "straggler". A name never changes.
std::string_view codeOf(const Reason& reason);
/// Returns a sentence such as "It misses a longer chain.", which does not reveal the better move.
std::string describeBriefly(const Reason& reason, const Names& names);
/// Returns a sentence or two that name the moves and the holes.
std::string describeFully(const Reason& reason, const Names& names);

const Habit& habitOf(const Reason& reason);

/// Adds up the costs of one player's mistakes, habit by habit.
class HabitTally {
 public:
  struct Entry {
    const Habit* habit;
    int mistakes = 0, cost = 0;
    int shares = 0;  ///< The shares of blame that the habit got for those mistakes.
    int weight = 0;  ///< The cost of each mistake times its shares, summed.
  };

  void add(const Reason& reason, int cost);
  /// Returns the habit that has cost most. A kind of mistake that was made only once is no habit.
  std::optional<Entry> costliest() const;

 private:
  /// The habit of a mistake's main reason gets this many shares of the blame. Each other habit gets one.
  static constexpr int kMainShares = 3;

  std::vector<Entry> entries_;
};

/// Writes a move for a sentence. A chain that is wider than `width` becomes, for example, "e3..i7 (8 hops)".
std::string moveInSentence(const Move& move, int width = 24);

/// Says in a few words what a legal move achieves, such as "m11-l12 prepares a chain."
std::string purposeOf(const Game& game, const Move& move);

}  // namespace sternhalma::coach
