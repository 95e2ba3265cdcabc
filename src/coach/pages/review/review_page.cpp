#include <algorithm>
#include <climits>

#include "base/text/words.h"
#include "coach/pages/learn/habit_page.h"
#include "coach/pages/pages.h"
#include "coach/pages/review/commentary.h"
#include "coach/pages/review/mistake_book.h"
#include "coach/pages/review/playback.h"
#include "coach/pages/review/retry.h"
#include "coach/pages/review/review_text.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record.h"
#include "game/notation/record_tree.h"
#include "game/notation/rules_text.h"
#include "game/table/journal.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/narration.h"
#include "terminal/page/board/star.h"
#include "terminal/page/page.h"
#include "terminal/page/session.h"
#include "terminal/picture/sharing.h"

namespace sternhalma::coach {

using namespace computer;
using namespace terminal;

namespace {

/// Lists the seats whose mistakes should become puzzles for the person who is reviewing.
std::vector<int> ownSeatsIn(const Record& record, const ReviewOptions& options, bool isVisitor) {
  if (options.seat) return {*options.seat};
  std::vector<int> seats = seatsToStudy(record.players);
  const bool areOwn =
      !isVisitor && record.players[seats.front()].isHuman() && (!options.isImported || seats.size() == 1);
  return areOwn ? seats : std::vector<int>();
}

/// Steps through a game. The board shows the position before each move, with the move drawn on it. From that
/// position the user can retry the move, watch the better line, or start a new game.
class ReviewPage final : public Page {
 public:
  ReviewPage(Session& session, const Record& record, GameStarter start, const ReviewOptions& options)
      : Page(session),
        seats_(options.seat ? std::vector{*options.seat} : seatsToStudy(record.players)),
        ownSeats_(ownSeatsIn(record, options, session.options().visitor)),
        commentary_(session, record, seats_, [this](int ply) { keepIfOwnMistake(ply); }),
        exportCommand_(options.exportCommand),
        start_(std::move(start)),
        tree_(treeOf(record)),
        gameLine_(tree_.pathTo(tree_.cursor())),
        board_(
            *this, game(),
            {.onMove = [this](const Move& move) { tryMove(move); },
             .names = [this] { return findings().names(); },
             .position = [this] { return retry_.position(); },
             .ownSeat = [this] { return ownSeats_.size() == 1 ? std::optional(ownSeats_[0]) : std::nullopt; },
             .buttons = {Button::of("hint", tr("hint")), Button::of("undo", tr("undo")), Button::back()}}),
        retry_(*this, tree_, board_,
               [this](const Retry::Judged& tried) {
                 const Text verdict = verdictOnTry(findings(), at_, tried);
                 say(verdict.text, verdict.tone);
                 return isNegligible(game().rules(), tried.analysis.cost);
               }),
        playback_(tree_, board_) {
    tree_.goToPly(0);
    commentary_.showEverybody(options.showsEverybody);
  }

  void arrive() override {
    session().noteDoing(store::Activity::Reviewing);
    // The plain mode skips the opening overview if more than this many moves need analysis. Input is blocked
    // until the overview is ready, which would take too long.
    constexpr int kMostMovesToWaitFor = 400;
    speak(trn("Review of a game of {players}: {rules}, {count} round.",
              "Review of a game of {players}: {rules}, {count} rounds.", rounds(),
              listed(namesWithColours(game(), board_.names())), gameInWords(toText(game().rules()))));
    const bool givesOverview = isPlain() && !std::exchange(hasOpened_, true) &&
                               std::ssize(findings().movesOf(seats_)) <= kMostMovesToWaitFor;
    const auto open = [this, givesOverview] {
      if (givesOverview && !commentary_.knowsFirstMoves()) return false;
      if (givesOverview) showSheet("", overviewInWords(findings(), seats_));
      speak(tr(
          "Type next (or Enter), previous, mistake, costliest, retry, hint, why, summary, graph, play, export, "
          "board, help or quit."));
      goTo(at_);
      return true;
    };
    if (!open()) commentary_.await(open);
  }

