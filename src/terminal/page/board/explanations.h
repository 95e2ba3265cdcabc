#pragma once
// The rules and the controls, in sentences for help and for the set-up screen.

#include "game/notation/rules_text.h"
#include "terminal/page/view.h"

namespace sternhalma::terminal {

std::string explain(Preset preset);
/// Says in one sentence what `key` means with the value that it has in `rules`. House rules and help show it.
std::string explain(const RuleKey& key, const Rules& rules);

/// Explains the keys, the notation and the rules in force. The plain mode has no keys to explain.
std::vector<Text> howToPlay(const Rules& rules, bool plain);
std::vector<Text> marksHelp();

}  // namespace sternhalma::terminal
