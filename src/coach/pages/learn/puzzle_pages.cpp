// The lists of puzzles, the page for solving a puzzle, and the solitaire challenge.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "base/text/words.h"
#include "coach/pages/learn/achievements.h"
#include "coach/pages/learn/exercise_page.h"
#include "coach/pages/pages.h"
#include "coach/pages/review/mistake_book.h"
#include "coach/teach/gains.h"
#include "coach/teach/puzzles.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record.h"
#include "game/notation/result_text.h"
#include "terminal/page/board/narration.h"
#include "terminal/page/board/star.h"
#include "terminal/page/menu.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

constexpr const char* kSolitaireTry = "solitaire.moves";
constexpr Phrase kSolitaireTask = Phrase("Fill the goal at the top in as few moves as you can.");
constexpr int kLongestSolitaire = 1000;

constexpr Milliseconds kPerMoveOfSolution{1200};

/// Presents one puzzle after another. Unlike a lesson, it lets the person play on after a wrong first move.
class PuzzlePage final : public ExercisePage {
 public:
  /// With a `kind`, the puzzles that follow all have that aim.
  PuzzlePage(Session& session, const Puzzle& puzzle, std::optional<Aim> kind = {})
      : ExercisePage(session, puzzle.exercise), puzzle_(&puzzle), kind_(kind) {}

  void arrive() override {
    session().noteDoing(store::Activity::SolvingPuzzles);
    speak(sentences({asSentence(title()), explanation()}));
    speakExercise();
    speak(tr("Type a move, or hint, solution, undo, board, next, back or help."));
  }

  void update() override {
    if (!toPlayOut_.empty() && Clock::now() >= nextOfSolution_ && !board().isAnimating())
      playNextOfSolution();
    ExercisePage::update();
  }

  Deadline deadline() const override {
    return toPlayOut_.empty() || board().isAnimating() ? board().deadline() : Deadline(nextOfSolution_);
  }

 private:
  View content() const override {
    View view = boardView();
    view.title = title();
    if (Achievements(session().userData()).hasSolved(*puzzle_)) view.corner = {tr("Solved"), Tone::Good};
    if (isDone()) {
      view.board().notes = {{idea()}};
      return view;
    }
    view.board().notes = {{explanation()}};
    view.message = {game().plies() == 0
                        ? sentences({exercise().task(), tr("Or type hint, solution, next or back.")})
                        : sentences({exercise().task(), movesLeft(), tr("Or type hint, undo or restart.")}),
                    Tone::Strong};
    return view;
  }

  bool onKey(const Key& key) override {
    if (toPlayOut_.empty()) return ExercisePage::onKey(key);
    finishSolution();
    // Swallow space and the special keys, so that the Enter that skips the solution's playback does not also
    // open the next puzzle. Other characters go to the board.
    return key.kind != Key::Kind::Character || key.is(' ') || board().press(key);
  }

  void addActions(Actions& actions) override {
    addHelpingActions(actions, [this] { playOutSolution(); });
    actions.add("task", tr("Says again what is asked, or what the idea was"), [this] {
      isDone() ? answer(tr("The idea"), {{idea()}}) : say(sentences({explanation(), exercise().task()}));
    });
    actions.add("next", tr("The next puzzle that is not solved"), [this] { next(); })
        .inMenu(tr("Next puzzle"));
    addBoardActions(actions);
  }

  std::vector<Choice> choices() const override {
    return {{"next", tr("Next puzzle")}, {"restart", tr("Try it again")}, {"back", tr("All puzzles")}};
  }

  void onMove(const Move& move) override {
    // If the solution is on the board, take it back so that the person can play it themselves.
    if (solutionFrom_) rewind(*solutionFrom_);
    const Game after = tried(move);
    if (!exercise().isMetBy(after) && after.plies() == exercise().moves) {
      if (exercise().moves == 1) throw Refused(sentences({exercise().shortfallOf(after), tr("Try again.")}));
      rewind(0);
      throw Refused(sentences({exercise().shortfallOf(after), tr("The pieces are back at the start.")}));
    }
    make(after.history().back().move);
    if (!isDone()) return speak(movesLeft());
    if (hasSeenSolution_) {
      say(tr("That is it. It counts when you come back and solve it yourself."), Tone::Good);
    } else {
      Achievements done(session().userData());
      done.noteSolved(*puzzle_);
      say(tr("Solved! That makes {solved} of {puzzles}.", done.puzzlesSolved(), allPuzzles().size()),
          Tone::Good);
    }
    speakEnding();
  }

