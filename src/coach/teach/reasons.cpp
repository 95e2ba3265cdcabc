#include "coach/teach/reasons.h"

#include <algorithm>
#include <climits>

#include "base/text/words.h"
#include "coach/teach/gains.h"
#include "game/notation/move_text.h"
#include "game/rules/moves.h"

namespace sternhalma::coach {
namespace {

/// One move in a line of play, with the positions before and after it.
struct LineTurn {
  Position before, after;
  Move move;
  int gain;  ///< Steps towards the goal, or pieces taken.
  bool finishes;

  int player() const { return before.player; }
};

using LineTurns = std::vector<LineTurn>;

LineTurns turnsOf(Game game, const std::vector<Move>& line) {
  LineTurns turns;
  for (const Move& move : line) {
    const Position before = game.position();
    if (game.play(move)) break;
    turns.push_back(
        {before, game.position(), move, gainOf(before, move), game.standing().hasFinished(before.player)});
  }
  return turns;
}

/// Returns the first turn of `seat` in the line, not counting `turns[0]`, or null if there is none.
const LineTurn* nextTurnOf(const LineTurns& turns, int seat) {
  const auto found = std::find_if(turns.begin() + 1, turns.end(),
                                  [seat](const LineTurn& turn) { return turn.player() == seat; });
  return found == turns.end() ? nullptr : &*found;
}

/// Returns the empty holes of a colour's goal that no steps or hops can reach from outside.
Bitboard holesClosedOff(const Rules& rules, const Position& position, Colour colour) {
  const Bitboard goal = rules.goalOf(colour);
  const HopField field{position.occupied, Bitboard::all(), rules.hop};
  Bitboard reached = ~goal;
  for (Bitboard frontier = reached; frontier.any();) {
    const Hole at = frontier.takeFirst();
    const Bitboard fresh = (neighbours(at) | singleHops(field, at)) - position.occupied - reached;
    reached |= fresh;
    frontier |= fresh;
  }
  return goal - position.occupied - reached;
}

/// Whether `move` takes away a piece that `chain` hops over, or fills a hole that `chain` lands on.
bool spoils(const Move& move, const Move& chain) {
  return rungsOf(chain).has(move.from()) || landsOn(chain, move.to());
}

/// A move must gain at least this many more steps or pieces than another move for the gain to count as a
/// reason. A smaller gain is often offset by the placing of the pieces.
constexpr int kClearly = 2;

/// Returns the move with which `seat` could gain most in `position` of a race, or a pass if there is no move.
Move longestMove(const Game& game, Position position, int seat) {
  position.player = seat;
  const std::vector<RaceMove> moves = endsByGain({game.rules(), game.seats(), position});
  if (moves.empty()) return {};
  Chain chain(game.rules(), position, moves.front().from);
  chain.finishAt(moves.front().to);
  return chain.move();
}

/// Finds the reason why a played move is worse than the engine's choice, by comparing the lines of play that
/// follow the two moves.
class LineComparison {
 public:
  LineComparison(const Game& game, const computer::MoveAnalysis& analysis)
      : game_(game),
        betterLine_(turnsOf(game, analysis.betterLine)),
        playedLine_(turnsOf(game, analysis.playedLine)) {}

  /// Returns the most telling reason that holds. With `wantsAll`, the others follow in their order.
  std::vector<Reason> reasons(bool wantsAll) const {
    std::vector<Reason> all;
    if (betterLine_.empty() || playedLine_.empty() || better().move.isPass() || played().move.isPass())
      return all;
    if (rules().isCapture()) {
      if (const std::optional<Reason> found = ofCapture()) all.push_back(*found);
      return all;
    }
    // What a move does wrong comes before what the move misses, because nearly every poor move misses
    // something.
    using Self = LineComparison;
    for (const auto test :
         {&Self::finishMissed, &Self::holeClosed, &Self::goalOrder, &Self::goalTidied, &Self::side<kSide>,
          &Self::noHeadway, &Self::ladderOfPartner, &Self::straggler<kFarGap>, &Self::chainMisjudged,
          &Self::runner, &Self::straggler<kGap>, &Self::ladderBroken, &Self::chainMissed,
          &Self::ladderForRival, &Self::ladderNotBuilt, &Self::side<kMiddleReach + 1>, &Self::stranded,
          &Self::ladderNotBegun, &Self::lastPieceWaits}) {
      if (const std::optional<Reason> found = (this->*test)()) all.push_back(*found);
      if (!wantsAll && !all.empty()) break;
    }
    return all;
  }

