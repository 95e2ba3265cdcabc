#include "arena/command_text.h"

#include "notation/errors.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// The length of the text up to the first separator that stands outside quotes.
std::size_t lengthUpTo(std::string_view text, std::string_view separators) {
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') quoted = !quoted;
    if (!quoted && separators.find(text[at]) != std::string_view::npos) return at;
  }
  if (quoted) fail<ReadError>("a quote is not closed in {}", inQuotes(text));
  return text.size();
}

}  // namespace

std::vector<std::string> commandWords(std::string_view command) {
  std::vector<std::string> words;
  for (command = trimmed(command); !command.empty();) {
    const std::size_t length = lengthUpTo(command, " \t\n\v\f\r");
    std::erase(words.emplace_back(command.substr(0, length)), '"');
    command = trimmed(command.substr(length));
  }
  if (words.empty() || words.front().empty()) fail<ReadError>("the command names no program");
  return words;
}

std::vector<std::string> playerEntries(std::string_view list) {
  std::vector<std::string> entries;
  while (true) {
    // In a person's name a quote is a character like any other.
    const bool isEngine = lowered(trimmed(list.substr(0, list.find(':')))) == "engine";
    const std::size_t length = isEngine ? lengthUpTo(list, ",") : std::min(list.find(','), list.size());
    entries.emplace_back(trimmed(list.substr(0, length)));
    if (length == list.size()) return entries;
    list.remove_prefix(length + 1);
  }
}

}  // namespace sternhalma