  void rewind(int plies) override {
    toPlayOut_.clear();
    solutionFrom_.reset();
    ExercisePage::rewind(plies);
  }

  void next() {
    puzzle_ = &Achievements(session().userData()).puzzleAfter(*puzzle_, kind_);
    hasSeenSolution_ = false;
    begin(puzzle_->exercise);
    arrive();
  }

  void playOutSolution() {
    const bool isDeadEnd = !isDone() && solutionOf(exercise(), game()).empty();
    if (isDeadEnd || solutionFrom_) rewind(0);
    const std::vector<Move> line = showSolution(isDeadEnd);
    hasSeenSolution_ = true;
    solutionFrom_ = game().plies();
    toPlayOut_.assign(line.begin(), line.end());
    nextOfSolution_ = Clock::now() + kPerMoveOfSolution / 2;
    if (isPlain()) finishSolution();
  }

  void playNextOfSolution() {
    make(toPlayOut_.front());
    toPlayOut_.pop_front();
    nextOfSolution_ = Clock::now() + kPerMoveOfSolution;
    if (toPlayOut_.empty()) speakEnding();
  }

  void finishSolution() {
    while (!toPlayOut_.empty()) playNextOfSolution();
    board().finishAnimation();
  }

  std::string title() const {
    return puzzle_ == &todaysPuzzle()
               ? tr("Puzzle of the day: {title} - {kind}", puzzle_->title(), puzzle_->kind())
               : tr("Puzzle: {title} - {kind}", puzzle_->title(), puzzle_->kind());
  }

  std::string explanation() const {
    const Setup& setup = exercise().setup;
    switch (exercise().aim) {
      case Aim::Capture:
        return isPlain()
                   ? tr("Hop any piece over its neighbours to take them. Type every hop.")
                   : tr("Hop any piece over its neighbours to take them. Space makes a hop, and Enter the last one.");
      case Aim::Finish: return tr("You are green. Bring all ten pieces into the goal at the top.");
      case Aim::Ladder:
        return tr("You are green, racing to a13, and move twice. Put in the piece that a long chain lacks.");
      case Aim::Middle:
        return tr("You are green, racing to a13. The longest chain drifts to the side, so stop it in time.");
      case Aim::Rear:
        return tr("You are green, racing to a13. Find a chain for the piece that has furthest to go.");
      case Aim::Block: {
        const Game theirs = withTurnPassed(setup);
        return trn(
            "You are green. {colour} moves next, and threatens to gain {count} step. Spoil that chain.",
            "You are green. {colour} moves next, and threatens to gain {count} steps. Spoil that chain.",
            mostGainIn(setup, theirs.position()), defaultName(setup.seats, theirs.player()));
      }
      default:
        return tr("You are green, racing to a13. Find the chain that carries a piece furthest towards it.");
    }
  }

  std::string movesLeft() const {
    return trn("{count} move left.", "{count} moves left.", exercise().moves - game().plies());
  }

  std::string idea() const { return ideaOf(exercise(), game()); }

  void speakEnding() const {
    speak(idea());
    board().choices().speak();
  }

  const Puzzle* puzzle_;
  std::optional<Aim> kind_;
  bool hasSeenSolution_ = false;
  std::deque<Move> toPlayOut_;  ///< The moves of the solution that are still to be shown.
  Instant nextOfSolution_;
  std::optional<int> solutionFrom_;  ///< The ply at which the solution on the board began, if any.
};