 private:
  using Kind = Reason::Kind;
  /// A piece is cut off from the others if it is `kGap` steps ahead of them or behind them. A piece that is
  /// `kFarGap` steps behind matters more than most other faults.
  static constexpr int kGap = 3, kFarGap = 5;
  /// A hole is well out at the side if it is this many columns off the centre line.
  static constexpr int kSide = kMiddleReach + 2;

  const Rules& rules() const { return game_.rules(); }
  int mover() const { return game_.player(); }
  const LineTurn& better() const { return betterLine_.front(); }
  const LineTurn& played() const { return playedLine_.front(); }
  static Colour colourOf(const LineTurn& turn) { return *turn.before.colourAt(turn.move.from()); }
  Bitboard goalOf(const LineTurn& turn) const { return rules().goalOf(colourOf(turn)); }
  /// The steps from the goal's front row to its tip.
  int goalDepth() const { return rules().pieces == 15 ? 4 : 3; }
  int largestGain(const Position& position) const { return mostGainIn(game_.setup(), position); }

  /// Whether the mover's net gain is higher in the better line than in the played line. The net gain is the
  /// mover's steps or captures minus those of `rival`. Other opponents are ignored, since their gains are
  /// mostly chance.
  bool betterStaysAhead(std::optional<int> rival) const {
    const auto worth = [&](const LineTurn& turn) {
      return turn.player() == mover() ? turn.gain : turn.player() == rival ? -turn.gain : 0;
    };
    int lead = 0;
    for (std::size_t at = 0; at < std::min(betterLine_.size(), playedLine_.size()); ++at)
      lead += worth(betterLine_[at]) - worth(playedLine_[at]);
    return lead > 0;
  }

  std::optional<int> onlyRival() const {
    return game_.seats().count() == 2 ? std::optional(1 - mover()) : std::nullopt;
  }

  std::optional<int> movesToFinish(const LineTurns& line) const {
    int moves = 0;
    for (const LineTurn& turn : line) {
      moves += turn.player() == mover() ? 1 : 0;
      if (turn.player() == mover() && turn.finishes) return moves;
    }
    return std::nullopt;
  }

  std::optional<Reason> finishMissed() const {
    const std::optional<int> moves = movesToFinish(betterLine_);
    if (!moves || movesToFinish(playedLine_).value_or(INT_MAX) <= *moves) return std::nullopt;
    return Reason{Kind::FinishMissed, *moves, 0, goalOf(better()) - better().before.occupied};
  }

  std::optional<Reason> holeClosed() const {
    const Colour colour = colourOf(played());
    // Closing off a goal hole is not given as a reason if a handicap lets a hole stay empty, or if all the
    // player's pieces are in the goal already.
    const Bitboard pieces = played().after.pieces(colour), goal = rules().goalOf(colour);
    if (pieces.count() < goal.count() || pieces.within(goal)) return std::nullopt;
    const Bitboard closed =
        holesClosedOff(rules(), played().after, colour) - holesClosedOff(rules(), played().before, colour);
    if (closed.none() || holesClosedOff(rules(), better().after, colour).any()) return std::nullopt;
    return Reason{.kind = Kind::HoleClosed, .holes = closed};
  }

  /// Checks whether the better move fills a hole behind the goal's front row. The played move must either
  /// fill a hole that is less deep, or leave the front row crowded.
  std::optional<Reason> goalOrder() const {
    const Colour colour = colourOf(better());
    const Bitboard goal = goalOf(better()), back = goal & holesWithin(goalDepth() - 1, goalTip(colour));
    const Hole filled = played().move.to(), deeper = better().move.to();
    if (!back.has(deeper) || colourOf(played()) != colour || played().gain < 0 || better().gain <= 0)
      return std::nullopt;
    const bool isTidying = goal.has(played().move.from()) && !goal.has(better().move.from());
    if (goal.has(filled) && !isTidying && stepsToGo(colour, deeper) < stepsToGo(colour, filled))
      return Reason{.kind = Kind::GoalOrder, .holes = Bitboard(deeper)};
    const Bitboard front = goal - back;
    const bool isCrowded = (front - played().after.pieces(colour)).count() <= 1;
    if (back.has(filled) || !isCrowded || stepsToGo(colour, better().move.from()) > goalDepth() + 1)
      return std::nullopt;
    return Reason{.kind = Kind::GoalCrowded, .holes = back - played().after.occupied};
  }

