
#include "coach/teach/puzzle_maker.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "base/text/words.h"
#include "coach/teach/gains.h"
#include "coach/teach/puzzles.h"
#include "computer/engine/analysis.h"
#include "computer/engine/random.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "game/notation/rules_text.h"

namespace sternhalma::coach {
namespace {

struct LengthRange {
  int least, most;

  bool has(int length) const { return length >= least && length <= most; }
};

/// In a ladder or block puzzle, the chain must gain at least `kLongChain` steps. Building the ladder must add
/// at least `kClearGain` steps to the player's best move. A block must take that many from the rival's.
constexpr int kLongChain = 6, kClearGain = 4;

/// Returns the largest gain that `seat` can make in one move, after `move` has been played.
int mostGainAfter(const Setup& setup, RaceMove move, int seat) {
  Position after = setup.start;
  after.carry(move.from, move.to);
  after.player = seat;
  return mostGainIn(setup, after);
}

/// Returns the highest score, and the moves that have it.
template <typename Score>
std::pair<int, std::vector<RaceMove>> bestBy(const std::vector<RaceMove>& moves, const Score& scoreOf) {
  std::pair<int, std::vector<RaceMove>> best{INT_MIN, {}};
  for (const RaceMove move : moves) {
    const int score = scoreOf(move);
    if (score > best.first) best = {score, {}};
    if (score == best.first) best.second.push_back(move);
  }
  return best;
}

/// Tries to make a two-move puzzle: the first move fills a hole, and the second is a long chain over that
/// hole. The first move must not be the one that gains most. Every pair of moves with the best total gain
/// must begin by filling that hole.
std::optional<Exercise> ladderToBuild(const Setup& table, LengthRange hops) {
  const Setup setup{table.rules, *Seats::standard(1, 1), table.start};
  const std::vector<RaceMove> moves = endsByGain(setup);
  const auto [most, builders] = bestBy(moves, [&](RaceMove move) { return mostGainAfter(setup, move, 0); });
  const RaceMove builder = builders.front();
  const int atOnce = gainOf(setup.start, moves.front());
  if (most < std::max(atOnce + kClearGain, kLongChain) || gainOf(setup.start, builder) < 0 ||
      gainOf(setup.start, builder) == atOnce)
    return std::nullopt;
  const auto fillRung = [builder](const std::vector<RaceMove>& some) {
    return std::ranges::all_of(some, [builder](RaceMove move) { return move.to == builder.to; });
  };
  const auto together = [&](RaceMove move) {
    return gainOf(setup.start, move) + mostGainAfter(setup, move, 0);
  };
  if (!fillRung(builders) || !fillRung(bestBy(moves, together).second)) return std::nullopt;

  Game game(setup);
  game.play({{builder.from, builder.to}});
  const Move chain = movesByGain(game).front();
  if (!hops.has(chain.length()) || !rungsOf(chain).has(builder.to)) return std::nullopt;
  return Exercise{setup, Aim::Ladder, 2, most};
}

/// Tries to make a puzzle about blocking the next player's long chain. At most two moves may tie as the best
/// block. At least one of the best blocks must not go backwards, and none may be the move that gains most.
std::optional<Exercise> ladderToBlock(const Setup& setup, LengthRange hops) {
  const Game theirs = withTurnPassed(setup);
  const int threat = mostGainIn(setup, theirs.position());
  if (threat < kLongChain || !hops.has(movesByGain(theirs).front().length())) return std::nullopt;
  const std::vector<RaceMove> moves = endsByGain(setup);
  const auto [score, blocks] =
      bestBy(moves, [&](RaceMove move) { return -mostGainAfter(setup, move, theirs.player()); });
  const int left = -score, gain = gainOf(setup.start, blocks.front());
  if (threat - left < kClearGain || blocks.size() > 2 || gain < 0 ||
      gain == gainOf(setup.start, moves.front()))
    return std::nullopt;
  return Exercise{setup, Aim::Block, 1, left};
}

/// Tries to make a puzzle whose aim is `Middle` or `Rear`. One chain must be the best that the aim allows,
/// and a move that the aim forbids must gain more. For `Middle`, that move must be the same chain, taken
/// further.
std::optional<Exercise> chainWithin(Aim aim, const Setup& setup, LengthRange hops) {
  constexpr int kLeastGain = 4;
  Exercise exercise{setup, aim};
  std::vector<RaceMove> moves = endsByGain(setup);
  const RaceMove longest = moves.front();
  std::erase_if(moves, [&](RaceMove move) { return !exercise.allows(move); });
  if (moves.size() < 2) return std::nullopt;
  exercise.amount = gainOf(setup.start, moves[0]);
  if (exercise.amount < kLeastGain || exercise.amount == gainOf(setup.start, moves[1]) ||
      exercise.amount == gainOf(setup.start, longest))
    return std::nullopt;
  const Game game(setup);
  Move answer{{moves[0].from, moves[0].to}}, temptation{{longest.from, longest.to}};
  game.check(answer);
  game.check(temptation);
  const bool fits =
      aim == Aim::Rear || (temptation.from() == answer.from() && landsOn(temptation, answer.to()));
  return fits && hops.has(answer.length() + 1) ? std::optional(exercise) : std::nullopt;
}

/// The parameters for generating the puzzles of one grade.
struct Recipe {
  int players;  ///< More players crowd the board.
  LengthRange hops;
  int detours;  ///< A chain puzzle's answer needs at least this many hops that get no nearer the goal.
  int movesToFinish;
  int quietMoves;  ///< How many moves of a finish puzzle bring no piece into the goal.
  LengthRange captures;
  LengthRange rungs;  ///< The number of hops in the chain of a ladder or block puzzle.
};

constexpr std::array<Recipe, kGrades.size()> kRecipes{{
    {2, {3, 3}, 0, 2, 1, {3, 4}, {3, 3}},
    {2, {4, 5}, 1, 3, 1, {5, 6}, {4, 4}},
    {4, {6, 7}, 2, 4, 1, {7, 9}, {5, 5}},
    {6, {8, 20}, 3, 4, 2, {10, 20}, {6, 20}},
}};

class PuzzleMaker {
 public:
  PuzzleMaker(const Recipe& recipe, std::uint64_t seed) : recipe_(recipe), random_(seed) {}

