#include "computer/trainer/self_play.h"

#include <algorithm>
#include <functional>

#include "computer/engine/race/race.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/race/tables.h"
#include "game/rules/position.h"

namespace sternhalma::computer {
namespace {

float inMoves(int score) { return static_cast<float>(score) / kOneMove; }

/// A training game is cut off after this many rounds, since solitaire has no stall rule.
constexpr int kMostSelfPlayRounds = 100;

/// How often one seat deliberately plays a move other than its best. This gives the networks samples of
/// positions that good play never reaches.
struct Exploration {
  static Exploration draw(SplitMix& random) {
    return {
        .randomRounds = random.below(5), .slipPercent = random.chance(12) ? 40 : 10, .favouritePercent = 10};
  }

  /// Returns the move to play. `round` counts from 0, and `best` is the move that the policy chose.
  Candidate choose(const Candidates& rated, const Candidate& best, int round, SplitMix& random) const {
    if (round < randomRounds) return rated[random.below(static_cast<int>(rated.size()))];
    if (!random.chance(slipPercent)) return random.chance(favouritePercent) ? bestOf(rated) : best;
    Candidates blurred = rated;
    for (Candidate& move : blurred) move.score += random.below(3 * kOneMove / 2);
    return rated[&bestOf(blurred) - blurred.data()];
  }

  int randomRounds = 0;
  int slipPercent = 0;
  /// The chance of playing the network's top-rated move instead of the policy's choice. The network may
  /// overrate that move, and training can correct the error only if the move is played.
  int favouritePercent = 0;
};

struct TrajectoryStep {
  Sample sample;
  int best;                   ///< The score of the move that the policy chose.
  std::optional<int> chosen;  ///< The played move's score, if it is known on the same scale as `best`.
};

using Trajectory = std::vector<TrajectoryStep>;

/// Appends a trajectory's samples with their TD(lambda) targets, working back from the final score `last`.
/// `earlier` converts a step's score, in moves, to the target for the previous step.
void addSamples(const Trajectory& trajectory, int last, const std::function<float(float)>& earlier,
                std::vector<Sample>& samples) {
  // The share of each temporal difference that is passed back to the position before.
  constexpr float kLambda = 0.75F;
  float target = inMoves(last);
  for (auto step = trajectory.rbegin(); step != trajectory.rend(); ++step) {
    samples.push_back(step->sample);
    samples.back().target = target;
    const float surprise = step->chosen ? target - inMoves(*step->chosen) : 0;
    target = earlier(inMoves(step->best) + kLambda * surprise);
  }
}

/// Picks the rules `corners` and `goal` at random. The networks cannot see these two rules, and so must learn
/// play that works under every setting.
Rules drawRules(Hop hop, SplitMix& random) {
  Rules rules{.hop = hop};
  if (random.chance(10)) rules.corners = Corners::Closed;
  if (random.chance(10)) rules.goal = Goal::Filled;
  return rules;
}

Setup drawTable(Rules rules, SplitMix& random) {
  struct Seating {
    int players, sets;
  };
  constexpr Seating kSeatings[]{{1, 1}, {1, 1}, {1, 1}, {1, 1}, {2, 1}, {2, 1}, {2, 1}, {2, 1},
                                {2, 1}, {2, 2}, {2, 3}, {3, 1}, {3, 2}, {4, 1}, {4, 1}, {4, 1},
                                {4, 1}, {4, 1}, {4, 1}, {5, 1}, {6, 1}, {6, 1}, {6, 1}, {6, 1}};
  const auto [players, sets] = kSeatings[random.below(std::size(kSeatings))];
  rules.finish = Finish::Places;
  if (players * sets <= 2 && random.chance(players == 2 ? 50 : 15)) rules.pieces = 15;
  return {rules, *Seats::standard(players, sets)};
}

/// Seats two players with one colour each, who need not be opposite.
Setup drawPair(Rules rules, SplitMix& random) {
  rules.finish = Finish::Places;
  if (random.chance(50)) rules.pieces = 15;
  const Colour first = kColours.front();
  const int turns =
      rules.pieces == 15 || random.chance(30) ? kColourCount / 2 : 1 + random.below(kColourCount - 1);
  return {rules, Seats({{first}, {turned(first, turns)}})};
}

/// Removes a random number of each player's pieces, usually only a few. A fifteen-piece colour keeps at least
/// eleven, so that the network can tell it from a ten-piece colour, whose goal is smaller.
Setup withHandicap(Setup setup, SplitMix& random) {
  if (setup.rules.pieces == 15 && random.chance(60)) setup.rules.pieces = 10;
  const int most = setup.rules.pieces == 15 ? 4 : 9;
  Handicap handicap(setup.seats.count());
  for (int& pieces : handicap)
    pieces = random.chance(25) ? 0 : 1 + random.below(random.chance(50) ? 4 : most);
  setup.start = handicapStart(setup.rules, setup.seats, handicap);
  return setup;
}

/// Returns `wanted` with the score that it has in `moves`.
Candidate sameIn(const Candidates& moves, const Candidate& wanted) {
  return *std::ranges::find_if(moves, [&](const Candidate& move) { return move.sameMove(wanted); });
}

/// Lists the moves, and rates each by the mover's lead.
void listByLead(Race& race, RaceEvaluator& evaluator, Candidates& moves) {
  race.listCandidates(moves);
  evaluator.rateLeads(race, moves);
  evaluator.addSideEffects(race, moves, kOneMove);
}

/// Returns the best of the moves from `listByLead`, scored by a small alpha-beta search of `depth` plies. The
/// engine's search is not used, so that tuning it does not change what the trainer makes.
Candidate searchedMove(Race& race, RaceEvaluator& evaluator, Candidates& rated, int depth = 3,
                       int alpha = -RatedMove::kLargestScore, int beta = RatedMove::kLargestScore) {
  if (depth == 1) return bestOf(rated);
  constexpr int kMargin = 30;
  Candidate best{.score = -RatedMove::kLargestScore};
  for (const auto entry = PositionEntry::of(rated); const RatedMove option : entry.moves()) {
    Candidate move = race.moveOf(option);
    if (move.score + kMargin <= alpha) return move.score > best.score ? move : best;
    const Race::UndoState before = race.play(move);
    if (race.isOver()) {
      move.score = finalLead(race, before.player);
    } else {
      listByLead(race, evaluator, rated);
      move.score = -searchedMove(race, evaluator, rated, depth - 1, -beta, -alpha).score;
    }
    race.undo(move, before);
    if (move.score > best.score) best = move;
    alpha = std::max(alpha, move.score);
    if (alpha >= beta) break;
  }
  return best;
}

/// When a game stalls, a colour is assumed to need this many more moves, plus a quarter of its distance.
constexpr int kStallMoves = 8;

/// Returns whichever of the few fastest moves gives the largest lead over a rival. Training on speed alone
/// would teach the networks to rely on a rival's pieces for hops, which fails if the rival blocks.
Candidate rivalAwareMove(Race& race, RaceEvaluator& evaluator, Candidates& moves) {
  constexpr int kMovesCompared = 4;
  const int next = (race.player() + 1) % race.seats().count();
  const int rival = race.seats().ownerOf(opposite(moves.front().colour)).value_or(next);
  if (rival == race.player() || race.standing().hasFinished(rival)) return bestOf(moves);
  Candidate chosen;
  int bestLead = std::numeric_limits<int>::min();
  for (int rank = 0; rank < std::min<int>(kMovesCompared, moves.size()); ++rank) {
    Candidate& move = moves[rank];
    std::swap(move, bestOf(std::span(moves).subspan(rank)));
    race.carry(move.colour, move.from, move.to);
    const int lead = move.score - evaluator.pace(race, rival);
    race.carry(move.colour, move.to, move.from);
    if (lead > bestLead) std::tie(chosen, bestLead) = std::pair(move, lead);
  }
  return chosen;
}

/// Plays training games for the pace networks, and keeps each colour's trajectory.
class PaceSelfPlay {
 public:
  PaceSelfPlay(const Networks& networks, Policy policy, SplitMix& random)
      : networks_(networks), policy_(policy), random_(random) {}

