#include "lobby/chat.h"

#include "lobby/limits.h"
#include "table/table_text.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {
namespace {

void addLine(Lobby& lobby, GameId game, const ChatLine& line) {
  constexpr int kLinesKept = 100;
  constexpr WallTime kMinute = 60'000;
  Database& database = lobby.database();
  const WallTime now = lobby.now();
  const int most = valueOf(lobby, kChatRateLimit);
  if (database.number("SELECT count(*) FROM chat WHERE player = ? AND time > ? AND time <= ?", line.person,
                      now - kMinute, now) >= most) {
    refuse("slow down: the limit is {} a minute", counted(most, "message"));
  }
  database.run("INSERT INTO chat (game, player, speaker, text, time) VALUES (?, ?, ?, ?, ?)", game,
               line.person, line.speaker, line.text, now);
  // The last minute's lines stay in any case, since they are what the rate is counted from.
  database.run(
      "DELETE FROM chat WHERE game = ?1 AND time <= ?2 AND "
      "id <= (SELECT id FROM chat WHERE game = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?3)",
      game, now - kMinute, kLinesKept);
}

}  // namespace

std::vector<ChatLine> chatAfter(Lobby& lobby, GameId game, std::int64_t after) {
  std::vector<ChatLine> lines;
  for (Statement row = lobby.database().query(
           "SELECT id, speaker, text, player FROM chat WHERE game = ? AND id > ? ORDER BY id", game, after);
       row.step();) {
    lines.push_back({row.number(0), row.text(1), row.text(2), row.numberIfAny(3)});
  }
  return lines;
}

void addChat(Lobby& lobby, GameId game, const Person& speaker, std::string_view text) {
  const std::string clean(trimmed(withoutControls(text)));
  if (clean.empty()) refuse("write what to say after the word: say hello");
  if (const int most = valueOf(lobby, kChatLengthLimit); characterCount(clean) > most) {
    refuse("that is longer than the limit of {} for a chat line", counted(most, "character"));
  }
  addLine(lobby, game, {.speaker = speaker.name, .text = clean, .person = speaker.id});
}

void announce(Lobby& lobby, GameId game, const TableEvent& event) {
  using Kind = TableEvent::Kind;
  const std::string text = announcementOf(event);
  // What can be repeated at will counts as chat.
  const bool counts =
      event.kind == Kind::TookHint || event.kind == Kind::AskedToUndo || event.kind == Kind::StoodUp;
  if (!text.empty()) addLine(lobby, game, {.text = text, .person = counts ? event.person : std::nullopt});
}

void renameInChat(Lobby& lobby, const Person& person, const std::string& name) {
  using Kind = TableEvent::Kind;
  Database& database = lobby.database();
  database.run("UPDATE chat SET speaker = ? WHERE player = ? AND speaker != ''", name, person.id);
  Statement update(
      database,
      "UPDATE chat SET text = ?2 WHERE speaker = '' AND text = ?3 AND game IN (SELECT game FROM seats WHERE "
      "player = ?1 "
      "UNION SELECT game FROM chat WHERE player = ?1 UNION SELECT game FROM tables WHERE opener = ?1)");
  for (int number = 0; number <= static_cast<int>(Kind::Closed); ++number) {
    const auto kind = static_cast<Kind>(number);
    const std::string before = announcementOf({kind, person.name}), after = announcementOf({kind, name});
    if (before == after) continue;
    update.bind(person.id, after, before);
    update.step();
  }
}

}  // namespace sternhalma