  /// Tries to make a chain puzzle from the last position of a semi-random game. One of green's moves must
  /// gain more steps than any other move, and have at least as many hops.
  std::optional<Exercise> chain() {
    Game game({Rules(), *Seats::standard(recipe_.players, 1)});
    for (int plies = (8 + random_.below(16)) * recipe_.players; plies > 0; --plies) {
      const std::vector<Move> moves = movesByGain(game);
      game.play(moves[random_.below(std::min<int>(moves.size(), 12))]);
    }
    const std::vector<Move> moves = movesByGain(game);
    const Move& best = moves.at(0);
    const auto isLonger = [&](const Move& other) { return other.length() > best.length(); };
    if (!recipe_.hops.has(best.length()) || std::ssize(detoursOf(Colour::Green, best)) < recipe_.detours ||
        gainOf(game.position(), best) < 6 ||
        gainOf(game.position(), moves.at(1)) == gainOf(game.position(), best) ||
        std::ranges::any_of(moves, isLonger)) {
      return std::nullopt;
    }
    return Exercise{
        {game.rules(), game.seats(), game.position()}, Aim::Gain, 1, gainOf(game.position(), best)};
  }

  /// Tries to make a finish puzzle by starting with all pieces in the goal and moving them backwards. This
  /// works because every move of a race can be reversed.
  std::optional<Exercise> finish() {
    Setup setup{Rules(), *Seats::standard(1, 1), {}};
    for (const Hole hole : setup.rules.goalOf(Colour::Green)) setup.start.put(hole, Colour::Green);
    for (int count = 0; count < recipe_.movesToFinish; ++count) {
      const std::vector<Move> moves = movesByGain(Game(setup));
      const Move& back = moves[moves.size() - 1 - random_.below(std::min<int>(moves.size(), 10))];
      setup.start.carry(back.from(), back.to());
    }
    const int outside = setup.rules.pieces - piecesArrived(setup.rules, setup.seats, setup.start, 0);
    const Exercise exercise{setup, Aim::Finish, recipe_.movesToFinish};
    const bool isNew = std::ranges::find(finishes_, setup.start) == finishes_.end();
    if (!isNew || outside + recipe_.quietMoves != exercise.moves ||
        !solutionOf(harderThan(exercise)).empty()) {
      return std::nullopt;
    }
    finishes_.push_back(setup.start);
    return exercise;
  }