  std::optional<Reason> goalTidied() const {
    const Bitboard goal = goalOf(played());
    if (!goal.has(played().move.from()) || !goal.has(played().move.to()) ||
        goalOf(better()).has(better().move.from()) || better().gain <= 0)
      return std::nullopt;
    const Bitboard outside = better().before.pieces(colourOf(better())) - goalOf(better());
    return Reason{Kind::GoalTidied, outside.count(), 0, outside};
  }

  std::optional<Reason> noHeadway() const {
    if (played().gain > 0 || better().gain <= 0) return std::nullopt;
    return Reason{played().gain < 0 ? Kind::Retreat : Kind::Sideways, -played().gain, better().gain,
                  Bitboard(played().move.to())};
  }

  /// Checks whether the played move heads outwards and ends at least `Columns` off the centre line, where the
  /// better move ends clearly nearer to that line.
  template <int Columns>
  std::optional<Reason> side() const {
    const Hole hole = played().move.to();
    const int off = columnsOffCentre(colourOf(played()), hole);
    if (off < Columns || off <= columnsOffCentre(colourOf(played()), played().move.from()) ||
        goalOf(played()).has(hole) ||
        off < columnsOffCentre(colourOf(better()), better().move.to()) + kClearly)
      return std::nullopt;
    return Reason{.kind = Kind::Side, .holes = Bitboard(hole)};
  }

  /// Checks whether the better move brings a piece in from the side, and the played move leaves that piece
  /// out there. A played move that fetches a piece from equally far out is not blamed.
  std::optional<Reason> stranded() const {
    const auto offBefore = [](const LineTurn& turn) {
      return columnsOffCentre(colourOf(turn), turn.move.from());
    };
    const auto offAfter = [](const LineTurn& turn) {
      return columnsOffCentre(colourOf(turn), turn.move.to());
    };
    const bool isSamePiece = played().move.from() == better().move.from();
    const int off = isSamePiece ? std::min(offBefore(played()), offAfter(played())) : offBefore(better());
    const bool fetchesAnother =
        !isSamePiece && offBefore(played()) >= off && offAfter(played()) < offBefore(played());
    if (better().gain < 0 || off < kSide || offAfter(better()) >= off || fetchesAnother) return std::nullopt;
    const Hole hole = isSamePiece ? played().move.to() : better().move.from();
    return Reason{.kind = Kind::Stranded, .holes = Bitboard(hole)};
  }

  /// Checks whether both moves follow one chain, and the played move stops too early or too late.
  std::optional<Reason> chainMisjudged() const {
    if (played().move.from() != better().move.from()) return std::nullopt;
    if (landsOn(played().move, better().move.to()))
      return Reason{.kind = Kind::ChainOverrun, .holes = Bitboard(better().move.to())};
    if (!landsOn(better().move, played().move.to()) || better().gain <= played().gain) return std::nullopt;
    return Reason{Kind::ChainCutShort, better().gain, played().gain, rungsOf(better().move)};
  }

  /// Checks whether the played move takes a piece far ahead of all the others that are still on their way.
  std::optional<Reason> runner() const {
    constexpr int kFewestBehind = 4;
    const Colour colour = colourOf(played());
    const Hole hole = played().move.to();
    const Bitboard others = played().after.pieces(colour) - goalOf(played()) - Bitboard(hole);
    if (played().gain <= 0 || others.count() < kFewestBehind || goalOf(played()).has(played().move.from()) ||
        better().move.from() == played().move.from())
      return std::nullopt;
    int lead = INT_MAX;
    for (const Hole other : others) lead = std::min(lead, stepsToGo(colour, other) - stepsToGo(colour, hole));
    if (lead < kGap || stepsToGo(colourOf(better()), better().move.to()) < stepsToGo(colour, hole) + kClearly)
      return std::nullopt;
    return Reason{Kind::Runner, lead, 0, Bitboard(hole)};
  }

  /// Checks whether the played move leaves up to three pieces `Gap` steps behind all the others, where the
  /// better move advances one of those pieces.
  template <int Gap>
  std::optional<Reason> straggler() const {
    constexpr int kMostStragglers = 3;
    const Colour colour = colourOf(better());
    Bitboard behind, ahead = played().after.pieces(colour);
    while (better().gain > 0) {
      const Bitboard last = rearmostOf(ahead, colour);
      behind |= last;
      ahead -= last;
      if (behind.count() > kMostStragglers || ahead.count() <= behind.count() ||
          behind.has(played().move.to()))
        break;
      const int gap = stepsToGo(colour, last.first()) - stepsToGo(colour, rearmostOf(ahead, colour).first());
      if (gap >= Gap && behind.has(better().move.from()))
        return Reason{behind.count() == 1 ? Kind::Straggler : Kind::Stragglers, gap, 0, behind};
    }
    return std::nullopt;
  }

