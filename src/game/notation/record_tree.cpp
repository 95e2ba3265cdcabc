#include "game/notation/record_tree.h"

#include <charconv>
#include <cmath>

#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"

namespace sternhalma::inline game {
namespace {

constexpr std::string_view kMistakeWords = "A mistake that costs ";

/// Parses `text`, a comment on the game's last move. Returns a Mistake if the comment has exactly the wording
/// of `toText(Mistake)` and names a legal move.
std::optional<Mistake> readMistake(const std::string& text, const Game& game) {
  if (game.plies() == 0 || !text.starts_with(kMistakeWords) || !text.ends_with('.')) return std::nullopt;
  double amount = 0;
  std::from_chars(text.data() + kMistakeWords.size(), text.data() + text.size(), amount);
  if (!(amount > 0 && amount < 10'000)) return std::nullopt;
  const std::string last = text.substr(text.rfind(' ') + 1);
  Mistake mistake{static_cast<int>(std::lround(100 * amount)),
                  {holesTypedSoFar(last.substr(0, last.size() - 1))}};
  Game before = game;
  before.undo();
  const bool isLegal = !before.check(mistake.better);
  return isLegal && toText(mistake, before.rules()) == text ? std::optional(mistake) : std::nullopt;
}

/// Replays `moves` through the callbacks in `steps`, with the annotations and variations of `line` (a Record
/// or a Variation). `before` is the number of moves played before the line begins.
template <typename Line>
void unfoldLine(const Line& line, const std::vector<Move>& moves, int before, const TreeSteps& steps) {
  const auto comment = [&](int plies, bool comesFirst) {
    for (auto [one, end] = line.comments.equal_range(plies); one != end; ++one)
      steps.comment({one->second, comesFirst});
  };
  constexpr bool kIsVariation = std::is_same_v<Line, Variation>;
  if (!kIsVariation) comment(0, false);
  if (!kIsVariation) steps.reach(0);
  auto next = line.variations.begin();
  for (int index = 0; index < std::ssize(moves); ++index) {
    const auto first = next;
    while (next != line.variations.end() && next->replaces <= index) ++next;
    for (auto variation = std::make_reverse_iterator(next); variation.base() != first; ++variation) {
      unfoldLine(*variation, variation->moves, before + index, steps);
      steps.goBack(before + index);
    }
    steps.play(moves[index]);
    if (kIsVariation && index == 0) comment(0, true);
    if (const auto mark = line.marks.find(index + 1); mark != line.marks.end()) steps.mark({mark->second});
    comment(index + 1, false);
    if (!kIsVariation) steps.reach(index + 1);
  }
}

using Node = MoveTree::Node;

template <typename Line>
void addNotes(Line& line, const MoveTree& tree, Node node, int plies) {
  for (const Annotation& annotation : tree.annotationsOf(node)) {
    // Write a comment after its move. Only a line's first move can have a comment before it (`comesFirst`).
    if (const auto* comment = std::get_if<Comment>(&annotation))
      line.comments.emplace(comment->comesFirst && plies == 1 ? 0 : plies, comment->text);
    if (const auto* mark = std::get_if<MoveMark>(&annotation)) line.marks[plies] = mark->text;
    if (const auto* mistake = std::get_if<Mistake>(&annotation))
      line.comments.emplace(plies, toText(*mistake, tree.game().rules()));
  }
}

void extend(Variation& line, const MoveTree& tree, Node node, int depth);

/// Adds a variation for each sibling of `node`, that is, for each other move tried from the same position.
void addSiblings(std::vector<Variation>& variations, const MoveTree& tree, Node node, int index, int depth) {
  for (const Node sibling : tree.childrenOf(tree.parentOf(node))) {
    if (sibling != node && depth < kDeepestVariation)
      extend(variations.emplace_back(Variation{.replaces = index}), tree, sibling, depth + 1);
  }
}

/// Appends the move of `node` to `line`, and then the main line that continues from `node`.
void extend(Variation& line, const MoveTree& tree, Node node, int depth) {
  for (;; node = tree.childrenOf(node).front()) {
    if (!line.moves.empty())
      addSiblings(line.variations, tree, node, static_cast<int>(line.moves.size()), depth);
    line.moves.push_back(tree.moveTo(node));
    addNotes(line, tree, node, static_cast<int>(line.moves.size()));
    if (tree.childrenOf(node).empty()) return;
  }
}

}  // namespace

std::string amountInWords(const Rules& rules, int hundredths) {
  const int tenths = (hundredths + 5) / 10;
  const int whole = tenths / 10, tenth = tenths % 10;
  if (tenth == 0)
    return rules.isCapture() ? trn("{count} piece", "{count} pieces", whole)
                             : trn("{count} move", "{count} moves", whole);
  // Translators: An amount such as 0.8. Use the language's decimal sign.
  if (rules.isCapture()) return tr("{whole}.{tenth} pieces", whole, tenth);
  // Translators: An amount such as 0.8. Use the language's decimal sign.
  return tr("{whole}.{tenth} moves", whole, tenth);
}

std::string toText(const Mistake& mistake, const Rules& rules) {
  const InEnglish english;
  return fmt::format("{}{}; better is {}.", kMistakeWords, amountInWords(rules, mistake.cost),
                     toText(mistake.better));
}

void unfold(const Record& record, const TreeSteps& steps) {
  unfoldLine(record, record.game.moves(), 0, steps);
}

MoveTree treeOf(const Record& record) {
  MoveTree tree(record.game.setup());
  const auto play = [&tree](const Move& move) {
    tree.play(move);
    tree.promote(tree.cursor());
  };
  const auto annotate = [&tree](const auto& annotation) { tree.annotate(tree.cursor(), annotation); };
  const auto comment = [&](const Comment& written) {
    const auto mistake = written.comesFirst ? std::nullopt : readMistake(written.text, tree.game());
    mistake ? annotate(*mistake) : annotate(written);
  };
  unfold(record, {play, [&tree](int plies) { tree.goToPly(plies); }, comment, annotate, [](int) {}});
  for (const Handover& handover : record.handovers) {
    if (handover.gaveUp) tree.giveUp(handover.seat);
  }
  if (const auto seat = record.game.conceder()) tree.resign(*seat, record.game.ending());
  return tree;
}

Record recordOf(const MoveTree& tree, std::vector<Player> players, std::vector<Tag> tags, bool withSequel) {
  Record record{tree.game(), std::move(players), std::move(tags)};
  const int plies = tree.game().plies();
  for (int index = 0; index <= plies; ++index) {
    addNotes(record, tree, tree.nodeAt(index), index);
    if (index > 0) addSiblings(record.variations, tree, tree.nodeAt(index), index - 1, 0);
  }
  if (withSequel && plies > 0 && !tree.childrenOf(tree.cursor()).empty()) {
    Variation sequel{.moves = {tree.moveTo(tree.cursor())}, .replaces = plies - 1};
    extend(sequel, tree, tree.childrenOf(tree.cursor()).front(), 1);
    record.variations.push_back(std::move(sequel));
  }
  return record;
}

}  // namespace sternhalma::inline game
