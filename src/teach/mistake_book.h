#pragma once

#include <string>

#include "rules/move_tree.h"
#include "teach/findings.h"

namespace sternhalma {

/// A position in which a person went wrong.
struct OwnMistake {
  Setup setup;
  Move played;
  Mistake verdict;
  std::string why;  ///< Empty if the review had no reason.

  /// Whether a move that was tried there is about as good as the best, given its analysis.
  bool isPutRightBy(const Move& move, const MoveAnalysis& analysis) const;
  bool operator==(const OwnMistake&) const = default;
};

/// A move that is known to have cost something, as a puzzle.
OwnMistake ownMistakeAt(const Findings& findings, int ply);

/// The mistakes that wait to be put right, in a queue, and a memory of those that have been.
class MistakeBook {
 public:
  static constexpr std::size_t kMostWaiting = 100, kMostRemembered = 1000;

  /// From what `text` gave. A line that cannot be read is left out.
  explicit MistakeBook(std::string_view text = "");
  std::string text() const;

  const std::vector<OwnMistake>& waiting() const { return waiting_; }
  bool has(const Setup& setup) const;
  /// Returns whether its position was not waiting already. When the book is full, the first goes.
  bool add(const OwnMistake& mistake);
  /// Moves a position to the end of the queue, if it is there.
  void postpone(const Setup& setup);
  /// For good: a second review of the same game is not to bring it back.
  void strikeOut(const OwnMistake& mistake);
  bool isStruckOut(const OwnMistake& mistake) const;

 private:
  std::vector<OwnMistake> waiting_;
  std::vector<std::string> struckOut_;  ///< A hash of each.
};

}  // namespace sternhalma
