#include "coach/pages/analysis/study_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/language.h"
#include "base/text/words.h"
#include "coach/study/study.h"
#include "game/notation/move_text.h"
#include "game/notation/result_text.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

std::string markOf(const MoveTree& tree, MoveTree::Node node) {
  const MoveMark* mark = tree.find<MoveMark>(node);
  return mark != nullptr ? mark->text : "";
}

}  // namespace

void showTree(BoardView& board, const MoveTree& tree) {
  constexpr int kRowsEachWay = 60;
  const std::vector<OutlineRow> rows = outlineOf(tree);
  const int current = rowOf(rows, tree.cursor());
  const int first = std::max(0, current - kRowsEachWay);
  board.moves.clear();
  board.currentMove = current - first;
  for (int index = first; index < std::min<int>(rows.size(), current + kRowsEachWay); ++index) {
    const MoveTree::Node node = rows[index].node, parent = tree.parentOf(node);
    const bool followsParent = index > first && rows[index - 1].node == parent;
    const int round = followsParent && tree.roundOf(parent) == tree.roundOf(node) ? 0 : tree.roundOf(node);
    board.moves.push_back({node, round, tree.game().seats().coloursOf(tree.playerOf(node)),
                           tree.playerOf(node), tree.moveTo(node), rows[index].depth,
                           rows[index].beginsVariation, markOf(tree, node),
                           tree.find<Comment>(node) != nullptr});
  }
}

std::string nameOfNode(const MoveTree& tree, MoveTree::Node node) {
  return fmt::format("{}. {}{}", tree.roundOf(node), toText(tree.moveTo(node)), markOf(tree, node));
}

std::string notesAtCursor(const MoveTree& tree) {
  std::vector<std::string> notes;
  for (const Annotation& annotation : tree.annotationsOf(tree.cursor())) {
    if (const auto* comment = std::get_if<Comment>(&annotation)) notes.push_back(comment->text);
  }
  return joined(notes, " ");
}

std::string describeContinuations(const MoveTree& tree) {
  std::vector<std::string> moves;
  for (const MoveTree::Node child : tree.childrenOf(tree.cursor()))
    moves.push_back(toText(tree.moveTo(child)) + markOf(tree, child));
  return moves.empty() ? tr("The line ends here.") : tr("Next comes {moves}.", alternatives(moves));
}

std::string describeLine(const Seats& seats, const computer::ScoredLine& line, int index) {
  const std::vector<std::string> moves = mapped(line.moves, [](const Move& move) { return toText(move); });
  return sentences({tr("Line {number}, {score}: {moves}.", index + 1,
                       withDecimalSign(fmt::format("{:+.2f}", line.score / 100.0)), joined(moves, " ")),
                    describeProof(seats, line)});
}

std::string describeProof(const Seats& seats, const computer::ScoredLine& line) {
  if (line.proved)
    // Translators: {moves} is the number of moves in which the win is forced.
    return tr("{name} wins in {moves}.", defaultName(seats, line.proved->winner), line.proved->moves);
  if (!line.provedFinish) return "";
  return trn("Proved: the shortest finish is {count} move, if other pieces stay put.",
             "Proved: the shortest finish is {count} moves, if other pieces stay put.", *line.provedFinish);
}

void showLine(StarView& star, Game game, const std::vector<Move>& moves) {
  star.trails.clear();
  star.captured = {};
  star.suggestion = moves.front();
  if (moves.size() > 1 && !moves[1].isPass() && !game.play(moves[0]))
    star.trails = {{moves[1], game.position().colourAt(moves[1].from())}};
}

std::vector<Text> analysisHelp(const Game& game, bool plain) {
  const std::string score =
      game.rules().isCapture() ? tr("A line's score is how many pieces the player to move will be ahead.")
      : game.rules().teams ? tr("A line's score is minus the rounds that the team to move will still need.")
      : game.seats().count() == 2
          ? tr("A line's score is how many moves the player to move is ahead.")
          : tr("A line's score is minus the moves that the player to move will still need.");
  std::vector<Text> text{
      {sentences(
          {tr("Move for every side. Another move from an earlier position begins a variation, and every change is stored."),
           score})},
      {}};
  if (plain) return text;
  text.insert(
      text.end(),
      {{tr("Keys, besides those of a game"), Tone::Strong},
       Text::defining("-  +", tr("The move before; the next move")),
       Text::defining(tr("PgUp, PgDn"), tr("Up and down the list, through its variations. So does a click")),
       Text::defining(tr("Home, End"), tr("The start; the end of this line")),
       Text::defining("!", tr("Draws the engine's next line. Enter plays its first move")),
       Text::defining("*", tr("Plays that line out")),
       {}});
  return text;
}

}  // namespace sternhalma::coach
