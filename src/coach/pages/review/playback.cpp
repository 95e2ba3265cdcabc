#include "coach/pages/review/playback.h"

#include <algorithm>
#include <climits>

#include "base/text/language.h"
#include "terminal/page/board/narration.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

constexpr Milliseconds kPauseAfterMove{1000};

}  // namespace

void Playback::begin(const std::vector<Move>& line) {
  Game whole = tree_.game();
  first_ = whole.plies();
  for (const Move& move : line) whole.play(move);
  whole_ = std::move(whole);
  board_.reset();
  advance();
}

void Playback::end() {
  whole_.reset();
  next_.reset();
}

void Playback::advance() {
  next_.reset();
  if (!whole_ || tree_.game().plies() == whole_->plies()) return;
  const Move& move = whole_->history()[tree_.game().plies()].move;
  board_.animate(tree_.game().position(), move);
  tree_.play(move);
  next_ = Clock::now() + kPauseAfterMove;
}

void Playback::update() {
  if (next_ && board_.isAnimating()) next_ = Clock::now() + kPauseAfterMove;
  if (next_ && Clock::now() >= *next_) advance();
}

void Playback::goToPly(int plies) {
  if (!whole_) return;
  plies = std::clamp(plies, first_, whole_->plies());
  tree_.goToPly(std::min(plies, tree_.game().plies()));
  while (tree_.game().plies() < plies) {
    board_.finishAnimation();
    advance();
  }
  next_.reset();
}

bool Playback::press(const Key& key) {
  const int now = tree_.game().plies();
  int wanted = 0;
  switch (key.is(' ') ? Key::Kind::Right : key.kind) {
    case Key::Kind::Left:
    case Key::Kind::Up: wanted = now - 1; break;
    case Key::Kind::Right:
    case Key::Kind::Down: wanted = now + 1; break;
    case Key::Kind::Home: wanted = first_; break;
    case Key::Kind::End: wanted = INT_MAX; break;
    default: return false;
  }
  board_.finishAnimation();
  goToPly(wanted);
  return true;
}

void Playback::show(View& view) const {
  if (!view.board().choices.empty()) return;
  view.board().star.cursor.reset();
  view.status = {tree_.game().plies() > first_ ? describeLastMove(tree_.game(), board_.names(), 24)
                                               : tr("The line begins here.")};
  const int now = tree_.game().plies();
  // Translators: Labels the keys that go through a game move by move. Keep it short.
  view.buttons = arrowButtons({{Key::Kind::Left, now > first_}, {Key::Kind::Right, now < whole_->plies()}},
                              tr(Phrase("through a game", "step")));
  view.buttons.push_back(Button::back());
  view.buttons = withMenuAndHelp(view.buttons);
}

}  // namespace sternhalma::coach
