#pragma once
// Divides a window between the star, the panel, the header and the footer.

#include "terminal/screen/looks/look.h"

namespace sternhalma::terminal {

/// Where each part of a board's screen goes. A part that does not fit has height 0.
struct BoardLayout {
  /// Makes room for a long text, as far as the panel and the lower column numbers can give way.
  void growFooterTo(int lines);
  /// Lets a panel that lies under the star take the lower column numbers' line, and the footer's spare lines.
  void growPanelTo(int lines, int footerLines);

  const Look* look;
  StarLayout star;
  bool lowerRuler = true;
  Box header, panel;
  Box footer;  ///< Holds the status, the message and the prompt.
  Box buttons;
};

/// Finds the layout with the largest star that fits. If no size of the look fits, it uses the ASCII look.
BoardLayout layOutBoard(const Look& look, const BoardView& board, int columns, int rows);

}  // namespace sternhalma::terminal
