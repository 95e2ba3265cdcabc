#pragma once
// The state of a race during a search, with fast make and unmake.

#include <algorithm>
#include <functional>

#include "computer/engine/evaluation/network.h"
#include "computer/engine/random.h"
#include "game/rules/game.h"
#include "game/rules/race_board.h"

namespace sternhalma::computer {

/// A move inside a search. For a pass, `from` equals `to`.
struct Candidate {
  Hole from, to;
  Colour colour{};
  /// A search treats a root move as better by this much, but reports the move's score without the bonus.
  std::uint8_t bonus = 0;
  int score = 0;

  bool isPass() const { return from == to; }
  int gain() const { return stepsToGo(colour, from) - stepsToGo(colour, to); }
  bool sameMove(const Candidate& other) const { return from == other.from && to == other.to; }
};

using Candidates = std::vector<Candidate>;

/// A Candidate packed into four bytes, for the hash tables.
struct RatedMove {
  static constexpr int kLargestScore = 30'000;

  static RatedMove of(const Candidate& move) {
    return {move.from, move.to,
            static_cast<std::int16_t>(std::clamp(move.score, -kLargestScore, kLargestScore))};
  }

  Hole from, to;
  std::int16_t score;
};

/// Drops the moves that fail `test`. If all of them fail, drops none.
template <typename Test>
void preferMoves(Candidates& moves, Test test) {
  if (std::ranges::any_of(moves, test)) std::erase_if(moves, std::not_fn(test));
}

/// A race in which a search can make and unmake moves quickly. It ends by the same rules as a Game. It keeps
/// a pointer to the game's Setup, which must outlive it.
class Race {
 public:
  /// The state that `undo` must restore, apart from the pieces.
  struct UndoState {
    Standing standing;
    std::array<std::int16_t, kColourCount> idleTurns;  ///< Each player's moves since their last progress.
    int player;
  };

  /// The race is evaluated by the built-in networks, unless others are given.
  Race(const Game& game, CpuPath path, const Networks* networks = nullptr);

  const Rules& rules() const { return setup_->rules; }
  const Seats& seats() const { return setup_->seats; }
  const Position& position() const { return position_; }
  const Standing& standing() const { return standing_; }
  CpuPath cpuPath() const { return path_; }
  const Networks& networks() const { return *networks_; }
  int player() const { return position_.player; }
  int partnerOf(int seat) const { return seats().partnerOf(rules(), seat); }
  bool isOver() const { return standing_.ending() != Ending::None; }
  int distance(Colour colour) const { return distances_[indexOf(colour)]; }
  int distance(int seat) const {
    int total = 0;
    for (const Colour colour : seats().coloursOf(seat)) total += distance(colour);
    return total;
  }
  /// Whether a colour's pieces lie mostly to the right of its straight way to its goal.
  bool leansRight(Colour colour) const { return leans_[indexOf(colour)] > 0; }
  /// The Zobrist hash of the pieces and the player to move.
  std::uint64_t key() const { return piecesKey_ ^ kTurnKeys[player()]; }
  /// The key for a table of moves. The moves that a search considers also depend on `mustMakeProgress`.
  std::uint64_t tableKey() const { return mustMakeProgress() ? ~key() : key(); }
  /// The key that the position will have after a move, provided that nobody's turn is skipped.
  std::uint64_t keyAfter(const Candidate& move) const {
    return piecesKey_ ^ keyOfMove(move.colour, move.from, move.to) ^
           kTurnKeys[player() + 1 == seats().count() ? 0 : player() + 1];
  }
  /// Converts a RatedMove to a Candidate. The move must belong to the player whose turn it is.
  Candidate moveOf(RatedMove move) const {
    const Seats::Colours& colours = seats().coloursOf(player());
    const auto isOnIt = [&](Colour colour) { return position_.pieces(colour).has(move.from); };
    return {move.from, move.to, *std::find_if(colours.begin(), colours.end() - 1, isOnIt), 0, move.score};
  }
  /// Whether a seated colour has fewer pieces than its goal has holes.
  bool isShort(Colour colour) const { return position_.pieces(colour).count() < rules().pieces; }
  bool hasHandicap() const {
    return position_.occupied.count() < rules().pieces * seats().count() * seats().sets();
  }

  UndoState play(const Candidate& move);
  void undo(const Candidate& move, const UndoState& before);
  /// Moves a piece without changing the turn or checking whether the game has ended.
  void carry(Colour colour, Hole from, Hole to);
  /// Puts all the pieces of a colour on the given holes, without changing the turn or checking whether the
  /// game has ended.
  void rearrange(Colour colour, Bitboard pieces);

  void giveTurnTo(int seat) { position_.player = seat; }

  /// Lists the current player's moves that go at most `loss` steps backwards. There may be none.
  void listMoves(Candidates& moves, int loss);
  /// Lists the moves that a search considers. There is at least one, which may be a pass. Three filters apply
  /// in order, and a filter that would leave no move is skipped. (1) Drop backward moves. (2) If
  /// `mustMakeProgress`, drop moves that make no progress. (3) If pieces risk being trapped in their home,
  /// keep only the forward moves of those pieces.
  void listCandidates(Candidates& moves);

  /// Whether the player to move has gone so long without progress that they must make some.
  bool mustMakeProgress() const;
  /// Whether the current player would finish by playing `move`.
  bool finishesWith(const Candidate& move) const;
  /// Whether all the pieces of `seat` have passed all the pieces of the other players.
  bool hasPassed(int seat) const;

 private:
  static constexpr auto kPieceKeys = [] {
    std::array<std::array<std::uint64_t, kHoleCount>, kColourCount> keys{};
    SplitMix random(1);
    for (auto& ofColour : keys) std::ranges::generate(ofColour, [&] { return random.next(); });
    return keys;
  }();
  static constexpr auto kTurnKeys = [] {
    std::array<std::uint64_t, kColourCount> keys{};
    SplitMix random(2);
    std::ranges::generate(keys, [&] { return random.next(); });
    return keys;
  }();

  static std::uint64_t keyOfMove(Colour colour, Hole from, Hole to) {
    return kPieceKeys[indexOf(colour)][from.index()] ^ kPieceKeys[indexOf(colour)][to.index()];
  }

  void clearHomes(Candidates& moves) const;

  RaceBoard board_;
  const Setup* setup_;
  const Networks* networks_;
  Position position_;
  Standing standing_;
  std::array<int, kColourCount> distances_{}, leans_{};
  std::array<std::int16_t, kColourCount> idleTurns_{};
  std::uint64_t piecesKey_ = 0;
  CpuPath path_;
  RaceMoves listed_;
};

/// Returns a Move with only the first and last holes. `Game::play` accepts that, and fills in the hops.
Move endsOf(const Candidate& move);

}  // namespace sternhalma::computer