  /// Removes pieces by random hops, and makes a puzzle if at most two moves tie for the largest capture.
  /// Easier puzzles have fewer pieces.
  std::optional<Exercise> capture() {
    Rules rules = Rules::of(Preset::Capture);
    rules.chain = false;
    Game game({rules, Seats::forCapture(1)});
    const int left = 6 + 3 * recipe_.captures.least + random_.below(8);
    while (game.position().occupied.count() > left && !game.isOver()) {
      const std::vector<Move> moves = movesByGain(game);
      game.play(moves[random_.below(static_cast<int>(moves.size()))]);
    }
    const Setup setup{Rules::of(Preset::Capture), game.seats(), {game.position().occupied}};
    const std::vector<Move> moves = movesByGain(Game(setup));
    if (moves.size() < 8 || !recipe_.captures.has(moves[0].length()) ||
        moves[2].length() == moves[0].length()) {
      return std::nullopt;
    }
    return Exercise{setup, Aim::Capture, 1, moves[0].length()};
  }

  std::optional<Exercise> ladder() { return moveOnAfter(ladderToBuild(nextTurn(), recipe_.rungs)); }
  std::optional<Exercise> block() { return moveOnAfter(ladderToBlock(nextTurn(), recipe_.rungs)); }

  std::optional<Exercise> middle() {
    return moveOnAfter(chainWithin(Aim::Middle, nextTurn(), recipe_.rungs));
  }
  std::optional<Exercise> rear() { return moveOnAfter(chainWithin(Aim::Rear, nextTurn(), recipe_.rungs)); }

 private:
  static constexpr int kFirstRound = 6, kLastRound = 24;

  /// Ends the current semi-random game if `made` holds a puzzle, because the game's next turn would give a
  /// very similar puzzle. Returns `made` unchanged.
  std::optional<Exercise> moveOnAfter(std::optional<Exercise> made) {
    if (made) round_ = kLastRound;
    return made;
  }

  /// Advances a semi-random game to green's next turn in the middle game, starting a new game when needed.
  /// Few positions make a puzzle, so for speed these games keep no routes and no history.
  const Setup& nextTurn() {
    if (round_ == kLastRound) {
      round_ = 0;
      walk_.start = Position::start(walk_.rules, walk_.seats);
    }
    do {
      for (int seat = 0; seat < recipe_.players; ++seat) {
        const std::vector<RaceMove> moves = endsByGain(walk_);
        const RaceMove move = moves.at(random_.below(std::min<int>(moves.size(), 12)));
        walk_.start.carry(move.from, move.to);
        walk_.start.player = (seat + 1) % recipe_.players;
      }
    } while (++round_ < kFirstRound);
    return walk_;
  }

