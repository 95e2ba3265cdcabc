#include "notation/record_scanner.h"

#include <algorithm>
#include <set>
#include <utility>

#include "notation/errors.h"
#include "notation/record_tag.h"
#include "notation/record_tokens.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr int kMostWarnings = 10;

std::string_view firstLineOf(std::string_view text) { return text.substr(0, text.find('\n')); }

/// What is left after the lines that are skipped as a title.
std::string_view afterTitle(std::string_view text, Notation notation, LabelledOpening opening) {
  while (text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size())), !text.empty()) {
    const std::string_view line = firstLineOf(text);
    if (startsRecord(line) || (opening == LabelledOpening::Read && isOnlyMoves(line, notation))) break;
    text.remove_prefix(line.size());
  }
  return text;
}

class RecordScanner {
 public:
  RecordScanner(std::string_view text, Notation notation) : text_(text), rest_(text), notation_(notation) {}

  ScannedFile scan(LabelledOpening opening) {
    skipLinesUpTo(afterTitle(rest_, notation_, opening));
    while (take(rest_.find_first_not_of(" \n,")), !rest_.empty()) scanToken(tokenAt(rest_, notation_));
    if (game_.tags.empty() && game_.main.moves.empty()) refuseText();
    endGame();
    if (warningCount_ > kMostWarnings)
      file_.warnings.push_back(fmt::format("and {} more like these", warningCount_ - kMostWarnings));
    return std::move(file_);
  }

 private:
  using Kind = RecordToken::Kind;

  struct OpenVariation {
    ScannedLine moves;
    int line;
  };

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    line_ += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// The text before the next token, without the spaces that it ends in.
  std::string_view before() const {
    const std::string_view taken = text_.substr(0, text_.size() - rest_.size());
    return taken.substr(0, taken.find_last_not_of(' ') + 1);
  }

  ScannedLine& current() { return open_.empty() ? game_.main : open_.back().moves; }
  int movesSoFar() { return static_cast<int>(current().moves.size()); }
  bool isPastTags() const { return !game_.main.moves.empty() || !game_.result.empty(); }

  void scanToken(const RecordToken& token) {
    if (rest_[0] == '%' && before().ends_with('\n')) return skipLine();
    if ((token.kind == Kind::Word || token.kind == Kind::Label) && skipTitleOfNextGame()) return;
    if (token.kind == Kind::Tag) return scanTag();
    if (token.kind == Kind::Move || token.kind == Kind::Word) addMove(trimmed(token.text));
    take(token.text.size());
    switch (token.kind) {
      case Kind::Comment: return scanComment();
      case Kind::Semicolon: return scanRemark();
      case Kind::Open: return openVariation();
      case Kind::Close: return closeVariation();
      case Kind::Mark: return addMark(usualFormOfMark(token.text));
      case Kind::Round: afterRoundNumber_ = true; return;
      case Kind::Result:
        if (open_.empty()) game_.result = usualFormOfResult(token.text);
        return;
      default: return;
    }
  }

  [[noreturn]] void refuseText() const {
    for (const Notation other : {Notation::Axial, Notation::Numbers}) {
      if (other != notation_ && holdsMove(text_, other))
        fail<ReadError>("no move can be read: {}", adviceToReadAs(other));
    }
    fail<ReadError>("this is not a record: it has no tag and no move{}",
                    file_.warnings.empty() ? "" : " (" + file_.warnings.front() + ")");
  }

  void warn(std::string_view line, std::string_view fate) {
    if (++warningCount_ <= kMostWarnings)
      file_.warnings.push_back(fmt::format("line {}: {} holds a move, but {}", line_, inQuotes(line), fate));
  }

  void skipLine() {
    const std::string_view line = firstLineOf(rest_);
    if (holdsMove(line, Notation::Letters) || holdsMove(line, notation_)) {
      warn(trimmed(line), "is skipped");
    } else if (notation_ != Notation::Axial && holdsMove(line, Notation::Axial)) {
      warn(trimmed(line), "is skipped: " + adviceToReadAs(Notation::Axial));
    }
    take(line.size());
  }

  void skipLinesUpTo(std::string_view rest) {
    while (take(rest_.find_first_not_of(" \n")), rest_.size() > rest.size()) skipLine();
  }

  /// Words among the moves are a fault, unless they are whole lines that lead up to another game's tags.
  bool skipTitleOfNextGame() {
    if (!isPastTags() || !before().ends_with('\n') || rest_.size() > titleEnd_.size()) return false;
    titleEnd_ = afterTitle(rest_, notation_, LabelledOpening::Read);
    if (!titleEnd_.starts_with('[')) return false;
    skipLinesUpTo(titleEnd_);
    return true;
  }

  void addComment(std::string_view words) {
    std::string text = joined(wordsOf(withoutControls(words)), " ");
    std::replace(text.begin(), text.end(), '}', ')');
    if (!text.empty()) current().comments.emplace(movesSoFar(), std::move(text));
  }

  void scanComment() {
    const std::size_t end = rest_.find('}');
    if (end == std::string_view::npos)
      fail<ReadError>("line {}: this comment is never closed; end it with }}", line_);
    addComment(take(end));
    take(1);
  }

  // In PGN a semicolon begins a comment, but here it has always been able to separate moves.
  void scanRemark() {
    if (!isRemark(rest_, notation_)) return;
    const std::string_view remark = trimmed(firstLineOf(rest_));
    if (tokenAt(remark, notation_).kind == Kind::Round ? holdsMove(remark, notation_)
                                                       : notationOfMoveAt(remark) == notation_)
      warn(remark, "follows a semicolon and has words, so it is a comment");
    addComment(take(rest_.find('\n')));
  }