  /// Plays one game. A seat whose entry in `explorations` is empty plays sloppily, with noise on every
  /// rating, and yields no samples. The piece on `parked`, if any, belongs to such a seat and never moves.
  Race play(const Game& game, const std::vector<std::optional<Exploration>>& explorations,
            Bitboard parked = {}) {
    const int players = game.seats().count();
    Race race(game, fastestCpuPath(), &networks_);
    RaceEvaluator evaluator(race);

    for (int ply = 0; !race.isOver() && ply < kMostSelfPlayRounds * players * game.seats().sets(); ++ply) {
      race.listCandidates(moves_);
      // A move of the parked piece becomes a pass.
      for (Candidate& move : moves_) move.to = parked.has(move.from) ? move.from : move.to;
      evaluator.ratePaces(race, moves_);
      const std::optional<Exploration>& exploration = explorations[race.player()];
      if (!exploration) {
        race.play(Exploration{.slipPercent = 100}.choose(moves_, {}, 0, random_));
        continue;
      }
      const bool searches = policy_ == Policy::Searched && players == 2;
      const Candidate best = searches ? searched(race, evaluator) : rivalAwareMove(race, evaluator, moves_);
      const Candidate move = exploration->choose(moves_, best, ply / players, random_);
      const bool followsBest = policy_ != Policy::Quick && !searches;
      playAndNote(race, evaluator, move,
                  followsBest ? (best.colour == move.colour ? best : move).score : fastestLike(move));
    }
    return race;
  }

