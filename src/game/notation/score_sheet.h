#pragma once
// The summary of a finished game, used to compute the players' progress. The summary is kept even if the game
// is deleted.

#include <cstdint>

#include "game/notation/player.h"
#include "game/notation/record.h"
#include "game/rules/game.h"

namespace sternhalma::inline game {

struct ScoreSheet {
  /// The result of one seat. The result counts for nobody if an engine played the seat, or if its player was
  /// replaced without giving the seat up. In those cases `person` and `level` are both empty.
  struct Line {
    std::optional<std::string> person;  ///< A human's name, which is empty if they gave none.
    std::optional<Level> level;         ///< A computer's level.
    int handicap = 0;
    int place = 1;
    /// The pieces captured, or in a race the remaining distance as a negative number. There are no points if
    /// the game ended early or the seat was given up.
    std::optional<int> points;
    bool isHelped = false;

    void seat(const Player& player);
    bool operator==(const Line&) const = default;
  };

  Rules rules;
  int sets = 1;
  std::vector<Line> lines;
  std::int64_t game = 0;  ///< The game's number in the store, if the sheet was loaded from there.

  /// Whether `line` counts towards a person's progress. Returns false in a solitaire, or if another human in
  /// the game has the same name. Two humans without names count as having the same name.
  bool countsFor(const Line& line) const;
  bool operator==(const ScoreSheet&) const = default;
};

/// Returns a key that is equal for all spellings of one name.
std::string personKey(std::string_view name);

/// The tag that lists, by number, the players who had so much help that a win does not count for them.
inline constexpr std::string_view kHelpedTag = "Helped";

/// Returns the sheet of a finished game. `began` has the game's original players, even any who never moved.
ScoreSheet scoreSheetOf(const Record& record, const std::vector<Player>& began);

}  // namespace sternhalma::inline game