/// The solitaire challenge is to cross the empty board in as few moves as possible, with no hints. The page
/// stores an unfinished attempt, and resumes it next time.
class SolitairePage final : public ExercisePage {
 public:
  explicit SolitairePage(Session& session)
      : ExercisePage(session, {settle({.players = 1}), Aim::Finish, kLongestSolitaire},
                     Button::of("undo", tr("undo"))) {
    // Resume the stored attempt. `begin` stops at the first illegal move, so damaged data does no harm.
    std::vector<Move> earlier;
    for (const std::string& move : wordsOf(session.userData().get(kSolitaireTry)))
      earlier.push_back({holesTypedSoFar(move)});
    begin(exercise(), earlier);
    tryStored_ = tryAsText();
  }

  void arrive() override {
    session().noteDoing(store::Activity::SolvingPuzzles);
    speak(sentences({tr("Solitaire challenge."), tr(kSolitaireTask), record()}));
    speak(describePieces(game(), std::nullopt).front().text);
    speak(sentences(
        {asSentence(standing()), tr("Type a move, or moves, undo, restart, board, back or help.")}));
  }

  void update() override {
    ExercisePage::update();
    // Store the moves only when they change, so that an idle window never overwrites another window's moves.
    const std::string moves = tryAsText();
    if (std::exchange(tryStored_, moves) != moves) session().userData().set(kSolitaireTry, moves);
  }

 private:
  View content() const override {
    View view = boardView();
    view.title = tr("Solitaire challenge");
    view.message = {isDone() ? "" : tr(kSolitaireTask)};
    view.board().notes = {{record()}};
    // A narrow window has no room for the standing beside the title.
    (session().room.hasTallPanel ? view.corner : view.status) = {standing()};
    return view;
  }

  void addActions(Actions& actions) override {
    addBoardActions(actions, true);
    actions.add("score", tr("How far you are"), [this] {
      say(sentences({asSentence(standing()), record()}));
    });
  }

  void onMove(const Move& move) override {
    if (game().plies() == kLongestSolitaire)
      refuse("the limit is {most} moves; type undo or restart", kLongestSolitaire);
    make(tried(move).history().back().move);
    if (!isDone()) return speak(asSentence(standing()));
    const bool isBest = Achievements(session().userData()).noteSolitaire(game().plies());
    const int over = game().plies() - kSolitairePar;
    const std::string result = over > 0
                                   ? trn("Across in {count} move, {over} over par.",
                                         "Across in {count} moves, {over} over par.", game().plies(), over)
                                   : trn("Across in {count} move, a perfect game.",
                                         "Across in {count} moves, a perfect game.", game().plies());
    say(sentences({result, isBest ? tr("That is your best!") : record()}), Tone::Good);
    board().choices().speak();
  }

  std::vector<Choice> choices() const override {
    return {{"restart", tr("Try again")}, {"back", tr("All puzzles")}};
  }
  std::string record() const { return Achievements(session().userData()).solitaireRecord(); }

  std::string standing() const {
    return clauses({trn("{count} move made", "{count} moves made", game().plies()),
                    trn("{count} step to go", "{count} steps to go", game().distance(0))});
  }

  std::string tryAsText() const {
    std::string moves;
    for (const Game::Ply& ply : game().history()) moves += toText(ply.move) + ' ';
    return isDone() ? "" : moves;
  }

  std::string tryStored_;
};

MenuItem puzzleItem(Session& session, const Puzzle& puzzle, std::string label, bool isSolved = false) {
  return {.label = std::move(label),
          .description = tr("{puzzle}: {task}", puzzle.title(), puzzle.exercise.task()),
          .choose = [&session, &puzzle] { openPuzzle(session, puzzle); },
          .value = isSolved ? tr("solved") : "",
          .preview = [&puzzle] { return starOf(Game(puzzle.exercise.setup)); }};
}

MenuItem mistakesItem(Session& session) {
  const std::vector<OwnMistake> waiting = waitingMistakes(session.userData());
  MenuItem item{
      .label = tr("Your mistakes"),
      .description = tr("The mistakes that your reviews find come back here, until you put them right."),
      .choose = [&session] { openMistakes(session); },
      .value = waiting.empty() ? tr(Phrase("mistakes", "none")) : tr("{number} to do", waiting.size()),
      .startsGroup = true};
  if (!waiting.empty()) item.preview = [setup = waiting.front().setup] { return starOf(Game(setup)); };
  return item;
}

