#include "play/review/review_page.h"

#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/record_tree.h"
#include "notation/rules_text.h"
#include "play/board/star.h"
#include "play/review/review_text.h"
#include "play/saving.h"
#include "table/journal.h"
#include "table/result.h"
#include "text/words.h"

namespace sternhalma {
namespace {

int firstPerson(const std::vector<Player>& players) {
  const auto person = std::find_if(players.begin(), players.end(), std::mem_fn(&Player::isHuman));
  return person == players.end() ? 0 : static_cast<int>(person - players.begin());
}

}  // namespace

ReviewPage::ReviewPage(Session& session, const Record& record, GameStarter start, std::optional<int> seat)
    : Page(session),
      commentary_(record, session.waker(), session.thinkingGate()),
      start_(std::move(start)),
      seat_(seat.value_or(firstPerson(record.players))),
      tree_(treeOf(record)),
      board_(*this, game(),
             {.onMove = [this](const Move& move) { tryMove(move); },
              .names = [this] { return playerNames(game().seats(), commentary_.record().players); },
              .position = [this] { return retrying_ ? std::optional(game().position()) : std::nullopt; },
              .buttons = {{Key::typed('!'), "hint"}, {{Key::Kind::Escape}, "back"}}}),
      judging_(session.waker()) {
  for (int plies = 0; plies <= ply(); ++plies) gameLine_.push_back(tree_.nodeAt(plies));
  tree_.goToPly(0);
}

void ReviewPage::arrive() {
  speak(fmt::format("Review of a game of {}: {}, {}.", listed(namesWithColours(game(), board_.names())),
                    toText(game().rules()), counted(commentary_.plies(), "move")));
  speak("Type next (or Enter), previous, mistake, summary, graph, retry, play, export, board, help or quit.");
  goTo(ply());
}

void ReviewPage::update() {
  board_.update();
  commentary_.update(ply());
  if (const auto analysis = judging_.take()) {
    const Text verdict = verdictOnTry(commentary_, ply(), *analysis);
    say(verdict.text, verdict.tone);
  }
  // What was awaited may itself begin another wait.
  while (awaited_) {
    std::function<bool()> awaited = std::exchange(awaited_, nullptr);
    if (awaited()) continue;
    awaited_ = std::move(awaited);
    break;
  }
}

void ReviewPage::goTo(int position) {
  tree_.goTo(gameLine_[position]);
  if (const auto seat = commentary_.game().resigned(); seat && isAtEnd())
    tree_.resign(*seat, commentary_.game().ending());
  retrying_ = false;
  tried_.reset();
  judging_.cancel();
  board_.reset();
  clearMessage();
  if (!isPlain()) return;
  awaited_ = [this] {
    if (!commentary_.knows(ply())) return false;
    const std::string number =
        isAtEnd() ? "The end." : fmt::format("Move {} of {}.", ply() + 1, commentary_.plies());
    speak(trimmed(fmt::format("{} {} {}", number, happeningAt(commentary_, board_.names(), ply(), INT_MAX),
                              comment())));
    return true;
  };
}

void ReviewPage::step(int by) {
  if (by < 0 ? ply() == 0 : isAtEnd()) refuse("this is the {} of the game", by < 0 ? "start" : "end");
  goTo(std::clamp(ply() + by, 0, commentary_.plies()));
}

void ReviewPage::goToMove(const std::string& number) {
  const auto move = readNumber(number, commentary_.plies());
  if (move.value_or(0) == 0)
    refuse("the game has {}, and none is number {}", counted(commentary_.plies(), "move"), inQuotes(number));
  goTo(static_cast<int>(*move) - 1);
}

void ReviewPage::seekMistake(int by) {
  awaited_ = [this, by] {
    for (int at = ply() + by; at >= 0 && at < commentary_.plies(); at += by) {
      if (!commentary_.knows(at)) return false;
      if (!isMistakeToStudy(commentary_, at)) continue;
      goTo(at);
      return true;
    }
    say(fmt::format("There is no {} mistake.", by > 0 ? "later" : "earlier"));
    return true;
  };
}

void ReviewPage::whenComplete(std::function<void()> action) {
  awaited_ = [this, action = std::move(action)] {
    if (commentary_.isComplete()) action();
    return commentary_.isComplete();
  };
}

bool ReviewPage::onKey(const Key& key) {
  if (!key.endsClick()) awaited_ = nullptr;
  const bool isInMenu = !board_.choices().lines().empty();
  const bool endsTry = key.kind == Key::Kind::Escape && !board_.holdsPiece() && !isInMenu;
  if (isInMenu || key.is(kMenuKey) || (retrying_ && !endsTry && key.kind != Key::Kind::ClickMove)) {
    if (!key.endsClick()) tried_.reset();
    return board_.press(key);
  }
  const int round = game().seats().count();
  switch (key.is(' ') ? Key::Kind::Right : key.kind) {
    case Key::Kind::Left: step(-1); break;
    case Key::Kind::Right: step(1); break;
    case Key::Kind::Up: step(-round); break;
    case Key::Kind::Down: step(round); break;
    case Key::Kind::PageUp: step(-5 * round); break;
    case Key::Kind::PageDown: step(5 * round); break;
    case Key::Kind::Home: goTo(0); break;
    case Key::Kind::End: goTo(commentary_.plies()); break;
    case Key::Kind::ClickMove: goTo(std::clamp(key.item, 0, commentary_.plies())); break;
    case Key::Kind::Tab: seekMistake(1); break;
    case Key::Kind::BackTab: seekMistake(-1); break;
    case Key::Kind::Enter: retry(); break;
    case Key::Kind::Escape:
      retrying_ ? goTo(ply()) : session().depth() > 1 ? session().close() : say("Type quit to leave.");
      break;
    default: return false;
  }
  return true;
}

void ReviewPage::onLine(const std::string& line) {
  line.empty() ? step(1) : isDigit(line.front()) ? goToMove(line) : board_.enter(line);
}

void ReviewPage::retry() {
  if (game().isOver()) refuse("the game is over here; step back to try a move");
  retrying_ = true;
  board_.reset();
  speak(fmt::format("Type a move for {}.", nameWithColour(game(), board_.names(), game().player())));
}

void ReviewPage::tryMove(const Move& move) {
  awaited_ = nullptr;
  tree_.play(board_.checked(move));
  tried_ = tree_.cursor();
  tree_.goToPly(ply() - 1);
  retrying_ = true;
  judging_.start([before = game(), tried = tree_.moveTo(*tried_),
                  gate = session().thinkingGate()](const std::atomic<bool>& stop) {
    const Descriptor place = gate(stop);
    return analyseMove(before, tried, &stop);
  });
}

void ReviewPage::tellBest() {
  if (isAtEnd()) refuse("no move was made here; step back for one");
  awaited_ = [this] {
    const MoveAnalysis* analysis = commentary_.analysisOf(ply());
    if (analysis == nullptr) return false;
    board_.propose(analysis->best);
    say(fmt::format("The best move is {}.", toText(analysis->best)), Tone::Good);
    return true;
  };
}

void ReviewPage::playOn() {
  if (game().isOver()) refuse("the game is over here; step back to play on");
  Record record = newRecord(game().setup(), commentary_.record().players);
  record.game = game();
  if (game().plies() > 0) record.tags.push_back(kPracticeTag);
  if (!record.players[seat_].isHuman()) record.players[game().player()] = Player::human();
  // A visitor has only their own seat.
  for (int seat = 0; seat < game().seats().count() && session().options().visitor; ++seat) {
    if (seat != seat_ && record.players[seat_].isHuman() && record.players[seat].isHuman())
      record.players[seat] = Player::computer();
  }
  start_(record);
}

std::string ReviewPage::comment() const {
  std::vector<std::string> parts;
  if (game().isOver()) parts.push_back(reasonForEnding(game(), board_.names()));
  if (const MoveAnalysis* analysis = commentary_.analysisOf(ply()))
    parts.push_back(verdictOn(game().rules(), *analysis));
  if (isAtEnd()) return joined(parts, " ");
  for (const Annotation& annotation : tree_.annotationsOf(gameLine_[ply() + 1])) {
    if (const auto* written = std::get_if<Comment>(&annotation))
      parts.push_back(fmt::format("\"{}\"", written->text));
  }
  return joined(parts, " ");
}

View ReviewPage::content() const {
  using Kind = Key::Kind;
  View view = board_.view();
  BoardView& board = view.board();
  view.title = "Review - " + toText(game().rules());
  view.corner = {
      isAtEnd() ? "The end"
                : fmt::format("Round {} - move {} of {}", game().round(), ply() + 1, commentary_.plies())};
  board.graph = graphOf(commentary_, board_.names(), seat_, ply());
  if (!commentary_.isComplete())
    board.graph.caption = fmt::format("Analysing: {}%", commentary_.percentKnown());
  if (retrying_) {
    if (tried_ && typed().empty()) showComing(board.star, tree_.moveTo(*tried_));
    view.message = {judging_.isRunning() ? "Judging your move..."
                                         : "Try another move. Esc goes back to the review."};
    return view;
  }

  if (!isAtEnd() && !board.star.held) showComing(board.star, tree_.moveTo(gameLine_[ply() + 1]));
  const bool isMistake = commentary_.isMistake(ply());
  if (isMistake) board.star.suggestion = commentary_.analysisOf(ply())->best;
  board.star.cursor.reset();
  board.star.route = {};
  if (isMistake) board.notes = {{"( ) and : as played"}, {"{ } and ! is better", Tone::Good}};
  if (ply() == 0 || isAtEnd())
    board.notes = {{"Type summary to list the mistakes, or play to go on from any position."}};
  view.status = {happeningAt(commentary_, board_.names(), ply(), 40)};
  view.message = {comment(), isMistake ? Tone::Warning : Tone::Plain};
  if (awaited_) view.tell(Priority::Pending, {"Waiting for the analysis..."});
  if (!board.choices.empty()) return view;
  view.buttons = {{{Kind::Left}},
                  {{Kind::Right}, "step"},
                  {{Kind::Tab}, "next mistake"},
                  {{Kind::Enter}, "retry"},
                  {Key::typed(kMenuKey), "menu"}};
  if (session().depth() > 1) view.buttons.push_back({{Kind::Escape}, "back"});
  view.buttons.push_back({Key::typed('?'), "help"});
  return view;
}

void ReviewPage::addCommands(Commands& commands) {
  const auto showWhenComplete = [this](const std::string& title,
                                       const std::function<std::vector<Text>()>& text) {
    return [=, this] { whenComplete([=, this] { showSheet(title, text()); }); };
  };
  commands.add("next", "The next move", [this] { step(1); });
  commands.add("previous", "The move before", [this] { step(-1); });
  commands.add("start", "The first move", [this] { goTo(0); });
  commands.add("end", "The last position", [this] { goTo(commentary_.plies()); });
  commands.add("goto", "NUMBER", "That move; the number alone does the same",
               [this](const std::string& number) { goToMove(number); });
  commands.add("mistake", "The next mistake", [this] { seekMistake(1); });
  commands
      .add("summary", "Every mistake, and what they cost",
           showWhenComplete("Mistakes", [this] { return summaryOf(commentary_, board_.names()); }))
      .inMenu("All mistakes");
  commands.add("graph", "The graph in words", showWhenComplete("The course of the game", [this] {
                 return graphInWords(commentary_, board_.names(), seat_);
               }));
  commands.add("retry", "Try another move here; or just type the move", [this] { retry(); });
  commands.add("hint", "The best move here", [this] { tellBest(); }).inMenu("The best move").onKey('!');
  commands.add("play", "Goes on from here as a new game", [this] { playOn(); }).inMenu("Play from here");
  commands.add("export", "Shows the record with the comments",
               showWhenComplete("The record, with comments", [this] { return linesOfRecord(commentary_); }));
  if (!session().options().visitor) {
    addSaveCommand(commands, *this, "Writes the record with the comments", [this](const std::string& path) {
      whenComplete([this, path] {
        writeNamedFile(path, toText(commentary_.annotated()));
        say(fmt::format("Saved with the comments to {}.", path), Tone::Good);
      });
    });
  }
  if (session().depth() > 1)
    commands.add("back", "Leaves the review", [this] { session().close(); }).inMenu("Leave the review");
  board_.addCommands(commands);
  board_.addContestCommands(commands);
}

std::vector<Text> ReviewPage::help(const std::vector<Text>& commandList) const {
  std::vector<Text> text = reviewHelp(isPlain());
  text.insert(text.end(), commandList.begin(), commandList.end());
  return text;
}

}  // namespace sternhalma
