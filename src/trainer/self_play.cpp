#include "trainer/self_play.h"

#include <algorithm>

#include "computer/race/judge.h"
#include "rules/handicap.h"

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

Setup drawPaceSetup(Hop hop, SplitMix& random) {
  constexpr std::array kPlayers{1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 6, 6, 6};
  const int players = kPlayers[random.below(kPlayers.size())];
  const int pieces = players <= 2 && random.chance(players == 2 ? 50 : 15) ? 15 : 10;
  const Rules rules{.hop = hop, .finish = Finish::Places, .pieces = pieces};
  return {rules, *Seats::standard(players, 1)};
}

/// Small handicaps are the commonest. With fifteen pieces a colour keeps more than ten, since its count
/// is all that tells a network how large the goal is.
Setup drawHandicapSetup(Hop hop, SplitMix& random) {
  Setup setup = drawPaceSetup(hop, random);
  if (setup.rules.pieces == 15 && random.chance(60)) setup.rules.pieces = 10;
  const int most = setup.rules.pieces == 15 ? 4 : 9;
  Handicap handicap(setup.seats.count());
  for (int& pieces : handicap)
    pieces = random.chance(25) ? 0 : 1 + random.below(random.chance(50) ? 4 : most);
  setup.start = handicapStart(setup.rules, setup.seats, handicap);
  return setup;
}

std::vector<Style> drawStyles(int players, bool withGreedy, SplitMix& random) {
  std::vector<Style> styles(players);
  for (Style& style : styles)
    style = {withGreedy && random.chance(50), random.below(5), random.chance(12) ? 40 : 8};
  return styles;
}

/// The move that gains most, by the rearmost piece on a tie; `seed` settles further ties.
Candidate greediestMove(Race& race, Candidates& moves, std::uint64_t seed) {
  race.listMoves(moves, -1);
  if (moves.empty()) race.listCandidates(moves);
  for (Candidate& move : moves) {
    move.score = (move.gain() * 32 + stepsLeft(move.colour, move.from)) * 256 + move.tieBreak(seed);
  }
  return bestOf(moves);
}

/// Of the few moves with the best pace, the one that gains most on a rival. Players who minded only
/// their own pace would learn to count on each other's ladders, and be lost without them.
Candidate keenestMove(Race& race, Judge& judge, Candidates& moves) {
  constexpr int kMovesCompared = 4;
  const int next = (race.player() + 1) % race.seats().count();
  const int rival = race.seats().ownerOf(opposite(moves.front().colour)).value_or(next);
  if (rival == race.player() || race.standing().hasFinished(rival)) return bestOf(moves);
  Candidate keenest;
  int bestLead = std::numeric_limits<int>::min();
  for (int rank = 0; rank < std::min<int>(kMovesCompared, moves.size()); ++rank) {
    Candidate& move = moves[rank];
    std::swap(move, bestOf(std::span(moves).subspan(rank)));
    race.carry(move.colour, move.from, move.to);
    const int lead = move.score - judge.pace(race, rival);
    race.carry(move.colour, move.to, move.from);
    if (lead > bestLead) std::tie(keenest, bestLead) = std::pair(move, lead);
  }
  return keenest;
}

Candidate explore(const Candidates& moves, const Candidate& best, const Style& style, int turn,
                  SplitMix& random) {
  if (turn < style.randomOpeningMoves) return moves[random.below(static_cast<int>(moves.size()))];
  if (!random.chance(style.slipPercent)) return best;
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

/// Plays games, and keeps the turns of each colour or, in a duel, of both together.
class Practice {
 public:
  Practice(const Networks& networks, Subject subject, SplitMix& random)
      : networks_(networks), duel_(subject == Subject::Duel), random_(random) {}

  Race play(const Game& game, const std::vector<Style>& styles) {
    constexpr int kLongestRounds = 100;  // Solitaire has no stall rule.
    const int players = game.seats().count();
    Race race(game, fastestCpuPath());
    Judge judge(race, networks_);
    for (int ply = 0; !race.isOver() && ply < kLongestRounds * players; ++ply) {
      const Style& style = styles[race.player()];
      if (style.greedy) {
        race.play(greediestMove(race, moves_, random_.next()));
        continue;
      }
      race.listCandidates(moves_);
      duel_ ? judge.rateLeads(race, moves_) : judge.ratePaces(race, moves_);
      const Candidate best = duel_ ? bestOf(moves_) : keenestMove(race, judge, moves_);
      const Candidate move = explore(moves_, best, style, ply / players, random_);
      race.play(move);
      const Bitboard own = race.position().pieces(move.colour);
      turnsOf(move.colour)
          .push_back(
              {{own, race.position().occupied - own, move.colour}, inMoves(best.score), inMoves(move.score)});
    }
    return race;
  }

  Turns& turnsOf(Colour colour) { return turns_[duel_ ? 0 : indexOf(colour)]; }

 private:
  const Networks& networks_;
  bool duel_;
  SplitMix& random_;
  std::array<Turns, kColourCount> turns_;
  Candidates moves_;
};

void playDuel(const Networks& networks, Hop hop, SplitMix& random, std::vector<Lesson>& lessons) {
  const Game game({{.hop = hop}, *Seats::standard(2, 1)});
  Practice practice(networks, Subject::Duel, random);
  const Race race = practice.play(game, drawStyles(2, false, random));
  const Turns& turns = practice.turnsOf(Colour::Green);
  const int lead = finalLead(race, *game.seats().ownerOf(turns.back().lesson.colour));
  teach(turns, inMoves(lead), std::negate<>(), lessons);
}

/// A colour with fewer pieces can finish with distance to spare.
int distanceLeft(const Race& race, int seat) {
  return race.standing().hasFinished(seat) ? 0 : race.distance(seat);
}

void playPaceGame(const Networks& networks, const Setup& setup, SplitMix& random,
                  std::vector<Lesson>& lessons) {
  const Game game(setup);
  Practice practice(networks, Subject::Pace, random);
  const Race race = practice.play(game, drawStyles(game.seats().count(), random.chance(70), random));
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    const Colour colour = game.seats().coloursOf(seat).front();
    if (practice.turnsOf(colour).empty()) continue;
    int distance = distanceLeft(race, seat);
    if (distance > 0 && race.standing().ending() == Ending::Finished) {
      // The last player goes on alone, or the network would learn that losing saves moves.
      Setup alone{game.rules(), Seats({{colour}}), race.position()};
      alone.start.player = 0;
      const Game rest(alone);
      distance = distanceLeft(practice.play(rest, {Style{}}), 0);
    }
    const float last = distance == 0 ? 0 : -(kStallMoves + static_cast<float>(distance) / 4);
    teach(
        practice.turnsOf(colour), last, [](float score) { return score - 1; }, lessons);
  }
}

}  // namespace

void playForLessons(const Networks& networks, Subject subject, Hop hop, SplitMix& random,
                    std::vector<Lesson>& lessons) {
  if (subject == Subject::Duel) return playDuel(networks, hop, random, lessons);
  const Setup setup = (subject == Subject::Pace ? drawPaceSetup : drawHandicapSetup)(hop, random);
  playPaceGame(networks, setup, random, lessons);
}

}  // namespace sternhalma
