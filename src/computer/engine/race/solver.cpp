#include "computer/engine/race/solver.h"

#include <algorithm>
#include <climits>
#include <limits>
#include <mutex>
#include <utility>

#include "computer/engine/budget.h"
#include "computer/engine/race/proof.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/random.h"

namespace sternhalma::computer {
namespace {

constexpr std::int64_t kNoThreshold = std::numeric_limits<std::int64_t>::min();

/// The hash of a set of pieces, and the hash of the set's mirror image.
struct PiecesHash {
  std::uint64_t plain = 0, mirrored = 0;

  PiecesHash operator^(const PiecesHash& other) const {
    return {plain ^ other.plain, mirrored ^ other.mirrored};
  }
};

constexpr auto kPieceHashes = [] {
  std::array<std::array<PiecesHash, kHoleCount>, kColourCount> hashes{};
  for (const Colour colour : kColours) {
    const auto hashOf = [colour](Hole seen) {
      return SplitMix(indexOf(colour) * kHoleCount + seen.index()).next();
    };
    for (const Hole hole : Bitboard::all()) {
      const Hole seen = kViews[indexOf(colour)][hole.index()];
      hashes[indexOf(colour)][hole.index()] = {hashOf(seen), hashOf(mirrorOf(seen))};
    }
  }
  return hashes;
}();

PiecesHash pieceHash(Colour colour, Hole hole) { return kPieceHashes[indexOf(colour)][hole.index()]; }

/// A breadth-first search of one player's moves, in which all other pieces stand still. After each move it
/// keeps only the most promising positions.
class BeamSearch {
 public:
  /// An aim short of finishing: to reach `distance` or less without a banned move.
  struct Progress {
    int distance;
    MoveBan isBanned;
  };

  /// The heuristic that ranks positions. The pace network is far better in a narrow beam. Plain distance is
  /// useful in a wide beam, where it finds unusual plans that the network never learned.
  enum class Guide : std::uint8_t { Pace, Distance };

  /// Without `progress`, the aim is to finish.
  BeamSearch(const Race& race, Budget& budget, std::optional<Progress> progress = {})
      : race_(race),
        evaluator_(race),
        progress_(std::move(progress)),
        budget_(budget),
        colours_(race.seats().coloursOf(race.player())),
        alone_(race.position().pieces(colours_.front()) == race.position().occupied),
        finishesAtZero_(race.rules().goal == Goal::Strict && !race.hasHandicap()) {
    for (const Colour colour : colours_) start_.push_back(race.position().pieces(colour));
  }

  /// Returns the shortest plan that it finds, or an empty list. The plan starts with one of `roots`, and has
  /// at most `longest` moves.
  Candidates run(const Candidates& roots, Guide guide, int width, int longest) {
    layer_ = start_;
    links_.clear();
    offered_.assign(std::bit_ceil(8U * width), 0);
    exhaustive_ = true;
    for (int length = 1; length <= longest && !layer_.empty(); ++length) {
      offers_.clear();
      threshold_ = kNoThreshold;
      for (std::uint32_t parent = 0; parent < layer_.size() / colours_.size(); ++parent) {
        if (length > 1 && !budget_.spend()) return {};
        if (const auto last = expand(parent, roots, guide)) return planEndingWith(*last);
        if (std::ssize(offers_) >= 2 * width) keepBest(width);
      }
      keepBest(width);
      advance();
    }
    return {};
  }

  /// Whether the last run kept every position, so that a wider beam would find nothing new.
  bool wasExhaustive() const { return exhaustive_; }

 private:
  struct Link {
    std::uint32_t parent;  ///< The index of the parent position in the previous layer.
    Hole from, to;
    Colour colour;
  };

  struct Offer {
    std::int64_t merit;  ///< The high 32 bits are the score. The low 32 are a hash that breaks ties.
    Link link;
  };

  std::span<const Bitboard> piecesOf(std::uint32_t position) const {
    return std::span(layer_).subspan(position * colours_.size(), colours_.size());
  }

  /// Adds the moves from position `parent` to `offers_`, the candidates for the next layer. If a move
  /// achieves the aim, returns that move at once.
  std::optional<Link> expand(std::uint32_t parent, const Candidates& roots, Guide guide) {
    PiecesHash hash;
    for (std::size_t set = 0; set < colours_.size(); ++set) {
      race_.rearrange(colours_[set], piecesOf(parent)[set]);
      for (const Hole hole : piecesOf(parent)[set]) hash = hash ^ pieceHash(colours_[set], hole);
    }
    const int distance = race_.distance(race_.player());
    if (links_.empty()) {
      moves_ = roots;
    } else {
      const bool gainIsKnown = guide == Guide::Distance && threshold_ != kNoThreshold;
      const int loss = progress_ ? 2 : 0;
      race_.listMoves(moves_, gainIsKnown ? std::min<int>(loss, -(threshold_ >> 32) - distance) : loss);
    }
    if (progress_)
      std::erase_if(moves_, [&](const Candidate& move) { return progress_->isBanned(race_, move); });
    if (guide == Guide::Pace) evaluator_.ratePaces(race_, moves_);
    for (const Candidate& move : moves_) {
      const Link link{parent, move.from, move.to, move.colour};
      if (meetsAim(move, distance - move.gain())) return link;
      const PiecesHash after = hash ^ pieceHash(move.colour, move.from) ^ pieceHash(move.colour, move.to);
      const std::uint64_t key = alone_ ? after.plain + after.mirrored : after.plain;
      const auto check = static_cast<std::uint32_t>(key >> 32);
      const std::int64_t score = guide == Guide::Pace ? move.score : move.gain() - distance;
      const std::int64_t merit = score * (std::int64_t{1} << 32) + check;
      if (merit > threshold_ && std::exchange(offered_[key & (offered_.size() - 1)], check) != check) {
        offers_.push_back({merit, link});
      }
    }
    return std::nullopt;
  }

