#pragma once

#include "base/os/background.h"
#include "game/table/table_access.h"
#include "terminal/page/board/board.h"

namespace sternhalma::home {

/// Finds good moves for a game's page. A hint is one move, on request. A guide suggests a move on every turn.
class Adviser {
 public:
  Adviser(terminal::Page& page, TableAccess& access, terminal::Board& board)
      : page_(page), access_(access), board_(board), work_(page.session().waker()) {}

  /// Drops any advice. Call it when the position changes.
  void forget();
  void update();
  /// Whether the search for a hint is running. In the plain mode, the search for a guide's move counts too.
  bool isBusy() const { return work_.isRunning() && (isHint_ || page_.isPlain()); }

  void hint() { think(true); }
  /// Turns the guide on or off for `seat`. The choice is stored under the player's name.
  void toggleGuide(int seat);
  bool hasGuide(int seat) const;
  /// Whether the user may turn on a guide, which suggests a move on every turn. Guides are forbidden if
  /// another visitor is seated or could join, since opponents must be told of each hint.
  bool allowsGuides() const { return access_.table().freeSeats() == 0 && access_.allows(TakeGuidance{}); }

 private:
  void think(bool isHint);
  std::string guideKey(int seat) const;

  terminal::Page& page_;
  TableAccess& access_;
  terminal::Board& board_;
  bool isHint_ = false;
  bool hasAdvised_ = false;
  Background<Move> work_;
};

}  // namespace sternhalma::home
