#include <random>

#include "base/os/background.h"
#include "coach/pages/pages.h"
#include "coach/teach/even_game.h"
#include "computer/arena/mover.h"
#include "game/notation/rules_text.h"
#include "game/table/table.h"
#include "game/table/table_plan.h"
#include "home/game/friends.h"
#include "home/game/game_board.h"
#include "home/game/pages.h"
#include "home/menus/pages.h"
#include "store/games.h"
#include "store/local_table.h"
#include "terminal/page/page.h"
#include "terminal/page/session.h"
#include "terminal/picture/sharing.h"

namespace sternhalma::home {

using namespace store;
using namespace terminal;
using namespace coach;

namespace {

/// Chooses the level of any `computer:auto`.
Record readyToPlay(Session& session, const Record& record) {
  for (const Player& player : record.players) checkCanSeat(player);
  return withLevelsChosen(Strengths(session.resultsOf(kKeyboard)), record);
}

std::unique_ptr<Friends> makeFriends() {
  return friendsHook ? friendsHook->make(friendsHook->given) : nullptr;
}

/// Runs a game's computers and engines on a thread of their own.
class Opponents {
 public:
  Opponents(const Waker& waker, std::uint64_t seed) : seed_(seed), thinking_(waker) {}

  /// Starts a search if a computer is to move and none is running. First cancels any search that is stale.
  void follow(const Table& table) {
    if (std::exchange(eventsSeen_, table.journal.eventCount()) != table.journal.eventCount())
      thinking_.cancel();
    if (thinking_.isRunning() || !table.awaitsComputer()) return;
    const int seat = table.game().player();
    const Player& player = table.journal.players()[seat];
    Seated& seated = seated_[seat];
    if (seated.player != player) seated = {player, computer::makeMover(player, seed_ + seat)};
    thinking_.start([mover = seated.mover.get(), game = table.game()](const std::atomic<bool>& stop) {
      return mover->choose(game, {.stop = &stop});
    });
  }

  /// Returns the move if it is ready. Each move is returned only once. Throws Forfeit.
  std::optional<Move> takeMove() { return thinking_.take(); }

 private:
  struct Seated {
    Player player;
    std::unique_ptr<computer::Mover> mover;
  };

  std::uint64_t seed_;
  int eventsSeen_ = 0;
  std::array<Seated, kMostPlayers> seated_;
  Background<Move> thinking_;
};

/// A game at this machine's own terminal. It wraps `GameBoard`, and adds computer opponents, saving to a file
/// and the actions that open other pages.
class LocalGamePage final : public Page {
 public:
  /// `source` has the arguments of one of `LocalTable`'s constructors, after the store.
  template <typename... Source>
  LocalGamePage(Session& session, std::uint64_t seed, std::unique_ptr<Friends> friends,
                const Source&... source)
      : Page(session),
        table_(session.store(), source...),
        board_(*this, table_, [this] { return choices(); }),
        opponents_(session.waker(), seed),
        friends_(std::move(friends)) {
    if (friends_) friends_->attach(*this, table_);
  }

  void arrive() override { board_.arrive(); }

  void update() override {
    guarded([this] {
      table_.submitAsHouse(Tick{});
      board_.update();
      moveForComputer();
    });
    if (friends_) friends_->update();
    tellTrouble();
  }

  void tend() override {
    if (friends_) friends_->tend();
  }
  std::vector<int> descriptors() const override {
    return friends_ ? friends_->descriptors() : std::vector<int>();
  }
  bool showsLineToCopy() const override { return friends_ && friends_->showsLineToCopy(); }
  Deadline deadline() const override { return board_.deadline(); }
  bool isBusy() const override { return board_.isBusy(); }

  void storeAgain() override {
    if (table_.trouble().empty()) return;
    table_.storeAgain();
    tellTrouble();
  }

  std::string unstored() const override {
    const bool isSafe = table_.trouble().empty() || eventsInFile_ == table_.table().journal.eventCount();
    return isSafe ? "" : tr("This game is not stored; save FILE would keep it.");
  }

 private:
  View content() const override {
    View view = board_.view();
    if (!table_.trouble().empty()) view.title = tr("NOT STORED - {title}", view.title);
    if (friends_) friends_->show(view);
    if (!table_.trouble().empty()) {
      auto& notes = view.board().notes;
      notes.insert(notes.begin(), {tr("Not being stored! Type save FILE to keep it."), Tone::Warning});
    }
    return view;
  }

  bool onKey(const Key& key) override { return board_.press(key); }
  void onLine(const std::string& line) override { board_.enter(line); }
  bool intercepts(const std::string& line) override { return board_.postpones(line); }

