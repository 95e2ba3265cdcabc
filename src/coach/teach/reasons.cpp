#include "coach/teach/reasons.h"

#include <fmt/format.h>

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

bool landsOn(const Move& move, Hole hole) { return std::ranges::find(move.route, hole) != move.route.end(); }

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

/// Finds the reason why a played move is worse than the engine's choice, by comparing the lines of play that
/// follow the two moves.
class LineComparison {
 public:
  LineComparison(const Game& game, const computer::MoveAnalysis& analysis)
      : game_(game),
        betterLine_(turnsOf(game, analysis.betterLine)),
        playedLine_(turnsOf(game, analysis.playedLine)) {}

  std::optional<Reason> reason() const {
    if (betterLine_.empty() || playedLine_.empty() || better().move.isPass() || played().move.isPass())
      return std::nullopt;
    if (rules().isCapture()) return ofCapture();
    // The reasons that are easiest to understand are tried first.
    for (const auto test :
         {&LineComparison::finishMissed, &LineComparison::holeClosed, &LineComparison::chainMissed,
          &LineComparison::ladderOfPartner, &LineComparison::ladderForRival, &LineComparison::retreat,
          &LineComparison::straggler, &LineComparison::ladderNotBuilt}) {
      if (auto found = (this->*test)()) return found;
    }
    return std::nullopt;
  }

 private:
  using Kind = Reason::Kind;
  /// A move must gain at least this many more steps or pieces than another move for the gain to count as a
  /// reason. A smaller gain is often offset by the placing of the pieces.
  static constexpr int kClearly = 2;

  const Rules& rules() const { return game_.rules(); }
  int mover() const { return game_.player(); }
  const LineTurn& better() const { return betterLine_.front(); }
  const LineTurn& played() const { return playedLine_.front(); }
  Colour colourOf(const LineTurn& turn) const { return *turn.before.colourAt(turn.move.from()); }

  int largestGain(const Position& position) const {
    int largest = INT_MIN;
    forEachLegalMove(rules(), game_.seats(), position,
                     [&](const Move& move) { largest = std::max(largest, gainOf(position, move)); });
    return largest;
  }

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
    return Reason{Kind::FinishMissed, *moves};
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
    return Reason{.kind = Kind::HoleClosed, .hole = closed.first()};
  }

  std::optional<Reason> chainMissed() const {
    if (!betterStaysAhead(onlyRival())) return std::nullopt;
    if (better().move.length() < 2 || better().gain < std::max(played().gain, 1) + kClearly)
      return std::nullopt;
    return Reason{Kind::ChainMissed, better().gain, played().gain};
  }

  /// Checks whether the played move allows a rival a strong chain. The chain must gain clearly more than the
  /// rival could gain after the better move. Also, either the played move must open the chain's route, or the
  /// better move must block that route.
  std::optional<Reason> ladderForRival() const {
    for (int seat = 0; seat < game_.seats().count(); ++seat) {
      const LineTurn *reply = nextTurnOf(playedLine_, seat), *instead = nextTurnOf(betterLine_, seat);
      if (game_.teamOf(seat) == game_.teamOf(mover()) || reply == nullptr || instead == nullptr ||
          reply->move.length() < 2)
        continue;
      const int most = largestGain(instead->before);
      if (reply->gain < most + kClearly || !betterStaysAhead(seat)) continue;
      if (rungsOf(reply->move).has(played().move.to()) || landsOn(reply->move, played().move.from()))
        return Reason{Kind::LadderGiven, reply->gain, most, reply->move, seat};
      if (landsOn(reply->move, better().move.to()) || rungsOf(reply->move).has(better().move.from()))
        return Reason{Kind::LadderLeft, reply->gain, most, reply->move, seat};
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
    const Bitboard rungs = rungsOf(chain->move);
    const bool isSpoiled = rungs.has(played().move.from()) || landsOn(chain->move, played().move.to());
    const bool isPrepared = rungs.has(better().move.to()) || landsOn(chain->move, better().move.from());
    const int most = largestGain(instead->before);
    if (!(isSpoiled || isPrepared) || chain->gain < most + kClearly) return std::nullopt;
    return Reason{Kind::PartnerLadderLost, chain->gain, most, chain->move, partner};
  }

  std::optional<Reason> retreat() const {
    if (played().gain >= 0 || better().gain <= 0) return std::nullopt;
    return Reason{Kind::Retreat, -played().gain, better().gain};
  }

  std::optional<Reason> straggler() const {
    constexpr int kGap = 3, kFewestAhead = 3;
    const Hole hole = better().move.from();
    const Colour colour = colourOf(better());
    // The piece on `hole` is a straggler only if the better move advances it. In the played line, the piece
    // must also still be on `hole` after the mover's next turn.
    const LineTurn* later = nextTurnOf(playedLine_, mover());
    if (better().gain <= 0 || later == nullptr || !later->after.pieces(colour).has(hole)) return std::nullopt;
    std::vector<int> leads;
    for (const Hole other : played().after.pieces(colour) - Bitboard(hole))
      leads.push_back(stepsToGo(colour, hole) - stepsToGo(colour, other));
    std::ranges::sort(leads);
    // The straggler must be the rearmost piece, and at least `kGap` steps behind the third piece from the
    // rear. The second piece may be closer, because a player's last two pieces often stay together.
    if (std::ssize(leads) < kFewestAhead || leads[0] < 0 || leads[1] < kGap) return std::nullopt;
    if (leads[0] >= kGap) return Reason{.kind = Kind::Straggler, .amount = leads[0], .hole = hole};
    return Reason{.kind = Kind::TwoStragglers, .amount = leads[1], .hole = hole};
  }

  std::optional<Reason> ladderNotBuilt() const {
    const LineTurn *chain = nextTurnOf(betterLine_, mover()), *instead = nextTurnOf(playedLine_, mover());
    if (chain == nullptr || instead == nullptr || chain->move.length() < 2) return std::nullopt;
    const Move& first = better().move;
    if (!rungsOf(chain->move).has(first.to()) && chain->move.from() != first.to() &&
        !landsOn(chain->move, first.from()))
      return std::nullopt;
    const int most = largestGain(instead->before);
    if (chain->gain < most + kClearly || better().gain + chain->gain <= played().gain + most)
      return std::nullopt;
    return Reason{Kind::LadderNotBuilt, chain->gain, most, chain->move};
  }

  std::optional<Reason> ofCapture() const {
    const int missed = better().gain - played().gain;
    const bool hasReplies = game_.seats().count() > 1 && betterLine_.size() > 1 && playedLine_.size() > 1;
    const int given = hasReplies ? playedLine_[1].gain - betterLine_[1].gain : 0;
    if (std::max(missed, given) < kClearly) return std::nullopt;
    if (!betterStaysAhead(missed >= given ? onlyRival() : playedLine_[1].player())) return std::nullopt;
    if (missed >= given) return Reason{Kind::CaptureMissed, better().gain, played().gain};
    const LineTurn& reply = playedLine_[1];
    return Reason{Kind::CaptureGiven, reply.gain, betterLine_[1].gain, reply.move, reply.player()};
  }

  const Game& game_;

  LineTurns betterLine_, playedLine_;
};