  void update() override {
    board_.update();
    retry_.update();
    playback_.update();
    commentary_.update(at_);
  }

  Deadline deadline() const override { return playback_.deadline(); }
  bool isBusy() const override { return commentary_.isAwaited() || retry_.isBusy(); }

 private:
  View content() const override {
    View view = board_.view();
    BoardView& board = view.board();
    view.title = tr("Review - {rules}", gameInWords(toText(game().rules())));
    view.corner = {where()};
    if (showsAnswer_ && game().plies() == at_) board.notes = {{answerAt(findings(), at_), Tone::Good}};
    if (const std::optional<Game>& line = playback_.whole()) {
      listMoves(board, findings(), *line, game().plies() - 1, at_);
      board.notes = {{answerAt(findings(), at_), Tone::Good}};
      view.message = {tr("The better line, as the computer expects it.")};
      playback_.show(view);
    } else if (retry_.isActive()) {
      listMoves(board, findings(), game(), game().plies() - 1, at_);
      view.message = {retry_.isAtFirstMove()
                          ? tr("Try another move. Esc goes back to the review.")
                          : tr("Go on, and the computer replies. Esc goes back to the review.")};
      retry_.show(view);
    } else {
      showMove(view);
    }
    if (commentary_.isAwaited()) view.tell(Priority::Pending, {tr("Waiting for the analysis...")});
    if (!board.notes.empty() && !session().room.hasTallPanel) board.players.clear();
    return view;
  }

  bool onKey(const Key& key) override {
    if (!key.endsClick()) commentary_.stopWaiting();
    if (board_.choices().isShowing() || key.is(kMenuKey)) return board_.press(key);
    if (key.kind == Key::Kind::ClickMove && isOffTheGame() && key.item >= at_) {
      playback_.goToPly(key.item + 1);
      return true;
    }
    if (key.kind == Key::Kind::Escape && isOffTheGame() && !board_.holdsPiece()) {
      goTo(at_);
      return true;
    }
    if (retry_.isActive() && key.kind != Key::Kind::ClickMove) return retry_.press(key);
    if (playback_.isActive() && playback_.press(key)) return true;
    switch (key.kind) {
      case Key::Kind::Enter: retry(); return true;
      case Key::Kind::Escape:
        session().depth() > 1 ? session().close() : say(tr("Type quit to leave."));
        return true;
      default: return stepByKey(key);
    }
  }

  void onLine(const std::string& line) override {
    if (line.empty()) return step(1);
    isDigit(plainForm(line).front()) ? goToRound(line) : board_.enter(line);
  }

