#pragma once

#include <functional>
#include <string>
#include <vector>

#include "os/clock.h"
#include "screen/grid.h"

namespace sternhalma {

/// Turns the bytes that curses did not recognise into keys: UTF-8, control keys, the mouse, and the
/// escape sequences that the terminal's description lacks or that a slow link has split.
class KeyDecoder {
 public:
  /// An Esc is held for this long in case it begins a sequence.
  static constexpr Milliseconds kEscapeWait{60};
  /// After that, what looks like the rest of a sequence is still taken as one for this long.
  static constexpr Milliseconds kLateWait{1500};

  using ClickMeaning = std::function<std::optional<Key>(Point)>;

  explicit KeyDecoder(ClickMeaning clickAt) : clickAt_(std::move(clickAt)) {}

  void feed(char byte, Instant now);
  /// For a key that curses did recognise.
  void add(Key key);
  /// The keys that are complete by now.
  std::vector<Key> take(Instant now);
  Deadline deadline() const;

 private:
  enum class State { Ground, Escape, LateEscape, Sequence, LateLetterO };

  void feedGround(char byte, Instant now);
  void feedSequence(char byte);
  void finishSequence();
  void reportMouse(int code, bool released, Point where);
  void expire(Instant now);
  void enter(State state, Instant until);

  ClickMeaning clickAt_;
  State state_ = State::Ground;
  Instant until_;
  std::string pending_;
  bool afterReturn_ = false;
  std::optional<Hole> dragged_;  ///< The last hole under the pointer, while a press on a hole is held.
  std::vector<Key> keys_;
};

}  // namespace sternhalma
