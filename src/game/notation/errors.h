#pragma once
// There are two kinds of exception. `Refused` and its subclasses are shown to the person who asked, and are
// not logged. Any other exception is a fault in the disk, the system or this program.

#include <stdexcept>

#include "base/text/language.h"

namespace sternhalma::inline game {

/// What was asked for cannot be done. The message says why, to the person who asked.
struct Refused : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Text that cannot be read. The message names the cause, for the person who wrote the text.
struct ReadError : Refused {
  using Refused::Refused;
};

/// Thrown for choices that are each valid, but contradict each other.
struct Disagreement : ReadError {
  using ReadError::ReadError;
};

/// Throws `Refused`, with the sentence in the reader's language.
template <typename... Values>
[[noreturn]] void refuse(Sentence<sizeof...(Values)> sentence, const Values&... values) {
  throw Refused(tr(sentence, values...));
}

/// The same for a `ReadError`.
template <typename... Values>
[[noreturn]] void cannotRead(Sentence<sizeof...(Values)> sentence, const Values&... values) {
  throw ReadError(tr(sentence, values...));
}

}  // namespace sternhalma::inline game
