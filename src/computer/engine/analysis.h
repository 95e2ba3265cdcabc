#pragma once
// Analysis for reviews and the analysis board. The work is bounded by nodes and not by time, so every machine
// gives the same answers.

#include <atomic>

#include "computer/engine/computer.h"
#include "game/rules/game.h"

namespace sternhalma::computer {

struct MoveAnalysis {
  Move best;     ///< The best move, with every hop listed. It is the played move if none was better.
  int cost = 0;  ///< The played move's loss, in hundredths of a move or of a captured piece.
  /// How the game might continue for two rounds after the best move, and after the played move. Both are
  /// empty if the played move cost nothing.
  std::vector<Move> betterLine, playedLine;
};

/// The least cost that counts as a mistake. Smaller costs are within the error of the analysis itself.
constexpr int leastMistake(const Rules& rules) { return rules.isCapture() ? 200 : 60; }

// Setting `stop` makes the functions below return at once, with a meaningless result.

/// Compares `played`, a legal move with every hop listed, with the best move. The game must not be over.
/// `effort` multiplies the node limit. At effort 1 the call takes a few hundredths of a second.
MoveAnalysis analyseMove(const Game& game, const Move& played, const std::atomic<bool>* stop = nullptr,
                         int effort = 1);

/// Returns the move that `analyseMove` would call the best, or an equally good move.
Move bestMoveIn(const Game& game, const std::atomic<bool>* stop = nullptr);

/// Returns a good reply to the game's last move from each other player in turn.
std::vector<Move> repliesIn(Game game, const std::atomic<bool>* stop = nullptr);

/// Returns how each player stands. In a race, that is the estimated number of moves that the player or their
/// team still needs, or 0 after finishing. In the capture game, it is the number of pieces captured. All
/// numbers are multiplied by 100. The game may be over. A race for two is searched with `nodes` nodes.
std::vector<int> outlookOf(const Game& game, std::uint64_t nodes = 2000);

inline constexpr int kMostLines = 32;

struct ProvedWin {
  int winner;  ///< The winner's seat.
  int moves;   ///< The winner needs at most this many moves, unless an opponent moves backwards.
};

struct ScoredLine {
  std::vector<Move> moves;  ///< Each move lists all its hops.
  int score = 0;            ///< The score is on the scale of SearchReport::score.
  /// The fewest moves in which the current player can finish, if the other pieces stand still. Set only when
  /// this line is proved to be a shortest finish.
  std::optional<int> provedFinish;
  /// Set if the race is proved to be won after the line's first move. The winner's moves are counted
  /// from before that move.
  std::optional<ProvedWin> proved;
};

/// Finds the best lines of a position. It keeps its hash tables between calls, so a second call with more
/// nodes repeats little work. Only one thread at a time may use it.
class LineFinder {
 public:
  LineFinder();
  ~LineFinder();

  /// Returns up to `count` lines that begin with different moves, the best first. A finished game has none.
  std::vector<ScoredLine> find(const Game& game, int count, std::uint64_t nodes,
                               const std::atomic<bool>* stop = nullptr);

 private:
  std::unique_ptr<RacePlayer> analyst_;
};

}  // namespace sternhalma::computer
