#include "table/journal.h"

#include <algorithm>

#include "notation/annotation_text.h"
#include "notation/errors.h"
#include "notation/refusal_text.h"

namespace sternhalma {

Record newRecord(Setup setup, std::vector<Player> players, WallTime now) {
  return {Game(std::move(setup)), std::move(players), {{"Date", formatTime(now, "%Y-%m-%d")}}};
}

Journal::Journal(const Record& record)
    : start_{Game(record.game.setup()), record.players, record.tags},
      tree_(record.game.setup()),
      players_(record.players) {
  for (const Game::Ply& ply : record.game.history()) apply({Moved{ply.move}});
  for (const auto& [plies, text] : record.comments) apply({Commented{plies, text}});
  if (const auto seat = record.game.resigned()) apply({Resigned{*seat, record.game.ending()}});
}

Record Journal::record() const { return {game(), players_, start_.tags, commentsOf(tree_)}; }

void Journal::apply(Event event) {
  std::visit([this](auto& what) { this->take(what); }, event.what);
  events_.push_back(std::move(event));
}

void Journal::take(Moved& moved) {
  if (game().plies() >= kMostRecordedMoves)
    fail<ReadError>("a game has at most 100,000 moves, so that its record can be read");
  if (const auto refusal = tree_.play(moved.move)) throw ReadError(explain(*refusal, game()));
  moved.move = game().history().back().move;
  tree_.erase<ClockReading>(tree_.cursor());
  if (moved.clock) tree_.annotate(tree_.cursor(), ClockReading{*moved.clock});
}

void Journal::take(const TookBack& undo) {
  if (undo.plies < 0 || undo.plies > game().plies()) fail<ReadError>("there is no move {} to go back to", undo.plies);
  tree_.goToPly(undo.plies);
}

void Journal::take(const Resigned& resigned) {
  if (!tree_.resign(resigned.seat, resigned.how))
    fail<ReadError>("only a player in an unfinished game for two can resign");
}

void Journal::take(const Reseated& reseated) {
  if (reseated.seat < 0 || reseated.seat >= game().seats().count())
    fail<ReadError>("there is no seat {}", reseated.seat + 1);
  players_[reseated.seat] = reseated.player;
}

void Journal::take(const PlayedOn& /*playedOn*/) {
  if (!game().canPlayOn()) fail<ReadError>("there are no places left to play for");
  tree_.playOn();
}

void Journal::take(const Commented& commented) {
  tree_.annotate(tree_.nodeAt(std::clamp(commented.plies, 0, tree_.lineLength())), Comment{commented.text});
}

}  // namespace sternhalma