/// Lists the race puzzles of one grade, or all the capture puzzles.
class PuzzleListPage final : public Menu {
 public:
  PuzzleListPage(Session& session, int list) : Menu(session), list_(list) {}

 private:
  std::string title() const override {
    return list_ == kCaptureList ? tr("Capture puzzles") : tr("Puzzles: {kind}", tr(kGradeTitles[list_]));
  }

  std::vector<MenuItem> items() override {
    const Achievements done(session().userData());
    std::vector<MenuItem> items;
    for (const Puzzle& puzzle : allPuzzles()) {
      if (puzzle.list() != list_) continue;
      MenuItem& item =
          items.emplace_back(puzzleItem(session(), puzzle, puzzle.title(), done.hasSolved(puzzle)));
      if (list_ == kCaptureList) continue;
      item.label = isPlain() ? puzzle.kind() : fmt::format("{:>2} {}", puzzle.number, puzzle.kind());
      item.number = puzzle.number;
    }
    return items;
  }

  int list_;
};

/// The top menu of the puzzles. It also offers the solitaire challenge.
class PuzzlesPage final : public Menu {
 public:
  using Menu::Menu;

 private:
  std::string title() const override { return tr("Puzzles"); }
  void onOpen() override { warnGuest(); }
  std::optional<StarView> preview() const override { return starOf(Game(settle({.players = 1}))); }

  std::vector<Text> introduction() const override {
    return {{tr("Find the best move or moves. You have solved {solved} of {puzzles}.",
                Achievements(session().userData()).puzzlesSolved(), allPuzzles().size())}};
  }

  std::vector<MenuItem> items() override {
    const Achievements done(session().userData());
    std::vector<MenuItem> items;
    if (const Puzzle* next = done.nextPuzzle())
      items.push_back(puzzleItem(session(), *next, tr("Next puzzle")));
    items.push_back(puzzleItem(session(), todaysPuzzle(), tr("Puzzle of the day"), done.hasSolvedToday()));
    items.push_back({.label = tr("Solitaire challenge"),
                     .description = sentences(
                         {tr("Cross the empty board in as few moves as you can."), done.solitaireRecord()}),
                     .choose = [this] { openSolitaire(session()); },
                     .value = done.bestSolitaire() ? tr("best {moves}", *done.bestSolitaire()) : ""});
    for (int list = 0; list <= kCaptureList; ++list) {
      const bool isRace = list != kCaptureList;
      items.push_back({.label = isRace ? tr(kGradeTitles[list]) : tr(Phrase("puzzles", "Captures")),
                       .description = isRace ? tr("Choose among the puzzles of this grade.")
                                             : tr("Puzzles of the capture game, from easy to expert."),
                       .choose = [this, list] { session().open<PuzzleListPage>(list); },
                       .value = tr("{number} of {total}", done.puzzlesSolved(list),
                                   std::ranges::count(allPuzzles(), list, &Puzzle::list)),
                       .startsGroup = list == 0});
    }
    for (const Aim kind : {Aim::Ladder, Aim::Block, Aim::Middle, Aim::Rear})
      items.emplace_back(puzzlesItem(session(), kind)).startsGroup = kind == Aim::Ladder;
    items.push_back(mistakesItem(session()));
    return items;
  }
};

}  // namespace

void openPuzzleList(Session& session) { session.open<PuzzlesPage>(); }

void openPuzzle(Session& session, const Puzzle& puzzle) { session.open<PuzzlePage>(puzzle); }

MenuItem puzzlesItem(Session& session, Aim kind) {
  const Puzzle& first = Achievements(session.userData()).puzzleAfter(allPuzzles().back(), kind);
  MenuItem item = puzzleItem(session, first, first.kind());
  item.choose = [&session, &first, kind] { session.open<PuzzlePage>(first, kind); };
  return item;
}

void openSolitaire(Session& session) { session.open<SolitairePage>(); }

}  // namespace sternhalma::coach
