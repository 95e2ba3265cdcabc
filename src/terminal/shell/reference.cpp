#include "terminal/shell/reference.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "base/text/words.h"

namespace sternhalma::terminal {
namespace {

constexpr int kHelpWidth = 80;

const Parameter kTypedWords{"WORDS...", asTyped};

std::vector<const Action*> membersOf(const Actions& actions, const Action& group) {
  std::vector<const Action*> members;
  for (const Action& action : actions.all()) {
    const std::size_t space = action.name.find(' ');
    const std::string groupName = space == std::string::npos ? "" : action.name.substr(0, space);
    if (groupName == group.name && &action != &group && !action.help.empty()) members.push_back(&action);
  }
  return members;
}

/// Formats a term with its explanation beside it.
std::string helpEntry(const std::string& term, const std::string& explanation) {
  constexpr int kIndent = 26;
  std::string text, start = "  " + term;
  if (displayWidth(start) + 2 > kIndent) text = std::exchange(start, "") + '\n';
  for (const std::string& line : wrapped(explanation, kHelpWidth - kIndent))
    text += padToWidth(std::exchange(start, ""), kIndent) + line + '\n';
  return text;
}

std::string inRoff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\n' ? "\n\\&" : std::string(1, c);
  }
  return escaped;
}

/// Generates the options and commands of the manual page. The program's own options are listed once, and not
/// again under each command.
std::string manualOf(const Actions& actions) {
  const Action& program = *actions.named("");
  const auto entries = [](const Parameters& parameters) {
    std::string text;
    for (const AnyParameter& one : parameters)
      text += fmt::format(".TP\n.B {}\n{}\n", inRoff(one.syntax), inRoff(one.help.english));
    return text;
  };
  std::string text = ".SH OPTIONS\n" + entries(program.parameters) + ".SH COMMANDS\n";
  for (const Action& action : actions.all()) {
    if (action.help.empty() || &action == &program) continue;
    Parameters own = action.parameters;
    std::erase_if(own, [&](const AnyParameter& one) {
      return one.help.english.empty() ||
             std::ranges::count(program.parameters, one.syntax, &AnyParameter::syntax) > 0;
    });
    text += fmt::format(".SS {}\n{}.\n{}", inRoff(action.usage()), inRoff(action.help), entries(own));
    if (action.details) text += fmt::format(".PP\n.nf\n{}\n.fi\n", inRoff(trimmed(action.details())));
  }
  return text;
}

std::vector<std::string> completionsOf(const Actions& actions, std::vector<std::string> typed) {
  const std::string last = typed.back();
  typed.pop_back();
  const Parameters options = allOptionsOf(actions);
  const auto awaitsValue = [&typed](const AnyParameter& option) {
    const std::vector<std::string> names = split(wordsOf(option.syntax).front(), ',');
    return option.takesValue() && !typed.empty() && std::ranges::count(names, typed.back()) > 0;
  };
  if (const auto option = std::ranges::find_if(options, awaitsValue); option != options.end())
    return option->suggest ? option->suggest() : std::vector<std::string>();

  std::vector<std::string> words = Arguments(typed, options).words, candidates;
  const Action& action = *takeAction(actions, words).action;
  for (const AnyParameter& parameter : action.parameters + Parameters{kHelpOption}) {
    if (parameter.isOption() && last.starts_with('-')) candidates.push_back(parameter.name());
    if (!parameter.isOption() && parameter.suggest && words.empty() && !last.starts_with('-'))
      candidates = parameter.suggest();
  }
  for (const Action* member : membersOf(actions, action)) {
    if (words.empty() && !last.starts_with('-')) candidates.push_back(wordsOf(member->name).back());
  }
  return candidates;
}

}  // namespace

const Flag kHelpOption{"--help,-h", Phrase("Print this help")};

Parameters allOptionsOf(const Actions& actions) {
  Parameters options{kHelpOption};
  for (const Action& action : actions.all()) {
    for (const AnyParameter& one : action.parameters) {
      if (one.isOption() && std::ranges::count(options, one.syntax, &AnyParameter::syntax) == 0)
        options.push_back(one);
    }
  }
  return options;
}

Lookup takeAction(const Actions& actions, std::vector<std::string>& words) {
  Lookup found{actions.named("")};
  for (; !words.empty() && !membersOf(actions, *found.action).empty(); words.erase(words.begin())) {
    const std::string word = plainForm(words.front()), &group = found.action->name;
    found.wantsHelp = found.wantsHelp || word == "help";
    if (word == "help") continue;
    const std::string name = group.empty() ? word : fmt::format("{} {}", group, word);
    const Action* member = actions.named(name);
    if (member == nullptr || word.empty()) {
      if (!std::ranges::all_of(found.action->parameters, &AnyParameter::isOption)) break;
      throw UsageError(tr("{word} is not a command here", inQuotes(name)));
    }
    std::ranges::copy_if(found.action->parameters, std::back_inserter(found.inheritedOptions),
                         &AnyParameter::isOption);
    found.action = member;
  }
  return found;
}

std::string listOfActions(const Actions& actions, const Action& group) {
  std::string text;
  for (const Action* member : membersOf(actions, group)) text += helpEntry(member->usage(), member->help);
  return text;
}

std::string helpOf(const Actions& actions, std::string_view name, const std::string& program) {
  const Action& action = *actions.named(name);
  std::vector<std::string> usage{program};
  if (!action.name.empty()) usage.push_back(action.usage());
  const std::string members = listOfActions(actions, action);
  std::string arguments;
  for (const AnyParameter& one : action.parameters) {
    if (!one.help.english.empty()) arguments += helpEntry(shownSyntax(one.syntax), tr(one.help));
  }
  if (!members.empty()) usage.push_back(shownSyntax("[COMMAND]"));
  if (std::ranges::any_of(action.parameters, &AnyParameter::isOption))
    usage.push_back(shownSyntax("[OPTIONS]"));

  const auto paragraph = [](const std::string& text) {
    return joined(wrapped(text, kHelpWidth), "\n") + '\n';
  };
  std::string text = paragraph(action.help) + tr("Usage: {command}", joined(usage, " ")) + '\n';
  if (!members.empty()) text += fmt::format("\n{}\n{}", tr("Commands:"), members);
  if (!arguments.empty()) text += fmt::format("\n{}\n{}", tr("Options:"), arguments);
  return action.details ? fmt::format("{}\n{}\n", text, trimmed(action.details())) : text;
}

void addReferenceActions(Actions& actions, Actions (*declareAll)()) {
  actions.add("manual", "", [declareAll] { fmt::print("{}", manualOf(declareAll())); });
  actions.add("complete", Parameters{kTypedWords}, "", [declareAll](Request& request) {
    const std::vector<std::string>& typed = request.wordsOf(kTypedWords);
    for (const std::string& candidate : completionsOf(declareAll(), typed)) {
      if (candidate.starts_with(typed.back())) request.say(candidate);
    }
  });
}

}  // namespace sternhalma::terminal
