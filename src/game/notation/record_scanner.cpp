#include "game/notation/record_scanner.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/record_tokens.h"

namespace sternhalma::inline game {
namespace {

constexpr int kMostWarnings = 10;

std::string_view firstLineOf(std::string_view text) { return text.substr(0, text.find('\n')); }

/// Skips any title lines at the front of the text, and returns the rest.
std::string_view afterTitle(std::string_view text, Notation notation, LabelledOpening opening) {
  while (text = withoutLeading(text, " \n"), !text.empty()) {
    const std::string_view line = firstLineOf(text);
    if (startsRecord(line) || (opening == LabelledOpening::Read && isOnlyMoves(line, notation))) break;
    text.remove_prefix(line.size());
  }
  return text;
}

/// Converts a length in bytes between two copies of a text, which differ only in full-width characters.
/// `front` is a prefix of the copy `other`. Returns the length of the same prefix in the copy `text`.
std::size_t sameCharactersIn(std::string_view text, std::string_view front, std::string_view other) {
  if (text.size() == other.size()) return front.size();
  std::string_view rest = text;
  for (int count = characterCount(front); count > 0; --count) takeCharacter(rest);
  return text.size() - rest.size();
}

bool beginsWithTag(std::string_view text) { return text.starts_with('[') && takeTag(text); }

/// `text` begins with a newline. Returns whether an empty line and then a tag follow it.
bool leadsToNextGame(std::string_view text) {
  text = withoutLeading(text.substr(1), " ");
  return text.starts_with('\n') && beginsWithTag(withoutLeading(text.substr(1), " "));
}

std::string lateTagFault(const ScannedRecord::TagLine& late) {
  return atLine(late.line,
                tr("the tag {tag} comes after a move; put the tags first", inQuotes(late.tag.name)));
}

void noteFault(ScannedRecord& game, std::string fault) {
  if (game.fault.empty()) game.fault = std::move(fault);
}

class RecordScanner {
 public:
  RecordScanner(std::string_view text, Notation notation)
      : text_(plainForm(text)), written_(text), notation_(notation) {}

  ScannedFile scan(LabelledOpening opening) {
    skipLinesUpTo(afterTitle(rest_, notation_, opening));
    while (take(rest_.find_first_not_of(" \n,")), !rest_.empty()) {
      try {
        scanToken(tokenAt(rest_, notation_));
      } catch (const ReadError& error) {
        giveUpGame(error.what());
      }
    }
    if (file_.games.empty() && game_.tags.empty() && game_.main.moves.empty() && game_.fault.empty())
      refuseText();
    if (isStray()) {
      noteFault(file_.games.back(), lateTagFault(game_.tags.front()));
    } else {
      endGame();
    }
    if (warningCount_ > kMostWarnings)
      file_.warnings.push_back(
          trn("and {count} more like these", "and {count} more like these", warningCount_ - kMostWarnings));
    return std::move(file_);
  }

 private:
  using Kind = RecordToken::Kind;

  struct OpenVariation {
    ScannedLine moves;
    int line;
  };

  [[noreturn]] void failHere(const std::string& message) const { throw ReadError(atLine(line_, message)); }

  /// Consumes `length` bytes of the normalised text (`rest_`). Returns those characters as they were
  /// originally written, with any full-width forms kept.
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    const std::size_t writtenLength = sameCharactersIn(written_, taken, rest_);
    rest_.remove_prefix(taken.size());
    return std::exchange(written_, written_.substr(writtenLength)).substr(0, writtenLength);
  }

  /// Consumes and returns `length` bytes of the original text (`written_`), and advances the normalised text
  /// (`rest_`) to match.
  std::string_view takeWritten(std::size_t length) {
    return take(sameCharactersIn(rest_, written_.substr(0, length), written_));
  }

  /// The text that has been consumed, without its trailing spaces.
  std::string_view before() const {
    const std::string_view taken(text_.data(), text_.size() - rest_.size());
    return taken.substr(0, taken.find_last_not_of(' ') + 1);
  }