  void addActions(Actions& actions) override {
    const auto showWhenComplete = [this](const std::string& title,
                                         const std::function<std::vector<Text>()>& text) {
      return [=, this] { commentary_.whenComplete([=, this] { showSheet(title, text()); }); };
    };
    addSteppingActions(actions);
    actions
        .add("summary", tr("What decided the game, and every mistake"),
             showWhenComplete(tr("Summary"), [this] { return summaryOf(findings(), seats_); }))
        .inMenu(tr("Summary"));
    actions
        .add("habit", tr("The costliest kind of mistake, with its lesson and puzzles"),
             [this] { showHabits(); })
        .inMenu(tr("The costliest habit"))
        .onKey('#');
    actions.add("graph", tr("The graph in words"), showWhenComplete(tr("The course of the game"), [this] {
                  return graphInWords(findings(), seats_.front());
                }));
    actions
        .add("everybody", tr("Shows the computer's mistakes too, or hides them again"),
             [this] { switchShownSeats(); })
        .inMenu(tr("The computer's mistakes"))
        .when(seatsToStudy(findings().record().players).size() < findings().record().players.size());
    actions.add("retry", tr("Try another move here; or just type the move"), [this] { retry(); })
        .inMenu(tr("Try another move"));
    actions.add("undo", tr("Takes back a move of a try"), [this] { retry_.undo(); })
        .onKey('-')
        .when(retry_.canUndo());
    actions.add("hint", tr("The best move here, and why"), [this] { tellBest(); })
        .inMenu(tr("The best move"))
        .onKey('!')
        .when(!game().isOver());
    actions.add("why", tr("Plays the better line out"), [this] { tellWhy(); })
        .inMenu(tr("The better line"))
        .onKey('>');
    actions.add("keep", tr("Keeps this move as a puzzle, whoever made it"), [this] { keep(); });
    actions.add("play", tr("Goes on from here as a new game"), [this] { playOn(); })
        .inMenu(tr("Play from here"));
    addAnalyseAction(actions, [this] { openAnalysis(session(), findings().record(), start_, {at_}); });
    actions.add("export", tr("Shows the record with the comments"),
                showWhenComplete(tr("The record, with comments"), [this] {
                  return asParagraphs(split(toText(findings().annotated()), '\n'));
                }));
    const auto writeRecord = [this](const std::string& path) {
      commentary_.whenComplete([this, path] {
        writeNamedFile(path, toText(findings().annotated()));
        say(tr("Saved with the comments to {path}.", path), Tone::Good);
      });
    };
    addSaveAction(actions, *this, {[this] { return findings().record(); }, &game(), writeRecord});
    addShareAction(actions, *this, exportCommand_);
    if (session().depth() > 1)
      actions.add("back", tr("Leaves the review"), [this] { session().close(); })
          .inMenu(tr("Leave the review"));
    board_.addActions(actions);
    board_.addContestActions(actions);
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return reviewHelp(isPlain()) + actionList;
  }

  const Findings& findings() const { return commentary_.findings(); }
  /// The game on the board. It differs from the reviewed game during a retry or a playback.
  const Game& game() const { return tree_.game(); }

  bool isAtEnd() const { return at_ == findings().plies(); }
  int rounds() const { return findings().plies() == 0 ? 0 : findings().game().history().back().round; }
  std::string where() const {
    return isAtEnd() ? tr(Phrase("of a game", "The end"))
                     : tr("Round {round} of {rounds}", findings().game().history()[at_].round, rounds());
  }
  bool isOffTheGame() const { return retry_.isActive() || playback_.isActive(); }

  /// Ends any retry or playback, and shows position `at_` of the reviewed game.
  void showPosition() {
    retry_.end();
    playback_.end();
    showsAnswer_ = false;
    tree_.goTo(gameLine_[at_]);
    if (const auto seat = findings().game().conceder(); seat && isAtEnd())
      tree_.resign(*seat, findings().game().ending());
    board_.reset();
  }

  /// Goes to a position of the game, and says what happened there.
  void goTo(int position) {
    at_ = position;
    showPosition();
    clearMessage();
    if (!isPlain()) return;
    commentary_.await([this] {
      if (!findings().knows(at_)) return false;
      speak(sentences({asSentence(where()), happeningAt(findings(), at_, INT_MAX), comment()}));
      return true;
    });
  }

  void step(int by) {
    if (by < 0 && at_ == 0) refuse("this is the start of the game");
    if (by > 0 && isAtEnd()) refuse("this is the end of the game");
    goTo(std::clamp(at_ + by, 0, findings().plies()));
  }

  /// Goes to one player's move in a round. `text` is the round's number, optionally followed by a player. The
  /// default is the first player under review.
  void goToRound(const std::string& text) {
    const auto [number, player] = partedAt(text, ' ');
    const auto round = readNumber(number, rounds()).value_or(0);
    const auto& history = findings().game().history();
    const auto first = std::ranges::find(history, round, &Game::Ply::round);
    if (first == history.end())
      throw Refused(trn("the game has {count} round, and none is number {text}",
                        "the game has {count} rounds, and none is number {text}", rounds(),
                        inQuotes(number)));
    const int seat = player ? readSeat(trimmed(*player), game().seats(), board_.names()) : seats_.front();
    const auto own = std::ranges::find(first, history.end(), seat, &Game::Ply::player);
    const bool hasMoved = own != history.end() && own->round == round;
    if (player && !hasMoved) refuse("{name} made no move in round {round}", board_.names()[seat], round);
    goTo(static_cast<int>((hasMoved ? own : first) - history.begin()));
  }

