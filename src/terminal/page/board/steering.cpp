
#include "terminal/page/board/steering.h"

#include <algorithm>
#include <climits>
#include <string_view>
#include <utility>

#include "base/text/ranges.h"
#include "game/rules/moves.h"

namespace sternhalma::terminal {
namespace {

/// The digits that label pieces or holes, in the order in which they are assigned.
constexpr std::string_view kDigits = "1234567890";

std::vector<Hole> inReadingOrder(Bitboard holes, Facing facing) {
  std::vector<Hole> sorted;
  for (const Hole hole : holes) sorted.push_back(hole);
  std::ranges::sort(sorted, {}, [facing](Hole hole) { return facing.placeOf(hole).index(); });
  return sorted;
}

/// Rates how good a piece is to move. In a race, the rating is mainly the steps that the piece's best move
/// gains. A piece that is far from the goal gets a small bonus. In the capture game, the rating is the number
/// of ways to make two hops in a row.
int ratingOf(const Setup& now, Hole piece) {
  const Chain hand(now.rules, now.start, piece);
  const std::optional<Colour> colour = now.start.colourAt(piece);
  int rating = colour ? INT_MIN : 0;
  for (const Hole target : hand.targets()) {
    if (colour) {
      const int toGo = stepsToGo(*colour, piece);
      rating = std::max(rating, 8 * (toGo - stepsToGo(*colour, target)) + toGo);
    } else if (Chain further = hand; !further.hop(target)) {
      rating += further.nextHops().count();
    }
  }
  return rating;
}

std::vector<Hole> movablePieces(const Setup& now, Facing facing) {
  Bitboard pieces;
  for (const Hole hole : now.start.piecesOf(now.seats, now.start.player)) {
    const bool movable = now.rules.isCapture() ? canCapture(now.rules, now.start.occupied, hole)
                                               : Chain(now.rules, now.start, hole).targets().any();
    if (movable) pieces.add(hole);
  }
  return inReadingOrder(pieces, facing);
}

/// Numbers the pieces of `position.player` in the order in which they stood at the start of the race.
std::map<Hole, int> numbersOf(const Game& game, const Position& position) {
  std::array<int, kHoleCount> numberAt{};
  int count = 0;
  for (const Colour colour : game.seats().coloursOf(position.player)) {
    for (const Hole hole : inReadingOrder(game.setup().start.pieces(colour), Facing()))
      numberAt[hole.index()] = count++;
  }
  for (const Game::Ply& ply : game.history()) {
    if (!ply.move.isPass()) std::swap(numberAt[ply.move.from().index()], numberAt[ply.move.to().index()]);
  }
  // Premoves are in `position`, but not yet in the game's history. A premoved piece therefore gets its number
  // from one of the holes that the premoves have emptied.
  const Bitboard pieces = position.piecesOf(game.seats(), position.player);
  Bitboard left = game.position().piecesOf(game.seats(), position.player) - pieces;
  std::map<Hole, int> numbers;
  for (const Hole hole : pieces) {
    const Hole from = left.any() && !game.position().occupied.has(hole) ? left.first() : hole;
    left.remove(from);
    numbers[hole] = numberAt[from.index()];
  }
  return numbers;
}

std::vector<Hole> bestPiecesFirst(const Setup& now) {
  std::multimap<int, Hole, std::greater<>> ranked;
  for (const Hole piece : movablePieces(now, Facing())) ranked.emplace(ratingOf(now, piece), piece);
  return mapped(ranked, [](const auto& entry) { return entry.second; });
}

/// Gives the digits to the first ten holes, in order.
std::map<Hole, char> labelled(const std::vector<Hole>& holes) {
  std::map<Hole, char> digits;
  for (std::size_t at = 0; at < std::min(holes.size(), kDigits.size()); ++at) digits[holes[at]] = kDigits[at];
  return digits;
}

/// Lists the holes that the piece in hand can reach, furthest forward first.
std::vector<Hole> markedHoles(const Chain& hand, const Position& position) {
  std::vector<Hole> holes = inReadingOrder(hand.targets(), Facing());
  if (const auto colour = position.colourAt(hand.move().from()))
    std::ranges::stable_sort(holes, {}, [&](Hole hole) { return forwardness(*colour, hole); });
  return holes;
}

}  // namespace

std::pair<int, int> forwardness(Colour colour, Hole hole) {
  return {stepsToGo(colour, hole), std::abs(Facing{colour}.placeOf(hole).column() - kMiddleColumn)};
}

void Cursor::moveTo(Hole hole) {
  hole_ = hole;
  column_ = facing_.placeOf(hole).column();
}

void Cursor::moveAlongRow(int by) {
  const Hole place = facing_.placeOf(hole_);
  if (const auto next = Hole::at(place.row(), place.column() + 2 * by)) moveTo(facing_.holeAt(*next));
}

void Cursor::moveAcrossRows(int by) {
  const int row = facing_.placeOf(hole_).row() + by;
  for (int away = 0; away < kColumnCount; ++away) {
    for (const int column : {column_ - away, column_ + away}) {
      if (const auto next = Hole::at(row, column)) {
        hole_ = facing_.holeAt(*next);
        return;
      }
    }
  }
}

void Cursor::face(Facing facing) {
  if (std::exchange(facing_, facing) != facing) moveTo(hole_);
}

void Steering::follow(const Game& game, const Position& position) {
  if (!game.rules().isCapture()) numbers_ = numbersOf(game, position);
  Setup now{game.rules(), game.seats(), position};
  if (now == now_) return;
  now_ = std::move(now);
  if (hand_) retrace(Move(hand_->move()).route);
}

void Steering::retrace(const std::vector<Hole>& holes) {
  hand_.reset();
  if (holes.empty() || Chain::checkPickUp(now_.seats, position(), holes[0])) return;
  hand_.emplace(now_.rules, position(), holes[0]);
  for (auto hole = holes.begin() + 1; hole != holes.end() && !hand_->hop(*hole);) ++hole;
}

Steering Steering::afterChoosing(const std::vector<Hole>& holes) const {
  Steering after = *this;
  if (holes.empty()) return after;
  after.retrace(holes);
  after.moveTo(holes.back());
  return after;
}

Steering::Outcome Steering::press(const Key& key) {
  switch (key.kind) {
    case Key::Kind::Left: cursor_.moveAlongRow(-1); break;
    case Key::Kind::Right: cursor_.moveAlongRow(1); break;
    case Key::Kind::Up: cursor_.moveAcrossRows(-1); break;
    case Key::Kind::Down: cursor_.moveAcrossRows(1); break;
    case Key::Kind::Tab: tab(1); break;
    case Key::Kind::BackTab: tab(-1); break;
    case Key::Kind::Enter: return choose();
    case Key::Kind::Character: return key.is(' ') ? addHop() : goToDigit(key.plain());
    case Key::Kind::ClickHole: {
      Outcome outcome = click(key.hole);
      grabbed_ = outcome.move || outcome.refusal ? std::nullopt : std::optional(key.hole);
      return outcome;
    }
    case Key::Kind::DragToHole:
    case Key::Kind::DropOnHole: return drag(key.hole, key.kind == Key::Kind::DropOnHole);
    case Key::Kind::Backspace:
      if (hand_ && hand_->hasHopped()) {
        hand_->takeBackHop();
        break;
      }
      [[fallthrough]];
    case Key::Kind::Escape: putDown(); break;
    default: return {.isUsed = false};
  }
  return {};
}

bool Steering::wouldPickUp() const {
  return !hand_ || (!hand_->hasHopped() && !Chain::checkPickUp(now_.seats, position(), cursor_.hole()));
}

Steering::Outcome Steering::pickUp() {
  const auto refusal = Chain::checkPickUp(now_.seats, position(), cursor_.hole());
  if (!refusal) hand_.emplace(now_.rules, position(), cursor_.hole());
  return {.refusal = refusal};
}

Steering::Outcome Steering::choose() {
  if (wouldPickUp()) return pickUp();
  Chain whole = *hand_;
  if (const auto refusal = whole.finishAt(cursor_.hole())) return {.refusal = refusal};
  return {.move = whole.move()};
}

Steering::Outcome Steering::addHop() {
  if (wouldPickUp()) return pickUp();
  return cursor_.hole() == hand_->at() ? Outcome() : Outcome{.refusal = hand_->hop(cursor_.hole())};
}

Steering::Outcome Steering::click(Hole hole) {
  cursor_.moveTo(hole);
  if (hand_ && !hand_->hasHopped() && hole == hand_->at()) {
    putDown();
    return {};
  }
  // In the capture game, each click adds one hop, as Space does on the keyboard. The move ends when no
  // further hop is possible, or when its last hole is clicked again.
  if (now_.rules.isCapture() && hand_ && !hand_->hop(hole) && hand_->nextHops().any()) return {};
  return choose();
}

std::optional<Move> Steering::moveAtCursor() const { return Steering(*this).choose().move; }

Steering::Outcome Steering::drag(Hole hole, bool drops) {
  const std::optional<Hole> from = drops ? std::exchange(grabbed_, {}) : grabbed_;
  if (!from) return {};
  cursor_.moveTo(hole);
  if (hole == *from) return {};
  // Pick the dragged piece up again if necessary. A drag begins with a click, and a click on a held piece
  // puts the piece down.
  if (!hand_) retrace({*from});
  return drops && hand_ ? click(hole) : Outcome();
}

std::map<Hole, char> Steering::digits() const {
  if (hand_) return labelled(markedHoles(*hand_, position()));
  if (now_.rules.isCapture()) {
    Bitboard best;
    for (const auto& [piece, digit] : labelled(bestPiecesFirst(now_))) best.add(piece);
    return labelled(inReadingOrder(best, cursor_.facing()));
  }
  std::map<Hole, char> digits;
  if (numbers_.size() <= kDigits.size()) {
    for (const auto& [piece, number] : numbers_) digits[piece] = kDigits[number];
    return digits;
  }
  // With more than ten pieces, several pieces share a digit. Each digit is shown only on the piece with the
  // best move.
  std::array<bool, kDigits.size()> isTaken{};
  for (const Hole piece : bestPiecesFirst(now_)) {
    const std::size_t at = numbers_.at(piece) % kDigits.size();
    if (!std::exchange(isTaken[at], true)) digits[piece] = kDigits[at];
  }
  return digits;
}

Steering::Outcome Steering::goToDigit(char32_t digit) {
  if (digit < '0' || digit > '9') return {.isUsed = false};
  for (const auto& [hole, carried] : digits()) {
    if (static_cast<char32_t>(carried) != digit) continue;
    cursor_.moveTo(hole);
    if (hand_) return {};
    // Pick the piece up only if it can move. The digits label a held piece's destinations, so holding a stuck
    // piece would leave no digits on the board.
    return isOnMovablePiece() ? pickUp() : Outcome{.isStuck = true};
  }
  return {.isStrayDigit = true};
}

bool Steering::isOnMovablePiece() const {
  return std::ranges::count(movablePieces(now_, cursor_.facing()), cursor_.hole()) > 0;
}

bool Steering::respondsTo(const Key& key) const {
  Steering after = *this;
  after.press(key);
  const auto routeOf = [](const std::optional<Chain>& hand) { return hand ? hand->move() : Move(); };
  return after.cursor_.hole() != cursor_.hole() || routeOf(after.hand_) != routeOf(hand_);
}

void Steering::tab(int by) {
  std::vector<Hole> stops = hand_ ? markedHoles(*hand_, position()) : movablePieces(now_, cursor_.facing());
  if (stops.empty()) return;
  if (by < 0) std::ranges::reverse(stops);
  auto next = std::ranges::find(stops, cursor_.hole());
  if (next != stops.end()) {
    ++next;
  } else if (!hand_) {
    const int here = cursor_.facing().placeOf(cursor_.hole()).index();
    next = std::ranges::find_if(
        stops, [&](Hole stop) { return (cursor_.facing().placeOf(stop).index() - here) * by > 0; });
  }
  cursor_.moveTo(next == stops.end() ? stops.front() : *next);
}

void Steering::startOnAPiece() {
  const std::vector<Hole> pieces = movablePieces(now_, cursor_.facing());
  const auto foremost =
      std::ranges::min_element(pieces, {}, [](Hole hole) { return stepsBetween(hole, kCentre); });
  if (foremost != pieces.end()) cursor_.moveTo(*foremost);
}

}  // namespace sternhalma::terminal