  bool meetsAim(const Candidate& move, int distance) const {
    if (progress_) return distance <= progress_->distance;
    return finishesAtZero_ ? distance == 0 : race_.finishesWith(move);
  }

  void keepBest(int width) {
    if (std::ssize(offers_) <= width) return;
    // Drop all but the best `width` offers, without reordering them. Moves from the same parent then stay
    // together, and their similar positions are cheap to expand one after another.
    merits_.resize(offers_.size());
    std::ranges::transform(offers_, merits_.begin(), std::mem_fn(&Offer::merit));
    std::nth_element(merits_.begin(), merits_.begin() + width, merits_.end(), std::greater<>());
    threshold_ = merits_[width];
    std::erase_if(offers_, [&](const Offer& offer) { return offer.merit <= threshold_; });
    exhaustive_ = false;
  }

  void advance() {
    std::vector<Bitboard> next;
    next.reserve(offers_.size() * colours_.size());
    links_.emplace_back().reserve(offers_.size());
    for (const Offer& offer : offers_) {
      for (const Bitboard pieces : piecesOf(offer.link.parent)) {
        next.push_back(pieces.has(offer.link.from)
                           ? pieces ^ Bitboard(offer.link.from) ^ Bitboard(offer.link.to)
                           : pieces);
      }
      links_.back().push_back(offer.link);
    }
    layer_ = std::move(next);
  }

  Candidates planEndingWith(Link last) const {
    Candidates plan{{last.from, last.to, last.colour}};
    for (auto layer = links_.rbegin(); layer != links_.rend(); ++layer) {
      last = (*layer)[last.parent];
      plan.push_back({last.from, last.to, last.colour});
    }
    std::ranges::reverse(plan);
    return plan;
  }

