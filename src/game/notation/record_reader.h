#pragma once
// Reads the games of a file, and checks their moves against the rules.

#include "game/notation/record_scanner.h"

namespace sternhalma::inline game {

/// The games of one file. A game is checked only when it is asked for, so an error in one game does not
/// affect the others. Any member may throw ReadError, whose message gives the line.
class RecordFile {
 public:
  RecordFile(std::string_view bytes, RecordDefaults defaults);

  int gameCount() const { return static_cast<int>(scanned_.games.size()); }
  /// Checks and returns one game. The first has index 0.
  Record game(int index) const;
  /// Returns the file's only game. If there are several, the error says how many.
  Record onlyGame() const;
  /// Warnings about doubtful text, such as a line that contains a move but was skipped.
  const std::vector<std::string>& warnings() const { return scanned_.warnings; }

 private:
  RecordDefaults defaults_;
  ScannedFile scanned_;
};

}  // namespace sternhalma::inline game
