#pragma once

#include "store/journal.h"

namespace sternhalma {

/// Where a game is kept, and who sits at it. The board screen knows a game only through this.
class Table {
 public:
  virtual ~Table() = default;

  /// Between calls it only ever gains events.
  virtual const Journal& journal() const = 0;
  /// Whether the seat's player is at this keyboard.
  virtual bool isMine(int seat) const = 0;
  /// Whether this program makes the moves that nobody types for the seat: a computer's, and passes.
  virtual bool drives(int seat) const = 0;

  /// Stores events and adds them to the journal. Throws std::runtime_error with the reason if they
  /// are turned down.
  virtual void submit(const std::vector<Event>& events) = 0;

  /// Takes in what others have done, when one of the descriptors or the deadline says so.
  virtual void update() {}
  virtual std::vector<int> descriptors() const { return {}; }
  virtual Deadline deadline() const { return {}; }
};

}  // namespace sternhalma
