
#include "coach/teach/exercise.h"

#include <algorithm>
#include <set>

#include "base/text/language.h"
#include "base/text/words.h"
#include "coach/teach/gains.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "game/rules/moves.h"

namespace sternhalma::coach {
namespace {

int gainOfMoveMade(const Position& after, Hole from, Hole to) { return -gainOf(after, RaceMove{to, from}); }

/// Tries every sequence of race moves, apart from those that plainly cannot finish in time.
class ExerciseSolver {
 public:
  ExerciseSolver(const Exercise& exercise, const Position& position)
      : exercise_(exercise), setup_(exercise.setup), position_(position) {}

  bool solve(int movesLeft) {
    if (movesLeft <= 0) return false;
    const Bitboard own = position_.piecesOf(setup_.seats, position_.player);
    if (movesLeft > 1 && !tried_.insert({own.low(), own.high(), movesLeft}).second) return false;
    for (const RaceMove move : raceMoves(setup_.rules, setup_.seats, position_)) {
      if (!exercise_.allows(move)) continue;
      position_.carry(move.from, move.to);
      const int needed = leastMovesNeeded(move);
      const bool solved = needed == 0 || (needed < movesLeft && solve(movesLeft - 1));
      position_.carry(move.to, move.from);
      if (!solved) continue;
      line_.insert(line_.begin(), {{move.from, move.to}});
      return true;
    }
    return false;
  }

  const std::vector<Move>& line() const { return line_; }

 private:
  int leastMovesNeeded(RaceMove last) const {
    const auto distanceIn = [this](const Position& position) {
      return distanceOf(setup_.seats, position, position_.player);
    };
    switch (exercise_.aim) {
      case Aim::Reach: return exercise_.targets.has(last.to) ? 0 : 1;
      case Aim::Ladder: return gainOfMoveMade(position_, last.from, last.to) >= exercise_.amount ? 0 : 1;
      case Aim::Block: {
        Position theirs = position_;
        theirs.player = (theirs.player + 1) % setup_.seats.count();
        return mostGainIn(setup_, theirs) <= exercise_.amount ? 0 : 1;
      }
      case Aim::Middle:
      case Aim::Rear:
      case Aim::Gain: return distanceIn(setup_.start) - distanceIn(position_) >= exercise_.amount ? 0 : 1;
      default:
        return position_.piecesOf(setup_.seats, position_.player).count() -
               piecesArrived(setup_.rules, setup_.seats, position_, position_.player);
    }
  }

