#include "teach/puzzle_maker.h"

#include <fmt/core.h>

#include <algorithm>

#include "computer/random.h"
#include "rules/legal_moves.h"
#include "teach/exercise_json.h"
#include "teach/puzzles.h"
#include "text/words.h"

namespace sternhalma {
namespace {

struct LengthRange {
  int least, most;

  bool has(int length) const { return length >= least && length <= most; }
};

/// What makes a puzzle of one grade.
struct Recipe {
  int players;  ///< More of them crowd the board.
  LengthRange hops;
  int detours;  ///< The hops of the chain that gain nothing, at least.
  int movesToFinish;
  int quietMoves;  ///< The moves of the finish that bring no piece into the goal.
  LengthRange captures;
};

constexpr std::array<Recipe, kGrades.size()> kRecipes{{
    {2, {3, 3}, 0, 2, 1, {3, 4}},
    {2, {4, 5}, 1, 3, 1, {5, 6}},
    {4, {6, 7}, 2, 4, 1, {7, 9}},
    {6, {8, 20}, 3, 4, 2, {10, 20}},
}};

int gainOf(const Game& game, const Move& move) {
  if (move.isPass()) return 0;
  const auto colour = game.position().colourAt(move.from());
  return colour ? stepsToGo(*colour, move.from()) - stepsToGo(*colour, move.to()) : move.length();
}

/// Best first, and in an order that does not depend on the move generator's.
std::vector<Move> movesByGain(const Game& game) {
  std::vector<Move> moves = legalMoves(game.rules(), game.seats(), game.position());
  std::sort(moves.begin(), moves.end(), [&](const Move& a, const Move& b) {
    if (gainOf(game, a) != gainOf(game, b)) return gainOf(game, a) > gainOf(game, b);
    return std::lexicographical_compare(a.route.begin(), a.route.end(), b.route.begin(), b.route.end());
  });
  return moves;
}

int detoursOf(const Move& move) {
  int detours = 0;
  for (int hop = 0; hop < move.length(); ++hop) {
    detours +=
        stepsToGo(Colour::Green, move.route[hop + 1]) >= stepsToGo(Colour::Green, move.route[hop]) ? 1 : 0;
  }
  return detours;
}

class PuzzleMaker {
 public:
  PuzzleMaker(const Recipe& recipe, std::uint64_t seed) : recipe_(recipe), random_(seed) {}

  /// From a careless game, at a turn of green's when one chain is both the longest and gains the most.
  std::optional<Exercise> chain() {
    Game game({Rules(), *Seats::standard(recipe_.players, 1)});
    for (int plies = (8 + random_.below(16)) * recipe_.players; plies > 0; --plies) {
      const std::vector<Move> moves = movesByGain(game);
      game.play(moves[random_.below(std::min<int>(moves.size(), 12))]);
    }
    const std::vector<Move> moves = movesByGain(game);
    const Move& best = moves.at(0);
    const auto isLonger = [&](const Move& other) { return other.length() > best.length(); };
    if (!recipe_.hops.has(best.length()) || detoursOf(best) < recipe_.detours || gainOf(game, best) < 6 ||
        gainOf(game, moves.at(1)) == gainOf(game, best) ||
        std::any_of(moves.begin(), moves.end(), isLonger)) {
      return std::nullopt;
    }
    return Exercise{{game.rules(), game.seats(), game.position()}, Aim::Gain, 1, gainOf(game, best)};
  }

  /// Played backwards from the full goal, since every move of a race can be made the other way too.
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
    const bool isNew = std::find(finishes_.begin(), finishes_.end(), setup.start) == finishes_.end();
    if (!isNew || outside + recipe_.quietMoves != exercise.moves ||
        !solutionOf(harderThan(exercise)).empty()) {
      return std::nullopt;
    }
    finishes_.push_back(setup.start);
    return exercise;
  }

  /// After single hops at random, when at most two moves take the most. Easy ones have fewer pieces.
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

 private:
  const Recipe& recipe_;
  SplitMix random_;
  std::vector<Position> finishes_;
};

}  // namespace

std::string makePuzzles(std::uint64_t seed, int each) {
  SplitMix seeds(seed);
  std::vector<std::string> grades;
  for (std::size_t grade = 0; grade < kGrades.size(); ++grade) {
    PuzzleMaker maker(kRecipes[grade], seeds.next());
    std::vector<std::string> lines;
    for (int count = 0; count < each; ++count) {
      for (const auto kind : {&PuzzleMaker::chain, &PuzzleMaker::finish, &PuzzleMaker::capture}) {
        std::optional<Exercise> made;
        while (!made) made = (maker.*kind)();
        lines.push_back(toJson(*made).dump());
      }
    }
    grades.push_back(fmt::format("\"{}\": [\n{}\n]", kGrades[grade], joined(lines, ",\n")));
  }
  return fmt::format("{{\n{}\n}}\n", joined(grades, ",\n"));
}

}  // namespace sternhalma
