#pragma once
// What is kept of a game for people's progress, even once the game itself has gone.

#include "notation/player.h"
#include "rules/game.h"

namespace sternhalma {

struct ScoreSheet {
  /// One seat. If it changed hands, or an engine played it, it has neither a person nor a level.
  struct Line {
    std::optional<std::string> person;  ///< Their name, which is empty for somebody who gave none.
    std::optional<Level> level;         ///< A computer's.
    int handicap = 0;
    int place = 1;
    /// The pieces captured, or minus the steps still to go. Unknown if the game was not played out.
    std::optional<int> points;

    bool operator==(const Line&) const = default;
  };

  Rules rules;
  int sets = 1;
  std::vector<Line> lines;

  bool operator==(const ScoreSheet&) const = default;
};

/// The sheet of a game that is over, from who began in each seat and who ended there.
ScoreSheet scoreSheetOf(const Game& game, const std::vector<Player>& began, const std::vector<Player>& ended);

}  // namespace sternhalma
