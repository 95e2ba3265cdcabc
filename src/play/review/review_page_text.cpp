// What the review shows and says, and the words that it takes.
#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/rules_text.h"
#include "play/board/explanations.h"
#include "play/review/review_page.h"
#include "play/review/review_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// Draws a move that is yet to be made: its piece underlined, and its landings as a trail.
void drawComingMove(StarView& star, const Move& move) {
  star.trails.clear();
  star.captured = {};
  if (move.isPass()) return;
  star.trails = {{move, star.position.colourAt(move.from())}};
  star.held = move.from();
}

}  // namespace

void ReviewPage::arrive() {
  speak(fmt::format("Review of a game of {}: {}, {}.", listed(namesWithColours(shown_, names())),
                    toText(shown_.rules()), counted(commentary_.plies(), "move")));
  speak("Type next (or Enter), previous, mistake, summary, graph, retry, play, export, board, help or quit.");
  goTo(ply());
}

std::string ReviewPage::happening() const {
  if (isAtEnd()) return shown_.isOver() ? verdictOf(shown_, names()) + '.' : "The game has come this far.";
  const Move& move = commentary_.game().history()[ply()].move;
  return fmt::format("{} plays {}.", nameWithColour(shown_, names(), shown_.player()),
                     isPlain() ? toText(move) : toShortText(move, 40));
}

std::string ReviewPage::comment() const {
  std::vector<std::string> parts;
  if (shown_.isOver()) parts.push_back(reasonForEnding(shown_, names()));
  if (const MoveAnalysis* analysis = commentary_.analysisOf(ply()))
    parts.push_back(verdictOn(shown_.rules(), *analysis));
  const auto& written = commentary_.record().comments;
  for (auto [one, end] = written.equal_range(ply() + 1); one != end; ++one) {
    if (!isVerdict(one->second)) parts.push_back(fmt::format("\"{}\"", one->second));
  }
  return joined(parts, " ");
}

View ReviewPage::content() const {
  View view = BoardPage::content();
  auto& board = std::get<BoardView>(view.body);
  view.title = "Review - " + toText(shown_.rules());
  view.corner = {
      isAtEnd() ? "The end"
                : fmt::format("Round {} - move {} of {}", shown_.round(), ply() + 1, commentary_.plies())};
  board.graph = graphOf(commentary_, names(), seat_, ply());
  if (!commentary_.isComplete())
    board.graph.caption = fmt::format("Analysing: {}%", commentary_.percentKnown());
  if (retrying_) {
    if (!tried_.isPass() && prompt().empty()) drawComingMove(board.star, tried_);
    view.message = {judging_.isRunning() ? "Judging your move..."
                                         : "Try another move. Esc goes back to the review."};
    return view;
  }
  if (!isAtEnd() && !board.star.held) drawComingMove(board.star, commentary_.game().history()[ply()].move);
  const bool isMistake = commentary_.isMistake(ply());
  if (isMistake) board.star.suggestion = commentary_.analysisOf(ply())->best;
  board.star.cursor.reset();
  if (isMistake) board.notes = {{"( ) and : as played"}, {"{ } and ! is better", Tone::Good}};
  if (ply() == 0 || isAtEnd())
    board.notes = {{"Type summary to list the mistakes, or play to go on from any position."}};
  view.status = {happening()};
  view.message = awaited_ ? Text{"Waiting for the analysis..."}
                          : Text{comment(), isMistake ? Tone::Warning : Tone::Plain};
  view.buttons = {
      {{Key::Kind::Left}},           {{Key::Kind::Right}, "step"},  {{Key::Kind::Tab}, "next mistake"},
      {{Key::Kind::Enter}, "retry"}, {{Key::Kind::Escape}, "back"}, {Key::typed('?'), "help"}};
  if (session().depth() == 1) view.buttons.erase(view.buttons.end() - 2);
  return view;
}

std::vector<Word> ReviewPage::reviewWords() {
  const auto showWhenComplete = [this](const std::string& title,
                                       const std::function<std::vector<Text>()>& text) {
    return [=, this] { whenComplete([=, this] { showSheet(title, text()); }); };
  };
  return {simpleWord("next", "The next move", [this] { step(1); }),
          simpleWord("previous", "The move before", [this] { step(-1); }),
          simpleWord("start", "The first move", [this] { goTo(0); }),
          simpleWord("end", "The last position", [this] { goTo(commentary_.plies()); }),
          {"goto", "NUMBER", "That move; the number alone does the same",
           [this](const std::string& number) { goToMove(number); }},
          simpleWord("mistake", "The next mistake", [this] { seekMistake(1); }),
          simpleWord("summary", "Every mistake, and what they cost",
                     showWhenComplete("Mistakes", [this] { return summaryOf(commentary_, names()); })),
          simpleWord("graph", "The graph in words",
                     showWhenComplete("The course of the game",
                                      [this] { return graphInWords(commentary_, names(), seat_); })),
          simpleWord("retry", "Try another move here; or just type the move", [this] { retry(); }),
          simpleWord("hint", "The best move here", [this] { tellBest(); }),
          simpleWord("play", "Goes on from here as a new game", [this] { playOn(); }),
          simpleWord("export", "Shows the record with the comments",
                     [this] { whenComplete([this] { exportRecord(); }); })};
}

void ReviewPage::tellBest() {
  if (isAtEnd()) refuse("no move was made here; step back for one");
  awaited_ = [this] {
    const MoveAnalysis* analysis = commentary_.analysisOf(ply());
    if (analysis == nullptr) return false;
    suggest(analysis->best);
    say(fmt::format("The best move is {}.", toText(analysis->best)), Tone::Good);
    return true;
  };
}

std::vector<Word> ReviewPage::words() {
  std::vector<Word> words = reviewWords();
  if (!session().options().visitor) {
    words.push_back({"save", "FILE", "Writes the record with the comments",
                     [this](const std::string& name) { save(name); }});
  }
  if (session().depth() > 1)
    words.push_back(simpleWord("back", "Leaves the review", [this] { session().close(); }));
  for (Word& word : BoardPage::words()) words.push_back(std::move(word));
  return words;
}

std::vector<Text> ReviewPage::helpText() {
  std::vector<Text> text{
      {"The board shows the position in which a move was made. A cost says how much longer the race "
       "becomes, in moves, or how many pieces are lost in the capture game."},
      {}};
  if (!isPlain()) {
    text.insert(text.end(),
                {{"Keys", Tone::Strong},
                 {"Left, Right\tThe move before, the next move"},
                 {"Up, Down\tA round back, a round on"},
                 {"Home, End\tThe start, the end"},
                 {"Tab, Shift-Tab\tThe next mistake, the one before"},
                 {"Enter\tTry another move, with the keys of a game; Esc ends the try"},
                 {},
                 {"In the graph, bars above the line are a lead, ? marks a mistake and ^ is where you are."},
                 {}});
  }
  // NOLINTNEXTLINE(bugprone-parent-virtual-call): the keys of a game do not apply here.
  for (Text& paragraph : Page::helpText()) text.push_back(std::move(paragraph));
  return text;
}

}  // namespace sternhalma