  const Trajectory& trajectoryOf(Colour colour) const { return trajectories_[indexOf(colour)]; }

 private:
  /// Returns the move of `moves_` that a search chooses.
  Candidate searched(Race& race, RaceEvaluator& evaluator) {
    listByLead(race, evaluator, scratch_);
    return sameIn(moves_, searchedMove(race, evaluator, scratch_));
  }

  /// Returns the score of the fastest move of the colour that makes `move`.
  int fastestLike(const Candidate& move) const {
    int fastest = move.score;
    for (const Candidate& other : moves_) {
      if (other.colour == move.colour) fastest = std::max(fastest, other.score);
    }
    return fastest;
  }

  /// `due` is the score that the position before `move` should have led to.
  void playAndNote(Race& race, RaceEvaluator& evaluator, const Candidate& move, int due) {
    const int otherSets = race.seats().sets() == 1
                              ? 0
                              : evaluator.pace(race, race.player()) - evaluator.pace(race, move.colour);
    const Viewpoint viewpoint = viewpointOf(race, move.colour);
    race.play(move);
    trajectories_[indexOf(move.colour)].push_back(
        {{race.position().byColour, viewpoint}, due - otherSets, move.score - otherSets});
  }

  const Networks& networks_;
  Policy policy_;
  SplitMix& random_;
  std::array<Trajectory, kColourCount> trajectories_;
  Candidates moves_, scratch_;
};

/// Picks a piece of the first sloppy seat to stay in its home for good, so that the networks learn to fill a
/// goal around a parked piece. Picks none except under `goal=filled`, the only rule that lets such a game
/// end.
Bitboard parkedPiece(const Game& game, const std::vector<std::optional<Exploration>>& explorations,
                     SplitMix& random) {
  const auto sloppy = std::ranges::find_if(explorations, std::logical_not());
  if (game.rules().goal != Goal::Filled || sloppy == explorations.end()) return {};
  Bitboard pieces = game.position().piecesOf(game.seats(), static_cast<int>(sloppy - explorations.begin()));
  for (int skipped = random.below(pieces.count()); skipped > 0; --skipped) pieces.takeFirst();
  return Bitboard(pieces.first());
}

/// Returns a colour's pace at the end of a game. A finished colour gets 0 even if its distance is not 0,
/// which can happen with a handicap or under `goal=filled`.
int finalPace(const Race& race, Colour colour) {
  const bool isIn = race.position().pieces(colour).within(race.rules().goalOf(colour));
  if (isIn || race.standing().hasFinished(*race.seats().ownerOf(colour))) return 0;
  return -(kStallMoves * kOneMove + race.distance(colour) * kOneMove / 4);
}

void playDuel(const Networks& networks, const Setup& setup, Policy policy, SplitMix& random,
              std::vector<Sample>& samples) {
  const Game game(setup);
  const std::array explorations{Exploration::draw(random), Exploration::draw(random)};
  Race race(game, fastestCpuPath(), &networks);
  RaceEvaluator evaluator(race);
  Candidates moves, scratch;
  Trajectory trajectory;
  const bool searches = policy == Policy::Searched;
  int mover = 0;
  for (int ply = 0; !race.isOver() && ply < 2 * kMostSelfPlayRounds * game.seats().sets(); ++ply) {
    mover = race.player();
    listByLead(race, evaluator, moves);
    const Candidate best = searches ? searchedMove(race, evaluator, scratch = moves) : bestOf(moves);
    const Candidate move = explorations[mover].choose(moves, best, ply / 2, random);
    const Viewpoint viewpoint = viewpointOf(race, mover);
    race.play(move);
    TrajectoryStep& step =
        trajectory.emplace_back(TrajectoryStep{{race.position().byColour, viewpoint}, best.score});
    if (move.sameMove(best)) {
      step.chosen = best.score;
    } else if (!searches) {
      step.chosen = move.score;
    }
  }
  addSamples(trajectory, finalLead(race, mover), std::negate<>(), samples);
}

/// Returns the time from the last move of `seat` until `other` finishes, in a trio's game that `last` ended.
int timeToFinish(const Race& race, int other, int seat, int last) {
  const int untilEnd = (last - seat + 3) % 3 * kOneMove / 3;
  if (race.standing().hasFinished(other)) return untilEnd;
  const int untilTurn = (other - last + 3) % 3 * kOneMove / 3;
  const int stall = race.standing().ending() == Ending::Finished ? 0 : kStallMoves * kOneMove;
  return untilEnd + untilTurn + movesFor(race.distance(other)) - kOneMove + stall;
}

/// Some seats play by pace alone. Three seats that play alike would settle on leaving each other's ladders
/// in place, and lose to anybody else.
void playTrio(const Networks& networks, const Setup& setup, Policy policy, SplitMix& random,
              std::vector<Sample>& samples) {
  // A network that cares fully about its rivals from the start learns only to block their goals.
  const int eighths = policy == Policy::Quick ? 4 : kRivalsEighths;
  struct Player {
    Exploration exploration;
    bool goesByPace;
    int luck = 0;  ///< What the rivals' exploration has given since the player's last move. It is not learnt.
    Trajectory trajectory;
  };
  std::array<Player, 3> players;
  for (Player& player : players) player = {Exploration::draw(random), random.chance(35)};
  const Game game(setup);
  Race race(game, fastestCpuPath(), &networks);
  RaceEvaluator evaluator(race);
  Candidates moves, paced;
  int mover = 0;
  for (int ply = 0; !race.isOver() && ply < 6 * kMostSelfPlayRounds; ++ply) {
    mover = race.player();
    auto& [exploration, goesByPace, luck, trajectory] = players[mover];
    listByLead(race, evaluator, moves);
    if (goesByPace) evaluator.ratePaces(race, paced = moves);
    const Candidate best = bestOf(moves), meant = goesByPace ? sameIn(moves, bestOf(paced)) : best;
    const bool explores = !goesByPace || ply / 3 < exploration.randomRounds;
    const Candidate move = explores ? exploration.choose(moves, best, ply / 3, random) : meant;
    const Viewpoint viewpoint = viewpointOf(race, mover);
    race.play(move);
    trajectory.push_back({{race.position().byColour, viewpoint}, best.score - luck, move.score});
    for (Player& player : players) player.luck += (meant.score - move.score) * eighths / 24;
    luck = 0;
  }
  for (int seat = 0; seat < 3; ++seat) {
    const auto timeOf = [&](int turns) { return timeToFinish(race, (seat + turns) % 3, seat, mover); };
    addSamples(
        players[seat].trajectory, (timeOf(1) + timeOf(2)) * eighths / 16 - timeOf(0) - players[seat].luck,
        [&](float score) { return score - static_cast<float>(8 - eighths) / 8; }, samples);
  }
}

void playForPaces(const Networks& networks, const Setup& setup, Policy policy, SplitMix& random,
                  std::vector<Sample>& samples) {
  const Game game(setup);
  const bool isMixed = random.chance(70);
  std::vector<std::optional<Exploration>> explorations(game.seats().count());
  for (std::optional<Exploration>& exploration : explorations) {
    if (!isMixed || random.chance(50)) exploration = Exploration::draw(random);
  }
  PaceSelfPlay selfPlay(networks, policy, random);
  const Race race = selfPlay.play(game, explorations, parkedPiece(game, explorations, random));
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    if (!explorations[seat]) continue;
    // If another player's finish ended the game, let this player play on alone. Otherwise the network would
    // learn that losing saves moves.
    Setup alone{game.rules(), Seats({game.seats().coloursOf(seat)}), race.position()};
    alone.start.player = 0;
    const Game rest(alone);
    const bool goesOn = !race.standing().hasFinished(seat) && race.standing().ending() == Ending::Finished;
    const Race end = goesOn ? selfPlay.play(rest, {Exploration{}}) : race;
    for (const Colour colour : game.seats().coloursOf(seat))
      addSamples(
          selfPlay.trajectoryOf(colour), finalPace(end, colour), [](float score) { return score - 1; },
          samples);
  }
}

}  // namespace

