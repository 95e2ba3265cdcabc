#pragma once

#include <deque>

#include "os/clock.h"
#include "play/view.h"

namespace sternhalma {

/// Moves that have been made already, shown hop by hop. Only the picture lags; the game never does.
class Animation {
 public:
  struct Scene {
    Position before;
    Move move;
    bool capturing;
    int hopsShown;
    Milliseconds perHop;
  };

  void add(Scene scene, Instant now);
  void advance(Instant now);
  void finish() { scenes_.clear(); }

  bool isRunning() const { return !scenes_.empty(); }
  Deadline deadline() const { return isRunning() ? Deadline(next_) : std::nullopt; }
  /// Replaces the pieces and the trail with those of the present frame.
  void draw(StarView& star) const;

 private:
  std::deque<Scene> scenes_;
  Instant next_;
};

}  // namespace sternhalma
