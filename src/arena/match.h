#pragma once

#include "arena/mover.h"
#include "arena/openings.h"
#include "arena/statistics.h"
#include "notation/record.h"

namespace sternhalma {

struct Entrant {
  Player player;
  /// Levels under the top ignore the time, so that a seed repeats their games.
  SearchLimits limits;
  std::vector<EngineOption> options;
};

struct MatchGame {
  Record record;
  GameResult result;
  std::vector<std::string> forfeits;  ///< What each engine that forfeited did.
};

/// Games between computers and engines. Each opening is played once for each seat, and after each
/// game every player moves one seat on.
class Match {
 public:
  Match(const Setup& setup, std::vector<Entrant> entrants, int openingLength, std::uint64_t seed);

  /// Throws NoSuchEngine.
  MatchGame playNext();

 private:
  std::vector<Entrant> entrants_;
  Openings openings_;
  Game opening_;
  std::mt19937_64 seeds_;
  int played_ = 0;
};

}  // namespace sternhalma
