#include "store/journal.h"

#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/refusal_text.h"

namespace sternhalma {

Event Event::move(const Move& move) { return {Kind::Move, 0, toText(move)}; }

Record newRecord(Setup setup, std::vector<Player> players) {
  return {Game(std::move(setup)), std::move(players), {{"Date", formatTime(wallTime(), "%Y-%m-%d")}}};
}

Journal::Journal(const Record& record) : record_{Game(record.game.setup()), record.players, record.tags} {
  start_ = toText(record_);
  for (const Game::Ply& ply : record.game.history()) apply(Event::move(ply.move));
  for (const auto& [plies, text] : record.comments) apply(Event::comment(plies, text));
  if (const auto seat = record.game.resigned()) apply(Event::resign(*seat));
}

Journal Journal::fromStart(std::string start) {
  Journal journal(parseRecord(start));
  journal.start_ = std::move(start);
  return journal;
}

void Journal::apply(Event event) {
  Game& game = record_.game;
  switch (event.kind) {
    case Event::Kind::Move: play(event); break;
    case Event::Kind::Undo: undoTo(event.number); break;
    case Event::Kind::Resign:
      if (!game.resign(event.number))
        fail<ReadError>("only a player in an unfinished game for two can resign");
      break;
    case Event::Kind::Seat:
      if (event.number < 0 || event.number >= game.seats().count())
        fail<ReadError>("there is no seat {}", event.number + 1);
      record_.players[event.number] = readRecordedPlayer(event.text);
      break;
    case Event::Kind::PlayOn:
      if (!game.canPlayOn()) fail<ReadError>("there are no places left to play for");
      game.playOn();
      break;
    case Event::Kind::Comment: record_.comments.emplace(event.number, event.text); break;
  }
  events_.push_back(std::move(event));
}

void Journal::play(Event& event) {
  if (game().plies() >= kMostRecordedMoves)
    fail<ReadError>("a game has at most 100,000 moves, so that its record can be read");
  playWritten(record_.game, event.text);
  const Move& played = game().history().back().move;
  event.text = toText(played);
  if (!undone_.empty() && undone_.back() == played) {
    undone_.pop_back();
    return;
  }
  // Comments on moves that were taken back wait for a redo, which can no longer come.
  undone_.clear();
  record_.comments.erase(record_.comments.lower_bound(game().plies()), record_.comments.end());
}

void Journal::undoTo(int plies) {
  if (plies < 0 || plies > game().plies()) fail<ReadError>("there is no move {} to go back to", plies);
  for (int ply = game().plies(); ply > plies; --ply) undone_.push_back(game().history()[ply - 1].move);
  record_.game.rewind(plies);
}

}  // namespace sternhalma
