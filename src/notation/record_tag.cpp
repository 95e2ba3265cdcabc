#include "notation/record_tag.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::size_t quoteLength(std::string_view text) {
  for (const std::string_view quote : {"\"", "\u201c", "\u201d", "\u201e", "\u00ab", "\u00bb"}) {
    if (text.starts_with(quote)) return quote.size();
  }
  return 0;
}

// Curly quotes can be part of a value too, so a value that opens with a straight quote ends at a
// curly one only if no straight one closes it.
std::optional<std::string> takeTagValue(std::string_view& text) {
  const std::size_t opening = quoteLength(text);
  if (opening == 0) return std::nullopt;
  std::string value;
  std::optional<std::pair<std::size_t, std::size_t>> closing;  // The lengths of the value and of the tag.
  for (std::size_t at = opening; at < text.size() && text[at] != '\n';) {
    const bool escaped =
        text[at] == '\\' && (text.substr(at + 1).starts_with('\\') || quoteLength(text.substr(at + 1)) > 0);
    at += escaped ? 1 : 0;
    const std::size_t quote = quoteLength(text.substr(at));
    if (quote > 0 && !escaped) {
      const std::size_t bracket = std::min(text.find_first_not_of(" \n", at + quote), text.size());
      const bool closes = text.substr(bracket).starts_with(']');
      if (closes && (!closing || quote == 1)) closing = {value.size(), bracket + 1};
      if (quote == 1 || (closes && opening > 1)) break;
    }
    value += escaped && quote > 0 ? "\"" : text.substr(at, std::max<std::size_t>(quote, 1));
    at += std::max<std::size_t>(quote, 1);
  }
  if (!closing) return std::nullopt;
  text.remove_prefix(closing->second);
  return value.substr(0, closing->first);
}

}  // namespace

std::optional<Tag> takeTag(std::string_view& text) {
  std::string_view rest = text.substr(1);
  const auto skipSpace = [&rest] {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \n"), rest.size()));
  };
  Tag tag;
  for (skipSpace();
       !rest.empty() && (isLetter(rest[0]) || isDigit(rest[0]) || rest[0] == '_' || rest[0] == '-');) {
    tag.name += rest[0];
    rest.remove_prefix(1);
  }
  skipSpace();
  const auto value = tag.name.empty() ? std::nullopt : takeTagValue(rest);
  if (!value) return std::nullopt;
  tag.value = withoutControls(*value);
  text = rest;
  return tag;
}

std::string toText(const Tag& tag) {
  std::string value;
  for (const char c : withoutControls(tag.value)) {
    if (c == '"' || c == '\\') value += '\\';
    value += c;
  }
  return fmt::format("[{} \"{}\"]", tag.name, value);
}

bool isNamed(const Tag& tag, std::string_view name) { return lowered(tag.name) == lowered(name); }

void setTag(Record& record, const std::string& name, const std::string& value) {
  for (Tag& tag : record.tags) {
    if (!isNamed(tag, name)) continue;
    tag.value = value;
    return;
  }
  record.tags.push_back({name, value});
}

std::string_view terminationOf(Ending ending) {
  switch (ending) {
    case Ending::Stalled: return "stall";
    case Ending::Resigned: return "resignation";
    case Ending::OutOfTime: return "time";
    case Ending::Abandoned: return "abandoned";
    case Ending::Agreed: return "agreement";
    default: return "finished";
  }
}

std::string placesText(const std::vector<int>& places) {
  std::string text;
  for (const int place : places) text += fmt::format("{}{}", text.empty() ? "" : ",", place);
  return text;
}

}  // namespace sternhalma