  bool followsEmptyLine() const {
    const std::string_view text = before();
    if (!text.ends_with('\n')) return false;
    const std::size_t end = text.substr(0, text.size() - 1).find_last_not_of(' ');
    return end != std::string_view::npos && text[end] == '\n';
  }

  ScannedLine& current() { return open_.empty() ? game_.main : open_.back().moves; }
  int movesSoFar() { return static_cast<int>(current().moves.size()); }
  bool isPastTags() const {
    return !game_.main.moves.empty() || !game_.result.empty() || !game_.fault.empty();
  }

  /// Records an error in the current game, and skips to the tags of the next game.
  void giveUpGame(const std::string& fault) {
    bool amongTags = rest_.starts_with('[') && !isPastTags();
    noteFault(game_, fault);
    while (take(rest_.find('\n')), take(rest_.find_first_not_of(" \n")), !rest_.empty()) {
      if (beginsWithTag(rest_) && (!amongTags || followsEmptyLine())) return;
      amongTags = amongTags && rest_.starts_with('[');
    }
  }

  void scanToken(const RecordToken& token) {
    if (rest_[0] == '%' && before().ends_with('\n')) return skipLine();
    if ((token.kind == Kind::Word || token.kind == Kind::Label) && skipTitleOfNextGame()) return;
    if (token.kind == Kind::Tag) return scanTag();
    if (token.kind == Kind::List) openLists_ += token.text == "[" ? 1 : -1;
    if (openLists_ < 0) failHere(tr("this bracket closes no list"));
    if (token.kind == Kind::Move || token.kind == Kind::Word) addMove(trimmed(token.text));
    const std::string_view written = take(token.text.size());
    switch (token.kind) {
      case Kind::Comment: return scanComment(written == "{");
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
        cannotRead("no move can be read: {advice}", adviceToReadAs(other));
    }
    if (file_.warnings.empty()) cannotRead("this is not a record: it has no tag and no move");
    cannotRead("this is not a record: it has no tag and no move ({warning})", file_.warnings.front());
  }

  void warn(const std::string& warning) {
    if (++warningCount_ <= kMostWarnings) file_.warnings.push_back(atLine(line_, warning));
  }

  void skipLine() {
    const std::string_view line = firstLineOf(rest_);
    if (holdsMove(line, Notation::Letters) || holdsMove(line, notation_)) {
      warn(tr("{text} holds a move, but is skipped", inQuotes(trimmed(line))));
    } else if (notation_ != Notation::Axial && holdsMove(line, Notation::Axial)) {
      warn(tr("{text} holds a move, but is skipped: {advice}", inQuotes(trimmed(line)),
              adviceToReadAs(Notation::Axial)));
    }
    take(line.size());
  }

  void skipLinesUpTo(std::string_view rest) {
    while (take(rest_.find_first_not_of(" \n")), rest_.size() > rest.size()) skipLine();
  }

  /// Skips the next game's title, and returns whether there was one. Lines of words count as a title only if
  /// a tag follows them.
  bool skipTitleOfNextGame() {
    if (!isPastTags() || !before().ends_with('\n') || rest_.size() > titleEnd_.size()) return false;
    titleEnd_ = afterTitle(rest_, notation_, LabelledOpening::Read);
    if (!titleEnd_.starts_with('[') || tokenAt(titleEnd_, notation_).kind != Kind::Tag) return false;
    skipLinesUpTo(titleEnd_);
    return true;
  }

  void addComment(std::string_view words) {
    std::string text = joined(wordsOf(withoutControls(words)), " ");
    std::ranges::replace(text, '}', ')');
    if (!text.empty()) current().comments.emplace(movesSoFar(), std::move(text));
  }

  /// Scans a comment. A full-width closing brace ends it only if a full-width brace opened it.
  void scanComment(bool hasPlainBraces) {
    const std::string_view text = hasPlainBraces ? written_ : rest_;
    // Stop at the next game's tags, so that a comment with no closing brace does not run into that game.
    std::size_t end = text.find_first_of("}\n");
    while (end != std::string_view::npos && text[end] == '\n' && !leadsToNextGame(text.substr(end)))
      end = text.find_first_of("}\n", end + 1);
    const int firstLine = line_;
    addComment(hasPlainBraces ? takeWritten(end) : take(end));
    if (!rest_.starts_with('}'))
      throw ReadError(atLine(firstLine, tr("this comment is never closed; end it with {brace}", "}")));
    take(1);
  }

