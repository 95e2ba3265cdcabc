#include "computer/beam.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "computer/random.h"

namespace sternhalma {
namespace {

constexpr auto kPieceKeys = [] {
  SplitMix random(0);
  std::array<std::array<std::uint64_t, kHoleCount>, kColourCount> keys{};
  for (auto& ofColour : keys) {
    for (std::uint64_t& key : ofColour) key = random.next();
  }
  return keys;
}();

std::uint64_t pieceKey(Colour colour, Hole hole) { return kPieceKeys[indexOf(colour)][hole.index()]; }

}  // namespace

Beam::Beam(const Race& race, Aim aim, Budget& budget)
    : race_(race), judge_(race), aim_(aim), budget_(budget), colours_(race.seats().coloursOf(race.player())) {
  for (const Colour colour : colours_) start_.push_back(race.position().pieces(colour));
}

Candidates Beam::run(const Candidates& roots, int width, int longest) {
  layer_ = start_;
  links_.clear();
  offered_.assign(std::bit_ceil(8U * width), 0);
  exhaustive_ = true;
  for (int length = 1; length <= longest && !layer_.empty(); ++length) {
    offers_.clear();
    threshold_ = std::numeric_limits<int>::min();
    for (std::uint32_t parent = 0; parent < layer_.size() / colours_.size(); ++parent) {
      if (length > 1 && !budget_.spend()) return {};
      standOn(piecesOf(parent));
      if (length == 1) {
        moves_ = roots;
      } else {
        race_.listMoves(moves_, aim_ == Aim::Finish ? 0 : 2);
      }
      if (const auto last = expand(parent, width)) return planEndingWith(*last);
    }
    keepBest(width);
    advance();
  }
  return {};
}

void Beam::standOn(std::span<const Bitboard> pieces) {
  for (std::size_t set = 0; set < colours_.size(); ++set) race_.rearrange(colours_[set], pieces[set]);
}

void Beam::rate(Candidates& moves) {
  if (aim_ == Aim::Finish) return judge_.ratePaces(race_, moves);
  const int distance = race_.distance(race_.player());
  for (Candidate& move : moves) move.score = move.gain() - distance;
}

std::optional<Beam::Link> Beam::expand(std::uint32_t parent, int width) {
  const int distance = race_.distance(race_.player());
  std::uint64_t key = 0;
  for (const Colour colour : colours_) {
    for (const Hole hole : race_.position().pieces(colour)) key ^= pieceKey(colour, hole);
  }
  rate(moves_);
  for (const Candidate& move : moves_) {
    const Link link{parent, move.from, move.to, move.colour};
    if (meetsAim(move, distance - move.gain())) return link;
    if (move.score <= threshold_) continue;
    const std::uint64_t after = key ^ pieceKey(move.colour, move.from) ^ pieceKey(move.colour, move.to);
    if (std::exchange(offered_[after & (offered_.size() - 1)], after) == after) continue;
    offers_.push_back({after, move.score, link});
  }
  if (std::ssize(offers_) >= 2 * width) keepBest(width);
  return std::nullopt;
}

bool Beam::meetsAim(const Candidate& move, int distance) {
  const int seat = race_.player();
  if (aim_ == Aim::Progress) return distance < race_.standing().lowestDistance(seat);
  if (race_.rules().goal == Goal::Strict) return distance == 0;
  return race_.finishesWith(move);
}

void Beam::keepBest(int width) {
  if (std::ssize(offers_) <= width) return;
  // Ties go by key, so that every standard library keeps the same positions.
  std::nth_element(
      offers_.begin(), offers_.begin() + width, offers_.end(),
      [](const Offer& a, const Offer& b) { return std::tie(a.score, a.key) > std::tie(b.score, b.key); });
  threshold_ = offers_[width].score;
  offers_.resize(width);
  exhaustive_ = false;
}

void Beam::advance() {
  // Siblings differ by little, so side by side they are cheap to evaluate.
  std::sort(offers_.begin(), offers_.end(), [](const Offer& a, const Offer& b) {
    return std::tie(a.link.parent, a.key) < std::tie(b.link.parent, b.key);
  });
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

Candidates Beam::planEndingWith(Link last) const {
  Candidates plan{{last.from, last.to, last.colour}};
  for (auto layer = links_.rbegin(); layer != links_.rend(); ++layer) {
    last = (*layer)[last.parent];
    plan.push_back({last.from, last.to, last.colour});
  }
  std::reverse(plan.begin(), plan.end());
  return plan;
}

}  // namespace sternhalma
