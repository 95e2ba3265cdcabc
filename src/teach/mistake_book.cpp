#include "teach/mistake_book.h"

#include <algorithm>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/rules_text.h"
#include "notation/seats_text.h"
#include "notation/setup_choice.h"
#include "text/words.h"

namespace sternhalma {
namespace {

bool hasSameEnds(const Move& a, const Move& b) { return a.from() == b.from() && a.to() == b.to(); }

std::string positionFields(const Setup& setup) {
  return joined({toText(setup.rules),
                 setup.rules.isCapture() ? std::to_string(setup.seats.count()) : toText(setup.seats),
                 toText(setup.start, setup.seats)},
                ";");
}

/// FNV-1a, which unlike std::hash is the same in every build.
std::string hashOf(const OwnMistake& mistake) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : positionFields(mistake.setup) + toText(mistake.played))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:010x}", hash >> 24);
}

std::string lineOf(const OwnMistake& mistake) {
  return fmt::format("{};{};{};{};{}", positionFields(mistake.setup), toText(mistake.played),
                     toText(mistake.verdict.better), mistake.verdict.cost, mistake.why);
}

std::optional<OwnMistake> readOwnMistake(std::string_view line) try {
  const std::vector<std::string> fields = split(line, ';');
  const auto cost = fields.size() > 6 ? readNumber(fields[5], 1'000'000) : std::nullopt;
  if (!cost) return std::nullopt;
  SetupChoice choice{.rules = readRules(fields[0]), .position = readPosition(fields[2])};
  if (choice.rules->isCapture()) {
    choice.players = static_cast<int>(readNumber(fields[1], kMostPlayers).value_or(0));
  } else {
    choice.seats = readSeats(fields[1]);
  }
  OwnMistake mistake{settle(choice), readMove(fields[3]), {static_cast<int>(*cost), readMove(fields[4])}};
  // The reason comes last, since a name in it may hold the separator.
  mistake.why = joined({fields.begin() + 6, fields.end()}, ";");
  const Game game(mistake.setup);
  const bool isSound = !game.check(mistake.played) && !game.check(mistake.verdict.better);
  return isSound && !mistake.played.isPass() ? std::optional(mistake) : std::nullopt;
} catch (const ReadError&) {
  return std::nullopt;
}

}  // namespace

bool OwnMistake::isPutRightBy(const Move& move, const MoveAnalysis& analysis) const {
  // The review knew the moves before this position and the puzzle does not, so the two can disagree.
  const auto isSame = [&](const Move& other) {
    return setup.rules.isCapture() ? move == other : hasSameEnds(move, other);
  };
  return isSame(verdict.better) || (!isSame(played) && 2 * analysis.cost < leastMistake(setup.rules));
}

OwnMistake ownMistakeAt(const Findings& findings, int ply) {
  const Game then = findings.gameAt(ply);
  const Reason* reason = findings.reasonAt(ply);
  return {{then.rules(), then.seats(), then.position()},
          findings.game().history()[ply].move,
          {findings.costOf(ply), findings.analysisOf(ply)->best},
          reason != nullptr ? reason->full : ""};
}

MistakeBook::MistakeBook(std::string_view text) {
  const std::vector<std::string> lines = split(text, '\n');
  if (!lines.empty()) struckOut_ = wordsOf(lines.front());
  for (std::size_t line = 1; line < lines.size(); ++line) {
    if (auto mistake = readOwnMistake(lines[line])) waiting_.push_back(std::move(*mistake));
  }
}

std::string MistakeBook::text() const {
  std::string text = joined(struckOut_, " ");
  for (const OwnMistake& mistake : waiting_) text += '\n' + lineOf(mistake);
  return text;
}

bool MistakeBook::has(const Setup& setup) const {
  return std::any_of(waiting_.begin(), waiting_.end(),
                     [&](const OwnMistake& one) { return one.setup == setup; });
}

void MistakeBook::postpone(const Setup& setup) {
  std::stable_partition(waiting_.begin(), waiting_.end(),
                        [&](const OwnMistake& one) { return one.setup != setup; });
}

bool MistakeBook::add(const OwnMistake& mistake) {
  // Some positions make no start, such as one in which somebody has finished and the round goes on.
  if (has(mistake.setup) || !readOwnMistake(lineOf(mistake))) return false;
  if (waiting_.size() >= kMostWaiting) waiting_.erase(waiting_.begin());
  waiting_.push_back(mistake);
  return true;
}

void MistakeBook::strikeOut(const OwnMistake& mistake) {
  if (!isStruckOut(mistake)) struckOut_.push_back(hashOf(mistake));
  if (struckOut_.size() > kMostRemembered) struckOut_.erase(struckOut_.begin());
  const Setup setup = mistake.setup;
  std::erase_if(waiting_, [&](const OwnMistake& other) { return other.setup == setup; });
}

bool MistakeBook::isStruckOut(const OwnMistake& mistake) const {
  return std::find(struckOut_.begin(), struckOut_.end(), hashOf(mistake)) != struckOut_.end();
}

}  // namespace sternhalma