  /// Checks whether the better move takes the last piece, and the played move takes one that is well ahead.
  std::optional<Reason> lastPieceWaits() const {
    const Colour colour = colourOf(better());
    const Hole last = better().move.from();
    const int lead = stepsToGo(colour, last) - stepsToGo(colourOf(played()), played().move.from());
    if (better().gain < 0 || lead <= kGap || !rearmostOf(better().before.pieces(colour), colour).has(last))
      return std::nullopt;
    return Reason{Kind::LastPieceWaits, lead, 0, Bitboard(last)};
  }

  std::optional<Reason> chainMissed() const {
    const Bitboard rungs = rungsOf(better().move);
    const int least = played().gain + (rungsOf(played().move).none() ? 1 : kClearly);
    if (rungs.none() || better().gain < std::max(least, 1) || !betterStaysAhead(onlyRival()))
      return std::nullopt;
    return Reason{better().move.length() == 1 ? Kind::HopMissed : Kind::ChainMissed, better().gain,
                  played().gain, rungs};
  }

  /// Checks whether the played move spoils a chain that another of the mover's pieces has ready, and that
  /// the better move plays or keeps.
  std::optional<Reason> ladderBroken() const {
    const int most = gainOf(played().after, longestMove(game_, played().after, mover()));
    for (const Move& chain : movesByGain(game_)) {
      const int gain = gainOf(played().before, chain);
      if (gain < most + kClearly) break;
      const bool isBetter = chain.from() == better().move.from() && chain.to() == better().move.to();
      const bool isKept = chain.from() != better().move.from() && !spoils(better().move, chain);
      if (chain.length() > 1 && chain.from() != played().move.from() && spoils(played().move, chain) &&
          (isBetter || isKept))
        return Reason{Kind::LadderBroken, gain, most, rungsOf(chain), isBetter ? better().move : chain};
    }
    return std::nullopt;
  }

  /// Checks whether the played move allows a rival a strong chain. The chain must gain clearly more than the
  /// rival could gain after the better move. Also, either the played move must open the chain's route, or the
  /// better move must block that route.
  std::optional<Reason> ladderForRival() const {
    for (int seat = 0; seat < game_.seats().count(); ++seat) {
      const LineTurn *reply = nextTurnOf(playedLine_, seat), *instead = nextTurnOf(betterLine_, seat);
      if (game_.teamOf(seat) == game_.teamOf(mover()) || reply == nullptr || instead == nullptr) continue;
      const Move chain = longestMove(game_, reply->before, seat);
      const int gain = gainOf(reply->before, chain), most = largestGain(instead->before);
      const bool outweighs = gain - most > played().gain - better().gain || betterStaysAhead(seat);
      if (chain.length() < 2 || gain < most + kClearly || !outweighs) continue;
      if (preparationOf(played().move, chain) != Preparation::None)
        return Reason{Kind::LadderGiven, gain, most, {}, chain, seat};
      if (spoils(better().move, chain)) return Reason{Kind::LadderLeft, gain, most, {}, chain, seat};
    }
    return std::nullopt;
  }

  /// Checks whether the played move costs the partner a strong chain: either by spoiling the chain's route,
  /// or by failing to prepare that route as the better move does.
  std::optional<Reason> ladderOfPartner() const {
    const int partner = game_.partnerOf(mover());
    const LineTurn *chain = nextTurnOf(betterLine_, partner), *instead = nextTurnOf(playedLine_, partner);
    if (partner == mover() || chain == nullptr || instead == nullptr || chain->move.length() < 2)
      return std::nullopt;
    const bool isPrepared = preparationOf(better().move, chain->move) != Preparation::None;
    const int most = largestGain(instead->before);
    if (!(spoils(played().move, chain->move) || isPrepared) || chain->gain < most + kClearly)
      return std::nullopt;
    return Reason{Kind::PartnerLadderLost, chain->gain, most, {}, chain->move, partner};
  }

