#include "coach/pages/learn/exercise_page.h"
#include "coach/pages/pages.h"
#include "coach/pages/review/mistake_book.h"
#include "coach/pages/review/retry.h"
#include "coach/pages/review/review_text.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record_tree.h"
#include "game/notation/rules_text.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/narration.h"
#include "terminal/picture/sharing.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

/// Presents a person's own mistakes as puzzles. A mistake leaves the queue once it is solved without help.
class MistakesPage final : public Page {
 public:
  MistakesPage(Session& session, const OwnMistake& first)
      : Page(session),
        mistake_(first),
        waiting_(waitingMistakes(session.userData()).size()),
        tree_(first.setup),
        board_(*this, tree_.game(),
               {.onMove =
                    [this](const Move& move) {
                      if (isSolved_) refuse("this one is done; type {word}", "next");
                      retry_.play(move);
                    },
                .choices = [this] { return offers(); },
                .position = [this] { return retry_.position(); },
                .buttons = {Button::of("hint", tr("hint")), Button::back()}}),
        retry_(*this, tree_, board_, [this](const Retry::Judged& tried) { return judge(tried); }),
        explaining_(session.waker()) {
    retry_.begin();
  }

  void arrive() override {
    session().noteDoing(store::Activity::SolvingPuzzles);
    speakPuzzle();
  }

  void update() override {
    board_.update();
    retry_.update();
    if (std::optional<std::string> found = explaining_.take()) {
      reason_ = std::move(*found);
      if (!reason_.empty()) speak(reason_);
      board_.choices().speak();
    }
  }

  Deadline deadline() const override { return board_.deadline(); }
  bool isBusy() const override { return retry_.isBusy() || explaining_.isRunning(); }

 private:
  View content() const override {
    View view = board_.view();
    view.title = tr("Your mistakes - {game}", titleOf(mistake_.setup.rules.preset));
    view.corner = {tr("{number} to do", waiting_)};
    if (isSolved_) {
      view.board().players.clear();
      if (!reason_.empty()) view.board().notes = {{reason_}};
      return view;
    }
    view.message = {task(), Tone::Strong};
    retry_.show(view);
    return view;
  }

  bool onKey(const Key& key) override {
    // After a poor try, Esc only puts the pieces back.
    const bool isAtRest = isSolved_ || retry_.position();
    if (!isAtRest || !leavesExercise(key, board_, offers())) return retry_.press(key);
    session().close();
    return true;
  }

  void onLine(const std::string& line) override { line.empty() && isSolved_ ? next() : board_.enter(line); }

  void addActions(Actions& actions) override {
    const auto hint = [this] {
      const Hole from = mistake_.verdict.better.from();
      giveHelp({{from}}, tr("Hint: move the piece on {hole}.", toText(from)));
    };
    const auto solve = [this] {
      giveHelp(mistake_.verdict.better, tr("Play {move}.", toText(mistake_.verdict.better)));
    };
    const auto forget = [this] {
      strikeOut();
      say(tr("That one is forgotten."));
      next();
    };
    actions.add("hint", tr("Which piece to move"), hint).inMenu(tr("Hint")).onKey('!').when(!isSolved_);
    actions.add("solution", tr("Shows the better move"), solve).inMenu(tr("Solution")).when(!isSolved_);
    actions.add("task", tr("Says again what is asked"), [this] { say(task()); });
    actions.add("next", tr("The next mistake; this one stays unless it is put right"), [this] { next(); })
        .inMenu(tr("Next mistake"));
    actions.add("forget", tr("Drops this one for good"), forget).inMenu(tr("Forget this one")).grave();
    actions.add("back", tr("Back to the list"), [this] { session().close(); }).inMenu(tr("Back to the list"));
    board_.addActions(actions);
    addSaveAction(actions, *this, {[this] { return Record{tree_.game()}; }});
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return board_.help(actionList);
  }