  // Scans the rest of the line after a semicolon as a comment, as in PGN. Does nothing if the semicolon just
  // separates two moves.
  void scanRemark() {
    if (!isRemark(rest_, notation_)) return;
    const std::string_view remark = trimmed(firstLineOf(rest_));
    if (tokenAt(remark, notation_).kind == Kind::Round ? holdsMove(remark, notation_)
                                                       : notationOfMoveAt(remark) == notation_)
      warn(tr("{text} holds a move, but follows a semicolon and has words, so it is a comment",
              inQuotes(remark)));
    addComment(take(rest_.find('\n')));
  }

  /// Adds a mark to the last move scanned. If the line has no move yet, the mark goes to its first move.
  void addMark(const std::string& mark) {
    if (mark.empty()) return;
    std::string& marks = current().marks[std::max(movesSoFar(), 1)];
    marks += marks.empty() ? mark : " " + mark;
  }

  void addMove(std::string_view text) {
    if (!game_.result.empty()) {
      failHere(tr("{text} comes after the result {result}; another game begins with its tags", inQuotes(text),
                  game_.result));
    }
    if (open_.empty() && movesSoFar() == kMostRecordedMoves)
      failHere(tr("the record has more than 100,000 moves, which is the limit"));
    if (!open_.empty() && variationMoves_++ == kMostRecordedMoves)
      failHere(tr("the record has more than 100,000 moves in variations, which is the limit"));
    current().moves.push_back({std::string(text), line_, std::exchange(afterRoundNumber_, false)});
  }

  void openVariation() {
    if (movesSoFar() == 0)
      failHere(tr("a variation stands after the move that it replaces, and there is none"));
    if (std::ssize(open_) == kDeepestVariation)
      failHere(tr("variations nest more than {limit} deep, which is the limit", kDeepestVariation));
    open_.push_back({{.replaces = movesSoFar() - 1}, line_});
  }

  void closeVariation() {
    if (open_.empty()) failHere(tr("this parenthesis closes no variation"));
    ScannedLine closed = std::move(open_.back().moves);
    open_.pop_back();
    if (!closed.moves.empty()) return current().variations.push_back(std::move(closed));
    for (const auto& comment : closed.comments) addComment(comment.second);
  }

  void scanTag() {
    const bool beginsLine = before().ends_with('\n');
    std::string_view after = written_;
    std::optional<Tag> tag = takeTag(after);
    const std::size_t length = written_.size() - after.size();
    // Once the moves have begun, a tag must have quotes or begin a line. Other words in brackets are more
    // likely a remark than the next game's first tag.
    if (isPastTags() && !beginsLine && written_.substr(0, length).find('"') == std::string_view::npos)
      tag.reset();
    if (!tag) {
      if (isPastTags() && followsEmptyLine()) endGame();
      failHere(tr("{text} is not a tag; write one like [Rules \"classic\"]",
                  inQuotes(firstLineOf(written_.substr(0, 400)))));
    }
    const std::string key = lowered(tag->name);
    if (isPastTags()) {
      if (game_.tags.empty() && game_.result.empty() && game_.fault.empty())
        throw ReadError(lateTagFault({*tag, line_}));
      endGame();
    } else if (!game_.tags.empty() && followsGameWithoutMoves(key, after)) {
      endGame();
    }
    if (!tagNames_.insert(key).second)
      failHere(tr("the tag {tag} is repeated; keep only one", inQuotes(tag->name)));
    if (key == "format") checkFormat(plainForm(trimmed(tag->value)));
    hasAdjacentTags_ = hasAdjacentTags_ || (!game_.tags.empty() && !followsEmptyLine());
    game_.tags.push_back({std::move(*tag), line_});
    takeWritten(length);
  }