  std::optional<Reason> ladderNotBuilt() const {
    const LineTurn *chain = nextTurnOf(betterLine_, mover()), *instead = nextTurnOf(playedLine_, mover());
    if (chain == nullptr || instead == nullptr || chain->move.length() < 2 ||
        preparationOf(better().move, chain->move) == Preparation::None)
      return std::nullopt;
    const int most = largestGain(instead->before);
    if (chain->gain < most + kClearly || better().gain + chain->gain <= played().gain + most)
      return std::nullopt;
    return Reason{Kind::LadderNotBuilt, chain->gain, most, rungsOf(chain->move) & better().before.occupied,
                  chain->move};
  }

  /// Checks whether the better move prepares a chain for a later turn, which gains clearly more than any of
  /// the mover's later moves in the played line.
  std::optional<Reason> ladderNotBegun() const {
    const auto isLaterMove = [this](const LineTurn& turn) {
      return turn.player() == mover() && &turn != &played() && &turn != &better();
    };
    int most = 0;
    for (const LineTurn& turn : playedLine_) most = std::max(most, isLaterMove(turn) ? turn.gain : 0);
    for (const LineTurn& chain : betterLine_) {
      if (isLaterMove(chain) && chain.move.length() > 1 && chain.gain >= most + kClearly &&
          preparationOf(better().move, chain.move) != Preparation::None && betterStaysAhead({}))
        return Reason{Kind::LadderNotBegun, chain.gain, most, rungsOf(chain.move) & better().before.occupied,
                      chain.move};
    }
    return std::nullopt;
  }

  std::optional<Reason> ofCapture() const {
    const int missed = better().gain - played().gain;
    const bool hasReplies = game_.seats().count() > 1 && betterLine_.size() > 1 && playedLine_.size() > 1;
    const int given = hasReplies ? playedLine_[1].gain - betterLine_[1].gain : 0;
    if (std::max(missed, given) < kClearly) return std::nullopt;
    if (!betterStaysAhead(missed >= given ? onlyRival() : playedLine_[1].player())) return std::nullopt;
    if (missed >= given)
      return Reason{Kind::CaptureMissed, better().gain, played().gain, rungsOf(better().move)};
    const LineTurn& reply = playedLine_[1];
    return Reason{Kind::CaptureGiven, reply.gain, betterLine_[1].gain, {}, reply.move, reply.player()};
  }