  /// Returns the nearest move that is a mistake or is not analysed yet. Looks forwards if `by` is positive,
  /// and backwards if `by` is negative.
  std::optional<int> possibleMistake(int by) const {
    std::vector<int> moves = findings().movesOf(findings().shownSeats());
    if (by < 0) std::ranges::reverse(moves);
    for (const int ply : moves) {
      if ((ply - at_) * by > 0 && (!findings().knows(ply) || findings().isMistake(ply))) return ply;
    }
    return std::nullopt;
  }

  void seekMistake(int by) {
    std::string none = by > 0 ? tr("There is no later mistake.") : tr("There is no earlier mistake.");
    if (std::ssize(findings().shownSeats()) < game().seats().count())
      none = by > 0 ? tr("There is no later mistake by a person.")
                    : tr("There is no earlier mistake by a person.");
    commentary_.await([this, by, none] {
      const std::optional<int> ply = possibleMistake(by);
      if (ply && !findings().knows(*ply)) return false;
      ply ? goTo(*ply) : say(none);
      return true;
    });
  }

  void switchShownSeats() {
    commentary_.showEverybody(!findings().showsEverybody);
    say(findings().showsEverybody ? tr("The computer's mistakes are shown too.")
                                  : tr("The computer's mistakes are hidden."));
  }

  void showHabits() {
    commentary_.await([this] {
      if (!commentary_.knowsFirstMoves()) return false;
      std::vector<Text> introduction;
      std::vector<const Habit*> habits;
      for (const int seat : seats_) {
        const auto found = habitIn(findings(), seat);
        if (!found) continue;
        introduction.push_back({habitInWords(findings(), seat, *found)});
        if (std::ranges::count(habits, found->habit) == 0) habits.push_back(found->habit);
      }
      habits.empty() ? say(tr("No bad habit shows in this game."))
                     : openHabits(session(), introduction, habits);
      return true;
    });
  }

  void seekCostliest() {
    commentary_.await([this] {
      if (!commentary_.knowsFirstMoves()) return false;
      const std::vector<int> moves = findings().decisiveOf(seats_);
      const auto here = std::ranges::find(moves, at_);
      moves.empty() ? say(tr("No single move decided the game."))
                    : goTo(here == moves.end() || here + 1 == moves.end() ? moves.front() : here[1]);
      return true;
    });
  }

  bool stepByKey(const Key& key) {
    const int round = findings().game().seats().count();
    switch (key.is(' ') ? Key::Kind::Right : key.kind) {
      case Key::Kind::Left: step(-1); break;
      case Key::Kind::Right: step(1); break;
      case Key::Kind::Up: step(-round); break;
      case Key::Kind::Down: step(round); break;
      case Key::Kind::PageUp: step(-5 * round); break;
      case Key::Kind::PageDown: step(5 * round); break;
      case Key::Kind::Home: goTo(0); break;
      case Key::Kind::End: goTo(findings().plies()); break;
      case Key::Kind::ClickMove: goTo(std::clamp(key.item, 0, findings().plies())); break;
      case Key::Kind::Tab: seekMistake(1); break;
      case Key::Kind::BackTab: seekMistake(-1); break;
      default: return false;
    }
    return true;
  }

  void addSteppingActions(Actions& actions) {
    actions.add("next", tr("The next move"), [this] { step(1); });
    actions.add("previous", tr("The move before"), [this] { step(-1); });
    actions.add("start", tr("The first move"), [this] { goTo(0); });
    actions.add("end", tr("The last position"), [this] { goTo(findings().plies()); });
    actions.add("goto", Parameter("ROUND [PLAYER]", withPlainSpaces),
                tr("Your move in that round, or that player's; goto can be left out"),
                [this](const std::string& text) { goToRound(text); });
    actions.add("mistake", tr("The next mistake"), [this] { seekMistake(1); }).inMenu(tr("Next mistake"));
    actions
        .add("costliest", tr("The moves that lost most chances, one after another"),
             [this] { seekCostliest(); })
        .inMenu(tr("Costliest moves"))
        .onKey('*');
  }