  const Exercise& exercise_;
  const Setup& setup_;
  Position position_;
  std::set<std::tuple<std::uint64_t, std::uint64_t, int>> tried_;
  std::vector<Move> line_;
};

std::vector<Move> captureOfAtLeast(int amount, const Game& game) {
  std::vector<Move> found;
  forEachCapture(game.rules(), game.position().occupied, [&](const Move& move, Bitboard) {
    if (found.empty() && move.length() >= amount) found = {move};
  });
  return found;
}

}  // namespace

bool Exercise::allows(RaceMove move) const {
  constexpr Colour kOwn = Colour::Green;
  if (aim == Aim::Middle) return columnsOffCentre(kOwn, move.to) <= kMiddleReach;
  return (aim == Aim::Rear ? rearmostOf(setup.start.pieces(kOwn), kOwn) : movers).has(move.from);
}

int Exercise::achieved(const Game& game) const {
  const int seat = setup.start.player;
  if (aim == Aim::Capture) return game.position().captures[seat] - setup.start.captures[seat];
  if (aim == Aim::Block) return mostGainIn(setup, game.position());
  if (aim == Aim::Ladder) {
    const Move& last = game.history().back().move;
    return gainOfMoveMade(game.position(), last.from(), last.to());
  }
  return distanceOf(setup.seats, setup.start, seat) - game.distance(seat);
}

bool Exercise::isMetBy(const Game& game) const {
  const auto isAllowed = [this](const Game::Ply& ply) {
    return !ply.move.isPass() && allows({ply.move.from(), ply.move.to()});
  };
  const auto& history = game.history();
  if (history.empty() || game.plies() > moves || !std::ranges::all_of(history, isAllowed)) return false;
  switch (aim) {
    case Aim::Reach: return targets.has(history.back().move.to());
    case Aim::Finish: return game.standing().hasFinished(setup.start.player);
    case Aim::Block: return achieved(game) <= amount;
    default: return achieved(game) >= amount;
  }
}

std::string Exercise::task() const {
  const std::string piece = movers.count() == 1 ? tr("Use the piece on {hole}.", toText(movers)) : "";
  switch (aim) {
    case Aim::Reach:
      return sentences({trn("Reach {holes} in one move.", "Reach {holes} in {count} moves.", moves,
                            alternatives(wordsOf(toText(targets)))),
                        piece});
    case Aim::Gain:
      if (moves == 1)
        return sentences(
            {trn("Gain {count} step in one move.", "Gain {count} steps in one move.", amount), piece});
      return sentences({trn("Gain {count} step.", "Gain {count} steps.", amount),
                        trn("You have {count} move.", "You have {count} moves.", moves), piece});
    case Aim::Middle:
      return trn("Gain {count} step in one move, and end in columns {first} to {last}.",
                 "Gain {count} steps in one move, and end in columns {first} to {last}.", amount,
                 kMiddleColumn - kMiddleReach, kMiddleColumn + kMiddleReach);
    case Aim::Rear:
      return trn("Gain {count} step in one move, with your last piece.",
                 "Gain {count} steps in one move, with your last piece.", amount);
    case Aim::Finish: return trn("Finish in one move.", "Finish in {count} moves.", moves);
    case Aim::Ladder:
      return trn("Make one move, and then gain {count} step with the next.",
                 "Make one move, and then gain {count} steps with the next.", amount);
    case Aim::Block:
      return trn("Leave {colour} no move that gains more than {count} step.",
                 "Leave {colour} no move that gains more than {count} steps.", amount,
                 nameOfSeat(setup.seats, withTurnPassed(setup).player()));
    default: return trn("Capture {count} piece in one move.", "Capture {count} pieces in one move.", amount);
  }
}

std::string Exercise::shortfallOf(const Game& game) const {
  const Move& last = game.history().back().move;
  if (!last.isPass() && !allows({last.from(), last.to()}))
    return aim == Aim::Middle ? tr("That ends out at the side.") : tr("That is the wrong piece.");
  if (game.plies() < moves)
    return trn("After that it cannot be done in {count} move.",
               "After that it cannot be done in {count} moves.", moves);
  const int got = achieved(game);
  switch (aim) {
    case Aim::Reach: return tr("That ends on {hole}.", toText(last.to()));
    case Aim::Finish: return tr("That does not fill the goal in time.");
    case Aim::Block:
      return trn("Then {colour} gains {count} step with {move}.",
                 "Then {colour} gains {count} steps with {move}.", got,
                 nameOfSeat(setup.seats, game.player()), toText(movesByGain(game).front()));
    case Aim::Capture:
      return trn("That captures {count} piece, not {wanted}.", "That captures {count} pieces, not {wanted}.",
                 got, amount);
    default:
      if (got < 0) return tr("That goes backwards.");
      return trn("That gains {count} step, not {wanted}.", "That gains {count} steps, not {wanted}.", got,
                 amount);
  }
}

std::vector<Move> solutionOf(const Exercise& exercise, Game game) {
  if (game.plies() >= exercise.moves) return {};
  if (exercise.aim == Aim::Capture) return captureOfAtLeast(exercise.amount, game);
  ExerciseSolver solver(exercise, game.position());
  // Shorter solutions are tried first, so that the result has no unnecessary move.
  for (int moves = 1; moves <= exercise.moves - game.plies() && !solver.solve(moves);) ++moves;
  std::vector<Move> line;
  for (const Move& ends : solver.line()) {
    game.play(ends);
    line.push_back(game.history().back().move);
  }
  return line;
}

Exercise harderThan(Exercise exercise) {
  if (exercise.aim == Aim::Finish) {
    --exercise.moves;
  } else {
    exercise.amount += exercise.aim == Aim::Block ? -1 : 1;
  }
  return exercise;
}

std::string lessonText(const std::string& english) {
  return english.empty() ? "" : tr(Phrase(english.c_str()));
}

std::string faultIn(const LessonStep& step, const Game& game) {
  const Exercise& exercise = step.exercise;
  const bool mayMove = exercise.movers.has(game.history().back().move.from());
  if (mayMove && (exercise.isMetBy(game) || !solutionOf(exercise, game).empty())) return "";
  const std::string fault = exercise.shortfallOf(game);
  // The advice in `step.wrong` is written for the first move only.
  if (game.plies() == 1) return sentences({fault, lessonText(step.wrong)});
  Game before = game;
  before.undo();
  return sentences(
      {fault, tr("The piece on {hole} can go further.", toText(solutionOf(exercise, before).at(0).from()))});
}

}  // namespace sternhalma::coach
