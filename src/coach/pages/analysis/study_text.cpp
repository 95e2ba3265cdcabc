#include "coach/pages/analysis/study_text.h"

#include <fmt/format.h>

#include <algorithm>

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
  return node == MoveTree::kRoot
             ? "the start"
             : fmt::format("{}. {}{}", tree.roundOf(node), toText(tree.moveTo(node)), markOf(tree, node));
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
  return moves.empty() ? "The line ends here." : fmt::format("Next comes {}.", listed(moves, "or"));
}

std::string describeLine(const Seats& seats, const computer::ScoredLine& line, int index) {
  std::vector<std::string> moves(line.moves.size());
  std::ranges::transform(line.moves, moves.begin(), [](const Move& move) { return toText(move); });
  const std::string proof = describeProof(seats, line);
  return fmt::format("Line {}, {:+.2f}: {}.{}", index + 1, line.score / 100.0, joined(moves, " "),
                     proof.empty() ? "" : " " + proof);
}

std::string describeProof(const Seats& seats, const computer::ScoredLine& line) {
  if (line.proved)
    return fmt::format("{} wins in {}.", defaultName(seats, line.proved->winner), line.proved->moves);
  if (!line.provedFinish) return "";
  return fmt::format("Proved: the shortest finish is {:# move|# moves}, if other pieces stay put.",
                     Count(*line.provedFinish));
}

void showLine(StarView& star, Game game, const std::vector<Move>& moves) {
  star.trails.clear();
  star.captured = {};
  star.suggestion = moves.front();
  if (moves.size() > 1 && !moves[1].isPass() && !game.play(moves[0]))
    star.trails = {{moves[1], game.position().colourAt(moves[1].from())}};
}

std::vector<Text> analysisHelp(const Game& game, bool plain) {
  const char* score =
      game.rules().isCapture() ? "A line's score is how many pieces the player to move will be ahead."
      : game.rules().teams     ? "A line's score is minus the rounds that the team to move will still need."
      : game.seats().count() == 2
          ? "A line's score is how many moves the player to move is ahead."
          : "A line's score is minus the moves that the player to move will still need.";
  std::vector<Text> text{
      {fmt::format("Move for every side. Another move from an earlier position begins a variation, and every "
                   "change is stored. {}",
                   score)},
      {}};
  if (plain) return text;
  text.insert(text.end(), {{"Keys, besides those of a game", Tone::Strong},
                           {"-  +\tThe move before; the next move"},
                           {"PgUp, PgDn\tUp and down the list, through its variations. So does a click"},
                           {"Home, End\tThe start; the end of this line"},
                           {"!\tDraws the engine's next line. Enter plays its first move"},
                           {"*\tPlays that line out"},
                           {}});
  return text;
}

}  // namespace sternhalma::coach