  const Game& game_;
  LineTurns betterLine_, playedLine_;
};

// Translators: The names of bad habits. Each follows a colon, as in "Ada's habit: drifting to the side".
constexpr Habit kPacking{Phrase("filling the goal in the wrong order"), "packing", Aim::Finish},
    kTidying{Phrase("tidying the goal while pieces wait outside"), "stragglers", Aim::Rear},
    kDawdling{Phrase("moving sideways or backwards"), "middle", Aim::Gain},
    kDrifting{Phrase("drifting to the side"), "middle", Aim::Middle},
    kStranding{Phrase("leaving pieces out at the side"), "middle", Aim::Middle},
    kOverrunning{Phrase("hopping on too far"), "stopping", Aim::Middle},
    kRunning{Phrase("running one piece far ahead"), "stragglers", Aim::Rear},
    kStraggling{Phrase("leaving stragglers behind"), "stragglers", Aim::Rear},
    kMissingChains{Phrase("missing hops and chains"), "chains", Aim::Gain},
    kBreakingLadders{Phrase("breaking up ladders"), "ladders", Aim::Ladder},
    kNotBuilding{Phrase("not building ladders"), "ladders", Aim::Ladder},
    kNotBlocking{Phrase("letting opponents use ladders"), "blocking", Aim::Block},
    kMisjudgingCaptures{Phrase("overlooking big captures"), "capturing", Aim::Capture};

struct ReasonRow {
  Reason::Kind kind;
  std::string_view code;
  const Habit* habit;
  Phrase brief;
};

constexpr ReasonRow kReasonRows[]{
    // Translators: This and the following sentences say why a move was poor. "It" is the move.
    {Reason::Kind::FinishMissed, "finish", &kPacking, Phrase("It misses a quicker finish.")},
    {Reason::Kind::HoleClosed, "closed-hole", &kPacking, Phrase("It closes off a hole of the goal.")},
    {Reason::Kind::GoalOrder, "goal-order", &kPacking, Phrase("It fills the goal in the wrong order.")},
    {Reason::Kind::GoalCrowded, "goal-order", &kPacking, Phrase("It leaves the mouth of the goal crowded.")},
    {Reason::Kind::GoalTidied, "tidying", &kTidying, Phrase("It moves a piece that has arrived already.")},
    {Reason::Kind::Retreat, "backwards", &kDawdling, Phrase("It goes backwards.")},
    {Reason::Kind::Sideways, "sideways", &kDawdling, Phrase("It gains no ground.")},
    {Reason::Kind::Side, "side", &kDrifting, Phrase("It drifts to the side.")},
    {Reason::Kind::Stranded, "stranded", &kStranding, Phrase("It leaves a piece out at the side.")},
    {Reason::Kind::Runner, "runner", &kRunning, Phrase("It runs one piece far ahead.")},
    {Reason::Kind::Straggler, "straggler", &kStraggling, Phrase("It leaves a straggler behind.")},
    {Reason::Kind::Stragglers, "straggler", &kStraggling, Phrase("It leaves stragglers behind.")},
    {Reason::Kind::LastPieceWaits, "straggler", &kStraggling, Phrase("It keeps the last piece waiting.")},
    {Reason::Kind::HopMissed, "chain", &kMissingChains, Phrase("It misses a hop.")},
    {Reason::Kind::ChainMissed, "chain", &kMissingChains, Phrase("It misses a chain.")},
    {Reason::Kind::ChainCutShort, "chain", &kMissingChains, Phrase("It stops a chain too early.")},
    {Reason::Kind::ChainOverrun, "overrun", &kOverrunning, Phrase("It hops on too far.")},
    {Reason::Kind::LadderBroken, "broken-ladder", &kBreakingLadders,
     Phrase("It breaks up the player's own ladder.")},
    {Reason::Kind::LadderNotBuilt, "ladder", &kNotBuilding, Phrase("It misses a chance to build a ladder.")},
    {Reason::Kind::LadderNotBegun, "ladder", &kNotBuilding, Phrase("It misses a chance to build a ladder.")},
    {Reason::Kind::LadderGiven, "gift", &kNotBlocking, Phrase("It gives {rival} a ladder.")},
    {Reason::Kind::LadderLeft, "block", &kNotBlocking, Phrase("It leaves {rival} a ladder.")},
    {Reason::Kind::PartnerLadderLost, "partner", &kNotBuilding, Phrase("It costs the partner a ladder.")},
    {Reason::Kind::CaptureMissed, "capture", &kMisjudgingCaptures, Phrase("It misses a bigger capture.")},
    {Reason::Kind::CaptureGiven, "capture-gift", &kMisjudgingCaptures,
     Phrase("It gives {rival} a big capture.")},
};

const ReasonRow& rowFor(const Reason& reason) {
  return *std::ranges::find(kReasonRows, reason.kind, &ReasonRow::kind);
}

/// Says the most notable thing that a move of a race achieves.
std::string purposeInRace(const Game& game, const Move& move) {
  constexpr int kBigGain = 4;
  const Position& before = game.position();
  const Colour colour = *before.colourAt(move.from());
  const int mover = game.player(), gain = gainOf(before, move);
  Game later = game;
  later.play(move);
  const Position& after = later.position();
  const std::string text = toText(move);
  std::string gains = trn("{move} gains {count} step.", "{move} gains {count} steps.", gain, text);
  if (later.standing().hasFinished(mover)) return tr("{move} finishes.", text);
  if (gain >= kBigGain) return gains;
  const auto mostFor = [&](int seat, const Position& position) {
    return gainOf(position, longestMove(game, position, seat));
  };
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    if (seat == mover || game.standing().hasFinished(seat)) continue;
    const int was = mostFor(seat, before), is = mostFor(seat, after);
    if (game.teamOf(seat) != game.teamOf(mover) && was >= std::max(is + kClearly, kBigGain))
      return tr("{move} blocks a ladder.", text);
    if (game.teamOf(seat) == game.teamOf(mover) && is >= std::max(was + kClearly, kBigGain))
      return tr("{move} builds the partner a ladder.", text);
  }
  const Move next = longestMove(game, after, mover);
  const bool prepares =
      rungsOf(next).any() && preparationOf(move, next) != Preparation::None && gainOf(after, next) > 0;
  if (prepares && next.length() > 1 && gainOf(after, next) >= kBigGain)
    return tr("{move} prepares a chain.", text);
  const Bitboard goal = game.rules().goalOf(colour);
  if (goal.has(move.to()) && !goal.has(move.from())) return tr("{move} brings a piece into the goal.", text);
  if (goal.has(move.from()) && gain > 0) return tr("{move} makes room in the goal.", text);
  if (gain > 0 && rearmostOf(before.pieces(colour), colour) == Bitboard(move.from()))
    return tr("{move} brings the last piece along.", text);
  if (prepares) return tr("{move} prepares a hop.", text);
  if (gain < kClearly && columnsOffCentre(colour, move.to()) < columnsOffCentre(colour, move.from()))
    return tr("{move} heads for the middle.", text);
  return gain > 0 ? gains : tr("{move} gains nothing yet, but places the piece better.", text);
}

}  // namespace

