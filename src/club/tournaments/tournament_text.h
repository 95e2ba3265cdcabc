#pragma once
// A tournament in words: its terms, its progress, its pairings and its cross table.

#include <optional>
#include <string>
#include <vector>

#include "club/pairing/standings.h"
#include "club/tournaments/hosted_tournament.h"

namespace sternhalma::club {

/// Formats a score, as in "2.5". `points` is in units of 1/`kPoint` of a point.
std::string pointsText(int points);
/// Gives "Swiss, classic for 4, rated, 5+3".
std::string describeTerms(const TournamentPlan& plan);
/// Gives "3 days a move" or "5 min + 3 s".
std::string clockInWords(const TimeControl& clock);
/// Gives "open, 3 entrants", "round 2" or "over".
std::string describeStage(const TournamentSummary& tournament);
/// Gives "Round 2 of 5." or "Over: ada wins."
std::string describeProgress(const HostedTournament& tournament);
/// Says in a sentence what happens to somebody who does not come.
std::string describeWaiting(const TournamentPlan& plan);
/// Whether the present field is too small to play so many rounds with new opponents in each.
bool forcesRepeats(const Tournament& course, int rounds);
/// Returns a sentence that warns of repeated opponents, or "" if the number of rounds forces none.
std::string describeRepeats(const HostedTournament& tournament);
/// Gives "ada", "robo (bot)" or "bob (left)".
std::string labelOf(const HostedTournament& tournament, EntrantId entrant);
/// Gives "2nd", or "no place".
std::string describeRank(const StandingsRow& row);
std::string describeTieBreaks(const HostedTournament& tournament, const StandingsRow& row);

// These return a `Message` instead of text, because they are also stored as parts of notices.

/// Gives "5 minutes", in the largest unit that is exact.
store::Message waitMessage(Milliseconds wait);
/// Gives "2.5 points, 3 games".
store::Message scoreMessage(const StandingsRow& row);
/// Gives "ada v bob", "ada v bob, 1-0" or "cy has a bye", with the names in turn order.
store::Message pairingMessage(const HostedTournament& tournament, int index);
/// Names the others in a pairing, as in "bob and cy".
store::Message opponentsMessage(const HostedTournament& tournament, const Pairing& pairing,
                                EntrantId entrant);

/// The standings, with every result beside them. A round robin of two-player games has a column for each
/// opponent. Any other tournament has a column for each round.
class CrossTable {
 public:
  struct Cell {
    std::string text;
    std::vector<int> pairings;  ///< The indices of the cell's pairings in the tournament.
  };
  /// The part of the table to draw. By default it is the whole table.
  struct Window {
    int width = 1 << 20;
    int firstColumn = 0;
    std::optional<std::pair<int, int>> cursor;  ///< The row and column of a cell that is set in brackets.
  };

  explicit CrossTable(const HostedTournament& tournament);

  int rowCount() const { return static_cast<int>(standings_.size()); }
  int columnCount() const { return static_cast<int>(heads_.size()); }
  const StandingsRow& standing(int row) const { return standings_[row]; }
  const Cell& cell(int row, int column) const { return cells_[row][column]; }
  /// Explains what the cells mean.
  const std::string& legend() const { return legend_; }

  int columnsThatFit(int width) const;
  /// Draws a line of column heads, and then the rows.
  std::vector<std::string> lines(const Window& window) const;

 private:
  int nameWidth(int width) const;

  std::vector<StandingsRow> standings_;
  std::vector<std::string> names_, heads_;
  std::vector<std::vector<Cell>> cells_;
  std::string legend_, pointsHead_;
  int numberWidth_ = 1, nameWidth_ = 4, pointsWidth_, cellWidth_ = 1;
};

}  // namespace sternhalma::club
