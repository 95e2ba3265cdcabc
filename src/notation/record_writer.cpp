#include <fmt/core.h>

#include <algorithm>

#include "notation/move_text.h"
#include "notation/record.h"
#include "notation/rules_text.h"
#include "notation/seats_text.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string tagLine(const Tag& tag) {
  std::string value;
  for (const char c : withoutControls(tag.value)) {
    if (c == '"' || c == '\\') value += '\\';
    value += c;
  }
  return fmt::format("[{} \"{}\"]\n", tag.name, value);
}

std::vector<Tag> allTags(const Record& record) {
  const Game& game = record.game;
  const auto isDate = [](const Tag& tag) { return lowered(tag.name) == "date"; };
  std::vector<Tag> tags{{"Format", std::to_string(kRecordFormat)}};
  std::copy_if(record.tags.begin(), record.tags.end(), std::back_inserter(tags), isDate);
  tags.push_back({"Rules", toText(game.rules())});
  tags.push_back(game.rules().isCapture() ? Tag{"Players", std::to_string(game.seats().count())}
                                          : Tag{"Seats", toText(game.seats())});
  if (!game.setup().hasStandardStart())
    tags.push_back({"Position", toText(game.setup().start, game.seats())});
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    tags.push_back({fmt::format("Player{}", seat + 1), toText(record.players[seat])});
  }
  if (game.resigned()) tags.push_back({"Resigned", std::to_string(*game.resigned() + 1)});
  if (game.ending() == Ending::OutOfTime) tags.push_back({"Termination", "time"});
  std::remove_copy_if(record.tags.begin(), record.tags.end(), std::back_inserter(tags), isDate);
  return tags;
}

std::string commentsAfter(const Record& record, int plies) {
  std::string text;
  for (auto [comment, end] = record.comments.equal_range(plies); comment != end; ++comment) {
    std::string words = withoutControls(comment->second);
    std::replace(words.begin(), words.end(), '}', ')');
    text += fmt::format(" {{{}}}", words);
  }
  return text;
}

}  // namespace

std::string toText(const Record& record) {
  std::string text;
  for (const Tag& tag : allTags(record)) text += tagLine(tag);
  if (record.comments.contains(0)) text += fmt::format("\n{}", trimmed(commentsAfter(record, 0)));
  int round = 0;
  int plies = 0;
  for (const Game::Ply& ply : record.game.history()) {
    if (ply.round != round) text += fmt::format("\n{}.", ply.round);
    round = ply.round;
    text += fmt::format(" {}{}", toText(ply.move), commentsAfter(record, ++plies));
  }
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

}  // namespace sternhalma
