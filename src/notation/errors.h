#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace sternhalma {

/// Text that cannot be read. The message names the cause, for the person who wrote the text.
struct ReadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Choices that can each be read, but do not make a game together.
struct Disagreement : ReadError {
  using ReadError::ReadError;
};

template <typename Error = ReadError, typename... Values>
[[noreturn]] void fail(fmt::format_string<Values...> message, Values&&... values) {
  throw Error(fmt::format(message, std::forward<Values>(values)...));
}

}  // namespace sternhalma