Setup drawSetup(NetworkKind kind, Hop hop, Policy policy, SplitMix& random) {
  Rules rules = drawRules(hop, random);
  if (kind == NetworkKind::Duel) return {rules, *Seats::standard(2, 1)};
  if (kind == NetworkKind::TwoSetDuel) return {rules, *Seats::standard(2, 2)};
  if (kind == NetworkKind::TwoSetTrio) return {rules, *Seats::standard(3, 2)};
  const Setup table =
      policy == Policy::Searched && random.chance(50) ? drawPair(rules, random) : drawTable(rules, random);
  return kind == NetworkKind::HandicapPace ? withHandicap(table, random) : table;
}

void playForSamples(NetworkKind kind, const Series& series, const Setup& setup, Policy policy,
                    SplitMix& random, std::vector<Sample>& samples) {
  Networks networks;
  networks[kind] = networks[NetworkKind::Pace] = networks[NetworkKind::HandicapPace] = series;
  if (kind == NetworkKind::TwoSetTrio) {
    networks[NetworkKind::Pace] = builtInNetworks(setup.rules.hop)[NetworkKind::Pace];
    return playTrio(networks, setup, policy, random, samples);
  }
  (estimatesLead(kind) ? playDuel : playForPaces)(networks, setup, policy, random, samples);
}

}  // namespace sternhalma::computer
