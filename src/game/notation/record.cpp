#include "game/notation/record.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"

namespace sternhalma::inline game {
namespace {

constexpr std::string_view kAutomaticLevelTag = "AutoLevel";

std::string tagLine(const Tag& tag) {
  std::string value;
  for (const char c : withoutControls(tag.value)) {
    if (c == '"' || c == '\\') value += '\\';
    value += c;
  }
  return fmt::format("[{} \"{}\"]\n", tag.name, value);
}

/// The value of a Handover tag, such as `after move 3, player 1, resignation, computer:2`.
std::string handoverValue(const Handover& handover) {
  return fmt::format("after move {}, player {}, {}{}", handover.plies, handover.seat + 1,
                     handover.gaveUp ? fmt::format("{}, ", terminationOf(*handover.gaveUp)) : "",
                     toText(handover.to));
}

std::vector<Tag> allTags(const Record& record) {
  const Game& game = record.game;
  std::vector<Tag> tags{{"Format", std::to_string(kRecordFormat)}};
  std::ranges::copy_if(record.tags, std::back_inserter(tags),
                       [](const Tag& tag) { return isNamed(tag, "Date"); });
  tags.push_back({"Rules", toText(game.rules())});
  tags.push_back(game.rules().isCapture() ? Tag{"Players", std::to_string(game.seats().count())}
                                          : Tag{"Seats", toText(game.seats())});
  if (!game.setup().hasStandardStart())
    tags.push_back({"Position", toText(game.setup().start, game.seats())});
  for (int number = 0; const Player& player : firstPlayers(record))
    tags.push_back({fmt::format("Player{}", ++number), toText(player)});
  for (int number = 0; const Handover& handover : record.handovers)
    tags.push_back({fmt::format("Handover{}", ++number), handoverValue(handover)});
  if (game.resigned()) tags.push_back({"Resigned", std::to_string(*game.resigned() + 1)});
  if (game.isOver()) {
    tags.push_back({"Places", placesText(game.places())});
    tags.push_back({"Termination", std::string(terminationOf(game.ending()))});
  }
  for (const Tag& tag : record.tags) {
    const bool isOfEnding = isNamed(tag, "Places") || isNamed(tag, "Termination");
    if (!isNamed(tag, "Date") && !(isOfEnding && game.isOver())) tags.push_back(tag);
  }
  return tags;
}

/// Writes a record's moves. Each round of the main line gets a line of text, with its variations inside it.
class MovesWriter {
 public:
  MovesWriter(const Setup& setup, Notation notation) : game_(setup), notation_(notation) {}

  std::string write(const Record& record) {
    if (record.comments.contains(0)) text_ += '\n';
    writeLine(record.game.moves(), record, true);
    if (!text_.empty()) text_ += '\n';
    return std::move(text_);
  }

 private:
  void add(std::string_view word) {
    if (!text_.empty() && text_.back() != '\n' && text_.back() != '(') text_ += ' ';
    text_ += word;
  }

  void addComments(const std::multimap<int, std::string>& comments, int moves) {
    for (auto [comment, end] = comments.equal_range(moves); comment != end; ++comment) {
      std::string words = withoutControls(comment->second);
      std::ranges::replace(words, '}', ')');
      add(fmt::format("{{{}}}", words));
    }
  }

  void addMark(const std::string& mark) {
    if (!mark.starts_with('!') && !mark.starts_with('?')) text_ += ' ';
    text_ += mark;
  }

  bool opensRound() const { return game_.plies() == 0 || game_.history().back().round != game_.round(); }

  /// Writes `moves` with the comments, marks and variations in `notes`, which is a Record or a Variation.
  template <typename Notes>
  void writeLine(const std::vector<Move>& moves, const Notes& notes, bool isMain) {
    addComments(notes.comments, 0);
    auto variation = notes.variations.begin();
    for (int index = 0; index < std::ssize(moves); ++index) {
      if (opensRound() && isMain) text_ += '\n';
      if (opensRound() || index == 0) add(fmt::format("{}{}", game_.round(), opensRound() ? "." : "..."));
      add(toText(moves[index], notation_));
      if (const auto mark = notes.marks.find(index + 1); mark != notes.marks.end()) addMark(mark->second);
      addComments(notes.comments, index + 1);
      for (const int before = game_.plies();
           variation != notes.variations.end() && variation->replaces == index; ++variation) {
        add("(");
        writeLine(variation->moves, *variation, false);
        text_ += ')';
        game_.rewind(before);
      }
      game_.play(moves[index]);
    }
  }

