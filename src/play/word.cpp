#include "play/word.h"

#include "notation/errors.h"
#include "os/files.h"
#include "text/words.h"

namespace sternhalma {

Word simpleWord(std::string name, std::string help, std::function<void()> run, bool inFull) {
  return {std::move(name), "", std::move(help), [run = std::move(run)](const std::string&) { run(); },
          inFull};
}

std::string typedPath(const std::string& name) {
  const bool inQuotes = name.size() > 2 && (name[0] == '"' || name[0] == '\'') && name.back() == name[0];
  return withHomeExpanded(inQuotes ? name.substr(1, name.size() - 2) : name);
}

bool runWord(const std::vector<Word>& words, std::string_view line) {
  const std::string typed = lowered(line.substr(0, line.find(' ')));
  const std::string rest(trimmed(line.substr(typed.size())));
  const Word* found = nullptr;
  std::vector<std::string> candidates;
  for (const Word& word : words) {
    if (word.name == typed) {
      found = &word;
      candidates.clear();
      break;
    }
    if (typed.size() < 2 || !word.name.starts_with(typed)) continue;
    found = &word;
    candidates.push_back(word.name);
  }
  if (found == nullptr) return false;
  if (candidates.size() > 1)
    refuse("{} could be {}; type more of it", inQuotes(typed), listed(candidates, "or"));
  if (found->inFull && typed != found->name) refuse("to be safe, type {} in full", found->name);
  if (found->takes.empty() && !rest.empty()) refuse("type {} with nothing after it", found->name);
  if (!found->takes.empty() && found->takes[0] != '[' && rest.empty())
    refuse("type {} {}", found->name, found->takes);
  found->run(rest);
  return true;
}

}  // namespace sternhalma