  /// One that comes before a line's first move is kept for that move.
  void addMark(const std::string& mark) {
    if (mark.empty()) return;
    std::string& marks = current().marks[std::max(movesSoFar(), 1)];
    marks += marks.empty() ? mark : " " + mark;
  }

  void addMove(std::string_view text) {
    if (!game_.result.empty()) {
      fail<ReadError>("line {}: {} comes after the result {}; another game begins with its tags", line_,
                      inQuotes(text), game_.result);
    }
    if ((open_.empty() ? movesSoFar() : variationMoves_++) == kMostRecordedMoves) {
      fail<ReadError>("line {}: the record has more than 100,000 moves{}, which is the limit", line_,
                      open_.empty() ? "" : " in variations");
    }
    current().moves.push_back({text, line_, std::exchange(afterRoundNumber_, false)});
  }

  void openVariation() {
    if (movesSoFar() == 0)
      fail<ReadError>("line {}: a variation stands after the move that it replaces, and there is none",
                      line_);
    if (std::ssize(open_) == kDeepestVariation)
      fail<ReadError>("line {}: variations nest more than {} deep, which is the limit", line_,
                      kDeepestVariation);
    open_.push_back({{.replaces = movesSoFar() - 1}, line_});
  }

  void closeVariation() {
    if (open_.empty()) fail<ReadError>("line {}: this parenthesis closes no variation", line_);
    ScannedLine closed = std::move(open_.back().moves);
    open_.pop_back();
    if (!closed.moves.empty()) return current().variations.push_back(std::move(closed));
    for (const auto& comment : closed.comments) addComment(comment.second);
  }

  void scanTag() {
    std::string_view after = rest_;
    std::optional<Tag> tag = takeTag(after);
    if (!tag) {
      fail<ReadError>("line {}: {} is not a tag; write one like [Rules \"classic\"]", line_,
                      inQuotes(firstLineOf(rest_)));
    }
    const std::string key = lowered(tag->name);
    if (isPastTags() || repeatsOpeningTag(key)) {
      if (game_.tags.empty() && game_.result.empty()) refuseLateTag({*tag, line_});
      endGame();
    }
    if (!tagNames_.insert(key).second)
      fail<ReadError>("line {}: the tag {} is repeated; keep only one", line_, inQuotes(tag->name));
    if (key == "format") checkFormat(trimmed(tag->value));
    game_.tags.push_back({std::move(*tag), line_});
    take(rest_.size() - after.size());
  }

  /// A game with no moves ends where its tags begin all over again.
  bool repeatsOpeningTag(const std::string& key) const {
    return game_.tags.size() > 1 && key == lowered(game_.tags.front().tag.name) &&
           (key == "format" || before().ends_with("\n\n"));
  }

  [[noreturn]] static void refuseLateTag(const ScannedRecord::TagLine& late) {
    fail<ReadError>("line {}: the tag {} comes after a move; put the tags first", late.line,
                    inQuotes(late.tag.name));
  }

  void endGame() {
    if (!open_.empty())
      fail<ReadError>("line {}: this parenthesis is never closed; end the variation with )",
                      open_.back().line);
    // Tags with no moves after them are a game only if they begin as another did. Otherwise they are strays.
    if (!file_.games.empty() && !isPastTags()) {
      const std::string key = lowered(game_.tags.front().tag.name);
      const auto& earlier = file_.games.back().tags;
      if (key != "format" && (earlier.empty() || key != lowered(earlier.front().tag.name)))
        refuseLateTag(game_.tags.front());
    }
    if (game_.main.moves.empty()) game_.main.marks.clear();
    file_.games.push_back(std::exchange(game_, {}));
    tagNames_.clear();
    variationMoves_ = 0;
  }

  // Checked as soon as it is seen, because a later format may go on in a way that this one cannot read.
  void checkFormat(std::string_view format) const {
    if (readNumber(format, kRecordFormat).value_or(0) > 0) return;
    if (!format.empty() && isDigit(format[0]) && format[0] != '0') {
      fail<ReadError>(
          "line {}: this record has format {}, and this program reads up to format {}; upgrade Sternhalma to "
          "open it",
          line_, inQuotes(format), kRecordFormat);
    }
    fail<ReadError>("line {}: the Format tag should be a number from 1 to {}, not {}", line_, kRecordFormat,
                    inQuotes(format));
  }

  std::string_view text_, rest_;
  std::string_view titleEnd_ =
      text_;  ///< How far a title has been looked for, so that no line is tried twice.
  Notation notation_;
  int line_ = 1;
  int warningCount_ = 0;
  ScannedFile file_;

  ScannedRecord game_;
  std::set<std::string> tagNames_;
  std::vector<OpenVariation> open_;
  int variationMoves_ = 0;
  bool afterRoundNumber_ = false;
};

}  // namespace

bool hasLabelledOpening(std::string_view text, Notation notation) {
  return afterTitle(text, notation, LabelledOpening::Read).size() !=
         afterTitle(text, notation, LabelledOpening::Skip).size();
}

ScannedFile scanRecords(std::string_view text, Notation notation, LabelledOpening opening) {
  return RecordScanner(text, notation).scan(opening);
}

}  // namespace sternhalma