std::optional<Reason> reasonFor(const Game& game, const computer::MoveAnalysis& analysis) {
  if (isNegligible(game.rules(), analysis.cost)) return std::nullopt;
  std::vector<Reason> all =
      LineComparison(game, analysis).reasons(analysis.cost >= computer::leastMistake(game.rules()));
  if (all.empty()) return std::nullopt;
  std::vector<const Habit*> habits;
  for (Reason& reason : all) {
    reason.better = analysis.betterLine.front();
    reason.played = analysis.playedLine.front();
    const Habit* habit = &habitOf(reason);
    if (std::ranges::count(habits, habit) == 0) habits.push_back(habit);
  }
  all.front().otherHabits.assign(habits.begin() + 1, habits.end());
  return all.front();
}

std::string_view codeOf(const Reason& reason) { return rowFor(reason).code; }

std::string describeBriefly(const Reason& reason, const Names& names) {
  if (reason.kind == Reason::Kind::ChainMissed && reason.played.length() > 1)
    return tr("It misses a longer chain.");
  return tr(rowFor(reason).brief, names[reason.rival]);
}

std::string describeFully(const Reason& reason, const Names& names) {
  using Kind = Reason::Kind;
  const std::string better = moveInSentence(reason.better), played = moveInSentence(reason.played),
                    followUp = moveInSentence(reason.followUp);
  const std::string holes = listed(wordsOf(toText(reason.holes)));
  const std::string& rival = names[reason.rival];
  const int amount = reason.amount, other = reason.otherAmount;
  switch (reason.kind) {
    // Translators: In this and the following sentences {better} is the computer's choice of move, and
    // {played} is the move that was made.
    case Kind::FinishMissed:
      return trn("{better} finishes at once.", "{better} begins a finish in {count} moves.", amount, better);
    case Kind::HoleClosed:
      return tr(
          "After {played} no piece from outside can get to {holes} until another makes way. {better} keeps the way open.",
          played, holes, better);
    case Kind::GoalOrder:
      return tr("{played} stops in front while {hole} is empty. {better} fills the goal from the back.",
                played, holes, better);
    case Kind::GoalCrowded:
      return tr(
          "After {played} the goal's front row is in the way of the holes behind. {better} fills one of them.",
          played, better);
    case Kind::GoalTidied:
      return trn("{played} stays in the goal while {count} piece waits outside. {better} comes first.",
                 "{played} stays in the goal while {count} pieces wait outside. {better} comes first.",
                 amount, played, better);
    case Kind::Retreat:
      return trn("{played} goes {count} step back, and {better} goes {number} forward.",
                 "{played} goes {count} steps back, and {better} goes {number} forward.", amount, played,
                 better, other);
    case Kind::Sideways:
      return tr("{played} gets no nearer to the goal's tip, and {better} goes {number} forward.", played,
                better, other);
    case Kind::Side:
      return tr("{played} ends out at the side. {better} keeps nearer the middle, which is the shorter way.",
                played, better);
    case Kind::Stranded:
      return tr("The piece on {hole} is far from the middle. {better} brings it nearer.", holes, better);
    case Kind::Runner:
      return trn(
          "{played} ends {count} step ahead of the pieces that still follow. {better} keeps them closer together.",
          "{played} ends {count} steps ahead of the pieces that still follow. {better} keeps them closer together.",
          amount, played, better);
    case Kind::Straggler:
      return trn("The piece on {hole} is left {count} step behind the rest. {better} brings it along.",
                 "The piece on {hole} is left {count} steps behind the rest. {better} brings it along.",
                 amount, holes, better);
    case Kind::Stragglers:
      return trn("The pieces on {holes} are left {count} step behind the rest. {better} brings one along.",
                 "The pieces on {holes} are left {count} steps behind the rest. {better} brings one along.",
                 amount, holes, better);
    case Kind::LastPieceWaits:
      return trn(
          "{played} moves a piece that is {count} step ahead of {hole} already. {better} moves the last piece first.",
          "{played} moves a piece that is {count} steps ahead of {hole} already. {better} moves the last piece first.",
          amount, played, holes, better);
    case Kind::HopMissed:
      return trn("The hop {better} gains {count} step, and {played} only {number}.",
                 "The hop {better} gains {count} steps, and {played} only {number}.", amount, better, played,
                 other);
    case Kind::ChainMissed:
      return trn("The chain {better} gains {count} step, and {played} only {number}.",
                 "The chain {better} gains {count} steps, and {played} only {number}.", amount, better,
                 played, other);
    case Kind::ChainCutShort:
      return trn("The chain goes on: {better} gains {count} step, and {played} only {number}.",
                 "The chain goes on: {better} gains {count} steps, and {played} only {number}.", amount,
                 better, played, other);
    case Kind::ChainOverrun:
      return tr("{played} passes {hole}, where the piece is better placed. {better} stops there.", played,
                holes, better);
    case Kind::LadderBroken:
      return sentences(
          {trn("{played} spoils the chain {chain}, which gains {count} step.",
               "{played} spoils the chain {chain}, which gains {count} steps.", amount, played, followUp),
           reason.followUp == reason.better ? "" : tr("{better} keeps that chain.", better)});
    case Kind::LadderNotBuilt:
      return sentences({trn("{better} prepares {chain} for {count} step.",
                            "{better} prepares {chain} for {count} steps.", amount, better, followUp),
                        tr("After {played} no move gains more than {number}.", played, other)});
    case Kind::LadderNotBegun:
      return sentences({trn("{better} works towards {chain} for {count} step.",
                            "{better} works towards {chain} for {count} steps.", amount, better, followUp),
                        tr("The moves that follow {played} gain at most {number}.", played, other)});
    case Kind::LadderGiven:
      return sentences(
          {trn("{played} lets {rival} play {chain} for {count} step.",
               "{played} lets {rival} play {chain} for {count} steps.", amount, played, rival, followUp),
           tr("After {better} no reply gains more than {number}.", better, other)});
    case Kind::LadderLeft:
      return sentences({trn("{rival} can play {chain} for {count} step.",
                            "{rival} can play {chain} for {count} steps.", amount, rival, followUp),
                        tr("After {better} no reply gains more than {number}.", better, other)});
    case Kind::PartnerLadderLost:
      return sentences(
          {trn("After {better} the partner can play {chain} for {count} step.",
               "After {better} the partner can play {chain} for {count} steps.", amount, better, followUp),
           tr("After {played} no move gains more than {number}.", played, other)});
    case Kind::CaptureMissed:
      return trn("{better} takes {count} piece, and {played} only {number}.",
                 "{better} takes {count} pieces, and {played} only {number}.", amount, better, played, other);
    default:
      return sentences({trn("{rival} answers {capture} and takes {count} piece.",
                            "{rival} answers {capture} and takes {count} pieces.", amount, rival, followUp),
                        tr("After {better} the answer takes {number}.", better, other)});
  }
}

