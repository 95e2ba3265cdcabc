// The parts of the migrations that SQL cannot do.

#include <fmt/format.h>
#include <sys/stat.h>

#include <climits>
#include <filesystem>
#include <set>
#include <span>
#include <vector>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "store/club/chat.h"
#include "store/club/players.h"
#include "store/schema.h"

namespace sternhalma::store {
namespace {

using IdAndName = std::pair<PersonId, std::string>;

std::vector<IdAndName> nicknamesIn(Database& database) {
  return database.all<IdAndName>("SELECT id, name FROM players WHERE name_key IS NOT NULL ORDER BY id");
}

/// Normalises every nickname by the current rules, and recomputes its `name_key`, by which names are
/// compared. If names clash, the oldest valid one is kept, and the others get a number appended.
void renewNameKeys(Database& database) {
  std::set<std::string> taken;
  std::vector<IdAndName> settled, unsettled;
  for (const auto& [id, name] : nicknamesIn(database)) {
    const bool stays =
        name == tidyName(name) && !faultOfNickname(name) && taken.insert(nicknameKey(name)).second;
    (stays ? settled : unsettled).emplace_back(id, name);
  }
  for (const auto& [id, old] : unsettled) {
    std::string name = faultOfNickname(tidyName(old)) ? nicknameLike(old) : tidyName(old);
    for (int number = 2; !taken.insert(nicknameKey(name)).second; ++number)
      name = nicknameLike(old) + std::to_string(number);
    settled.emplace_back(id, name);
  }
  database.run("UPDATE players SET name_key = NULL");
  for (const auto& [id, name] : settled) {
    database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, nicknameKey(name), id);
  }
}

/// Moves each person's mistakes out of their settings and into separate SQL tables. Up to schema 4, one
/// setting held them all: a line with the hashes of the corrected mistakes, and then a line for each
/// uncorrected mistake.
void unpackMistakes(Database& database) {
  for (const auto& [owner, value] :
       database.each<std::string, std::string>("SELECT owner, value FROM settings WHERE name = 'mistakes'")) {
    for (const std::string& line : split(value, '\n')) {
      const std::vector<std::string> fields = split(line, ';');
      if (fields.size() == 1) {
        for (const std::string& hash : wordsOf(line))
          database.run("INSERT INTO mistakes_put_right (owner, hash) VALUES (?, ?)", owner, hash);
      } else if (fields.size() > 6) {
        database.run(
            "INSERT INTO mistakes (owner, rules, seats, position, played, better, cost, why) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, '')",
            owner, fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]);
      }
    }
  }
  database.run("DELETE FROM settings WHERE name = 'mistakes'");
}

/// In schema 5, a notice names a player by their id between two control characters.
std::string markedId(PersonId player) { return fmt::format("\x1f{}\x1f", player); }

/// Replaces the names of entrants in tournament notices with `markedId`. Up to schema 4 they were plain text.
void markPlayersInNotices(Database& database) {
  // The longest names go first, since one name may be part of another.
  for (
      const auto& [reader, entrant, name] : database.each<PersonId, PersonId, std::string>(
          "SELECT DISTINCT own.player, p.id, name FROM entrants own JOIN entrants other USING (tournament) "
          "JOIN players p ON p.id = other.player WHERE own.player IN (SELECT player FROM notices WHERE NOT is_seen) "
          "ORDER BY length(name) DESC")) {
    for (const char* next : {" ", ",", "."}) {
      database.run(
          "UPDATE notices SET text = substr(text, 1, instr(text, ', round ')) || "
          "replace(substr(text, instr(text, ', round ') + 1), ?2, ?3) "
          "WHERE player = ?1 AND instr(text, ', round ') AND instr(text, ?2)",
          reader, ' ' + name + next, ' ' + markedId(entrant) + next);
    }
  }
}

/// A pattern for the English text in which notices were stored up to schema 5. %t matches any text, %m a name
/// or one of `kOldPhrases`, %n a number, ? any one character, and ~ an optional "s".
struct OldWording {
  std::string_view code, pattern;
};

constexpr OldWording kOldNotices[]{
    {"invited-to-play", "%m invites you to a game (%m). Type join %t or decline ??????."},
    {"invited-to-watch", "%m invites you to look on at a game (%m). Type watch %t."},
    {"invitation-declined", "%m declined the game at table %t."},
    {"round-bye", "%t, round %n: you have a bye."},
    {"round-walkover", "%t, round %n: you win by forfeit, since %m has left."},
    {"round-game-with-wait", "%t, round %n: you play %m. Within %m, type: join %t."},
    {"round-game", "%t, round %n: you play %m at table %t."},
    {"round-forfeited", "%t, round %n: you have forfeited, after table %t waited %m for you."},
    {"round-corrected", "%t, round %n: the result is now %m."},
    {"missed-games", "%t: you have missed %n games in a row, and are withdrawn until you join again."},
    {"taken-out", "%t: the organiser has taken you out."},
    {"called-off", "%t has been called off."},
    {"ended-with-rank", "%t is over. You came %n?? of %n: %m."},
    {"ended", "%t is over."}};