  const Recipe& recipe_;
  computer::SplitMix random_;
  std::vector<Position> finishes_;
  Setup walk_{Rules(), *Seats::standard(recipe_.players, 1)};
  int round_ = 0;
};

using PuzzleKinds = std::vector<std::optional<Exercise> (PuzzleMaker::*)()>;

Bitboard mirrorImageOf(Bitboard holes) {
  Bitboard image;
  for (const Hole hole : holes) image.add(*Hole::at(hole.row(), kColumnCount + 1 - hole.column()));
  return image;
}

bool isSureByGreed(const Exercise& exercise, Game& game) {
  if (game.isOver() || game.plies() == exercise.moves) return exercise.isMetBy(game);
  const int most = mostGainIn(exercise.setup, game.position());
  for (const Move& move : movesByGain(game)) {
    if (gainOf(game.position(), move) < most) break;
    game.play(move);
    const bool isSure = isSureByGreed(exercise, game);
    game.undo();
    if (!isSure) return false;
  }
  return true;
}

nlohmann::ordered_json toJson(int number, const Exercise& exercise) {
  const Setup& setup = exercise.setup;
  nlohmann::ordered_json fields{{"number", number}, {"aim", kAimNames[static_cast<int>(exercise.aim)]}};
  if (exercise.moves > 1) fields["moves"] = exercise.moves;
  if (exercise.aim != Aim::Finish) fields["amount"] = exercise.amount;
  fields["rules"] = toText(setup.rules);
  if (exercise.aim != Aim::Ladder) {
    fields["position"] = toText(setup.start, setup.seats);
    return fields;
  }
  for (const Colour colour : kColours) {
    if (setup.start.pieces(colour).any())
      fields["pieces"][lettersOf({colour})] = toText(setup.start.pieces(colour));
  }
  return fields;
}

/// Returns the game in which to review a move of an exercise. It seats the other colours if they have all
/// their pieces. Otherwise their pieces are only obstacles.
Game gameToReview(const Game& game) {
  std::vector<Seats::Colours> seated;
  for (const Colour colour : kColours) {
    if (game.position().pieces(colour).count() == game.rules().pieces) seated.push_back({colour});
  }
  return seated.size() > 1 ? Game({game.rules(), Seats(seated), game.position()}) : game;
}

}  // namespace

int costOfSolutions(const Exercise& exercise) {
  int highest = 0;
  std::vector<Game> reached{Game(exercise.setup)};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Game game = reached[next];
    for (const Move& move : legalMoves(game.rules(), game.seats(), game.position())) {
      Game after = game;
      after.play(move);
      const bool isMet = exercise.isMetBy(after);
      if (!isMet && (!exercise.allows({move.from(), move.to()}) || solutionOf(exercise, after).empty()))
        continue;
      highest = std::max(highest, computer::analyseMove(gameToReview(game), move).cost);
      if (!isMet && std::ranges::count(reached, after.position(), &Game::position) == 0)
        reached.push_back(after);
    }
  }
  return highest;
}

bool isDull(const Exercise& exercise, const std::vector<Exercise>& earlier) {
  const Bitboard image = mirrorImageOf(exercise.setup.start.occupied);
  const auto isImage = [&](const Exercise& other) {
    return other.aim == exercise.aim && other.setup.start.occupied == image;
  };
  if (std::ranges::any_of(earlier, isImage)) return true;
  Game game(exercise.setup);
  if (exercise.aim == Aim::Finish) return isSureByGreed(exercise, game);
  if (exercise.aim != Aim::Gain && exercise.aim != Aim::Capture) return false;
  const std::vector<Move> moves = movesByGain(game);
  const auto isRival = [&](const Move& other) {
    return other.from() != moves.front().from() && other.length() >= 2;
  };
  return bendsOf(moves.front()) == 0 || std::ranges::none_of(moves, isRival);
}

std::string makePuzzles(std::uint64_t seed, int each, const std::function<bool(const Exercise&)>& keeps) {
  // Each series has its own seeds and is numbered after the previous series, so appending a series leaves the
  // existing puzzles and their numbers unchanged. Ladders and blocks have two series, since half are dropped.
  const std::vector<PuzzleKinds> series{{&PuzzleMaker::chain, &PuzzleMaker::finish, &PuzzleMaker::capture},
                                        {&PuzzleMaker::ladder, &PuzzleMaker::block},
                                        {&PuzzleMaker::middle, &PuzzleMaker::rear},
                                        {&PuzzleMaker::ladder, &PuzzleMaker::block}};
  computer::SplitMix seeds(seed);
  std::array<std::vector<Exercise>, kGrades.size()> made;
  for (const PuzzleKinds& kinds : series) {
    for (std::size_t grade = 0; grade < kGrades.size(); ++grade) {
      PuzzleMaker maker(kRecipes[grade], seeds.next());
      for (std::size_t count = 0; count < each * kinds.size();) {
        const auto exercise = (maker.*kinds[count % kinds.size()])();
        if (!exercise) continue;
        made[grade].push_back(*exercise);
        ++count;
      }
    }
  }
  std::vector<std::string> grades;
  std::vector<Exercise> earlier;
  for (std::size_t grade = 0; grade < kGrades.size(); ++grade) {
    std::vector<std::string> lines;
    for (int number = 1; const Exercise& exercise : made[grade]) {
      if (!isDull(exercise, earlier) && keeps(exercise)) lines.push_back(toJson(number, exercise).dump());
      earlier.push_back(exercise);
      ++number;
    }
    grades.push_back(fmt::format("\"{}\": [\n{}\n]", kGrades[grade], joined(lines, ",\n")));
  }
  return fmt::format("{{\n{}\n}}\n", joined(grades, ",\n"));
}

}  // namespace sternhalma::coach