const Habit& habitOf(const Reason& reason) {
  const bool breaksLadder =
      reason.kind == Reason::Kind::PartnerLadderLost && spoils(reason.played, reason.followUp);
  return breaksLadder ? kBreakingLadders : *rowFor(reason).habit;
}

void HabitTally::add(const Reason& reason, int cost) {
  const auto blame = [&](const Habit* habit, int shares) {
    auto entry = std::ranges::find(entries_, habit, &Entry::habit);
    if (entry == entries_.end()) entry = entries_.insert(entry, {habit});
    ++entry->mistakes;
    entry->cost += cost;
    entry->shares += shares;
    entry->weight += shares * cost;
  };
  blame(&habitOf(reason), kMainShares);
  for (const Habit* habit : reason.otherHabits) blame(habit, 1);
}

std::optional<HabitTally::Entry> HabitTally::costliest() const {
  std::optional<Entry> worst;
  for (const Entry& entry : entries_) {
    if (entry.shares >= 2 * kMainShares && (!worst || entry.weight > worst->weight)) worst = entry;
  }
  return worst;
}

std::string moveInSentence(const Move& move, int width) {
  if (std::ssize(toText(move)) <= width) return toText(move);
  // Translators: A long chain, of which only the first and the last hole are named.
  return trn("{from}..{to} ({count} hop)", "{from}..{to} ({count} hops)", move.length(), toText(move.from()),
             toText(move.to()));
}

std::string purposeOf(const Game& game, const Move& move) {
  if (move.isPass()) return tr("Pass, since no piece can move.");
  if (!game.rules().isCapture()) return purposeInRace(game, move);
  return trn("{move} takes {count} piece.", "{move} takes {count} pieces.", gainOf(game.position(), move),
             toText(move));
}

}  // namespace sternhalma::coach