  Race race_;
  RaceEvaluator evaluator_;
  std::optional<Progress> progress_;
  Budget& budget_;
  const Seats::Colours& colours_;
  bool alone_;           ///< Whether no other colour is on the board, so that mirror images are equivalent.
  bool finishesAtZero_;  ///< Whether a distance of 0 is equivalent to having finished.
  std::vector<Bitboard> start_, layer_;  ///< For each position, the pieces of each of the player's colours.
  std::vector<std::vector<Link>> links_;
  std::vector<Offer> offers_;
  std::vector<std::int64_t> merits_;
  /// Hashes of the positions already offered, used to skip duplicates. A collision may overwrite a hash.
  std::vector<std::uint32_t> offered_;
  Candidates moves_;
  std::int64_t threshold_ = 0;  ///< An offer needs a higher `merit` than this to stay in the beam.
  bool exhaustive_ = true;
};

bool containsMove(const Candidates& moves, const Candidate& wanted) {
  return std::ranges::any_of(
      moves, [&](const Candidate& move) { return move.sameMove(wanted) && move.colour == wanted.colour; });
}

bool stillFinishes(const Race& start, Candidates moves, const Candidates& plan) {
  Race race = start;
  for (const Candidate& move : plan) {
    if (!containsMove(moves, move)) return false;
    if (&move == &plan.back()) return race.finishesWith(move);
    race.carry(move.colour, move.from, move.to);
    race.listMoves(moves, 0);
  }
  return false;
}

struct BeamRun {
  BeamSearch::Guide guide;
  int width;
};

/// The beam searches to run, the cheapest first.
constexpr BeamRun kBeamRuns[]{
    {BeamSearch::Guide::Pace, 2},          {BeamSearch::Guide::Pace, 8},
    {BeamSearch::Guide::Pace, 24},         {BeamSearch::Guide::Pace, 80},
    {BeamSearch::Guide::Pace, 250},        {BeamSearch::Guide::Pace, 800},
    {BeamSearch::Guide::Distance, 15'000}, {BeamSearch::Guide::Pace, 6000},
    {BeamSearch::Guide::Distance, 35'000},
};

/// Returns the widest beam to use when the best plan so far has `length` moves. A short plan needs only a
/// narrow beam. For a long plan, memory limits the width.
int widestBeamFor(int length) { return std::min(64 * length * length, (1 << 20) / length); }

constexpr int kWidestWithoutPlan = 64;

/// The shortest plan so far, and the beams that are still to be run. Threads share it.
class BeamSchedule {
 public:
  BeamSchedule(const Race& race, const Candidates& roots, Candidates plan)
      : roots_(roots), longest_(6 * race.rules().pieces * race.seats().sets()), plan_(std::move(plan)) {}

  /// Runs the remaining beam searches in order, and stops before the first whose width exceeds `widest`.
  void work(BeamSearch& beam, const Budget& budget, int widest, const PlanListener& listener) {
    std::unique_lock lock(mutex_);
    while (!isSettled() && kBeamRuns[taken_].width <= widest && budget.allowsDepth(taken_ + 1)) {
      const BeamRun run = kBeamRuns[taken_];
      const int depth = ++taken_, length = static_cast<int>(plan_.size());
      if (run.width > (length == 0 ? kWidestWithoutPlan : widestBeamFor(length))) continue;
      lock.unlock();
      Candidates found = beam.run(roots_, run.guide, run.width, length == 0 ? longest_ : length - 1);
      lock.lock();
      if (!found.empty() && (plan_.empty() || found.size() < plan_.size())) plan_ = std::move(found);
      if (budget.isSpent()) return;
      deepest_ = std::max(deepest_, depth);
      wasExhaustive_ = wasExhaustive_ || beam.wasExhaustive();
      if (listener && !plan_.empty()) listener(result());
    }
  }

  // `isSettled` and `result` do not lock `mutex_`. Do not call them while another thread is in `work`.
  bool isSettled() const { return wasExhaustive_ || plan_.size() == 1 || taken_ == std::ssize(kBeamRuns); }
  Plan result() const { return {plan_, deepest_}; }

 private:
  const Candidates& roots_;
  int longest_;
  std::mutex mutex_;
  Candidates plan_;
  int taken_ = 0, deepest_ = 1;
  bool wasExhaustive_ = false;
};

}  // namespace

Plan solveRace(const Race& race, const Candidates& roots, const Candidates& known, int threads,
               Budget& budget, const PlanListener& listener) {
  BeamSchedule schedule(race, roots, stillFinishes(race, roots, known) ? known : Candidates());
  BeamSearch beam(race, budget);
  // Run the narrow beams first, on this thread. The wide beams cannot start until there is a plan to improve
  // on.
  schedule.work(beam, budget, kWidestWithoutPlan, listener);
  if (schedule.isSettled() || budget.isSpent()) return schedule.result();
  const Budget left = budget;
  std::atomic<std::uint64_t> helperNodes = 0;
  runOnThreads(std::min<int>(threads, std::ssize(kBeamRuns)), [&](int number) {
    if (number == 0) return schedule.work(beam, budget, INT_MAX, listener);
    Budget own = left;
    BeamSearch other(race, own);
    schedule.work(other, own, INT_MAX, {});
    helperNodes += own.nodes() - left.nodes();
  });
  budget.charge(helperNodes);
  return schedule.result();
}

std::optional<int> movesOfRival(const Race& given, const SearchLimits& limits) {
  constexpr int kLongestToProve = 12;
  if (given.seats().count() != 2) return std::nullopt;
  Race race = given;
  race.giveTurnTo(1 - race.player());
  if (race.standing().hasFinished(race.player())) return 0;
  Candidates roots;
  race.listMoves(roots, RaceBoard::kAnyLoss);
  Budget forPlan(limits);
  Candidates plan = roots.empty() ? roots : solveRace(race, roots, {}, 1, forPlan, {}).moves;
  if (plan.empty()) return std::nullopt;
  if (std::ssize(plan) <= kLongestToProve) {
    Budget forProof(limits);
    if (Candidates shortest = provenFinish(race, forProof); !shortest.empty()) plan = std::move(shortest);
  }
  return static_cast<int>(plan.size());
}

SearchResult resultOfPlan(const Race& race, const Candidates& plan, int depth,
                          std::optional<int> rivalMoves) {
  const int own = static_cast<int>(plan.size()) * kOneMove;
  if (race.rules().teams) {
    const int partner = race.partnerOf(race.player());
    const int partners = race.standing().hasFinished(partner) ? 0 : -RaceEvaluator(race).pace(race, partner);
    return {plan, kOneMove - teamTime(own, partners), depth};
  }
  if (race.seats().count() != 2) return {plan, kOneMove - own, depth};
  const int rival = rivalMoves ? *rivalMoves * kOneMove : -RaceEvaluator(race).pace(race, 1 - race.player());
  // Give the player to move a bonus for having the turn, normally half a move. Under `finish=round` only
  // whole rounds count, so the bonus is one move if the rival has moved in this round, and otherwise 0.
  const int turn = race.rules().finish == Finish::Round ? race.player() * kOneMove : kOneMove / 2;
  return {plan, rival - own + turn, depth};
}

Candidates findProgress(const Race& race, int gain, const MoveBan& isBanned) {
  constexpr int kWidth = 100, kLongest = 6;
  Candidates roots;
  Race(race).listMoves(roots, RaceBoard::kAnyLoss);
  Budget unlimited({});
  return BeamSearch(race, unlimited, {{race.distance(race.player()) - gain, isBanned}})
      .run(roots, BeamSearch::Guide::Distance, kWidth, kLongest);
}

}  // namespace sternhalma::computer
