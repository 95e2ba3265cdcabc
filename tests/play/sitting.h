#pragma once

#include <map>

#include "play/game/local_game_page.h"
#include "support/games.h"
#include "support/process.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {

/// Someone at the keyboard with no terminal in between: keys in, a view out.
class Sitting {
 public:
  Sitting() = default;
  /// At a game between people, unless `players` says otherwise.
  explicit Sitting(const Game& game, std::vector<Player> players = {}) {
    players.resize(game.seats().count(), Player::human());
    open<LocalGamePage>(Record{game, players}, 1);
  }

  template <typename Kind, typename... Values>
  void open(Values&&... values) {
    session.open<Kind>(std::forward<Values>(values)...);
    session.update();
  }

  /// Types text, in which `\n` is Enter and other keys are named: `<Up>`, `<Esc>`, `<click e3>`.
  Sitting& keys(std::string_view text) {
    using Kind = Key::Kind;
    static const std::map<std::string_view, Kind> kNames{
        {"Up", Kind::Up},      {"Down", Kind::Down},
        {"Left", Kind::Left},  {"Right", Kind::Right},
        {"Tab", Kind::Tab},    {"BackTab", Kind::BackTab},
        {"Esc", Kind::Escape}, {"Backspace", Kind::Backspace},
        {"Del", Kind::Delete}};
    while (!text.empty()) {
      Key key = Key::typed(takeCharacter(text));
      if (key.is('\n')) key = {Kind::Enter};
      if (key.is('<')) {
        const std::string_view name = text.substr(0, text.find('>'));
        key = name.starts_with("click ") ? Key{.kind = Kind::ClickHole, .hole = readHole(name.substr(6))}
                                         : Key{kNames.at(name)};
        text.remove_prefix(name.size() + 1);
      }
      session.page().press(key);
      session.update();
    }
    return *this;
  }

  /// Steers the cursor to a hole with the arrows.
  Sitting& at(std::string_view name) {
    const Hole hole = readHole(name);
    while (star().cursor->row() != hole.row()) keys(star().cursor->row() < hole.row() ? "<Down>" : "<Up>");
    while (star().cursor != hole) keys(*star().cursor < hole ? "<Right>" : "<Left>");
    return *this;
  }

  /// Waits until the computers have moved and what was typed ahead has been done.
  Sitting& settle() {
    while (!session.isOver() && (session.page().isBusy() || !session.wait({}, Clock::now()).empty())) {
      session.wait({}, Clock::now() + Milliseconds(10));
      session.update();
    }
    return *this;
  }

  View view() const { return session.page().view(); }
  BoardView board() const { return std::get<BoardView>(view().body); }
  MenuView menu() const { return std::get<MenuView>(view().body); }
  StarView star() const { return board().star; }
  std::string cursor() const { return toText(*star().cursor); }
  std::string message() const { return view().message.text; }

  /// The game that was played last, as the store has it.
  Record stored() { return storedGame(store, listGames(store.database(), 1).at(0).id).record(); }
  std::string moves() {
    const Record record = stored();
    std::vector<std::string> moves;
    for (const Game::Ply& ply : record.game.history()) moves.push_back(toText(ply.move));
    return joined(moves, " ");
  }

  Scratch data;
  Store store{data.path()};
  Session session{store, {.animation = false}};
};

}  // namespace sternhalma
