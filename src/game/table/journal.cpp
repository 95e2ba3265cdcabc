#include "game/table/journal.h"

#include <algorithm>

#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record_tree.h"
#include "game/notation/score_sheet.h"
#include "game/rules/position.h"

namespace sternhalma::inline game {

Record newRecord(Setup setup, std::vector<Player> players, WallTime now) {
  return {Game(std::move(setup)), std::move(players), {{"Date", formatTime(now, "%Y-%m-%d")}}};
}

Journal::Journal(const Record& record)
    : start_{Game(record.game.setup()), firstPlayers(record), record.tags}, tree_(record.game.setup()) {
  for (Player& player : start_.players) player.isFriend = false;
  players_ = start_.players;
  for (const int seat : seatsInTag(record, kHelpedTag)) aids_[seat] = kFreeAids + 1;
  const auto handOver = [&](int plies) {
    for (const Handover& one : record.handovers) {
      if (one.plies == plies) apply({Reseated{one.seat, one.to, one.gaveUp}});
    }
  };
  unfold(record,
         {[this](const Move& move) { apply({Moved{move}}); }, [this](int plies) { apply({TookBack{plies}}); },
          [this](const Comment& comment) {
            apply({Commented{game().plies(), comment}});
          },
          [this](const MoveMark& mark) {
            apply({Marked{game().plies(), mark}});
          },
          handOver});
  if (const auto seat = record.game.conceder()) apply({Resigned{*seat, record.game.ending()}});
}

Record Journal::record() const {
  Record whole = bareRecord();
  for (const auto& [plies, reseated] : reseatings_)
    addHandover(whole, std::min(plies, whole.game.plies()), reseated.seat, reseated.player, reseated.gaveUp);
  std::vector<std::string> helped;
  for (int seat = 0; seat < std::ssize(players_); ++seat) {
    if (isHelped(seat)) helped.push_back(std::to_string(seat + 1));
  }
  if (!helped.empty()) setTag(whole, std::string(kHelpedTag), joined(helped, ","));
  return whole;
}

/// The record without its handovers and its Helped tag.
Record Journal::bareRecord() const {
  // Right after an undo, leave the undone moves out of the record, since they are kept only for a redo. Once
  // a different move is played, the undone moves are recorded as a variation.
  if (!studyName_) return recordOf(tree_, start_.players, start_.tags, !hasJustUndone_);
  MoveTree whole = tree_;
  const std::vector<MoveTree::Node> mainLine = whole.pathTo(whole.endOfLine());
  const bool isResigned = resignation_ && std::ranges::count(mainLine, resignation_->first) > 0;
  whole.goTo(isResigned ? resignation_->first : mainLine.back());
  if (isResigned) whole.resign(resignation_->second.seat, resignation_->second.how);
  std::vector<Tag> tags = start_.tags;
  std::erase_if(tags, [](const Tag& tag) { return isNamed(tag, kStudyTag); });
  tags.push_back({std::string(kStudyTag), *studyName_});
  return recordOf(whole, start_.players, std::move(tags));
}

void Journal::apply(Event event) {
  std::visit([this](auto& what) { this->take(what); }, event.what);
  events_.push_back(std::move(event));
}

void Journal::take(Moved& moved) {
  if (game().plies() >= kMostRecordedMoves)
    cannotRead("a game has at most 100,000 moves, so that its record can be read");
  if (const auto refusal = tree_.play(moved.move)) throw ReadError(explain(*refusal, game()));
  moved.move = game().history().back().move;
  hasJustUndone_ = false;
  if (!studyName_) tree_.promote(tree_.cursor());
  tree_.erase<ClockReading>(tree_.cursor());
  if (moved.clock) tree_.annotate(tree_.cursor(), ClockReading{*moved.clock});
}

void Journal::take(const TookBack& undo) {
  if (undo.plies < 0 || undo.plies > game().plies())
    cannotRead("there is no move {number} to go back to", undo.plies);
  tree_.goToPly(undo.plies);
  for (auto& [plies, reseated] : reseatings_) plies = std::min(plies, undo.plies);
  shuffling_.reset();
  hasJustUndone_ = true;
}

void Journal::take(const Resigned& resigned) {
  if (!tree_.resign(resigned.seat, resigned.how))
    cannotRead("only a player in an unfinished game for two can resign");
}

void Journal::checkSeat(int seat) const {
  if (seat < 0 || seat >= game().seats().count()) cannotRead("there is no seat {number}", seat + 1);
}

void Journal::take(Reseated& reseated) {
  checkSeat(reseated.seat);
  reseated.player.isFriend = false;
  players_[reseated.seat] = reseated.player;
  shuffling_.reset(reseated.seat);
  reseatings_.emplace_back(game().plies(), reseated);
  if (reseated.gaveUp) tree_.giveUp(reseated.seat);
}

void Journal::take(const Helped& helped) {
  checkSeat(helped.seat);
  aids_[helped.seat] += helped.isGuided ? kFreeAids + 1 : 1;
}

void Journal::take(const Shuffling& shuffling) {
  checkSeat(shuffling.seat);
  shuffling_.set(shuffling.seat, shuffling.begins);
}

void Journal::take(const PlayedOn& /*playedOn*/) {
  if (!game().canPlayOn()) cannotRead("there are no places left to play for");
  tree_.playOn();
}

MoveTree::Node Journal::nodeAfter(int plies) const {
  return tree_.nodeAt(std::clamp(plies, 0, tree_.lineLength()));
}

void Journal::take(const Named& named) {
  studyName_ = named.name;
  if (const auto seat = game().conceder()) resignation_ = {tree_.cursor(), {*seat, game().ending()}};
  tree_.goToPly(game().plies());
}

void Journal::take(const Edited& edited) {
  if (!tree_.has(edited.node)) cannotRead("there is no position {number}", edited.node);
  switch (edited.kind) {
    case Edited::Kind::GoTo: return tree_.goTo(edited.node);
    case Edited::Kind::Promote: return tree_.promote(edited.node);
    case Edited::Kind::Remove: return tree_.remove(edited.node);
    case Edited::Kind::DropComments: return tree_.erase<Comment>(edited.node);
    case Edited::Kind::DropMark: return tree_.erase<MoveMark>(edited.node);
  }
}

bool beginsElsewhere(const Record& start) {
  return !handicapOf(start.game.setup()) || std::ranges::count(start.tags, kPracticeTag) > 0;
}

std::vector<Player> startingPlayers(const Journal& journal) {
  std::vector<Player> players = journal.start().players;
  int moves = 0;
  for (const Event& event : journal.events()) {
    if (event.as<Moved>() != nullptr) ++moves;
    const auto* reseated = event.as<Reseated>();
    if (reseated != nullptr && reseated->player.isHuman() && moves <= reseated->seat &&
        players[reseated->seat].name.empty())
      players[reseated->seat] = reseated->player;
  }
  return players;
}

bool endsWithResult(const Journal& journal) {
  const Record& start = journal.start();
  if (!canHaveResult(start)) return false;
  // An agreed tie does not count if a computer was playing, since only the people agreed to it.
  if (journal.game().ending() == Ending::Agreed && levelOfComputers(start.players, kEverybody)) return false;
  Journal past(start);
  for (const Event& event : journal.events()) {
    const bool wasOver = past.game().isOver();
    past.apply(event);
    if (wasOver && (event.as<TookBack>() != nullptr || event.as<PlayedOn>() != nullptr)) return false;
  }
  return true;
}

}  // namespace sternhalma::inline game
