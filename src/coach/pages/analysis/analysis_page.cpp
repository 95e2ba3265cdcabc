#include <algorithm>

#include "base/os/background.h"
#include "base/os/platform.h"
#include "base/text/words.h"
#include "coach/pages/analysis/study_text.h"
#include "coach/pages/pages.h"
#include "coach/study/study.h"
#include "computer/engine/analysis.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "terminal/page/board/board.h"
#include "terminal/page/board/narration.h"
#include "terminal/page/page.h"
#include "terminal/page/session.h"
#include "terminal/picture/sharing.h"

namespace sternhalma::coach {

using namespace computer;
using namespace store;
using namespace terminal;

namespace {

/// The node limit of each round of the search. The first round is instant. After the last round the search
/// stops, so a board that is left open uses no processor time.
constexpr std::array<std::uint64_t, 6> kRounds{1500, 10'000, 60'000, 250'000, 1'000'000, 4'000'000};
constexpr int kRoundsToSettle = 3, kRoundsOfVisitor = 4;

/// Holds the engine's best lines for a position. The search keeps deepening while `page` is the top page.
class EngineLines {
 public:
  explicit EngineLines(Page& page) : page_(page), work_(page.session().waker()) {}

  /// Forgets the lines, because the position has changed.
  void restart() {
    work_.abandon();
    lines_.clear();
    roundsDone_ = 0;
  }

  /// Collects the lines that the thread has found, and starts the next, deeper round of the search.
  void update(const Game& game) {
    if (std::optional<std::vector<ScoredLine>> found = work_.take()) {
      // Shorten long lines. Their last moves are little more than a guess, and are hard to follow on a board.
      const std::size_t mostShown = std::max(8, game.seats().count() + 1);
      lines_ = std::move(*found);
      for (ScoredLine& line : lines_) line.moves.resize(std::min(line.moves.size(), mostShown));
      ++roundsDone_;
    }
    // The plain mode stops searching after `kRoundsToSettle` rounds, and then prints the engine's lines. A
    // deeper search could change lines that are already printed.
    const int rounds = page_.isPlain()                     ? kRoundsToSettle
                       : page_.session().options().visitor ? kRoundsOfVisitor
                                                           : static_cast<int>(kRounds.size());
    if (!work_.isRunning() && roundsDone_ < rounds && count_ > 0) {
      work_.start([finder = finder_, game, count = count_, nodes = kRounds[roundsDone_],
                   gate = page_.session().thinkingGate()](const std::atomic<bool>& stop) {
        yieldToPeople();
        const Descriptor place = gate(stop);
        return finder->find(game, count, nodes, &stop);
      });
    }
  }

  /// Stops the thread until the next `update`.
  void pause() { work_.cancel(); }

  void setCount(int count) {
    count_ = count;
    restart();
  }

  const std::vector<ScoredLine>& lines() const { return lines_; }
  int count() const { return count_; }

  /// Whether the search is deep enough for the plain mode to print the lines.
  bool areSettled() const { return count_ == 0 || roundsDone_ >= kRoundsToSettle; }

 private:
  Page& page_;
  std::shared_ptr<LineFinder> finder_ = std::make_shared<LineFinder>();
  std::vector<ScoredLine> lines_;
  int count_ = 3;
  int roundsDone_ = 0;
  Background<std::vector<ScoredLine>> work_;
};

/// The analysis board. It shows a study and the engine's best lines. One person moves for every side.
class AnalysisPage final : public Page {
 public:
  /// `source` is a `Record` to begin a new study from, or the `GameId` of a stored study to continue.
  template <typename Source>
  AnalysisPage(Session& session, const Source& source, GameStarter start, const AnalysisOptions& options)
      : Page(session),
        study_(session.store(), session.options().owner, source, chargeIn(session)),
        start_(std::move(start)),
        board_(
            *this, game(),
            {.onMove = [this](const Move& move) { play({board_.checked(move)}); },
             .names = [this] { return playerNames(game().seats(), study_.players()); },
             .buttons = {Button::of("previous", ""), Button::of("next", tr(Phrase("through a game", "step"))),
                         Button::of("hint", tr(Phrase("of moves", "line")))}}),
        lines_(*this) {
    session.checkEngineIsOpen();
    board_.reset();
    if (options.storesAtOnce) study_.store();
    if (options.plies) study_.goTo(tree().nodeAt(*options.plies));
  }

  void arrive() override {
    session().noteDoing(Activity::Analysing);
    speak(tr("Analysis: {study}. Move for every side.", study_.name()));
    speak(tr(
        "Type a move, or next, previous, lines, follow, comment, promote, delete, edit, export, board, help or "
        "quit."));
    warnGuest();
    afterMoving();
  }

  void leave() override { lines_.pause(); }

  void update() override {
    try {
      session().checkEngineIsOpen();
    } catch (const Refused& refusal) {
      // The visitor has a rated game in progress, so engine advice would be cheating. If the study has
      // unstored changes, turn the engine off. Otherwise close the page.
      if (!unstored().empty()) return lines_.setCount(0);
      session().inbox().post({{asSentence(refusal.what()), Tone::Warning}});
      session().farewell = asSentence(refusal.what());
      return session().close();
    }
    study_.setOwner(session().options().owner);
    board_.update();
    lines_.update(game());
    if (awaited_ && (isPlain() ? lines_.areSettled() : !lines_.lines().empty()))
      std::exchange(awaited_, nullptr)();
    tellTrouble();
  }

  Deadline deadline() const override { return board_.deadline(); }
  bool isBusy() const override { return awaited_ != nullptr; }

  void storeAgain() override {
    if (study_.trouble().empty()) return;
    study_.store();
    tellTrouble();
  }

  std::string unstored() const override {
    return study_.trouble().empty() ? "" : tr("This study is not stored; export would show it.");
  }

 private:
  View content() const override {
    View view = board_.view();
    BoardView& board = view.board();
    const Names names = namesWithColours(game(), board_.names());
    view.title = tr(
        study_.trouble().empty() ? Phrase("Analysis - {study}") : Phrase("NOT STORED - Analysis - {study}"),
        study_.name());
    view.corner = {game().isOver()
                       ? verdictOf(game(), names)
                       : tr("Round {round} - {name} to move", game().round(), names[game().player()]),
                   Tone::Strong};
    if (!game().isOver()) view.mover = game().seats().coloursOf(game().player());
    // Hide the list of players to make room for the move tree. A capture game with up to four players keeps
    // the list, since the board does not show the score.
    if (!game().rules().isCapture() || game().seats().count() > 4) board.players.clear();
    showTree(board, tree());
    for (const ScoredLine& line : lines_.lines())
      board.lines.push_back({line.score, line.moves, isChosen(line)});
    // Reserve a row for each engine line, even before it is found, so that the move list below does not jump.
    board.lines.resize(game().isOver() ? 0 : lines_.count());
    if (!chosen_.empty() && !board.star.held) showLine(board.star, game(), chosen_);
    const std::string notes = notesAtCursor(tree());
    view.message = !notes.empty() ? Text{notes, Tone::Strong}
                   : tree().lineLength() == 0
                       ? Text{tr("Move for every side, or type edit to set up a position.")}
                       : Text{describeContinuations(tree())};
    for (const ScoredLine& line : lines_.lines()) {
      const std::string proof = describeProof(game().seats(), line);
      if (!proof.empty() && notes.empty()) view.message = {proof};
    }
    return view;
  }

  bool onKey(const Key& key) override {
    if (board_.choices().isShowing()) return board_.press(key);
    switch (key.kind) {
      case Key::Kind::PageUp: stepInList(-1); return true;
      case Key::Kind::PageDown: stepInList(1); return true;
      case Key::Kind::Home: goToPly(0); return true;
      case Key::Kind::End: goToPly(tree().lineLength()); return true;
      case Key::Kind::ClickMove:
        if (tree().has(key.item)) goTo(key.item);
        return true;
      case Key::Kind::ClickLine:
        // The first click on an engine line draws it on the board. A second click plays its moves.
        withLine(key.item + 1, [this](int index) {
          isChosen(lines_.lines()[index]) ? play(std::vector(chosen_)) : choose(index);
        });
        return true;
      case Key::Kind::Escape:
        chosen_.clear();
        board_.suggest({});
        break;
      default: break;
    }
    return board_.press(key);
  }

  void onLine(const std::string& line) override { line.empty() ? step(1) : board_.enter(line); }

  void addActions(Actions& actions) override {
    addLineActions(actions);
    addTreeActions(actions);
    const auto setName = [this](const std::string& name) {
      if (!name.empty()) study_.rename(name);
      say(tr("The study is called {name}.", inQuotes(study_.name())));
      warnGuest();
    };
    const auto rename = [=, this](const std::string& name) {
      name.empty() ? ask(tr("The study's name:"), setName) : setName(name);
    };
    const auto here = [this] { return Setup{game().rules(), game().seats(), game().position()}; };
    const auto edit = [=, this] { openEditor(session(), here(), start_); };
    const auto playOn = [=, this] {
      if (game().isOver()) refuse("the game is over here; step back to play on");
      start_(gameFrom(here()));
    };
    const auto goBack = [this] { unlessLost(tr("Leave anyway?"), [this] { session().close(); }); };
    actions.add("name", Parameter("[NAME]", withPlainSpaces), tr("Names the study"), rename)
        .inMenu(tr("Name the study"));
    actions.add("edit", tr("Sets up another position, from this one"), edit).inMenu(tr("Set up a position"));
    actions.add("position", tr("This position as text"),
                [this] { answer(tr("Position"), {{toText(game().position(), game().seats())}}); });
    actions.add("play", tr("Goes on from here as a game"), playOn).inMenu(tr("Play from here"));
    actions.add("export", tr("Shows the study as a record"),
                [this] { showSheet(study_.name(), asParagraphs(split(toText(study_.record()), '\n'))); });
    addSaveAction(actions, *this, {[this] { return study_.record(); }, &game()});
    actions.add("studies", tr("Your stored studies"), [this] { openStudyList(session(), start_); })
        .inMenu(tr("Your studies"));
    board_.addActions(actions);
    board_.addContestActions(actions);
    if (session().depth() > 1)
      actions.add("back", tr("Leaves the analysis"), goBack).inMenu(tr("Leave the analysis"));
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return analysisHelp(game(), isPlain()) + actionList;
  }

  const MoveTree& tree() const { return study_.tree(); }
  const Game& game() const { return tree().game(); }

  void goTo(MoveTree::Node node) {
    study_.goTo(node);
    board_.finishAnimation();
    clearMessage();
    afterMoving();
  }

  void goToPly(int plies) { goTo(tree().nodeAt(plies)); }

  /// Clears the state that belonged to the previous position, and announces the new position.
  void afterMoving() {
    lines_.restart();
    chosen_.clear();
    awaited_ = nullptr;
    board_.suggest({});
    board_.putDown();
    board_.startTurn();
    const MoveTree::Node node = tree().cursor();
    const std::string place = node == MoveTree::kRoot ? tr("At the start.")
                              : depthOf(tree(), node) > 0
                                  ? tr("At {move}, in a variation.", nameOfNode(tree(), node))
                                  : tr("At {move}.", nameOfNode(tree(), node));
    const std::string notes = notesAtCursor(tree());
    speak(sentences({place, notes.empty() ? "" : tr("\"{text}\"", notes),
                     describeResult(game(), board_.names()).front(), describeContinuations(tree())}));
  }

  void step(int by) {
    const int plies = game().plies() + by;
    if (plies < 0) refuse("this is the start");
    if (plies > tree().lineLength()) refuse("this is the end of the line");
    goToPly(plies);
  }

  void stepInList(int by) {
    const std::vector<OutlineRow> rows = outlineOf(tree());
    const int next = rowOf(rows, tree().cursor()) + by;
    if (next < std::ssize(rows)) goTo(next < 0 ? MoveTree::kRoot : rows[next].node);
  }

  void play(const std::vector<Move>& moves) {
    guarded([&] {
      for (const Move& move : moves) {
        const Position before = game().position();
        study_.play(move);
        board_.animate(before, move);
        if (moves.size() > 1) speak(describeLastMove(game(), board_.names()));
      }
    });
    afterMoving();
  }

  /// Waits for the engine's lines, then calls `action` with the index of line `number`, which counts from 1.
  void withLine(std::int64_t number, std::function<void(int)> action) {
    if (game().isOver()) refuse("the game is over here, so there are no lines");
    if (lines_.count() == 0) refuse("the engine is off; lines 3 turns it on");
    awaited_ = [this, number, action = std::move(action)] {
      if (number > std::ssize(lines_.lines()))
        throw Refused(trn("there is {count} line here, and none is number {number}",
                          "there are {count} lines here, and none is number {number}",
                          std::ssize(lines_.lines()), number));
      action(static_cast<int>(number) - 1);
    };
  }

  bool isChosen(const ScoredLine& line) const {
    return !chosen_.empty() && line.moves.front() == chosen_.front();
  }

  void choose(int index) {
    chosen_ = lines_.lines()[index].moves;
    board_.propose(chosen_.front());
    clearMessage();
    say(describeLine(game().seats(), lines_.lines()[index], index));
  }

  void addTreeActions(Actions& actions) {
    actions.add("next", tr("The next move of this line"), [this] { step(1); })
        .onKey('+')
        .when(game().plies() < tree().lineLength());
    actions.add("previous", tr("The move before"), [this] { step(-1); }).onKey('-').when(game().plies() > 0);
    actions.add("undo", tr("The same; nothing is dropped"), [this] { step(-1); });
    actions.add("redo", tr("As next"), [this] { step(1); });
    actions.add("start", tr("The first position"), [this] { goToPly(0); });
    actions.add("end", tr("The end of this line"), [this] { goToPly(tree().lineLength()); });
    actions.add("main", tr("Back to where this variation leaves its line"), [this] {
      const auto first = startOfVariation(tree(), tree().cursor());
      if (!first) refuse("this is the main line already");
      goTo(tree().childrenOf(tree().parentOf(*first)).front());
    });
    actions.add("goto", Parameter("NUMBER", between(0, tree().lineLength())),
                tr("The position after so many moves of this line"),
                [this](std::optional<std::int64_t> plies) { goToPly(static_cast<int>(*plies)); });
    actions
        .add("comment", Parameter("[TEXT]", asTyped), tr("Comments on this move; with no text, asks for it"),
             [this](const std::string& text) {
               const auto write = [this](const std::string& words) {
                 study_.comment(words);
                 if (study_.trouble().empty())
                   speak(words.empty() ? tr("There is no comment now.") : tr("The comment is kept."));
                 warnGuest();
               };
               text.empty() ? ask(tr("The comment, or nothing for none:"), write) : write(text);
             })
        .inMenu(tr("Comment"));
    actions.add("mark", Parameter("[MARK]", asPlain), tr("Marks this move with !, ?, !!, ??, !? or ?!"),
                [this](const std::string& mark) {
                  study_.mark(mark);
                  speak(tr("Now it is {move}.", nameOfNode(tree(), tree().cursor())));
                });
    actions
        .add("promote", tr("Makes this variation the main one of its position"),
             [this] {
               study_.promote();
               say(depthOf(tree(), tree().cursor()) == 0 ? tr("This is the main line now.")
                                                         : tr("Promoted, within its variation."));
             })
        .inMenu(tr("Promote the variation"))
        .when(depthOf(tree(), tree().cursor()) > 0);
    const auto remove = [this] {
      const std::string gone = nameOfNode(tree(), tree().cursor());
      study_.remove();
      say(tr("Deleted {move}.", gone));
      afterMoving();
    };
    actions
        .add("delete", tr("Deletes this move and all that follows; asks first"),
             [this, remove] {
               if (game().plies() == 0) return study_.remove();  // Throws Refused, with the reason.
               confirm(tr("Delete {move} and all that follows it?", nameOfNode(tree(), tree().cursor())),
                       remove);
             })
        .inMenu(tr("Delete from this move"))
        .when(game().plies() > 0);
  }

  void addLineActions(Actions& actions) {
    using Number = std::optional<std::int64_t>;
    const auto tell = [this](Number count) {
      if (count) lines_.setCount(static_cast<int>(*count));
      if (count == 0) return speak(tr("The engine is off."));
      if (count && !isPlain()) return;
      withLine(1, [this](int) {
        std::vector<Text> text;
        for (int index = 0; const ScoredLine& line : lines_.lines())
          text.push_back({describeLine(game().seats(), line, index++)});
        showSheet(tr("The engine's lines"), text);
      });
    };
    const auto draw = [this](Number number) {
      const std::vector<ScoredLine>& lines = lines_.lines();
      const auto drawn =
          std::ranges::find_if(lines, [this](const ScoredLine& line) { return isChosen(line); });
      const std::int64_t next = lines.end() - drawn > 1 ? drawn - lines.begin() + 2 : 1;
      withLine(number.value_or(next), [this](int index) { choose(index); });
    };
    const auto follow = [this](Number number) {
      if (!number && !chosen_.empty()) return play(std::vector(chosen_));
      withLine(number.value_or(1), [this](int index) { play(std::vector(lines_.lines()[index].moves)); });
    };
    const bool hasLines = !game().isOver() && lines_.count() > 0;
    const Parameter which("[NUMBER]", between(1, kMostLines));
    actions.add("lines", Parameter("[COUNT]", between(0, kMostLines)),
                tr("Says the engine's lines; sets how many, and 0 turns it off"), tell);
    actions.add("hint", which, tr("Draws that line of the engine's, or the next"), draw)
        .inMenu(tr("Draw the next line"))
        .onKey('!')
        .when(hasLines);
    actions.add("follow", which, tr("Plays out that line, or the drawn one, or the best"), follow)
        .inMenu(tr("Play the line out"))
        .onKey('*')
        .when(hasLines);
  }

  void tellTrouble() {
    const std::string& trouble = study_.trouble();
    if (trouble != troubleSaid_ && trouble.empty()) say(tr("The whole study is stored again."), Tone::Good);
    if (trouble != troubleSaid_ && !trouble.empty())
      say(tr("This study is not being stored: {reason}.", trouble), Tone::Warning);
    troubleSaid_ = trouble;
    if (const auto before = std::exchange(idSaid_, study_.id()); before && before != idSaid_)
      say(tr("Another window has changed or deleted this study, so yours is stored as a new study."),
          Tone::Warning);
    if (session().options().visitor) return;
    if (!trouble.empty()) {
      session().farewell = tr("The study was not stored: {reason}.", trouble);
    } else if (const auto id = study_.id()) {
      session().farewell = tr("The study is stored. `sternhalma analyse {number}` opens it.", *id);
    }
  }

  static Study::Charge chargeIn(Session& session) {
    SessionHost* host = session.options().host;
    if (host == nullptr) return {};
    return [host](GameId study, int first) { host->charge(study, first); };
  }

  Study study_;
  GameStarter start_;
  Board board_;
  EngineLines lines_;
  /// The line that is drawn on the board. It is a copy, since `lines_` changes as the search deepens.
  std::vector<Move> chosen_;
  std::function<void()> awaited_;
  std::string troubleSaid_;
  std::optional<GameId> idSaid_;
};

}  // namespace

void openAnalysis(Session& session, const Record& record, GameStarter start, const AnalysisOptions& options) {
  session.open<AnalysisPage>(record, std::move(start), options);
}

void openStudy(Session& session, GameId id, GameStarter start) {
  session.open<AnalysisPage>(id, std::move(start), AnalysisOptions());
}

void addAnalyseAction(Actions& actions, std::function<void()> open) {
  actions.add("analyse", tr("Opens the analysis board here"), std::move(open))
      .inMenu(tr("Analyse"))
      .alsoCalled("analyze");
}

}  // namespace sternhalma::coach
