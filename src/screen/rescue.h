#pragma once

#include <csignal>
#include <string_view>
#include <utility>
#include <vector>

namespace sternhalma {

/// While it lives, a crash or an abort first gives the terminal back: with the modes that it has now,
/// and the bytes that `setLastWords` names. One at a time.
class Rescue {
 public:
  Rescue();
  Rescue(const Rescue&) = delete;
  Rescue& operator=(const Rescue&) = delete;
  ~Rescue();

  static void setLastWords(std::string_view bytes);

 private:
  std::vector<std::pair<int, struct sigaction>> previous_;
};

}  // namespace sternhalma
