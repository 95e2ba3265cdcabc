#include "rules/move_tree.h"

#include <algorithm>

namespace sternhalma {

std::optional<Refusal> MoveTree::play(const Move& move) {
  const Node parent = cursor();
  if (auto refusal = game_.play(move)) return refusal;
  const Node child = childFor(parent, game_.history().back().move);
  if (nodes_[parent].latestChild == child) return std::nullopt;
  nodes_[parent].latestChild = child;
  line_.resize(game_.plies());
  for (Node node = child; node != kRoot; node = nodes_[node].latestChild) line_.push_back(node);
  return std::nullopt;
}

MoveTree::Node MoveTree::childFor(Node parent, const Move& move) {
  for (const Node child : childrenOf(parent)) {
    if (moveTo(child) == move) return child;
  }
  const Node child = static_cast<Node>(nodes_.size());
  nodes_.push_back({.move = move, .parent = parent});
  nodes_[parent].children.push_back(child);
  return child;
}

void MoveTree::goToPly(int plies) {
  game_.rewind(std::min(plies, game_.plies()));
  while (game_.plies() < plies && !game_.play(moveTo(nodeAt(game_.plies() + 1)))) {
  }
}

void MoveTree::goTo(Node node) {
  std::vector<Node> path{node};
  while (path.back() != kRoot) path.push_back(nodes_[path.back()].parent);
  std::reverse(path.begin(), path.end());
  const auto parting = std::mismatch(path.begin(), path.end(), line_.begin(), line_.end()).first;
  goToPly(static_cast<int>(parting - path.begin()) - 1);
  for (auto next = parting; next != path.end(); ++next) play(moveTo(*next));
}

}  // namespace sternhalma
