#pragma once
// Runs the action that a command line names. The line comes from the local shell, or follows `ssh`.

#include "terminal/page/action.h"
#include "terminal/page/session.h"

namespace sternhalma::terminal {

extern const Parameter<std::string> kDataOption;
/// `--plain`, `--ascii`, `--look`, `--no-animation` and `--language`, for the actions that open a page.
const Parameters& screenOptions();
/// Returns `options`, changed by whichever of the `screenOptions` are in `arguments`.
SessionOptions withScreenOptions(SessionOptions options, const Arguments& arguments);

/// The context in which a command line runs.
struct Shell {
  std::string program;  ///< What is typed before an action's name, for messages.
  /// Declares the actions, with their help in the current language. The action with an empty name is the
  /// default. Its options are accepted with every action.
  std::function<Actions()> actions;
  store::Store* store = nullptr;  ///< If null, the store in the `--data` directory is opened.
  SessionOptions options;
  /// Called with any exception that an action throws, before the error is printed.
  std::function<void(const std::exception&)> onFailure;
};

/// Runs a command line, and returns the exit status. An exception becomes a line on standard error.
int runCommandLine(const Shell& shell, const std::vector<std::string>& line);
/// Prints an error, and returns the exit status: 2 for wrong usage, and 1 for anything else.
int reportFailure(const std::exception& error, const std::string& helpCommand);

}  // namespace sternhalma::terminal
