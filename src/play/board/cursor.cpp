#include "play/board/cursor.h"

namespace sternhalma {

void Cursor::moveTo(Hole hole) {
  hole_ = hole;
  column_ = seen(hole).column();
}

void Cursor::moveAlongRow(int by) {
  if (const auto next = Hole::at(seen(hole_).row(), seen(hole_).column() + 2 * by)) moveTo(seen(*next));
}

void Cursor::moveAcrossRows(int by) {
  const int row = seen(hole_).row() + by;
  for (int away = 0; away < kColumnCount; ++away) {
    for (const int column : {column_ - away, column_ + away}) {
      if (const auto next = Hole::at(row, column)) {
        hole_ = seen(*next);
        return;
      }
    }
  }
}

void Cursor::flip() {
  flipped_ = !flipped_;
  moveTo(hole_);
}

}  // namespace sternhalma
