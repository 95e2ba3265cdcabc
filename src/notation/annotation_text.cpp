#include "notation/annotation_text.h"

#include <charconv>
#include <cmath>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr std::string_view kMistakeWords = "A mistake that costs ";

/// `before` is the game in which the move that the comment follows was made.
std::optional<Mistake> readMistake(const std::string& text, const Game& before) {
  if (!text.starts_with(kMistakeWords) || !text.ends_with('.')) return std::nullopt;
  double amount = 0;
  std::from_chars(text.data() + kMistakeWords.size(), text.data() + text.size(), amount);
  if (!(amount > 0 && amount < 10'000)) return std::nullopt;
  const std::string last = text.substr(text.rfind(' ') + 1);
  Mistake mistake{static_cast<int>(std::lround(100 * amount)), {holesTypedSoFar(last.substr(0, last.size() - 1))}};
  const bool isLegal = !before.check(mistake.better);
  return isLegal && toText(mistake, before.rules()) == text ? std::optional(mistake) : std::nullopt;
}

}  // namespace

std::string amountInWords(const Rules& rules, int hundredths) {
  const int tenths = (hundredths + 5) / 10;
  return fmt::format("{:g} {}{}", tenths / 10.0, rules.isCapture() ? "piece" : "move", tenths == 10 ? "" : "s");
}

std::string toText(const Mistake& mistake, const Rules& rules) {
  return fmt::format("{}{}; better is {}.", kMistakeWords, amountInWords(rules, mistake.cost), toText(mistake.better));
}

MoveTree treeOf(const Record& record) {
  MoveTree tree(record.game.setup());
  for (int plies = 0; plies <= record.game.plies(); ++plies) {
    std::vector<Annotation> annotations;
    for (auto [comment, end] = record.comments.equal_range(plies); comment != end; ++comment) {
      const auto mistake = plies > 0 ? readMistake(comment->second, tree.game()) : std::nullopt;
      annotations.push_back(mistake ? Annotation(*mistake) : Comment{comment->second});
    }
    if (plies > 0) tree.play(record.game.history()[plies - 1].move);
    for (Annotation& annotation : annotations) tree.annotate(tree.cursor(), std::move(annotation));
  }
  if (const auto seat = record.game.resigned()) tree.resign(*seat, record.game.ending());
  return tree;
}

std::multimap<int, std::string> commentsOf(const MoveTree& tree) {
  std::multimap<int, std::string> comments;
  for (int plies = 0; plies <= tree.game().plies(); ++plies) {
    for (const Annotation& annotation : tree.annotationsOf(tree.nodeAt(plies))) {
      if (const auto* comment = std::get_if<Comment>(&annotation)) comments.emplace(plies, comment->text);
      if (const auto* mistake = std::get_if<Mistake>(&annotation))
        comments.emplace(plies, toText(*mistake, tree.game().rules()));
    }
  }
  return comments;
}

}  // namespace sternhalma
