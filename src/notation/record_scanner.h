#pragma once

#include "notation/record.h"

namespace sternhalma {

/// A record cut into its parts. Nothing in it has been checked against the rules.
struct ScannedRecord {
  struct TagLine {
    Tag tag;
    int line;
  };
  struct MoveLine {
    std::string_view text;
    int line;
  };

  std::vector<TagLine> tags;
  std::vector<MoveLine> moves;
  std::multimap<int, std::string> comments;
};

/// Scans decoded text, which the result points into. Throws ReadError.
ScannedRecord scanRecord(std::string_view text);

}  // namespace sternhalma