constexpr OldWording kOldPhrases[]{{"corrected-result", "%m, %t by the organiser"},
                                   {"commas", "%m, %m"},
                                   {"list", "%m and %m"},
                                   {"versus", "%m v %m"},
                                   {"absent", "%m (absent)"},
                                   {"stand-in", "a stand-in"},
                                   {"computer", "Computer %t"},
                                   {"rated", "rated"},
                                   {"for-players", "for %n"},
                                   {"days", "%n day~"},
                                   {"hours", "%n hour~"},
                                   {"minutes", "%n minute~"},
                                   {"seconds", "%n second~"},
                                   {"games", "%n game~"},
                                   {"one-point", "1 point"},
                                   {"points", "%t points"}};

/// Reads an English notice back into its code and arguments.
class OldNoticeReader {
 public:
  explicit OldNoticeReader(Database& database) : database_(database) {}

  Message read(const std::string& text) const {
    return firstMatch(kOldNotices, text).value_or(Message{"text", {text}});
  }

 private:
  std::optional<Message> firstMatch(std::span<const OldWording> wordings, std::string_view text) const {
    for (const auto& [code, pattern] : wordings) {
      if (Message message{std::string(code)}; matches(pattern, text, message)) return message;
    }
    return std::nullopt;
  }

  /// Returns whether `text` matches `pattern`. If so, prepends the matched values to `message.arguments`.
  bool matches(std::string_view pattern, std::string_view text, Message& message) const {
    if (pattern == "~") return text.empty() || text == "s";
    if (pattern.empty() || text.empty()) return pattern == text;
    if (pattern[0] != '%')
      return (pattern[0] == '?' || pattern[0] == text[0]) &&
             matches(pattern.substr(1), text.substr(1), message);
    for (std::size_t length = 1; length <= text.size(); ++length) {
      const std::string part(text.substr(0, length));
      const std::optional<std::int64_t> number = readNumber(part, INT_MAX);
      if ((pattern[1] == 'n' && !number) || !matches(pattern.substr(2), text.substr(length), message))
        continue;
      message.arguments.insert(message.arguments.begin(), pattern[1] == 'n'   ? *number
                                                          : pattern[1] == 'm' ? phrase(part)
                                                                              : part);
      return true;
    }
    return false;
  }

  Message::Argument phrase(const std::string& text) const {
    if (std::optional<Message> message = firstMatch(kOldPhrases, text)) return *message;
    const std::int64_t id = readNumber(text.substr(1, text.size() - 2), INT_MAX).value_or(0);
    if (text != markedId(id)) return text;
    if (database_.exists("SELECT 1 FROM players WHERE id = ?", id)) return Mention{id};
    return std::string(kDeletedName);
  }

  Database& database_;
};

void turnNoticesIntoCodes(Database& database) {
  for (const auto& [id, sender, text] :
       database.all<std::tuple<NoticeId, std::optional<PersonId>, std::string>>(
           "SELECT id, sender, text FROM notices WHERE text != ''")) {
    Message message = OldNoticeReader(database).read(sender ? markedId(*sender) + ' ' + text : text);
    if (sender && message.code == "text") message = {"text-after-name", {Mention{*sender}, text}};
    storeNoticeMessage(database, id, message);
  }
  database.run("ALTER TABLE notices DROP COLUMN text");
}

/// Imports the time at which a release 1.0 server was last running, from the modification time of
/// run/heartbeat. The time is stored as a date and not as an uptime, to match the game clocks of 1.0.
void takeInHeartbeatFile(Database& database) {
  const std::filesystem::path file = std::filesystem::path(database.path()).replace_filename("run/heartbeat");
  struct stat status {};
  if (stat(file.c_str(), &status) == 0 && database.exists("SELECT 1 FROM tables WHERE due > 0"))
    database.run("INSERT OR IGNORE INTO heartbeat (rowid, time, boot) VALUES (1, 1000 * ?, '')",
                 status.st_mtime);
}

}  // namespace

void finishMigration(Database& database, int version) {
  if (version == 3) renewNameKeys(database);
  if (version == 5) {
    unpackMistakes(database);
    markPlayersInNotices(database);
  }
  if (version == 6) {
    turnNoticesIntoCodes(database);
    takeInHeartbeatFile(database);
  }
}

void renewSkeletons(Database& database) {
  for (const auto& [id, name] : nicknamesIn(database))
    database.run("UPDATE players SET skeleton = ? WHERE id = ?", nicknameSkeleton(name), id);
}

}  // namespace sternhalma::store
