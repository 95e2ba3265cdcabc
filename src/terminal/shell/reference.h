#pragma once
// Finds the action that a command line names, and generates help, the manual page and shell completions from
// the declarations of the actions.

#include "terminal/page/action.h"

namespace sternhalma::terminal {

extern const Flag kHelpOption;
Parameters allOptionsOf(const Actions& actions);

struct Lookup {
  const Action* action;
  Parameters inheritedOptions;  ///< The options of the program, and of a group such as `admin`.
  bool wantsHelp = false;       ///< The word `help` was typed before or in place of an action's name.
};
/// Finds the action named at the start of `words`, and removes the name from `words`. Throws UsageError.
Lookup takeAction(const Actions& actions, std::vector<std::string>& words);

std::string helpOf(const Actions& actions, std::string_view name, const std::string& program);
/// Returns a help entry for each action in a group. The group with an empty name is the program itself.
std::string listOfActions(const Actions& actions, const Action& group);

/// Adds two hidden actions that packaging/ uses. `manual` prints the reference part of the manual page.
/// `complete WORDS...` prints the possible completions of the last word.
void addReferenceActions(Actions& actions, Actions (*declareAll)());

}  // namespace sternhalma::terminal