struct ReasonWording {
  const char *brief, *full;
};

ReasonWording wordingOf(const Reason& reason) {
  using Kind = Reason::Kind;
  switch (reason.kind) {
    case Kind::FinishMissed:
      return {"it misses a quicker finish", reason.amount == 1
                                                ? "{better} finishes at once."
                                                : "{better} begins a finish in {amount:# move|# moves}."};
    case Kind::HoleClosed:
      return {"it closes off a hole of the goal",
              "After {played} no piece from outside can get to {hole} until another makes way. "
              "{better} keeps it open."};
    case Kind::ChainMissed:
      return {reason.played.length() > 1 ? "it misses a longer chain" : "it misses a chain",
              reason.otherAmount > 0
                  ? "The chain {better} gains {amount:# step|# steps}, and {played} only {other}."
                  : "The chain {better} gains {amount:# step|# steps}, and {played} none."};
    case Kind::LadderGiven:
      return {"it gives {rival} a ladder",
              "{played} lets {rival} play {followUp} for {amount:# step|# steps}. "
              "After {better} no reply gains more than {other}."};
    case Kind::LadderLeft:
      return {"it leaves {rival} a ladder",
              "{rival} can play {followUp} for {amount:# step|# steps}. "
              "After {better} no reply gains more than {other}."};
    case Kind::Retreat:
      return {"it goes backwards",
              "{played} goes {amount:# step|# steps} back, and {better} goes {other} forward."};
    case Kind::Straggler:
      return {
          "it leaves a straggler behind",
          "The piece on {hole} is left {amount:# step|# steps} behind the rest. {better} brings it along."};
    case Kind::TwoStragglers:
      return {"it leaves a straggler behind",
              "The piece on {hole} is left {amount:# step|# steps} behind all but one. "
              "{better} brings it along."};
    case Kind::LadderNotBuilt:
      return {"it misses a chance to build a ladder",
              "{better} prepares {followUp} for {amount:# step|# steps}. "
              "After {played} no move gains more than {other}."};
    case Kind::PartnerLadderLost:
      return {"it costs the partner a ladder",
              "After {better} the partner can play {followUp} for {amount:# step|# steps}. "
              "After {played} no move gains more than {other}."};
    case Kind::CaptureMissed:
      return {"it misses a bigger capture",
              "{better} takes {amount:# piece|# pieces}, and {played} only {other}."};
    default:
      return {"it gives {rival} a big capture",
              "{rival} answers {followUp} and takes {amount:# piece|# pieces}. "
              "After {better} the answer takes {other}."};
  }
}

std::string filledIn(const char* wording, const Reason& reason, const Names& names) {
  // A long chain is shortened, to leave room for the rest of the sentence.
  const auto text = [](const Move& move) { return toShortText(move, 24); };
  return fmt::format(fmt::runtime(wording), fmt::arg("better", text(reason.better)),
                     fmt::arg("played", text(reason.played)), fmt::arg("followUp", text(reason.followUp)),
                     fmt::arg("amount", Count(reason.amount)), fmt::arg("other", reason.otherAmount),
                     fmt::arg("rival", names[reason.rival]), fmt::arg("hole", toText(reason.hole)));
}

}  // namespace

std::optional<Reason> reasonFor(const Game& game, const computer::MoveAnalysis& analysis) {
  if (isNegligible(game.rules(), analysis.cost)) return std::nullopt;
  std::optional<Reason> reason = LineComparison(game, analysis).reason();
  if (!reason) return std::nullopt;
  reason->better = analysis.betterLine.front();
  reason->played = analysis.playedLine.front();
  return reason;
}

std::string_view codeOf(const Reason& reason) {
  constexpr std::array kCodes{"finish",    "closed-hole", "chain",  "gift",    "block",   "backwards",
                              "straggler", "straggler",   "ladder", "partner", "capture", "capture-gift"};
  return kCodes[static_cast<int>(reason.kind)];
}

std::string describeBriefly(const Reason& reason, const Names& names) {
  return filledIn(wordingOf(reason).brief, reason, names);
}

std::string describeFully(const Reason& reason, const Names& names) {
  return filledIn(wordingOf(reason).full, reason, names);
}

}  // namespace sternhalma::coach