  Game game_;
  Notation notation_;
  std::string text_;
};

}  // namespace

bool isNamed(const Tag& tag, std::string_view name) { return lowered(tag.name) == lowered(name); }

void setTag(Record& record, const std::string& name, const std::string& value) {
  const auto tag = std::ranges::find_if(record.tags, [&](const Tag& one) { return isNamed(one, name); });
  if (tag == record.tags.end()) return record.tags.push_back({name, value});
  tag->value = value;
}

std::vector<int> seatsInTag(const Record& record, std::string_view name) {
  std::vector<int> seats;
  for (const Tag& tag : record.tags) {
    if (!isNamed(tag, name)) continue;
    for (const std::string& entry : split(tag.value, ',')) {
      const auto number = readNumber(trimmed(entry), std::ssize(record.players)).value_or(0);
      if (number > 0) seats.push_back(static_cast<int>(number) - 1);
    }
  }
  return seats;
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

std::string placesText(const std::vector<int>& places) { return fmt::format("{}", fmt::join(places, ",")); }

std::vector<Player> firstPlayers(const Record& record) {
  std::vector<Player> players = record.players;
  for (auto one = record.handovers.rbegin(); one != record.handovers.rend(); ++one)
    players[one->seat] = one->from;
  return players;
}

Player playerAt(const Record& record, int seat, int ply) {
  Player player = firstPlayers(record)[seat];
  for (const Handover& handover : record.handovers) {
    if (handover.seat == seat && handover.plies <= ply) player = handover.to;
  }
  return player;
}

void addHandover(Record& record, int plies, int seat, const Player& to, std::optional<Ending> gaveUp) {
  std::vector<Handover>& all = record.handovers;
  const auto last =
      std::find_if(all.rbegin(), all.rend(), [seat](const Handover& one) { return one.seat == seat; });
  const bool isFirst = last == all.rend();
  Handover next{plies, seat, isFirst ? record.players[seat] : last->to, to, gaveUp};

  const auto moves = record.game.history().begin();
  const bool hasMoved = std::any_of(moves + (isFirst ? 0 : last->plies), moves + plies,
                                    [seat](const Game::Ply& ply) { return ply.player == seat; });
  const bool leavesTrace = hasMoved || gaveUp || (!isFirst && last->gaveUp);
  if (!leavesTrace && !isFirst) {
    next.from = last->from;
    all.erase(std::next(last).base());
  }
  if (gaveUp || ((leavesTrace || !isFirst) && next.from != next.to)) all.push_back(next);
  if (gaveUp) record.game.giveUp(seat);
  if (!record.game.hasGivenUp(seat)) record.players[seat] = to;
}

void readHandover(Record& record, std::string_view text) {
  const std::vector<std::string> parts = split(text, ',');
  const auto numberAfter = [&parts](std::size_t index, std::string_view words, int most) {
    const std::string part = index < parts.size() ? lowered(trimmed(parts[index])) : "";
    return static_cast<int>(
        part.starts_with(words) ? readNumber(trimmed(part.substr(words.size())), most).value_or(-1) : -1);
  };
  const int plies = numberAfter(0, "after move", record.game.plies());
  const int seat = numberAfter(1, "player", record.game.seats().count()) - 1;
  if (parts.size() < 3 || seat < 0 ||
      plies < (record.handovers.empty() ? 0 : record.handovers.back().plies)) {
    cannotRead(
        "{text} is not the next handover of this game; write it as in \"after move 3, player 1, computer:2\"",
        inQuotes(text));
  }
  std::optional<Ending> gaveUp;
  for (const Ending how : {Ending::Resigned, Ending::OutOfTime, Ending::Abandoned}) {
    if (parts.size() > 3 && lowered(trimmed(parts[2])) == terminationOf(how)) gaveUp = how;
  }
  // Read the new player from all the text after the other fields, since a name may contain commas.
  for (int skipped = gaveUp ? 3 : 2; skipped > 0; --skipped) text.remove_prefix(text.find(',') + 1);
  addHandover(record, plies, seat, readRecordedPlayer(trimmed(text)), gaveUp);
}

Tag automaticLevelTag(const std::vector<Player>& players) {
  std::vector<std::string> numbers;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (players[seat].automatic) numbers.push_back(std::to_string(seat + 1));
  }
  return {std::string(kAutomaticLevelTag), joined(numbers, ",")};
}

std::vector<Player> playersAsAsked(const Record& record) {
  std::vector<Player> players = record.players;
  for (const int seat : seatsInTag(record, kAutomaticLevelTag)) {
    if (players[seat].kind == Player::Kind::Computer) players[seat] = Player::automaticComputer();
  }
  return players;
}

std::vector<Level> chosenLevels(const Record& record) {
  const std::vector<Player> asked = playersAsAsked(record);
  std::vector<Level> levels;
  for (std::size_t seat = 0; seat < asked.size(); ++seat) {
    if (asked[seat].automatic) levels.push_back(record.players[seat].level);
  }
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  return levels;
}

std::string toText(const Record& record, Notation notation) {
  std::string text;
  for (const Tag& tag : allTags(record)) text += tagLine(tag);
  return text + MovesWriter(record.game.setup(), notation).write(record);
}

}  // namespace sternhalma::inline game
