#include "play/board/steering.h"

#include <algorithm>

#include "rules/capture_moves.h"

namespace sternhalma {

void Steering::follow(Setup now) {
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
    case Key::Kind::Character: return key.is(' ') ? addHop() : Outcome();
    case Key::Kind::ClickHole: return click(key.hole);
    case Key::Kind::Backspace:
      if (hand_ && hand_->hasHopped()) {
        hand_->takeBackHop();
        break;
      }
      [[fallthrough]];
    case Key::Kind::Escape: putDown(); break;
    default: break;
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
  // A mouse has no Space, so a capture goes on while it can, and a second click ends it.
  if (now_.rules.isCapture() && hand_ && !hand_->hop(hole) && hand_->nextHops().any()) return {};
  return choose();
}

std::optional<Move> Steering::moveAtCursor() const { return Steering(*this).choose().move; }

std::vector<Hole> Steering::movablePieces() const {
  std::vector<Hole> pieces;
  for (const Hole hole : position().piecesOf(now_.seats, position().player)) {
    const bool movable = now_.rules.isCapture() ? canCapture(now_.rules, position().occupied, hole)
                                                : Chain(now_.rules, position(), hole).targets().any();
    if (movable) pieces.push_back(hole);
  }
  if (cursor_.isFlipped()) std::reverse(pieces.begin(), pieces.end());
  return pieces;
}

std::vector<Hole> Steering::markedHoles() const {
  std::vector<Hole> holes;
  for (const Hole hole : hand_->targets()) holes.push_back(hole);
  if (const auto colour = position().colourAt(hand_->move().from())) {
    std::stable_sort(holes.begin(), holes.end(),
                     [&](Hole a, Hole b) { return stepsToGo(*colour, a) < stepsToGo(*colour, b); });
  }
  return holes;
}

void Steering::tab(int by) {
  std::vector<Hole> stops = hand_ ? markedHoles() : movablePieces();
  if (stops.empty()) return;
  if (by < 0) std::reverse(stops.begin(), stops.end());
  auto next = std::find(stops.begin(), stops.end(), cursor_.hole());
  if (next != stops.end()) {
    ++next;
  } else if (!hand_) {
    const int here = cursor_.seen(cursor_.hole()).index();
    next = std::find_if(stops.begin(), stops.end(),
                        [&](Hole stop) { return (cursor_.seen(stop).index() - here) * by > 0; });
  }
  cursor_.moveTo(next == stops.end() ? stops.front() : *next);
}

void Steering::startOnAPiece() {
  const std::vector<Hole> pieces = movablePieces();
  const auto foremost = std::min_element(pieces.begin(), pieces.end(), [](Hole a, Hole b) {
    return stepsBetween(a, kCentre) < stepsBetween(b, kCentre);
  });
  if (foremost != pieces.end()) cursor_.moveTo(*foremost);
}

}  // namespace sternhalma
