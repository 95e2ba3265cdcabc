#pragma once
// Sets up a visit once the visitor has logged in over SSH, and runs the visitor's command.

#include <array>

#include "club/pages/visitor.h"
#include "club/ssh/connection.h"
#include "terminal/page/session.h"

namespace sternhalma::club {

/// The settings that `host` or `serve` passes to `receiveVisitor`.
struct Reception {
  std::string directory;
  std::string destination;  ///< The arguments of `ssh` that connect to this server.
  /// The screen options that the server was started with, such as `--plain`. They apply to every visitor.
  terminal::SessionOptions options;
  std::function<void()> startKeeper;  ///< Empty under `host`, which starts the keeper itself.
  /// Whether visitors choose their SSH user names. False under sshd, where all share one user name.
  bool namesAreChosen = true;
  Visitor::LineMaker lineFor;  ///< Makes the `ssh` command for a seat's secret. Empty if unsupported.
  bool isForMembers = false;
};

/// The only environment variables that are taken from a client.
inline constexpr std::array kVisitorVariables{"TERM", "LC_ALL",   "LC_CTYPE", "LC_MESSAGES",
                                              "LANG", "LANGUAGE", "NO_COLOR", "COLORFGBG"};

/// Splits the command that a visitor gave to `ssh`. Throws UsageError.
std::vector<std::string> readVisitorLine(std::string_view line);

/// Prepares this process to serve a visitor, and adopts the visitor's terminal type, locale and language.
void prepareForVisitor(const Login& login);

/// Runs the visitor's command on this process's standard streams, and returns the exit status.
int receiveVisitor(const Reception& reception, const Login& login);

}  // namespace sternhalma::club