  /// Calls `action` once the current move has been analysed. A key press before then cancels the call.
  void withAnalysis(std::function<void(const MoveAnalysis&)> action) {
    if (isAtEnd()) refuse("no move was made here; step back for one");
    commentary_.await([this, action = std::move(action)] {
      const MoveAnalysis* analysis = findings().analysisOf(at_);
      if (analysis != nullptr) action(*analysis);
      return analysis != nullptr;
    });
  }

  void retry() {
    showPosition();
    if (game().isOver()) refuse("the game is over here; step back to try a move");
    retry_.begin();
    speak(tr("Type a move for {name}.", nameWithColour(game(), board_.names(), game().player())));
  }

  void tryMove(const Move& move) {
    commentary_.stopWaiting();
    if (playback_.isActive()) showPosition();
    retry_.play(move);
  }

  void tellBest() {
    if (retry_.isActive() && (!retry_.isAtFirstMove() || isAtEnd())) return retry_.hint();
    withAnalysis([this](const MoveAnalysis& analysis) {
      retry_.isActive() ? retry_.restart() : showPosition();
      showsAnswer_ = analysis.cost > 0;
      board_.propose(analysis.best);
      say(tr("The best move is {move}.", toText(analysis.best)), Tone::Good);
      if (const Reason* reason = findings().reasonAt(at_)) speak(describeFully(*reason, board_.names()));
    });
  }

  void tellWhy() {
    withAnalysis([this](const MoveAnalysis& analysis) {
      if (analysis.cost == 0) return say(tr("No move is better than the one that was played."));
      showPosition();
      if (!isPlain()) return playback_.begin(analysis.betterLine);
      speak(sentences({answerAt(findings(), at_), tr("The better line:")}));
      for (Game line = game(); const Move& move : analysis.betterLine) {
        if (!line.play(move)) speak(describeLastMove(line, board_.names()));
      }
    });
  }

  void keepIfOwnMistake(int ply) {
    if (findings().isMistake(ply) && findings().isByNamedPlayer(ply) &&
        std::ranges::count(ownSeats_, findings().moverOf(ply)) > 0)
      keepMistake(session().userData(), findings().ownMistakeAt(ply));
  }

  void keep() {
    withAnalysis([this](const MoveAnalysis& analysis) {
      if (isNegligible(game().rules(), analysis.cost))
        return say(tr("That move was good, so it makes no puzzle."));
      const bool waits = keepMistake(session().userData(), findings().ownMistakeAt(at_), true);
      say(waits ? tr("It is among the puzzles, under Your mistakes.")
                : tr("No puzzle can begin in this position."));
      warnGuest();
    });
  }

  void playOn() {
    if (game().isOver()) refuse("the game is over here; step back to play on");
    const int own = seats_.front();
    Record record = newRecord(game().setup(), findings().record().players);
    record.game = game();
    if (game().plies() > 0) record.tags.push_back(kPracticeTag);
    if (!record.players[own].isHuman()) record.players[game().player()] = Player::human();
    // A visitor can play only their own seat, so computers replace the other people.
    for (int seat = 0; seat < game().seats().count() && session().options().visitor; ++seat) {
      if (seat != own && record.players[own].isHuman() && record.players[seat].isHuman())
        record.players[seat] = Player::computer();
    }
    start_(record);
  }

  std::string comment() const {
    std::vector<std::string> parts;
    if (game().isOver()) parts.push_back(reasonForEnding(game(), board_.names()));
    parts.push_back(verdictAt(findings(), at_));
    if (isAtEnd()) return sentences(parts);
    for (const Annotation& annotation : tree_.annotationsOf(gameLine_[at_ + 1])) {
      if (const auto* written = std::get_if<Comment>(&annotation))
        parts.push_back(tr("\"{text}\"", written->text));
    }
    return sentences(parts);
  }

