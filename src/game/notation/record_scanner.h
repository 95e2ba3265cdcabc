#pragma once
// The first pass over a file of records: cuts it into games, tags, moves and comments.

#include "game/notation/record.h"

namespace sternhalma::inline game {

/// A game's main line or a variation, as it was written. The fields mean the same as in `Variation`.
struct ScannedLine {
  struct WrittenMove {
    std::string text;
    int line;
    bool followsRoundNumber;
  };

  std::vector<WrittenMove> moves;
  std::multimap<int, std::string> comments;
  std::map<int, std::string> marks;
  std::vector<ScannedLine> variations;
  int replaces = 0;
};

/// A game cut into its parts. Nothing in it has been checked against the rules.
struct ScannedRecord {
  struct TagLine {
    Tag tag;
    int line;
  };

  std::vector<TagLine> tags;
  ScannedLine main;
  std::string_view result;  ///< The result that follows the moves, such as `1-0`, or empty.
  std::string fault;        ///< The first error found while scanning the game, or empty.
  std::size_t size = 0;     ///< The length of the game's text in bytes.
};

struct ScannedFile {
  std::vector<ScannedRecord> games;  ///< There is always at least one game.
  std::vector<std::string> warnings;
};

/// Whether a line such as `Moves: n10-m11` at the top of a file is read as moves, or skipped as a title.
enum class LabelledOpening { Read, Skip };

/// Whether the text begins with a line such as `Moves: n10-m11`, which could be either moves or a title.
bool hasLabelledOpening(std::string_view written, Notation notation);

/// Puts a line's number before a message about that line.
std::string atLine(int line, const std::string& message);

/// Scans decoded text. Throws ReadError if it holds no game at all.
ScannedFile scanRecords(std::string_view text, Notation notation, LabelledOpening opening);

}  // namespace sternhalma::inline game
