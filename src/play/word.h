#pragma once

#include <functional>
#include <string>
#include <vector>

namespace sternhalma {

/// Something that can be typed at a page's prompt.
struct Word {
  std::string name;
  std::string takes;  ///< What may follow, such as "FILE" or "[HOLE]". Empty if nothing may.
  std::string help;
  std::function<void(const std::string& rest)> run;
  bool inFull = false;  ///< Too grave to be cut short.
};

/// A word that takes nothing.
Word simpleWord(std::string name, std::string help, std::function<void()> run, bool inFull = false);

/// A file's name as it was typed, which may be in quotes or begin with `~/`.
std::string typedPath(const std::string& name);

/// Runs the word that a line begins with, which may be cut to a unique beginning of two or more letters.
/// Returns false if there is none, and throws ReadError if the line is unclear.
bool runWord(const std::vector<Word>& words, std::string_view line);

}  // namespace sternhalma
