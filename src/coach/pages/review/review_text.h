#pragma once
// Formats a review's findings as sentences, a graph and a list of moves. Only `answerAt` names the better
// move, so that the user can try to find that move unaided.

#include "coach/pages/review/retry.h"
#include "coach/teach/findings.h"
#include "terminal/page/view.h"

namespace sternhalma::coach {

/// Returns, for example, "A mistake that costs 0.8 moves. It misses a chain." Returns "" for a move that is
/// neither good nor a mistake, that is not analysed yet, or whose player is not among the `shownSeats`.
std::string verdictAt(const Findings& findings, int ply);
/// Names the better move, with the reason if there is one. Move `ply` must be analysed, with a cost above 0.
std::string answerAt(const Findings& findings, int ply);
/// Describes the move that was played in `position`. For the last position, describes how the game ends.
std::string happeningAt(const Findings& findings, int position, int moveWidth);
/// Returns, for example, "That costs 0.8 moves. It misses a chain."
std::string costOfTry(const Rules& rules, const Names& names, const Retry::Judged& tried);
/// Returns a message that compares a tried move with the best move. If `tried.isFirst`, the message may also
/// compare the tried move with the move that was really played at `ply`.
terminal::Text verdictOnTry(const Findings& findings, int ply, const Retry::Judged& tried);

/// Returns the costliest habit of the player who has `seat` at the end, among the moves analysed so far.
std::optional<HabitTally::Entry> habitIn(const Findings& findings, int seat);
/// Returns, for example, "Ada's costliest habit: drifting to the side. 4 mistakes cost 5.2 moves."
std::string habitInWords(const Findings& findings, int seat, const HabitTally::Entry& habit);
/// Marks what the reason for mistake `ply` is about. The mover's own chain is drawn only if `showsAnswer`.
void markReason(terminal::StarView& star, const Findings& findings, int ply, bool showsAnswer);

/// Lists the decisive moves of `seats` and their losses in each phase, as short notes for the side panel.
/// With `isNarrow` the moves share one line.
std::vector<terminal::Text> overviewOf(const Findings& findings, const std::vector<int>& seats,
                                       bool isNarrow);
/// Like `overviewOf`, but in whole sentences.
std::vector<terminal::Text> overviewInWords(const Findings& findings, const std::vector<int>& seats);
/// Returns the overview, then the count and cost of each shown seat's mistakes, and then each mistake.
std::vector<terminal::Text> summaryOf(const Findings& findings, const std::vector<int>& seats);
std::vector<terminal::Text> reviewHelp(bool plain);

/// Plots the winning chances of one seat, with `position` marked. A game for one has no graph.
terminal::GraphView graphOf(const Findings& findings, int seat, int position);
/// Gives the winning chances of `seat` at about ten points, evenly spread over the game.
std::vector<terminal::Text> graphInWords(const Findings& findings, int seat);
/// Fills `board.moves` with the moves of `line` that are near ply `current`. The moves from ply `parting`
/// onwards are shown as a variation of the reviewed game.
void listMoves(terminal::BoardView& board, const Findings& findings, const Game& line, int current,
               int parting);

}  // namespace sternhalma::coach
