#pragma once

#include "notation/record_scanner.h"

namespace sternhalma {

/// The games of one file. A game's moves are checked only when it is asked for, so a bad move costs only its
/// own game. Everything here throws ReadError, whose message gives the line.
class RecordFile {
 public:
  RecordFile(std::string_view bytes, RecordDefaults defaults);
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;

  int gameCount() const { return static_cast<int>(scanned_.games.size()); }
  /// From 0.
  Record game(int index) const;
  /// Says how many there are, if there are more.
  Record onlyGame() const;
  /// About lines that hold a move and were not read as moves.
  const std::vector<std::string>& warnings() const { return scanned_.warnings; }

 private:
  ScannedFile scan() const;

  RecordDefaults defaults_;
  std::string text_;
  ScannedFile scanned_;  ///< Points into the text.
};

}  // namespace sternhalma
