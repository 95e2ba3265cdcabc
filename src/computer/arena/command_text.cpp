#include "computer/arena/command_text.h"

#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::computer {
namespace {

/// The length of the text up to the first separator that stands outside quotes.
std::size_t lengthUpTo(std::string_view text, std::string_view separators) {
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') quoted = !quoted;
    if (!quoted && separators.find(text[at]) != std::string_view::npos) return at;
  }
  if (quoted) cannotRead("a quote is not closed in {text}", inQuotes(text));
  return text.size();
}

bool beginsWithPlayer(std::string_view text) {
  const std::string kind = foldedWord(trimmed(partedAt(partedAt(text, ',').before, ':').before));
  return kind == "human" || kind == "computer" || kind == "engine" || kind.starts_with('@');
}

/// Splits a list of players after its first entry. An ASCII comma always ends the entry. A full-width comma
/// ends the entry only if another player follows, since a name may contain full-width commas.
Parted partedAfterName(std::string_view list) {
  for (std::string_view rest = list;;) {
    const auto [name, after] = partedAt(rest, ',');
    if (!after || rest[name.size()] == ',' || beginsWithPlayer(*after))
      return {list.substr(0, list.size() - rest.size() + name.size()), after};
    rest = *after;
  }
}

Parted partedAfterCommand(std::string_view list) {
  const std::size_t length = lengthUpTo(list, ",");
  return {list.substr(0, length),
          length < list.size() ? std::optional(list.substr(length + 1)) : std::nullopt};
}

}  // namespace

std::vector<std::string> commandWords(std::string_view command) {
  const auto words = shellWords(command);
  if (!words) cannotRead("a quote is not closed in {text}", inQuotes(command));
  if (words->empty() || words->front().empty()) cannotRead("the command names no program");
  return *words;
}

std::vector<std::string> playerEntries(std::string_view list) {
  std::vector<std::string> entries;
  while (true) {
    // Quotes are special only in an engine's command. In a person's name they are ordinary characters.
    const bool isEngine = foldedWord(trimmed(partedAt(list, ':').before)) == "engine";
    const auto [entry, rest] = isEngine ? partedAfterCommand(list) : partedAfterName(list);
    entries.emplace_back(trimmed(entry));
    if (!rest) return entries;
    list = *rest;
  }
}

}  // namespace sternhalma::computer
