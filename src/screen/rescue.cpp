#include "screen/rescue.h"

#include <termios.h>
#include <unistd.h>

#include <array>

namespace sternhalma {
namespace {

// Made ready beforehand, since a handler may not call curses or allocate.
termios shellModes;
std::array<char, 256> lastWords;
std::size_t lastWordsLength = 0;

void rescueTerminal(int signal) {
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, lastWords.data(), lastWordsLength);
  tcsetattr(STDIN_FILENO, TCSANOW, &shellModes);
  raise(signal);
}

}  // namespace

Rescue::Rescue() {
  tcgetattr(STDIN_FILENO, &shellModes);
  struct sigaction action {};
  action.sa_handler = rescueTerminal;
  action.sa_flags = SA_RESETHAND;
  for (const int signal :
       {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    sigaction(signal, &action, &previous_.emplace_back(signal, action).second);
  }
}

Rescue::~Rescue() {
  for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
}

void Rescue::setLastWords(std::string_view bytes) {
  lastWordsLength = bytes.copy(lastWords.data(), lastWords.size());
}

}  // namespace sternhalma
