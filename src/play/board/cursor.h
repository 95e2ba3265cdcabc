#pragma once

#include "board/hole.h"

namespace sternhalma {

/// The selected hole. It moves as the board is seen, which may be turned half round.
class Cursor {
 public:
  Hole hole() const { return hole_; }
  bool isFlipped() const { return flipped_; }
  /// Where a hole appears on the screen; equally, which hole appears in a place.
  Hole seen(Hole hole) const { return flipped_ ? hole.opposite() : hole; }

  void moveTo(Hole hole);
  /// By one hole: -1 is left, 1 is right.
  void moveAlongRow(int by);
  /// By one row, -1 being up, to the hole nearest the column that was last chosen in any other way.
  void moveAcrossRows(int by);
  void flip();

 private:
  Hole hole_ = kCentre;
  int column_ = kMiddleColumn;
  bool flipped_ = false;
};

}  // namespace sternhalma
