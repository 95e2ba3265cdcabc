#include "terminal/page/stray_line.h"

#include <vector>

#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::terminal {

void refuseStrayLine(Page& page, const std::string& line, std::string reason) {
  const Actions offered = page.actions();
  const bool hasChat = offered.named("say") != nullptr;
  const Parted words = partedAt(line, ' ');
  const std::string first = foldedWord(words.before);
  std::vector<std::string> begun;
  for (const Action& action : offered.all()) {
    if (!action.takesAbbreviation && first.size() > 1 && action.name.starts_with(first))
      begun.push_back(action.name);
  }
  if (!begun.empty() && !(hasChat && words.after)) reason = tr("type {words} in full", alternatives(begun));
  if (hasChat) reason = sentences({asSentence(reason), tr("To talk, put say before your words.")});
  throw Refused(reason);
}

}  // namespace sternhalma::terminal