  std::vector<Choice> offers() const {
    std::vector<Choice> choices;
    if (isSolved_ && waiting_ > 0) choices.push_back({"next", tr("Next mistake")});
    if (isSolved_) choices.push_back({"back", tr("All puzzles")});
    return choices;
  }

  std::string task() const {
    const Game start(mistake_.setup);
    return tr("{name} played {move}, which cost {amount}. Find a better move.",
              board_.names()[start.player()], moveInSentence(mistake_.played),
              amountInWords(start.rules(), mistake_.verdict.cost));
  }

  void speakPuzzle() const {
    speak(tr("Your mistakes: {number} to do. This one is from a game of {rules}.", waiting_,
             toText(mistake_.setup.rules)));
    for (const Text& line : describePieces(tree_.game(), std::nullopt)) speak(line.text);
    speak(task());
    speak(tr("Type a move, or hint, solution, next, forget, board, back or help."));
  }

  bool judge(const Retry::Judged& tried) {
    isSolved_ = mistake_.isPutRightBy(tried.move, tried.analysis);
    if (!isSolved_) {
      const bool isSame = tried.move == mistake_.played;
      say(isSame ? tr("That is the move of the game.")
                 : costOfTry(mistake_.setup.rules, board_.names(), tried),
          Tone::Warning);
      return false;
    }
    if (std::ranges::count(helpedWith_, mistake_.setup) > 0) {
      say(tr("That is it. It comes back until you find it yourself."), Tone::Good);
    } else {
      strikeOut();
      say(waiting_ > 0 ? trn("Put right! {count} to go.", "Put right! {count} to go.", waiting_)
                       : tr("Put right! That was the last one."),
          Tone::Good);
    }
    explain();
    return true;
  }

  void giveHelp(const Move& shown, const std::string& words) {
    if (isSolved_) refuse("this one is done already");
    helpedWith_.push_back(mistake_.setup);
    retry_.restart();
    board_.propose(shown);
    say(words, Tone::Good);
  }

  /// Starts working out, in the background, why the played move was a mistake. A stored mistake does not
  /// include that reason.
  void explain() {
    explaining_.start([mistake = mistake_, names = board_.names(),
                       gate = session().thinkingGate()](const std::atomic<bool>& stop) {
      const Descriptor place = gate(stop);
      const Game game(mistake.setup);
      const std::optional<Reason> reason =
          reasonFor(game, computer::analyseMove(game, mistake.played, &stop));
      return reason ? describeFully(*reason, names) : "";
    });
  }

  void strikeOut() {
    strikeOutMistake(session().userData(), mistake_);
    waiting_ = waitingMistakes(session().userData()).size();
  }

  void next() {
    // A mistake that was skipped, or solved with help, goes to the back of the queue.
    postponeMistake(session().userData(), mistake_);
    const std::vector<OwnMistake> waiting = waitingMistakes(session().userData());
    waiting_ = waiting.size();
    if (waiting.empty()) return session().close();
    mistake_ = waiting.front();
    isSolved_ = false;
    explaining_.cancel();
    reason_.clear();
    retry_.end();
    tree_ = MoveTree(mistake_.setup);
    retry_.begin();
    speakPuzzle();
  }

  OwnMistake mistake_;
  /// The puzzles for which this page has shown a hint or the solution. They stay in the queue even if solved.
  std::vector<Setup> helpedWith_;
  std::size_t waiting_ = 0;
  bool isSolved_ = false;
  MoveTree tree_;
  Board board_;
  Retry retry_;
  std::string reason_;  ///< Why the played move was a mistake. It is empty until the puzzle is solved.
  Background<std::string> explaining_;
};

}  // namespace

void openMistakes(Session& session) {
  const std::vector<OwnMistake> waiting = waitingMistakes(session.userData());
  if (waiting.empty()) refuse("no mistake of yours is waiting; review a game to find some");
  session.open<MistakesPage>(waiting.front());
}

}  // namespace sternhalma::coach
