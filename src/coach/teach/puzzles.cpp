
#include "coach/teach/puzzles.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <numeric>

#include "base/text/words.h"
#include "coach/teach/gains.h"
#include "game/notation/move_text.h"
#include "game/notation/result_text.h"

namespace sternhalma::coach {
namespace {

int mostOfOtherPieces(const Setup& setup, Hole piece) {
  for (const Move& move : movesByGain(Game(setup))) {
    if (move.from() != piece) return std::max(gainOf(setup.start, move), 0);
  }
  return 0;
}

std::string ideaOfChain(const Setup& setup, const Move& chain) {
  const Colour colour = *setup.start.colourAt(chain.from());
  const std::vector<Hole> detours = detoursOf(colour, chain);
  const int foreign = (rungsOf(chain) - setup.start.pieces(colour)).count();
  std::string idea = tr("Your own pieces make the ladder, each with an empty hole behind it.");
  if (!detours.empty() && detours.front() != chain.to()) {
    idea =
        tr("Look sideways and back: the hop to {hole} gains nothing, but leads on.", toText(detours.front()));
  } else if (foreign > 0) {
    idea = trn("Any colour makes a ladder: the chain hops over {count} piece that is not yours.",
               "Any colour makes a ladder: the chain hops over {count} pieces that are not yours.", foreign);
  }
  return sentences(
      {idea, trn("No other piece gains more than {count} step.",
                 "No other piece gains more than {count} steps.", mostOfOtherPieces(setup, chain.from()))});
}

std::string ideaOfCapture(const Setup& setup, const Move& chain) {
  const int bends = bendsOf(chain);
  std::string idea = bends == 0
                         ? tr("The pieces stand in a line, with a gap behind each.")
                         : trn("Look all round at each landing: the chain turns once.",
                               "Look all round at each landing: the chain turns {count} times.", bends);
  Bitboard visited;
  for (const Hole hole : chain.route) {
    if (visited.has(hole)) {
      idea = tr("A loop takes extra pieces: the chain comes back to {hole}.", toText(hole));
      break;
    }
    visited.add(hole);
  }
  return sentences(
      {idea, tr("No other piece takes more than {number}.", mostOfOtherPieces(setup, chain.from()))});
}

std::string ideaOfFinish(const Game& solved) {
  const Bitboard goal = solved.rules().goalOf(solved.seats().coloursOf(0).front());
  const auto& history = solved.history();
  for (auto early = history.begin(); early != history.end(); ++early) {
    if (goal.has(early->move.to()) && !goal.has(early->move.from())) continue;
    for (auto late = early + 1; late != history.end(); ++late) {
      const std::string first = toText(early->move), later = toText(late->move);
      switch (preparationOf(early->move, late->move)) {
        case Preparation::LinesUp:
          return tr("Prepare first: {move} brings no piece in, but lines the piece up for {laterMove}.",
                    first, later);
        case Preparation::GivesRung:
          return tr("Prepare first: {move} brings no piece in, but gives {laterMove} a piece to hop over.",
                    first, later);
        case Preparation::ClearsHole:
          return tr("Prepare first: {move} brings no piece in, but clears {hole} for {laterMove}.", first,
                    toText(early->move.from()), later);
        case Preparation::None: break;
      }
    }
  }
  return tr("Every move has to bring a piece in, or make a way for one.");
}

std::string describeBuilding(const Move& early, const Move& late) {
  const std::string move = toText(early), chain = toText(late);
  switch (preparationOf(early, late)) {
    case Preparation::LinesUp:
      return tr("Build, then climb: {move} lines the piece up for {chain}.", move, chain);
    case Preparation::GivesRung:
      return tr("Build, then climb: {move} gives {chain} a piece to hop over.", move, chain);
    case Preparation::ClearsHole:
      return tr("Build, then climb: {move} clears {hole} for {chain}.", move, toText(early.from()), chain);
    default: return tr("Build, then climb: {move} prepares {chain}.", move, chain);
  }
}

std::string ideaOfLadder(const Exercise& exercise, const Game& solved) {
  return sentences({describeBuilding(solved.history().front().move, solved.history().back().move),
                    trn("That gains {count} step, where the best move at the start gained {number}.",
                        "That gains {count} steps, where the best move at the start gained {number}.",
                        exercise.achieved(solved), mostGainIn(exercise.setup, exercise.setup.start))});
}

std::string ideaOfBlock(const Exercise& exercise, const Game& solved) {
  const Game unhindered = withTurnPassed(exercise.setup);
  const Move threat = movesByGain(unhindered).front();
  const Move& block = solved.history().back().move;
  // Say how the move blocks the chain. There are only two ways: filling a hole that the chain lands on, or
  // taking away a piece that the chain hops over.
  const int most = exercise.achieved(solved);
  const std::string how =
      landsOn(threat, block.to())
          ? tr("Your piece fills the landing on {hole}, so the most is now {steps}.", toText(block.to()),
               most)
          : tr("You took away its rung on {hole}, so the most is now {steps}.", toText(block.from()), most);
  return sentences(
      {trn("{colour} threatened {chain}, for {count} step.",
           "{colour} threatened {chain}, for {count} steps.", gainOf(unhindered.position(), threat),
           defaultName(solved.seats(), unhindered.player()), toText(threat)),
       how});
}

}  // namespace

std::string Puzzle::name() const { return fmt::format("{}-{}", kGrades[grade], number); }

std::string Puzzle::title() const { return fmt::format("{} {}", tr(kGradeTitles[grade]), number); }

std::string Puzzle::kind() const {
  switch (exercise.aim) {
    // Translators: The kinds of puzzle. This one has to be solved in {moves} moves.
    case Aim::Finish: return tr("Finish in {moves}", exercise.moves);
    case Aim::Capture: return tr("Capture the most");
    case Aim::Ladder: return tr("Build a ladder");
    case Aim::Block: return tr("Block a ladder");
    case Aim::Middle: return tr("Keep to the middle");
    case Aim::Rear: return tr("Last piece first");
    default: return tr("Longest chain");
  }
}

const Puzzle* puzzleNamed(std::string_view name) {
  const auto found = std::ranges::find(allPuzzles(), name, &Puzzle::name);
  return found == allPuzzles().end() ? nullptr : &*found;
}

const Puzzle& puzzleOfTheDay(const std::string& date) {
  const std::vector<std::string> parts = split(date, '-');
  const std::chrono::sys_days day =
      std::chrono::year(std::stoi(parts.at(0))) / std::stoi(parts.at(1)) / std::stoi(parts.at(2));

  // Jump about a third of the list each day, so that the grade and the kind of puzzle vary. The stride must
  // be coprime to `count` in order to reach every puzzle.
  const auto count = std::ssize(allPuzzles());
  auto stride = count / 3;
  while (std::gcd(stride, count) != 1) ++stride;
  return allPuzzles()[std::abs(day.time_since_epoch().count()) * stride % count];
}

std::string ideaOf(const Exercise& exercise, const Game& solved) {
  switch (exercise.aim) {
    case Aim::Finish: return ideaOfFinish(solved);
    case Aim::Ladder: return ideaOfLadder(exercise, solved);
    case Aim::Block: return ideaOfBlock(exercise, solved);
    case Aim::Capture: return ideaOfCapture(exercise.setup, solved.history().back().move);
    case Aim::Middle:
      return tr("Stop in time: the chain goes on to {hole}, which is out at the side.",
                toText(endsByGain(exercise.setup).front().to));
    case Aim::Rear:
      return tr(
          "The last piece decides the race. Move it while it has a ladder: the pieces in front can wait.");
    default: return ideaOfChain(exercise.setup, solved.history().back().move);
  }
}

}  // namespace sternhalma::coach
