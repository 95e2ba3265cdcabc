#include "play/review/commentary.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "notation/move_text.h"
#include "notation/record_tree.h"

namespace sternhalma {
namespace {

/// Smaller costs are within what the analysis itself can be wrong by.
int leastMistake(const Rules& rules) { return rules.isCapture() ? 200 : 60; }

}  // namespace

std::string verdictOn(const Rules& rules, const MoveAnalysis& analysis) {
  if (analysis.cost == 0) return "The best move.";
  if (analysis.cost < leastMistake(rules) / 3) return "A good move.";
  if (analysis.cost >= leastMistake(rules)) return toText(Mistake{analysis.cost, analysis.best}, rules);
  return fmt::format("A fair move; {} is {} better.", toText(analysis.best),
                     amountInWords(rules, analysis.cost));
}

Commentary::Commentary(Record record, const Waker& waker, ThinkingGate gate)
    : record_(std::make_shared<const Record>(std::move(record))),
      gate_(std::move(gate)),
      findings_(plies() + 1),
      work_(waker) {}

void Commentary::update(int wanted) {
  if (std::optional<Known> found = work_.take()) {
    const int position = found->position;
    findings_[position] = std::move(found);
    ++known_;
  }
  if (work_.isRunning() || isComplete()) return;
  int position = wanted;
  while (knows(position)) position = (position + 1) % (plies() + 1);
  work_.start([record = record_, gate = gate_, position](const std::atomic<bool>& stop) {
    const Descriptor place = gate ? gate(stop) : Descriptor();
    Game then = record->game;
    then.rewind(position);
    Known known{.position = position, .outlook = outlookOf(then)};
    if (position < record->game.plies())
      known.analysis = analyseMove(then, record->game.history()[position].move, &stop);
    return known;
  });
}

const MoveAnalysis* Commentary::analysisOf(int ply) const {
  return knows(ply) && findings_[ply]->analysis ? &*findings_[ply]->analysis : nullptr;
}

bool Commentary::isMistake(int ply) const {
  return analysisOf(ply) != nullptr && analysisOf(ply)->cost >= leastMistake(game().rules());
}

std::optional<int> Commentary::leadOf(int seat, int position) const {
  if (!knows(position)) return std::nullopt;
  const std::vector<int>& outlook = findings_[position]->outlook;
  if (outlook.size() == 1) return outlook[0];
  const int sign = game().rules().isCapture() ? 1 : -1;
  int lead = INT_MAX;
  for (int other = 0; other < std::ssize(outlook); ++other) {
    if (other != seat) lead = std::min(lead, sign * (outlook[seat] - outlook[other]));
  }
  return lead;
}

Record Commentary::annotated() const {
  MoveTree tree = treeOf(*record_);
  for (int ply = 0; ply < plies(); ++ply) {
    // A record that has been reviewed before keeps people's comments, and gets the computer's afresh.
    const MoveTree::Node node = tree.nodeAt(ply + 1);
    tree.erase<Mistake>(node);
    if (isMistake(ply)) tree.annotate(node, Mistake{analysisOf(ply)->cost, analysisOf(ply)->best});
  }
  return recordOf(tree, record_->players, record_->tags);
}

}  // namespace sternhalma
