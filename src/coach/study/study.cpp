
#include "coach/study/study.h"

#include <algorithm>

#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::coach {

using namespace store;

namespace {

/// Limits on a visitor's number of studies, and on the events in each study. A host's disk is shared.
constexpr int kMostStudiesOfVisitor = 100, kMostEventsOfVisitor = 20'000;

Journal beginStudy(Record record) {
  const auto named = std::ranges::find_if(
      record.tags, [](const Tag& tag) { return lowered(tag.name) == lowered(kStudyTag); });
  Journal journal(record);
  // The name goes into the record, which is the same in every language, so the default has no words.
  journal.apply({Named{named != record.tags.end() ? named->value : formatTime(wallTime(), "%Y-%m-%d")}});
  return journal;
}

}  // namespace

std::vector<OutlineRow> outlineOf(const MoveTree& tree) {
  // Walk the tree with a stack instead of recursion. Each task lists one move and the moves that follow it.
  // `isListed` means that the task's own move needs no new row.
  struct Task {
    OutlineRow row;
    bool isListed;
  };
  std::vector<OutlineRow> rows;
  for (std::vector<Task> tasks{{{MoveTree::kRoot, 0, false}, true}}; !tasks.empty();) {
    const Task task = tasks.back();
    tasks.pop_back();
    if (!task.isListed) rows.push_back(task.row);
    const std::vector<MoveTree::Node>& children = tree.childrenOf(task.row.node);
    if (children.empty()) continue;
    rows.push_back({children.front(), task.row.depth, false});
    tasks.push_back({rows.back(), true});
    for (auto child = children.rbegin(); child + 1 != children.rend(); ++child)
      tasks.push_back({{*child, task.row.depth + 1, true}, false});
  }
  return rows;
}

int rowOf(const std::vector<OutlineRow>& rows, MoveTree::Node node) {
  const auto found = std::ranges::find(rows, node, &OutlineRow::node);
  return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

std::optional<MoveTree::Node> startOfVariation(const MoveTree& tree, MoveTree::Node node) {
  for (; node != MoveTree::kRoot; node = tree.parentOf(node)) {
    if (tree.childrenOf(tree.parentOf(node)).front() != node) return node;
  }
  return std::nullopt;
}

int depthOf(const MoveTree& tree, MoveTree::Node node) {
  int depth = 0;
  for (auto first = startOfVariation(tree, node); first;
       first = startOfVariation(tree, tree.parentOf(*first)))
    ++depth;
  return depth;
}

Study::Study(Store& store, std::string owner, const Record& record, Charge charge)
    : store_(store),
      owner_(std::move(owner)),
      charge_(std::move(charge)),
      journal_(beginStudy(record)),
      cursorOfEvents_(tree().cursor()) {}

Study::Study(Store& store, std::string owner, GameId id, Charge charge)
    : store_(store),
      owner_(std::move(owner)),
      charge_(std::move(charge)),
      journal_(storedGame(store, id)),
      id_(id),
      eventsStored_(journal_.eventCount()),
      cursorOfEvents_(tree().cursor()) {
  if (!journal_.studyName()) refuse("game {number} is not a study", id);
}

void Study::play(const Move& move) {
  const std::vector<Node>& known = tree().childrenOf(tree().cursor());
  for (const Node child : known) {
    if (tree().moveTo(child) == move) return goTo(child);
  }
  if (!known.empty() && depthOf(tree(), tree().cursor()) >= kDeepestVariation)
    refuse("variations go at most {depth} deep; promote one first", kDeepestVariation);
  change({Moved{move}});
}

void Study::promote() {
  const std::optional<Node> first = startOfVariation(tree(), tree().cursor());
  if (!first) refuse("this is the main line already");
  MoveTree promoted = tree();
  promoted.promote(*first);
  for (const OutlineRow& row : outlineOf(promoted)) {
    if (row.depth > kDeepestVariation)
      refuse("that would put a variation more than {depth} deep", kDeepestVariation);
  }
  change({Edited{Edited::Kind::Promote, *first}});
}

void Study::remove() {
  if (tree().cursor() == MoveTree::kRoot) refuse("this is the start; go to the first move that should go");
  change({Edited{Edited::Kind::Remove, tree().cursor()}});
}

void Study::comment(const std::string& text) {
  std::vector<Event::What> events{Edited{Edited::Kind::DropComments, tree().cursor()}};
  if (!text.empty()) events.emplace_back(Commented{tree().game().plies(), {text}});
  change(events);
}

void Study::mark(const std::string& text) {
  const std::vector<std::string> marks{"!", "?", "!!", "??", "!?", "?!"};
  if (tree().cursor() == MoveTree::kRoot) refuse("a mark belongs to a move, and this is the start");
  if (!text.empty() && std::ranges::count(marks, text) == 0)
    refuse("a mark is {marks}, not {text}", alternatives(marks), inQuotes(text));
  std::vector<Event::What> events{Edited{Edited::Kind::DropMark, tree().cursor()}};
  if (!text.empty()) events.emplace_back(Marked{tree().game().plies(), {text}});
  change(events);
}

void Study::rename(std::string_view name) { change({Named{readName(name)}}); }

void Study::checkRoom() const {
  if (owner_.empty()) return;
  if (journal_.eventCount() >= kMostEventsOfVisitor)
    refuse("a study on a host takes at most {most} changes; export it, or begin another",
           kMostEventsOfVisitor);
  if (!id_ && std::ssize(listStudies(store_.database(), owner_)) >= kMostStudiesOfVisitor)
    refuse("you are at the limit of {most} studies; delete one first", kMostStudiesOfVisitor);
}

void Study::change(const std::vector<Event::What>& events) {
  checkRoom();
  if (tree().cursor() != cursorOfEvents_)
    journal_.apply({Edited{Edited::Kind::GoTo, cursorOfEvents_ = tree().cursor()}});
  for (const Event::What& event : events) journal_.apply({event});
  cursorOfEvents_ = tree().cursor();
  store();
}

void Study::store() {
  try {
    Database& database = store_.database();
    Transaction transaction(database);
    // If another window has changed or deleted the stored study, store this copy as a new study.
    const bool goesOn = id_ && appendEvents(database, *id_, journal_, eventsStored_);
    const GameId id = goesOn ? *id_ : createStudy(database, journal_, owner_);
    if (charge_) charge_(id, goesOn ? eventsStored_ : 0);
    transaction.commit();
    id_ = id;
    eventsStored_ = journal_.eventCount();
    trouble_.clear();
  } catch (const StoreError& error) {
    trouble_ = error.what();
  } catch (const Refused& overQuota) {
    trouble_ = overQuota.what();
  }
}

}  // namespace sternhalma::coach
