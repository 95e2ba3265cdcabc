#include "notation/record_scanner.h"

#include <algorithm>
#include <set>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::size_t roundNumberLength(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits == 0 || digits == kNowhere) return 0;
  if (text[digits] == '.') return std::min(text.find_first_not_of('.', digits), text.size());
  return text[digits] == ')' || text[digits] == ':' ? digits + 1 : 0;
}

bool startsRecord(std::string_view line) {
  const bool isPass = lowered(line.substr(0, 4)) == "pass" && (line.size() == 4 || !isLetter(line[4]));
  return line.starts_with('[') || line.starts_with('{') || roundNumberLength(line) > 0 || isPass ||
         beginsLikeHole(line);
}

std::size_t quoteLength(std::string_view text) {
  for (const std::string_view quote : {"\"", "\u201c", "\u201d", "\u201e", "\u00ab", "\u00bb"}) {
    if (text.starts_with(quote)) return quote.size();
  }
  return 0;
}

std::size_t leadingSpaces(std::string_view text) {
  return std::min(text.find_first_not_of(' '), text.size());
}

class RecordScanner {
 public:
  explicit RecordScanner(std::string_view text) : rest_(text) {}

  ScannedRecord scan() {
    skipTitle();
    while (skipAny(" \n,;"), !rest_.empty()) {
      if (rest_[0] == '[') {
        scanTag();
      } else if (rest_[0] == '{') {
        scanComment();
      } else if (const std::size_t length = roundNumberLength(rest_)) {
        take(length);
      } else {
        scanMove();
      }
    }
    if (record_.tags.empty() && record_.moves.empty())
      fail<ReadError>("this is not a record: it has no tag and no move");
    return std::move(record_);
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    line_ += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skipAny(std::string_view characters) { take(rest_.find_first_not_of(characters)); }

  void skipTitle() {
    while (skipAny(" \n"), !rest_.empty() && !startsRecord(rest_)) take(rest_.find('\n'));
  }

  void scanComment() {
    const std::size_t end = rest_.find('}');
    if (end == kNowhere) fail<ReadError>("line {}: this comment is never closed; end it with }}", line_);
    const std::string text = joined(wordsOf(withoutControls(take(end + 1).substr(1, end - 1))), " ");
    if (!text.empty()) record_.comments.emplace(static_cast<int>(record_.moves.size()), text);
  }

  void scanTag() {
    const std::string_view start = rest_;
    const auto shown = [start] { return inQuotes(start.substr(0, start.find('\n'))); };
    take(1);
    skipAny(" ");
    Tag tag;
    while (!rest_.empty() &&
           (isLetter(rest_[0]) || isDigit(rest_[0]) || rest_[0] == '_' || rest_[0] == '-')) {
      tag.name += take(1);
    }
    skipAny(" ");
    const auto value = tag.name.empty() ? std::nullopt : takeTagValue();
    if (!value)
      fail<ReadError>("line {}: {} is not a tag; write one like [Rules \"classic\"]", line_, shown());
    tag.value = withoutControls(*value);

    const std::string key = lowered(tag.name);
    if (!record_.moves.empty())
      fail<ReadError>("line {}: the tag {} comes after a move; put the tags first", line_,
                      inQuotes(tag.name));
    if (!tagNames_.insert(key).second)
      fail<ReadError>("line {}: the tag {} is repeated; keep only one", line_, inQuotes(tag.name));
    if (key == "format") checkFormat(trimmed(tag.value));
    record_.tags.push_back({std::move(tag), line_});
  }

  // Curly quotes can be part of a value too, so a value that opens with a straight quote ends at a
  // curly one only if no straight one closes it.
  std::optional<std::string> takeTagValue() {
    const std::size_t opening = quoteLength(rest_);
    if (opening == 0) return std::nullopt;
    std::string value;
    std::optional<std::pair<std::size_t, std::size_t>> closing;  // The lengths of the value and of the tag.
    for (std::size_t at = opening; at < rest_.size() && rest_[at] != '\n';) {
      const bool escaped = rest_[at] == '\\' &&
                           (rest_.substr(at + 1).starts_with('\\') || quoteLength(rest_.substr(at + 1)) > 0);
      at += escaped ? 1 : 0;
      const std::size_t quote = quoteLength(rest_.substr(at));
      if (quote > 0 && !escaped) {
        const std::size_t bracket = at + quote + leadingSpaces(rest_.substr(at + quote));
        const bool closes = rest_.substr(bracket).starts_with(']');
        if (closes && (!closing || quote == 1)) closing = {value.size(), bracket + 1};
        if (quote == 1 || (closes && opening > 1)) break;
      }
      value += escaped && quote > 0 ? "\"" : rest_.substr(at, std::max<std::size_t>(quote, 1));
      at += std::max<std::size_t>(quote, 1);
    }
    if (!closing) return std::nullopt;
    take(closing->second);
    return value.substr(0, closing->first);
  }

  // Checked as soon as it is seen, because a later format may go on in a way that this one cannot read.
  void checkFormat(std::string_view format) const {
    if (readNumber(format, kRecordFormat).value_or(0) > 0) return;
    if (!format.empty() && isDigit(format[0]) && format[0] != '0') {
      fail<ReadError>(
          "line {}: this record has format {}, and this program reads format {}; upgrade Sternhalma to open "
          "it",
          line_, inQuotes(format), kRecordFormat);
    }
    fail<ReadError>("line {}: the Format tag should be \"{}\", not {}", line_, kRecordFormat,
                    inQuotes(format));
  }

  void scanMove() {
    if (std::ssize(record_.moves) == kMostRecordedMoves) {
      fail<ReadError>("line {}: the record has more than 100,000 moves, which is the limit", line_);
    }
    const auto spacedJoint = [this](std::size_t at) {
      return at < rest_.size() && lowered(rest_[at]) != 'x' ? jointLength(rest_.substr(at)) : 0;
    };
    std::size_t end = 0;
    while (end < rest_.size()) {
      const std::size_t next = end + leadingSpaces(rest_.substr(end));
      if (const std::size_t joint = spacedJoint(next)) {
        // Mail wraps a long move after a dash, so a line end belongs to the move there too.
        end = std::min(rest_.find_first_not_of(" \n", next + joint), rest_.size());
      } else if (std::string_view(" \n,;{[").find(rest_[end]) == kNowhere) {
        ++end;
      } else {
        break;
      }
    }
    const int line = line_;
    record_.moves.push_back({trimmed(take(end)), line});
  }

  std::string_view rest_;
  int line_ = 1;
  std::set<std::string> tagNames_;
  ScannedRecord record_;
};

}  // namespace

ScannedRecord scanRecord(std::string_view text) { return RecordScanner(text).scan(); }

}  // namespace sternhalma
