#include "play/game/turns.h"

#include <algorithm>

#include "notation/errors.h"
#include "notation/move_text.h"

namespace sternhalma {

std::vector<int> mySeats(const Table& table) {
  std::vector<int> seats;
  for (int seat = 0; seat < table.journal().game().seats().count(); ++seat) {
    if (table.isMine(seat)) seats.push_back(seat);
  }
  return seats;
}

Position positionAhead(const Table& table, const Game& game, const std::deque<std::string>& waiting) {
  Position position = game.position();
  const int count = game.seats().count();
  const auto comeRound = [&](int from) {
    for (int seat = from; seat < from + count; ++seat) {
      if (table.isMine(seat % count) && !game.standing().hasFinished(seat % count)) return seat % count;
    }
    return game.player();
  };
  position.player = comeRound(position.player);
  for (const std::string& line : waiting) {
    const Move move{holesTypedSoFar(line)};
    if (move.length() < 1) continue;
    if (position.occupied.has(move.from()) && !position.occupied.has(move.to()))
      position.carry(move.from(), move.to());
    position.player = comeRound(position.player + 1);
  }
  return position;
}

std::vector<Event> undoEvents(const Table& table) {
  const Game& game = table.journal().game();
  if (game.resigned()) return {Event::undoTo(game.plies())};
  for (int ply = game.plies() - 1; ply >= 0; --ply) {
    const Game::Ply& past = game.history()[ply];
    if (table.isMine(past.player) && !past.move.isPass()) return {Event::undoTo(ply)};
  }
  refuse("there is no move to undo");
}

std::vector<Event> redoEvents(const Table& table) {
  Game game = table.journal().game();
  const std::vector<Move>& undone = table.journal().undone();
  std::vector<Event> events;
  for (auto move = undone.rbegin(); move != undone.rend(); ++move) {
    const bool atMyTurn = !events.empty() && table.isMine(game.player()) && !move->isPass();
    if (atMyTurn || game.play(*move)) break;
    events.push_back(Event::move(*move));
  }
  if (events.empty()) refuse("there is no move to redo");
  return events;
}

bool isDeadlocked(const Game& game) {
  const int count = game.seats().count();
  return stallLimit(game.rules(), game.seats()) == 0 && game.plies() >= count &&
         std::all_of(game.history().end() - count, game.history().end(),
                     [](const Game::Ply& ply) { return ply.move.isPass(); });
}

Record rematchOf(const Journal& journal) {
  // From the start, since playing on for places has changed the rules of the game itself.
  Setup setup = Journal::fromStart(journal.start()).game().setup();
  setup.seats = setup.seats.rotated();
  auto* captures = setup.start.captures.data();
  std::rotate(captures, captures + 1, captures + setup.seats.count());
  std::vector<Player> players = journal.record().players;
  std::rotate(players.begin(), players.begin() + 1, players.end());
  return newRecord(std::move(setup), std::move(players));
}

}  // namespace sternhalma
