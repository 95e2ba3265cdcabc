#include "trainer/self_play.h"

#include <algorithm>

#include "computer/judge.h"

namespace sternhalma {
namespace {

/// How much of a later surprise is passed back to the position before: the lambda of TD(lambda).
constexpr float kCarryOver = 0.75F;
/// The moves that a colour is taken to have left when a game stalls, besides one for every four steps.
constexpr int kStallMoves = 8;

/// How one seat plays. The variety shows the networks positions that good play alone never reaches.
struct Style {
  bool greedy;
  int randomOpeningMoves;
  int slipPercent;
};

struct Turn {
  Lesson lesson;
  float best, chosen;  ///< The scores, in moves, of the best move and of the one that was played.
};

using Turns = std::vector<Turn>;

float inMoves(int score) { return static_cast<float>(score) / kOneMove; }

Setup drawPaceTable(Hop hop, SplitMix& random) {
  constexpr std::array kPlayers{1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 6, 6, 6};
  const int players = kPlayers[random.below(kPlayers.size())];
  const int pieces = players <= 2 && random.chance(players == 2 ? 50 : 15) ? 15 : 10;
  const Rules rules{.hop = hop, .finish = Finish::Places, .pieces = pieces};
  return {rules, *Seats::standard(players, 1)};
}

std::vector<Style> drawStyles(const Setup& setup, Subject subject, SplitMix& random) {
  const bool withGreedy = subject == Subject::Pace && random.chance(25);
  std::vector<Style> styles;
  for (int seat = 0; seat < setup.seats.count(); ++seat) {
    styles.push_back(
        {withGreedy && seat > 0 && random.chance(60), random.below(5), random.chance(12) ? 40 : 8});
  }
  return styles;
}

Candidate greedyMove(Race& race, Candidates& moves) {
  race.listMoves(moves, RaceBoard::kAnyLoss);
  for (Candidate& move : moves) move.score = 32 * move.gain() + stepsLeft(move.colour, move.from);
  return moves.empty() ? Candidate{} : bestOf(moves);
}

Candidate explore(const Candidates& moves, const Style& style, int turn, SplitMix& random) {
  if (turn < style.randomOpeningMoves) return moves[random.below(static_cast<int>(moves.size()))];
  if (!random.chance(style.slipPercent)) return bestOf(moves);
  Candidates blurred = moves;
  for (Candidate& move : blurred) move.score += random.below(3 * kOneMove / 2);
  return moves[&bestOf(blurred) - blurred.data()];
}

/// Works back from the score of the last position. `earlier` turns the score of the best move into
/// that of the position before it.
template <typename Earlier>
void teach(const Turns& turns, float last, Earlier earlier, std::vector<Lesson>& lessons) {
  float target = last;
  for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
    lessons.push_back(turn->lesson);
    lessons.back().moves = target;
    target = earlier(turn->best + kCarryOver * (target - turn->chosen));
  }
}

void teachPace(const Race& race, int seat, const Turns& turns, std::vector<Lesson>& lessons) {
  if (turns.empty()) return;
  float last = turns.back().chosen;
  if (race.standing().ending() == Ending::Stalled) last = -(kStallMoves + race.distance(seat) / 4.0F);
  if (race.standing().hasFinished(seat)) last = 0;
  teach(
      turns, last, [](float score) { return score - 1; }, lessons);
}

}  // namespace

void playForLessons(const Networks& networks, Subject subject, Hop hop, SplitMix& random,
                    std::vector<Lesson>& lessons) {
  constexpr int kLongestRounds = 200;  // Solitaire has no stall rule.
  const bool duel = subject == Subject::Duel;
  const Game game(duel ? Setup{{.hop = hop}, *Seats::standard(2, 1)} : drawPaceTable(hop, random));
  const std::vector<Style> styles = drawStyles(game.setup(), subject, random);
  const int players = game.seats().count();
  Race race(game, fastestCpuPath());
  Judge judge(race, networks);
  std::vector<Turns> turns(duel ? 1 : players);
  Candidates moves;
  for (int ply = 0; !race.isOver() && ply < kLongestRounds * players; ++ply) {
    const int seat = race.player();
    if (styles[seat].greedy) {
      race.play(greedyMove(race, moves));
      continue;
    }
    race.listCandidates(moves);
    duel ? judge.rateLeads(race, moves) : judge.ratePaces(race, moves);
    const Candidate move = explore(moves, styles[seat], ply / players, random);
    race.play(move);
    const Bitboard own = race.position().pieces(move.colour);
    turns[duel ? 0 : seat].push_back({{own, race.position().occupied - own, move.colour},
                                      inMoves(bestOf(moves).score),
                                      inMoves(move.score)});
  }
  if (duel) {
    const int lastMover = *game.seats().ownerOf(turns[0].back().lesson.colour);
    return teach(turns[0], inMoves(judge.finalLead(race, lastMover)), std::negate<>(), lessons);
  }
  for (int seat = 0; seat < players; ++seat) teachPace(race, seat, turns[seat], lessons);
}

}  // namespace sternhalma
