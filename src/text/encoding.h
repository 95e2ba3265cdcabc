#pragma once

#include <string>
#include <string_view>

namespace sternhalma {

/// A text file as UTF-8 with `\n` line ends and ordinary spaces, however it was saved: as UTF-8 with
/// or without a byte order mark, as UTF-16 with one, or else as Windows-1252.
std::string decodeTextFile(std::string_view bytes);

}  // namespace sternhalma
