#include "terminal/screen/board_layout.h"

#include <algorithm>
#include <utility>

namespace sternhalma::terminal {
namespace {

constexpr int kUsualPanel = 24, kWidestPanel = 44;
/// The least and greatest width of a panel that also holds the prompt and the messages.
constexpr int kPanelWithFooter = 44, kWidestPanelWithFooter = 52;
/// The usual number of lines under the star: three for the footer, and one for the buttons.
constexpr int kFooterLines = 4;

/// The star's width, including the row letters at its left and the gap before the panel.
int widthWithRulers(StarScale scale) { return (scale.margin == 2 ? 2 : 3) + scale.width() + 1; }
int heightWithRulers(StarScale scale) { return scale.height() + (scale.overhang == 0 ? 2 : 0); }

/// Puts the star and its rulers at the top left of `box`.
StarLayout starIn(Box box, StarScale scale, Facing facing) {
  return {{box.top + (scale.overhang == 0 ? 1 : 0), box.left + widthWithRulers(scale) - 1 - scale.width()},
          scale,
          facing};
}

/// Gives the last line of a box to the buttons, and the other lines to the footer.
void stackFooter(BoardLayout& layout, Box box) {
  layout.buttons = box.line(--box.height);
  layout.footer = box;
}

/// Centres the star and the panel side by side, with the footer right under them, if they fit.
std::optional<BoardLayout> withFooterBelow(const Look& look, StarScale scale, Facing facing, Box window) {
  const int starWidth = widthWithRulers(scale), starHeight = heightWithRulers(scale);
  const int spareLines = window.height - 1 - starHeight - kFooterLines, room = window.width - starWidth;
  if (spareLines < 0 || room < kUsualPanel) return std::nullopt;
  // Keep the window's last column free, unless that would make the panel narrower than `kUsualPanel`.
  const int gap = room > kUsualPanel + 4 ? 2 : 0,
            panelWidth = std::clamp(room - gap - 1, kUsualPanel, kWidestPanel);
  const int footerLines = kFooterLines + std::min(spareLines, 1), air = spareLines >= 3 ? 1 : 0;
  const int height = 1 + air + starHeight + air + footerLines,
            width = std::min(window.width, starWidth + gap + panelWidth + 1);
  const Box all{(window.height - height) / 2, (window.width - width) / 2, height, width};

  BoardLayout layout{&look, starIn({all.top + 1 + air, all.left}, scale, facing)};
  layout.header = {all.top, all.left + 1, 1, width - 2};
  layout.panel = {all.top + 1 + air, all.left + starWidth + gap, starHeight, panelWidth};
  stackFooter(layout, {all.bottom() - footerLines, all.left + 1, footerLines, width - 2});
  return layout;
}

/// Puts the footer under the panel, if the window is wide enough. The star can then be taller.
std::optional<BoardLayout> withFooterBeside(const Look& look, StarScale scale, Facing facing, Box window) {
  constexpr int kGap = 2, kTextLines = 6;
  const int starWidth = widthWithRulers(scale), starHeight = heightWithRulers(scale);
  const int height = starHeight + 2, room = window.width - starWidth - kGap - 1;
  if (height > window.height || room < kPanelWithFooter) return std::nullopt;
  const int panelWidth = std::min(room, kWidestPanelWithFooter), width = starWidth + kGap + panelWidth + 1;
  const Box all{(window.height - height) / 2, (window.width - width) / 2, height, width};

  BoardLayout layout{&look, starIn({all.top + 1, all.left}, scale, facing)};
  const int left = all.left + starWidth + kGap;
  layout.header = {all.top, all.left + 1, 1, width - 2};
  layout.buttons = {all.bottom() - 1, all.left + 1, 1, width - 2};
  layout.footer = {layout.buttons.top - kTextLines, left, kTextLines, panelWidth};
  layout.panel = {all.top + 1, left, layout.footer.top - all.top - 2, panelWidth};
  return layout;
}

/// Lays out a window that is short, narrow or both. As the window gets shorter, it loses lines of the footer,
/// the column numbers under the star, and the title. `choosing` means that the panel lists choices.
BoardLayout squeezed(Facing facing, Box window, bool choosing) {
  constexpr int kNarrowPanel = 17, kFewestPanelLines = 5;
  const auto scales = kAsciiLook.scales;
  const StarScale scale = scales[window.width - widthWithRulers(scales[1]) >= kUsualPanel ? 1 : 0];
  const int spare = window.height - (1 + kRowCount + 2);
  // While `choosing`, the panel gets one of the footer's lines and the line of the lower column numbers.
  const int footerLines = spare >= 4 ? kFooterLines + (spare >= 6 && !choosing ? 1 : 0) : spare >= 2 ? 3 : 2;
  const int top = spare >= 1 ? 1 : 0, bottom = window.height - footerLines;
  const bool lowerRuler = spare >= 3 && !choosing;
  const int starWidth = widthWithRulers(scale), starHeight = kRowCount + (lowerRuler ? 2 : 1);
  const int room = window.width - starWidth,
            panelWidth = std::min(kWidestPanel, room == kUsualPanel ? room : room - 1);
  // The panel goes under the star if there is little room beside the star and enough below.
  const bool below = panelWidth <= kNarrowPanel && bottom - top - starHeight >= kFewestPanelLines;
  const int left = std::max(0, (window.width - starWidth - (below ? -1 : panelWidth + 1)) / 2);

  BoardLayout layout{&kAsciiLook, starIn({top, left}, scale, facing), lowerRuler};
  layout.header = {0, 1, top, window.width - 2};
  layout.panel = below ? Box{top + starHeight, 1, bottom - top - starHeight, window.width - 2}
                       : Box{top, left + starWidth, bottom - top, panelWidth};
  stackFooter(layout, {bottom, 1, footerLines, window.width - 2});
  return layout;
}

}  // namespace

void BoardLayout::growFooterTo(int lines) {
  constexpr int kFewestPanelLines = 3;
  const bool isUnderStar = footer.left < star.box().right();
  const int highest = std::max(isUnderStar ? star.box().bottom() : 0, panel.top + kFewestPanelLines);
  const int top = std::max(highest, footer.bottom() - lines);
  if (top >= footer.top) return;
  footer = {top, footer.left, footer.bottom() - top, footer.width};
  panel.height = std::min(panel.height, top - panel.top);
  if (isUnderStar && top == star.box().bottom() && star.scale.overhang == 0) lowerRuler = false;
}

void BoardLayout::growPanelTo(int lines, int footerLines) {
  if (panel.top < star.box().bottom() || panel.height >= lines) return;
  if (std::exchange(lowerRuler, false)) panel = panel.below(-1);
  const int spare = std::max(0, std::min(lines - panel.height, footer.height - footerLines));
  panel.height += spare;
  footer = footer.below(spare);
}

BoardLayout layOutBoard(const Look& look, const BoardView& board, int columns, int rows) {
  const Facing facing = board.star.facing;
  const Box window{0, 0, rows, columns};
  for (auto scale = look.scales.rbegin(); scale != look.scales.rend() && scale->isRoomy(); ++scale) {
    if (const auto layout = withFooterBelow(look, *scale, facing, window)) return *layout;
    if (const auto layout = withFooterBeside(look, *scale, facing, window)) return *layout;
  }
  return &look == &kAsciiLook ? squeezed(facing, window, !board.choices.empty())
                              : layOutBoard(kAsciiLook, board, columns, rows);
}

}  // namespace sternhalma::terminal
