#include "screen/grid.h"

#include "text/unicode.h"

namespace sternhalma {

Grid::Grid(int columns, int rows, bool ascii)
    : columns_(columns), rows_(rows), ascii_(ascii), cells_(columns * rows) {}

Cell* Grid::find(Point point) {
  const bool inside = point.row >= 0 && point.row < rows_ && point.column >= 0 && point.column < columns_;
  return inside ? &cells_[point.row * columns_ + point.column] : nullptr;
}

void Grid::put(Point point, char character, Style style) {
  if (Cell* cell = find(point)) *cell = {static_cast<char32_t>(character), 0, style};
}

int Grid::write(Point point, std::string_view text, Style style, int width) {
  const std::string fitting = cutToWidth(withoutControls(text), width);
  Cell* last = nullptr;
  for (std::string_view rest = fitting; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    const int cells = displayWidth(character);
    const bool printable = !ascii_ || character < 0x80;
    if (cells == 0 && printable && last != nullptr) last->accent = character;
    for (int part = 0; part < cells; ++part, ++point.column) {
      Cell* cell = find(point);
      if (cell != nullptr) *cell = {!printable ? U'?' : part == 0 ? character : 0, 0, style};
      if (part == 0) last = cell;
    }
  }
  return point.column;
}

std::optional<Key> Grid::clickAt(Point point) const {
  for (auto target = targets_.rbegin(); target != targets_.rend(); ++target) {
    const Box& box = target->first;
    if (point.row >= box.top && point.row < box.bottom() && point.column >= box.left &&
        point.column < box.right())
      return target->second;
  }
  return std::nullopt;
}

}  // namespace sternhalma