  void addActions(Actions& actions) override {
    board_.addGameActions(actions, [this] { rematch(); });
    board_.addBoardActions(actions);
    const auto writeRecord = [this](const std::string& path) {
      writeNamedFile(path, toText(table_.table().record()));
      eventsInFile_ = table_.table().journal.eventCount();
      say(tr("Saved to {file}.", path), Tone::Good);
    };
    addSaveAction(actions, *this,
                  {.record = [this] { return table_.table().record(); }, .writeRecord = writeRecord});
    if (table_.table().game().isOver()) addShareAction(actions, *this);
    const auto review = [this] {
      openReview(session(), recordForAdvice(), localStarter(session()), {.isImported = table_.isImported()});
    };
    const auto setUp = [this] {
      openSetupPage(session(), [this](const Record& record) { replaceBy(record); });
    };
    const auto goToStart = [this] {
      session().close();
      openStartPage(session());
    };
    actions.add("review", tr("Steps through the game with the computer's comments"), review)
        .inMenu(tr("Review the game"))
        .when(!isContested());
    addAnalyseAction(actions,
                     [this] { openAnalysis(session(), recordForAdvice(), localStarter(session())); });
    addSeatAction(actions, *this, table_);
    if (friends_) friends_->addActions(actions);
    actions
        .add("new", tr("Sets up another game"), [=, this] { unlessLost(tr("Start another anyway?"), setUp); })
        .inMenu(tr("New game"))
        .grave();
    addSettingsAction(actions, session());
    actions
        .add("menu", tr("Back to the start screen"),
             [=, this] { unlessLost(tr("Leave anyway?"), goToStart); })
        .inMenu(tr("Start screen"));
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return (friends_ ? friends_->help() : std::vector<Text>()) + board_.help(actionList);
  }

  std::vector<Choice> choices() const {
    std::vector<Choice> choices = board_.endChoices();
    choices.insert(choices.end(), {{"review", tr("Review the game")},
                                   {"analyse", tr("Analyse")},
                                   {"share", tr("Share as a GIF")},
                                   {"new", tr("New game")},
                                   {"menu", tr("Start screen")},
                                   {"quit", tr("Quit")}});
    return choices;
  }

  void moveForComputer() {
    const Table& table = table_.table();
    opponents_.follow(table);
    // The computer thinks while the last move is animated, but does not move until the animation has ended.
    if (board_.isAnimating()) return;
    try {
      const std::optional<Move> move = opponents_.takeMove();
      if (!move) return;
      guarded([&] { table_.submitAsHouse(PlayMove{*move}); });
    } catch (const computer::Forfeit& forfeit) {
      const int seat = table.game().player();
      table.seatCount() == 2 ? table_.submitAsHouse(Resign{seat})
                             : table_.submit(Reseat{seat, Player::computer()});
      board_.update();  // The end of a game clears the message, so the reason is given afterwards.
      say(asSentence(forfeit.what()), Tone::Warning);
    }
    board_.update();
  }

  void tellTrouble() {
    const std::string& trouble = table_.trouble();
    if (trouble != troubleSaid_ && trouble.empty()) say(tr("The whole game is stored again."), Tone::Good);
    if (trouble != troubleSaid_ && !trouble.empty()) {
      say(tr("This game is not being stored: {reason}.", trouble), Tone::Warning);
      speak(tr("To keep it, type save and the name of a file."));
    }
    troubleSaid_ = trouble;
    // Print the storage error again on exit, since the message on the screen may have been cut short.
    if (!trouble.empty()) session().farewell = tr("The game was not stored: {reason}.", trouble);
    if (trouble.empty())
      session().farewell =
          table_.table().game().isOver() ? "" : tr("The game is stored. `sternhalma resume` continues it.");
  }

  bool isContested() const { return table_.hasCompany() && !table_.table().game().isOver(); }

  /// Returns the record to review or analyse. If the game is not over, also marks the game as helped.
  Record recordForAdvice() {
    if (isContested()) refuse("with a friend at the table, that has to wait until the game is over");
    if (table_.allows(TakeGuidance{})) {
      const bool isInFile = eventsInFile_ == table_.table().journal.eventCount();
      table_.submit(TakeGuidance{});
      if (isInFile) eventsInFile_ = table_.table().journal.eventCount();
    }
    return table_.table().record();
  }

  void replaceBy(const Record& record) {
    const Record ready = readyToPlay(session(), record);
    session().replace<LocalGamePage>(freshSeed(), std::move(friends_), ready, &table_);
  }

  void rematch() {
    table_.submit(AskForRematch{});
    unlessLost(tr("Play again anyway?"), [this] {
      TablePlan plan = rematchOf(table_.table());
      for (int seat = 0; seat < table_.table().seatCount(); ++seat) {
        const std::optional<PersonId> person = plan.reservations[seat];
        if (person > kKeyboard)
          plan.players[seat] = *table_.friendAt(static_cast<int>(*person - friendIn(0)));
      }
      replaceBy(newRecord(plan.setup, plan.players));
    });
  }

  LocalTable table_;
  GameBoard board_;
  Opponents opponents_;
  std::unique_ptr<Friends> friends_;  ///< Null in a build without the club.
  std::string troubleSaid_;
  int eventsInFile_ = 0;
};

}  // namespace

void openLocalGame(Session& session, const Record& record, std::uint64_t seed) {
  session.open<LocalGamePage>(seed, makeFriends(), readyToPlay(session, record));
}

void openStored(Session& session, GameId id, std::uint64_t seed) {
  const std::optional<GameSummary> game = summaryOf(session.store().database(), id);
  if (game && game->study) return openStudy(session, id, localStarter(session));
  session.open<LocalGamePage>(seed, makeFriends(), id);
}

GameStarter localStarter(Session& session) {
  return [&session](const Record& record) { openLocalGame(session, record, freshSeed()); };
}

std::uint64_t freshSeed() { return std::random_device()(); }

}  // namespace sternhalma::home