  /// Whether the tag `key` begins a new game, when the current game has tags but no moves. An empty line
  /// before the tag separates two games, as in PGN. The exception is a game with an empty line after every
  /// tag, as some mail programs produce. Adds a warning in a doubtful case.
  bool followsGameWithoutMoves(const std::string& key, std::string_view afterTag) {
    const bool beginsAgain = key == lowered(game_.tags.front().tag.name);
    if (!followsEmptyLine()) return beginsAgain && key == "format" && game_.tags.size() > 1;
    if (beginsAgain) return true;
    afterTag = withoutLeading(afterTag, " ");
    if (afterTag.starts_with('\n')) afterTag = withoutLeading(afterTag.substr(1), " ");
    const bool endsGame = hasAdjacentTags_ || beginsWithTag(afterTag);
    if (endsGame && !tagNames_.contains(key)) {
      warn(
          tr("a new game begins after this empty line; if the tags above are of the same game, take it out"));
    } else if (!endsGame && game_.tags.size() == 1) {
      warn(tr("the tags on both sides of this empty line are read as one game's"));
    }
    return endsGame;
  }

  /// Whether the tags at the end of the file belong to the game before them. They count as a new game instead
  /// if the first of them is Format, or has the same name as that game's first tag.
  bool isStray() const {
    if (file_.games.empty() || file_.games.back().main.moves.empty() || isPastTags()) return false;
    const std::string key = lowered(game_.tags.front().tag.name);
    const auto& earlier = file_.games.back().tags;
    return key != "format" && (earlier.empty() || key != lowered(earlier.front().tag.name));
  }

  void endGame() {
    if (!open_.empty()) {
      noteFault(game_,
                atLine(open_.back().line, tr("this parenthesis is never closed; end the variation with )")));
    }
    if (openLists_ > 0) noteFault(game_, atLine(line_, tr("a list of moves is never closed; end it with ]")));
    if (game_.main.moves.empty()) game_.main.marks.clear();
    game_.size = std::exchange(bytesAfterLastGame_, written_.size()) - written_.size();
    file_.games.push_back(std::exchange(game_, {}));
    tagNames_.clear();
    open_.clear();
    variationMoves_ = openLists_ = 0;
    hasAdjacentTags_ = false;
  }

  // The Format tag is checked while scanning, because the rest of a record in a newer format may not scan.
  void checkFormat(std::string_view format) const {
    if (readNumber(format, kRecordFormat).value_or(0) > 0) return;
    if (!format.empty() && isDigit(format[0]) && format[0] != '0') {
      failHere(tr(
          "this record has format {format}, and this program reads up to format {newest}; upgrade Sternhalma to open it",
          inQuotes(format), kRecordFormat));
    }
    failHere(tr("the {tag} tag should be a number from 1 to {most}, not {text}", "Format", kRecordFormat,
                inQuotes(format)));
  }

  /// The text, with full-width characters converted to ordinary ones. Moves are read from this copy. Comments
  /// and tags are read from `written_`, so they keep their original characters.
  std::string text_;
  std::string_view rest_ = text_;
  std::string_view written_;  ///< The text still to be scanned, with its full-width characters kept.
  /// Where the last search for a title ended, so that no line is searched twice.
  std::string_view titleEnd_ = text_;
  std::size_t bytesAfterLastGame_ = written_.size();
  Notation notation_;
  int line_ = 1;
  int warningCount_ = 0;
  ScannedFile file_;

  ScannedRecord game_;
  std::set<std::string> tagNames_;
  std::vector<OpenVariation> open_;
  int variationMoves_ = 0;
  int openLists_ = 0;
  bool hasAdjacentTags_ = false;
  bool afterRoundNumber_ = false;
};

}  // namespace

std::string atLine(int line, const std::string& message) {
  return tr("line {number}: {message}", line, message);
}

bool hasLabelledOpening(std::string_view written, Notation notation) {
  const std::string text = plainForm(written);
  return afterTitle(text, notation, LabelledOpening::Read).size() !=
         afterTitle(text, notation, LabelledOpening::Skip).size();
}

ScannedFile scanRecords(std::string_view text, Notation notation, LabelledOpening opening) {
  return RecordScanner(text, notation).scan(opening);
}

}  // namespace sternhalma::inline game
