#pragma once
// What a review finds out about a game: the cost of each move, the mistakes, and the winning chances.

#include <algorithm>
#include <array>

#include "coach/teach/reasons.h"
#include "game/notation/record.h"
#include "game/rules/move_tree.h"

namespace sternhalma::coach {

/// The phases of a game. In a race, a player is in the `Opening` while at least half of their pieces are at
/// home, and in the `Packing` once half are in the goal. In the capture game, the next phase begins each time
/// a third of the pieces have been taken.
enum class Phase : std::uint8_t { Opening, Middle, Packing };
inline constexpr int kPhaseCount = 3;

/// Returns the phase of the player to move.
Phase phaseOf(const Game& game);

/// The mover's winning chances after the best move and after the played one. They differ only for a mistake,
/// since a smaller cost is within the error of the analysis.
struct MoveChances {
  double best = 0, played = 0;
};

/// The engine's analysis of one position of a game.
struct PositionFinding {
  int position;
  Phase phase;
  std::vector<double> chances;                     ///< Each seat's winning chances before the move.
  std::optional<computer::MoveAnalysis> analysis;  ///< The analysis of the move that was made there, if any.
  std::optional<Reason> reason;
  MoveChances moveChances;
};

/// Analyses one position of a game. If `stop` becomes true, returns at once with a meaningless result.
PositionFinding examinePosition(const Record& record, int position, const std::atomic<bool>* stop = nullptr);

/// A position in which a person went wrong.
struct OwnMistake {
  Setup setup;
  Move played;
  Mistake verdict;

  /// Whether `move` is about as good as the best move in this position. `analysis` is the engine's analysis
  /// of `move`.
  bool isPutRightBy(const Move& move, const computer::MoveAnalysis& analysis) const;
  bool operator==(const OwnMistake&) const = default;
};

/// What is known so far about a game. Moves count from 0, and position N is the one in which move N was made.
class Findings {
 public:
  explicit Findings(Record record) : record_(std::move(record)), found_(plies() + 1) {}

  const Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  Names names() const { return playerNames(game().seats(), record_.players); }
  int plies() const { return game().plies(); }
  int moverOf(int ply) const { return game().history()[ply].player; }
  Game gameAt(int position) const;

  void add(PositionFinding finding);
  bool knows(int position) const { return found_[position].has_value(); }
  bool isComplete() const { return known_ == std::ssize(found_); }
  int percentKnown() const { return static_cast<int>(100LL * known_ / std::ssize(found_)); }

  /// Returns the analysis of move `ply`, or null if it is not ready. The last position has no move, and so
  /// always gives null.
  const computer::MoveAnalysis* analysisOf(int ply) const;
  /// Returns why move `ply` is worse than the best move. Returns null if the difference is slight, or if no
  /// reason is known.
  const Reason* reasonAt(int ply) const;
  int costOf(int ply) const { return analysisOf(ply) != nullptr ? analysisOf(ply)->cost : 0; }
  bool isMistake(int ply) const { return costOf(ply) >= computer::leastMistake(game().rules()); }
  /// Returns the winning chances of `seat`, or nothing if the position is not analysed yet.
  std::optional<double> chancesAt(int position, int seat) const;
  MoveChances chancesOfMove(int ply) const { return knows(ply) ? found_[ply]->moveChances : MoveChances(); }

  /// Lists the seats whose moves get comments. Computers that played against a person are left out, unless
  /// `showsEverybody` is set.
  std::vector<int> shownSeats() const;
  bool isShown(int ply) const { return std::ranges::count(shownSeats(), moverOf(ply)) > 0; }
  bool isShownMistake(int ply) const { return isMistake(ply) && isShown(ply); }
  bool showsEverybody = false;

  /// Returns the ply numbers of the moves that `seats` made, in ascending order.
  std::vector<int> movesOf(const std::vector<int>& seats) const;
  /// Whether move `ply` was made by the player whom the record names for its seat. A seat can change hands.
  bool isByNamedPlayer(int ply) const {
    return playerAt(record_, moverOf(ply), ply) == record_.players[moverOf(ply)];
  }
  /// Adds the known mistakes of the player of `seat` to a tally of habits.
  void addHabits(HabitTally& tally, int seat) const;
  /// Returns up to three mistakes of `seats` that lost most winning chances, the worst first. In a game for
  /// one, returns the costliest mistakes.
  std::vector<int> decisiveOf(const std::vector<int>& seats) const;
  /// Sums the costs of the moves of `seat` in each phase. A phase in which it made no move has no value.
  std::array<std::optional<int>, kPhaseCount> lossesOf(int seat) const;

  /// Returns the record with a comment on each known mistake of the `shownSeats`.
  Record annotated() const;
  /// Returns what `review --json` prints. Every move must be analysed.
  std::string asJson() const;
  /// Returns the mistake made at move `ply`, for the player to retry. The move must already be analysed, with
  /// a cost above 0.
  OwnMistake ownMistakeAt(int ply) const;

 private:
  Record record_;
  std::vector<std::optional<PositionFinding>> found_;
  int known_ = 0;
};

/// Lists the seats that people had, or all seats if only computers played.
std::vector<int> seatsToStudy(const std::vector<Player>& players);

}  // namespace sternhalma::coach
