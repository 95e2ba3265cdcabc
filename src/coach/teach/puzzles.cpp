
#include "coach/teach/puzzles.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <span>

#include "base/text/words.h"
#include "coach/teach/gains.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"

namespace sternhalma::coach {
namespace {

int mostOfOtherPieces(const Setup& setup, Hole piece) {
  for (const Move& move : movesByGain(Game(setup))) {
    if (move.from() != piece) return std::max(gainOf(setup.start, move), 0);
  }
  return 0;
}

/// Formats the entry of `sentences` whose index is `preparationOf(early, late)`. In it, {0} is `early`, {1}
/// is `late`, and {2} is the hole that `early` leaves.
std::string describePreparation(std::span<const char* const> sentences, const Move& early, const Move& late) {
  return fmt::format(fmt::runtime(sentences[static_cast<int>(preparationOf(early, late))]), toText(early),
                     toText(late), toText(early.from()));
}

std::string ideaOfChain(const Setup& setup, const Move& chain) {
  const Colour colour = *setup.start.colourAt(chain.from());
  const std::vector<Hole> detours = detoursOf(colour, chain);
  const int foreign = (rungsOf(chain) - setup.start.pieces(colour)).count();
  std::string idea = "Your own pieces make the ladder, each with an empty hole behind it.";
  if (!detours.empty() && detours.front() != chain.to()) {
    idea = fmt::format("Look sideways and back: the hop to {} gains nothing, but leads on.",
                       toText(detours.front()));
  } else if (foreign > 0) {
    idea = fmt::format(
        "Any colour makes a ladder: the chain hops over {:# piece that is|# pieces that are} not yours.",
        Count(foreign));
  }
  return fmt::format("{} No other piece gains more than {:# step|# steps}.", idea,
                     Count(mostOfOtherPieces(setup, chain.from())));
}

std::string ideaOfCapture(const Setup& setup, const Move& chain) {
  const int bends = bendsOf(chain);
  std::string idea =
      bends == 0 ? "The pieces stand in a line, with a gap behind each."
      : bends == 2
          ? "Look all round at each landing: the chain turns twice."
          : fmt::format("Look all round at each landing: the chain turns {:once|# times}.", Count(bends));
  Bitboard visited;
  for (const Hole hole : chain.route) {
    if (visited.has(hole)) {
      idea = fmt::format("A loop takes extra pieces: the chain comes back to {}.", toText(hole));
      break;
    }
    visited.add(hole);
  }
  return fmt::format("{} No other piece takes more than {}.", idea, mostOfOtherPieces(setup, chain.from()));
}

std::string ideaOfFinish(const Game& solved) {
  constexpr std::array kSentences{"Prepare first: {0} brings no piece in, but lines the piece up for {1}.",
                                  "Prepare first: {0} brings no piece in, but gives {1} a piece to hop over.",
                                  "Prepare first: {0} brings no piece in, but clears {2} for {1}."};
  const Bitboard goal = solved.rules().goalOf(solved.seats().coloursOf(0).front());
  const auto& history = solved.history();
  for (auto early = history.begin(); early != history.end(); ++early) {
    if (goal.has(early->move.to()) && !goal.has(early->move.from())) continue;
    for (auto late = early + 1; late != history.end(); ++late) {
      if (preparationOf(early->move, late->move) != Preparation::None)
        return describePreparation(kSentences, early->move, late->move);
    }
  }
  return "Every move has to bring a piece in, or make a way for one.";
}

std::string ideaOfLadder(const Exercise& exercise, const Game& solved) {
  constexpr std::array kSentences{"Build, then climb: {0} lines the piece up for {1}.",
                                  "Build, then climb: {0} gives {1} a piece to hop over.",
                                  "Build, then climb: {0} clears {2} for {1}.",
                                  "Build, then climb: {0} prepares {1}."};
  return fmt::format(
      "{} That gains {:# step|# steps}, where the best move at the start gained {}.",
      describePreparation(kSentences, solved.history().front().move, solved.history().back().move),
      Count(exercise.achieved(solved)), mostGainIn(exercise.setup, exercise.setup.start));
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
          ? fmt::format("Your piece fills the landing on {}, so the most is now {}.", toText(block.to()),
                        most)
          : fmt::format("You took away its rung on {}, so the most is now {}.", toText(block.from()), most);
  return fmt::format("{} threatened {}, for {:# step|# steps}. {}",
                     capitalised(nameOfSeat(solved.seats(), unhindered.player())), toText(threat),
                     Count(gainOf(unhindered.position(), threat)), how);
}

}  // namespace

std::string Puzzle::name() const { return fmt::format("{}-{}", kGrades[grade], number); }

std::string Puzzle::title() const { return capitalised(fmt::format("{} {}", kGrades[grade], number)); }

std::string Puzzle::kind() const {
  switch (exercise.aim) {
    case Aim::Finish: return fmt::format("Finish in {}", exercise.moves);
    case Aim::Capture: return "Capture the most";
    case Aim::Ladder: return "Build a ladder";
    case Aim::Block: return "Block a ladder";
    case Aim::Middle: return "Keep to the middle";
    case Aim::Rear: return "Last piece first";
    default: return "Longest chain";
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
      return fmt::format("Stop in time: the chain goes on to {}, which is out at the side.",
                         toText(endsByGain(exercise.setup).front().to));
    case Aim::Rear:
      return "The last piece decides the race. Move it while it has a ladder: the pieces in front can wait.";
    default: return ideaOfChain(exercise.setup, solved.history().back().move);
  }
}

}  // namespace sternhalma::coach
