#include "terminal/page/action.h"

#include "base/text/words.h"

namespace sternhalma::terminal {

std::string Action::usage() const {
  std::string text = name;
  for (const AnyParameter& parameter : parameters) {
    if (!parameter.isOption() || parameter.isRequired) text += ' ' + shownSyntax(parameter.syntax);
  }
  return text;
}

Action& Actions::add(std::string name, Parameters parameters, std::string help,
                     std::function<void(Request&)> run) {
  return all_.emplace_back(Action{std::move(name), std::move(parameters), std::move(help), std::move(run)});
}

Action& Actions::add(std::string name, std::string help, std::function<void()> run) {
  return add(std::move(name), Parameters(), std::move(help), [run = std::move(run)](Request&) { run(); });
}

Action& Actions::borrow(const Action& action) {
  all_.push_back(action);
  all_.back().takesAbbreviation = false;
  return all_.back();
}

const Action* Actions::named(std::string_view name) const {
  for (const Action& action : all_) {
    if (action.name == name || (action.alias == name && !name.empty())) return &action;
  }
  return nullptr;
}

std::vector<const Action*> Actions::matching(std::string_view line) const {
  constexpr std::size_t kShortestAbbreviation = 2;
  const std::string typed = foldedWord(partedAt(line, ' ').before);
  if (const Action* action = named(typed)) return {action};
  std::vector<const Action*> found;
  for (const Action& action : all_) {
    if (action.takesAbbreviation && typed.size() >= kShortestAbbreviation && action.name.starts_with(typed))
      found.push_back(&action);
  }
  return found;
}

}  // namespace sternhalma::terminal