  void showMove(View& view) const {
    BoardView& board = view.board();
    board.graph = graphOf(findings(), seats_.front(), at_);
    board.standing.clear();  // The graph's caption takes its place.
    listMoves(board, findings(), findings().game(), at_, findings().plies());
    if (!isAtEnd() && !board.star.held) showComing(board.star, tree_.moveTo(gameLine_[at_ + 1]));
    board.star.cursor.reset();
    board.star.route = {};
    markReason(board.star, findings(), at_, showsAnswer_);
    const bool isOverview = at_ == 0 && !showsAnswer_ && !findings().movesOf(seats_).empty();
    if (isOverview && board.choices.empty()) {
      board.players.clear();
      board.notes = commentary_.knowsFirstMoves()
                        ? overviewOf(findings(), seats_, !session().room.hasTallPanel)
                        : std::vector<Text>{{tr("Looking for what decided the game...")}};
    }
    view.status = {happeningAt(findings(), at_, 40)};
    view.message = {comment(), findings().isShownMistake(at_) ? Tone::Warning : Tone::Plain};
    if (board.choices.empty()) view.buttons = withMenuAndHelp(buttonsAtMove(isOverview));
  }

  std::vector<Button> buttonsAtMove(bool isOverview) const {
    using Kind = Key::Kind;
    const bool isPoor = findings().isShownMistake(at_);
    std::vector<Button> buttons;
    if (isOverview && !(commentary_.knowsFirstMoves() && findings().decisiveOf(seats_).empty()))
      // Translators: A button for the moves that cost most. Keep the buttons short.
      buttons.push_back(Button::of("costliest", tr("costliest")));
    if (isOverview && commentary_.knowsFirstMoves() && habitIn(findings(), seats_.front()))
      buttons.push_back(Button::of("habit", tr("habit")));
    if (showsAnswer_) buttons.push_back(Button::of("why", tr("play it out")));
    if (!isOverview && !showsAnswer_ && isPoor)
      buttons = {{{Kind::Enter}, tr("retry")}, Button::of("hint", tr("answer"))};
    if (possibleMistake(1)) buttons.push_back({{Kind::Tab}, tr("mistakes")});
    if (!isOverview && !showsAnswer_ && !isPoor && !game().isOver())
      buttons.push_back({{Kind::Enter}, tr("retry")});
    const std::vector<Button> arrows = arrowButtons({{Kind::Left, at_ > 0}, {Kind::Right, !isAtEnd()}},
                                                    tr(Phrase("through a game", "step")));
    // Put the arrow buttons first if the window has a tall panel, and otherwise last. At the start of the
    // game, put the arrows second in any window, so that users learn how to step through the moves.
    const auto place = at_ == 0 && !buttons.empty()  ? 1
                       : session().room.hasTallPanel ? 0
                                                     : std::ssize(buttons);
    buttons.insert(buttons.begin() + place, arrows.begin(), arrows.end());
    if (session().depth() > 1) buttons.push_back(Button::back());
    return buttons;
  }

  std::vector<int> seats_;     ///< The seats under review. The graph plots the first seat's chances.
  std::vector<int> ownSeats_;  ///< The seats whose mistakes become puzzles for the user.
  Commentary commentary_;
  int at_ = 0;  ///< The current position, as a number of plies into the reviewed game.
  std::string exportCommand_;
  GameStarter start_;
  /// The reviewed game, with the moves that the user has tried as variations.
  MoveTree tree_;
  std::vector<MoveTree::Node> gameLine_;  ///< The node in `tree_` of each position of the reviewed game.
  bool showsAnswer_ = false;
  bool hasOpened_ = false;
  Board board_;
  Retry retry_;
  Playback playback_;
};

}  // namespace

void openReview(Session& session, const Record& record, GameStarter start, const ReviewOptions& options) {
  session.open<ReviewPage>(record, std::move(start), options);
}

}  // namespace sternhalma::coach
