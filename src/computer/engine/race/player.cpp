#include "computer/engine/race/player.h"

#include <algorithm>

#include "computer/engine/levels.h"
#include "computer/engine/race/race.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/race/search.h"
#include "computer/engine/race/solver.h"

namespace sternhalma::computer {
namespace {

/// Whether the piece on `from` could ever leave `goal`, if `walls` were the only other pieces.
bool canGetOut(Hole from, Bitboard goal, const HopField& walls) {
  Bitboard reached(from);
  for (Bitboard frontier = reached; frontier.any() && reached.within(goal);) {
    const Hole at = frontier.takeFirst();
    const Bitboard fresh = (neighbours(at) | singleHops(walls, at)) - walls.pieces - reached;
    reached |= fresh;
    frontier |= fresh;
  }
  return !reached.within(goal);
}

/// Returns those of the pieces `strangers` that are trapped in the mover's goal after `move`.
Bitboard trappedAfter(const Race& race, const Candidate& move, Bitboard strangers) {
  const Bitboard own = race.position().piecesOf(race.seats(), race.player());
  const HopField walls{own ^ Bitboard(move.from) ^ Bitboard(move.to), Bitboard::all(), race.rules().hop};
  Bitboard trapped;
  for (const Colour colour : race.seats().coloursOf(race.player())) {
    const Bitboard goal = race.rules().goalOf(colour);
    for (const Hole stranger : (strangers & goal) - own) {
      if (!canGetOut(stranger, goal, walls)) trapped.add(stranger);
    }
  }
  return trapped;
}

/// Whether `move` enters the partner's goal, or finishes while the mover's pieces obstruct the partner. A
/// finished player never moves again, so the obstruction would be permanent.
bool blocksPartner(const Race& race, const Candidate& move) {
  const int partner = race.partnerOf(race.player());
  if (!race.rules().teams || race.standing().hasFinished(partner)) return false;
  const Bitboard home = race.rules().homeOf(move.colour);
  if (home.has(move.to) && !home.has(move.from)) return true;
  const Bitboard after = race.position().pieces(move.colour) ^ Bitboard(move.from) ^ Bitboard(move.to);
  return race.finishesWith(move) &&
         ((after & home).any() ||
          trappedAfter(race, move, race.position().piecesOf(race.seats(), partner)).any());
}

/// Whether a goal of `seat` is at least half filled, and still holds another player's piece.
bool isHeldUp(const Race& race, int seat) {
  const Bitboard strangers = race.position().occupied - race.position().piecesOf(race.seats(), seat);
  return std::ranges::any_of(race.seats().coloursOf(seat), [&](Colour colour) {
    const Bitboard goal = race.rules().goalOf(colour), pieces = race.position().pieces(colour);
    return (strangers & goal).any() && 2 * (pieces & goal).count() >= pieces.count() && !pieces.within(goal);
  });
}

/// Whether the game will probably end within a few rounds, by a stall or by an opponent's finish.
bool isAboutToEnd(const Race& race) {
  const int limit = stallLimit(race.rules(), race.seats());
  if (limit > 0 && 2 * race.standing().idleMoves() >= limit) return true;
  constexpr int kLastSteps = 9;
  const auto isNearlyHome = [&](int seat) {
    return race.distance(seat) <= kLastSteps && !isHeldUp(race, seat);
  };
  for (int seat = 0; seat < race.seats().count() && race.rules().finish != Finish::Places; ++seat) {
    const int partner = race.partnerOf(seat);
    if (seat != race.player() && partner != race.player() && isNearlyHome(seat) && isNearlyHome(partner))
      return true;
  }
  return false;
}

/// Returns the pieces that the mover must not trap in the mover's goal, since a trapped piece keeps the goal
/// from ever being filled. Opponents' pieces are left out once only the distance counts: when the game is
/// about to end, or when the piece is already trapped and the stall rule will end the game.
Bitboard sparedPieces(const Race& race) {
  const Bitboard partners = race.position().piecesOf(race.seats(), race.partnerOf(race.player()));
  if (race.rules().goal == Goal::Filled || isAboutToEnd(race)) return partners;
  const Bitboard all = race.position().occupied;
  return race.rules().stall == 0 ? all : all - trappedAfter(race, {}, all - partners);
}

/// Keeps the moves that reach a new lowest distance, or else the first move of a plan to do so. Failing that,
/// keeps the moves that regain the lowest distance so far, and as a last resort those that advance furthest.
void closeIn(const Race& race, Candidates& moves, const MoveBan& isBanned) {
  const int lost = race.distance(race.player()) - race.standing().lowestDistance(race.player());
  const int most = std::ranges::max(moves, {}, &Candidate::gain).gain();
  int wanted = lost + 1;
  for (; wanted > most && wanted >= std::max(lost, 1); --wanted) {
    const Candidates plan = findProgress(race, wanted, isBanned);
    if (plan.empty()) continue;
    moves = {plan.front()};
    return;
  }
  std::erase_if(moves, [&](const Candidate& move) { return move.gain() < std::min(wanted, most); });
}

/// Drops the moves that a weak player overlooks. Keeps every move if all the forward moves were overlooked,
/// since a person would keep looking.
template <typename Seen>
void keepSeen(Candidates& moves, Seen isSeen) {
  const auto goesOn = [&](const Candidate& move) { return move.gain() > 0 && isSeen(move); };
  if (std::ranges::any_of(moves, goesOn)) std::erase_if(moves, std::not_fn(isSeen));
}

void overlookHops(const Race& race, Candidates& moves, const Perception& perception) {
  const Rules& rules = race.rules();
  std::array<Bitboard, kHoleCount> seen;
  for (const Colour colour : race.seats().coloursOf(race.player())) {
    for (const Hole from : race.position().pieces(colour)) {
      const HopField field{race.position().occupied - Bitboard(from), rules.landable(colour), rules.hop,
                           rules.enclosure(colour)};
      seen[from.index()] = neighbours(from) | perception.landingsOf(from, field);
    }
  }
  keepSeen(moves, [&](const Candidate& move) { return seen[move.from.index()].has(move.to); });
}

void forgetStragglers(const Race& race, Candidates& moves, int chance, std::uint64_t seed) {
  // Only a piece that lags by more than kFallenBehind steps and fewer than kStandsOut steps can be forgotten.
  // A piece further back is too obvious. Lag is measured from the average of the piece's colour.
  constexpr int kFallenBehind = 2, kStandsOut = 8;
  Bitboard forgotten;
  for (const Colour colour : race.seats().coloursOf(race.player())) {
    const Bitboard pieces = race.position().pieces(colour);
    int steps = 0;
    for (const Hole hole : pieces) steps += stepsToGo(colour, hole);
    for (const Hole hole : pieces) {
      const int behind = stepsToGo(colour, hole) - steps / pieces.count();
      if (behind > kFallenBehind && behind < kStandsOut && SplitMix(seed + hole.index()).below(1000) < chance)
        forgotten.add(hole);
    }
  }
  keepSeen(moves, [&](const Candidate& move) { return !forgotten.has(move.from); });
}

std::uint64_t positionSeed(const Position& position) {
  std::uint64_t seed = position.player;
  for (const Bitboard pieces : position.byColour) seed = (seed + pieces.hash()) * 0x9e3779b97f4a7c15;
  return seed ^ seed >> 32;
}

/// A hash of the moves of the first two rounds.
std::uint64_t openingKey(const Game& game) {
  std::uint64_t key = 0;
  for (const Game::Ply& ply : game.history()) {
    if (ply.round > 2) break;
    if (!ply.move.isPass())
      key = SplitMix(key + ply.move.from().index() * kHoleCount + ply.move.to().index()).next();
  }
  return key;
}

/// Adjusts each move's score by the steps that the move adds to the partner's longest next move. Building a
/// ladder for the partner thus earns a bonus, and spoiling one a penalty.
void addHelpForPartner(const Race& race, Candidates& moves) {
  constexpr int kPartnersStep = kOneMove / 5;
  const int partner = race.partnerOf(race.player());
  if (!race.rules().teams || race.standing().hasFinished(partner)) return;
  Race ahead = race;
  ahead.giveTurnTo(partner);
  Candidates replies;
  const auto largestGain = [&] {
    ahead.listMoves(replies, 0);
    return replies.empty() ? 0 : std::ranges::max(replies, {}, &Candidate::gain).gain();
  };
  const int before = largestGain();
  for (Candidate& move : moves) {
    ahead.carry(move.colour, move.from, move.to);
    move.score += (largestGain() - before) * kPartnersStep;
    ahead.carry(move.colour, move.to, move.from);
  }
}

/// Rates the moves as a weak player would. A rating blends the network's estimate with the steps that the
/// move gains, and adds noise. The lead over the opponent is ignored, so that the mistakes do not depend on
/// who is ahead.
void rateLoosely(const Race& race, Candidates& moves, const RaceSkill& skill, SplitMix& random) {
  constexpr int kOneStep = kOneMove / 3;
  RaceEvaluator(race).ratePaces(race, moves);
  for (Candidate& move : moves) {
    move.score =
        (skill.evaluationWeight * move.score + (100 - skill.evaluationWeight) * move.gain() * kOneStep) / 100;
    // Add a random bonus to forward moves. A move into a point of the star gets no bonus, unless that point
    // is the piece's home or goal.
    if (move.gain() > 0 && !foreignPoints(move.colour).has(move.to))
      move.score += random.below(skill.noise * kOneMove / 100);
  }
  addHelpForPartner(race, moves);
}

/// Gives each move a small random bonus. The seed then decides among nearly equal moves, so
/// a win cannot be replayed in the next game. Seed 0 gives no bonus.
void varyOpening(const Race& race, Candidates& moves, const ComputerOptions& options) {
  if (options.seed == 0) return;
  // Games for two are the closest, so a lost fraction of a move costs most there.
  const int atTop = kOneMove / (race.seats().count() == 2 ? 9 : 5);
  const int most = options.level == kTopLevel ? atTop : atTop * 3 / 2;
  for (Candidate& move : moves) move.bonus = SplitMix(options.seed ^ race.keyAfter(move)).below(most);
}

/// Whether `copy` is `move` after the board is turned or mirrored.
bool isCopyOf(const Move& move, const Move& copy) {
  return !move.isPass() && !copy.isPass() && std::ranges::any_of(kViews, [&](const auto& view) {
    const std::pair ends(copy.from(), copy.to());
    const Hole from = view[move.from().index()], to = view[move.to().index()];
    return ends == std::pair(from, to) || ends == std::pair(mirrorOf(from), mirrorOf(to));
  });
}

/// Raises `level` by 0.15 for each of the mover's moves that one opponent has copied, after the first three.
/// A copied move is as good as the computer's own, so copying would otherwise lend the opponent skill.
Level levelAgainstCopying(const Game& game, Level level) {
  constexpr int kCopiesByChance = 3;
  if (level == kTopLevel) return level;
  std::array<int, kColourCount> copies{};
  const Move* own = nullptr;
  for (const Game::Ply& ply : game.history()) {
    if (ply.player == game.player()) own = &ply.move;
    if (own != nullptr && game.teamOf(ply.player) != game.teamOf(game.player()) && isCopyOf(*own, ply.move))
      ++copies[ply.player];
  }
  const int tenths = level.tenths() + std::max(std::ranges::max(copies) - kCopiesByChance, 0) * 3 / 2;
  return Level::ofTenths(std::min(tenths, kTopLevel.tenths() - 1));
}

/// Returns the chance in per cent that a level searches. A small search gains less when two players have two
/// sets each, so there it gets a second chance.
int searchChance(const Seats& seats, const RaceSkill& skill) {
  if (seats.count() > 2) return skill.multiplayerSearches;
  return seats.sets() == 2 ? 100 - (100 - skill.searches) * (100 - skill.searches) / 100 : skill.searches;
}

/// Returns the moves that a level below the top may choose from. On a random share of turns, these are all
/// the moves that the level notices. On the other turns, only the best-rated noticed move is returned.
Candidates movesAtLevel(const Game& game, const Race& race, Candidates moves, const RaceSkill& skill,
                        std::uint64_t seed) {
  SplitMix random(SplitMix(seed).next() ^ (positionSeed(game.position()) + game.plies()));
  // Seed `blindSpots` from the game's opening moves, not from the current position. A level then overlooks
  // the same things throughout one game, as a person would, and different things in the next game.
  SplitMix blindSpots(SplitMix(seed + game.player()).next() ^ openingKey(game));
  overlookHops(race, moves, Perception(skill.hopChances, blindSpots.next()));
  forgetStragglers(race, moves, skill.forgets, blindSpots.next());
  if (random.chance(searchChance(game.seats(), skill))) return moves;
  rateLoosely(race, moves, skill, random);
  return {bestOf(moves)};
}

std::uint64_t nodesAtLevel(Level level, const Race& race) {
  const RaceSkill skill = raceSkill(level);
  if (race.seats().count() != 2) return skill.nodes;
  const bool hasDuelNetworks = networkKindOf(race) != NetworkKind::Pace;
  if (race.rules().hop == Hop::Long) return hasDuelNetworks ? skill.longDuelNodes : skill.nodes;
  return hasDuelNetworks || race.seats().sets() == 1 ? skill.duelNodes : skill.nodes;
}

/// A larger table needs more playouts for the same strength, since the mover's next turn is further off.
int playoutsAtLevel(Level level, const Seats& seats) {
  constexpr std::array kPercentByPlayers{80, 100, 155, 225};  // From three players to six.
  return raceSkill(level).playouts * kPercentByPlayers[std::max(seats.count() - 3, 0)] / 100;
}

SearchLimits limitsAtLevel(Level level, const Race& race, SearchLimits limits) {
  if (level < kTopLevel)
    limits.nodes = std::min(limits.nodes.value_or(UINT64_MAX), nodesAtLevel(level, race));
  return limits;
}

/// Returns the moves from `rootMoves` that are not in `avoided`. If there are none, returns the legal moves
/// that are not in `avoided`, or as a last resort all the legal moves.
Candidates rootsOf(const Race& race, const std::vector<Move>& avoided) {
  const auto isAvoided = [&](const Candidate& move) {
    return std::ranges::any_of(avoided, [&](const Move& other) {
      return !other.isPass() && move.sameMove({other.from(), other.to()});
    });
  };
  Candidates roots = rootMoves(race);
  if (std::ranges::all_of(roots, isAvoided)) Race(race).listMoves(roots, RaceBoard::kAnyLoss);
  preferMoves(roots, std::not_fn(isAvoided));
  return roots;
}

SearchResult bestRated(const Race& race, Candidates moves) {
  RaceEvaluator(race).rate(race, moves);
  return {{bestOf(moves)}, bestOf(moves).score};
}

/// Converts `line` to Moves with every hop listed. Stops at the first move that is illegal.
std::vector<Move> spellOut(const Game& game, const Candidates& line) {
  Game ahead({game.rules(), game.seats(), game.position()});
  std::vector<Move> moves;
  for (const Candidate& move : line) {
    if (ahead.play(endsOf(move))) break;
    moves.push_back(ahead.history().back().move);
  }
  return moves;
}

}  // namespace

Candidates rootMoves(const Race& race) {
  Race scratch = race;
  Candidates moves;
  scratch.listMoves(moves, RaceBoard::kAnyLoss);
  for (const Candidate& move : moves) {
    if (race.finishesWith(move) && !blocksPartner(race, move)) return {move};
  }
  const MoveBan isBanned = [spared = sparedPieces(race)](const Race& at, const Candidate& move) {
    return trappedAfter(at, move, spared).any() || blocksPartner(at, move);
  };
  scratch.listCandidates(moves);
  const auto isBannedNow = [&](const Candidate& move) { return isBanned(race, move); };
  for (int loss = 0; loss <= 3 && std::ranges::all_of(moves, isBannedNow); ++loss)
    scratch.listMoves(moves, loss);
  if (std::ranges::all_of(moves, isBannedNow)) scratch.listCandidates(moves);
  preferMoves(moves, std::not_fn(isBannedNow));
  // The networks misjudge a goal with another player's piece in it, and would make moves that lead nowhere.
  if (race.mustMakeProgress() || (race.rules().goal == Goal::Strict && isHeldUp(race, race.player())))
    closeIn(race, moves, isBanned);
  return moves;
}

Move RacePlayer::choose(const Game& game, const SearchLimits& limits, const SearchListener& listener) {
  const Race race(game, options_.cpuPath);
  level_ = levelAgainstCopying(game, options_.level);
  Budget budget(limitsAtLevel(level_, race, limits));
  needsScores_ = listener || limits.needsScore;
  ResultListener report;
  if (listener) {
    report = [&](const SearchResult& found) {
      listener({found.depth, hundredths(found.score), budget.nodes() + found.helperNodes, budget.elapsed(),
                spellOut(game, found.line), 0,
                found.utility ? std::optional(hundredths(*found.utility)) : std::nullopt});
    };
  }
  Candidates roots = rootsOf(race, limits.avoided);
  constexpr int kVariedRounds = 8;
  const bool isAnalysis = limits.needsScore || limits.infinite;
  if (game.round() <= kVariedRounds && !isAnalysis) varyOpening(race, roots, options_);
  if (level_ < kTopLevel)
    roots = movesAtLevel(game, race, std::move(roots), raceSkill(level_), options_.seed);
  const bool searches = budget.spend() && (roots.size() > 1 || limits.needsScore);
  const SearchResult found = searches ? examine(race, roots, budget, report) : bestRated(race, roots);
  if (report) report(found);
  Move move = endsOf(found.line.front());
  game.check(move);
  return move;
}

SearchResult RacePlayer::examine(const Race& race, Candidates roots, Budget& budget,
                                 const ResultListener& listener) {
  Tuning tuning = *options_.tuning;
  // Side effects and the trio's network would make the levels below the top stronger than intended.
  if (level_ < kTopLevel) tuning.sideMargin = tuning.trioPercent = 0;
  RaceEvaluator evaluator(race);
  evaluator.rate(race, roots);
  evaluator.addSideEffects(race, roots, tuning.sideMargin);
  addHelpForPartner(race, roots);

  sortByScore(roots);
  if (auto solved = solve(race, roots, budget, listener)) return *solved;
  const bool isForTwo = race.seats().count() == 2;
  if (level_ < kTopLevel) {
    constexpr std::size_t kBytesForANode = 64, kLeastBytes = 64 << 10;
    PositionTable table(kLeastBytes + kBytesForANode * nodesAtLevel(level_, race));
    if (isForTwo) return searchAlphaBeta(race, roots, table, {.tuning = &tuning}, budget, listener);
    return searchMcts(race, roots, table, playoutsAtLevel(level_, race.seats()), {.tuning = &tuning}, budget,
                      listener);
  }
  const std::size_t bytes = static_cast<std::size_t>(std::max(1, options_.hashMiB)) << 20;
  if (!tableSetup_ || tableSetup_->rules != race.rules() || tableSetup_->seats != race.seats()) {
    // MCTS keeps three quarters of the memory for its tree.
    table_.emplace(isForTwo ? bytes : bytes / 4);
    tableSetup_ = {race.rules(), race.seats()};
  }
  if (isForTwo) return searchAlphaBeta(race, roots, *table_, options_, budget, listener);
  return searchMcts(race, roots, *table_, bytes / 4 * 3 / kBytesPerPlayout, options_, budget, listener);
}

std::optional<int> RacePlayer::rivalMoves(const Race& race, const SearchLimits& limits) {
  constexpr std::uint64_t kMostNodes = 200'000;
  SearchLimits own{.nodes = std::min(limits.nodes.value_or(kMostNodes), kMostNodes), .stop = limits.stop};
  // The rival's move count affects only the reported score, so spend little time on it.
  if (limits.movetime) own.movetime = *limits.movetime / 20;
  const std::pair question(race.key(), *own.nodes);
  if (rivalSolvedFor_ != question) rivalMoves_ = movesOfRival(race, own);
  const bool wasStopped = limits.stop != nullptr && *limits.stop;
  rivalSolvedFor_ = wasStopped ? std::nullopt : std::optional(question);
  return rivalMoves_;
}

std::optional<SearchResult> RacePlayer::solve(const Race& race, const Candidates& roots, Budget& budget,
                                              const ResultListener& listener) {
  if (!race.hasPassed(race.player())) return std::nullopt;
  const bool isTop = level_ == kTopLevel;
  const std::optional<int> rival = needsScores_ ? rivalMoves(race, budget.limits()) : std::nullopt;
  Candidates& kept = plans_[race.player()];
  const Plan plan =
      solveRace(race, roots, kept, isTop ? options_.threads : 1, budget, [&](const Plan& sofar) {
        if (listener) listener(resultOfPlan(race, sofar.moves, sofar.depth, rival));
      });
  if (plan.moves.empty()) return std::nullopt;
  if (isTop) kept.assign(plan.moves.begin() + 1, plan.moves.end());
  return resultOfPlan(race, plan.moves, plan.depth, rival);
}

}  // namespace sternhalma::computer
