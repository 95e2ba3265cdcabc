#include "terminal/page/sheet.h"

#include <algorithm>

namespace sternhalma::terminal {

View Sheet::view() const { return {.title = title_, .body = content_, .buttons = {Button::back()}}; }

bool Sheet::scroll(const Key& key) {
  const auto [last, page] = range_;
  int top = std::min(content_.top, last);
  switch (key.kind) {
    case Key::Kind::Up: --top; break;
    case Key::Kind::Down: ++top; break;
    case Key::Kind::Left:
    case Key::Kind::PageUp: top -= page; break;
    case Key::Kind::Right:
    case Key::Kind::PageDown: top += page; break;
    case Key::Kind::Home: top = 0; break;
    case Key::Kind::End: top = last; break;
    default:
      if (!key.is(' ') || top == last) return false;
      top += page;
  }
  content_.top = std::clamp(top, 0, last);
  return true;
}

}  // namespace sternhalma::terminal
