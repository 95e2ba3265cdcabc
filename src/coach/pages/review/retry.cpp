#include "coach/pages/review/retry.h"

#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "terminal/page/board/narration.h"

namespace sternhalma::coach {

using namespace terminal;

Retry::Retry(Page& page, MoveTree& tree, Board& board, Verdict verdict)
    : page_(page),
      tree_(tree),
      board_(board),
      verdict_(std::move(verdict)),
      judging_(page.session().waker()),
      hinting_(page.session().waker()) {}

void Retry::begin() {
  end();
  start_ = tree_.cursor();
  board_.reset();
}

void Retry::restart() {
  turns_.clear();
  goBackTo(start_.value_or(tree_.cursor()));
}

void Retry::end() {
  judging_.cancel();
  hinting_.cancel();
  start_.reset();
  turns_.clear();
  fellShort_ = false;
}

void Retry::goBackTo(MoveTree::Node node) {
  judging_.cancel();
  hinting_.cancel();
  fellShort_ = false;
  tree_.goTo(node);
  board_.reset();
}

void Retry::undo() {
  if (turns_.empty()) refuse("there is no move of yours to take back");
  goBackTo(turns_.back());
  turns_.pop_back();
  page_.say(tr("Your move is taken back."));
}

void Retry::make(const Move& move) {
  board_.animate(game().position(), move);
  tree_.play(move);
}

void Retry::play(const Move& move) {
  if (startsOver()) restart();
  if (judging_.isRunning()) refuse("the computer has yet to reply");
  const Move tried = board_.checked(move);
  if (!isActive()) start_ = tree_.cursor();
  hinting_.cancel();
  judging_.start([before = game(), tried, isFirst = turns_.empty(),
                  gate = page_.session().thinkingGate()](const std::atomic<bool>& stop) {
    const Descriptor place = gate(stop);
    Judged judged{.move = tried, .analysis = computer::analyseMove(before, tried, &stop), .isFirst = isFirst};
    judged.reason = reasonFor(before, judged.analysis);
    Game after = before;
    after.play(tried);
    judged.replies = computer::repliesIn(after, &stop);
    return judged;
  });
  turns_.push_back(tree_.cursor());
  board_.suggest({});
  make(tried);
}

void Retry::hint() {
  if (startsOver()) restart();
  if (game().isOver()) refuse("the game is over here");
  if (judging_.isRunning()) refuse("the computer has yet to reply");
  hinting_.start([now = game(), gate = page_.session().thinkingGate()](const std::atomic<bool>& stop) {
    const Descriptor place = gate(stop);
    return computer::bestMoveIn(now, &stop);
  });
}

void Retry::update() {
  if (fellShort_ && beginsLikeHole(page_.typed())) restart();
  if (const std::optional<Move> best = hinting_.take()) {
    board_.propose(*best);
    page_.say(tr("Hint: {sentence}", purposeOf(game(), *best)), Tone::Good);
  }
  const std::optional<Judged> judged = judging_.take();
  if (!judged) return;
  fellShort_ = !verdict_(*judged) && judged->isFirst;
  for (const Move& reply : judged->replies) {
    make(reply);
    page_.speak(describeLastMove(game(), board_.names()));
  }
  if (fellShort_) {
    page_.speak(tr("The pieces are back for your next try. Type another move, or hint."));
    if (page_.isPlain()) restart();
    return;
  }
  if (game().isOver()) page_.say(tr(Phrase("full stop", "{sentence}."), verdictOf(game(), board_.names())));
  board_.startTurn();
}

bool Retry::press(const Key& key) {
  // While a rejected move is on the board, a digit, special key or click puts the pieces back for a new try.
  // Letters leave the board as it is, since the person may be typing a command about that position.
  const bool steers = key.kind != Key::Kind::Character || (key.plain() >= '0' && key.plain() <= '9');
  if (fellShort_ && steers && !key.endsClick() && !board_.choices().isShowing()) {
    restart();
    if (key.kind == Key::Kind::Enter || key.kind == Key::Kind::Escape) return true;
  }
  return board_.press(key);
}

std::optional<Position> Retry::position() const {
  return isActive() && !fellShort_ && !judging_.isRunning() ? std::optional(game().position()) : std::nullopt;
}

void Retry::show(View& view) const {
  if (isBusy())
    view.tell(Priority::Pending, {judging_.isRunning() ? tr("Judging your move...") : tr("Thinking...")});
  if (!fellShort_ || !view.board().choices.empty()) return;
  view.board().star.cursor.reset();
  view.status = {describeLastMove(game(), board_.names(), 24)};
  view.buttons = withMenuAndHelp({{{Key::Kind::Enter}, tr("try again")}, Button::of("hint", tr("hint"))});
}

}  // namespace sternhalma::coach
