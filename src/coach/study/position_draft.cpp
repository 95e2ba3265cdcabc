#include "coach/study/position_draft.h"

#include <numeric>
#include <utility>

#include "game/notation/errors.h"
#include "game/notation/setup_choice.h"
#include "game/rules/game.h"

namespace sternhalma::coach {

PositionDraft::PositionDraft(const Setup& setup) : rules_(setup.rules), position_(setup.start) {
  if (seats() != setup.seats) seats_ = setup.seats;
}

Seats PositionDraft::seats() const {
  if (seats_) return *seats_;
  if (rules_.isCapture()) return Seats::forCapture(2);
  std::vector<Seats::Colours> players;
  for (const Colour colour : kColours) {
    if (position_.pieces(colour).any()) players.push_back({colour});
  }
  return players.empty() ? *Seats::standard(1, 1) : Seats(std::move(players));
}

Setup PositionDraft::setup() const {
  const bool capture = rules_.isCapture();
  const int taken = std::accumulate(position_.captures.begin(), position_.captures.end(), 0);
  if (taken > 0 && position_.occupied.count() + taken > kCapturePieces)
    refuse("the pieces on the board and the captured ones are more than the game's {pieces}", kCapturePieces);
  Setup setup = settle({.rules = rules_,
                        .seats = capture ? std::nullopt : std::optional(seats()),
                        .position = WrittenPosition{position_, capture ? seats().count() : 0}});
  if (Game(setup).isOver())
    throw Refused(capture ? tr("no piece can hop, so the game is over")
                          : tr("somebody has finished, so the game is over"));
  return setup;
}

std::string PositionDraft::fault() const {
  try {
    setup();
    return "";
  } catch (const Refused& refusal) {
    return refusal.what();
  }
}

template <typename Change>
void PositionDraft::keepingTurn(const Change& change) {
  const Seats::Colours mover = seats().coloursOf(position_.player);
  change();
  if (!mover.empty()) position_.player = seats().ownerOf(mover.front()).value_or(0);
  if (position_.player >= seats().count()) position_.player = 0;
}

void PositionDraft::put(Hole hole, Colour colour) {
  remove(hole);
  keepingTurn([&] { position_.put(hole, rules_.isCapture() ? std::nullopt : std::optional(colour)); });
}

void PositionDraft::remove(Hole hole) {
  keepingTurn([&] {
    position_.occupied.remove(hole);
    for (Bitboard& pieces : position_.byColour) pieces.remove(hole);
  });
}

void PositionDraft::clear() { position_ = {}; }

void PositionDraft::reset() {
  const bool isUnknown = position_.occupied.none() && !seats_ && !rules_.isCapture();
  position_ = isUnknown ? settle({.rules = rules_}).start : Position::start(rules_, seats());
}

void PositionDraft::setRules(const Rules& rules) {
  if (std::exchange(rules_, rules).isCapture() == rules.isCapture()) return;
  // A position cannot be carried over between a race and the capture game, so start afresh.
  seats_.reset();
  clear();
  reset();
}

void PositionDraft::setSeats(std::optional<Seats> seats) {
  // Translators: "captures 0,0,0" is typed.
  if (rules_.isCapture()) refuse("the capture game has no colours; captures 0,0,0 makes it a game for three");
  keepingTurn([&] { seats_ = std::move(seats); });
}

void PositionDraft::setMover(int seat) { position_.player = seat % seats().count(); }

void PositionDraft::setCaptures(const std::vector<int>& captures) {
  if (!rules_.isCapture()) refuse("only the capture game has captures; type rules capture");
  if (captures.empty() || std::ssize(captures) > kMostPlayers)
    refuse("the capture game is for 1 to {most} players", kMostPlayers);
  keepingTurn([&] { seats_ = Seats::forCapture(static_cast<int>(captures.size())); });
  position_.captures = {};
  std::ranges::copy(captures, position_.captures.begin());
}

void PositionDraft::setPosition(const WrittenPosition& written) {
  const bool capture = written.captureLists > 0;
  if (capture != rules_.isCapture()) setRules(Rules::of(capture ? Preset::Capture : Preset::Classic));
  position_ = written.position;
  if (capture) seats_ = Seats::forCapture(written.captureLists);
  if (position_.player >= seats().count()) position_.player = 0;
}

}  // namespace sternhalma::coach
